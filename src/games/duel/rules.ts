import type { Begun } from '../../challenges/challenges.ts';
import type { Change, Context } from '../../engine/game.ts';
import { timeFor } from '../answering.ts';
import { currentQuestion, progressOf, walkRules } from '../quiz/walk.ts';
import { entryOf, type LiveTry, startTry } from '../tries.ts';
import { type Duel, DUELS, GRACE, TIME_TO_ANSWER } from './duel.ts';

type Terms = Pick<Duel, 'dueAt' | 'topic'>;

export type Options = Begun<undefined> & Terms;

export interface State extends LiveTry<undefined>, Terms {
  /** The turn at which a question was asked again, because no answer could get through. */
  readonly repeatedAt?: number;
}

export function start(options: Options, context: Context): State {
  return startTry(options, context);
}

export const { answer, timeout, end } = walkRules<State>({
  timeLimit: TIME_TO_ANSWER,
  closesAt,
  answered: (state, context) => ({ keep: entryOf(DUELS, state, context) }),
  ended: (state, context) => ({
    keep: entryOf(DUELS, state, context),
    progress: [progressOf(state, context.owner.id)],
  }),
});

export function deadline(state: State): number | undefined {
  return state.over ? undefined : state.askedAt + timeFor(currentQuestion(state), TIME_TO_ANSWER);
}

function closesAt({ dueAt }: State): number {
  return dueAt + GRACE;
}

/** Both must answer the same seven, so a question that was lost to an outage is asked again. */
export function outage(state: State, context: Context): Change<State> {
  if (context.date >= closesAt(state)) return end(state, 'closed', context);
  const turn = state.turn + 1;
  return { state: { ...state, turn, repeatedAt: turn, askedAt: context.now } };
}
