import * as v from 'valibot';
import { FORMATS } from '../../../text/formats.ts';
import { TEXT } from '../../text/index.ts';
import type { Kind } from '../kind.ts';
import { fault, none } from '../requirements.ts';
import { readAmount, targetOf } from './notation.ts';

const TYPED_LENGTH = 40;

const written = v.object({
  answer: v.pipe(
    v.string(),
    v.check((answer) => targetOf(answer) !== undefined, fault('notANumber')),
  ),
  also: none('oneNumber'),
  wrong: none('takesNoWrong'),
});

const asked = v.object({
  kind: v.literal('number'),
  value: v.number(),
  tolerance: v.number(),
  isClosest: v.boolean(),
  /** How the pack wrote it, where that was as a fraction. */
  fraction: v.optional(v.string()),
  /** Guesses outside the tolerance that a teacher has accepted. */
  allowed: v.optional(v.array(v.number())),
});

export type AskedNumber = Readonly<v.InferOutput<typeof asked>>;

/** A number within a tolerance. A response is the number that was read. */
export const number: Kind<{ readonly answer: string }, AskedNumber, number> = {
  written,
  asked,
  response: v.number(),
  ask({ answer }) {
    const target = targetOf(answer);
    if (!target) throw new RangeError('The answer of a number question is no number.');
    const fraction = /^~?([^±]*?\d\s*\/\s*\d+)/.exec(answer)?.[1];
    return { kind: 'number', ...target, fraction };
  },
  input({ tolerance, isClosest }, language) {
    const words = TEXT(language);
    const exact = isClosest ? words.closestHint : words.numberHint;
    const hint = tolerance > 0 ? words.withinHint(FORMATS(language).amount(tolerance)) : exact;
    return { by: 'text', hint, maxLength: TYPED_LENGTH };
  },
  read(_asked, { value }, language) {
    const response = readAmount(value, language);
    if (response !== undefined) return { response };
    return { refusal: TEXT.say(value.trim() ? 'unreadableNumber' : 'emptyAnswer') };
  },
  isRight: (question, guess) =>
    distanceOf(question, guess) <= rounded(question.tolerance) ||
    question.allowed?.includes(guess) === true,
  accept: (question, guess) => ({ ...question, allowed: [...(question.allowed ?? []), guess] }),
  describe: (_asked, guess, language) => FORMATS(language).amount(guess),
  describeKey({ value, tolerance, fraction }, language) {
    const { amount } = FORMATS(language);
    return `${fraction ?? amount(value)}${tolerance > 0 ? ` ± ${amount(tolerance)}` : ''}`;
  },
  gist: (_asked, guess) => String(guess),
};

/** How far off a guess is, without binary's error: 3.15 − 3.14 is a hair over 0.01. */
export function distanceOf({ value }: AskedNumber, guess: number): number {
  const size = Math.max(Math.abs(value), Math.abs(guess), Number.EPSILON);
  const decimals = Math.max(0, 14 - Math.ceil(Math.log10(size)));
  return Number(Math.abs(guess - value).toFixed(decimals));
}

/** A tolerance such as 1/3 has more digits than a distance keeps. */
function rounded(tolerance: number): number {
  return tolerance * (1 + 1e-12);
}
