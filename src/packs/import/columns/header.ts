import { share } from '../cells.ts';
import type { ReadingReport } from '../report.ts';
import { filledCells, type Row, type Table, textAt } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { asks, SAMPLE_ROWS, wordsIn } from './contents.ts';
import { headedColumns, isKahoot, type Role } from './headings.ts';

const TITLE_ROWS = 50;

/** The first row that names a question and an answer or choices, below any title. */
export function findHeader(rows: Iterable<Row>): Row | undefined {
  let passed = 0;
  let pairs = 0;
  for (const row of rows) {
    // Far down a list of cards, "word, meaning" is one more card.
    if (isKnownHeader(row) && (pairs < 3 || filledCells(row) > 2)) return row;
    if (filledCells(row) > 1) pairs++;
    if (++passed > TITLE_ROWS) break;
  }
  return undefined;
}

/** The rows under the header, if there is one, and under any later header that starts a table. */
export function tablesIn(rows: readonly Row[], report: ReadingReport): Table[] {
  const header = findHeader(rows) ?? unknownHeader(rows.slice(0, SAMPLE_ROWS));
  const tables = [{ kind: 'grid' as const, header, rows: [] as Row[] }];
  if (header === undefined) return [{ kind: 'grid', rows }];
  const { index = 0 } = headedColumns(header).find(({ role }) => role === 'question') ?? {};
  const heading = textAt(header, index).toLowerCase();
  for (const row of rows) {
    if (row.line < header.line && filledCells(row) > 1 && !isKahoot(header))
      report.skip(row, TEXT.say('aboveHeader'));
    if (row.line <= header.line) continue;
    const isHeader =
      textAt(row, index).toLowerCase() === heading &&
      (isKnownHeader(row) || String(row.cells) === String(header.cells));
    if (isHeader) tables.push({ kind: 'grid', header: row, rows: [] });
    else if (!isInstructions(row)) tables.at(-1)?.rows.push(row);
  }
  return tables.flatMap(sideBySide);
}

/** A template's row that says how to fill in each column. */
function isInstructions({ cells }: Row): boolean {
  return cells.filter((cell) => /\((required|optional)\b/i.test(String(cell))).length > 2;
}

/** "Question, Answer, Question, Answer" is two tables. */
function sideBySide(table: Table): Table[] {
  const columns = table.header ? headedColumns(table.header) : [];
  const first = columns.find(({ role }) => role === 'question');
  const [, second] = columns.filter(({ heading }) => heading === first?.heading);
  const width = (second?.index ?? 0) - (first?.index ?? 0);
  if (!table.header || width < 2) return [table];
  const { header, rows } = table;
  return Array.from({ length: Math.ceil(columns.length / width) }, (_, at) => {
    const cut = (row: Row): Row => ({
      ...row,
      cells: row.cells.slice(at * width, (at + 1) * width),
    });
    return { ...table, header: cut(header), rows: rows.map(cut).filter(filledCells) };
  });
}

function isKnownHeader(row: Row): boolean {
  const columns = headedColumns(row);
  const count = (role: Role): number => columns.filter((column) => column.role === role).length;
  const isAsked = count('question') > 0 || (count('image') > 0 && columns.length === 2);
  return isAsked && (count('right') + count('wrong') > 0 || count('choice') > 1);
}

/** A header in any language is a row of short names, unlike what stands under them. */
function unknownHeader(rows: readonly Row[]): Row | undefined {
  const widths = rows.map(filledCells).sort((a, b) => a - b);
  const usual = widths[Math.floor(widths.length / 2)] ?? 0;
  const row = rows.find((each) => filledCells(each) >= Math.max(2, usual - 2));
  if (row === undefined) return undefined;
  const below = rows.slice(rows.indexOf(row) + 1);
  const columns = headedColumns(row).filter(({ heading }) => heading !== '');
  if (columns.some(({ heading }) => asks(heading) || wordsIn(heading) > 8)) return undefined;
  // A short card among long ones is no header, so two columns get the narrower tests.
  const isWide = columns.length > 2;
  const known = columns.filter(({ role, heading }) => role !== 'unknown' && heading.length > 2);
  if (isWide && known.length > 1 && known.some(({ role }) => role === 'right')) return row;

  const differs = (index: number, test: (text: string) => boolean): boolean => {
    const texts = below.map((each) => textAt(each, index)).filter(Boolean);
    return texts.length > 1 && !test(textAt(row, index)) && share(texts, test) >= 0.7;
  };
  const standsOut = ({ index, heading }: (typeof columns)[number], at: number): boolean =>
    (wordsIn(heading) <= 2 && (isWide || at === 0) && differs(index, asks)) ||
    (wordsIn(heading) === 1 && (isWide || at === 0) && differs(index, (t) => wordsIn(t) > 3)) ||
    (isWide && heading.length > 1 && differs(index, (text) => /^([a-h]|\d)$/i.test(text)));
  const hasData = columns.some(({ heading }) => /^[\d\W]*\d[\d\W]*$/.test(heading));
  return !hasData && columns.some(standsOut) ? row : undefined;
}
