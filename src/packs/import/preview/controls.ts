import { arg, control } from '../../../engine/control.ts';
import { ANSWERINGS, CHOOSABLE, KEY_STYLES } from '../table.ts';

const TABLE = { previewId: arg.text, table: arg.number };

export const COLUMN_PARTS = ['question', 'choices', 'answer', 'key', ...CHOOSABLE] as const;

/** `edition` is that of the questions on screen. */
export const SAVE = control('pack:save', { previewId: arg.text, edition: arg.optional(arg.text) });
export const SHOW_PREVIEW = control('pack:preview', { previewId: arg.text });
export const SHOW_COLUMNS = control('pack:columns', TABLE);
export const SHOW_EXTRAS = control('pack:extras', TABLE);
export const SET_ANSWERING = control('pack:answering', {
  previewId: arg.text,
  answering: arg.oneOf(ANSWERINGS),
});
export const SET_COLUMN = control('pack:column', { ...TABLE, part: arg.oneOf(COLUMN_PARTS) });
export const SET_HEADER = control('pack:header', { ...TABLE, hasHeader: arg.flag });
export const SET_COUNTING = control('pack:counting', { ...TABLE, key: arg.oneOf(KEY_STYLES) });
export const STOP_FETCH = control('pack:stop', { fetchId: arg.text });
