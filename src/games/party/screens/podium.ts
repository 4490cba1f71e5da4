import type { Frame } from '../../../engine/game.ts';
import type { Screen } from '../../../engine/screen.ts';
import type { Language } from '../../../text/language.ts';
import { boldName, lines, paragraphs } from '../../../text/markdown.ts';
import { leaders } from '../../hosted/places.ts';
import { type Podium, podiumPicture } from '../../hosted/podium-picture.ts';
import { TEXT as HOSTED } from '../../hosted/text/index.ts';
import { interruptionNote, playAgain } from '../../parts.ts';
import { AGAIN, SCORE, SHEET } from '../controls.ts';
import { seasonNotes } from '../season.ts';
import { hasAnswered, type Placing, type Scorecard, standings } from '../standings.ts';
import { scorecardOf, type State } from '../state.ts';
import { teamName, teamStandings, teamTitle } from '../teams.ts';
import { TEXT } from '../text/index.ts';
import { topic } from './parts.ts';
import { tables } from './tables.ts';

const PLAYERS_SHOWN = 10;

export function podium(state: State, frame: Frame): Screen {
  const { id: sessionId, owner, language } = frame;
  const [words, hosted] = [TEXT(language), HOSTED(language)];
  const card = scorecardOf(state);
  const players = standings(card).filter(hasAnswered);
  const again = playAgain(AGAIN.route({ ...state.settings, ...state.settings.range }), language);
  const ending =
    state.ending === 'silence'
      ? `-# ${words.endedSilent}`
      : interruptionNote(state.ending, language);
  if (players.length === 0) {
    const text = paragraphs(words.nobodyAnswered, ending);
    return { title: words.over, tone: 'quiet', text, rows: [[again]] };
  }

  const victory = victoryLine(card, players, language);
  const notes = players.length > 1 ? seasonNotes(state, players, frame) : [];
  return {
    title: victory ? hosted.podium : words.over,
    tone: victory ? 'prize' : 'quiet',
    text: lines(
      victory ?? (players.length === 1 ? words.alone : hosted.nobodyScored),
      ...notes.map((note) => `-# ${note}`),
      ending,
    ),
    fields: tables(card, { playersShown: PLAYERS_SHOWN }, language),
    latePicture: players.some(({ points }) => points > 0)
      ? podiumPicture(podiumOf(state, players, language), language)
      : undefined,
    rows: [
      [again, { label: words.myScore, route: SCORE.route({ sessionId }) }],
      [{ label: hosted.download, route: SHEET.route({ hostId: owner.id, sessionId }) }],
    ],
  };
}

function victoryLine(
  card: Scorecard,
  players: readonly Placing[],
  language: Language,
): string | undefined {
  const words = TEXT(language);
  const teams = leaders(teamStandings(card));
  if (teams.length > 1) return HOSTED(language).sharedTeamWin(teams.length);
  if (teams[0]) return words.teamWinner(teamTitle(teams[0].index, language));
  const champions = leaders(players);
  if (champions.length > 1) return words.sharedWin(champions.length);
  return champions[0] && words.winner(boldName(champions[0].name));
}

/** The teams on their steps if two or more played, and otherwise the players who scored. */
function podiumOf(state: State, players: readonly Placing[], language: Language): Podium {
  const words = TEXT(language);
  const card = scorecardOf(state);
  const scorers = players.filter(({ points }) => points > 0);
  const teams = teamStandings(card).map(({ index, place, points }) => {
    return { place, points, name: teamName(index, language), emblem: index };
  });
  const common = {
    topic: topic(state, language),
    byline: words.pictureByline(players.length, card.questions.length),
  };
  if (teams.length < 2) return { ...common, steps: scorers };
  const [best, second] = scorers;
  const star = best && second?.place !== 1 && { name: best.name, caption: words.bestPlayer };
  return { ...common, steps: teams, star: star || undefined };
}
