import { SECOND } from '../../base/clock.ts';
import { itemAt } from '../../base/lists.ts';
import type { Marks } from '../../challenges/try.ts';
import type { Frame } from '../../engine/game.ts';
import type { Button, Screen } from '../../engine/screen.ts';
import { TEXT as QUESTIONS } from '../../questions/text/index.ts';
import type { Language } from '../../text/language.ts';
import { boldName, lines, literal, timestamp } from '../../text/markdown.ts';
import { TEXT as QUIZ } from '../quiz/text/index.ts';
import { topicText } from '../quiz/topic.ts';
import { lastVerdict, markedScreen, reportLast, squares } from '../quiz/walk-screen.ts';
import { marksOf, rightIn } from '../quiz/walk.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { standInNote } from '../tries.ts';
import { DECLINE, PLAY, REMATCH, RESULT } from './controls.ts';
import {
  type Duel,
  DUEL_LENGTH,
  type DuelTopic,
  type Side,
  type DuelSoFar,
  TIME_TO_ANSWER,
  winnerOf,
} from './duel.ts';
import type { State } from './rules.ts';
import { POINTS } from './season.ts';
import { TEXT } from './text/index.ts';

/** A player's own game. */
export function screen(state: State, frame: Frame): Screen<'answer'> {
  const { language } = frame;
  const words = TEXT(language);
  const title = titleOf(state.topic, language);
  if (!state.over) {
    const isRepeat = state.repeatedAt === state.turn;
    const footer = isRepeat ? words.askedAgain : standInNote(state, language);
    return { ...markedScreen(state, frame, undefined), title, footer };
  }
  const score = marksOf(state);
  const route = RESULT.route({ id: state.challengeId });
  return {
    verdict: lastVerdict(state, frame),
    title,
    tone: 'prize',
    text: lines(gridOf(score), QUIZ(language).timedScore(rightIn(score), DUEL_LENGTH, score.ms)),
    footer: words.resultLater,
    rows: [[{ label: words.result, style: 'main', route }, ...reportLast(state, frame)]],
  };
}

/** Takes the place of the closing screen of whoever finishes second. */
export function closingScreen(soFar: DuelSoFar, state: State, frame: Frame): Screen {
  const { language } = frame;
  return {
    verdict: lastVerdict(state, frame),
    ...standingPanel(soFar, language),
    rows: [[...rematchButtons(soFar.duel, language), ...reportLast(state, frame)]],
  };
}

/** The public message. Until the duel is decided, it says only who has played. */
export function postScreen(soFar: DuelSoFar): Screen {
  const { id, sides, language, ending } = soFar.duel;
  if (ending) return resultScreen(soFar, language);
  const words = TEXT(language);
  const [challenger, opponent] = sides;
  const name = boldName(challenger.name);
  const decline = {
    label: opponent ? words.decline : words.withdraw,
    route: DECLINE.route({ id }),
  };
  return {
    ...standingPanel(soFar, language),
    line: opponent ? words.challenge(`<@${opponent.id}>`, name) : words.openChallenge(name),
    pings: opponent && { users: [opponent.id] },
    rows: [
      [
        { label: QUIZ(language).play, style: 'main', route: PLAY.route({ id }) },
        // Whoever has begun may not back out.
        ...(soFar.tries.every(Boolean) ? [] : [decline]),
      ],
    ],
  };
}

export function resultScreen(soFar: DuelSoFar, language: Language): Screen {
  const buttons = rematchButtons(soFar.duel, language);
  return { ...standingPanel(soFar, language), rows: buttons.length > 0 ? [buttons] : [] };
}

/** For a duel that is too old, or one of whose players has been erased. */
export function goneScreen(language: Language): Screen {
  return { text: TEXT(language).gone, tone: 'quiet' };
}

function standingPanel({ duel, tries }: DuelSoFar, language: Language): Screen {
  const { topic, sides, dueAt, ending } = duel;
  const words = TEXT(language);
  const title = titleOf(topic, language);
  if (ending === 'decided') return { title, tone: 'prize', text: decidedText(duel, language) };
  const [first = '', second] = sides.map(({ name }) => boldName(name));
  if (ending === 'withdrawn') return { title, tone: 'quiet', text: words.withdrawn(first) };
  if (ending) {
    const text = !second
      ? words.untaken(first)
      : ending === 'lapsed'
        ? words.lapsed(first, second)
        : words.declined(second);
    return { title, tone: 'quiet', text };
  }
  return {
    title,
    text: lines(
      ...sides.map(({ name }, place) =>
        words[tries[place]?.isOver ? 'played' : 'toPlay'](boldName(name)),
      ),
      !second && words.firstComer,
      topic.game === 'trivia' && topic.isFallback && `-# ${GAMES(language).fallback}`,
      `-# ${words.terms(DUEL_LENGTH, TIME_TO_ANSWER / SECOND)}`,
      `-# ${words.closes(timestamp(dueAt, 'R'))}`,
    ),
  };
}

/** The grids are two columns, since a phone stacks fields and has no room for two in a row. */
function decidedText({ sides, unpaid }: Duel, language: Language): string {
  const words = TEXT(language);
  const [first, second = first] = sides;
  const [left, right] = [scoreOf(first), scoreOf(second)];
  const [leftName, rightName] = [boldName(first.name), boldName(second.name)];
  const [leftWins, rightWins] = [first.wins ?? 0, second.wins ?? 0];
  const winner = winnerOf(sides);
  const isOnTime = rightIn(left) === rightIn(right);
  const rightColumn = squares(right.marks, DUEL_LENGTH);
  return lines(
    winner ? words[isOnTime ? 'winsOnTime' : 'wins'](boldName(winner.name)) : words.draw,
    words.versus(leftName, rightIn(left), rightName, rightIn(right)),
    ...squares(left.marks, DUEL_LENGTH).map(
      (square, place) => `${square} \`${place + 1}\` ${itemAt(rightColumn, place)}`,
    ),
    `-# ${words.times(left.ms, right.ms)}`,
    leftWins + rightWins > 0 &&
      `-# ${words.record(words.versus(leftName, leftWins, rightName, rightWins))}`,
    unpaid && `-# ${unpaid === 'again' ? words.paidAlready : words.paidEnough(POINTS.mostADay)}`,
  );
}

function scoreOf({ score }: Side): Marks {
  return score ?? { marks: [], ms: 0 };
}

function gridOf({ marks }: Marks): string {
  return squares(marks, DUEL_LENGTH).join('');
}

function titleOf(topic: DuelTopic, language: Language): string {
  const words = TEXT(language);
  if (topic.game === 'trivia') return words.title(literal(topicText(topic, language)));
  const deck = topic.game === 'capitals' ? ` · ${QUESTIONS(language).decks[topic.deck]}` : '';
  return words.title(words.kinds[topic.game] + deck);
}

/** None where it was called off, or nobody took it. */
function rematchButtons({ id, sides, ending }: Duel, language: Language): Button[] {
  if (!sides[1] || (ending !== 'decided' && ending !== 'lapsed')) return [];
  return [{ label: TEXT(language).rematch, style: 'main', route: REMATCH.route({ id }) }];
}
