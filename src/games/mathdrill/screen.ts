import type { Frame } from '../../engine/game.ts';
import type { Button, Row, Screen } from '../../engine/screen.ts';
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
import { choiceButtons, pointsText, problemScreen } from './tally-screen.ts';
import { TEXT } from './text/index.ts';

type DrillScreen = Screen<keyof typeof moves>;

export function screen(state: State, frame: Frame): DrillScreen {
  const { operation, range, focus, phase, over } = state;
  const { language } = frame;
  const title = `${QUESTIONS(language).operations[operation]} · ${TEXT(language).span(range.min, range.max)}`;
  const footer = soloFooter(frame, focus && GAMES(language).learning);
  if (over || phase === 'awaiting') return { title, footer, ...closing(state, frame) };
  return {
    title,
    footer,
    ...(phase === 'playing' ? asking(state, language) : highScores(state, frame)),
  };
}

function asking({ operation, range, tally }: State, language: Language): DrillScreen {
  const isWidened = operation === 'divide' && divisionIsWidened(range);
  const note = isWidened ? `-# ${TEXT(language).widened(range.min, range.max)}` : undefined;
  const answers: readonly Row<'answer' | 'type'>[] =
    tally.input === 'buttons'
      ? choiceButtons(tally, language)
      : [[{ label: GAMES(language).answer, move: 'type', style: 'main' }]];
  return { ...problemScreen(tally, language, note), rows: [...answers, [quitButton(language)]] };
}

function highScores(state: State, { id, standing, language }: Frame): DrillScreen {
  const words = TEXT(language);
  const table = tableText(board, drillBoard(state.operation), standing?.all ?? [], language, id);
  return {
    tone: state.phase === 'board' ? 'plain' : 'prize',
    text: paragraphs(
      lines(`**${words.highScores(QUESTIONS(language).operations[state.operation])}**`, table),
      lines(pointsText(state.tally, language), summary(state, language)),
      state.phase === 'board' && unranked(state, language),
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

function closing(state: State, frame: Frame): DrillScreen {
  const { operation, range, tally, focus, interruption, over } = state;
  const { language } = frame;
  const words = TEXT(language);
  const place = placeNote(frame);
  const same = { ...soloArgs(frame), kind: operation, ...range, input: tally.input };
  const isLearning = focus !== undefined;
  const rename: Button<'rename'>[] = over ? [] : [{ label: words.changeName, move: 'rename' }];
  return {
    tone: place ? 'prize' : 'quiet',
    text: paragraphs(
      lines(`### ${pointsText(tally, language)}`, summary(state, language)),
      place ?? unranked(state, language),
      interruptionNote(interruption, language),
    ),
    // Always a second row, since the next drill's Quit comes where the last row is.
    rows: [
      [playAgain(AGAIN.route({ ...same, isLearning }), language), ...rename],
      [
        {
          label: isLearning ? words.playRanked : words.practise,
          route: AGAIN.route({ ...same, isLearning: !isLearning }),
        },
        {
          label: words.sprint,
          route: AGAIN.route({ ...soloArgs(frame), kind: 'sprint', isLearning: false }),
        },
      ],
    ],
  };
}

function summary({ tally }: State, language: Language): string {
  const asked = tally.solved + tally.missed;
  const words = TEXT(language);
  return asked === 0 ? words.noAnswers : words.summary(tally.solved, asked, tally.ms, rate(tally));
}

/** Why a run is not on the board. */
function unranked(state: State, language: Language): string {
  const words = TEXT(language);
  if (state.focus) return words.learningIsUnranked;
  const missing = shortfalls(state).map((shortfall) => words.needs[shortfall]);
  return missing.length > 0 ? words.needed(missing) : words.missedBoard;
}
