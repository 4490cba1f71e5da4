import { FORMATS } from '../../../text/formats.ts';
import type { Language } from '../../../text/language.ts';
import { plainCharacters, readNumber } from '../../arithmetic/typed-number.ts';

/** What a number question's answer says: `42`, `3.14±0.01` or `~1665`. */
export interface Target {
  readonly value: number;
  readonly tolerance: number;
  /** The nearest guess wins, however far off. */
  readonly isClosest: boolean;
}

const FRACTION = /^(?<sign>[+-]?)\s*(?:(?<whole>\d+)\s+)?(?<above>\d+)\s*\/\s*(?<below>\d+)$/;
/** Spaces may only group thousands: "12 34" is two numbers. */
const SPACED = /^[+-]?\s*(?:\S+|\d{1,3}(?:\s\d{3})+(?:[.,]\d*)?)$/;
const PLUS_OR_MINUS = /\+\s*\/?\s*[-−]/;
const TARGET = /^(?<closest>~)?(?<value>[^±]+)(?:±(?<tolerance>[^±]+))?$/;

/**
 * A number as people type it, or as a fraction. A lone point is decimal. So is a lone comma, but
 * for one before three digits in a language whose decimals take a point.
 */
export function readAmount(typed: string, language: Language): number | undefined {
  const text = plainCharacters(typed)
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize('NFKD')}`)
    .replace(/⁄/g, '/')
    .trim();
  const fraction = FRACTION.exec(text)?.groups;
  if (!fraction)
    return SPACED.test(text) ? readNumber(text, ['.', FORMATS(language).decimalMark]) : undefined;
  const { sign, whole = 0, above, below } = fraction;
  const size = Number(whole) + Number(above) / Number(below);
  if (!(size <= Number.MAX_SAFE_INTEGER)) return undefined;
  return sign === '-' && size > 0 ? -size : size;
}

/** A pack is played in every language, so its numbers are read one way: as in English. */
export function targetOf(answer: string, language: Language = 'en'): Target | undefined {
  const parts = partsOf(answer);
  const value = readAmount(parts['value'] ?? '', language);
  const tolerance = readAmount(parts['tolerance'] ?? '0', language);
  const isClosest = parts['closest'] !== undefined;
  if (value === undefined || tolerance === undefined || tolerance < 0) return undefined;
  return isClosest && tolerance > 0 ? undefined : { value, tolerance, isClosest };
}

/** The value alone, as it was written: `3.14` of `3.14±0.01`. */
export function centreOf(answer: string): string {
  return partsOf(answer)['value']?.trim() ?? answer;
}

function partsOf(answer: string): Partial<Record<string, string>> {
  return TARGET.exec(answer.trim().replace(PLUS_OR_MINUS, '±'))?.groups ?? {};
}

/**
 * The answer as a pack holds it, if what an author wrote in `language` is a number: as written,
 * unless English would read it as another. A code such as 007 is no number.
 */
export function numberAnswer(written: string, language: Language): string | undefined {
  const meant = targetOf(written, language);
  if (!meant || /^0\d/.test(written.trim())) return undefined;
  const read = targetOf(written);
  const isSame = read?.value === meant.value && read.tolerance === meant.tolerance;
  return isSame ? written : written.replaceAll(FORMATS(language).decimalMark, '.');
}
