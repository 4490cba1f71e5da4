import { isBlank, share } from '../cells.ts';
import { findHeader, tablesIn } from '../columns/header.ts';
import { headedColumns, isKahoot } from '../columns/headings.ts';
import type { ReadingReport } from '../report.ts';
import { collectRows, type Contents, filledCells, type Row } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { isWrapped, splitRows } from './csv.ts';
import { withoutStyles } from './typed/lines.ts';

// Quizlet lets people part a term from its definition by whatever they like, such as " - ".
const CUSTOM_SEPARATOR = /[-–—=>~#*/\\|:;^@]{2,}| [-–—=>~#*/\\:→] |(?<=[\p{L}?])\*(?=[\p{L}\d])/u;
const HTML = /<br ?\/?>|<\/(div|b|i|span)>|&nbsp;/i;

/** The separator that makes a known header appear, so that commas in the text can't mislead. */
export function separatorByHeader(start: string, tried: readonly string[]): string | undefined {
  const found = tried.flatMap((separator) => {
    const header = findHeader(splitRows(start, separator));
    if (header === undefined) return [];
    const known = headedColumns(header).filter(({ role }) => role !== 'unknown').length;
    return [{ separator, line: header.line, known }];
  });
  return found.sort((a, b) => a.line - b.line || b.known - a.known)[0]?.separator;
}

/** The part of the lines, from 0 to 1, that the separator splits. */
export function splitShare(start: string, separator: string): number {
  const [raw = 0, quoted = 0] = [false, true].map((quoting) =>
    share([...splitRows(start, separator, quoting)], (row) => filledCells(row) > 1),
  );
  return separator === '\t' ? Math.max(raw, quoted) : quoted;
}

/** The separator that splits nearly every line. */
export function separatorByShape(start: string, tried: readonly string[]): string | undefined {
  const lines = start.split('\n').filter((line) => !isBlank(line));
  if (lines.length < 2) return undefined;
  const custom = lines
    .slice(0, 5)
    .map((line) => CUSTOM_SEPARATOR.exec(line)?.[0])
    .find((mark) => mark && share(lines, (line) => line.includes(mark)) >= 0.8);
  // Of two that do, the one that follows the question marks.
  const ending = (mark: string): number => share(lines, (line) => line.includes(`?${mark}`)) / 10;
  const shares = tried.map((separator) => splitShare(start, separator) + ending(separator));
  const usual = tried[shares.indexOf(Math.max(0.7, ...shares))];
  const isProse = usual === ',' && share(lines, (line) => /,\S/.test(line)) < 0.7;
  return usual === undefined || isProse || custom === usual + usual ? (custom ?? usual) : usual;
}

export function readSeparated(text: string, separator: string, report: ReadingReport): Contents {
  if (separator.length > 1) {
    // A card's definition may hold the separator again. A table has it as often on every line.
    const widths = new Set(text.match(/.+/g)?.map((line) => line.split(separator).length));
    const tabbed = (line: string): string =>
      line.replaceAll('\t', ' ')[widths.size === 1 ? 'replaceAll' : 'replace'](separator, '\t');
    return readSeparated(text.replace(/.+/g, tabbed), '\t', report);
  }
  const isQuizlet =
    separator === '\t' && !findHeader(splitRows(text, separator)) && !isQuoted(text);
  const rows = withoutMarkdown(collectRows(splitRows(text, separator, !isQuizlet)));
  const tables = tablesIn(rows, report).map((table) => ({ ...table, separator }));
  if (tables.every(({ header }) => isKahoot(header))) return { format: 'kahoot', tables };
  if (!isQuizlet || share(rows, (row) => filledCells(row) > 3) > 0.5)
    return { format: separator === '\t' ? 'tsv' : 'csv', tables };
  for (const row of rows) if (HTML.test(row.cells.join())) report.note(TEXT.say('htmlKept'), row);
  return { format: 'quizlet', tables };
}

/** A table in Markdown has a row of dashes under its header, and its cells may be in bold. */
function withoutMarkdown(rows: Row[]): Row[] {
  const isDashes = ({ cells }: Row): boolean =>
    cells.length > 1 && cells.every((cell) => /^ *(:?-{2,}:? *)?$/.test(String(cell)));
  if (!rows.slice(0, 60).some(isDashes)) return rows;
  return rows
    .filter((row) => !isDashes(row) && row.cells.length > 1)
    .map((row) => ({
      ...row,
      cells: row.cells.map((cell) => withoutStyles(String(cell).slice(0, 2000)).text),
    }));
}

/**
 * Quizlet never quotes, so its quotation marks belong to the text. A spreadsheet's show
 * themselves: they are doubled inside a cell, wrap a line break, or wrap every cell.
 */
function isQuoted(text: string): boolean {
  if (!text.includes('"')) return false;
  const rows = collectRows(splitRows(text, '\t', false));
  const cells = rows.flatMap((row) => row.cells).filter((cell) => !isBlank(cell));
  if (cells.every(isWrapped)) return true;
  if (cells.some((cell) => isWrapped(cell) && cell.slice(1, -1).includes('""'))) return true;
  if (rows.every((row) => row.cells.length > 1)) return false;
  const joined = collectRows(splitRows(text, '\t'));
  return joined.length < rows.length && joined.every((row) => filledCells(row) > 1);
}
