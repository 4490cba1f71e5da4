import { setImmediate as nextTurn } from 'node:timers/promises';
import Papa from 'papaparse';
import { FORMATS } from './formats.ts';
import type { Language } from './language.ts';

export type Cell = string | number;

// Without the byte order mark, Excel reads accents as other characters.
const BOM = '\uFEFF';
const ROWS_A_TURN = 500;

// Also covers a spreadsheet that splits lines at `;` or tabs. Apostrophes that are there already
// get one more, so that the one we add can always be told from them.
const START = String.raw`(^|[;\t\r\n])`;
const SIGN = String.raw`(?='*[ "]*[=+\-@＝＋－＠])`;
const FORMULA = new RegExp(START + SIGN, 'g');
const DEFUSED = new RegExp(`${START}'${SIGN}`, 'g');

const MONTHS =
  /jan(?:uary|vier|v)?|feb(?:ruary)?|f[ée]v(?:rier|r)?|mar(?:ch|s)?|apr(?:il)?|avr(?:il)?|ma[yi]|june?|juin|july?|juil(?:let|l)?|aug(?:ust)?|ao[uû]t|sep(?:tember|tembre|t)?|oct(?:ober|obre)?|nov(?:ember|embre)?|d[ée]c(?:ember|embre)?/;
const NUMBER_OR_DATE = new RegExp(
  String.raw`^(?=.*\d)(?:[\d \xa0\u202f.,/:+\-%$€£¥()]|(?<=\d)[et]|(?<=\d ?)[ap]m?|${MONTHS.source})+$`,
  'i',
);
const CONSTANT = /^(?:true|false|vrai|faux|#n\/a|#[a-z/0]+[!?])$/i;
/** It shows as it was written, and is saved so. From twelve digits on, Excel rounds. */
const WHOLE_NUMBER = /^(?:0|[1-9]\d{0,10})$/;
const LONGEST_VALUE = 40;

/** A table that opens properly in a spreadsheet set to `language`, where its text stays text. */
export function csvOf(table: readonly (readonly Cell[])[], language: Language): string {
  return BOM + linesOf(table, language);
}

/** As `csvOf`, for a table so long that other players' moves must get in between its rows. */
export async function longCsvOf(
  table: Iterable<readonly Cell[]>,
  language: Language,
): Promise<string> {
  const rows: (readonly Cell[])[] = [];
  let text = BOM;
  for (const row of table) {
    if (rows.length === ROWS_A_TURN) {
      text += linesOf(rows.splice(0), language);
      await nextTurn();
    }
    rows.push(row);
  }
  return text + linesOf(rows, language);
}

function linesOf(rows: readonly (readonly Cell[])[], language: Language): string {
  const { decimalMark } = FORMATS(language);
  const written = (cell: Cell): string =>
    typeof cell === 'number' ? String(cell).replace('.', decimalMark) : defused(cell);
  // Where the comma marks decimals, Excel splits a line only at semicolons.
  const delimiter = decimalMark === ',' ? ';' : ',';
  return `${Papa.unparse(
    rows.map((row) => row.map(written)),
    { delimiter },
  )}\r\n`;
}

function defused(cell: string): string {
  return passesForValue(cell) ? `'${cell}` : cell.replace(FORMULA, "$1'");
}

/** A cell of `csvOf`'s, as it was given. */
export function undefused(cell: string): string {
  return cell.startsWith("'") && passesForValue(cell) ? cell.slice(1) : cell.replace(DEFUSED, '$1');
}

/** Such as `3/4`, `007`, `1e5`, `May 4` or `True`, which a spreadsheet would rewrite. */
function passesForValue(cell: string): boolean {
  const text = cell.replace(/^'+/, '');
  if (text.length > LONGEST_VALUE || WHOLE_NUMBER.test(text)) return false;
  return NUMBER_OR_DATE.test(text) || CONSTANT.test(text);
}
