import { itemAt } from '../../base/lists.ts';
import type { Frame } from '../../engine/game.ts';
import type { Button, Panel, Screen } from '../../engine/screen.ts';
import type { Language } from '../../text/language.ts';
import { reportButtons } from '../question-parts.ts';
import { dots, questionScreen, verdictPanel } from '../question-screen.ts';
import { TEXT } from './text/index.ts';
import { currentQuestion, type Walk } from './walk.ts';

/** More would wrap on a phone. */
const MOST_DOTS = 12;

/** The question on screen, below `lead`. It says nothing of how earlier answers went. */
export function unmarkedScreen<Move extends string = never>(
  state: Walk,
  lead: string | undefined,
  language: Language,
  buttons: readonly Button<Move>[] = [],
): Screen<Move | 'answer'> {
  const progress = progressText(state, language);
  return questionScreen(currentQuestion(state), { lead, progress, buttons }, language);
}

function progressText({ answers, questions: { length } }: Walk, language: Language): string {
  const heading = TEXT(language).heading(answers.length + 1, length);
  return length > MOST_DOTS ? heading : `${dots(answers.length, length)} ${heading}`;
}

/** The question on screen, below the verdict on the one before or, at first, below `opening`. */
export function markedScreen<Move extends string = never>(
  state: Walk,
  frame: Frame,
  opening: string | undefined,
  moreButtons: readonly Button<Move>[] = [],
): Screen<Move | 'answer'> {
  const verdict = lastVerdict(state, frame);
  const layout = {
    verdict,
    previous: state.questions[state.answers.length - 1],
    lead: verdict ? undefined : opening,
    progress: progressText(state, frame.language),
    buttons: [...reportLast(state, frame), ...moreButtons],
  };
  return questionScreen(currentQuestion(state), layout, frame.language);
}

export function reportLast({ questions, answers }: Walk, frame: Frame): Button[] {
  return reportButtons(questions[answers.length - 1], frame, frame.owner.id, answers.length);
}

export function lastVerdict({ answers, questions }: Walk, frame: Frame): Panel | undefined {
  const last = answers.at(-1);
  const question = last && itemAt(questions, answers.length - 1);
  return question && verdictPanel(question, { ...last, response: last.pick }, frame);
}

/** Light against dark as well as green, so that the squares read without colour. */
export function squares(marks: readonly boolean[], length: number): string[] {
  return Array.from({ length }, (_, index) => (marks[index] ? '🟩' : '⬛'));
}
