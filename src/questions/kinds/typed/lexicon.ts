import { isWithinOneSlip } from '../../slips.ts';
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

  /** Those within one slip of a folded answer. */
  near(bare: string): string[] {
    const near: string[] = [];
    for (const each of this.#spellings.keys()) if (isWithinOneSlip(each, bare)) near.push(each);
    return near;
  }
}

const NONE: readonly string[] = [];
