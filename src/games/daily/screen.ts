import type { BoardEntry, Standing } from '../../engine/board.ts';
import type { Frame } from '../../engine/game.ts';
import type { Screen } from '../../engine/screen.ts';
import { tableText } from '../../scores/table.ts';
import type { Language } from '../../text/language.ts';
import { boldName, lines } from '../../text/markdown.ts';
import { TEXT as QUIZ } from '../quiz/text/index.ts';
import { lastVerdict, markedScreen, squares } from '../quiz/walk-screen.ts';
import { rightIn } from '../quiz/walk.ts';
import { board, DAILY_BOARD } from './board.ts';
import { PLAY, SHARE } from './controls.ts';
import { DAILY_LENGTH, type Outcome, outcomeOf, type State } from './rules.ts';
import { TEXT } from './text/index.ts';

export function screen(state: State, frame: Frame): Screen<'answer'> {
  const { language, owner, standing } = frame;
  const words = TEXT(language);
  if (!state.over)
    return { title: words.title(state.day), ...markedScreen(state, frame, words.goodLuck) };
  const result = resultScreen(outcomeOf(state), standing, owner.id, language);
  return { ...result, verdict: lastVerdict(state, frame) };
}

export function resultScreen(
  outcome: Outcome,
  standing: Standing | undefined,
  ownerId: string,
  language: Language,
): Screen {
  const words = TEXT(language);
  const { today: top = [], own, isPastDay } = standing ?? {};
  const ownEntry = top.find(({ player }) => player.id === ownerId)?.id;
  const table = lines(
    top.length === 0 && isPastDay
      ? words.nobodyScored
      : tableText(board, DAILY_BOARD, top, language, ownEntry),
    own && words.ownPlace(own.place, own.of),
  );
  return {
    title: words.title(outcome.day),
    tone: 'prize',
    text: scoreText(outcome, language),
    fields: [{ name: isPastDay ? words.standingsOf(outcome.day) : words.standings, value: table }],
    footer: isPastDay ? words.pastTry(outcome.day) : words.tryUsed,
    rows: [[{ label: words.share, style: 'main', route: SHARE.route({ ownerId, ...outcome }) }]],
  };
}

export function sharedScreen(outcome: Outcome, name: string, language: Language): Screen {
  return {
    title: TEXT(language).title(outcome.day),
    tone: 'prize',
    text: lines(boldName(name), scoreText(outcome, language)),
    footer: TEXT(language).tryIt,
  };
}

/** Its button starts the daily of whichever day it is pressed on. */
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
    rows: [[{ label: QUIZ(language).play, style: 'main', route: PLAY.route({}) }]],
  };
}

function scoreText(outcome: Outcome, language: Language): string {
  const grid = squares(outcome.marks, DAILY_LENGTH);
  return lines(
    ...[0, 3, 6].map((from) => grid.slice(from, from + 3).join('')),
    QUIZ(language).timedScore(rightIn(outcome), DAILY_LENGTH, outcome.ms),
    TEXT(language).streak(outcome.streak),
  );
}
