import { foldAccents } from '../../text/fold.ts';
import type { Decks, Region } from './deck.ts';
import { countSlips, isWithinSlips } from '../slips.ts';

const SAINT = /\b(?:saint|st)\b/gi;
/** What parts the names in a list, in English or French. */
const BETWEEN = /(?:[,;/&+]\s*|\s)(?:or|and|ou|et)\s|[,;/&+]/;
/** What may stand between a capital and its region: "Winnipeg, au Manitoba". */
const LINK = /^(?:(?:in|the|en|aux?|a|dans|le|la|les)\s+|l['’])+/;
/** More than the longest list of capitals and their region has. */
const MOST_WORDS = 16;

const placesByDecks = new WeakMap<Decks, readonly string[]>();

/**
 * Whether the text names one or more of the region's capitals and no other city. The region itself
 * may follow, as in "Winnipeg, Manitoba".
 */
export function judgeTyped(text: string, region: Region, decks: Decks): boolean {
  const namesCapitals = (cities: string): boolean =>
    isCapital(cities, region, decks) ||
    cities.split(BETWEEN).every((city) => isCapital(city, region, decks));
  const typed = foldAccents(text).trim();
  const gaps = [...typed.matchAll(/[\s,(]+/g)];
  if (gaps.length > MOST_WORDS) return false;
  return (
    namesCapitals(typed) ||
    gaps.some(
      ({ index, 0: gap }) =>
        isRegion(typed.slice(index + gap.length), region, decks) &&
        namesCapitals(typed.slice(0, index)),
    )
  );
}

function isRegion(text: string, { aliases }: Region, decks: Decks): boolean {
  const typed = bareLetters(text.replace(LINK, ''));
  const names = aliases.flatMap(formsOf);
  // An abbreviation, such as MB or PEI, has its letters in the name's order.
  const isShort = /^[a-z]{2,3}$/.test(typed) && !knownPlaces(decks).includes(typed);
  const letters = isShort && new RegExp(`^${typed.split('').join('.*')}`);
  return letters ? names.some((name) => letters.test(name)) : isNear(typed, names, decks);
}

function isCapital(text: string, { capitals, spellings }: Region, decks: Decks): boolean {
  return isNear(bareLetters(text), [...capitals, ...spellings].flatMap(formsOf), decks);
}

/** A small slip is forgiven, unless `typed` is at least as near to another place in the decks. */
function isNear(typed: string, accepted: readonly string[], decks: Decks): boolean {
  if (typed === '') return false;
  if (accepted.includes(typed)) return true;

  const near = accepted.filter((form) => isWithinSlips(typed, form, slipsAllowed(form)));
  if (near.length === 0) return false;
  const slips = Math.min(...near.map((form) => countSlips(typed, form)));
  return !knownPlaces(decks).some(
    (place) => isWithinSlips(typed, place, slips) && !accepted.includes(place),
  );
}

function slipsAllowed(form: string): number {
  if (form.length < 4) return 0;
  return form.length < 10 ? 1 : 2;
}

/** Regions count as well as cities: Mali is no slip for Malé. */
function knownPlaces(decks: Decks): readonly string[] {
  let places = placesByDecks.get(decks);
  if (places === undefined) {
    places = Object.values(decks)
      .flatMap((deck) => deck.regions)
      .flatMap(({ aliases, capitals, spellings, traps }) => [
        ...aliases,
        ...capitals,
        ...spellings,
        ...traps,
      ])
      .flatMap(formsOf);
    placesByDecks.set(decks, places);
  }
  return places;
}

/** A name in bare letters, both ways if it has a Saint. */
function formsOf(name: string): string[] {
  const forms = ['saint', 'st'].map((saint) => bareLetters(name.replace(SAINT, saint)));
  return [...new Set(forms)];
}

/** Without case, accents, spaces or punctuation, which includes the ʻ of Nukuʻalofa. */
function bareLetters(text: string): string {
  return foldAccents(text).replace(/[^\p{L}\p{N}]|[ʹ-ʿ]/gu, '');
}
