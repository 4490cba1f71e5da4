import type { Result } from '../../engine/board.ts';
import type { Frame } from '../../engine/game.ts';
import { seasonResult, type SeasonRules } from '../../scores/season.ts';
import { boldName } from '../../text/markdown.ts';
import { hasAnswered, picksIn, type Placing, type Scorecard } from './standings.ts';
import { scorecardOf, type State } from './state.ts';
import { TEXT } from './text/index.ts';

const POINTS = { playing: 2, podium: [8, 5, 3], mostADay: 15 };
const ROUNDS_TO_COUNT = 5;
const NAMES_SHOWN = 5;

export const season: SeasonRules = {
  mostADay: POINTS.mostADay,
  howToEarn: TEXT.say('earning', POINTS.playing, POINTS.podium, POINTS.mostADay),
};

/** Whether five of its rounds were each answered by two players or more. */
export function counts(card: Scorecard): boolean {
  const contested = card.questions.filter((_, round) => picksIn(card, round).length >= 2);
  return contested.length >= ROUNDS_TO_COUNT;
}

export function whyNoSeasonPoints(
  state: State,
  { inServer }: Frame,
): 'short' | 'group' | 'hidden' | 'revealed' | undefined {
  if (!counts(scorecardOf(state))) return 'short';
  if (!inServer) return 'group';
  if (state.isPackHidden) return 'hidden';
  return isRushed(state) ? 'revealed' : undefined;
}

/** Whoever both plays and cuts a round short can answer, and then shut the others out. */
export function isRushed({ wasRushed, revealers = [], guests }: State): boolean {
  return wasRushed === true || revealers.some((id) => guests[id] && hasAnswered(guests[id]));
}

export function partySeasonResult(players: readonly Placing[]): Result {
  const earned = players.map(({ id, name, place, points }) => ({
    player: { id, name },
    points: POINTS.playing + ((points > 0 && POINTS.podium[place - 1]) || 0),
  }));
  return seasonResult('party', earned);
}

/** Each way in which the party gave less than `/season` promises. */
export function seasonNotes(state: State, players: readonly Placing[], frame: Frame): string[] {
  const words = TEXT(frame.language);
  const why = whyNoSeasonPoints(state, frame);
  if (why === 'short' && !frame.inServer) return [words.noWin, words.noSeasonPoints.group];
  if (why) return [words.noSeasonPoints[why]];
  const capped = players.flatMap(({ id, name }) => {
    const got = frame.standing?.cut?.[id];
    return got === undefined ? [] : `${boldName(name)} +${got}`;
  });
  const named = capped.slice(0, NAMES_SHOWN);
  const notes = [
    state.settings.teams && words.ownPlaces,
    players.some(({ place, points }) => points === 0 && place <= POINTS.podium.length) &&
      words.podiumNeedsPoints,
    capped.length > 0 && words.capped(POINTS.mostADay, named, capped.length - named.length),
  ];
  return notes.filter((note) => typeof note === 'string');
}
