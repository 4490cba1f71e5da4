import { undefused } from '../../text/csv.ts';
import { isBlank, isNumber, share } from './cells.ts';
import { readKeys } from './columns/answer-key.ts';
import { asks, type Column, columnsOf, mostly } from './columns/contents.ts';
import { headedColumns, headsAList, isKahoot, type Role } from './columns/headings.ts';
import { type Doubt, type Layout, layoutOf } from './columns/layout.ts';
import { marked, questionsIn, withFirstRight } from './questions/from-rows.ts';
import { namesPicture } from './questions/media.ts';
import type { ReadingReport } from './report.ts';
import type { Album, ColumnChoice, KeyStyle, RawQuestion, Row, Table } from './table.ts';
import { CHOOSABLE, textAt } from './table.ts';
import { TEXT } from './text/index.ts';

// Without these, a question may make no sense.
const OF_QUESTION = /code|snippet|passage|context|scenario/i;
const UNUSED: readonly Role[] = ['unknown', 'aside', 'question', 'right', 'wrong', 'choice'];

/** How one table was read, for the admin to check and change. */
export interface TableReading extends ColumnChoice {
  readonly kind: Table['kind'];
  readonly sheet: string | undefined;
  /** `label` is a letter, or the name of a field. */
  readonly columns: readonly { label: string; heading: string; example: string }[];
  readonly choices: readonly number[];
  readonly key: KeyStyle;
  readonly doubts: readonly Doubt[];
}

/** Decides the columns, as far as `changes` doesn't, and makes the questions. */
export function readTable(
  found: Table,
  changes: ColumnChoice,
  album: Album | undefined,
  report: ReadingReport,
): { reading: TableReading; questions: readonly RawQuestion[]; credit?: string } {
  const given = { ...found.given, ...changes };
  const table = { ...withHeader(found, given.hasHeader), given };
  const { kind, header } = table;
  const width = widthOf(table);
  const columns = columnsOf(table, width);
  const layout = layoutOf(columns, given);
  const rows = table.rows.map((row) => checked(row, table, layout, width, report));
  const questions = questionsIn(rows, layout, album, report);
  const keys = readKeys(questions, table, layout, report);

  const labelOf = (each: Column): string =>
    kind === 'grid' ? lettersOf(each.index) : each.heading;
  // An export of ours names the whole pack's source once, in its first row.
  const credit = layout.others.find((c) => c.heading === 'Source' && !c.texts.slice(1).join(''));
  const unused = layout.others
    .filter((column) => column !== credit)
    .filter(({ role, isEmpty }) => !isEmpty && UNUSED.includes(role))
    .filter(({ index, texts }) => index > 0 || !texts.filter(Boolean).every(isNumber))
    .map((column) => column.heading || labelOf(column));
  if (unused.length > 0 && !isKahoot(header))
    report.note(
      TEXT.say('unusedColumns', unused),
      undefined,
      unused.some((name) => OF_QUESTION.test(name)),
    );
  for (const column of layout.others)
    if (
      column.role === 'unknown' &&
      given.image === undefined &&
      (mostly(column, (text) => text.startsWith('https://')) ||
        column.texts.some((text) => namesPicture(text, '')))
    )
      report.warn(TEXT.say('addressesUnused', column.heading || labelOf(column)));
  const reading = {
    kind,
    sheet: rows[0]?.sheet,
    hasHeader: header !== undefined,
    columns: columns.map((column) => ({
      label: labelOf(column),
      heading: column.heading,
      example: column.texts.find(Boolean)?.slice(0, 200) ?? '',
    })),
    question: layout.question?.index,
    answer: layout.answers[0]?.index,
    choices: layout.choices.map(({ index }) => index),
    ...Object.fromEntries(
      CHOOSABLE.map((part) => [part, layout.others.find(({ role }) => role === part)?.index]),
    ),
    key: keys.style,
    doubts: keys.isCountingGuessed ? [...layout.doubts, 'counting' as const] : layout.doubts,
  };
  const source = credit && undefused(credit.texts[0] ?? '');
  const sorted = marked(questions, keys, report);
  const decided = kind === 'records' ? withFirstRight(sorted, layout, report) : sorted;
  return { reading, questions: decided, credit: source };
}

function withHeader(table: Table, hasHeader: boolean | undefined): Table {
  const { kind, header, rows } = table;
  if (kind !== 'grid' || hasHeader === undefined || hasHeader === !!header) return table;
  if (header) return { ...table, header: undefined, rows: [header, ...rows] };
  return { ...table, header: rows[0], rows: rows.slice(1) };
}

/** In text, cells past the header's or the usual row's end come from a stray separator. */
function widthOf({ header, rows, separator }: Table): number {
  const widths = rows.map(({ cells }) => cells.length).sort((a, b) => a - b);
  const widest = Math.max(widths.at(-1) ?? 0, header?.cells.length ?? 0);
  if (separator === undefined || (separator === '\t' && !header)) return widest;
  if (!header) return Math.max(2, widths[Math.floor((widths.length - 1) / 2)] ?? 0);
  const last = headedColumns(header).at(-1);
  const spills = share(rows, (row) => textAt(row, header.cells.length)) > 0.5;
  return last && headsAList(last) && spills ? widest : header.cells.length;
}

/** The row as it was meant, or marked with a fault if its cells have slipped. */
function checked(
  row: Row,
  { separator, header, kind, rows }: Table,
  layout: Layout,
  width: number,
  report: ReadingReport,
): Row {
  if (kind !== 'grid') return row;
  const cells = row.cells.map((cell) => (header ? undefused(String(cell)) : String(cell)));
  if (separator === undefined) return { ...row, cells };
  // A stray quotation mark pairs up with one rows later, such as the inch mark of `12"`.
  const holdsRows = (cell: string, at: number): boolean =>
    at < width - 1 && /^.+(?=\n)/.exec(cell)?.[0].split(separator).length === width - at;
  if (width > 2 && cells.some(holdsRows)) report.note(TEXT.say('cellHoldsRows'), row);

  // Some programs end every row but the header with a separator.
  const areAllWider = [rows[0], rows.at(-1)].every((each) => each?.cells[width] !== undefined);
  const isPadded = separator === '\t' || !header || areAllWider;
  const overflows = isPadded ? !cells.slice(width).every(isBlank) : cells.length > width;
  // `In 1867, who led?` unquoted, in a row short enough to hide the extra cell.
  const [asked = '', next = ''] = cells.slice(layout.question?.index);
  const isSplit =
    separator !== '\t' && width > 2 && !/[?.:!]\s*$/.test(asked) && /^ .*\?\s*$/.test(next);
  // A remark in the last column, with the separator in it. Further left, a space would tell.
  const isRemark = layout.others.some(({ index, role }) => index === width - 1 && role !== 'image');
  const isSpaced = (cell: string): boolean => cell.startsWith(' ');
  const isProse = cells.slice(width).every(isSpaced);
  const spills = isProse ? isRemark || (width === 2 && asks(asked)) : isRemark && asks(asked);
  if (overflows && spills && !cells.slice(0, width).some(isSpaced)) {
    if (!isProse) report.warn(TEXT.say('lastCellJoined', separator), row);
    return {
      ...row,
      cells: [...cells.slice(0, width - 1), cells.slice(width - 1).join(separator)],
    };
  }
  const fault = overflows || isSplit ? TEXT.say('misaligned', separator) : undefined;
  return { ...row, cells, fault };
}

/** A, B… Z, AA, as a spreadsheet names its columns. */
function lettersOf(index: number): string {
  const letter = String.fromCharCode('A'.charCodeAt(0) + (index % 26));
  return index < 26 ? letter : lettersOf(Math.floor(index / 26) - 1) + letter;
}
