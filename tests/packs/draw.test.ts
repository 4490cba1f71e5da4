import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { draw } from '../../src/packs/draw.ts';

const full = (more = (_position: number) => ({})) =>
  Array.from({ length: 140 }, (_, position) => ({
    position,
    difficulty: 1 + (position % 7),
    isSeen: false,
    ...more(position),
  }));
const games = (pack, count, style = {}) =>
  Array.from({ length: 60 }, (_, seed) =>
    draw(pack, count, new Random(seed), style).map(({ position }) => pack[position]),
  );
const rungs = (game) => game.map(({ difficulty }) => difficulty);

test('a draw repeats nothing, and takes what was seen only when the rest has run out', () => {
  const pack = fc.array(
    fc.record({ difficulty: fc.integer({ min: 0, max: 7 }), isSeen: fc.boolean() }),
    { maxLength: 40, size: 'max' },
  );
  fc.assert(
    fc.property(pack, fc.integer({ min: 1, max: 25 }), fc.integer(), (questions, count, seed) => {
      const drawn = draw(
        questions.map((each, position) => ({ ...each, position })),
        count,
        new Random(seed),
      );
      const unseen = questions.filter(({ isSeen }) => !isSeen).length;
      expect(new Set(drawn.map(({ position }) => position)).size).toBe(
        Math.min(count, questions.length),
      );
      expect(drawn.map(({ position, restarts }) => [questions[position].isSeen, restarts])).toEqual(
        drawn.map((_, index) => [index >= unseen, index === unseen]),
      );
    }),
    { seed: 3, numRuns: 500 },
  );
});

test.each([
  [7, [1, 2, 3, 4, 5, 6, 7]],
  [3, [2, 4, 6]],
])('%i questions from a full pack climb the rungs', (count, expected) => {
  for (const game of games(full(), count)) expect(rungs(game)).toEqual(expected);
});

test('three questions are an easy, a medium and a hard one, and between games use every rung', () => {
  const all = games(full(), 3, { usesEveryRung: true }).map(rungs);
  const at = (place) => [...new Set(all.map((each) => each[place]))].sort((a, b) => a - b);
  expect([0, 1, 2].map(at)).toEqual([
    [1, 2, 3],
    [3, 4, 5],
    [5, 6, 7],
  ]);
});

test('a game with a warm-up has no other very easy question', () => {
  for (const game of games(full(), 10, { hasWarmUp: true }))
    expect(rungs(game).map((rung) => rung <= 2)).toEqual([true, ...Array(9).fill(false)]);
});

test('a mixed game of ten has one or two typed questions, however rare they are', () => {
  const pack = full((position) => ({ isTyped: position < 3 }));
  const counts = games(pack, 10, { mixesTyped: true }).map(
    (game) => game.filter(({ isTyped }) => isTyped).length,
  );
  expect(new Set(counts)).toEqual(new Set([1, 2]));
});

test('what is avoided comes after even what was seen', () => {
  const pack = full((position) => ({ isSeen: position < 5, isAvoided: position >= 5 }));
  for (const game of games(pack, 6))
    expect(game.map(({ position }) => position < 5)).toEqual([true, true, true, true, true, false]);
});
