import { itemAt } from '../../../base/lists.ts';
import type { Button, Screen } from '../../../engine/screen.ts';
import type { Question } from '../../../questions/question.ts';
import type { Language } from '../../../text/language.ts';
import { lines, literal } from '../../../text/markdown.ts';
import { TEXT as HOSTED } from '../../hosted/text/index.ts';
import { countdownLine } from '../../parts.ts';
import { questionScreen } from '../../question-screen.ts';
import { isClosest, isTieBreak, worthOf } from '../marks.ts';
import { currentRound, roundOf, type State } from '../state.ts';
import { TEXT } from '../text/index.ts';
import type { Move } from './index.ts';
import { lastRow, roundTitle } from './parts.ts';

export function question(state: State, language: Language): Screen<Move> {
  const { at, phase, seconds } = state;
  const words = TEXT(language);
  const { from, to } = currentRound(state);
  const asked = itemAt(state.questions, at);
  const isClosed = phase === 'closed';
  const layout = {
    title: literal(roundTitle(state, roundOf(state, at), language)),
    progress: `${words.question(at - from + 1, to - from)} · ${worthText(asked, language)}`,
  };
  const { rows = [], ...panel } = questionScreen(asked, layout, language);
  const pacing: Button<Move>[] = [
    { label: HOSTED(language).next, move: 'next', style: isClosed ? 'main' : undefined },
    { label: words.back, move: 'back', disabled: at === from },
  ];
  // Closed buttons keep their places, so that a late tap does not land on the host's.
  const answers = rows.map((row) =>
    'options' in row ? row : row.map((button) => ({ ...button, disabled: isClosed })),
  );
  return {
    ...panel,
    ...((isClosed || !seconds) && { line: line(state, isClosed && words.timeIsUp, language) }),
    tone: isClosed ? 'quiet' : undefined,
    rows: [...answers, pacing, lastRow(language)],
  };
}

export function timedLine(state: State, secondsLeft: number, language: Language): string {
  return line(state, countdownLine(secondsLeft, language), language);
}

/** Which teams have answered, and never what. One that everybody has left is not waited for. */
function line({ teams, at }: State, time: string | false, language: Language): string {
  const names = teams.filter(({ answers }) => answers[at]).map(({ name }) => literal(name));
  const playing = teams.filter(({ members, answers }) => members.length > 0 || answers[at]);
  return lines(
    [time, TEXT(language).answered(names.length, playing.length)].filter(Boolean).join(' · '),
    names.length > 0 && `-# ✍️ ${names.join(' · ')}`,
  );
}

function worthText(asked: Question, language: Language): string {
  const words = TEXT(language);
  if (isTieBreak(asked)) return words.tieBreak;
  return (isClosest(asked) ? words.forNearest : words.points)(worthOf(asked));
}
