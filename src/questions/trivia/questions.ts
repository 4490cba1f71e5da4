import type { Random } from '../../base/random.ts';
import { kindOf } from '../kinds/index.ts';
import type { Asking } from '../kinds/kind.ts';
import type { Question, Subject } from '../question.ts';
import type { PackQuestion } from './pack-question.ts';

export const RUNGS = 7;

export function triviaQuestion(
  source: PackQuestion,
  subject: Subject,
  random?: Random,
  lexicons?: Asking['lexicons'],
): Question {
  const { question: prompt, explanation, points } = source;
  const asked = kindOf(source).ask(source, { random, lexicons });
  return { prompt, ...asked, explanation, points, subject };
}
