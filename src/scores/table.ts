import type { BoardEntry, BoardName, BoardRules, Figures } from '../engine/board.ts';
import { FORMATS } from '../text/formats.ts';
import type { Language } from '../text/language.ts';
import { boldName } from '../text/markdown.ts';
import { placeAt } from './board.ts';
import { TEXT } from './text/index.ts';

const MEDALS = ['🥇', '🥈', '🥉'];

export function placeMark(place: number): string {
  return MEDALS[place - 1] ?? `\`${place}.\``;
}

export function figuresText(rules: BoardRules, figures: Figures, language: Language): string {
  return rules.describe(figures, language).join(' · ');
}

/** The first `most` by name, and how many others there are, unless the list `isCutOff`. */
export function namesOf(
  entries: readonly BoardEntry[],
  most: number,
  language: Language,
  isCutOff = false,
): string {
  const names = entries.slice(0, most).map(({ player }) => boldName(player.name));
  const { others, uncountedOthers } = TEXT(language);
  if (entries.length > most) names.push(isCutOff ? uncountedOthers : others(entries.length - most));
  return FORMATS(language).allOf(names);
}

/** A board's entries as markdown, or how to get on it. The entry with the id `own` is underlined. */
export function tableText(
  rules: BoardRules,
  board: BoardName,
  entries: readonly BoardEntry[],
  language: Language,
  own?: string,
): string {
  if (entries.length === 0)
    return `${TEXT(language).nobodyYet} ${rules.invitation(board, language)}`;
  return entries
    .map(({ id, player, figures }, index) => {
      const name = id === own ? `__${boldName(player.name)}__` : boldName(player.name);
      return `${placeMark(placeAt(rules, entries, index))} ${name} · ${figuresText(rules, figures, language)}`;
    })
    .join('\n');
}
