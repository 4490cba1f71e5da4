import type { Result } from '../../engine/board.ts';
import type { Change, Context } from '../../engine/game.ts';
import type { Answer, Progress } from '../../engine/progress.ts';
import { type Question, sightings } from '../../questions/question.ts';
import { PARTY_BOARD } from './board.ts';
import { partySeasonResult } from './season.ts';
import { sheetOf } from './sheet.ts';
import {
  hasAnswered,
  leaders,
  picksIn,
  type Placing,
  type Scorecard,
  standings,
} from './standings.ts';
import { scorecardOf, type State } from './state.ts';
import { teamStandings } from './teams.ts';

// What a party leaves behind: wins, season points, its players' progress and its sheet.

const ROUNDS_TO_COUNT = 5;

export function finish(playing: State, ending: State['ending'], context: Context): Change<State> {
  const state = { ...playing, over: true, ending };
  const card = scorecardOf(state);
  const players = standings(card).filter(hasAnswered);
  const givesSeasonPoints = context.inServer && !whyNoSeasonPoints(state);
  return {
    state,
    result: counts(card) ? winResult(card, players) : undefined,
    otherResults: givesSeasonPoints ? [seasonResult(players)] : undefined,
    expiring: players.length > 0 ? sheetOf(card, context) : undefined,
    progress: players.map((placing) => progressOf(placing, card.questions, context)),
  };
}

/** Whether five of its rounds were each answered by two players or more. */
export function counts(card: Scorecard): boolean {
  const contested = card.questions.filter((_, round) => picksIn(card, round).length >= 2);
  return contested.length >= ROUNDS_TO_COUNT;
}

export function whyNoSeasonPoints(state: State): 'short' | 'hidden' | 'revealed' | undefined {
  if (!counts(scorecardOf(state))) return 'short';
  if (state.isPackHidden) return 'hidden';
  return isRushed(state) ? 'revealed' : undefined;
}

/** Whoever both plays and cuts a round short can answer, and then shut the others out. */
export function isRushed({ wasRushed, revealers = [], guests }: State): boolean {
  return wasRushed === true || revealers.some((id) => guests[id] && hasAnswered(guests[id]));
}

/** Where teams met, the win goes to each member of the best who scored. */
function winResult(card: Scorecard, players: readonly Placing[]): Result | undefined {
  const bestTeams = leaders(teamStandings(card)).map(({ index }) => index);
  const winners =
    bestTeams.length > 0
      ? players.filter(({ team, points }) => team && bestTeams.includes(team.index) && points > 0)
      : leaders(players);
  const scores = winners.map(({ id, name }) => ({ player: { id, name }, figures: { wins: 1 } }));
  return scores.length > 0 ? { board: PARTY_BOARD, scores } : undefined;
}

function seasonResult(players: readonly Placing[]): Result {
  return partySeasonResult(
    players.map(({ id, name, place, points }) => ({
      player: { id, name },
      place: points > 0 ? place : undefined,
    })),
  );
}

function progressOf(
  { id, picks, right }: Placing,
  asked: readonly Question[],
  { date }: Context,
): Progress {
  const answers = asked.flatMap((question, round): Answer[] => {
    const pick = picks[round];
    if (!pick) return [];
    return [
      {
        subject: question.subject,
        right: pick[0] === question.right,
        ms: pick[1],
        at: date,
        input: 'buttons',
      },
    ];
  });
  const seen = sightings(asked.filter((_, round) => picks[round]));
  return {
    playerId: id,
    answers,
    // It was the channel's history that ran out, if any did, and not this player's.
    seen: seen.map(({ edition, position }) => ({ edition, position })),
    finished: { asked: answers.length, right },
  };
}
