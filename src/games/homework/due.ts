import type { ParsedComponents } from 'chrono-node';
import { Temporal } from 'temporal-polyfill';
import { DAY, MINUTE, SECOND } from '../../base/clock.ts';
import { zoneAbbreviated } from '../../servers/time-zones.ts';
import { readTimeOfDay } from '../../text/time-of-day.ts';

export const FURTHEST_DAYS = 366;

export type Due = number | 'unclear' | 'past' | 'far';

/** Turns what chrono would miss or misread into what it reads. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [/’/g, "'"],
  [/[\s,]+/g, ' '],
  [/^(?:by|on|le|pour(?: le)?) /, ''],
  [/\b(\d{4})[/.](\d\d)[/.](\d\d)\b/, '$1-$2-$3'],
  [/(?<=\d)(?:t| )(\d\d:\d\d)(?::00)?/, ' $1'],
  [/apr[eè]s-demain/, 'dans 2 jours'],
  [/\b(?:(?:at|à) )?(?:midnight|minuit)\b/, '23:59'],
  [/\btonight\b/, 'today evening'],
  [/\bthis (?=morning|afternoon|evening)/, 'today '],
  [/\bcet? (?=matin|apr|soir)/, "aujourd'hui "],
  [/^\S+ (?:minute|heure|jour|semaine|moi)s?$/, 'dans $&'],
];
const DISCORD_TIMESTAMP = /^<t:(\d+)(?::[a-z])?>$/;
const NUMERIC_DATE = /(?<![\d/.-])(\d\d?)(?:\/(\d\d?)|[/.-](\d\d?)[/.-](\d{4}))(?![\d/.-])/;
const ZONE = /(?<=[\d ])(?:(?:utc|gmt)? ?([+-]\d\d?)(?::?([0-5]\d))?|([a-z]{1,4}))$/;
const PART_OF_DAY =
  / (?:in the |du |de l')?(?:(morning|matin)|(afternoon|apr[eè]s-midi)|evening|night|soir)\b/;
// 01/02 is January or February, by where one went to school, and 2h a length or a time.
const AMBIGUOUS = /\d[/.]\d|(?<![\d-])\d\d?-\d|^(?:\d|1[0-2]) ?h$|weekend/;
/** As written these are morning, and as meant they are seldom so. */
const MORNING_OR_NOT = /^(?:(?:at|à) )?(?:[1-7]:\d\d|[1-5] ?h(?:eures?)?(?: ?\d\d)?|11:59)$/;
const BACKWARD = /\b(?:last|past|derni[eè]re?|pass[eé])/;
const LENGTH_OF_TIME = /\d[dw]$|\b(?:day|week|month|jour|semaine|moi)s?$/;
/** A date with no year that is further off than this has more likely just gone by. */
const FURTHEST_WITHOUT_YEAR = 300;
const END_OF_DAY = '23:59';

/** Reads a deadline, typed in English or French. A day with no time means the end of that day. */
export async function readDue(typed: string, now: number, timeZone: string): Promise<Due> {
  const given = typed.normalize('NFC').trim().toLowerCase();
  if (BACKWARD.test(given)) return 'past';
  const [, seconds] = DISCORD_TIMESTAMP.exec(given) ?? [];
  const due = seconds ? Number(seconds) * SECOND : await momentOf(given, now, timeZone);
  if (due === undefined) return 'unclear';
  if (due <= now) return 'past';
  return due - now > FURTHEST_DAYS * DAY ? 'far' : due;
}

async function momentOf(given: string, now: number, home: string): Promise<number | undefined> {
  const { rest, timeZone } = withoutZone(given, home);
  const here = Temporal.Instant.fromEpochMilliseconds(now).toZonedDateTimeISO(timeZone);
  const reworded = REWORDINGS.reduce((so, [from, to]) => so.replace(from, to), rest);
  const whole = reworded.replace(NUMERIC_DATE, (date) => asIso(date, here.toPlainDate()));
  if (AMBIGUOUS.test(whole)) return undefined;
  const [partOfDay, morning, afternoon] = PART_OF_DAY.exec(whole) ?? [];
  const text = whole.replace(PART_OF_DAY, '');
  const half = partOfDay && (morning ? 'am' : 'pm');

  for (const [dayText, timeText] of splits(text)) {
    const time = (half && readTimeOfDay(`${timeText} ${half}`)) ?? readTimeOfDay(timeText);
    // A number alone is more likely part of a date.
    if (!time || (/^\d+$/.test(timeText) && !half)) continue;
    const due = await onDay(dayText, time, here);
    if (due !== undefined) return !half && MORNING_OR_NOT.test(timeText) ? undefined : due;
  }
  if (morning || afternoon) return undefined;
  return (await afterLength(text, here)) ?? (text ? onDay(text, undefined, here) : undefined);
}

function withoutZone(text: string, home: string): { rest: string; timeZone: string } {
  const [zone = '', hours, minutes = '00', abbreviation] = ZONE.exec(text) ?? [];
  const rest = text.slice(0, text.length - zone.length).trim();
  // The end of 2027-01-15 is no offset.
  const isOffset = hours && Math.abs(Number(hours)) <= 14 && /(?::\d\d|m|h\d*)$/.test(rest);
  const timeZone = isOffset
    ? `${hours.replace(/\b\d$/, '0$&')}:${minutes}`
    : abbreviation && zoneAbbreviated(abbreviation, home);
  return timeZone ? { rest, timeZone } : { rest: text, timeZone: home };
}

/** 25/03 and 03/25 can each be read in one way only. Any other date is left as it is. */
function asIso(date: string, today: Temporal.PlainDate): string {
  const [first = 0, second = 0, year] = date.split(/\D/).map(Number);
  const [month, day] = [Math.min(first, second), Math.max(first, second)];
  if (day <= 12 && day !== month) return date;
  const monthDay = [month, day].map((part) => String(part).padStart(2, '0')).join('-');
  const latest = today.add({ days: FURTHEST_WITHOUT_YEAR });
  const isAhead = `${latest.year}-${monthDay}` <= latest.toString();
  return `${year ?? latest.year - Number(!isAhead)}-${monthDay}`;
}

/** Each way to read `text` as a day and a time, in either order, with the longest times first. */
function splits(text: string): (readonly [day: string, time: string])[] {
  const words = text.split(' ');
  return words.flatMap((_word, dayWords) => {
    const timeWords = words.length - dayWords;
    return [
      [words.slice(0, dayWords).join(' '), words.slice(dayWords).join(' ')],
      [words.slice(timeWords).join(' '), words.slice(0, timeWords).join(' ')],
    ] as const;
  });
}

/** With no day, the next time that the clock shows `time`. */
async function onDay(
  text: string,
  time: string | undefined,
  here: Temporal.ZonedDateTime,
): Promise<number | undefined> {
  const at = (date: Temporal.PlainDate): number =>
    date.toZonedDateTime({ timeZone: here.timeZoneId, plainTime: time ?? END_OF_DAY })
      .epochMilliseconds;
  const today = here.toPlainDate();
  const isOverToday = at(today) <= here.epochMilliseconds;
  if (!text) return at(today.add({ days: Number(isOverToday) }));

  const parts = await partsOf(text.replace(/^(?:on|le) /, ''), here.startOfDay());
  const [hasDay, hasWeekday] = [parts?.isCertain('day'), parts?.isCertain('weekday')];
  if (!parts || parts.isCertain('hour') || !(hasDay || hasWeekday)) return undefined;
  const date = dateOf(parts);
  if (hasDay && hasWeekday && parts.get('weekday') !== date.dayOfWeek % 7) return undefined;
  if (!parts.isCertain('year') && today.until(date).days > FURTHEST_WITHOUT_YEAR)
    return at(date.subtract({ years: 1 }));
  // "Friday", said on a Friday, is a week away.
  const isNextWeek = !hasDay && date.equals(today) && (!time || isOverToday);
  return at(date.add({ weeks: Number(isNextWeek) }));
}

async function afterLength(
  text: string,
  here: Temporal.ZonedDateTime,
): Promise<number | undefined> {
  const parts = await partsOf(text, here);
  // chrono gives an offset to hours and minutes from now, and to nothing else that gets this far.
  if (parts?.isCertain('timezoneOffset') && !text.includes(':')) return parts.date().getTime();
  if (!parts || parts.isCertain('hour') || !LENGTH_OF_TIME.test(text)) return undefined;
  // It knows only today's offset, and the clocks may change before the deadline.
  return dateOf(parts).toZonedDateTime({ timeZone: here.timeZoneId, plainTime: here.toPlainTime() })
    .epochMilliseconds;
}

/** Only a reading of the whole text counts: a word that was skipped may be the one that matters. */
async function partsOf(
  text: string,
  from: Temporal.ZonedDateTime,
): Promise<ParsedComponents | undefined> {
  // Loaded on first use, since it would add a tenth of a second to every start.
  const readers = await Promise.all([import('chrono-node/en'), import('chrono-node/fr')]);
  const reference = {
    instant: new Date(from.epochMilliseconds),
    timezone: from.offsetNanoseconds / 1e6 / MINUTE,
  };
  return readers
    .flatMap(({ casual }) => casual.parse(text, reference, { forwardDate: true }))
    .find((reading) => reading.text.trim() === text && !reading.end)?.start;
}

function dateOf(parts: ParsedComponents): Temporal.PlainDate {
  const part = (name: 'year' | 'month' | 'day'): number => Number(parts.get(name));
  return new Temporal.PlainDate(part('year'), part('month'), part('day'));
}
