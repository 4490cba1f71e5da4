import type { Begun } from '../../challenges/challenges.ts';
import type { Context } from '../../engine/game.ts';
import { walkRules } from '../quiz/walk.ts';
import { entryOf, type LiveTry, startTry } from '../tries.ts';
import { ASSIGNMENTS, type Heading, MARKING, type Notes } from './assignment.ts';

/** An assignment as it applies to one pupil. It names no other. */
export interface Sitting extends Heading {
  readonly length: number;
  readonly tries: number;
  readonly dueAt: number;
  /** When the last pupil's deadline is, if that is later. */
  readonly answersAt?: number;
  readonly dropped?: readonly number[];
  readonly revision?: number;
}

export type Options = Begun<Notes> & { readonly assignment: Sitting };
export type State = LiveTry<Notes> & { readonly assignment: Sitting };

export function start(options: Options, context: Context): State {
  return startTry(options, context, MARKING);
}

export function rightSoFar({ answers, order, assignment: { dropped } }: State): number {
  return answers.filter(({ right }, place) => right && !dropped?.includes(order[place] ?? -1))
    .length;
}

export function outOf({ length, dropped = [] }: Sitting): number {
  return length - dropped.length;
}

// A try that is left needs no live game, and still counts.
export const { answer, end } = walkRules<State>({
  marking: MARKING,
  closesAt: ({ assignment }) => assignment.dueAt,
  answered: (state, context) => ({ keep: entryOf(ASSIGNMENTS, state, context) }),
  ended(state, context) {
    if (state.ending !== 'finished') return {};
    // Only the score, which the pupil is told anyway. `/stats` would show what the answers taught.
    const finished = { asked: outOf(state.assignment), right: rightSoFar(state) };
    return {
      keep: entryOf(ASSIGNMENTS, state, context),
      progress: [{ playerId: context.owner.id, finished }],
    };
  },
});
