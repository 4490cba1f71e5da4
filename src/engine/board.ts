import type { Language } from '../text/language.ts';
import type { Player } from './game.ts';

export type Figures = Readonly<Partial<Record<string, number>>>;

/** One of a game's boards. */
export interface BoardName {
  readonly game: string;
  /** The pack, the operation, or the deck and input. No colon. */
  readonly variant: string;
  /** The pack's name, since a board outlives its pack. */
  readonly packName?: string;
}

/** How one game's boards rank and read. */
export interface BoardRules {
  /** Each player's `best`, the best `runs` whoever made them, or each player's running `total`. */
  readonly keeps: 'best' | 'runs' | 'total';
  readonly order: readonly Criterion[];
  readonly shown: number;
  /** Any beyond those shown move up when an entry is removed. */
  readonly stored: number;
  /** The variants that can be named before anyone has played them. */
  readonly variants: readonly string[] | 'packs';
  /** For a main game: the variant that the bare `/highscores` invites everyone to. */
  readonly featured?: string;
  /** For boards that follow the calendar: the variant that a day's scores go to. */
  variantOn?(day: string): string;
  /** What a score adds to a total, given what its player has earned today. */
  cap?(figures: Figures, today: Figures): Figures;
  title(name: BoardName, language: Language): string;
  /** How to get on the board. */
  invitation(name: BoardName, language: Language): string;
  /** The figure that ranks comes first. */
  describe(figures: Figures, language: Language): readonly string[];
}

type Criterion = readonly [wanted: 'most' | 'least', figure: string];

export const most = (figure: string): Criterion => ['most', figure];
export const least = (figure: string): Criterion => ['least', figure];

export const TOP_TEN = { keeps: 'best', shown: 10, stored: 25 } as const;

export interface Score {
  readonly player: Player;
  readonly figures: Figures;
}

/** What a game hands to its board. With no scores, it only asks how the board stands. */
export interface Result {
  readonly board: BoardName;
  readonly scores: readonly Score[];
  /** The day that it counts for, where that may not be the day it ends. */
  readonly day?: string;
}

export interface BoardEntry extends Score {
  /** The session that set it or, for a running total, the player. */
  readonly id: string;
  readonly at: number;
}

/** The top of a board, for a closing screen. */
export interface Standing {
  readonly all: readonly BoardEntry[];
  readonly today: readonly BoardEntry[];
  /** By player, the season points that they did get, where a daily limit cut them. */
  readonly cut?: Readonly<Record<string, number>>;
  /** `today` is the table of the day that the game counts for, which has ended. */
  readonly isPastDay?: boolean;
  /** The player's place that day, where the table does not reach it. */
  readonly own?: { readonly place: number; readonly of: number };
}

/** From 1, if the session's score is among the entries. */
export function placeOf(entries: readonly BoardEntry[], id: string): number | undefined {
  return entries.findIndex((entry) => entry.id === id) + 1 || undefined;
}
