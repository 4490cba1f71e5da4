import { arg, control } from '../../engine/control.ts';
import { LANGUAGES } from '../../text/language.ts';
import { SOLO } from '../parts.ts';

const QUESTIONS = { pack: arg.text, category: arg.optional(arg.text) };
const GAME = { isPrivate: arg.flag, ...QUESTIONS };

/** Opens the year form again. */
export const ASK_YEAR = control('millioneh:ask', GAME);
/** A phone shows what it first saw under a form's id, so the id has the language. */
export const YEAR = control('millioneh:year', {
  ...GAME,
  language: arg.optional(arg.oneOf(LANGUAGES)),
});
export const AGAIN = control('millioneh:again', { ...SOLO, lucky: arg.number, ...QUESTIONS });
