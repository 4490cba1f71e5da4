import * as v from 'valibot';
import { Question } from '../../questions/question.ts';
import { collection } from '../../store/collection.ts';
import { part } from '../../store/shape.ts';
import { LANGUAGES } from '../../text/language.ts';
import type { Summary } from './rules.ts';

interface KeptSummary {
  readonly playerId: string;
  readonly until: number;
  readonly summary: Summary;
}

const Topic = v.object({
  pack: v.object({ id: v.string(), name: v.string() }),
  category: v.optional(part(v.object({ id: v.string(), name: v.optional(v.string()) }))),
});
const Miss = v.object({ place: v.number(), question: Question as v.GenericSchema<Question> });

/** By the quiz's id. Its misses are too many for a button's id, so they are kept for its sake. */
export const quizSummaries = collection<KeptSummary>({
  name: 'quiz',
  shape: v.object({
    playerId: v.string(),
    until: v.number(),
    summary: v.object({
      settings: v.object({ topic: Topic, count: v.number() }),
      language: v.picklist(LANGUAGES),
      asked: v.number(),
      misses: v.array(part(Miss)),
    }),
  }),
  players: ({ playerId }) => [playerId],
  until: ({ until }) => until,
  // Without the questions, which may have been set as homework since.
  about: ({ summary }) => ({
    ...summary,
    misses: summary.misses.map(({ place, pick }) => ({ place, pick })),
  }),
});
