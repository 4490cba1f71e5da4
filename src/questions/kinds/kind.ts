import * as v from 'valibot';
import type { Random } from '../../base/random.ts';
import type { Language, Phrase } from '../../text/language.ts';
import type { Lexicon } from './typed/lexicon.ts';

/**
 * One kind of question. `Written` is its part of a pack's question, `Asked` its part of a game's,
 * and `Given` a player's response. All three are JSON.
 */
export interface Kind<Written, Asked, Given> {
  /** What a playable one must be. Each message names a line of the catalogue's `faults`. */
  readonly written: v.GenericSchema<unknown, Written>;
  readonly asked: v.GenericSchema<unknown, Asked>;
  readonly response: v.GenericSchema<unknown, Given>;
  /** Whether a response is in its player's own words, which other players must not see. */
  readonly isFreeText?: boolean;

  ask(written: Written, asking: Asking): Asked;
  input(asked: Asked, language: Language): Input;
  /** Nothing, for a press that means nothing to this question. */
  read(asked: Asked, entry: Entry, language: Language): Reading<Given> | undefined;
  isRight(asked: Asked, response: Given, marking: Marking): boolean;
  /** Makes a response right as well, where a player can give one that the pack did not foresee. */
  accept?(asked: Asked, response: Given): Asked;
  /** In a pack's own notation: plain text, with code between backticks. */
  describe(asked: Asked, response: Given, language: Language): string;
  describeKey(asked: Asked, language: Language): string;
  /** Equal for responses that are one answer, however they were entered. */
  gist(asked: Asked, response: Given): string;
}

/** A written question's answers and choices. */
export interface Wording {
  readonly answer: string;
  readonly also?: readonly string[];
  readonly wrong?: readonly string[];
}

export interface Asking {
  /** Without it, the choices stand as the pack wrote them. */
  readonly random?: Random;
  /** What the packs say elsewhere, which tells a slip from another answer. Its own comes first. */
  readonly lexicons?: readonly Lexicon[];
}

/** How a question is answered: by a letter's button, or in a form with ticks or a text box. */
export type Input =
  | { readonly by: 'letter'; readonly choices: readonly string[] }
  | { readonly by: 'ticks'; readonly choices: readonly string[]; readonly hint: string }
  | {
      readonly by: 'text';
      readonly choices?: undefined;
      readonly hint: string;
      readonly maxLength: number;
      readonly isLong?: boolean;
    };

/** The letter that was pressed, from 0, or what a form holds. Ticks have commas between them. */
export interface Entry {
  readonly index: number;
  readonly value: string;
}

export type Reading<Given> = { readonly response: Given } | { readonly refusal: Phrase };

export interface Marking {
  /** Homework forgives none. */
  readonly forgivesSlips: boolean;
}

export const TEXTS = v.pipe(v.array(v.string()), v.readonly());
export const PLACE = v.pipe(v.number(), v.integer(), v.minValue(0));
export const PLACES = v.pipe(v.array(PLACE), v.readonly());
