import type { Result } from '../../engine/board.ts';
import type { Player } from '../../engine/game.ts';
import { seasonResult, type SeasonRules } from '../../scores/season.ts';
import { TEXT } from './text/index.ts';

const POINTS = { playing: 2, podium: [8, 5, 3], mostADay: 15 };

export const season: SeasonRules = {
  mostADay: POINTS.mostADay,
  howToEarn: TEXT.say('earning', POINTS.playing, POINTS.podium, POINTS.mostADay),
};

/** For a party that counts. A player who scored nothing has no `place`. */
export function partySeasonResult(placings: readonly { player: Player; place?: number }[]): Result {
  const earned = placings.map(({ player, place = 0 }) => ({
    player,
    points: POINTS.playing + (POINTS.podium[place - 1] ?? 0),
  }));
  return seasonResult('party', earned);
}
