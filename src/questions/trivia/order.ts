import type { Random } from '../../base/random.ts';
import { spansOf } from '../../text/code.ts';
import { foldAccents } from '../../text/fold.ts';
import { referenceIn } from './references.ts';

/** A question's choices, as a pack holds them. */
export interface WrittenChoices {
  readonly answer: string;
  /** In their written order. */
  readonly wrong?: readonly string[];
  /** Where the answer was written among them, from 0, if that is known. */
  readonly place?: number;
  /** Choices that keep a place, from 0, whatever else moves. */
  readonly pinned?: readonly (readonly [choice: string, place: number])[];
}

const PAIRS = [
  ['true', 'false'],
  ['vrai', 'faux'],
  ['yes', 'no'],
  ['oui', 'non'],
];
const GROUPED_NUMBER = /(?<![\d.,])[1-9]\d{0,2}(?:[,\s'’]\d{3})+(?!\d)/g;

/**
 * Equal for choices that a player reads as one, such as 3600 and 3,600. Case tells Co from CO, and
 * in code every space counts.
 */
export function choiceKey(choice: string): string {
  const asRead = (prose: string): string =>
    prose.replace(GROUPED_NUMBER, (number) => number.replace(/\D/g, '')).replace(/\s+/g, ' ');
  return spansOf(choice)
    .map(({ style, text }) => (style === 'prose' ? asRead(text) : `\`${text}\``))
    .join('');
}

export function asWritten({ answer, wrong = [], place = 0 }: WrittenChoices): string[] {
  return wrong.toSpliced(place, 0, answer);
}

/** The choices in the order to show them: shuffled, as far as that leaves their meaning alone. */
export function arrange(source: WrittenChoices, random: Random): string[] {
  const written = asWritten(source);
  if (!dependsOnOrder(source)) return withPins(shuffled(distinct(source), random), source);
  return source.place === undefined ? recovered(source, random) : withPins(written, source);
}

function dependsOnOrder(source: WrittenChoices): boolean {
  const references = asWritten(source).map(referenceIn);
  const first = references.findIndex(Boolean);
  if (first < 0) return false;
  const isPlaceKnown = source.place !== undefined;
  if (references.some((each) => each && !each.isSummary)) {
    // Choices that all name letters speak of a list in the question, not of each other.
    return isPlaceKnown || references.includes(undefined);
  }
  // In the middle, "Both of the above" depends on which choices stand above it.
  return isPlaceKnown && references.slice(first).includes(undefined);
}

function distinct(source: WrittenChoices): string[] {
  const keys = new Set([choiceKey(source.answer)]);
  const isNew = (choice: string): boolean => keys.size < keys.add(choiceKey(choice)).size;
  const choices = asWritten(source).filter((choice) => choice === source.answer || isNew(choice));
  // Where nothing else is left, the way of writing the number is the question.
  return choices.length > 1 ? choices : asWritten(source);
}

function shuffled(choices: readonly string[], random: Random): string[] {
  const wordOf = (choice: string): string => foldAccents(choice).replace(/[.!]$/, '');
  const words = choices.map(wordOf);
  const pair = PAIRS.find((each) => each.every((word) => words.includes(word))) ?? [];
  const rank = (choice: string): number => {
    const reference = referenceIn(choice);
    if (reference?.isSummary) return reference.denies ? 4 : 3;
    return pair.includes(wordOf(choice)) ? pair.indexOf(wordOf(choice)) : 2;
  };
  return random.shuffle(choices).sort((a, b) => rank(a) - rank(b));
}

function withPins(choices: readonly string[], { pinned = [] }: WrittenChoices): string[] {
  const pins = pinned.filter(([choice]) => choices.includes(choice));
  const order = choices.filter((choice) => !pins.some(([text]) => text === choice));
  for (const [choice, place] of pins.sort((a, b) => a[1] - b[1])) order.splice(place, 0, choice);
  return order;
}

/**
 * Format 1 kept the order of the wrong choices, but mostly not the answer's place among them. So
 * the answer goes where the references make the most sense.
 */
function recovered(source: WrittenChoices, random: Random): string[] {
  const orders = Array.from(asWritten(source).keys(), (place) =>
    withPins(asWritten({ ...source, place }), source),
  );
  const faults = orders.map((order) => countFaults(order, source.answer));
  const best = orders.filter((_, index) => faults[index] === Math.min(...faults));
  // An answer that refers to others changes its meaning as it moves, and authors put it late.
  return random.pick(referenceIn(source.answer) ? best.slice(-1) : best);
}

function countFaults(order: readonly string[], answer: string): number {
  const references = order.map(referenceIn);
  const right = order.indexOf(answer);
  const faults = references.flatMap((reference, place) => {
    if (!reference) return [];
    const beside = [...order.keys()].filter((each) =>
      reference.looksDown ? each > place : each < place,
    );
    const meant = reference.places.length > 0 ? reference.places : beside;
    return [
      meant.length === 0,
      reference.places.some((each) => references[each] !== undefined),
      !reference.denies && meant.some((each) => references[each]?.denies),
      // "Neither A nor B" is true, and so a second right answer, unless the answer is one of them.
      reference.denies && !references[right] && !meant.includes(right),
    ];
  });
  return faults.filter(Boolean).length;
}
