import * as v from 'valibot';
import type { Language, Phrase } from '../../text/language.ts';
import { isVisible } from '../../text/markdown.ts';
import { PINS } from '../kinds/choice/index.ts';
import { KIND_NAMES, type KindName, kindOf } from '../kinds/index.ts';
import { PLACE, TEXTS } from '../kinds/kind.ts';
import { numberAnswer, targetOf } from '../kinds/number/notation.ts';
import { type Fault, fault } from '../kinds/requirements.ts';
import { QUESTION_LIMITS } from '../limits.ts';
import { TEXT } from '../text/index.ts';
import { RUNGS } from './questions.ts';

/**
 * One question, as our JSON holds it. All text is plain, but for code between backticks. This is
 * the shape of what is stored; `faultIn` says whether a new one may be.
 */
export const PackQuestion = v.object({
  /** Outlasts an edit. Without one, the id follows from the question and its answer. */
  id: v.optional(v.string()),
  /** A choice has none. */
  kind: v.optional(v.picklist(KIND_NAMES.filter((name) => name !== 'choice'))),
  question: v.string(),
  /** For a number, as written: `42`, `3.14±0.01`, or `~1665` where the closest wins. */
  answer: v.string(),
  /** What a typed question also accepts, or the other right choices where there are several. */
  also: v.optional(TEXTS),
  wrong: v.optional(TEXTS),
  /** The rung that it suits, from 1 ($100) to 7 ($100,000). */
  difficulty: v.optional(v.number()),
  explanation: v.optional(v.string()),
  /** At a quiz night, its round. */
  category: v.optional(v.string()),
  /** An https address, which is never fetched. In a file, also a whole picture as a `data:` URL. */
  image: v.optional(v.string()),
  /** Whether the wrong answers are other questions' right ones. */
  borrowed: v.optional(v.boolean()),
  /** Where the answer stands among the choices as written, from 0, if their order matters. */
  place: v.optional(PLACE),
  /** Choices such as "All of the above", each with the place from 0 that shuffling leaves it in. */
  pinned: v.optional(PINS),
  /** What it is worth at a quiz night: 1 unless it says. */
  points: v.optional(v.number()),
  /** Permanent, so that histories outlast changes to the pack. */
  number: v.optional(PLACE),
  /** The ids of questions that give its answer away, or whose answers it does. */
  clashes: v.optional(TEXTS),
});
export type PackQuestion = Readonly<v.InferOutput<typeof PackQuestion>>;

const { questionLength, choiceLength, explanationLength, points } = QUESTION_LIMITS;
const text = (length: number, tooLong: Fault): v.GenericSchema<string> =>
  v.pipe(v.string(), v.check(isVisible, fault('needsText')), v.maxLength(length, tooLong));
const between = (min: number, max: number, outside: Fault): v.GenericSchema<number> =>
  v.pipe(v.number(outside), v.minValue(min, outside), v.maxValue(max, outside));

const EVERY_KIND = v.object({
  ...PackQuestion.entries,
  question: text(questionLength, 'longQuestion'),
  answer: text(choiceLength, 'longChoice'),
  explanation: v.optional(
    v.pipe(v.string(), v.maxLength(explanationLength, fault('longExplanation'))),
  ),
  difficulty: v.optional(v.pipe(between(1, RUNGS, 'badDifficulty'), v.integer())),
  points: v.optional(between(0, points, 'badPoints')),
});

/** Why a question could not be played, if there is a reason. */
export function faultIn(question: PackQuestion): Phrase | undefined {
  const [issue] =
    v.safeParse(EVERY_KIND, question).issues ??
    v.safeParse(kindOf(question).written, question).issues ??
    [];
  if (!issue) return undefined;
  return (language) => {
    const { faults, badField } = TEXT(language);
    return Object.hasOwn(faults, issue.message)
      ? faults[issue.message as Fault]
      : badField(String(issue.path?.[0].key));
  };
}

/** What a question with no choices is: a number if its only answer reads as one, or else typed. */
export function withoutChoices(
  answer: string,
  also: readonly string[],
  language: Language,
): Pick<PackQuestion, 'kind' | 'answer' | 'also'> {
  const number = also.length === 0 ? numberAnswer(answer, language) : undefined;
  if (number !== undefined) return { kind: 'number', answer: number };
  return { kind: 'typed', answer, also: also.length > 0 ? also : undefined };
}

/** What decides which games can ask a question: its kind, with closest-wins set apart. */
export type Format = KindName | 'closest';

export function formatOf({ kind, answer }: PackQuestion): Format {
  return kind === 'number' && targetOf(answer)?.isClosest ? 'closest' : (kind ?? 'choice');
}
