import type { Frame } from '../../engine/game.ts';
import type { Row, Screen } from '../../engine/screen.ts';
import { divisionIsWidened } from '../../questions/arithmetic/problem.ts';
import { TEXT as QUESTIONS } from '../../questions/text/index.ts';
import { tableText } from '../../scores/table.ts';
import type { Language } from '../../text/language.ts';
import { lines, paragraphs } from '../../text/markdown.ts';
import {
  interruptionNote,
  placeNote,
  playAgain,
  quitButton,
  soloArgs,
  soloFooter,
} from '../parts.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { board, drillBoard } from './board.ts';
import { AGAIN } from './controls.ts';
import { type moves, rate, shortfalls, type State } from './rules.ts';
import { choiceButtons, pointsField, problemPanel } from './tally-screen.ts';
import { TEXT } from './text/index.ts';

type DrillScreen = Screen<keyof typeof moves>;

export function screen(state: State, frame: Frame): DrillScreen {
  const { operation, range, tally, focus } = state;
  const { language } = frame;
  const title = `${QUESTIONS(language).operations[operation]} · ${TEXT(language).span(range.min, range.max)}`;
  const footer = soloFooter(frame, focus && GAMES(language).learning);
  if (state.phase === 'playing' && !state.over)
    return { title, footer, ...asking(state, language) };
  const fields = [pointsField(tally, language)];
  return {
    title,
    footer,
    fields,
    ...(state.over ? closing(state, frame) : highScores(state, frame)),
  };
}

function asking({ operation, range, tally }: State, language: Language): DrillScreen {
  const isWidened = operation === 'divide' && divisionIsWidened(range);
  const note = isWidened ? `-# ${TEXT(language).widened(range.min, range.max)}` : undefined;
  const answers: readonly Row<'answer' | 'type'>[] =
    tally.input === 'buttons'
      ? choiceButtons(tally, language)
      : [[{ label: GAMES(language).answer, move: 'type', style: 'main' }]];
  return { ...problemPanel(tally, language, note), rows: [...answers, [quitButton(language)]] };
}

function highScores(state: State, { id, standing, language }: Frame): DrillScreen {
  const words = TEXT(language);
  const table = tableText(board, drillBoard(state.operation), standing?.all ?? [], language, id);
  return {
    tone: state.phase === 'board' ? 'plain' : 'prize',
    text: paragraphs(
      lines(`**${words.highScores(QUESTIONS(language).operations[state.operation])}**`, table),
      summary(state, language),
      unranked(state, language),
    ),
    rows:
      state.phase === 'naming'
        ? [
            [
              { label: words.done, move: 'done', style: 'main' },
              { label: words.changeName, move: 'rename' },
            ],
          ]
        : [],
  };
}

function closing(state: State, frame: Frame): Screen {
  const { operation, range, tally, focus, interruption } = state;
  const { language } = frame;
  const place = placeNote(frame);
  const choices = {
    kind: operation,
    ...range,
    input: tally.input,
    isLearning: focus !== undefined,
  };
  const again = playAgain(AGAIN.route({ ...soloArgs(frame), ...choices }), language);
  return {
    tone: 'quiet',
    text: paragraphs(
      summary(state, language),
      place ?? unranked(state, language),
      interruptionNote(interruption, language),
    ),
    rows: [[again]],
  };
}

function summary({ tally }: State, language: Language): string {
  const asked = tally.solved + tally.missed;
  const words = TEXT(language);
  return asked === 0 ? words.noAnswers : words.summary(tally.solved, asked, tally.ms, rate(tally));
}

function unranked(state: State, language: Language): string | undefined {
  const words = TEXT(language);
  if (state.focus) return words.learningIsUnranked;
  const missing = shortfalls(state).map((shortfall) => words.needs[shortfall]);
  return missing.length > 0 ? words.needed(missing) : undefined;
}
