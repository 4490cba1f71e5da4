import { plainDigits } from '../../text/digits.ts';

/** Such as 1,234,567 or 1.234.567 or, as in India, 12,34,567; decimals take the other mark. */
const GROUPED =
  /^(?<whole>[1-9]\d{0,2}(?<mark>[,.'])(?:\d{3}\k<mark>|\d{2}(?=,)\k<mark>)*\d{3})(?:(?!\k<mark>)[.,](?<decimals>\d*)|\.)?$/;
const PLAIN = /^(?=[.,]?\d)(?<whole>\d*)(?:[.,](?<decimals>\d*))?$/;

const FULL_WIDTH_OFFSET = 0xfee0;

/**
 * The number that a player typed, in any country's digits and style, or undefined if it isn't one.
 * A mark before exactly three digits separates thousands, unless it stands alone and is one of
 * `decimalMarks`. Any other starts the decimals.
 */
export function readNumber(text: string, decimalMarks: readonly string[] = []): number | undefined {
  const plain = plainCharacters(text).replace(/\s/g, '');
  const unsigned = plain.replace(/^[+-]/, '');
  const isDecimal = decimalMarks.includes(unsigned.replace(/\d/g, ''));
  const parts = ((isDecimal ? null : GROUPED.exec(unsigned)) ?? PLAIN.exec(unsigned))?.groups;
  if (parts === undefined) return undefined;

  const { whole = '', decimals = '' } = parts;
  const size = Number(`${whole.replace(/\D/g, '')}.${decimals}`);
  if (size > Number.MAX_SAFE_INTEGER) return undefined;
  return plain.startsWith('-') && size > 0 ? -size : size;
}

// Not `normalize('NFKC')`, which would also turn 5² into 52.
export function plainCharacters(text: string): string {
  return plainDigits(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET))
    .replace(/[‘’٬]/g, "'")
    .replace(/٫/g, '.')
    .replace(/،/g, ',')
    .replace(/[−–]/g, '-');
}
