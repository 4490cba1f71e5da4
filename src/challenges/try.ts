import * as v from 'valibot';
import { isRight, Response } from '../questions/kinds/index.ts';
import type { Marking } from '../questions/kinds/kind.ts';
import type { Question } from '../questions/question.ts';
import { LANGUAGES } from '../text/language.ts';

const Answered = v.object({
  /** None if the time ran out. */
  pick: v.optional(Response as v.GenericSchema<Response>),
  ms: v.number(),
  at: v.number(),
  /** Only where the challenge's own question was not the one asked, so that it cannot tell. */
  right: v.optional(v.boolean()),
});
export type Answered = v.InferOutput<typeof Answered>;

/** One player's way through a challenge. Its marks are not stored, but worked out by `marksIn`. */
export const Try = v.object({
  /** That of its questions, since what is typed is right only in one. */
  language: v.picklist(LANGUAGES),
  /** The challenge's questions, by their index, as this try asks them. */
  order: v.array(v.number()),
  answers: v.array(Answered),
  isOver: v.optional(v.boolean()),
});
export type Try = v.InferOutput<typeof Try>;

/** How a try went. It holds no question and no answer, so it is safe to show to others. */
export const Marks = v.object({
  /** Right or wrong, for each question that was reached. */
  marks: v.pipe(v.array(v.boolean()), v.readonly()),
  ms: v.number(),
});
export type Marks = v.InferOutput<typeof Marks>;

/** `questions` are the challenge's, in its own order and the try's language. */
export function marksIn(
  { order, answers }: Pick<Try, 'order' | 'answers'>,
  questions: readonly Question[],
  marking?: Marking,
): Marks {
  const marks = answers.map(({ pick, right }, place) => {
    const question = questions[order[place] ?? -1];
    return right ?? (question !== undefined && isRight(question, pick, marking));
  });
  return { marks, ms: answers.reduce((sum, { ms }) => sum + ms, 0) };
}
