import { arg, control } from '../../engine/control.ts';

export const SHEET = control('quiznight:sheet', {
  sessionId: arg.text,
  hostId: arg.optional(arg.text),
});
