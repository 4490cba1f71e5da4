import * as v from 'valibot';
import { DAY, HOUR } from '../../base/clock.ts';
import { CHALLENGE, series } from '../../challenges/series.ts';

/** Long enough for the next day's streak to build on it, however the time zone is moved. */
const KEPT_AFTER_CLOSING = 3 * DAY;

/** Its id is the day, as YYYY-MM-DD. */
const Daily = v.object({
  ...CHALLENGE,
  /** An admin cleared the board then, so tries that had ended are out of the standings. */
  clearedAt: v.optional(v.number()),
  /** Why its trivia is from `world`, and not from the server's own default pack. */
  passedOver: v.optional(v.picklist(['classic', 'short'])),
});
export type Daily = v.InferOutput<typeof Daily>;

const Notes = v.object({
  /** Days running, if this try gets as far as one answer. */
  streak: v.number(),
  /** The one in which it was that day. Without it, the host's. */
  timeZone: v.optional(v.string()),
  /** An admin took it off the board. It still counts as the day's try, and for the streak. */
  isRemoved: v.optional(v.boolean()),
});
export type Notes = v.InferOutput<typeof Notes>;

export const DAILIES = series<Daily, Notes>({
  name: 'daily',
  shape: Daily,
  notes: Notes,
  closesAt: ({ id }) => endOf(id),
  isRanked: ({ notes, tries }, { clearedAt = -1 }) =>
    !notes?.isRemoved && clearedAt < (tries[0]?.answers.at(-1)?.at ?? 0),
});

export function dailyOn(day: string): Daily {
  return { id: day, keptUntil: endOf(day) + KEPT_AFTER_CLOSING };
}

/** In the last time zone on Earth, since a server may move to it. */
function endOf(day: string): number {
  return Date.parse(day) + DAY + 12 * HOUR;
}
