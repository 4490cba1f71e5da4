import type { SlashCommandIntegerOption, SlashCommandStringOption } from 'discord.js';
import { TEXT as GAMES } from '../games/text/index.ts';
import type { Operation } from '../questions/arithmetic/operation.ts';
import type { Range } from '../questions/arithmetic/problem.ts';
import { DECK_NAMES } from '../questions/capitals/deck.ts';
import { TEXT as QUESTIONS } from '../questions/text/index.ts';
import type { Phrase } from '../text/language.ts';
import { Refusal } from '../text/refusal.ts';
import { choiceOption, flagOption, numberOption } from './definitions.ts';

// The options that several commands have.

const LARGEST_NUMBER = 1_000_000;

export const privateOption = flagOption('private', GAMES.say('privateOption'));

export function deckOption(description: Phrase): SlashCommandStringOption {
  return choiceOption('deck', description, DECK_NAMES, (language) => QUESTIONS(language).decks);
}

export function boundOption(name: 'min' | 'max'): SlashCommandIntegerOption {
  return numberOption(name, GAMES.say(`${name}Option`), 1, LARGEST_NUMBER);
}

/** Bounds that were given backwards are swapped. */
export function rangeFor(operation: Operation | undefined, first: number, second: number): Range {
  const range = { min: Math.min(first, second), max: Math.max(first, second) };
  if (!(range.min >= 1 && range.max <= LARGEST_NUMBER))
    throw new Refusal(GAMES.say('badRange', LARGEST_NUMBER));
  if (operation === 'subtract' && first === second)
    throw new Refusal(GAMES.say('nothingToSubtract'));
  return range;
}
