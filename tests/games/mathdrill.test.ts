import { describe, expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/base/clock.ts';
import {
  interrupt,
  moves,
  ranked,
  rate,
  shortfalls,
  start,
} from '../../src/games/mathdrill/rules.ts';
import { NO_FACTS } from '../../src/players/learning/fact-memory.ts';
import { solve } from '../../src/questions/arithmetic/problem.ts';
import { answered, contextAt, marksIn } from './arithmetic.ts';

const USUAL = { operation: 'add', range: { min: 10, max: 20 }, input: 'buttons' };
const played = (pattern: string, options = {}) =>
  answered(moves, start({ ...USUAL, ...options }, contextAt(0)), pattern);
const quit = (state) => moves.quit(state, {}, contextAt(MINUTE));

test.each([
  ['', 0, ['answers', 'points']],
  ['++', 1, ['answers']],
  ['+++', 1, []],
  ['+-++', 0.75, []],
  ['+++---', 0.5, ['points']],
])('"%s" at a second each scores %d a second, and lacks %j', (pattern, score, lacks) => {
  const { state } = played(pattern);
  expect([rate(state.tally), shortfalls(state)]).toEqual([score, lacks]);
  expect(quit(state).result.scores.map(({ figures }) => figures.rate)).toEqual(
    lacks.length > 0 ? [] : [score],
  );
});

test.each([
  [13, ['range']],
  [14, []],
])('a range from 10 to %i lacks %j', (max, lacks) => {
  expect(shortfalls(played('+++', { range: { min: 10, max } }).state)).toEqual(lacks);
});

test.each([
  ['the answer', (sum: number) => ` ${sum} `, { solved: 1, missed: 0 }],
  ['another number', (sum: number) => `${sum + 1}`, { solved: 0, missed: 1 }],
  ['its negative', (sum: number) => `-${sum}`, { solved: 0, missed: 1 }],
  ['a word', () => 'twelve', undefined],
])('typing %s', (_, type, counts) => {
  const { state } = played('', { input: 'typed' });
  const step = moves.typed(state, { value: type(solve(state.tally.problem)) }, contextAt(SECOND));
  expect(step).toMatchObject(
    counts ? { state: { turn: 1, tally: counts } } : { refusal: expect.any(Function) },
  );
});

describe('the end', () => {
  const { state: playing } = played('+++');
  const { state: board } = quit(playing);
  const { state: learning } = played('+++', { focus: NO_FACTS });
  const later = contextAt(2 * MINUTE);

  test.each([
    ['Quit shows the board', quit(playing), { phase: 'board', closesAt: MINUTE + 5000 }, true],
    ['Quit ends a learning drill', quit(learning), { over: true }, false],
    ['an idle drill ranks', interrupt(playing, 'idle', later), { over: true }, true],
    ['a drill ranks only once', interrupt(board, 'replaced', later), { over: true }, false],
    ['a place asks for a name', ranked(board, 1, later), { phase: 'naming' }, false],
    ['no place asks for none', ranked(board, undefined, later), { phase: 'board' }, false],
    ['Done closes the board', moves.done(board), { over: true }, false],
  ])('%s', (_, change, state, isRanked) => {
    expect(change.state).toMatchObject(state);
    expect(change.result?.scores.length).toBe(isRanked ? 1 : undefined);
  });

  test.each([
    ['answer', 'board', board],
    ['quit', 'board', board],
    ['done', 'playing', playing],
    ['named', 'playing', playing],
  ])('%s changes nothing in the %s phase', (move, _, state) => {
    expect(moves[move](state, { index: 0 }, later)).toEqual({ state });
  });
});

test.each([0, 9, 10, 24, 60])('each of %i answers reaches the record once', (length) => {
  const pattern = '++-'.repeat(20).slice(0, length);
  const { state, progress } = played(pattern);
  expect(marksIn([...progress, ...quit(state).progress])).toBe(pattern);
});

test('only a learning drill takes up its misses', () => {
  expect(played('-', { focus: NO_FACTS }).state.focus.facts).toHaveLength(1);
  expect(played('-').state.focus).toBeUndefined();
});
