import * as v from 'valibot';
import { DAY } from '../../base/clock.ts';
import { CHALLENGE, type Entry, series } from '../../challenges/series.ts';
import { inLanguage, type Translations } from '../../challenges/translations.ts';
import { marksIn, type Try } from '../../challenges/try.ts';
import type { Response } from '../../questions/kinds/index.ts';
import type { Marking } from '../../questions/kinds/kind.ts';
import { LANGUAGES } from '../../text/language.ts';
import { Topic } from '../quiz/topic.ts';
import { rightIn } from '../quiz/walk.ts';

export const HOMEWORK_LIMITS = { open: 25, pupils: 1000, tries: 10, daysKept: 180 } as const;
export const MARKING: Marking = { forgivesSlips: false };

const Assignment = v.object({
  ...CHALLENGE,
  /** Counts up in its server, for people to name it by. */
  number: v.number(),
  topic: Topic,
  length: v.number(),
  tries: v.number(),
  roleId: v.optional(v.string()),
  /** Closing it early brings this forward. */
  dueAt: v.number(),
  /** That of its post. */
  language: v.picklist(LANGUAGES),
  /** How often a pupil has erased their answers. The teacher is never told who. */
  erasures: v.optional(v.number()),
});
export type Assignment = v.InferOutput<typeof Assignment>;

export const ASSIGNMENTS = series<Assignment>({
  name: 'homework',
  shape: Assignment,
  closesAt: ({ dueAt }) => dueAt,
  afterErasure: (assignment) => ({ ...assignment, erasures: (assignment.erasures ?? 0) + 1 }),
});

export function keptUntil(dueAt: number): number {
  return dueAt + HOMEWORK_LIMITS.daysKept * DAY;
}

export interface MarkedTry extends Try {
  /** In the assignment's own order. */
  readonly picks: readonly (Response | undefined)[];
  readonly right: number;
}

/** The try that counts: the best, as far as it had got by the deadline. Of equals, the first. */
export function bestTry(
  { tries }: Entry,
  questions: Translations,
  { dueAt }: Assignment,
): MarkedTry {
  const marked = tries.map(({ order, language, answers: all }): MarkedTry => {
    // An answer may have been on its way while the assignment was being closed.
    const answers = all.filter(({ at }) => at <= dueAt);
    const picks = questions.en.map((_, index) => answers[order.indexOf(index)]?.pick);
    const right = rightIn(marksIn({ order, answers }, inLanguage(questions, language), MARKING));
    return { order, language, answers, picks, right };
  });
  return marked.reduce((best, each) => (each.right > best.right ? each : best));
}
