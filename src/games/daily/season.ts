import type { Figures, Result } from '../../engine/board.ts';
import type { Player } from '../../engine/game.ts';
import { seasonResult, type SeasonRules } from '../../scores/season.ts';
import { TEXT } from './text/index.ts';

const POINTS = { playing: 5, eachRight: 1 } as const;

const pointsFor = ({ right = 0 }: Figures): number => POINTS.playing + POINTS.eachRight * right;

export const season: SeasonRules = {
  pointsFor,
  howToEarn: TEXT.say('earning', POINTS.playing, POINTS.eachRight),
};

/** For a try in which at least one question was answered. */
export function dailySeasonResult(player: Player, right: number): Result {
  return seasonResult('daily', [{ player, points: pointsFor({ right }) }]);
}
