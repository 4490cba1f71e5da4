import type { Begun } from '../../challenges/challenges.ts';
import type { Context } from '../../engine/game.ts';
import { marksOf, rightIn, walkRules } from '../quiz/walk.ts';
import { entryOf, type LiveTry, startTry } from '../tries.ts';
import { type Assignment, ASSIGNMENTS, MARKING } from './assignment.ts';

interface Terms {
  /** As it applies to this pupil. */
  readonly assignment: Assignment;
}

export type Options = Begun<undefined> & Terms;
export type State = LiveTry<undefined> & Terms;

export function start(options: Options, context: Context): State {
  return startTry(options, context, MARKING);
}

// A try that is left needs no live game, and still counts.
export const { answer, end } = walkRules<State>({
  marking: MARKING,
  closesAt: ({ assignment }) => assignment.dueAt,
  answered: (state, context) => ({ keep: entryOf(ASSIGNMENTS, state, context) }),
  ended(state, context) {
    if (state.ending !== 'finished') return {};
    // Only the score, which the pupil is told anyway. `/stats` would show what the answers taught.
    const finished = { asked: state.answers.length, right: rightIn(marksOf(state)) };
    return {
      keep: entryOf(ASSIGNMENTS, state, context),
      progress: [{ playerId: context.owner.id, finished }],
    };
  },
});
