import { KIND_NAMES } from '../../../questions/kinds/index.ts';
import { share } from '../cells.ts';
import { rungOf } from '../questions/difficulty.ts';
import { namesPicture } from '../questions/media.ts';
import { CHOOSABLE, listOf, type RawQuestion, type Table, textAt } from '../table.ts';
import { type HeadedColumn, headedColumns, type Role } from './headings.ts';

/** How many rows are looked at to tell what a column holds. */
export const SAMPLE_ROWS = 200;
export const MOSTLY = 0.75;

export interface Column extends HeadedColumn {
  /** Its cells in the first rows. */
  readonly texts: readonly string[];
  readonly isEmpty: boolean;
  /** Whether the format itself gives its cells as lists. */
  readonly hasLists: boolean;
  /** Whether its heading or an admin gave it its role, and not only its cells. */
  readonly isNamed?: boolean;
  /** A round is often named on its first row only. */
  readonly isRound?: boolean;
}

/** The kind of question that a cell names: by our word for it, or by another program's. */
export function kindNamed(text: string): RawQuestion['kind'] {
  const name = text.toLowerCase();
  if (/fill.in|short.answer/.test(name)) return 'typed';
  if (/^multiple.choice$|^checkbox$/.test(name)) return 'choice';
  return [...KIND_NAMES, 'borrowed' as const].find((kind) => kind === name);
}

export function asks(text: string): boolean {
  return /[?？؟…]["”»']?$|___|\.\.\.$/.test(text);
}

export function wordsIn(text: string): number {
  return text.split(/\s+/, 50).length;
}

export function mostly({ texts }: Column, test: (text: string) => unknown): boolean {
  return share(texts.filter(Boolean), test) >= MOSTLY;
}

export function meanLength({ texts }: Column): number {
  return texts.join('').length / Math.max(1, texts.filter(Boolean).length);
}

/** The table's columns. Those that are plainly no part of a question are set aside. */
export function columnsOf({ header, rows, given = {}, kind }: Table, width: number): Column[] {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const columns = headedColumns(header ?? { line: 0, cells: [] }, width).map((column) => ({
    ...column,
    texts: sample.map((row) => textAt(row, column.index)),
    isEmpty: rows.every((row) => textAt(row, column.index) === ''),
    hasLists: sample.some((row) => listOf(row.cells[column.index]).length > 1),
  }));
  const filled = columns.filter(({ isEmpty }) => !isEmpty);
  const hasRounds = filled.some(({ role }) => role === 'round');
  const holdsPictures = ({ index, heading }: Column): boolean => {
    const texts = rows.map((row) => textAt(row, index)).filter(Boolean);
    return filled.length > 2 && share(texts, (text) => namesPicture(text, heading)) >= MOSTLY;
  };
  const roleOf = (column: Column): Role => {
    if (kind === 'marked') return column.role;
    if (column.role === 'round' || column.role === 'category')
      return hasRounds && column.role === 'category' ? 'aside' : 'category';
    if (column.role === 'kind' && !column.texts.some(kindNamed)) return 'aside';
    if (column.role === 'points' && !arePoints(rows.map((row) => textAt(row, column.index))))
      return 'aside';
    // A running number names no question for good: a new row would shift it.
    if (column.role === 'id' && (kind !== 'grid' || numbersRows(column, true))) return 'aside';
    if (['unknown', 'aside'].includes(column.role) && holdsPictures(column)) return 'image';
    if (column.role !== 'unknown' && column.role !== 'question') return column.role;
    if (column.isEmpty) return column.role === 'unknown' ? 'aside' : column.role;
    if (filled.length > 2 && numbersRows(column, column === filled[0])) return 'aside';
    const rates = (text: string): unknown => !/\d/.test(text) && rungOf(text);
    return filled.length > 2 && mostly(column, rates) ? 'difficulty' : column.role;
  };
  return columns.map((column) => {
    const role = roleOf(column);
    const chosen = CHOOSABLE.find((part) => given[part] === column.index);
    const isOverruled = CHOOSABLE.some((part) => part === role && given[part] !== undefined);
    const isNamed = chosen !== undefined || role === column.role;
    const isRound = column.role === 'round';
    return { ...column, role: chosen ?? (isOverruled ? 'aside' : role), isNamed, isRound };
  });
}

/** Not a game show's hundreds. */
function arePoints(texts: readonly string[]): boolean {
  return (
    texts.some((text) => /^\d{1,2}\b/.test(text)) || texts.every((text) => /^(100)?$/.test(text))
  );
}

/** A short run of 1, 2, 3 may as well be a key, unless it comes first. */
function numbersRows({ texts, role }: Column, isFirst: boolean): boolean {
  const numbers = texts.filter(Boolean).map((text) => Number(/^q? ?(\d+)\.?$/i.exec(text)?.[1]));
  if (role === 'question') return share(numbers, (number, at) => number === at + 1) === 1;
  const runs = share(numbers, (number, at) => number === (numbers[at - 1] ?? number - 1) + 1);
  return runs >= MOSTLY && (isFirst || numbers.length > 8);
}

export function holdsLists(column: Column): boolean {
  return column.hasLists || mostly(column, (text) => /\||;.+;|^\[["']/.test(text));
}
