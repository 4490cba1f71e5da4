import { itemAt } from '../base/lists.ts';
import type { Begun } from '../challenges/challenges.ts';
import type { Parts } from '../challenges/parts.ts';
import { type Challenge, entryId, type Series } from '../challenges/series.ts';
import { marksIn, type Try } from '../challenges/try.ts';
import type { Context } from '../engine/game.ts';
import type { QuestionPicker } from '../packs/question-picker.ts';
import type { Marking } from '../questions/kinds/kind.ts';
import type { Question } from '../questions/question.ts';
import type { Session } from '../sessions/session.ts';
import type { Kept } from '../store/collection.ts';
import type { Language } from '../text/language.ts';
import { currentQuestion, type Given, judge, startWalk, type Walk } from './quiz/walk.ts';
import { TEXT } from './text/index.ts';

// A try at a challenge, while it is a live game: what the daily, a duel and homework share.

export interface LiveTry<Notes = unknown>
  extends Walk, Omit<Begun<Notes>, 'current' | 'questions'>, Pick<Try, 'language' | 'order'> {
  /** The places of the questions that were asked instead of the challenge's own. */
  readonly standIns?: readonly number[];
}

/** Whatever else `options` holds is carried into the state. */
export function startTry<Options extends Begun & Pick<LiveTry, 'standIns'>>(
  { current, questions, ...rest }: Options,
  context: Context,
  marking?: Marking,
): Omit<Options, 'current' | 'questions'> & Omit<LiveTry, 'notes'> {
  const { language, order } = current;
  const judged = current.answers.flatMap(({ right }, place) => (right === undefined ? [] : place));
  const state = {
    ...(rest as Omit<Options, 'current' | 'questions'> & Omit<Begun, 'current' | 'questions'>),
    language,
    order,
    questions: order.map((index) => itemAt(questions, index)),
    answers: givenIn(current, questions, marking),
    standIns: [...judged, ...(rest.standIns ?? [])],
  };
  return startWalk(state, context);
}

export function givenIn(
  stored: Pick<Try, 'order' | 'answers'>,
  questions: readonly Question[],
  marking?: Marking,
): Given[] {
  const { marks } = marksIn(stored, questions, marking);
  return stored.answers.map(({ pick, ms, at }, place) => ({
    ...judge(itemAt(questions, itemAt(stored.order, place)), pick, ms, at),
    right: itemAt(marks, place),
  }));
}

export function tryOf({ language, order, answers, standIns }: LiveTry): Try {
  const stored = answers.map(({ pick, ms, at, right }, place) =>
    standIns?.includes(place) ? { pick, ms, at, right } : { pick, ms, at },
  );
  return { language, order, answers: stored };
}

/** The player's entry as it now is, for a `Change`. Each answer is kept as it comes. */
export function entryOf<Notes>(
  series: Series<Challenge, Notes>,
  state: LiveTry<Notes>,
  { owner: player }: Context,
): Kept[] {
  const { challengeId, keptUntil, notes, earlierTries, over } = state;
  const tries = [...earlierTries, { ...tryOf(state), isOver: over || undefined }];
  return [
    series.entries.keep(entryId(challengeId, player.id), { player, tries, keptUntil, notes }),
  ];
}

/** Replaces the questions from `from` on that are switched off or withheld. */
export async function withStandIns<State extends Pick<LiveTry, 'questions' | 'seed' | 'standIns'>>(
  state: State & (Pick<Try, 'language'> | Pick<Begun, 'current'>),
  scope: string,
  from: number,
  picker: QuestionPicker,
): Promise<State> {
  const { questions: before, seed, standIns = [] } = state;
  const { language } = 'current' in state ? state.current : state;
  const questions = await picker.replaceSwitchedOff(scope, before, language, seed, from);
  if (questions === before) return state;
  const changed = [...before.keys()].filter((place) => questions[place] !== before[place]);
  return { ...state, questions, standIns: [...standIns, ...changed] };
}

/**
 * Replaces the questions to come that may not be asked, and the one on screen if it is withheld.
 * That starts a new turn, so that neither a press nor a timeout shows its answer.
 */
export async function withoutBarred<State extends LiveTry>(
  { scope, state, paused }: Session<State>,
  { availability, picker, clock }: Parts,
): Promise<State> {
  const question = currentQuestion(state);
  const { subject } = question;
  const isWithheld = subject.kind === 'trivia' && (await availability.withheldFor(scope, subject));
  const from = state.answers.length + (isWithheld ? 0 : 1);
  const revised = await withStandIns(state, scope, from, picker);
  if (currentQuestion(revised) === question) return revised;
  return { ...revised, turn: state.turn + 1, askedAt: clock.now() - paused };
}

/** Tells a player why the question on screen is not the one that others may have had. */
export function standInNote(
  { answers, standIns }: LiveTry,
  language: Language,
): string | undefined {
  return standIns?.includes(answers.length) ? TEXT(language).standIn : undefined;
}
