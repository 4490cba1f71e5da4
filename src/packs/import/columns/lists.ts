import { inSeries, plain, share } from '../cells.ts';
import type { Fault, ReadingReport } from '../report.ts';
import { listOf, type Row, textAt } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { type Column, holdsLists } from './contents.ts';
import { headsAList, inPlaces } from './headings.ts';

// The ; that ends an HTML entity parts nothing.
const SEPARATORS = [
  ['\n', /\n/],
  ['|', /\|/],
  [';', /(?<!&(?:[a-z]{2,8}|#\d{1,7}|#x[\da-f]{1,6}));/i],
  [',', /,/],
] as const;
// What Python writes for a list: ['Oslo', "St. John's"].
const QUOTED_ITEM = /(?<=[[,]\s?)(["'])((?:\\.|[^\\])*?)\1(?=\s?[,\]])/gs;
// `A) Oslo B) Bern`, `a-> Oslo || b-> Bern` and `{'a': 'Oslo', 'b': 'Bern'}`.
const LETTER = /(?<=^|[\s,;|])["'(]?([a-j])["']?(?:[):]|\.(?= )|->) */gi;
const AFTER_LETTER = /^.+?[).:>] *(["']?)(.*)\1$/s;

/** Gives a row's choices by place, with '' in the gaps: from their columns, or a list in one. */
export function choiceReader(
  columns: readonly Column[],
  rows: readonly Row[],
  report: ReadingReport,
): (row: Row) => string[] | Fault {
  const [only] = columns;
  if (only === undefined) return () => [];
  const typed = (row: Row, { index }: Column): string[] => listOf(row.cells[index]).map(plain);
  const isList = headsAList(only) || (only.role !== 'wrong' && holdsLists(only));
  if (columns.length > 1 || only.hasLists || !isList) {
    const slots = inPlaces(columns);
    return (row) => slots.flatMap((column) => (column ? typed(row, column) : ''));
  }

  const cells = rows.map(({ cells: all }) => all[only.index]).filter((c) => typeof c === 'string');
  const [mark, pattern] =
    SEPARATORS.find(([, each]) => share(cells.filter(Boolean), (cell) => each.test(cell)) > 0.5) ??
    SEPARATORS.find(([, each]) => cells.some((cell) => each.test(cell))) ??
    [];
  if (mark !== undefined) report.note(TEXT.say('listsSplit', mark));
  return (row) => {
    const text = textAt(row, only.index);
    if (typeof row.cells[only.index] !== 'string') return typed(row, only);
    const inner = text.replace(/^\{(["'].*|)\}$/s, '$1').replace(/<br ?\/?>/gi, '\n');
    const lettered = /^["'(]?a\W/i.test(inner) ? inSeries(inner, LETTER) : undefined;
    // Two people can well be "A. Lincoln" and "B. Franklin".
    if (lettered && (lettered.length > 2 || !/^a\./i.test(inner)))
      return lettered.map((item) => item.replace(AFTER_LETTER, '$2'));
    if (pattern === undefined || inner === '') return [inner && text];
    if (/^\[["'].*\]$/s.test(text))
      return Array.from(text.matchAll(QUOTED_ITEM), ([, , item = '']) =>
        item.replace(/\\(?=['"])/g, ''),
      );
    if (mark === ',' && /\d,\d{3}\b/.test(text)) return { fault: TEXT.say('commaInList') };
    return text.split(pattern).map(plain);
  };
}
