import type { Frame } from '../../engine/game.ts';
import type { Screen } from '../../engine/screen.ts';
import { tableText } from '../../scores/table.ts';
import { lines, paragraphs } from '../../text/markdown.ts';
import { AGAIN } from '../mathdrill/controls.ts';
import { choiceButtons, pointsText, problemScreen } from '../mathdrill/tally-screen.ts';
import { points } from '../mathdrill/tally.ts';
import {
  interruptionNote,
  placeNote,
  playAgain,
  quitButton,
  soloArgs,
  soloFooter,
} from '../parts.ts';
import { board, SPRINT_BOARD } from './board.ts';
import type { State } from './rules.ts';
import { TEXT } from './text/index.ts';

const TIMES_TABLES = { kind: 'multiply', min: 2, max: 12, isLearning: true } as const;

export function screen({ over, tally, ending }: State, frame: Frame): Screen<'answer' | 'quit'> {
  const { language, standing } = frame;
  const words = TEXT(language);
  const common = { title: words.title, footer: soloFooter(frame) };
  if (!over) {
    const rows = [...choiceButtons(tally, language), [quitButton(language)]];
    return { ...common, ...problemScreen(tally, language), rows };
  }
  const place = placeNote(frame);
  const top = standing?.all.slice(0, 3) ?? [];
  return {
    ...common,
    tone: place ? 'prize' : 'quiet',
    text: paragraphs(
      lines(
        `### ${pointsText(tally, language)}`,
        `🏁 **${ending === 'time' ? words.timeUp : words.over}** ${words.tally(tally.solved, tally.missed)}`,
      ),
      ending === 'void' ? words.void : points(tally) > 0 ? place : words.unranked,
      interruptionNote(ending, language),
    ),
    fields: [
      { name: words.highScores, value: tableText(board, SPRINT_BOARD, top, language, frame.id) },
    ],
    // A second row, since the next sprint's Quit comes where the last row is.
    rows: [
      [playAgain(AGAIN.route({ ...soloArgs(frame), kind: 'sprint', isLearning: false }), language)],
      [{ label: words.practise, route: AGAIN.route({ ...soloArgs(frame), ...TIMES_TABLES }) }],
    ],
  };
}
