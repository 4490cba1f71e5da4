import { placeMark } from '../../scores/table.ts';

export interface Placed {
  readonly points: number;
  /** From 1. Those who are level share a place. */
  readonly place: number;
}

/** From the most points down. `breakTie` is negative where the first of two equals is ahead. */
export function placed<Total extends { readonly points: number }>(
  totals: readonly Total[],
  breakTie: (a: Total, b: Total) => number = () => 0,
): (Total & Placed)[] {
  const compare = (a: Total, b: Total): number => b.points - a.points || breakTie(a, b);
  let place = 0;
  return totals.toSorted(compare).map((total, index, sorted) => {
    const above = sorted[index - 1];
    if (!above || compare(above, total) !== 0) place = index + 1;
    return { place, ...total };
  });
}

/** Those in first place, if they scored and had someone to beat. */
export function leaders<Entry extends Placed>(entries: readonly Entry[]): Entry[] {
  return entries.length < 2 ? [] : entries.filter(({ place, points }) => place === 1 && points > 0);
}

/** A medal or a number, but neither for someone who has not scored. */
export function markOf({ place, points }: Placed): string {
  return points > 0 ? placeMark(place) : '▫️';
}
