import { plainDigits } from '../../../text/digits.ts';
import { foldAccents } from '../../../text/fold.ts';

// These match English and French, whichever the game is in: a pack does not say which it is.
const ARTICLE = /^[^\p{L}\p{N}\p{S}]*(?:(?:the|an?|l[ae]|les|une?|des) +|l['’] *)(?=[\p{L}\p{N}])/u;
const AND = / (?:and|et) /g;

const TOKEN = /[\p{L}\p{M}\p{N}]+|[^\p{L}\p{M}\p{N}]+/gu;
const ALPHANUMERIC = /^[\p{L}\p{M}\p{N}]/u;
/** A word rather than a term such as x or 2x, so that a hyphen beside it is only spelling. */
const WORD = /\p{L}[\p{L}\p{M}\p{N}]/u;
const SIGNS = /[\p{S}#%&*@\\/-]/u;
const SIGNS_AND_BRACKETS = /[\p{S}#%&*@\\/()[\]{}-]/gu;
const LABEL = /^(?:[a-z]|[ivx]+)$/;

/** An answer as it compares. */
export interface Folded {
  /** Without case, accents, spaces or punctuation. Signs, and marks between digits, are kept. */
  readonly whole: string;
  /** The same, without its leading article. */
  readonly bare: string;
}

export function fold(text: string): Folded {
  const plain = plainWords(text);
  const whole = significant(plain);
  return { whole, bare: ARTICLE.test(plain) ? significant(plain.replace(ARTICLE, '')) : whole };
}

/** An article may be left out, or run into the next word. */
export function isAlike(a: Folded, b: Folded): boolean {
  return a.bare === b.bare || a.whole === b.whole;
}

/** What no slip may change: "Henry VII" is not "Henry VIII", nor "vitamin A" "vitamin C". */
export function labelsIn(text: string): string {
  const words = plainWords(text).replace(ARTICLE, '').replace(/['’]/g, '').match(TOKEN) ?? [];
  return words.filter((word) => LABEL.test(word)).join();
}

/** Only words are folded, since ≠ would lose its stroke as é loses its accent. */
function plainWords(text: string): string {
  return plainDigits(text.normalize('NFC'))
    .replace(/[⁰¹²³⁴-⁻]+/g, '^$&')
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .replace(/[\p{L}\p{M}\p{No}⁺⁻！-～]+/gu, foldAccents)
    .replace(/[\p{Default_Ignorable_Code_Point}`´ʹ-ʿ]/gu, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/⁄/g, '/')
    .replace(/\s+/g, ' ')
    .trim();
}

function significant(plain: string): string {
  const tokens = plain.replace(AND, '&').match(TOKEN) ?? [];
  const kept = tokens.map((token, at) =>
    ALPHANUMERIC.test(token) ? token : marksKept(token, tokens[at - 1], tokens[at + 1]),
  );
  const folded = kept.join('');
  // Brackets group the terms of a formula, and are only an aside among words.
  return SIGNS.test(folded) ? folded : folded.replace(/[()[\]{}]/g, '');
}

function marksKept(marks: string, before = '', after = ''): string {
  const unspaced = marks.replaceAll(' ', '');
  const opensNumber = /^\d/.test(after);
  if (opensNumber && /\d$/.test(before)) return unspaced || ' ';
  const joinsWords = before && after && (WORD.test(before) || WORD.test(after));
  if (joinsWords && /^(?:[-/]| [-/] |[-/] )$/.test(marks)) return '';
  const point = opensNumber && /(?:^|\s|-)\.$/.test(before ? `x${marks}` : marks) ? '.' : '';
  return (unspaced.match(SIGNS_AND_BRACKETS)?.join('') ?? '') + point;
}
