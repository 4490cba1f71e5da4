import { isBlank, isNumber } from '../cells.ts';
import { Unreadable } from '../report.ts';
import { collectRows, type Contents, type Row, textAt } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { splitRows } from './csv.ts';
import { htmlToText } from './markup.ts';

const SETTING =
  /^#(separator|html|tags|columns|notetype|deck|if matches|(?:guid|notetype|deck|tags) column) ?:(.*)$/i;
const SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', space: ' ', pipe: '|', colon: ':' };
const NAMED_COLUMNS = ['guid column', 'notetype column', 'deck column', 'tags column'];
const CLOZE = /\{\{c\d+::/;

export function looksLikeAnki(start: string): boolean {
  return SETTING.test(start.trimStart().split('\n', 1)[0] ?? '');
}

export function readAnki(text: string): Contents {
  const { settings, body } = settingsIn(text);
  const dropped = NAMED_COLUMNS.map((name) => Number.parseInt(settings.get(name) ?? '', 10) - 1);
  const separator = separatorOf(settings);
  const names = (settings.get('columns') ?? '').toLowerCase().split(separator);
  const sides = ['front', 'back'].map((side) => names.findIndex((name) => name.trim() === side));
  const isHtml = !/^\s*false/i.test(settings.get('html') ?? '');

  const rows = collectRows(splitRows(body, separator))
    .filter(({ cells }) => cells.length > 1 || !cells[0]?.startsWith('#'))
    .map((row): Row => {
      const faults = new Map(row.faults);
      const cells = row.cells.map((field, column) => {
        if (CLOZE.test(field)) faults.set(column, TEXT.say('clozeNote'));
        if (dropped.includes(column)) return '';
        return isHtml ? htmlToText(field) : field;
      });
      return { ...row, cells, faults, fault: cells.length > 1 ? undefined : TEXT.say('oneField') };
    });
  const fields = [0, 1, 2, 3, 4, 5, 6].filter((column) => !dropped.includes(column));
  const [first = 0, , third = 0] = fields;
  // A deck of words by frequency has each one's rank in front.
  const isRanked = rows.every((row) => isNumber(textAt(row, first)) && textAt(row, third));
  const [question, answer] = sides.includes(-1) ? fields.slice(Number(isRanked)) : sides;
  const given = { question, answer, choices: [] };
  return { format: 'anki', tables: [{ kind: 'grid', rows, given }] };
}

/** The settings at the top, and the text with those lines emptied so that the rest keep theirs. */
function settingsIn(text: string): { settings: Map<string, string>; body: string } {
  const settings = new Map<string, string>();
  let end = 0;
  for (const { 0: line } of text.matchAll(/[^\n]*\n?/g)) {
    const [, name, value = ''] = SETTING.exec(line.replace('\n', '').trimStart()) ?? [];
    if (name !== undefined) settings.set(name.toLowerCase(), value);
    else if (!isBlank(line)) break;
    end += line.length;
  }
  return { settings, body: text.slice(0, end).replace(/.+/g, '') + text.slice(end) };
}

function separatorOf(settings: ReadonlyMap<string, string>): string {
  const value = settings.get('separator') ?? 'tab';
  const given = (/[a-z]+/i.exec(value)?.[0] ?? (value.trim() || value).charAt(0)).toLowerCase();
  const [, separator] = Object.entries(SEPARATORS).find((each) => each.includes(given)) ?? [];
  if (separator !== undefined) return separator;
  throw new Unreadable(TEXT.say('ankiSeparator', value));
}
