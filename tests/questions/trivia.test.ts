import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { readPack } from '../../src/packs/import/read-pack.ts';
import { triviaQuestion } from '../../src/questions/trivia/questions.ts';

const subject = {
  kind: 'trivia',
  pack: 'p',
  id: 'q',
  seen: { edition: 'e', position: 0 },
} as const;

test('shuffling moves the answer about, and leaves a pinned choice in its place', () => {
  const source = {
    question: '?',
    answer: 'a',
    wrong: ['b', 'c', 'None of these'],
    pinned: [['None of these', 3] as const],
  };
  const asked = Array.from({ length: 30 }, (_, seed) =>
    triviaQuestion(source, subject, new Random(seed)),
  );
  expect(new Set(asked.map(({ right }) => right))).toEqual(new Set([0, 1, 2]));
  expect(new Set(asked.map(({ choices, right }) => choices[right] + choices[3]))).toEqual(
    new Set(['aNone of these']),
  );
});

test('the Canada pack has 30 sound questions a rung, each with an explanation', async () => {
  const reading = readPack(readFileSync('assets/packs/canada.json'));
  const questions = reading.ok ? reading.questions : [];
  expect(reading.skipped).toEqual([]);
  expect(questions.filter(({ wrong, explanation }) => wrong.length !== 3 || !explanation)).toEqual(
    [],
  );
  for (let rung = 1; rung <= 7; rung++) {
    expect(questions.filter(({ difficulty }) => difficulty === rung).length).toBeGreaterThanOrEqual(
      30,
    );
  }
});
