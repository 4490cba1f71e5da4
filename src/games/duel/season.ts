import type { Result } from '../../engine/board.ts';
import type { Player } from '../../engine/game.ts';
import { seasonResult, type SeasonRules } from '../../scores/season.ts';
import { TEXT } from './text/index.ts';

export const POINTS = { win: 3, mostADay: 9 } as const;

export const season: SeasonRules = {
  mostADay: POINTS.mostADay,
  howToEarn: TEXT.say('earning', POINTS.win, POINTS.mostADay),
};

/** For a player's first win of the day over one opponent. */
export function duelSeasonResult(player: Player): Result {
  return seasonResult('duel', [{ player, points: POINTS.win }]);
}
