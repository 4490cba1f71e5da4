import type { Phrase } from '../../../text/language.ts';
import { isBlank } from '../cells.ts';
import { READING_LIMITS } from '../limits.ts';
import type { Row } from '../table.ts';
import { TEXT } from '../text/index.ts';

type TextRow = Omit<Row, 'cells'> & { readonly cells: readonly string[] };
type Field = { text: string; end: number; isUnclosed?: boolean };

const LONGEST_UNDOUBLED = 1000;

/**
 * Splits CSV or TSV. A strict parser lets one stray quotation mark swallow the rows below it; here
 * it costs its own row at most, and `"Hamlet" is by whom?` typed without quoting reads as typed.
 */
export function* splitRows(text: string, separator: string, quoting = true): Generator<TextRow> {
  let at = 0;
  let nextLine = 1;
  while (at < text.length) {
    const line = nextLine++;
    const cells: string[] = [];
    let faults: Map<number, Phrase> | undefined;
    do {
      const quoted = quoting ? quotedField(text, at, separator) : undefined;
      const field = quoted ?? bareField(text, at, separator, quoting);
      if (field.isUnclosed) (faults ??= new Map()).set(cells.length, TEXT.say('unclosedQuote'));
      // One cell past the limit is kept, for `collectRows` to refuse.
      if (cells.length < READING_LIMITS.columns) cells.push(field.text);
      else if (!isBlank(field.text)) cells[READING_LIMITS.columns] = field.text;
      if (field.text.includes('\n')) nextLine += field.text.split('\n').length - 1;
      at = field.end + 1;
    } while (text[at - 1] === separator);
    if (!cells.every(isBlank)) yield { line, cells, faults };
  }
}

function quotedField(text: string, start: number, separator: string): Field | undefined {
  let open = afterSpaces(text, start, separator);
  // ="007" is how exports stop a spreadsheet from dropping the zeros.
  if (text[open] === '=') open++;
  if (text[open] !== '"') return undefined;
  let close = text.indexOf('"', open + 1);
  while (close >= 0 && text[close + 1] === '"') close = text.indexOf('"', close + 2);
  if (close < 0) return undefined;
  const end = afterSpaces(text, close + 1, separator);
  if (!endsField(text, end, separator)) return undoubledField(text, open, separator);
  return { text: text.slice(open + 1, close).replaceAll('""', '"'), end };
}

/** `"Who wrote "Emma", the novel?"`: quotation marks that open and close inside it, on one line. */
function undoubledField(text: string, open: number, separator: string): Field | undefined {
  let isInside = false;
  for (let at = open + 1; at < open + LONGEST_UNDOUBLED && text[at] && text[at] !== '\n'; at++) {
    if (text[at] !== '"') continue;
    if (!isInside && endsField(text, at + 1, separator))
      return { text: text.slice(open + 1, at), end: at + 1 };
    if (!isInside && at > open + 1 && !/[\s(=]/.test(text.charAt(at - 1))) return undefined;
    isInside = !isInside;
  }
  return undefined;
}

function bareField(text: string, start: number, separator: string, quoting: boolean): Field {
  let end = start;
  while (!endsField(text, end, separator)) end++;
  const field = text.slice(start, end);
  const opens = quoting && field.trimStart().startsWith('"');
  return { text: field, end, isUnclosed: opens && field.split('"').length % 2 === 0 };
}

function endsField(text: string, at: number, separator: string): boolean {
  return at >= text.length || text[at] === separator || text[at] === '\n';
}

function afterSpaces(text: string, start: number, separator: string): number {
  let at = start;
  while (text[at] !== separator && (text[at] === ' ' || text[at] === '\xa0')) at++;
  return at;
}

export function isWrapped(text: string): boolean {
  return /^".+"$/s.test(text) && !text.slice(1, -1).replaceAll('""', '').includes('"');
}

/** CSV that sat in one column of a spreadsheet is saved with each whole row in quotation marks. */
export function withoutRowQuotes(text: string): string {
  const first = text.trimStart().split('\n', 3).filter(Boolean);
  if (first.length < 2 || !first.every((line) => isWrapped(line.trim()))) return text;
  return text.replace(/.+/g, (line) =>
    isWrapped(line.trim()) ? line.trim().slice(1, -1).replaceAll('""', '"') : line,
  );
}
