import { periodLabel } from '../base/calendar.ts';
import {
  type BoardEntry,
  type BoardName,
  type BoardRules,
  type Figures,
  most,
  type Result,
  TOP_TEN,
} from '../engine/board.ts';
import type { Game, Player } from '../engine/game.ts';
import { FORMATS } from '../text/formats.ts';
import type { Phrase } from '../text/language.ts';
import { boardId } from './board.ts';
import type { Boards } from './boards.ts';
import { TEXT } from './text/index.ts';

/** What a game that gives season points says of them. */
export interface SeasonRules {
  /** The most that it gives one player in a day. */
  readonly mostADay?: number;
  /** What one entry of its board earned. Without this, an entry stands for all that the game gave. */
  readonly pointsFor?: (figures: Figures) => number;
  /** Its line in `/season`. */
  readonly howToEarn: Phrase;
}

type Games = readonly (Pick<Game, 'name' | 'command'> & { readonly season?: SeasonRules })[];

/** Stands for the board of whichever month it is. A month's own has YYYY-MM as its variant. */
export const SEASON_BOARD: BoardName = { game: 'season', variant: 'now' };
/** An entry's figures are the season's `month`, as YYYYMM, and the `points` that won it. */
export const CHAMPIONS_BOARD: BoardName = { game: 'champions', variant: 'seasons' };

const seasonOf = (games: Games): BoardRules => ({
  ...TOP_TEN,
  keeps: 'total',
  order: [most('points')],
  variants: [SEASON_BOARD.variant],
  variantOn: (day) => day.slice(0, 7),
  cap(figures, today) {
    const earned: Record<string, number> = {};
    let points = 0;
    for (const { name, season } of games) {
      if (!season) continue;
      const room = (season.mostADay ?? Infinity) - (today[name] ?? 0);
      const given = Math.min(figures[name] ?? 0, room);
      if (season.mostADay) earned[name] = given;
      points += given;
    }
    return { ...earned, points };
  },
  title: ({ variant }, language) => TEXT(language).seasonTitle(variant),
  invitation: (_name, language) =>
    TEXT(language).seasonInvitation(
      games.flatMap(({ season, command }) => (season ? `\`${command}\`` : [])),
    ),
  describe: ({ points = 0 }, language) => [TEXT(language).points(points)],
});

const champions: BoardRules = {
  keeps: 'runs',
  shown: 6,
  stored: 60,
  order: [most('month')],
  variants: [],
  title: (_name, language) => TEXT(language).champions,
  invitation: (_name, language) => TEXT(language).championsInvitation,
  describe: ({ month = 0, points = 0 }, language) => [
    FORMATS(language).month(String(month).replace(/\d\d$/, '-$&')),
    TEXT(language).points(points),
  ],
};

/** The boards that belong to no game. */
export function seasonBoards(games: Games): { name: string; board: BoardRules }[] {
  return [
    { name: SEASON_BOARD.game, board: seasonOf(games) },
    { name: CHAMPIONS_BOARD.game, board: champions },
  ];
}

/** The points that one game gives, before its daily limit. */
export function seasonResult(
  game: string,
  earned: readonly { readonly player: Player; readonly points: number }[],
): Result {
  const scores = earned.map(({ player, points }) => ({ player, figures: { [game]: points } }));
  return { board: SEASON_BOARD, scores };
}

/** Takes back what a game gave for an entry that is off its board, unless that season has closed. */
export async function revokeSeasonPoints(
  boards: Boards,
  scope: string,
  { name, season }: Games[number],
  { player, figures, at }: BoardEntry,
): Promise<void> {
  if (!season) return;
  const day = boards.calendarOf(scope)(at);
  const id = boardId({ ...SEASON_BOARD, variant: periodLabel('month', day) });
  await boards.revise(scope, id, player.id, (total, period, label) => {
    if (season.pointsFor)
      return label === periodLabel(period, day) ? less(total, season.pointsFor(figures)) : total;
    return less({ ...total, figures: { ...total.figures, [name]: 0 } }, total.figures[name] ?? 0);
  });
}

function less(entry: BoardEntry, amount: number): BoardEntry | undefined {
  const points = (entry.figures['points'] ?? 0) - amount;
  return points > 0 ? { ...entry, figures: { ...entry.figures, points } } : undefined;
}
