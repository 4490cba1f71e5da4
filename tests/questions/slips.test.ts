import fc from 'fast-check';
import { expect, it } from 'vitest';
import { countSlips, isWithinOneSlip, isWithinSlips } from '../../src/questions/slips.ts';

it.each([
  ['the same', 'boise', 'boise', 0],
  ['a letter added', 'boisse', 'boise', 1],
  ['a letter dropped', 'oise', 'boise', 1],
  ['a letter changed', 'boyse', 'boise', 1],
  ['neighbours swapped', 'biose', 'boise', 1],
  ['two slips', 'dover', 'denver', 2],
  ['nothing typed', '', 'boise', 5],
])('counts %s', (_, typed, meant, slips) => {
  expect([countSlips(typed, meant), countSlips(meant, typed)]).toEqual([slips, slips]);
  expect(isWithinSlips(typed, meant, slips)).toBe(true);
  expect(isWithinSlips(typed, meant, slips - 1)).toBe(false);
});

it('finds one slip quickly, where the count finds it', () => {
  const word = fc.string({ unit: fc.constantFrom('a', 'b', 'c'), maxLength: 5 });
  fc.assert(
    fc.property(word, word, (a, b) => isWithinOneSlip(a, b) === countSlips(a, b) <= 1),
    { seed: 1, numRuns: 3000 },
  );
});
