import { Temporal } from 'temporal-polyfill';
import { MINUTE } from '../../base/clock.ts';
import type { Denial } from '../../sessions/channels.ts';
import type { Language } from '../../text/language.ts';

const WEEK = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const;
export const DAYS = ['everyday', 'weekdays', ...WEEK] as const;
export type Days = (typeof DAYS)[number];

export const MOST_SCHEDULES = 10;
/** A run that is this late is skipped. */
export const TOO_LATE = 15 * MINUTE;

/** What an admin asked for. */
export interface Plan {
  /** The name of a game that can be scheduled. */
  readonly kind: string;
  /** HH:MM, in the server's time zone. */
  readonly time: string;
  readonly days: Days;
  readonly channelId: string;
  readonly pingRoleId?: string;
  /** That of the admin who added it, for a server whose own is `auto`. */
  readonly language: Language;
  /** Ids. */
  readonly pack?: string;
  readonly category?: string;
  readonly rounds?: number;
  /** The pack was hidden when it was chosen. One that is hidden later must not be given away. */
  readonly allowHidden?: boolean;
}

type Timing = Pick<Plan, 'time' | 'days'>;

export interface Run {
  /** YYYY-MM-DD. A day has one run, whatever becomes of the clock or the time zone. */
  readonly day: string;
  readonly at: number;
  readonly timeZone: string;
  /** From then on its post may be out, whether or not Discord said so. */
  readonly begunAt?: number;
}

/** How a run can end, short of Discord's refusing it. */
export const OWN_FATES = [
  'posted',
  'missed',
  'channel-taken',
  /** The bot was running all the scheduled games that it can. */
  'no-room',
  'no-questions',
  /** Discord never said whether the post arrived. */
  'unsure',
] as const;
export type Fate = (typeof OWN_FATES)[number] | Denial;

export interface Schedule extends Plan {
  /** Never used twice in a server. */
  readonly id: number;
  readonly next: Run;
  readonly last?: { readonly at: number; readonly fate: Fate };
  /** Discord refused its last post, so it waits for an admin. */
  readonly isPaused?: boolean;
}

/** The first run after a moment and, if one is given, after a day. */
export function runAfter(timing: Timing, timeZone: string, moment: number, lastDay = ''): Run {
  const today = Temporal.Instant.fromEpochMilliseconds(moment).toZonedDateTimeISO(timeZone);
  // From yesterday, whose run a change of the clock may have pushed past midnight.
  for (let date = today.toPlainDate().subtract({ days: 1 }); ; date = date.add({ days: 1 })) {
    if (!weekdaysOf(timing.days).includes(date.dayOfWeek) || date.toString() <= lastDay) continue;
    const run = runOn(date.toString(), timing, timeZone);
    if (run.at > moment) return run;
  }
}

/** A run keeps its day. If its time has gone by in the new zone, it keeps its moment too. */
export function movedTo(timeZone: string, schedule: Schedule, now: number): Schedule {
  const { next } = schedule;
  const moved = runOn(next.day, schedule, timeZone);
  const stays = next.at <= now || moved.at <= now;
  return { ...schedule, next: stays ? { ...next, timeZone } : moved };
}

/** The schedule once its next run has met its fate. */
export function afterRun(schedule: Schedule, fate: Fate, now: number): Schedule {
  const { day, at, timeZone } = schedule.next;
  const next = runAfter(schedule, timeZone, Math.max(at, now - TOO_LATE), day);
  const last = { at: fate === 'missed' ? runBefore(next, schedule) : at, fate };
  return { ...schedule, next, last, isPaused: isDenial(fate) };
}

/** After a long downtime, that is not the first of the runs that were missed. */
function runBefore({ day, timeZone }: Run, schedule: Schedule): number {
  let date = Temporal.PlainDate.from(day);
  do date = date.subtract({ days: 1 });
  while (!weekdaysOf(schedule.days).includes(date.dayOfWeek));
  const isFirst = date.toString() <= schedule.next.day;
  return isFirst ? schedule.next.at : runOn(date.toString(), schedule, timeZone).at;
}

export function resumed(schedule: Schedule, timeZone: string, now: number): Schedule {
  const moved = movedTo(timeZone, schedule, now);
  const next = moved.next.at > now ? moved.next : runAfter(schedule, timeZone, now);
  return { ...schedule, next, isPaused: false };
}

export function isDenial(fate: Fate): fate is Denial {
  return !OWN_FATES.some((own) => own === fate);
}

/** Whether two plans would ever post the same thing in one place at one time. */
export function coincide(a: Plan, b: Plan): boolean {
  const shareADay = weekdaysOf(a.days).some((day) => weekdaysOf(b.days).includes(day));
  return shareADay && a.kind === b.kind && a.time === b.time && a.channelId === b.channelId;
}

/** A time that the clock skips comes an hour later, and one that it repeats comes the first time. */
function runOn(day: string, { time }: Timing, timeZone: string): Run {
  const zoned = Temporal.PlainDate.from(day).toZonedDateTime({ timeZone, plainTime: time });
  return { day, at: zoned.epochMilliseconds, timeZone };
}

/** Monday is 1. */
function weekdaysOf(days: Days): number[] {
  if (days === 'everyday') return [1, 2, 3, 4, 5, 6, 7];
  return days === 'weekdays' ? [1, 2, 3, 4, 5] : [WEEK.indexOf(days) + 1];
}
