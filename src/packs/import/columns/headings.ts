import { folded, isNumber, placeOfLetter } from '../cells.ts';
import { type Row, textAt } from '../table.ts';

const LONGEST_HEADING = 200;
const SPELLED = ['one', 'two', 'three', 'four', 'five', 'six'];
const LABEL = String.raw`(?:no)?(?<label>\d{1,2}|[a-j])`;
const FORM = '(?:text|letter|number|no|index|key)';
const CHOICE =
  '(?:answer|ans|option|opt|choice|alternative|alt|response|reponse|choix|proposition)';

// Matched against a heading's letters and digits alone. The first match wins.
const PATTERNS = [
  [
    'question',
    '(?:the|quiz|trivia)?questions?(?:text|prompt|title|stem|wording)?|q|mcq|prompt|stem',
  ],
  ['question', 'terms?|front|word|clue|enonce|terme|recto|mot'],
  [
    'also',
    '(?:alsoaccept(?:ed|able)?|also|accept|aussiacceptee?s?|accepteraussi)(?<label>\\d{1,2})?',
  ],
  ['also', '(?:(?:other|alternat(?:e|ive))(?:accept(?:ed|able))?|acceptable)(?:answers|spellings)'],
  ['right', `(?:the)?(?:correct|right|(?:true|good)(?=answer))${CHOICE}?s?${FORM}?`],
  ['right', `(?:correct|right|accepted)${CHOICE}?${LABEL}|accepted(?:answers?)?`],
  ['right', `answers?${FORM}?|ans|key|definitions?|back|meaning`],
  ['right', 'bonnes?reponses?|reponses?(?:correctes?|exactes?)?|verso'],
  ['wrong', `(?:wrong|incorrect|distract[oe]r|decoy|foil)${CHOICE}?s?${LABEL}?`],
  ['wrong', `(?:(?:false|fake|bad|other(?!ans))${CHOICE}s?|false(?=\\d))${LABEL}?`],
  ['wrong', `answers?(?:wrong|incorrect)${LABEL}?`],
  ['wrong', `(?:(?:mauvaise|fausse)s?(?:reponses?)?|mauvaischoix|distracteurs?)${LABEL}?`],
  ['choice', `(?:answer|possible)?${CHOICE}s?${LABEL}?(?:text)?`],
  ['choice', LABEL],
  ['difficulty', 'difficulty(?:level)?|level|rung|difficulte|niveau'],
  ['explanation', '(?:answer)?explanations?|feedback|rationale|explication'],
  ['category', 'category|topic|subject|theme|categorie|sujet'],
  ['round', 'round(?:name|title|no|number)?|manche|ronde'],
  ['points', 'points?|pts|marks'],
  ['kind', 'kind|(?:question)?type'],
  ['id', 'id|identifiant'],
  ['place', 'answerplace|placedelareponse'],
  ['pinned', 'pinnedchoices|choixepingles'],
  ['clashes', 'clashes|conflits'],
  ['image', '(?:question)?(?:image|img|picture|photo|media)(?:link|url|file)?'],
  ['sound', '(?:question)?(?:audio|sound|video)(?:link|url|file)?'],
  ['solution', 'solution'],
  ['aside', '(?:(?:mark|tag|hint|note)s?|score|source|time.*)\\d?'],
] as const;
const ROLES = PATTERNS.map(([role, pattern]) => [role, new RegExp(`^(?:${pattern})$`)] as const);

export type Role = (typeof ROLES)[number][0] | 'unknown';

/** A column, and what its heading alone says of it. */
export interface HeadedColumn {
  readonly index: number;
  readonly heading: string;
  readonly role: Role;
  /** The place that "Option C" or "Answer 3" gives a choice, from 0. */
  readonly place?: number;
  /** An unknown heading without its last letter or number, as "Valinta" is of "Valinta A". */
  readonly stem?: string;
}

export function isKahoot(header: Row | undefined): boolean {
  const has = (pattern: RegExp): boolean =>
    header?.cells.some((_, index) => pattern.test(textAt(header, index))) ?? false;
  return has(/^answer 1\b/i) && has(/^correct answer ?\(s\)|max \d+ char/i);
}

export function isQuizizz(header: Row | undefined): boolean {
  return /^question text,question type,option 1,/i.test(String(header?.cells));
}

/** Whether a heading is plural, as "Wrong answers" is. */
export function headsAList({ role, heading, place }: HeadedColumn): boolean {
  if (place !== undefined || (role !== 'wrong' && role !== 'choice')) return false;
  return /^[^(]*[sx]\W*(\(.*)?$/i.test(heading);
}

/** The first `width` columns, with the headings that depend on their neighbours settled. */
export function headedColumns(header: Row, width = header.cells.length): HeadedColumn[] {
  const columns = Array.from({ length: width }, (_, at) => columnOf(textAt(header, at), at));
  const rights = columns.filter(({ role }) => role === 'right');
  const plainAnswers = rights.filter(({ heading }) => /^answers?$/i.test(heading));
  const hasOtherKey = rights.some(
    (each) => !plainAnswers.includes(each) && !/^accepted/i.test(each.heading),
  );
  const isAlone = columns.filter(({ role }) => role === 'choice').length === 1 && !rights[0];

  let previous: HeadedColumn | undefined;
  return columns.map((column) => {
    const { heading, index } = column;
    let { role } = column;
    if (role === 'solution') role = rights.length > 0 ? 'explanation' : 'right';
    // "Answer, Accepted answers".
    if (role === 'right' && /^accepted/i.test(heading) && plainAnswers.length > 0) role = 'also';
    // "Q, A" with no "B", and "Prompt, Response".
    if (role === 'choice' && isAlone && /^(a|response)\W?$/i.test(heading)) role = 'right';
    // "Answer, Answer, Answer, Correct" and "Answers, Correct".
    const isOneOfChoices = plainAnswers.length > 1 || /s$/i.test(heading);
    if (plainAnswers.includes(column) && hasOtherKey && isOneOfChoices) role = 'choice';
    // One heading, such as "Wrong answers", over several columns.
    if (heading === '' && previous && headsAList(previous)) return { ...previous, index };
    previous = { ...column, role };
    return previous;
  });
}

function columnOf(heading: string, index: number): HeadedColumn {
  if (heading.length > LONGEST_HEADING) return { index, heading, role: 'unknown' };
  const whole = folded(heading.replaceAll('\n', ' - '))
    .replace(/(?<=.)#|n°/g, 'no')
    .replace(/(?<=.)(one|two|three|four|five|six)$/, (word) => String(SPELLED.indexOf(word) + 1));
  // "Answer 1 - max 75 characters" goes by its start, and "answers.answer_a" by its end.
  const [start = ''] = whole.split(/ [-–—] |\(|\bmax\b/);
  for (const part of [whole, start, whole.replace(/^\w+\.(?=\w)/, '')]) {
    const name = part.replace(/[^\p{L}\d]/gu, '');
    for (const [role, pattern] of ROLES) {
      const match = pattern.exec(name);
      if (match) return { index, heading, role, place: placeOf(match.groups?.label) };
    }
  }
  const [, stem, label] = /^(.*?)(\d{1,2}|[a-h])\W?$/.exec(whole) ?? [];
  return { index, heading, role: 'unknown', stem, place: placeOf(label) };
}

function placeOf(label: string | undefined): number | undefined {
  if (label === undefined) return undefined;
  return isNumber(label) ? Number(label) - 1 : placeOfLetter(label);
}

/** "Option C" is third wherever it stands. Beside "Correct answer", they may start at "Option 2". */
export function inPlaces<T extends HeadedColumn>(columns: readonly T[]): (T | undefined)[] {
  const places = columns.flatMap(({ place }) => place ?? []);
  const stems = new Set(columns.map(({ stem }) => stem));
  if (new Set(places).size < Math.max(2, columns.length) || stems.size > 1) return [...columns];
  const first = Math.min(0, ...places);
  const length = Math.max(...places) + 1 - first;
  return Array.from({ length }, (_, at) => columns.find(({ place }) => place === at + first));
}
