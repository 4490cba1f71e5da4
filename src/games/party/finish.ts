import type { Result } from '../../engine/board.ts';
import type { Change, Context } from '../../engine/game.ts';
import type { Answer, Progress } from '../../engine/progress.ts';
import { hasForm } from '../../questions/kinds/index.ts';
import { type Question, sightings } from '../../questions/question.ts';
import { leaders } from '../hosted/places.ts';
import { PARTY_BOARD } from './board.ts';
import { counts, partySeasonResult, whyNoSeasonPoints } from './season.ts';
import { keptSheet } from './sheet.ts';
import { hasAnswered, type Placing, type Scorecard, standings } from './standings.ts';
import { scorecardOf, type State } from './state.ts';
import { teamStandings } from './teams.ts';

/** What a party leaves behind: wins, season points, its players' progress and its sheet. */
export function finish(playing: State, ending: State['ending'], context: Context): Change<State> {
  const state = { ...playing, over: true, ending };
  const card = scorecardOf(state);
  const players = standings(card).filter(hasAnswered);
  return {
    state,
    result: counts(card) ? winResult(card, players) : undefined,
    otherResults: whyNoSeasonPoints(state, context) ? undefined : [partySeasonResult(players)],
    keep: players.length > 0 ? [keptSheet(card, context)] : undefined,
    progress: players.map((placing) => progressOf(placing, card.questions, context)),
  };
}

/** Where teams met, the win goes to each member of the best who scored. */
function winResult(card: Scorecard, players: readonly Placing[]): Result {
  const bestTeams = leaders(teamStandings(card)).map(({ index }) => index);
  const winners =
    bestTeams.length > 0
      ? players.filter(({ team, points }) => team && bestTeams.includes(team.index) && points > 0)
      : leaders(players);
  const scores = winners.map(({ id, name }) => ({ player: { id, name }, figures: { wins: 1 } }));
  return { board: PARTY_BOARD, scores };
}

function progressOf(
  { id, picks, right }: Placing,
  asked: readonly Question[],
  { date }: Context,
): Progress {
  const answers = asked.flatMap((question, round): Answer[] => {
    const pick = picks[round];
    if (!pick) return [];
    const [, ms, points] = pick;
    const input = hasForm(question) ? 'typed' : 'buttons';
    return [{ subject: question.subject, right: points > 0, ms, at: date, input }];
  });
  const seen = sightings(asked.filter((_, round) => picks[round]));
  return {
    playerId: id,
    answers,
    // It was the server's history that ran out, if any did, and not this player's.
    seen: seen.map(({ edition, position }) => ({ edition, position })),
    finished: { asked: answers.length, right },
  };
}
