import { expect, test } from 'vitest';
import { hardest, hardestFields } from '../../src/games/hardest.ts';
import { QUESTION_LIMITS } from '../../src/questions/limits.ts';
import type { Question } from '../../src/questions/question.ts';
import { LANGUAGES } from '../../src/text/language.ts';

const question = (prompt: string, choices = ['yes', 'no', 'maybe']): Question => ({
  prompt,
  choices,
  right: 0,
  subject: { kind: 'fact', problem: { operation: 'add', left: 1, right: 1 } },
});

test('ranks by the share of right answers among those who answered', () => {
  const questions = ['easy', 'half', 'unasked', 'hard'].map((prompt) => question(prompt));
  const players = [
    [0, 0, null, 2],
    [0, 1, null, 2],
    [0, 0, null, 1],
    [0, 1],
  ];
  expect(hardest(questions, players)).toMatchObject([
    { number: 4, right: 0, answered: 3, trap: { response: 2, picked: 2 } },
    { number: 2, right: 2, answered: 4, trap: { response: 1, picked: 2 } },
  ]);
  expect(hardestFields(questions, players, 'en')[0]).toEqual({
    name: 'Question 4 · 0 of 3 right',
    value: 'hard\n✅ yes\n❌ Commonest wrong answer: maybe (2)',
  });
});

test.each(LANGUAGES)('shows five, which fit a message at their longest, in %s', (language) => {
  const choices = ['_', '~'].map((mark) => mark.repeat(QUESTION_LIMITS.choiceLength));
  const questions = Array(50).fill(question('*'.repeat(QUESTION_LIMITS.questionLength), choices));
  const fields = hardestFields(questions, Array(1000).fill(Array(50).fill(1)), language);
  expect(fields).toHaveLength(5);
  expect(fields[0].value.length).toBeLessThanOrEqual(1024);
  expect(fields.flatMap(Object.values).join('').length).toBeLessThanOrEqual(4500);
});
