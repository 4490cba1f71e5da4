import { itemAt } from '../../base/lists.ts';
import type { Frame } from '../../engine/game.ts';
import type { Button, Screen } from '../../engine/screen.ts';
import type { Question } from '../../questions/question.ts';
import type { Language } from '../../text/language.ts';
import { lines, literal, timestamp } from '../../text/markdown.ts';
import { reviewScreen } from '../quiz/review.ts';
import { TEXT as QUIZ } from '../quiz/text/index.ts';
import { topicText } from '../quiz/topic.ts';
import { unmarkedScreen } from '../quiz/walk-screen.ts';
import { marksOf, rightIn } from '../quiz/walk.ts';
import { TEXT as GAMES } from '../text/index.ts';
import type { Assignment, MarkedTry } from './assignment.ts';
import { ANSWERS, START } from './controls.ts';
import type { State } from './rules.ts';
import { TEXT } from './text/index.ts';

export function screen(state: State, { language }: Frame): Screen<'answer'> {
  const { assignment, earlierTries, answers, ending } = state;
  const words = TEXT(language);
  const title = titleOf(assignment, language);
  if (!state.over)
    return {
      title,
      ...unmarkedScreen(state, answers.length > 0 ? undefined : words.opening, language),
    };
  if (ending === 'finished')
    return handedInScreen(assignment, rightIn(marksOf(state)), earlierTries.length + 1, language);
  const isPaused = ending === 'idle';
  return {
    title,
    tone: 'quiet',
    text: isPaused ? words.paused : words.closedMidway,
    rows: [[startButton(assignment, isPaused ? words.carryOn : words.seeAnswers)]],
  };
}

export function postScreen(assignment: Assignment, now: number): Screen {
  const { length, tries, roleId, dueAt, language } = assignment;
  const words = TEXT(language);
  const isOpen = now < dueAt;
  return {
    title: titleOf(assignment, language),
    tone: isOpen ? 'plain' : 'quiet',
    text: lines(
      words.size(length, tries),
      roleId && words.onlyFor(`<@&${roleId}>`),
      deadlineText(assignment, now, language),
    ),
    footer: isOpen ? words.howItWorks : words.howToSeeAnswers,
    rows: [[startButton(assignment, GAMES(language).start)]],
  };
}

/** A score, and nothing of which answers earned it. */
export function handedInScreen(
  assignment: Assignment,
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
      QUIZ(language).score(right, assignment.length),
      left > 0 ? words.triesLeft(left) : triesUsed > 1 && words.bestCounts,
      words.answersLater(timestamp(assignment.dueAt, 'R')),
    ),
    rows: [[left > 0 ? startButton(assignment, words.tryAgain) : seeAnswers]],
  };
}

/** For after the deadline. */
export function answersScreen(
  assignment: Assignment,
  questions: readonly Question[],
  { order, picks, right }: MarkedTry,
  page: number,
  language: Language,
): Screen {
  const reviewed = order.map((index, place) => ({
    place: place + 1,
    question: itemAt(questions, index),
    pick: picks[index],
  }));
  const top: Screen = {
    title: titleOf(assignment, language),
    tone: 'prize',
    text: QUIZ(language).score(right, assignment.length),
  };
  const { id } = assignment;
  return reviewScreen(top, reviewed, page, (to) => ANSWERS.route({ id, page: to }), language);
}

export function titleOf({ number, topic }: Assignment, language: Language): string {
  return TEXT(language).title(number, literal(topicText(topic, language)));
}

export function deadlineText({ dueAt }: Assignment, now: number, language: Language): string {
  const [full, relative] = [timestamp(dueAt, 'F'), timestamp(dueAt, 'R')];
  return now < dueAt ? TEXT(language).due(full, relative) : TEXT(language).closedOn(full);
}

function startButton({ id }: Assignment, label: string): Button {
  return { label, style: 'main', route: START.route({ id }) };
}
