import { arg, control } from '../../engine/control.ts';
import { LANGUAGES } from '../../text/language.ts';
import { SOLO } from '../parts.ts';

const QUESTIONS = { pack: arg.text, category: arg.optional(arg.text) };
const GAME = { isPrivate: arg.flag, ...QUESTIONS };

/** Opens the year form, as the bare command does. */
export const PLAY = control('millioneh:play', {});
/** Opens the year form again, from an error. */
export const ASK_YEAR = control('millioneh:ask', GAME);
/** A phone shows what it first saw under a form's id, so the id has the language. */
export const YEAR = control('millioneh:year', {
  ...GAME,
  language: arg.optional(arg.oneOf(LANGUAGES)),
  isRetry: arg.optional(arg.flag),
});
export const AGAIN = control('millioneh:again', { ...SOLO, lucky: arg.number, ...QUESTIONS });
