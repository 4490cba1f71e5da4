import { isWithinSlips } from '../../slips.ts';
import type { Wording } from '../kind.ts';
import { fold } from './fold.ts';

/** The answers and choices of a pack, by how they compare. */
export class Lexicon {
  /** For each, the ways in which it is written as an answer: none, if it is only a wrong choice. */
  readonly #spellings = new Map<string, readonly string[]>();

  add({ answer, also = [], wrong = [] }: Wording): void {
    for (const text of [answer, ...also]) {
      const { bare } = fold(text);
      const known = this.spellingsOf(bare);
      if (!known.includes(text)) this.#spellings.set(bare, [...known, text]);
    }
    for (const { bare } of wrong.map(fold)) this.#spellings.set(bare, this.spellingsOf(bare));
  }

  spellingsOf(bare: string): readonly string[] {
    return this.#spellings.get(bare) ?? NONE;
  }

  /** Those within one slip of a folded answer that is long enough to be forgiven one. */
  near(bare: string): string[] {
    // One slip leaves one end or the other as it was, which is much quicker to check.
    const [start, end] = [bare.slice(0, 2), bare.slice(-2)];
    const near: string[] = [];
    for (const each of this.#spellings.keys())
      if ((each.startsWith(start) || each.endsWith(end)) && isWithinSlips(each, bare, 1))
        near.push(each);
    return near;
  }
}

const NONE: readonly string[] = [];
