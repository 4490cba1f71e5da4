import type { Context } from '../../engine/game.ts';
import type { Random } from '../../base/random.ts';
import type { Answer, Progress } from '../../engine/progress.ts';
import { makeChoices } from '../../questions/arithmetic/choices.ts';
import type { Operation } from '../../questions/arithmetic/operation.ts';
import { type Problem, solve } from '../../questions/arithmetic/problem.ts';

export const DRILL_INPUTS = ['buttons', 'typed'] as const;
export type DrillInput = (typeof DRILL_INPUTS)[number];

type Logged = readonly [
  operation: Operation,
  left: number,
  right: number,
  isRight: boolean,
  ms: number,
];

/** A run of problems and how it is going: what a drill and a sprint have in common. */
export interface Tally {
  readonly input: DrillInput;
  readonly problem: Problem;
  readonly choices: readonly number[];
  readonly askedAt: number;
  readonly solved: number;
  readonly missed: number;
  /** From the first problem to the last answer. */
  readonly ms: number;
  readonly last?: { readonly problem: Problem; readonly right: boolean };
  /** Answers not yet handed to the player's record. */
  readonly log: readonly Logged[];
}

/** The log is saved again with every click, and each hand-over is a write to the record. */
export const LOG_LENGTH = 10;

export function startTally(input: DrillInput, problem: Problem, { now, random }: Context): Tally {
  return {
    input,
    problem,
    choices: choicesFor(input, problem, random),
    askedAt: now,
    solved: 0,
    missed: 0,
    ms: 0,
    log: [],
  };
}

export function points({ solved, missed }: Tally): number {
  return solved - missed;
}

export function judge(
  { problem, askedAt, input }: Tally,
  given: number | undefined,
  now: number,
): { problem: Problem; right: boolean; ms: number; input: DrillInput } {
  return { problem, right: given === solve(problem), ms: Math.max(0, now - askedAt), input };
}

/** Counts an answer and poses `next`. */
export function advance(
  tally: Tally,
  { problem, right, ms }: ReturnType<typeof judge>,
  next: Problem,
  context: Context,
): { tally: Tally; progress?: Progress[] } {
  const log: Logged[] = [...tally.log, [problem.operation, problem.left, problem.right, right, ms]];
  const isFull = log.length >= LOG_LENGTH;
  return {
    tally: {
      input: tally.input,
      problem: next,
      choices: choicesFor(tally.input, next, context.random),
      askedAt: context.now,
      solved: tally.solved + Number(right),
      missed: tally.missed + Number(!right),
      ms: tally.ms + ms,
      last: { problem, right },
      log: isFull ? [] : log,
    },
    progress: isFull ? [progressOf(log, tally.input, context)] : undefined,
  };
}

export function finalProgress({ log, input, solved, missed }: Tally, context: Context): Progress[] {
  return [
    { ...progressOf(log, input, context), finished: { asked: solved + missed, right: solved } },
  ];
}

function progressOf(log: readonly Logged[], input: DrillInput, { owner, date }: Context): Progress {
  const answers = log.map(([operation, left, right, isRight, ms]): Answer => ({
    subject: { kind: 'fact', problem: { operation, left, right } },
    right: isRight,
    ms,
    at: date,
    input,
  }));
  return { playerId: owner.id, answers, isDrill: true };
}

function choicesFor(input: DrillInput, problem: Problem, random: Random): number[] {
  return input === 'buttons' ? makeChoices(problem, random) : [];
}
