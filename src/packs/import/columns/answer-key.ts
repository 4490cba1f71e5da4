import { folded, isNumber, placeOfLetter } from '../cells.ts';
import type { Fault, ReadingReport } from '../report.ts';
import type { KeyStyle, RawQuestion, Table } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { type HeadedColumn, inPlaces, isKahoot, isQuizizz } from './headings.ts';

const WAYS = ['text', 'letter', 'number'] as const;
const HEADING_SIGNS = { text: /text/i, letter: /letter/i, number: /number|index|#|\bno\b/i };
const LONGEST_LABELS = 40;
const REMARK =
  /^(.+?)(?: [([](.*\p{L}.*)[)\]]\.?|(?: ?— ?| [-–] (?=\p{L}+ \S+ )|(?<=\p{L}{3})\. (?=\p{Lu}\S* \S+ \S+ )(?=.*\.$))(.+))$/su;
const GLOSS = /^(.+?)(?: ?[([]| [-–—] |: |[,;] (?=(?!and )\p{Ll}{2}))(.*\p{L}[\p{L}.].*?)[)\]]?$/su;
const TRUTHS = new Map(Object.entries({ t: 'true', f: 'false', vrai: 'true', faux: 'false' }));

type Way = (typeof WAYS)[number];
/** The places that a key would mark, for each way of reading it that works. */
type Readings = Partial<Record<Way, number[]>>;
/** `key` is what the row says is right: "B", "2", "1,3" or "Ottawa". */
type KeyedRow = { key: string; choices: readonly string[]; asText: number[] | undefined };
type Counting = { first: 0 | 1; isGuess: boolean };

export interface Keys {
  readonly style: KeyStyle;
  /** The right places of each question, unless the style is `apart`. */
  readonly marks: readonly (number[] | Fault)[];
  /** Whether it is unproven that the numbers count from where `style` says. */
  readonly isCountingGuessed?: boolean;
}

/**
 * Finds the right choices of each row. A key of 2 among the choices 1, 3, 2, 4 can be read two
 * ways: the other rows settle it when they all speak one way, and otherwise the row is refused.
 */
export function readKeys(
  questions: readonly RawQuestion[],
  { header, kind, given: { key: chosen } = {} }: Table,
  layout: Record<'answers' | 'choices', readonly HeadedColumn[]> & { areWrong: boolean },
  report: ReadingReport,
): Keys {
  if (layout.choices.length === 0 || chosen === 'apart' || (layout.areWrong && !chosen))
    return { style: 'apart', marks: [] };
  const rows = questions.map(({ right, order: choices = [] }) => {
    const bared = right.map((key) => bare(key, choices));
    const asText = byText(right, choices) ?? byText(bared, choices);
    return { key: right.join('|'), choices, asText };
  });
  const names = inPlaces(layout.choices).map((column) => folded(column?.heading ?? ''));
  const kahoot = isKahoot(header);
  const quizizz = isQuizizz(header) && rows.every(({ key }) => /^[1-5, ]*$/.test(key));
  const given = chosen ?? (kahoot || quizizz ? 'from1' : undefined);
  if (!given && choicesLackTheAnswer(rows, names)) return { style: 'apart', marks: [] };

  const heading = layout.answers[0]?.heading ?? '';
  const [hint, rivalHint] = WAYS.filter((way) => HEADING_SIGNS[way].test(heading));
  const givenWay = given === 'from0' || given === 'from1' ? 'number' : given;
  const stated = givenWay ?? (rivalHint ? undefined : hint);
  // Programs mostly count from 0, and people from 1.
  const likely = kind === 'records' || /index/i.test(heading) ? 0 : 1;
  const told: Counting = { first: given === 'from0' ? 0 : 1, isGuess: false };
  const { first, isGuess } = given ? told : counting(rows, names, stated === 'number', likely);

  const read = rows.map((row) => ({ ...row, readings: readingsOf(row, first, names, kahoot) }));
  const votes = { text: 0, letter: 0, number: 0 };
  for (const [way, rival] of read.map(waysIn)) if (way && !rival) votes[way]++;
  // Sums beside their three wrong answers: the small ones pass for places, and the rest tell.
  const mayLackAnswers =
    read.every(({ choices, asText }) => choices.length <= 3 && !asText) &&
    read.some((row) => isNumber(row.key) && waysIn(row).length === 0);

  const marks = read.map(({ key, choices, readings }, at): number[] | Fault => {
    if (stated && readings[stated]) return readings[stated];
    const ways = waysIn({ readings });
    const [way] = ways;
    if (way === undefined || (stated && isNumber(key)) || (chosen && way !== 'text'))
      return { fault: key ? TEXT.say('keyIsNoChoice', key) : TEXT.say('noKey') };

    const ambiguous = { fault: TEXT.say('ambiguousKey', key) };
    const places = readings[way] ?? [];
    if (ways.some((each) => String(readings[each]) !== String(places))) {
      const [winner, rival] = ways.filter((each) => votes[each] > 0);
      if (winner === undefined || rival !== undefined) return ambiguous;
      report.note(TEXT.say('keyLikeOthers'), questions[at]?.source);
      return readings[winner] ?? [];
    }
    // In a column of texts, a 3 beside the choices 10, 20, 30 is more likely a slip than a place.
    const mayBeText = way === 'number' && choices.some(isNumber);
    if (mayBeText && (votes.text >= votes.number || mayLackAnswers)) return ambiguous;
    const mayBeNumber = ways.length === 1 && way === 'text' && /^\d$/.test(key);
    return mayBeNumber && votes.number > votes.text ? ambiguous : places;
  });
  const way = stated ?? WAYS.reduce((most, each) => (votes[each] > votes[most] ? each : most));
  const isCountingGuessed = isGuess && (votes.number > 0 || stated === 'number');
  const style = way === 'number' || isCountingGuessed ? (`from${first}` as const) : way;
  return { style, marks, isCountingGuessed };
}

/** Whether the "options" beside each right answer are in truth only its wrong ones. */
function choicesLackTheAnswer(rows: readonly KeyedRow[], names: readonly string[]): boolean {
  if (names.some((name) => /\ba\W?$/.test(name))) return false;
  const keyed = rows.filter(({ key, choices }) => key !== '' && choices.some(Boolean));
  const holdsAnswer = ({ key, choices, asText }: KeyedRow): boolean =>
    (asText ?? byLetterAndText(key, choices)) !== undefined ||
    names.includes(folded(key)) ||
    choices.some((choice) => choice.endsWith(`) ${key}`) || choice === `${key}.`);
  if (keyed.some((row) => row.choices.filter(Boolean).length > 3 || holdsAnswer(row))) return false;
  // With no first choice at all, the answer's own column stands for it.
  if (keyed.every(({ choices }) => choices[0] === '')) return true;
  return keyed.filter(({ key }) => !isLabel(key)).length > keyed.length / 2;
}

/** Whether a key is like "B" or "2", which name a choice and are not one. */
export function isLabel(key: string): boolean {
  return labelsIn(key)?.every((label) => /^[a-j0-4]$/.test(label)) ?? false;
}

function waysIn({ readings }: { readings: Readings }): Way[] {
  return WAYS.filter((way) => readings[way] !== undefined);
}

/** A key of 0 proves one way of counting, and a key as high as the choices go proves the other. */
function counting(rows: KeyedRow[], names: string[], areNumbers: boolean, likely: 0 | 1): Counting {
  if (names.some((name) => /(?<!\d)0$/.test(name))) return { first: 0, isGuess: false };
  const numbered = rows.filter(({ key, choices }) => /\d/.test(key) && choices.some(Boolean));
  const plainly = numbered.filter(({ asText }) => areNumbers || !asText);
  // A key that is also the text of a choice counts only where the keys are mostly numbers.
  for (const witnesses of plainly.length > rows.length / 2 ? [plainly, numbered] : [plainly]) {
    const naming = (number: (row: KeyedRow) => number): number =>
      witnesses.filter((row) => labelsIn(row.key)?.includes(String(number(row)))).length;
    const zeros = naming(() => 0);
    const lasts = naming(({ choices }) => choices.findLastIndex(Boolean) + 1);
    if (zeros + lasts > 0) return { first: zeros > lasts ? 0 : 1, isGuess: zeros * lasts > 0 };
  }
  return { first: plainly.length > 0 ? likely : 1, isGuess: true };
}

function readingsOf(row: KeyedRow, first: number, names: string[], kahoot: boolean): Readings {
  const { key, choices, asText } = row;
  // Where decimals take a comma, a spreadsheet stores Kahoot's 1,2 as the number 1.2.
  const labels =
    labelsIn(kahoot ? key.replaceAll('.', ',').replace(/,0$/, '') : bare(key, choices)) ?? [];
  const { letter, number } = byLabels(labels, choices, first);
  const named = /^\D.{1,40}$/.test(key) ? names.indexOf(folded(key)) : -1;
  const byName = choices[named] ? [named] : undefined;
  return {
    text: asText,
    letter: letter ?? byLetterAndText(key, choices) ?? byName,
    number: byName ? undefined : number,
  };
}

/** The places that labels give, if they are all letters or all numbers, and each has a choice. */
export function byLabels(labels: string[], choices: readonly string[], first: number): Readings {
  const placed = (pattern: RegExp, placeOf: (label: string) => number): number[] | undefined => {
    const places = labels.map((label) => (pattern.test(label) ? placeOf(label) : -1));
    // With a label twice, as in 1,0,0, they are no labels.
    const isSound = places.length > 0 && new Set(places).size === places.length;
    return isSound && places.every((place) => choices[place]) ? places : undefined;
  };
  const number = placed(/^\d+$/, (label) => Number(label) - first);
  return { letter: placed(/^[a-z]$/, placeOfLetter), number };
}

/** The labels in "B", "(b)", "Option 2", "2.0", "1,3" or "A and C". */
export function labelsIn(key: string): string[] | undefined {
  if (key.length > LONGEST_LABELS) return undefined;
  return folded(key)
    .replace(/(option|answer|choice|reponse|choix)s?[ _]?|[()]|\.0*$/g, '')
    .split(/ and | et |[ ,;&|]+/)
    .filter((label) => label !== '' && label !== 'and');
}

/** "Trombone (see week 2)" or "Trombone — it has a slide", as the answer and the remark. */
export function withoutRemark(key: string): [answer: string, remark?: string] {
  const [, answer, inBrackets, afterDash] = (key.length < 2000 && REMARK.exec(key)) || [];
  return answer && !/^[^`]*`[^`]*$/.test(answer) ? [answer, inBrackets ?? afterDash] : [key];
}

/** Beside choices, any break may start a remark. One that names another choice is no remark. */
function bare(key: string, choices: readonly string[]): string {
  const [head, remark = ''] = GLOSS.exec(key.slice(0, 600))?.slice(1) ?? withoutRemark(key);
  const named = choices.indexOf(remark);
  return head && (!remark || named < 0 || named === placeOfLetter(head)) ? head : key;
}

export function byText(keys: readonly string[], choices: readonly string[]): number[] | undefined {
  const [key = ''] = keys;
  const lists = keys.length > 1 ? [keys] : [[key], key.split(/[|;,\n]/, choices.length + 1)];
  for (const texts of lists) {
    const places = texts.map((text) => placeOfText(text.trim(), choices));
    if (places.every((place) => place !== undefined)) return places;
  }
  return undefined;
}

function placeOfText(text: string, choices: readonly string[]): number | undefined {
  if (text === '') return undefined;
  if (choices.includes(text)) return choices.indexOf(text);
  const wanted = loosely(text);
  const loose = choices.map(loosely);
  const place = loose.indexOf(wanted);
  return place >= 0 && place === loose.lastIndexOf(wanted) ? place : undefined;
}

function loosely(text: string): string {
  if (isNumber(text) && text.length < 16) return String(Number(text));
  const lower = text.toLowerCase().replace(/\s+/g, ' ').replaceAll('’', "'");
  return TRUTHS.get(lower) ?? lower;
}

/** "B) Ottawa", if that is what choice B says. */
function byLetterAndText(key: string, choices: readonly string[]): number[] | undefined {
  const [, letter, text] = /^\(?([a-z])(?:[.):]| -) ?(.+)$/is.exec(key) ?? [];
  if (letter === undefined) return undefined;
  return choices[placeOfLetter(letter)] === text ? [placeOfLetter(letter)] : undefined;
}
