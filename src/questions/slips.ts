import { itemAt } from '../base/lists.ts';

/** The fewest letters added, dropped, changed or swapped with a neighbour to make `meant`. */
export function countSlips(typed: string, meant: string): number {
  let twoUp: number[] = [];
  let above = Array.from({ length: meant.length + 1 }, (_, column) => column);
  for (let row = 0; row < typed.length; row++) {
    const current = [row + 1];
    for (let column = 0; column < meant.length; column++) {
      const isSwap =
        row > 0 &&
        column > 0 &&
        typed[row] === meant[column - 1] &&
        typed[row - 1] === meant[column];
      current.push(
        Math.min(
          itemAt(above, column + 1) + 1,
          itemAt(current, column) + 1,
          itemAt(above, column) + (typed[row] === meant[column] ? 0 : 1),
          isSwap ? itemAt(twoUp, column - 1) + 1 : Infinity,
        ),
      );
    }
    [twoUp, above] = [above, current];
  }
  return itemAt(above, meant.length);
}

/** Like comparing `countSlips` with `most`, but quick to dismiss texts of unlike lengths. */
export function isWithinSlips(typed: string, meant: string, most: number): boolean {
  return Math.abs(typed.length - meant.length) <= most && countSlips(typed, meant) <= most;
}

/** The same for one slip, and quick enough to try on every answer of a pack. */
export function isWithinOneSlip(typed: string, meant: string): boolean {
  if (Math.abs(typed.length - meant.length) > 1) return false;
  const shorter = Math.min(typed.length, meant.length);
  let start = 0;
  while (start < shorter && typed[start] === meant[start]) start++;
  let end = 0;
  while (start + end < shorter && typed[typed.length - 1 - end] === meant[meant.length - 1 - end])
    end++;
  // What differs is one letter at most, or two that have changed places.
  const differing = Math.max(typed.length, meant.length) - start - end;
  if (differing !== 2) return differing < 2;
  return (
    typed.length === meant.length &&
    typed[start] === meant[start + 1] &&
    typed[start + 1] === meant[start]
  );
}
