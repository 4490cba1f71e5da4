import { arg, control } from '../../engine/control.ts';

const ASSIGNMENT = { id: arg.text };
const QUESTION = { ...ASSIGNMENT, index: arg.number };

/**
 * Starts a try, picks it up again, or shows how it went: whichever is due. `isLate` only tells two
 * buttons of one message apart.
 */
export const START = control('homework:start', { ...ASSIGNMENT, isLate: arg.optional(arg.flag) });
export const ANSWERS = control('homework:answers', { ...ASSIGNMENT, page: arg.number });
export const LIST_PAGE = control('homework:list', { page: arg.number });
/** Menus, whose value is an assignment's id. */
export const PICK_ANSWERS = control('homework:pick-answers', {});
export const PICK_REPORT = control('homework:pick-report', {});

export const CLOSE = control('homework:close', ASSIGNMENT);
export const EXTEND = control('homework:extend', {
  ...ASSIGNMENT,
  dueAt: arg.number,
  pupilId: arg.optional(arg.text),
});
export const CANCEL = control('homework:cancel', {});
export const REMIND = control('homework:remind', ASSIGNMENT);

export const FIX = control('homework:fix', ASSIGNMENT);
/** A menu, whose value is a question's index. `from` is the first that it offers. */
export const PICK_QUESTION = control('homework:pick-question', { ...ASSIGNMENT, from: arg.number });
export const QUESTIONS = control('homework:questions', ASSIGNMENT);
export const MORE_ANSWERS = control('homework:more-answers', { ...QUESTION, page: arg.number });
export const KEY_FORM = control('homework:key-form', QUESTION);
export const RULINGS = ['key', 'accept', 'drop', 'count', 'undo'] as const;
export const RULE = control('homework:rule', { ...QUESTION, ruling: arg.oneOf(RULINGS) });

export const DECISIONS = ['apply', 'keep', 'keep-all'] as const;
export const DECIDE = control('homework:decide', {
  doubtId: arg.text,
  decision: arg.oneOf(DECISIONS),
});
