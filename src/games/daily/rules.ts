import type { Begun } from '../../challenges/challenges.ts';
import type { Marks } from '../../challenges/try.ts';
import type { Figures } from '../../engine/board.ts';
import type { Context } from '../../engine/game.ts';
import { marksOf, progressOf, rightIn, walkRules } from '../quiz/walk.ts';
import { entryOf, type LiveTry, startTry } from '../tries.ts';
import { DAILY_BOARD } from './board.ts';
import { DAILIES, type Daily, type Notes } from './day.ts';
import { dailySeasonResult } from './season.ts';

export const DAILY_LENGTH = 9;

interface Setting extends Pick<Daily, 'passedOver'> {
  /** It is played in a chat with the bot, where there is nobody to duel. */
  readonly isAlone?: boolean;
}

/** The challenge's id is its day. */
export type Options = Begun<Notes> & Setting;
export type State = LiveTry<Notes> & Setting;

export interface Outcome extends Marks {
  readonly day: string;
  readonly streak: number;
}

export function start(options: Options, context: Context): State {
  return startTry(options, context);
}

export function outcomeOf(state: State): Outcome {
  const streak = state.answers.length > 0 ? (state.notes?.streak ?? 1) : 0;
  return { day: state.challengeId, ...marksOf(state), streak };
}

export function figuresOf(score: Marks): Figures {
  return { right: rightIn(score), asked: DAILY_LENGTH, ms: score.ms };
}

export const { answer, end } = walkRules<State>({
  answered: (state, context) => ({ keep: entryOf(DAILIES, state, context) }),
  ended(state, context) {
    const { owner } = context;
    const { challengeId: day, answers } = state;
    const score = marksOf(state);
    const right = rightIn(score);
    const scores = right > 0 ? [{ player: owner, figures: figuresOf(score) }] : [];
    return {
      result: { board: DAILY_BOARD, day, scores },
      otherResults: answers.length > 0 ? [{ ...dailySeasonResult(owner, right), day }] : [],
      keep: entryOf(DAILIES, state, context),
      progress: [progressOf(state, owner.id)],
    };
  },
});
