import { arg, control } from '../../engine/control.ts';
import { SOLO } from '../parts.ts';

export const AGAIN = control('quiz:again', {
  ...SOLO,
  pack: arg.optional(arg.text),
  count: arg.number,
  category: arg.optional(arg.text),
  isLearning: arg.optional(arg.flag),
});
export const RETRY = control('quiz:retry', { ...SOLO, quizId: arg.text });
export const MISSES = control('quiz:misses', { ...SOLO, quizId: arg.text, page: arg.number });
