import { setImmediate as nextTurn } from 'node:timers/promises';

/** What a player is ranked by. The lower comes first, and the first number that differs decides. */
export type Rank = readonly number[];
export type Ranked = readonly [playerId: string, rank: Rank];

/** What is known of a page without reading it. */
export interface Page {
  readonly number: number;
  readonly size: number;
  readonly last: Rank;
}

/** What is stored does not add up, and has to be rebuilt. */
export class Inconsistency extends Error {}

const PAGE_SIZE = 128;

/** Players in order, a page to a record, so that a place or a change reads one page of them all. */
export class Ranking {
  /** By number, the pages to save. An empty one is to be deleted. */
  readonly changed = new Map<number, readonly Ranked[]>();
  readonly #read: (number: number) => Promise<readonly Ranked[] | undefined>;
  #pages: readonly Page[];

  constructor(
    pages: readonly Page[],
    read: (number: number) => Promise<readonly Ranked[] | undefined>,
  ) {
    this.#pages = pages;
    this.#read = read;
  }

  /** In order. To be saved with `changed`. */
  get pages(): readonly Page[] {
    return this.#pages;
  }

  /** How many come before `rank`. Given only its first numbers, how many are better by those. */
  async ahead(rank: Rank): Promise<number> {
    let count = 0;
    for (const page of this.#pages) {
      if (compare(page.last, rank) >= 0)
        return count + (await this.#rows(page)).findIndex(([, other]) => compare(other, rank) >= 0);
      count += page.size;
    }
    return count;
  }

  async *inOrder(): AsyncGenerator<Ranked> {
    for (const page of this.#pages) {
      yield* await this.#rows(page);
      await nextTurn();
    }
  }

  async add(playerId: string, rank: Rank): Promise<void> {
    const page = this.#pages.find(({ last }) => compare(last, rank) > 0) ?? this.#pages.at(-1);
    const rows = page ? await this.#rows(page) : [];
    const index = rows.findLastIndex(([, other]) => compare(other, rank) <= 0) + 1;
    this.#replace(page, rows.toSpliced(index, 0, [playerId, rank]));
  }

  async remove(playerId: string, rank: Rank): Promise<void> {
    // Equal ranks may run on over several pages.
    for (const page of this.#pages.filter(({ last }) => compare(last, rank) >= 0)) {
      const rows = await this.#rows(page);
      const index = rows.findIndex(([id]) => id === playerId);
      if (index >= 0) return this.#replace(page, rows.toSpliced(index, 1));
    }
    throw new Inconsistency('A ranking lacks one of its players.');
  }

  /** Takes the place of all that it held. */
  fill(rows: readonly Ranked[]): void {
    for (const { number } of this.#pages) this.changed.set(number, []);
    this.#pages = [];
    this.#replace(
      undefined,
      rows.toSorted(([, a], [, b]) => compare(a, b)),
    );
  }

  async #rows({ number, size }: Page): Promise<readonly Ranked[]> {
    const rows = this.changed.get(number) ?? (await this.#read(number));
    if (rows?.length !== size) throw new Inconsistency('A page of a ranking is damaged.');
    return rows;
  }

  /** Puts as many pages as `rows` need, which may be none, where `old` was. */
  #replace(old: Page | undefined, rows: readonly Ranked[]): void {
    const unused = 1 + Math.max(-1, ...this.#pages.map(({ number }) => number));
    const size = Math.ceil(rows.length / Math.ceil(rows.length / PAGE_SIZE));
    const made: Page[] = [];
    if (old) this.changed.set(old.number, []);
    for (let from = 0; from < rows.length; from += size) {
      const held = rows.slice(from, from + size);
      const number = old && from === 0 ? old.number : unused + made.length;
      this.changed.set(number, held);
      made.push({ number, size: held.length, last: held.at(-1)?.[1] ?? [] });
    }
    this.#pages = old ? this.#pages.flatMap((page) => (page === old ? made : page)) : made;
  }
}

/** By as many numbers as `b` has. */
export function compare(a: Rank, b: Rank): number {
  for (const [index, number] of b.entries()) {
    const gap = (a[index] ?? 0) - number;
    if (gap !== 0) return gap;
  }
  return 0;
}
