import { asWritten, choiceKey } from '../questions/trivia/order.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import type { Phrase } from '../text/language.ts';
import { digest, idOf } from './edition.ts';
import { PACK_LIMITS } from './pack.ts';
import { TEXT } from './text/index.ts';

// What an edit makes of a question. Nothing here is stored.

export const PARTS = ['question', 'answer', 'wrong', 'explanation'] as const;
export const MOST_WRONG = 3;
const MARK_LENGTH = 6;

/** A question as a form holds it, with a line for each wrong choice. */
export type Wording = Readonly<Record<(typeof PARTS)[number], string>>;

export function wordingOf({
  question,
  answer,
  wrong = [],
  explanation = '',
}: PackQuestion): Wording {
  return tidied({ question, answer, wrong: wrong.map(oneLine).join('\n'), explanation });
}

export function tidied({ question, answer, wrong, explanation }: Wording): Wording {
  const block = (text: string): string => text.replaceAll('\r', '').trim();
  return {
    question: block(question),
    answer: oneLine(answer),
    wrong: wrong.split('\n').map(oneLine).filter(Boolean).join('\n'),
    explanation: block(explanation),
  };
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** A fingerprint of each part. A form carries them, to tell its own changes from another's. */
export function marksOf(wording: Wording): string {
  return PARTS.map((part) => markOf(wording[part])).join('');
}

function markOf(text: string): string {
  return digest(text).slice(0, MARK_LENGTH);
}

/**
 * The question with the parts that were changed in a form that opened on `marks`. Nothing if
 * someone else has since changed one of those parts in another way.
 */
export function merged(
  current: PackQuestion,
  marks: string,
  typed: Wording,
): PackQuestion | undefined {
  const now = wordingOf(current);
  const opened = (part: keyof Wording): string =>
    marks.slice(PARTS.indexOf(part) * MARK_LENGTH).slice(0, MARK_LENGTH);
  const changed = PARTS.filter(
    (part) => markOf(typed[part]) !== opened(part) && typed[part] !== now[part],
  );
  if (changed.some((part) => markOf(now[part]) !== opened(part))) return undefined;
  const wrong = changed.includes('wrong')
    ? typed.wrong.split('\n').filter(Boolean)
    : (current.wrong ?? []);
  const stillBorrows = current.borrowed && wrong.some((each) => current.wrong?.includes(each));
  return {
    ...withChoices(current, changed.includes('answer') ? typed.answer : current.answer, wrong),
    question: changed.includes('question') ? typed.question : current.question,
    explanation: changed.includes('explanation')
      ? typed.explanation || undefined
      : current.explanation,
    borrowed: stillBorrows || undefined,
  };
}

/** Keeps the question's id and, as far as they still hold, the places of its choices. */
function withChoices(old: PackQuestion, answer: string, wrong: readonly string[]): PackQuestion {
  const choices = [answer, ...wrong];
  const pinned = old.pinned?.filter(
    ([choice, at]) => choices.includes(choice) && at < choices.length,
  );
  // A corrected key makes another of the same choices right, and moves none of them.
  const order = asWritten(old);
  const isRekeyed =
    order.length === choices.length && choices.every((each) => order.includes(each));
  const placed =
    old.place !== undefined && answer !== old.answer && isRekeyed
      ? { wrong: order.filter((each) => each !== answer), place: order.indexOf(answer) }
      : { wrong, place: old.place && Math.min(old.place, wrong.length) };
  return {
    ...old,
    id: old.id ?? idOf(old),
    answer,
    ...placed,
    pinned: pinned?.length ? pinned : undefined,
  };
}

/** A question that borrowed the answer `from`, with `to` in its place unless it has that already. */
export function withLoanCorrected(borrower: PackQuestion, from: string, to: string): PackQuestion {
  const { wrong: borrowed = [] } = borrower;
  const others = borrowed.filter((each) => each !== from);
  const isRepeat = [borrower.answer, ...others].some((each) => choiceKey(each) === choiceKey(to));
  if (isRepeat)
    return others.length > 0 ? withChoices(borrower, borrower.answer, others) : borrower;
  const wrong = borrowed.map((each) => (each === from ? to : each));
  return withChoices(borrower, borrower.answer, wrong);
}

/** Why a question could not be played, if there is a reason. */
export function faultIn({ question, answer, wrong = [] }: PackQuestion): Phrase | undefined {
  const choices = [answer, ...wrong];
  if (!question || !answer) return TEXT.say('needsQuestionAndAnswer');
  if (wrong.length < 1 || wrong.length > MOST_WRONG) return TEXT.say('needsWrong', MOST_WRONG);
  if (choices.some(({ length }) => length > PACK_LIMITS.choiceLength))
    return TEXT.say('longChoice', PACK_LIMITS.choiceLength);
  return new Set(choices.map(choiceKey)).size < choices.length
    ? TEXT.say('sameChoices')
    : undefined;
}
