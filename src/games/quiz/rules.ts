import { DAY } from '../../base/clock.ts';
import { itemAt } from '../../base/lists.ts';
import type { Context } from '../../engine/game.ts';
import type { Question } from '../../questions/question.ts';
import type { Language } from '../../text/language.ts';
import { quizSummaries } from './records.ts';
import type { Reviewed } from './review.ts';
import type { Topic } from './topic.ts';
import { progressOf, startWalk, type Walk, walkRules } from './walk.ts';

export const USUAL_COUNT = 10;
export const MOST_QUESTIONS = 50;
export const MISSES_DAYS = 7;

/** What was asked for, which `Play again` asks for again. */
export interface Settings {
  readonly topic: Topic;
  readonly count: number;
  readonly isLearning?: boolean;
}

export interface Options {
  readonly settings: Settings;
  readonly questions: readonly Question[];
}

export interface State extends Options, Walk {
  /** A question that was missed has been withheld since, so the closing screen has no review. */
  readonly isReviewWithheld?: boolean;
}

/** What the closing screen shows. */
export interface Summary {
  readonly settings: Settings;
  readonly language: Language;
  readonly asked: number;
  readonly misses: readonly Reviewed[];
}

export function start(options: Options, context: Context): State {
  return startWalk(options, context);
}

export const { answer, end } = walkRules<State>({
  ended(state, { id, owner, date, language }) {
    const summary = summaryOf(state, language);
    const kept = { playerId: owner.id, until: date + MISSES_DAYS * DAY, summary };
    return {
      progress: [progressOf(state, owner.id)],
      keep: summary.misses.length > 0 ? [quizSummaries.keep(id, kept)] : [],
    };
  },
});

export function summaryOf({ settings, questions, answers }: State, language: Language): Summary {
  const misses = answers.flatMap(({ right, pick }, index) =>
    right ? [] : [{ place: index + 1, question: itemAt(questions, index), pick }],
  );
  return { settings, language, asked: answers.length, misses };
}
