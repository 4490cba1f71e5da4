import { itemAt } from '../../base/lists.ts';
import type { Frame } from '../../engine/game.ts';
import type { Button, Screen } from '../../engine/screen.ts';
import type { Language, Phrase } from '../../text/language.ts';
import { lines, literal, timestamp } from '../../text/markdown.ts';
import { reportButtons } from '../question-parts.ts';
import { type Reviewed, reviewScreen } from '../quiz/review.ts';
import { TEXT as QUIZ } from '../quiz/text/index.ts';
import { topicText } from '../quiz/topic.ts';
import { unmarkedScreen } from '../quiz/walk-screen.ts';
import type { Heading } from './assignment.ts';
import { ANSWERS, START } from './controls.ts';
import { type MarkedTry, type Paper, pickIn } from './paper.ts';
import { outOf, rightSoFar, type Sitting, type State } from './rules.ts';
import { TEXT } from './text/index.ts';

export function screen(state: State, { language }: Frame): Screen<'answer'> {
  const { assignment, earlierTries, answers, ending } = state;
  const words = TEXT(language);
  const title = titleOf(assignment, language);
  if (!state.over)
    return {
      title,
      ...unmarkedScreen(state, answers.length > 0 ? undefined : `-# ${words.opening}`, language),
    };
  if (ending === 'finished')
    return handedInScreen(assignment, rightSoFar(state), earlierTries.length + 1, language);
  const isPaused = ending === 'idle';
  return {
    title,
    tone: 'quiet',
    text: isPaused ? words.paused : words.closedMidway,
    rows: [[startButton(assignment, isPaused ? words.carryOn : words.seeAnswers)]],
  };
}

/** A score, and nothing of which answers earned it. */
export function handedInScreen(
  assignment: Sitting,
  right: number,
  triesUsed: number,
  language: Language,
): Screen {
  const words = TEXT(language);
  const left = assignment.tries - triesUsed;
  const seeAnswers = {
    label: words.seeAnswers,
    route: ANSWERS.route({ id: assignment.id, page: 0 }),
  };
  return {
    title: titleOf(assignment, language),
    tone: 'prize',
    text: lines(
      `### ${QUIZ(language).score(right, outOf(assignment))}`,
      left > 0 ? words.triesLeft(left) : triesUsed > 1 && words.bestCounts,
      words.answersLater(timestamp(assignment.answersAt ?? assignment.dueAt, 'R')),
    ),
    rows: [[left > 0 ? startButton(assignment, words.tryAgain) : seeAnswers]],
  };
}

/** For when nobody can hand in. It leaves out the questions whose indexes are `withheld`. */
export function answersScreen(
  paper: Paper,
  best: MarkedTry,
  withheld: ReadonlyMap<number, Phrase>,
  page: number,
  language: Language,
): Screen {
  const words = TEXT(language);
  const questions = paper.questions(best.language);
  const reviewed = best.order.flatMap((index, at): Reviewed[] => {
    if (withheld.has(index)) return [];
    const [question, place] = [itemAt(questions, index), at + 1];
    const note = paper.counts(index) ? undefined : words.droppedNote;
    const buttons = reportButtons(question, { inServer: true, language }, undefined, place);
    return [{ place, question, pick: pickIn(best, index), note, buttons }];
  });
  const [reason] = withheld.values();
  const top: Screen = {
    title: titleOf(paper.assignment, language),
    tone: 'prize',
    text: lines(
      QUIZ(language).score(best.right, paper.total),
      reason && `${words.keptBack(withheld.size)} ${reason(language)}`,
    ),
  };
  const { id } = paper.assignment;
  return reviewScreen(top, reviewed, page, (to) => ANSWERS.route({ id, page: to }), language);
}

/** Plain text. */
export function nameOf({ title, topic }: Heading, language: Language): string {
  return title ?? topicText(topic, language);
}

export function titleOf(assignment: Heading, language: Language): string {
  return TEXT(language).title(assignment.number, literal(nameOf(assignment, language)));
}

export function deadlineText(dueAt: number, now: number, language: Language): string {
  const [full, relative] = [timestamp(dueAt, 'F'), timestamp(dueAt, 'R')];
  return now < dueAt ? TEXT(language).due(full, relative) : TEXT(language).closedOn(full);
}

export function startButton({ id }: Heading, label: string): Button {
  return { label, style: 'main', route: START.route({ id }) };
}
