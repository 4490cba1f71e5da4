import { expect, it } from 'vitest';
import { countSlips, isWithinSlips } from '../../src/questions/slips.ts';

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
