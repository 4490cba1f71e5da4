import { arg, control } from '../engine/control.ts';
import { EXPORT_FORMATS } from './pack.ts';
import { DECISIONS } from './reports.ts';

const QUESTION = { pack: arg.text, id: arg.text };
const EDITION = { id: arg.text, edition: arg.text };

export const REPORT = control('pack:report', { ownerId: arg.optional(arg.text), ...QUESTION });
export const REPORT_PAGE = control('pack:page', { page: arg.number });
export const SETTLE = control('pack:settle', {
  page: arg.number,
  ...QUESTION,
  decision: arg.oneOf(DECISIONS),
});
/** Without a `pack`, the question starts a new one. */
export const PLACE_DRAFT = control('pack:place', {
  draftId: arg.text,
  pack: arg.optional(arg.text),
});
export const CHOOSE = control('pack:choose', { pack: arg.text });
export const EDIT = control('pack:edit', QUESTION);
export const EDITED = control('pack:edited', { ...QUESTION, marks: arg.text });
export const ASK_DELETE = control('pack:ask-delete', QUESTION);
export const DELETE = control('pack:delete', QUESTION);
export const LIST_PAGE = control('pack:list', { page: arg.number });
export const REMOVE = control('pack:remove', EDITION);
export const EXPORT = control('pack:export', {
  ...EDITION,
  format: arg.oneOf(EXPORT_FORMATS),
  part: arg.number,
  from: arg.number,
});
export const CANCEL = control('pack:cancel', { previewId: arg.optional(arg.text) });
