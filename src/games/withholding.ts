import type { Parts } from '../challenges/parts.ts';
import type { Selection } from '../packs/selection.ts';
import type { Question } from '../questions/question.ts';
import type { Request } from '../sessions/request.ts';
import type { Session } from '../sessions/session.ts';
import { Refusal } from '../text/refusal.ts';
import { TEXT } from './text/index.ts';

// For games that were drawn, or played, before one of their questions was withheld.

/**
 * A solo game has no clock, so it can be kept waiting until homework is set. This replaces its
 * questions from `from` on, if any is withheld.
 */
export async function withoutWithheld(
  { scope, language, seed }: Session,
  questions: readonly Question[],
  from: number,
  { availability, picker }: Parts,
  use?: Selection['use'],
): Promise<readonly Question[]> {
  const withheld = await availability.withheldAmong(scope, questions.slice(from));
  if (withheld.size === 0) return questions;
  return picker.replaceSwitchedOff(scope, questions, language, seed, from, use);
}

/** For a sheet or a review, which has the answers. */
export async function requireShowable(
  { scope, isStaff }: Pick<Request, 'scope' | 'isStaff'>,
  questions: readonly Question[],
  { availability }: Parts,
): Promise<void> {
  const [reason] = isStaff ? [] : (await availability.withheldAmong(scope, questions)).values();
  if (reason) throw new Refusal((language) => TEXT(language).answersWithheld(reason(language)));
}
