import type { BoardEntry, BoardName } from '../engine/board.ts';
import type { Field, Panel, Screen } from '../engine/screen.ts';
import type { DeckName, Decks } from '../questions/capitals/deck.ts';
import { Boards } from '../scores/boards.ts';
import type { Collection } from '../store/collection.ts';
import { FORMATS } from '../text/formats.ts';
import type { Language, Phrase } from '../text/language.ts';
import { lines, literal } from '../text/markdown.ts';
import type { Memories } from './learning/memory.ts';
import type { PlayerRecord, Totals } from './record.ts';
import { TEXT } from './text/index.ts';

export interface StudiedPacks {
  readonly here: readonly {
    readonly id: string;
    readonly name: string;
    readonly ids: readonly string[];
    readonly memories: Memories;
  }[];
  /** How many more belong to other servers. */
  readonly elsewhere: number;
}

/** What a game may read, to say its part of one player's `/stats`. */
export interface StatsView {
  readonly playerId: string;
  readonly record: PlayerRecord;
  readonly language: Language;
  readonly decks: Decks;
  /** The deck that was asked for, if any. */
  readonly deck: DeckName | undefined;
  readonly now: number;
  readonly today: string;
  readonly timeZone: string;
  readonly hostTimeZone: string;
  studiedPacks(): Promise<StudiedPacks>;
  /** A record of this scope. */
  read<T>(collection: Collection<T>, id: string): Promise<T | undefined>;
}

/** What a game adds to `/stats`, beyond its totals and bests. */
export interface GameStats {
  readonly line?: string;
  /** A few lines, which come before every game's `panel`, since a picture fills a phone. */
  readonly progress?: Panel;
  readonly panel?: Panel;
}

export interface StatsSource {
  readonly name: string;
  /** What `/stats` calls its games. */
  readonly title: Phrase;
  stats?(view: StatsView): Promise<GameStats>;
}

export const MISSES_SHOWN = 3;
const BESTS_SHOWN = 10;

export function statsScreen(
  record: PlayerRecord,
  games: readonly (StatsSource & GameStats)[],
  bests: readonly string[],
  startButtons: Screen['rows'],
  language: Language,
): Screen {
  const words = TEXT(language);
  const played = games.flatMap(({ name, title }) => {
    const totals = record.totals[name];
    return totals ? [{ title: title(language), ...totals }] : [];
  });
  const panels = [
    ...games.flatMap(({ progress }) => progress ?? []),
    ...games.flatMap(({ panel }) => panel ?? []),
  ];
  if (played.length === 0 && panels.length === 0)
    return { title: words.title, text: lines(words.noGames, words.tryOne), rows: startButtons };
  const sum = (figure: keyof Totals): number =>
    played.reduce((total, each) => total + each[figure], 0);
  return {
    title: words.title,
    text: lines(
      played.length > 0 ? words.overall(sum('games'), sum('right'), sum('asked')) : words.noGames,
      ...games.map(({ line }) => line),
      ...played.map(
        ({ title, games, right, asked }) => `- ${words.played(title, games, right, asked)}`,
      ),
    ),
    fields: listField(words.bests, bests),
    morePanels: panels,
  };
}

/** The newest of each game come first, so that many boards of one game cannot crowd out the others. */
export function bestLines(
  bests: readonly { readonly name: BoardName; readonly entry: BoardEntry }[],
  boards: Pick<Boards, 'rulesOf' | 'titleOf'>,
  language: Language,
): string[] {
  const newest = bests.toSorted((a, b) => b.entry.at - a.entry.at);
  const firsts = newest.filter(
    (best) => best === newest.find(({ name }) => name.game === best.name.game),
  );
  return [...new Set([...firsts, ...newest])]
    .slice(0, BESTS_SHOWN)
    .map(({ name, entry }) => {
      const [headline = ''] = boards.rulesOf(name).describe(entry.figures, language);
      return TEXT(language).best(literal(boards.titleOf(name, language)), headline);
    })
    .sort(FORMATS(language).compare);
}

export function listField(name: string, rows: readonly string[]): Field[] {
  return rows.length > 0 ? [{ name, value: lines(...rows) }] : [];
}
