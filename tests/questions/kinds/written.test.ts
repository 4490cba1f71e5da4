import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Random } from '../../../src/base/random.ts';
import { describeKey, isRight, readEntry } from '../../../src/questions/kinds/index.ts';
import { Question } from '../../../src/questions/question.ts';
import { faultIn, withoutChoices } from '../../../src/questions/trivia/pack-question.ts';
import { triviaQuestion } from '../../../src/questions/trivia/questions.ts';

const words = (length: number) => Array.from({ length }, (_, n) => `w${n}`);
const subject = {
  kind: 'trivia',
  pack: 'p',
  id: 'q',
  seen: { edition: 'e', position: 0 },
} as const;

test.each([
  [{ wrong: words(9) }, undefined],
  [{ wrong: words(10) }, '1 to 9'],
  [{}, '1 to 9'],
  [{ wrong: ['b'], question: '\u200B' }, 'needs its text'],
  [{ wrong: [' '] }, 'empty'],
  [{ wrong: ['b  c', 'b c'] }, 'the same'],
  [{ wrong: ['```\n  b\n```', '```\n    b\n```'] }, undefined],
  [{ wrong: words(5).map((word) => word.padEnd(300, 'x')) }, 'in all'],
  [{ wrong: ['b'], also: ['c'] }, '`several`'],
  [{ wrong: ['b'], place: 2 }, '`place`'],
  [{ wrong: ['b'], pinned: [['c', 0]] }, '`pinned`'],
  [{ wrong: ['b'], points: -1 }, '0 to 100'],
  [{ wrong: ['b'], difficulty: 8 }, '1 to 7'],
  [{ kind: 'typed', also: ['b'], wrong: [] }, undefined],
  [{ kind: 'typed', wrong: ['b'] }, 'no wrong choices'],
  [{ kind: 'typed', also: words(31) }, 'up to 30'],
  [{ kind: 'number' }, '`3.14±0.01`'],
  [{ kind: 'number', answer: '~1665', points: 0 }, undefined],
  [{ kind: 'several', also: ['b'] }, undefined],
  [{ kind: 'several', wrong: ['b'] }, 'two or more'],
  [{ kind: 'several', also: ['b'], wrong: ['b'] }, 'the same'],
  [{ kind: 'several', also: ['b'], wrong: words(9) }, 'up to 10'],
  [{ kind: 'essay' }, '`kind`'],
])('%j has the fault %s', (fields, fault) => {
  const found = faultIn({ question: 'Which?', answer: 'a', ...fields })?.('en');
  expect(found).toEqual(fault && expect.stringContaining(fault));
});

test('a question with no choices is a number only if its one answer is', () => {
  const kinds = [['42'], ['42', 'forty-two'], ['4 legs']].map(
    ([answer, ...also]) => withoutChoices(answer, also, 'en').kind,
  );
  expect(kinds).toEqual(['number', 'typed', 'typed']);
});

test.each([
  { wrong: ['b'] },
  { kind: 'typed' },
  { kind: 'number', answer: '1/2' },
  { kind: 'several', also: ['b'], wrong: ['c'] },
])('%j is stored whole, and a damaged copy is noticed', (fields) => {
  const written = { question: 'Which?', answer: 'a', points: 2, ...fields };
  const stored = JSON.parse(JSON.stringify(triviaQuestion(written, subject, new Random(1))));
  expect(v.parse(Question, stored)).toEqual(stored);
  const damaged = { ...stored, choices: undefined, accepted: [], value: null };
  expect(v.is(Question, damaged)).toBe(false);
});

test('of several, exactly the right ticks are right, in any order', () => {
  const written = {
    kind: 'several',
    question: '?',
    answer: '2',
    also: ['3', '5'],
    wrong: ['4', '6'],
  } as const;
  const ticks = fc.shuffledSubarray(['2', '3', '4', '5', '6'], { minLength: 1 });
  fc.assert(
    fc.property(fc.integer(), fc.oneof(ticks, fc.constant(['5', '2', '3'])), (seed, ticked) => {
      const question = triviaQuestion(written, subject, new Random(seed));
      const value = ticked.map((text) => question.choices.indexOf(text)).join();
      const { response } = readEntry(question, { index: -1, value }, 'en');
      expect(isRight(question, response)).toBe(ticked.map(String).toSorted().join() === '2,3,5');
      expect(describeKey(question, 'en').split(' · ').sort()).toEqual(['2', '3', '5']);
    }),
    { seed: 24 },
  );
});
