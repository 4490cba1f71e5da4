import type { Language } from '../../text/language.ts';
import type { Doubt } from './columns/layout.ts';
import type { TableReading } from './read-table.ts';
import { CHOOSABLE } from './table.ts';
import { TEXT } from './text/index.ts';

/** Such as "Question: column B. Choices: C to F. Right answer: G, counted from 1." */
export function describeColumns(table: TableReading, language: Language): string {
  const words = TEXT(language);
  if (table.kind === 'marked') return words.markedByFormat;
  const isGrid = table.kind === 'grid';
  const name = (index: number | undefined): string => {
    const label = table.columns[index ?? -1]?.label;
    if (label === undefined) return words.notFound;
    return isGrid ? label : words.quoted(label);
  };
  const { choices: all, key } = table;
  const isRange = isGrid && all.length > 2 && all.every((index, at) => index - at === all[0]);
  const choices = isRange
    ? words.columnRange(name(all[0]), name(all.at(-1)))
    : words.columnList(all.map(name));
  const [asked, answer] = [name(table.question), name(table.answer)];
  const question = isGrid && table.question !== undefined ? words.column(asked) : asked;

  let sentence = words.asCards(question, answer);
  if (all.length > 0 && key === 'apart') sentence = words.withWrong(question, answer, choices);
  else if (key !== 'apart' && all.length > 0 && table.answer !== undefined)
    sentence = words.withKey(question, choices, answer, words.keyStyles[key]);
  for (const part of CHOOSABLE) {
    const index = table[part];
    if (typeof index === 'number')
      sentence += ` ${words.withExtra(words.extras[part], name(index))}`;
  }
  return inSheet(table, table.hasHeader ? sentence : `${sentence} ${words.noHeader}`, language);
}

export function describeDoubt(table: TableReading, doubt: Doubt, language: Language): string {
  const words = TEXT(language);
  const first = table.key === 'from0' ? 0 : 1;
  const sentence = doubt === 'counting' ? words.countingDoubt(first) : words.doubts[doubt];
  return inSheet(table, sentence, language);
}

function inSheet({ sheet }: TableReading, sentence: string, language: Language): string {
  return sheet === undefined ? sentence : TEXT(language).inSheet(sheet, sentence);
}
