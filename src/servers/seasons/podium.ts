import type { BoardEntry, BoardName, BoardRules } from '../../engine/board.ts';
import type { Screen } from '../../engine/screen.ts';
import { placeAt } from '../../scores/board.ts';
import { namesOf, tableText } from '../../scores/table.ts';
import { FORMATS } from '../../text/formats.ts';
import type { Language } from '../../text/language.ts';
import { paragraphs } from '../../text/markdown.ts';
import { TEXT } from '../text/index.ts';

const PODIUM = 3;

export function podiumScreen(
  rules: BoardRules,
  season: BoardName,
  entries: readonly BoardEntry[],
  champions: readonly BoardEntry[],
  language: Language,
): Screen {
  const words = TEXT(language);
  const podium = entries.filter((_entry, index) => placeAt(rules, entries, index) <= PODIUM);
  return {
    title: words.seasonOver(FORMATS(language).month(season.variant)),
    tone: 'prize',
    text: paragraphs(
      `### ${words.champions(namesOf(champions, rules.shown, language), champions.length)}`,
      tableText(rules, season, podium.slice(0, rules.shown), language),
      `-# ${words.newSeason}`,
    ),
  };
}
