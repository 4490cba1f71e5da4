import { codeIn } from '../../text/code.ts';
import { foldAccents } from '../../text/fold.ts';

// Terminal colours, control codes but the tab and line feed, half characters and byte order marks.
// oxlint-disable-next-line no-control-regex
const UNPRINTABLE = /\x1b\[[\d;]*m|[^\P{Cc}\t\n]|[\p{Cs}\ufeff]/gu;
const INVISIBLE = /[\s\u200b\u2060]/;
// Far past every length limit, where normalising a long run of accents would take too long.
const LONGEST_NORMALISED = 2000;

/** The text as it shows: no control codes and no space around it. Twice is the same as once. */
export function plain(text: string): string {
  const printable = text.replace(/\r\n?|[\v\f\x85]/g, '\n').replace(UNPRINTABLE, '');
  let start = 0;
  let end = printable.length;
  while (start < end && INVISIBLE.test(printable.charAt(start))) start++;
  while (start < end && INVISIBLE.test(printable.charAt(end - 1))) end--;
  const trimmed = printable.slice(start, end);
  return trimmed.length > LONGEST_NORMALISED ? trimmed : trimmed.normalize('NFC');
}

/** For loose comparison: lower case, no accents, single spaces. */
export function folded(text: string): string {
  return foldAccents(text.slice(0, LONGEST_NORMALISED)).replace(/\s+/g, ' ');
}

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

export function isNumber(text: string): boolean {
  return /^[-+]?\d+(\.\d+)?$/.test(text);
}

/** The items of a list in one cell or line, by the surest separator that it has. */
export function itemsIn(list: string): string[] {
  const separator = ['\n', '|', ';', ' / '].find((mark) => list.includes(mark));
  return codeIn(list) === undefined ? list.split(separator ?? /,(?!\d)/).map(plain) : [list];
}

/** Cuts a text before each of its labels, if there are several and each follows from the last. */
export function inSeries(text: string, label: RegExp, rank = placeOfLetter): string[] | undefined {
  const prose = text.replace(/`[^`]*`/g, (code) => '`'.repeat(code.length));
  const starts: number[] = [];
  let last: number | undefined;
  for (const { 1: name = '', index } of prose.matchAll(label)) {
    if (last === undefined ? index > 2 && rank(name) !== 0 : rank(name) !== last + 1) continue;
    last = rank(name);
    starts.push(index);
  }
  if (starts.length < 2) return undefined;
  const cuts = [0, ...starts.filter((index) => index > 2)];
  return cuts.map((from, at) => plain(text.slice(from, cuts[at + 1])).replace(/ ?[,;·|]+$/, ''));
}

/** 0 for "A" or "a". */
export function placeOfLetter(letter: string): number {
  return letter.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
}

/** The part of the items, from 0 to 1, that pass the test. */
export function share<T>(items: readonly T[], test: (item: T, at: number) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}
