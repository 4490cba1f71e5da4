import { itemAt } from '../../base/lists.ts';
import { gistOf, markTogether } from '../../questions/kinds/index.ts';
import { type AskedNumber, distanceOf } from '../../questions/kinds/number/index.ts';
import type { Question } from '../../questions/question.ts';
import { type Placed, placed } from '../hosted/places.ts';
import { placesIn, type Scorecard, type Team, type TeamAnswer } from './state.ts';

export interface Placing extends Placed {
  readonly team: Team;
  readonly byQuestion: readonly number[];
  readonly byRound: readonly number[];
}

export function worthOf({ points = 1 }: Question): number {
  return points;
}

export function isClosest(question: Question): question is Question & AskedNumber {
  return question.kind === 'number' && question.isClosest;
}

export function isTieBreak(question: Question): question is Question & AskedNumber {
  return isClosest(question) && worthOf(question) === 0;
}

/** The host's verdict, or where they have given none, the bot's. */
export function isAccepted(card: Scorecard, at: number, answer: TeamAnswer): boolean {
  const rulings = card.rulings.filter((ruling) => ruling.at === at);
  if (rulings.length === 0) return answer.isRight;
  const gist = gistOf(itemAt(card.questions, at), answer.response);
  return rulings.find((ruling) => ruling.gist === gist)?.isRight ?? answer.isRight;
}

/** The teams that had a question or, where the closest wins, came nearest. */
export function whoHad(card: Scorecard, at: number): Team[] {
  const question = itemAt(card.questions, at);
  const answers = card.teams.map((team) => team.answers[at]);
  const marks = isClosest(question)
    ? markTogether(
        question,
        answers.map((answer) => answer?.response),
      )
    : answers.map((answer) => answer && isAccepted(card, at, answer));
  return card.teams.filter((_, place) => marks[place]);
}

export function standings(card: Scorecard): Placing[] {
  const had = card.questions.map((_, at) => whoHad(card, at));
  const totals = card.teams.map((team) => {
    const byQuestion = card.questions.map((question, at) =>
      itemAt(had, at).includes(team) ? worthOf(question) : 0,
    );
    const byRound = card.rounds.map((round) =>
      sum(placesIn(round).map((at) => itemAt(byQuestion, at))),
    );
    return { team, byQuestion, byRound, points: sum([...byRound, team.bonus]) };
  });
  return placed(totals, (a, b) => byTieBreaks(card, a.team, b.team));
}

/** To the hundredth, so that 0.1 and 0.2 are level with 0.3. */
export function sum(points: readonly number[]): number {
  return Math.round(100 * points.reduce((total, each) => total + each, 0)) / 100 || 0;
}

/** The first tie-break that parts two teams decides. Any guess beats none. */
function byTieBreaks({ questions }: Scorecard, a: Team, b: Team): number {
  for (const [at, question] of questions.entries()) {
    if (!isTieBreak(question)) continue;
    const miss = ({ answers }: Team): number => {
      const guess = answers[at]?.response;
      return typeof guess === 'number' ? distanceOf(question, guess) : Infinity;
    };
    if (miss(a) !== miss(b)) return miss(a) < miss(b) ? -1 : 1;
  }
  return 0;
}
