import { targetOf } from '../questions/kinds/number/notation.ts';
import { asWritten, choiceKey } from '../questions/trivia/order.ts';
import { type PackQuestion, withoutChoices } from '../questions/trivia/pack-question.ts';
import type { Language } from '../text/language.ts';
import { idOf } from './edition.ts';
import { changedParts, itemsOf, type Part, type Wording, wordingOf } from './wording.ts';

// What an edit makes of a question. Nothing here is stored.

export interface SentForm {
  /** Those of the wording that it opened on. */
  readonly marks: string;
  readonly typed: Wording;
  /** How its numbers are written. */
  readonly language: Language;
}

interface Answers {
  readonly answer: string;
  readonly also: readonly string[];
  readonly wrong: readonly string[];
}

/**
 * The question with the parts that were changed in the form. Nothing if someone else has since
 * changed one of those parts in another way.
 */
export function merged(
  current: PackQuestion,
  { marks, typed, language }: SentForm,
): PackQuestion | undefined {
  const changed = changedParts(marks, typed, wordingOf(current));
  if (!changed) return undefined;
  const has = (part: Part): boolean => changed.includes(part);
  const answers = {
    answer: has('answer') ? typed.answer : current.answer,
    also: has('also') ? itemsOf(typed.also) : (current.also ?? []),
    wrong: has('wrong') ? itemsOf(typed.wrong) : (current.wrong ?? []),
  };
  const isRekeyed = has('answer') || has('also') || has('wrong');
  return {
    ...(isRekeyed ? withAnswers(current, swapped(current, answers), language) : current),
    id: current.id ?? idOf(current),
    question: has('question') ? typed.question : current.question,
    explanation: has('explanation') ? typed.explanation || undefined : current.explanation,
  };
}

/** A wrong choice that is made right changes places with the answer that it replaces. */
function swapped(old: PackQuestion, { answer, also, wrong }: Answers): Answers {
  const isAmong = (list: readonly string[], choice: string): boolean =>
    list.some((each) => choiceKey(each) === choiceKey(choice));
  const right = [answer, ...also];
  const demoted = [old.answer, ...(old.also ?? [])].filter(
    (each) => !isAmong([...right, ...wrong], each),
  );
  const isPromoted = (choice: string): boolean =>
    isAmong(right, choice) && isAmong(old.wrong ?? [], choice);
  const left = wrong.flatMap((each) => (isPromoted(each) ? demoted.splice(0, 1) : each));
  return { answer, also, wrong: left };
}

/** Its kind follows from which of the lists are filled in. */
function withAnswers(old: PackQuestion, answers: Answers, language: Language): PackQuestion {
  const { answer, also, wrong } = answers;
  const { kind, also: _also, wrong: _wrong, place: _at, pinned: _pins, borrowed, ...rest } = old;
  const hadWrong = old.wrong !== undefined && old.wrong.length > 0;
  // Emptying the wrong choices asks for a typed question. Making them all right does not.
  const areAllRight = hadWrong ? old.wrong.some((each) => also.includes(each)) : kind === 'several';
  if (also.length > 0 && (wrong.length > 0 || areAllRight))
    return { ...rest, kind: 'several', answer, also, wrong: wrong[0] ? wrong : undefined };
  if (wrong.length > 0) {
    const stillBorrows = borrowed && wrong.some((each) => old.wrong?.includes(each));
    const placed = withChoices(old, answer, wrong);
    return { ...placed, kind: undefined, also: undefined, borrowed: stillBorrows || undefined };
  }
  const target = targetOf(answer, language);
  // With other answers it is refused, rather than made a text that nobody would type.
  if (also.length > 0 && (target?.isClosest || target?.tolerance))
    return { ...rest, kind: 'number', answer, also };
  // A number that was typed on purpose, such as a title, stays so.
  if (kind === 'typed' && !old.also && targetOf(old.answer) && also.length === 0)
    return { ...rest, kind, answer };
  return { ...rest, ...withoutChoices(answer, also, language) };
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
