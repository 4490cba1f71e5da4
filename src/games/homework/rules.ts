import { itemAt } from '../../base/lists.ts';
import type { Context } from '../../engine/game.ts';
import type { Question } from '../../questions/question.ts';
import {
  type Given,
  judge,
  marksOf,
  rightIn,
  startWalk,
  type Walk,
  walkRules,
} from '../quiz/walk.ts';
import { type Assignment, type PupilRecord, pupilRecord, type Try } from './assignment.ts';

export interface Options {
  readonly assignment: Assignment;
  /** In the assignment's own order. */
  readonly questions: readonly Question[];
  readonly earlierTries: readonly Try[];
  /** A new try, or one that was left. */
  readonly current: Try;
}

export interface State extends Walk, Pick<Options, 'assignment' | 'earlierTries'> {
  readonly order: Try['order'];
}

export function start({ questions, current, ...rest }: Options, context: Context): State {
  const { order } = current;
  const own = order.map((index) => itemAt(questions, index));
  return startWalk(
    { ...rest, order, questions: own, answers: givenIn(current, questions) },
    context,
  );
}

export function givenIn({ order, answers }: Try, questions: readonly Question[]): Given[] {
  return answers.map(({ pick, ms, at }, place) =>
    judge(itemAt(questions, itemAt(order, place)), pick, ms, at),
  );
}

export function tryOf({ order, answers }: State): Try {
  return {
    order,
    answers: answers.map(({ pick = -1, ms, at }) => ({ pick: Number(pick), ms, at })),
  };
}

// Each answer is kept as it comes, so a try that is left needs no live game, and still counts.
export const { answer, end } = walkRules<State>({
  closesAt: ({ assignment }) => assignment.dueAt,
  answered: (state, context) => ({ expiring: recordOf(state, context) }),
  ended(state, context) {
    if (state.ending !== 'finished') return {};
    // Only the score, which the pupil is told anyway. `/stats` would show what the answers taught.
    const finished = { asked: state.answers.length, right: rightIn(marksOf(state)) };
    return {
      expiring: recordOf(state, context),
      progress: [{ playerId: context.owner.id, finished }],
    };
  },
});

function recordOf(state: State, { owner }: Context): PupilRecord {
  const tries = [...state.earlierTries, tryOf(state)];
  return pupilRecord(state.assignment, owner.id, { name: owner.name, tries });
}
