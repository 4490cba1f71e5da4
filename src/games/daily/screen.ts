import type { BoardEntry } from '../../engine/board.ts';
import type { Frame } from '../../engine/game.ts';
import type { Button, Screen } from '../../engine/screen.ts';
import { tableText } from '../../scores/table.ts';
import type { Language } from '../../text/language.ts';
import { boldName, lines } from '../../text/markdown.ts';
import { OPEN } from '../duel/controls.ts';
import { AGAIN } from '../quiz/controls.ts';
import { USUAL_COUNT } from '../quiz/rules.ts';
import { TEXT as QUIZ } from '../quiz/text/index.ts';
import { lastVerdict, markedScreen, squares } from '../quiz/walk-screen.ts';
import { rightIn } from '../quiz/walk.ts';
import { standInNote } from '../tries.ts';
import { board, DAILY_BOARD } from './board.ts';
import { PLAY, SHARE } from './controls.ts';
import { DAILY_LENGTH, type Outcome, outcomeOf, type State } from './rules.ts';
import { TEXT } from './text/index.ts';

export function screen(state: State, frame: Frame): Screen<'answer'> {
  const words = TEXT(frame.language);
  if (!state.over) {
    const { challengeId: day, answers, passedOver } = state;
    const source = passedOver && answers.length === 0 ? words.fromWorld[passedOver] : undefined;
    const footer = standInNote(state, frame.language) ?? source;
    return { ...markedScreen(state, frame, words.goodLuck), title: words.title(day), footer };
  }
  const result = resultScreen(outcomeOf(state), frame, state.isAlone);
  return { verdict: lastVerdict(state, frame), ...result };
}

export function resultScreen(
  outcome: Outcome,
  { standing, owner, language }: Pick<Frame, 'standing' | 'owner' | 'language'>,
  isAlone = false,
): Screen {
  const words = TEXT(language);
  const ownerId = owner.id;
  const { today: top = [], own, isPastDay } = standing ?? {};
  const ownEntry = top.find(({ player }) => player.id === ownerId)?.id;
  const table = lines(
    tableText(board, DAILY_BOARD, top, language, ownEntry),
    own && words.ownPlace(own.place, own.of),
  );
  const name = isPastDay ? words.standingsOf(outcome.day) : words.standings;
  return {
    title: words.title(outcome.day),
    tone: 'prize',
    text: scoreText(outcome, language),
    fields: top.length > 0 ? [{ name, value: table }] : [],
    footer: isPastDay ? words.pastTry(outcome.day) : words.tryUsed,
    rows: [
      [
        { label: words.share, style: 'main', route: SHARE.route({ ownerId, ...outcome }) },
        { label: words.quiz, route: AGAIN.route({ ownerId, isPrivate: true, count: USUAL_COUNT }) },
        ...(isAlone ? [] : [{ label: words.duel, route: OPEN.route({}) }]),
      ],
    ],
  };
}

export function sharedScreen(outcome: Outcome, name: string, language: Language): Screen {
  return {
    title: TEXT(language).title(outcome.day),
    tone: 'prize',
    text: lines(boldName(name), scoreText(outcome, language)),
    rows: [[playButton(language)]],
  };
}

export function invitationScreen(
  day: string,
  yesterday: readonly BoardEntry[],
  language: Language,
): Screen {
  const words = TEXT(language);
  const podium = {
    name: words.yesterday,
    value: tableText(board, DAILY_BOARD, yesterday, language),
  };
  return {
    title: words.title(day),
    text: words.comePlay,
    fields: yesterday.length > 0 ? [podium] : [],
    rows: [[playButton(language)]],
  };
}

/** It starts the daily of whichever day it is pressed on. */
function playButton(language: Language): Button {
  return { label: QUIZ(language).play, style: 'main', route: PLAY.route({}) };
}

function scoreText(outcome: Outcome, language: Language): string {
  const grid = squares(outcome.marks, DAILY_LENGTH);
  return lines(
    ...[0, 3, 6].map((from) => grid.slice(from, from + 3).join('')),
    QUIZ(language).timedScore(rightIn(outcome), DAILY_LENGTH, outcome.ms),
    outcome.streak > 0 && TEXT(language).streak(outcome.streak),
  );
}
