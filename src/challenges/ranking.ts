import type { Player } from '../engine/game.ts';
import { compare, type Rank } from '../scores/ranking.ts';

/** A finished try: most right comes first, then least time, then the earliest. */
export interface Placing {
  readonly player: Player;
  readonly right: number;
  readonly ms: number;
  readonly at: number;
}

/**
 * Who has begun a challenge, and how those who have finished stand. It lasts only days, so unlike a
 * board's it is kept in memory, and built again from the tries after a restart.
 */
export class TryRanking {
  readonly #entrants = new Map<string, Placing | undefined>();
  readonly #placed: Placing[] = [];

  get entrants(): number {
    return this.#entrants.size;
  }

  get placed(): number {
    return this.#placed.length;
  }

  has(playerId: string): boolean {
    return this.#entrants.has(playerId);
  }

  /** With no placing, the player has only begun. */
  set(playerId: string, placing?: Placing): void {
    this.delete(playerId);
    this.#entrants.set(playerId, placing);
    if (placing) this.#placed.splice(this.#ahead(placing), 0, placing);
  }

  delete(playerId: string): void {
    const place = this.placeOf(playerId);
    if (place) this.#placed.splice(place - 1, 1);
    this.#entrants.delete(playerId);
  }

  /** From 1. */
  placeOf(playerId: string): number | undefined {
    const placing = this.#entrants.get(playerId);
    return placing && this.#ahead(placing) + 1;
  }

  top(length: number): Placing[] {
    return this.#placed.slice(0, length);
  }

  #ahead(own: Placing): number {
    let [low, high] = [0, this.#placed.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isAhead(this.#placed[middle] ?? own, own)) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

function rankOf({ right, ms, at }: Placing): Rank {
  return [-right, ms, at];
}

function isAhead(a: Placing, b: Placing): boolean {
  const lead = compare(rankOf(b), rankOf(a));
  return lead === 0 ? a.player.id < b.player.id : lead > 0;
}
