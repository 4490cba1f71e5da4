import { Temporal } from 'temporal-polyfill';
import { daysBefore } from '../../base/calendar.ts';
import { DAY } from '../../base/clock.ts';
import type { Entry } from '../../challenges/series.ts';
import type { Notes } from './day.ts';

/** A server's day just now. */
export interface Today {
  readonly today: string;
  readonly now: number;
  readonly timeZone: string;
  readonly hostTimeZone: string;
}

/** Time zones span 26 hours, so a change of zone can move the date by two days. */
export const MOST_DAYS_MOVED = 2;

/** The days on which a try may have been made that today's streak builds on, the latest first. */
export function earlierDays(today: string): string[] {
  return Array.from({ length: MOST_DAYS_MOVED + 1 }, (_, index) => daysBefore(today, index + 1));
}

/**
 * The streak that stands, given the latest tries first. It breaks once a whole day has been missed,
 * but not for a day that a move of the time zone skipped or cut short.
 */
export function standingStreak(
  tries: readonly { readonly day: string; readonly entry: Entry<Notes> | undefined }[],
  when: Today,
): number {
  const last = tries.find(({ entry }) => entry?.tries[0]?.answers.length);
  if (!last?.entry?.notes) return 0;
  const { streak, timeZone = when.hostTimeZone } = last.entry.notes;
  const moved = offsetOf(when.timeZone, when) - offsetOf(timeZone, when);
  const forgiven = Math.max(0, Math.ceil(moved / DAY));
  return last.day >= daysBefore(when.today, 1 + forgiven) ? streak : 0;
}

function offsetOf(timeZone: string, { now }: Today): number {
  const moment = Temporal.Instant.fromEpochMilliseconds(now);
  return moment.toZonedDateTimeISO(timeZone).offsetNanoseconds / 1e6;
}
