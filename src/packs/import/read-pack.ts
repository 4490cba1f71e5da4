import { messageOf } from '../../base/errors.ts';
import type { Language } from '../../text/language.ts';
import type { PackQuestion } from '../../questions/trivia/pack-question.ts';
import { PACK_LIMITS } from '../pack.ts';
import { writePack } from '../write-pack.ts';
import { plain } from './cells.ts';
import { finishQuestions } from './questions/finish.ts';
import { readTable, type TableReading } from './read-table.ts';
import { readAnyFormat } from './readers/detect.ts';
import { ReadingReport, type Skipped, Unreadable } from './report.ts';
import type { Answering, ColumnChoice, Table } from './table.ts';
import { TEXT } from './text/index.ts';

const CREDIT_LENGTH = 300;

export interface ReadingOptions {
  readonly language?: Language;
  /** What becomes of the questions that have no wrong choices. */
  readonly answering?: Answering;
  /** What the admin has chosen, by the table's number from 0. */
  readonly changes?: Readonly<Record<number, ColumnChoice>>;
}

export type Reading = {
  tables: TableReading[];
  skipped: Skipped[];
  warnings: string[];
  /** The other way to ask the questions that have no wrong choices, if there are any. */
  otherAnswering?: Answering;
} & (
  | {
      ok: true;
      format: string;
      questions: PackQuestion[];
      doubted?: PackQuestion;
      notes: string[];
      credit?: string;
    }
  | { ok: false; problem: string }
);

/**
 * Reads a quiz file of any format that we know, judging by its content alone. A bad file gives a
 * problem, never an exception. Causes, notes and problems are plain text and may quote the file.
 */
export function readPack(
  bytes: Uint8Array,
  { language = 'en', changes = {}, answering }: ReadingOptions = {},
): Reading {
  const words = TEXT(language);
  const report = new ReadingReport();
  try {
    if (bytes.length > PACK_LIMITS.bytes) throw new Unreadable(TEXT.say('tooLarge'));
    const contents = readAnyFormat(bytes, report);
    const read = joined(contents.tables).map((each, at) =>
      readTable(each, changes[at] ?? {}, contents.album, report),
    );
    const { questions, otherAnswering, doubted } = finishQuestions(
      read.flatMap((each) => each.questions),
      { answering, language },
      report,
    );
    if (
      contents.album &&
      questions[0] &&
      !questions.some(({ image }) => image?.startsWith('data:'))
    )
      report.warn(TEXT.say('albumUnused'));
    const skipped = report.skipped(language);
    if (questions.length > 0 && skipped.length >= Math.max(2, questions.length))
      report.warn(TEXT.say('mostSkipped'));
    const format = words.formats[contents.format];
    const common = {
      tables: read.map(({ reading }) => reading),
      skipped,
      warnings: report.notes(language, true),
      otherAnswering,
    };
    if (questions.length === 0) {
      const [first] = skipped;
      const problem = first ? words.nothingPlayable(format, first) : words.noQuestions(format);
      return { ok: false, problem, ...common };
    }
    if (questions.length > PACK_LIMITS.questions) throw new Unreadable(() => words.overLimit.rows);
    // An export with pictures comes in parts.
    const written = contents.album ? questions.map((each) => ({ ...each, image: '' })) : questions;
    if (Buffer.byteLength(writePack(written)) > PACK_LIMITS.bytes)
      throw new Unreadable(TEXT.say('exportTooLarge'));
    const notes = report.notes(language);
    const credit =
      plain((contents.credit ?? read[0]?.credit)?.slice(0, CREDIT_LENGTH) ?? '') || undefined;
    return { ok: true, format, questions, doubted, notes, credit, ...common };
  } catch (error) {
    const problem =
      error instanceof Unreadable ? error.phrase(language) : words.unexpected(messageOf(error));
    return { ok: false, problem, tables: [], skipped: [], warnings: [] };
  }
}

/** Sheets in a row with the same headings are one table, so that one choice settles them all. */
function joined(tables: readonly Table[]): Table[] {
  const distinct: (Table & { rows: Table['rows'][number][] })[] = [];
  const headings = (table?: Table): string => String(table?.header?.cells).replace(/,+$/, '');
  for (const table of tables) {
    const last = distinct.at(-1);
    if (table.header && headings(table) === headings(last))
      for (const row of table.rows) last?.rows.push(row);
    else distinct.push({ ...table, rows: [...table.rows] });
  }
  return distinct.filter(({ rows }) => rows.length > 0);
}
