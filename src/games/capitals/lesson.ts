import type { Deck } from '../../questions/capitals/deck.ts';

export const LESSON_LENGTH = 20;

/** A learning game's regions, by id. */
export interface Lesson {
  /** Those still to ask, in order. */
  readonly queue: readonly string[];
  readonly missed: readonly string[];
}

export function lessonOf(queue: readonly string[]): Lesson {
  return { queue, missed: [] };
}

export function afterAnswer({ queue, missed }: Lesson, isRight: boolean): Lesson {
  return { queue: queue.slice(1), missed: isRight ? missed : [...missed, ...queue.slice(0, 1)] };
}

/** Some of a deck's regions as one bit each, since their names would not fit in a button's id. */
export function marksOf(deck: Deck, ids: readonly string[]): string {
  const bits = sortedIds(deck).map((id) => Number(ids.includes(id)));
  return BigInt(`0b${bits.toReversed().join('')}`).toString(16);
}

export function markedIn(deck: Deck, marks: string): string[] {
  const bits = /^[\da-f]+$/.test(marks) ? BigInt(`0x${marks}`) : 0n;
  return sortedIds(deck).filter((_, place) => (bits >> BigInt(place)) % 2n === 1n);
}

/** One order in every language. */
function sortedIds({ regions }: Deck): string[] {
  return regions.map(({ id }) => id).sort();
}
