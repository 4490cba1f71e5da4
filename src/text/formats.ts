import { SECOND } from '../base/clock.ts';
import { catalogue } from './catalogue.ts';

/** How one language writes numbers, lists and dates. */
export interface Formats {
  readonly number: (value: number) => string;
  /** With exactly one or two decimals. */
  readonly decimal: (value: number, places: 1 | 2) => string;
  /** With all its decimals. Four digits are not grouped, since they are often a year. */
  readonly amount: (value: number) => string;
  readonly decimalMark: string;
  readonly dollars: (amount: number) => string;
  readonly percent: (part: number, whole: number) => string;
  readonly duration: (ms: number) => string;
  /** Picks the form of a word that goes with `amount`. */
  readonly plural: (amount: number, one: string, many?: string) => string;
  /** Such as "3 questions". */
  readonly count: (amount: number, one: string, many?: string) => string;
  readonly anyOf: (items: readonly string[]) => string;
  readonly allOf: (items: readonly string[]) => string;
  /** A YYYY-MM-DD day, in words. */
  readonly day: (day: string) => string;
  /** Such as "Mar 4". */
  readonly shortDay: (day: string, withYear: boolean) => string;
  /** A YYYY-MM month, in words. */
  readonly month: (month: string) => string;
  /** For sorting. */
  readonly compare: (a: string, b: string) => number;
}

/** `firstDay` is how a date writes the first of a month. */
function formatsFor(locale: string, firstDay = '1'): Formats {
  const numbers = (options: Intl.NumberFormatOptions): ((value: number) => string) => {
    const format = new Intl.NumberFormat(locale, options);
    return (value) => format.format(value);
  };
  const lists = (type: Intl.ListFormatType): Formats['anyOf'] => {
    const format = new Intl.ListFormat(locale, { type });
    return (items) => format.format(items);
  };
  const number = numbers({});
  const decimals = {
    1: numbers({ minimumFractionDigits: 1, maximumFractionDigits: 1 }),
    2: numbers({ minimumFractionDigits: 2, maximumFractionDigits: 2 }),
  };
  const small = numbers({ maximumSignificantDigits: 15, useGrouping: false });
  const large = numbers({ maximumSignificantDigits: 16 });
  const share = numbers({ style: 'percent' });
  const plurals = new Intl.PluralRules(locale);
  const date = (day: string, options: Intl.DateTimeFormatOptions): string =>
    new Date(day)
      .toLocaleDateString(locale, { ...options, timeZone: 'UTC' })
      .replace(/\b1\b/, firstDay);
  const collator = new Intl.Collator(locale);
  const plural: Formats['plural'] = (amount, one, many = `${one}s`) =>
    plurals.select(amount) === 'one' ? one : many;
  return {
    number,
    decimal: (value, places) => decimals[places](value),
    amount: (value) => (Math.abs(value) < 10_000 ? small : large)(value),
    decimalMark: number(0.5).charAt(1),
    dollars: numbers({ style: 'currency', currency: 'CAD', maximumFractionDigits: 0 }),
    percent: (part, whole) => share(whole === 0 ? 0 : part / whole),
    duration(ms) {
      const seconds = Math.round(ms / SECOND);
      if (seconds < 60) return `${decimals[1](ms / SECOND)} s`;
      const minutes = Math.floor(seconds / 60);
      if (minutes < 60) return `${minutes} min ${seconds % 60} s`;
      return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
    },
    plural,
    count: (amount, one, many) => `${number(amount)} ${plural(amount, one, many)}`,
    anyOf: lists('disjunction'),
    allOf: lists('conjunction'),
    day: (day) => date(day, { dateStyle: 'long' }),
    shortDay: (day, withYear) =>
      date(day, { day: 'numeric', month: 'short', year: withYear ? 'numeric' : undefined }),
    month: (month) => date(month, { month: 'long', year: 'numeric' }),
    compare: (a, b) => collator.compare(a, b),
  };
}

export const FORMATS = catalogue({ en: formatsFor('en-CA'), fr: formatsFor('fr-CA', '1er') });
