import { inSeries, itemsIn, placeOfLetter, plain } from '../../cells.ts';
import { asks as endsAsking } from '../../columns/contents.ts';
import type { Line } from './lines.ts';

export type Field = keyof typeof FIELDS;

/** A line with the label in front of it taken off, and what that label makes of it. */
export interface Labelled extends Line {
  /** `answers` heads a list of answers. */
  role: 'text' | 'heading' | 'answers' | 'start' | 'choice' | 'key' | Field;
  /** Without the label. */
  rest: string;
  /** Of a question, or of a numbered choice. */
  number?: number;
  /** Of a choice with a letter, from 0. */
  place?: number;
  /** A bullet, a word such as "option", or the marks around a number. */
  label: string;
}

const KEY =
  /^(?:[-*•] +)?[^\p{L}\d\s([]{0,3} ?((?:(?:the|show|view|reveal|click to (?:see|reveal)(?: the)?) )?(?:(?:correct|right|bonnes?) )?(?:answers?|ans|key|solution|r[ée]ponses?(?: correctes?)?|respuesta(?: correcta)?|resposta(?: correta)?|risposta|antwort|right(?= ?:)|correct(?: (?:option|choice))?)(?:\(s\))?)(?: is\b:?| ?[:=：]-?| ?[-–—→.](?= )|$)\s*(.*)$/isu;
const FIELDS = {
  explanation:
    '(?:answer )?explanations?|fun fact|feedback|rationale|reason(?:ing)?|why|explication|justification',
  also: 'also accept(?:ed)?|accept|accepter aussi|aussi accepté',
  category: 'category|topic|catégorie|thème|quiz title',
  difficulty: 'difficulty|difficulté|level',
  points: 'points?|marks?',
  image: 'image|picture|photo',
  hint: 'hint|tip|indice|your answer|type|source|tags?|title|titre|author|regexp',
};
const FIELD_PATTERNS = Object.entries(FIELDS).map(([field, names]) => ({
  field: field as Field,
  pattern: new RegExp(`^(?:[-*•] +)?[^\\p{L}\\d]{0,3}(?:${names})(?: ?:\\s*(.*)|$)`, 'isu'),
}));
export const POINTS = /[([]?\b(\d{1,3}) ?(?:points?|pts?|marks?)[)\]]?/i;
const ONLY_POINTS = new RegExp(`^${POINTS.source}$`, 'i');
const NAMED_START =
  /^[^\p{L}\d\s]{0,3} ?(?:(?<=#)Q\b|(?:Q|Question|Frage|Pregunta|Pergunta|Questão|Domanda|Vraag|Câu|Вопрос) ?(?:no\.?|n°|#|\.)? ?(\d{1,5})(?: of \d+)?(?: ?[.):\-–—]+(?!\d)|(?= |$))|(?:Q|Question) ?[:.)](?= |$)|Question:)\s*(.*)$/isu;
const TIE_BREAK = /^(?:tie[- ]?break(?:er)?|bonus)(?: question)? ?[:–—-] (.+)$/is;
const NUMBERED =
  /^(?:- )?([([#№]?)(\d{1,5})( ?[.)\]:]-?(?!\d)| ?[-–—](?= ?[\p{L}`])|(?= \p{Lu}))\s*(.*)$/su;
// A bullet, and any mark of the right choice, may stand before the letter.
const LETTERED =
  /^((?:[-+*•] +)?(?:\[[ x]?\] *|[*+=✓✔✅❌☑]\ufe0f? *)?)(?:(?:option|choice|choix) )?(?![([]x[)\]])[([]?([a-z])(?: ?[.):\]]-?| [-–] |(\s)|$)\s*(.*)$/isu;
const LISTED = /^([-+*•◦○●▪·–]\s+|(?=\[[ x*]?\] |\([ x]\) |[☐☑☒]))(.*)$/isu;
const NAMED_CHOICE =
  /^(option|choice|wrong|incorrect|distractor|faux)(?: answer)? ?\d? ?:\s*(.+)$/is;
const ANSWERS =
  /\b(answers|(answer|solution) (key|sheet)|solutions|réponses|corrigé)(?!\p{L})|^key:?$/iu;
const ROUND = /^[^\p{L}\d]{0,4}((\p{L}+ )?round|part|section|chapter|unit|manche|partie|ronde)\b/iu;
const SIGNPOST = /^(#?(options|choices|choix|(quiz )?questions?) ?:?|\|[-:| ]+)$/i;
const TITLE_WORDS = 8;
const ASKING =
  /^(\S*\d\S* )?(name (the|an?|this|one|two|three) |true or false|nommez|citez|(what|which|who|how many) [^?]*[^.?])[^?]*$|\? [([](select|choose|tick|check|\d+ (p|mark))[^()]*$/i;

/** Whether a line reads as a question, with or without its "?". */
export function asks(text: string): boolean {
  return endsAsking(text) || ASKING.test(text.slice(0, 1000));
}

/** Says what each line is, as far as its own label tells. */
export function labelled(lines: readonly Line[]): Labelled[] {
  let isInAnswers = false;
  const all = lines.flatMap((line) => {
    const texts = line.isCode ? [line.text] : partsOf(line.text, isInAnswers);
    const parts = texts.map((text, at) => labelOf({ ...line, text, gap: at ? 'none' : line.gap }));
    if (parts.some(({ role, rest }) => role === 'answers' || (role === 'key' && !rest)))
      isInAnswers = true;
    else if (parts.some(({ role }) => role === 'choice') || asks(line.text)) isInAnswers = false;
    return parts;
  });
  return all.filter(({ text }) => !SIGNPOST.test(text));
}

function labelOf(line: Line): Labelled {
  const { text } = line;
  const as = (role: Labelled['role'], rest = '', label = ''): Labelled =>
    Object.assign({ role, rest, label }, line);
  if (line.isCode) return as('text', text);
  const named = NAMED_START.exec(text);
  if (named)
    return { ...as('start', named[2], 'Q'), number: named[1] ? Number(named[1]) : undefined };
  const [, lastAsked] = TIE_BREAK.exec(text) ?? [];
  if (lastAsked) return { ...as('start', lastAsked, 'Q'), number: Infinity };
  const key = KEY.exec(text) ?? /^(\^) (.*)$/s.exec(text);
  const isTitle = text.split(' ', TITLE_WORDS + 1).length <= TITLE_WORDS && !asks(text);
  if (key && (key[2] || !ANSWERS.test(text))) return as('key', key[2], key[1]?.toLowerCase());
  for (const { field, pattern } of FIELD_PATTERNS) {
    const match = pattern.exec(text);
    // On its own, "Image" may well be a choice.
    if (match && (match[1] !== undefined || line.bold || line.isHeading))
      return as(field, match[1]);
  }
  if (ONLY_POINTS.test(text)) return as('points', ONLY_POINTS.exec(text)?.[1]);
  const [, before, number, after, asked] = NUMBERED.exec(text) ?? [];
  if (number && /^\[[ x]\] /i.test(asked ?? '')) return as('text', asked, '-');
  if (number) return { ...as('start', asked, `${before}${after}`), number: Number(number) };
  const [, mark = '', letter, space, choice = ''] = LETTERED.exec(text) ?? [];
  // After a bullet or a box, "C" and "A dog" are whole choices.
  const isWord = mark !== '' && (space !== undefined || text.endsWith(` ${letter}`));
  if (letter && !isWord && (!space || /[A-Z]/.test(letter))) {
    const rest = mark.replace(/^[-•] +/, '') + choice;
    const label = choice && !space ? 'letter' : 'bare';
    return { ...as('text', rest, label), place: placeOfLetter(letter) };
  }
  const [, name, option] = NAMED_CHOICE.exec(text) ?? [];
  if (name) return as('choice', option, 'named');
  const [, bullet, item] = LISTED.exec(text) ?? [];
  if (bullet !== undefined) return as('text', item, bullet.trim() || '-');
  const isListTitle = isTitle && ANSWERS.test(text) && !/questions|\.$/i.test(text);
  if (isListTitle && (line.isHeading || line.gap !== 'none' || key)) return as('answers', text);
  const standsOut = line.gap !== 'none' || line.bold === text || /\d/.test(text);
  const isRound = isTitle && standsOut && ROUND.test(text) && !text.endsWith('.');
  return as(line.isHeading || isRound ? 'heading' : 'text', text);
}

/** The lines that share one: "Who? a) Me b) You Answer: b", or "1. B, 2. C" among answers. */
function partsOf(text: string, isInAnswers: boolean): string[] {
  const [, title, entries] =
    /^(answers|answer key|key|réponses|corrigé) ?: *(?=1\D.*\b2\D)(.*)$/i.exec(text) ?? [];
  if (title && entries) return [title, ...partsOf(entries, true)];
  if (isInAnswers && /^\|?[^|]*\|.*[^|]/.test(text) && /^\||^\d+ ?\|/.test(text))
    return entriesInRow(text);
  // Anywhere else, "1 - 7" is a sum.
  if (isInAnswers && /^\d+ [-–—] \d/.test(text)) return [text.replace(/ [-–—]/, '.')];
  const listed =
    isInAnswers &&
    inSeries(text, /(?<=^|[\s,;·|])Q?(\d+)(?: ?[.):\-–](?!\d)|(?=[a-j]\b))/gi, Number);
  if (listed) return listed.map((entry) => entry.replace(/^Q?(\d+)(?=[a-j])/i, '$1. '));
  const [, options] = /^(?:options|choices|choix) ?: *(\S.*)$/i.exec(text) ?? [];
  if (options && /^\(?a[.)]/i.test(options)) return partsOf(options, false);
  if (options) return itemsIn(options).map((each) => `Option: ${each}`);
  if (KEY.test(text) || FIELD_PATTERNS.some(({ pattern }) => pattern.test(text))) return [text];

  const at = text.search(
    /(?<=\S\s|\s\s)(?<![Cc]orrect )[([]?(Correct [Aa]nswer|Answer|ANSWER|Ans|Réponse) ?: ?\S/,
  );
  const [asked, key] =
    at < 0 || /^\W*(Q\w* ?)?\d*\W*$/.test(text.slice(0, at))
      ? [text]
      : [text.slice(0, at), text.slice(at)];
  const choices = inSeries(asked, /(?<=^|\s)\*?\(?([a-j])(?:\)|\.(?= ))/gi) ?? [];
  const isOneChoice = LETTERED.test(asked) && !/\t|\s\s/.test(asked);
  const isSure =
    choices.length > (isOneChoice || !/^\(?a\)/i.test(choices[1] ?? '') ? 2 : 1) ||
    (choices.length > 0 && /\t|\s\s/.test(asked));
  const parts = isSure ? choices : [asked.replace(key ? /\s[-–—]?\s?$/ : /$/, '')];
  return key ? [...parts, key.trim().replace(/^[([](.*)[)\]]$/, '$1')] : parts;
}

/** `| 1 | Piano | why |`, or several such side by side. */
function entriesInRow(row: string): string[] {
  const cells = row.split('|').map(plain).filter(Boolean);
  const isNumber = (cell = ''): boolean => /^Q?\d+\.?$/i.test(cell);
  const entry = (number = '', rest: readonly string[]): string =>
    `${number.replace(/\D/g, '')}. ${rest.join(' — ')}`;
  if (!isNumber(cells[0]) || (cells.length > 2 && cells.every(isNumber))) return [];
  if (cells.length < 4 || !isNumber(cells[2])) return [entry(cells[0], cells.slice(1))];
  return cells.flatMap((cell, at) =>
    at % 2 === 0 ? [entry(cell, cells.slice(at + 1, at + 2))] : [],
  );
}
