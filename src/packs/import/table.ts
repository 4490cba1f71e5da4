import type { Phrase } from '../../text/language.ts';
import type { KindName } from '../../questions/kinds/index.ts';
import type { PackQuestion } from '../../questions/trivia/pack-question.ts';
import { isBlank, plain } from './cells.ts';
import { checkLimit, type Fault, type Source } from './report.ts';
import type { en } from './text/en.ts';

/** A list comes from a format that has lists, such as JSON. */
export type Cell = string | readonly string[];

export interface Row extends Source {
  readonly cells: readonly Cell[];
  /** Why the whole row can't be used. */
  readonly fault?: Phrase;
  /** Cells that can't be read, by column, each with the cause. */
  readonly faults?: ReadonlyMap<number, Phrase>;
  /** What only our own JSON knows about a question. */
  readonly kept?: Pick<PackQuestion, 'id' | 'place' | 'pinned' | 'clashes'>;
}

/** How the right answer is given. With `apart`, it is not among the choices: they are all wrong. */
export const KEY_STYLES = ['text', 'letter', 'from1', 'from0', 'apart'] as const;
export type KeyStyle = (typeof KEY_STYLES)[number];

/** How a question with no wrong choices is asked. Left unsaid, only a short answer is typed. */
export const ANSWERINGS = ['typed', 'borrowed'] as const;
export type Answering = (typeof ANSWERINGS)[number];

/** The optional parts whose column an admin can choose. */
export const CHOOSABLE = ['explanation', 'category', 'image', 'also'] as const;
/** `null` is no column. */
export type ExtraColumns = Partial<Record<(typeof CHOOSABLE)[number], number | null>>;

/** What a format, or an admin, says about a table. The rest is worked out. Columns count from 0. */
export interface ColumnChoice extends ExtraColumns {
  readonly hasHeader?: boolean;
  readonly question?: number;
  readonly answer?: number;
  readonly choices?: readonly number[];
  readonly key?: KeyStyle;
}

export interface Table {
  /** Columns go by letter in a grid and by name in records. A marked format leaves no choice. */
  readonly kind: 'grid' | 'records' | 'marked';
  readonly header?: Row;
  readonly rows: readonly Row[];
  readonly given?: ColumnChoice;
  /** What parts the cells, in a text file. */
  readonly separator?: string;
}

/** What any reader makes of a file. */
export interface Contents {
  readonly format: keyof typeof en.formats;
  readonly tables: readonly Table[];
  readonly credit?: string;
  /** The pictures that came with it, in a zip. */
  readonly album?: Album;
}

/** Gives the picture of that name as a `data:` address. */
export type Album = (name: string) => string | Fault | undefined;

/** The optional parts of a question, as the roles of their columns. */
export const EXTRAS = [...CHOOSABLE, 'difficulty', 'points', 'kind'] as const;
const MARKED_PARTS = ['question', 'answer', 'choices', ...EXTRAS] as const;

/** A question from a format that says which part is which. */
export type Marked = Omit<Row, 'cells'> & Partial<Record<(typeof MARKED_PARTS)[number], Cell>>;

export function markedTable(questions: readonly Marked[], key: KeyStyle): Table {
  const rows = questions.map(({ line, fault, kept, ...parts }) => {
    return { line, fault, kept, cells: MARKED_PARTS.map((part) => parts[part] ?? '') };
  });
  const header = { line: 0, cells: MARKED_PARTS };
  const given = { question: 0, answer: 1, choices: [2], key };
  return { kind: 'marked', header, rows: collectRows(rows), given };
}

/** All the rows, within the limits. */
export function collectRows<T extends Row>(rows: Iterable<T>): T[] {
  const collected: T[] = [];
  let characters = 0;
  for (const row of rows) {
    for (const cell of row.cells) for (const text of listOf(cell)) characters += text.length;
    checkLimit('unzippedBytes', characters);
    checkLimit('columns', row.cells.length);
    checkLimit('rows', collected.push(row));
  }
  return collected;
}

export function listOf(cell: Cell | undefined): readonly string[] {
  return typeof cell === 'string' ? [cell] : (cell ?? []);
}

/** A cell as one text, as it shows. */
export function textAt({ cells }: Row, column: number): string {
  const cell = cells[column] ?? '';
  return plain(typeof cell === 'string' ? cell : cell.join('|'));
}

export function filledCells({ cells }: Row): number {
  return cells.filter((cell) => !listOf(cell).every(isBlank)).length;
}

/** A question as its row has it, before the checks that make it playable. */
export interface RawQuestion extends Record<
  'difficulty' | 'explanation' | 'category' | 'points',
  string
> {
  readonly source: Source;
  readonly question: string;
  readonly right: readonly string[];
  /** Only where the file says. */
  readonly kind?: KindName | 'borrowed';
  /** From a column of their own: answers that are accepted too. */
  readonly also: readonly string[];
  readonly wrong: readonly string[];
  /** Every choice in the author's order, with '' in the gaps, where the format has an order. */
  readonly order?: readonly string[];
  readonly image?: string;
  readonly kept?: Row['kept'];
}
