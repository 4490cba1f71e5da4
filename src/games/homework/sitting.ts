import { itemAt } from '../../base/lists.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { Session } from '../../sessions/session.ts';
import { givenIn } from '../tries.ts';
import {
  type Assignment,
  ASSIGNMENTS,
  droppedFrom,
  dueFor,
  lastDue,
  MARKING,
} from './assignment.ts';
import { papersOf } from './assignments.ts';
import type { Sitting, State } from './rules.ts';

export function sittingOf(assignment: Assignment, playerId: string, tries: number): Sitting {
  const { id, number, title, topic, length, revision } = assignment;
  const times = { dueAt: dueFor(assignment, playerId), answersAt: lastDue(assignment) };
  const dropped = droppedFrom(assignment);
  return { id, number, title, topic, length, tries, ...times, dropped, revision };
}

/** Brings a moved deadline, or a corrected key, to a try that is under way. */
export async function amended(
  { scope, owner, state }: Session<State>,
  parts: Parts,
): Promise<State> {
  const assignment = await parts.records.get(ASSIGNMENTS.terms, scope, state.challengeId);
  if (!assignment || assignment.revision === state.assignment.revision) return state;
  const [paper] = await papersOf(scope, [assignment], parts);
  if (!paper) return state;
  const questions = paper.questions(state.language);
  return {
    ...state,
    assignment: sittingOf(assignment, owner.id, state.assignment.tries),
    questions: state.order.map((index) => itemAt(questions, index)),
    answers: givenIn(
      { order: state.order, answers: state.answers.map(({ pick, ms, at }) => ({ pick, ms, at })) },
      questions,
      MARKING,
    ),
  };
}
