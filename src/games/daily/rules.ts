import { DAY } from '../../base/clock.ts';
import type { Figures } from '../../engine/board.ts';
import type { ExpiringRecord } from '../../engine/expiring-record.ts';
import type { Context } from '../../engine/game.ts';
import type { Question } from '../../questions/question.ts';
import {
  type Marks,
  marksOf,
  progressOf,
  rightIn,
  startWalk,
  type Walk,
  walkRules,
} from '../quiz/walk.ts';
import { DAILY_BOARD } from './board.ts';
import { dailySeasonResult } from './season.ts';

export const DAILY_LENGTH = 9;
/** Long enough for the next day's streak to build on it, however the time zone is moved. */
export const KEPT_FOR = 5 * DAY;

export interface Options {
  readonly day: string;
  /** The one in which it was that day. Format 1 knew only the host's. */
  readonly timeZone?: string;
  readonly questions: readonly Question[];
  /** Gives everyone the same replacement for a question that is switched off. Not in format 1. */
  readonly seed?: number;
  /** Days running, this one included. */
  readonly streak: number;
}

export type State = Options & Walk;

export interface Outcome extends Marks {
  readonly day: string;
  readonly streak: number;
}

/** Format 1 kept only the outcome. */
export interface DailyResult extends Outcome {
  readonly name?: string;
  readonly timeZone?: string;
  /** An admin took it off the board. It still counts as the day's try, and for the streak. */
  readonly isRemoved?: boolean;
}

export type DailyRecord = ExpiringRecord<null, DailyResult>;

/** The start of the names of every day's questions and results. */
export const DAILY_RECORDS = 'daily:';

/** With no player, the start of every player's name for that day. */
export function dailyName(day: string, playerId = ''): string {
  return `${DAILY_RECORDS}${day}:${playerId}`;
}

export function start(options: Options, context: Context): State {
  return startWalk(options, context);
}

export function outcomeOf(state: State): Outcome {
  return { day: state.day, ...marksOf(state), streak: state.answers.length > 0 ? state.streak : 0 };
}

export function figuresOf(outcome: Outcome): Figures {
  return { right: rightIn(outcome), asked: DAILY_LENGTH, ms: outcome.ms };
}

export const { answer, end } = walkRules<State>({
  ended(state, { owner, date }) {
    const { day, timeZone, answers } = state;
    const outcome = outcomeOf(state);
    const right = rightIn(outcome);
    const record: DailyRecord = {
      name: dailyName(day, owner.id),
      until: date + KEPT_FOR,
      common: null,
      players: { [owner.id]: { ...outcome, name: owner.name, timeZone } },
    };
    const scores = right > 0 ? [{ player: owner, figures: figuresOf(outcome) }] : [];
    return {
      result: { board: DAILY_BOARD, day, scores },
      otherResults: answers.length > 0 ? [{ ...dailySeasonResult(owner, right), day }] : [],
      expiring: record,
      progress: [progressOf(state, owner.id)],
    };
  },
});
