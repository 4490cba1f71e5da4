import { itemAt } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import { FORMATS } from '../../text/formats.ts';
import type { Language } from '../../text/language.ts';
import type { ChoiceQuestion, Question } from '../question.ts';
import { TEXT } from '../text/index.ts';
import type { Deck, Region } from './deck.ts';

const lists = new WeakMap<Deck, readonly string[]>();
const orders = new WeakMap<Deck, readonly Region[]>();

/** Every capital of the deck, in alphabetical order. */
export function capitalsOf(deck: Deck): readonly string[] {
  let list = lists.get(deck);
  if (!list) {
    const capitals = new Set(deck.regions.flatMap((region) => region.capitals));
    list = [...capitals].sort(FORMATS(deck.language).compare);
    lists.set(deck, list);
  }
  return list;
}

/** The same order in every language, so that one seed draws the same questions in each. */
function regionsById(deck: Deck): readonly Region[] {
  let regions = orders.get(deck);
  if (!regions) {
    regions = deck.regions.toSorted((a, b) => FORMATS('en').compare(a.id, b.id));
    orders.set(deck, regions);
  }
  return regions;
}

/** Such as "of Manitoba" or "du Manitoba". */
export function ofRegion({ name, of }: Region, language: Language): string {
  return of ?? TEXT(language).of(name);
}

/** The capital among the region's best-known other cities, made up to four with others' capitals. */
export function capitalQuestion(deck: Deck, region: Region, random: Random): ChoiceQuestion {
  const capital = itemAt(region.capitals, 0);
  const others = regionsById(deck)
    .flatMap(({ capitals }) => capitals)
    .filter((name) => !region.capitals.includes(name));
  const wrong = new Set([...random.shuffle(region.traps), ...random.shuffle(others)]);
  const choices = random.shuffle([capital, ...[...wrong].slice(0, 3)]);
  return {
    prompt: TEXT(deck.language).capitalQuestion(ofRegion(region, deck.language)),
    choices,
    right: choices.indexOf(capital),
    explanation: region.note,
    map: region.map,
    mapped: region.name,
    subject: { kind: 'region', deck: deck.name, region: region.id },
  };
}

export function capitalQuestions(deck: Deck, count: number, random: Random): Question[] {
  const regions = random.shuffle(regionsById(deck)).slice(0, count);
  return regions.map((region) => capitalQuestion(deck, region, random));
}
