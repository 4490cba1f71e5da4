import { itemAt } from '../../base/lists.ts';
import type { Marks } from '../../challenges/try.ts';
import type { Change, Context, GameState, Interruption, Press, Step } from '../../engine/game.ts';
import type { Answer, Progress } from '../../engine/progress.ts';
import { hasForm, isRight, type Response } from '../../questions/kinds/index.ts';
import type { Marking } from '../../questions/kinds/kind.ts';
import { type Question, sightings } from '../../questions/question.ts';
import { answering, timeFor } from '../answering.ts';

// The rules that a quiz, the daily, homework and a duel share: one player walks through a list.

export interface Given extends Answer {
  /** None if the time ran out. Format 1 did not keep it. */
  readonly pick?: Response;
  readonly isLate?: boolean;
}

export type Ending = 'finished' | 'quit' | 'closed' | Interruption;

export interface Walk extends GameState {
  readonly questions: readonly Question[];
  /** One for each question so far, so their number is also the place of the one on screen. */
  readonly answers: readonly Given[];
  readonly askedAt: number;
  readonly ending?: Ending;
}

/** What is saved together with a state. */
export type Results<State> = Omit<Change<State>, 'state'>;

/** How one occasion differs from the others, once a try has begun. */
export interface Occasion<State extends Walk> {
  /** For each question, before the extra time for a form. */
  readonly timeLimit?: number;
  readonly marking?: Marking;
  /** The real time from which no answer counts. */
  closesAt?(state: State): number;
  /** What is kept of a try that goes on. */
  answered?(state: State, context: Context): Results<State>;
  ended(state: State, context: Context): Results<State>;
}

export interface WalkRules<State extends Walk> {
  readonly answer: (state: State, press: Press, context: Context) => Step<State>;
  readonly timeout: (state: State, context: Context) => Change<State>;
  readonly end: (state: State, ending: Ending, context: Context) => Change<State>;
}

export function startWalk<Options extends Pick<Walk, 'questions'>>(
  options: Options,
  { now }: Context,
): Options & Walk {
  return { answers: [], ...options, turn: 0, over: false, askedAt: now };
}

export function walkRules<State extends Walk>(occasion: Occasion<State>): WalkRules<State> {
  function end(state: State, ending: Ending, context: Context): Change<State> {
    const last = { ...state, over: true, ending };
    return { state: last, ...occasion.ended(last, context) };
  }

  function give(state: State, pick: Response | undefined, context: Context): Change<State> {
    const { now, date } = context;
    if (date >= (occasion.closesAt?.(state) ?? Infinity)) return end(state, 'closed', context);
    const question = currentQuestion(state);
    const limit = timeFor(question, occasion.timeLimit ?? Infinity);
    const ms = Math.min(Math.max(0, now - state.askedAt), limit);
    const answers = [...state.answers, judge(question, pick, ms, date, occasion.marking)];
    const next = { ...state, turn: state.turn + 1, answers, askedAt: now };
    return answers.length === state.questions.length
      ? end(next, 'finished', context)
      : { state: next, ...occasion.answered?.(next, context) };
  }

  return {
    answer: (state, press, context) =>
      answering(state, currentQuestion(state), press, context.language, (response) =>
        give(state, response, context),
      ),
    timeout: (state, context) => give(state, undefined, context),
    end,
  };
}

export function currentQuestion({ questions, answers }: Walk): Question {
  return itemAt(questions, answers.length);
}

export function judge(
  question: Question,
  pick: Response | undefined,
  ms: number,
  at: number,
  marking?: Marking,
): Given {
  const choice = pick === undefined ? { isLate: true } : { pick };
  const right = isRight(question, pick, marking);
  const input = hasForm(question) ? 'typed' : 'buttons';
  return { subject: question.subject, ...choice, right, ms, at, input };
}

export function marksOf({ answers }: Walk): Marks {
  return {
    marks: answers.map(({ right }) => right),
    ms: answers.reduce((sum, { ms }) => sum + ms, 0),
  };
}

export function rightIn({ marks }: Pick<Marks, 'marks'>): number {
  return marks.filter(Boolean).length;
}

/** All that a finished try adds to its player's own record. */
export function progressOf(state: Walk, playerId: string): Progress {
  const { questions, answers } = state;
  return {
    playerId,
    answers,
    seen: sightings(questions.slice(0, answers.length + 1)),
    finished: { asked: answers.length, right: rightIn(marksOf(state)) },
  };
}
