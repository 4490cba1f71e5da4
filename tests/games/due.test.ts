import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '../../src/base/clock.ts';
import { FURTHEST_DAYS, readDue } from '../../src/games/homework/due.ts';

// Wednesday evening in Toronto, when it is Thursday in UTC. The clocks go forward on Sunday.
const NOW = Date.parse('2026-03-04T21:15-05:00');
const read = (typed: string) => readDue(typed, NOW, 'America/Toronto');

test.each([
  ['2026-03-04T23:59-05:00', ['today', 'tonight', 'midnight', 'aujourd’hui', 'ce soir']],
  ['2026-03-04T23:15-05:00', ['2 hours', 'in 120 minutes', 'in 2h', '2 heures', 'dans 2 heures']],
  ['2026-03-05T12:00-05:00', ['tomorrow noon', 'demain midi', 'demain à midi']],
  ['2026-03-05T18:00-05:00', ['tomorrow 18:00', 'Tomorrow at 6pm', 'tomorrow 18h', '18:00', '18h']],
  ['2026-03-05T18:30-05:00', ['demain 18h30', 'demain à 18 h 30', 'jeudi 18:30']],
  [
    '2026-03-06T23:59-05:00',
    ['friday', ' by  FRIDAY ', 'friday midnight', 'vendredi', 'pour vendredi'],
  ],
  ['2026-03-06T21:15-05:00', ['48h', '2 days', 'après-demain']],
  ['2026-03-06T18:00Z', ['friday 18:00 UTC']],
  ['2026-03-07T21:15-05:00', ['3 days', 'in three days', '3 jours', 'dans 3 jours']],
  ['2026-03-08T03:30-04:00', ['sunday 2:30am', 'sunday 02:30']],
  ['2026-03-09T09:00-04:00', ['monday 9am', 'lundi 9 h', '2026-03-09 09:00']],
  ['2026-03-11T21:15-04:00', ['1 week', 'une semaine']],
  ['2026-03-11T09:00-04:00', ['wednesday 9am', 'mercredi 9h']],
  ['2026-04-01T23:59-04:00', ['april 1', '1 April 2026', 'le 1er avril']],
  ['2026-03-09T15:30-04:00', ['monday 3:30pm', '3:30 pm on monday', 'monday afternoon at 3:30']],
  [
    '2026-03-09T20:00-04:00',
    ['lundi 8h du soir', 'lundi soir à 8 h', 'monday at 8 in the evening'],
  ],
  [
    '2026-03-09T17:00-04:00',
    ['monday 5pm EST', 'monday 2pm PST', 'monday at 17', '<t:1773090000:F>'],
  ],
  [
    '2026-03-09T17:00+02:00',
    ['2026-03-09T17:00+02:00', 'monday 5pm UTC+2', '2026-03-09T15:00:00Z'],
  ],
  [
    '2026-03-04T22:00-05:00',
    ['tonight at 10', '10pm', 'ce soir 22h', 'wednesday 10pm', 'march 4 22:00'],
  ],
  [
    '2026-03-16T23:59-04:00',
    ['monday march 16', 'Monday, March 16', 'lundi 16 mars', '16/03', '3/16'],
  ],
  [
    '2027-02-25T23:59-05:00',
    ['25/02/2027', '02/25/2027', '25.2.2027', 'jeudi 25-02-2027', '2027/02/25'],
  ],
  ['2027-01-15T23:59-05:00', ['2027-01-15', '15 janvier 2027']],
])('reads %s from %j', async (moment, texts) => {
  for (const text of texts) expect(await read(text), text).toBe(Date.parse(moment));
});

test.each([
  ['unclear', ['01/02', '1.2.2027', '01-02-2027', '', 'soon', '5', '2h', 'june', '2027-02-30']],
  [
    'unclear',
    ['friday at 6', 'tomorrow morning', 'monday to friday', 'not friday', 'demain matin'],
  ],
  ['unclear', ['monday 3:30', 'lundi 3h', 'friday 11:59', 'monday march 17', 'lundi 17 mars 9h']],
  ['unclear', ['31/02/2027', '25/03/27', '13/13', '5pm XYZ', 'lundi 17/03/2026']],
  ['past', ['<t:1700000000>', '25/02']],
  ['past', ['yesterday', 'hier', 'today 9:00', 'last friday', 'vendredi dernier', '0 days']],
  ['past', ['march 1', '2025-06-01', '3 days ago']],
  ['far', ['2030-01-01', '999 days']],
])('calls %s: %j', async (verdict, texts) => {
  for (const text of texts) expect(await read(text), text).toBe(verdict);
});

test.each(['08:00', '21:00'])('takes the name of today for next week, at %s', async (time) => {
  const due = await readDue('wednesday', Date.parse(`2026-03-04T${time}Z`), 'UTC');
  expect(due).toBe(Date.parse('2026-03-11T23:59Z'));
});

test('gives a deadline within the year, or a cause, for any text', () => {
  const word = fc.oneof(
    fc.constantFrom('days', 'jours', 'years', 'h', 'friday', 'mars', 'at', 'dans', ':', '-'),
    fc.bigInt({ min: 0n, max: 10n ** 20n }).map(String),
    fc.nat(40).map(String),
    fc.string({ maxLength: 4 }),
  );
  const isSound = async (words: string[]) => {
    const due = await read(words.join(' '));
    return typeof due === 'string' || (due > NOW && due <= NOW + FURTHEST_DAYS * DAY);
  };
  return fc.assert(fc.asyncProperty(fc.array(word, { maxLength: 4 }), isSound), {
    seed: 7,
    numRuns: 1000,
  });
});
