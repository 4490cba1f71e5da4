import { MINUTE, SECOND } from '../../base/clock.ts';
import { Random } from '../../base/random.ts';
import type { Change, Context, GameState, Interruption, Press, Step } from '../../engine/game.ts';
import { type Focus, focusedProblem, refocus } from '../../players/learning/fact-memory.ts';
import type { Operation } from '../../questions/arithmetic/operation.ts';
import { makeProblem, type Problem, type Range } from '../../questions/arithmetic/problem.ts';
import { readNumber } from '../../questions/arithmetic/typed-number.ts';
import { drillBoard } from './board.ts';
import { answerForm, nameForm } from './forms.ts';
import {
  advance,
  type DrillInput,
  finalProgress,
  judge,
  points,
  startTally,
  type Tally,
} from './tally.ts';
import { TEXT } from './text/index.ts';

const BOARD_TIME = 5 * SECOND;
// Discord does not say when a form is dismissed, so the game waits for it behind its summary.
const NAMING_TIME = MINUTE;

export interface Options {
  readonly operation: Operation;
  readonly range: Range;
  readonly input: DrillInput;
  /** Present in a learning drill. */
  readonly focus?: Focus;
}

export interface State extends GameState {
  readonly operation: Operation;
  readonly range: Range;
  readonly focus?: Focus;
  readonly tally: Tally;
  /**
   * After `Quit` the board shows, with the name form over it if the run placed. A name that comes
   * while the summary is `awaiting` it brings the board back.
   */
  readonly phase: 'playing' | 'board' | 'naming' | 'awaiting' | 'named';
  readonly closesAt?: number;
  readonly interruption?: Interruption;
}

export type Shortfall = 'answers' | 'points' | 'range';

export function start({ operation, range, input, focus }: Options, context: Context): State {
  const problem = nextProblem({ operation, range, focus }, undefined, context.random);
  const tally = startTally(input, problem, context);
  return { turn: 0, over: false, phase: 'playing', operation, range, focus, tally };
}

/** Right answers per second. */
export function rate({ solved, ms }: Tally): number {
  return solved / (Math.max(ms, 1) / SECOND);
}

/** What keeps a run off the board, so that mashing buttons or `add 1 1` cannot own it. */
export function shortfalls({ tally, range }: State): Shortfall[] {
  const missing: Shortfall[] = [];
  if (tally.solved < 3) missing.push('answers');
  if (points(tally) <= 0) missing.push('points');
  if (range.max - range.min + 1 < 5) missing.push('range');
  return missing;
}

export const moves = {
  answer: (state: State, { index }: Press, context: Context) =>
    solveWith(state, state.tally.choices[index], context),
  type: (state: State, _press: Press, { language }: Context) => ({
    state,
    form: answerForm(state.tally.problem, language),
  }),
  typed: (state: State, { value }: Press, context: Context) =>
    solveWith(state, readNumber(value), context),
  quit(state: State, _press: Press, context: Context): Change<State> {
    if (state.phase !== 'playing') return { state };
    const closesAt = context.now + BOARD_TIME;
    return finish(
      state.focus ? { ...state, over: true } : { ...state, phase: 'board', closesAt },
      context,
    );
  },
  rename: (state: State, _press: Press, { id, owner, language }: Context) => ({
    state,
    form: nameForm(state.operation, id, owner.name, language),
  }),
  done: (state: State) => (state.phase === 'playing' ? { state } : close(state)),
  /** The entry has been renamed already. This reads the board again, to show it. */
  named(state: State, _press: Press, { now }: Context): Change<State> {
    if (state.phase === 'playing') return { state };
    return {
      state: { ...state, phase: 'named', closesAt: now + BOARD_TIME },
      result: { board: drillBoard(state.operation), scores: [] },
    };
  },
};

export function interrupt(state: State, why: Interruption, context: Context): Change<State> {
  if (state.phase !== 'playing') return close(state);
  return finish({ ...state, over: true, interruption: why }, context);
}

export function ranked(state: State, place: number | undefined, context: Context): Change<State> {
  if (place === undefined || state.phase !== 'board') return { state };
  const { id, owner, language } = context;
  return {
    state: { ...state, phase: 'naming' },
    form: nameForm(state.operation, id, owner.name, language),
  };
}

export function timeout(state: State, { now }: Context): Change<State> {
  if (state.phase !== 'naming') return close(state);
  return { state: { ...state, phase: 'awaiting', closesAt: now + NAMING_TIME } };
}

function close(state: State): Change<State> {
  return { state: { ...state, over: true } };
}

function solveWith(state: State, given: number | undefined, context: Context): Step<State> {
  if (state.phase !== 'playing') return { state };
  if (given === undefined) return { refusal: TEXT.say('notANumber') };
  const answer = judge(state.tally, given, context.now);
  const focus = state.focus && refocus(state.focus, answer);
  const next = nextProblem({ ...state, focus }, answer.problem, context.random);
  const { tally, progress } = advance(state.tally, answer, next, context);
  return { state: { ...state, turn: state.turn + 1, tally, focus }, progress };
}

function nextProblem(
  { operation, range, focus }: Omit<Options, 'input'>,
  previous: Problem | undefined,
  random: Random,
): Problem {
  return focus
    ? focusedProblem(focus, operation, range, previous, random)
    : makeProblem(operation, range, previous, random);
}

function finish(state: State, context: Context): Change<State> {
  const { tally, range, operation, focus } = state;
  const figures = { rate: rate(tally), solved: tally.solved, ...range };
  const scores = shortfalls(state).length === 0 ? [{ player: context.owner, figures }] : [];
  return {
    state: { ...state, turn: state.turn + 1, tally: { ...tally, log: [] } },
    result: focus ? undefined : { board: drillBoard(operation), scores },
    progress: finalProgress(tally, context),
  };
}
