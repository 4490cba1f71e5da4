import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import { digest } from './edition.ts';

export const PARTS = ['question', 'answer', 'also', 'wrong', 'explanation'] as const;
export type Part = (typeof PARTS)[number];

/** A question as a form holds it, with a line for each item of a list. */
export type Wording = Readonly<Record<Part, string>>;

/** The most that Discord lets a box hold. */
export const BOX_LENGTH = 4000;

/** Open forms carry their marks in this order, so a new part goes last. */
const MARKED: readonly Part[] = ['question', 'answer', 'wrong', 'explanation', 'also'];
const MARK_LENGTH = 6;
const CODE_OR_SPACE = /(`{3,})[^]*?\1|(`{1,2})[^\n]+?\2|\s+/g;
const ITEM = /(?:(`{3,})[^]*?\1|[^\n])+/g;

/** Accepted answers that are too many for a box are left out of the form, and so left alone. */
export function wordingOf(source: PackQuestion): Wording {
  const { question, answer, explanation = '' } = source;
  const listed = (items: readonly string[] = []): string => items.map(oneLine).join('\n');
  const [also, wrong] = [listed(source.also), listed(source.wrong)];
  return tidied({
    question,
    answer,
    also: also.length > BOX_LENGTH ? '' : also,
    wrong,
    explanation,
  });
}

export function tidied({ question, answer, also, wrong, explanation }: Wording): Wording {
  const block = (text: string): string => text.replaceAll('\r', '').trim();
  return {
    question: block(question),
    answer: oneLine(block(answer)),
    also: itemsOf(block(also)).join('\n'),
    wrong: itemsOf(block(wrong)).join('\n'),
    explanation: block(explanation),
  };
}

/** Code keeps its spaces and its lines. */
export function oneLine(text: string): string {
  return text.replace(CODE_OR_SPACE, (found) => (found.trim() ? found : ' ')).trim();
}

/** One to a line, but for a fenced block, which is one item however many lines it has. */
export function itemsOf(list: string): string[] {
  return (list.match(ITEM) ?? []).map(oneLine).filter(Boolean);
}

/** A fingerprint of each part. A form carries them, to tell its own changes from another's. */
export function marksOf(wording: Wording): string {
  return MARKED.map((part) => markOf(wording[part])).join('');
}

/** What a form that opened on `marks` changes. Nothing, if one of those has changed since. */
export function changedParts(marks: string, typed: Wording, now: Wording): Part[] | undefined {
  const opened = (part: Part): string =>
    marks.slice(MARKED.indexOf(part) * MARK_LENGTH).slice(0, MARK_LENGTH);
  const changed = PARTS.filter(
    (part) => markOf(typed[part]) !== opened(part) && typed[part] !== now[part],
  );
  return changed.every((part) => markOf(now[part]) === opened(part)) ? changed : undefined;
}

function markOf(text: string): string {
  return digest(text).slice(0, MARK_LENGTH);
}
