import type { TableReading } from '../read-table.ts';
import { type ColumnChoice, KEY_STYLES } from '../table.ts';
import type { Preview } from '../imports.ts';
import type { Upload } from '../unsaved-pack.ts';
import type { COLUMN_PARTS } from './controls.ts';

export const NO_COLUMN = 'none';

export type ColumnPart = (typeof COLUMN_PARTS)[number];

/** The same file, with one more thing said about one of its tables. */
export function withChange({ upload }: Preview, table: number, change: ColumnChoice): Upload {
  // A column has one part, which is the last that it was given.
  const taken = Object.values(change).flat();
  const kept = Object.entries(upload.changes?.[table] ?? {}).filter(
    ([part, column]) => typeof column !== 'number' || !taken.includes(column) || part in change,
  );
  const changes = { ...upload.changes, [table]: { ...Object.fromEntries(kept), ...change } };
  return { ...upload, changes };
}

/** What a pick in one of the menus means. The question and the answer swap rather than collide. */
export function changeFor(
  { question, answer }: Pick<TableReading, 'question' | 'answer'>,
  part: ColumnPart,
  picked: string,
): ColumnChoice {
  if (part === 'key') return { key: KEY_STYLES.find((style) => style === picked) };
  const columns = picked.split(',').filter(Boolean).map(Number);
  if (part === 'choices') return { choices: columns };
  const [column] = columns;
  if (part !== 'question' && part !== 'answer')
    return { [part]: picked === NO_COLUMN ? null : column };
  if (part === 'question')
    return { question: column, ...(column === answer && { answer: question }) };
  return { answer: column, ...(column === question && { question: answer }) };
}
