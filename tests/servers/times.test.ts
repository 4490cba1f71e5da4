import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/base/clock.ts';
import {
  afterRun,
  DAYS,
  movedTo,
  runAfter,
  type Schedule,
} from '../../src/servers/schedules/schedule.ts';
import { readTimeOfDay } from '../../src/text/time-of-day.ts';
import { findTimeZone, TIME_ZONES } from '../../src/servers/time-zones.ts';

const SEEDED = { seed: 14, numRuns: 60 };

test.each([
  [
    '20:00',
    [
      '20:00',
      '8pm',
      '8 PM',
      '8 p.m.',
      '8:00pm',
      '20h',
      '20 h',
      '20 heures',
      '20',
      'à 20 h',
      'at 8pm',
      '8 h du soir',
      '٢٠:٠٠',
    ],
  ],
  [
    '20:30',
    ['20h30', '20 h 30', '20\u00a0h\u00a030', '20.30', '2030', '8:30 pm', '8 h et demie du soir'],
  ],
  ['08:05', ['8:05', '08:05', '8h05', '8:05am', '805', '8 h 05 du matin']],
  ['12:00', ['noon', 'midi', 'MIDI', '12pm', '12 noon', '12:00', '12 h']],
  ['12:30', ['midi et demi', 'midi 30']],
  ['00:00', ['midnight', 'minuit', '12am', '0:00', '0 h']],
  ['15:15', ['3 h et quart de l’après-midi']],
  [
    undefined,
    [
      '',
      '8',
      '12',
      '24:00',
      '25h',
      '20:60',
      '20:5',
      '13am',
      '0pm',
      '8:',
      'soon',
      '8pm EST',
      '-1:00',
    ],
  ],
])('the time %s', (time, spellings) => {
  for (const typed of spellings) expect([typed, readTimeOfDay(typed)]).toEqual([typed, time]);
});

test('any text is either a real time of day or none', () => {
  const text = fc.stringMatching(/^[\d :.hapm]{0,8}$/);
  fc.assert(
    fc.property(text, (typed) => /^([01]\d|2[0-3]):[0-5]\d$/.test(readTimeOfDay(typed) ?? '00:00')),
    { ...SEEDED, numRuns: 3000 },
  );
});

test.each([
  ['America/Toronto', ['america/toronto', 'Toronto', 'MONTREAL', 'Montréal', ' québec ']],
  ['America/New_York', ['new york', 'America/New_York', 'US/Eastern']],
  ['America/Sao_Paulo', ['São Paulo']],
  ['America/St_Johns', ["St. John's"]],
  ['UTC', ['utc', 'GMT']],
  [undefined, ['', 'EST', '+05:00', 'Mars/Olympus', 'Atlantis', '東京']],
])('the time zone %s', (id, spellings) => {
  for (const typed of spellings) expect([typed, findTimeZone(typed)]).toEqual([typed, id]);
});

function scheduleAt(
  time: string,
  timeZone: string,
  now: number,
  days: Schedule['days'] = 'everyday',
): Schedule {
  const next = runAfter({ time, days }, timeZone, now);
  return { id: 1, kind: 'daily', time, days, channelId: '1', language: 'en', next };
}

function runs(first: Schedule, count: number) {
  const all = [first];
  while (all.length < count) all.push(afterRun(all.at(-1)!, 'posted', all.at(-1)!.next.at));
  return all.map(({ next }) => new Date(next.at).toISOString().slice(5, 16));
}

test.each([
  [
    'a time that is skipped',
    '02:30',
    'America/Toronto',
    '2026-03-07',
    ['03-07T07:30', '03-08T07:30', '03-09T06:30'],
  ],
  [
    'a time that comes twice',
    '01:30',
    'America/Toronto',
    '2026-10-31',
    ['10-31T05:30', '11-01T05:30', '11-02T06:30'],
  ],
  [
    'a time skipped past midnight',
    '23:30',
    'America/Nuuk',
    '2026-03-28',
    ['03-28T01:30', '03-29T01:30', '03-30T00:30'],
  ],
])('%s runs once', (_name, time, timeZone, from, expected) => {
  expect(runs(scheduleAt(time, timeZone, Date.parse(from)), 3)).toEqual(expected);
});

test('days are those of the time zone', () => {
  const friday = Date.parse('2026-03-06T12:00Z');
  const from = (days: Schedule['days']) =>
    runs(scheduleAt('22:00', 'America/Toronto', friday, days), 2);
  expect(DAYS.map((days) => from(days)[0]?.slice(3, 5)).join(' ')).toBe(
    '07 07 10 11 12 13 07 08 09',
  );
  expect(from('weekdays')).toEqual(['03-07T03:00', '03-10T02:00']);
  expect(from('friday')).toEqual(['03-07T03:00', '03-14T02:00']);
});

test('a change of time zone keeps the next run, in the future, and no day runs twice', () => {
  const zone = fc.constantFrom(...TIME_ZONES.map(({ id }) => id));
  const minute = fc.integer({ min: 0, max: (365 * DAY) / MINUTE });
  fc.assert(
    fc.property(zone, zone, minute, (from, to, minutes) => {
      const now = Date.UTC(2026, 0) + minutes * MINUTE;
      const before = scheduleAt('20:00', from, now);
      const moved = movedTo(to, before, now);
      expect(moved.next.day).toBe(before.next.day);
      expect(moved.next.at).toBeGreaterThan(now);
      const { next } = afterRun(moved, 'posted', moved.next.at);
      expect(next.day > moved.next.day && next.at > moved.next.at).toBe(true);
    }),
    SEEDED,
  );
});

test.each([
  ['everyday', '2026-03-04T21:00Z', '2026-03-04T20:00'],
  ['everyday', '2026-03-20T20:10Z', '2026-03-19T20:00'],
  ['weekdays', '2026-03-22T23:00Z', '2026-03-20T20:00'],
  ['wednesday', '2027-03-09T00:00Z', '2027-03-03T20:00'],
] as const)('%s, down until %s, the last run is the one missed at %s', (days, now, missed) => {
  const first = scheduleAt('20:00', 'UTC', Date.parse('2026-03-04T12:00Z'), days);
  const { last } = afterRun(first, 'missed', Date.parse(now));
  expect(last).toEqual({ at: Date.parse(`${missed}Z`), fate: 'missed' });
});
