import { expect, test } from 'vitest';
import { daysBefore } from '../../src/base/calendar.ts';
import { Random } from '../../src/base/random.ts';
import { DAILIES } from '../../src/games/daily/day.ts';
import { drawnOn } from '../../src/games/daily/play.ts';
import { clashingWith } from '../../src/packs/edition.ts';
import { DECK_NAMES } from '../../src/questions/capitals/deck.ts';
import { openTable, type Table } from '../play/table.ts';
import { importPack, numbered } from '../play/teacher.ts';

/** The subjects of the server's daily, so many days on. */
async function dailyIn({ services, standIn }: Table, days: number) {
  const [scope, day] = [standIn.server().id, daysBefore('2026-03-04', -days)];
  await drawnOn(scope, day, services);
  const { questions } = (await services.records.get(DAILIES.draws, scope, day))!;
  return questions.en.map(({ subject, kind }) => ({ ...subject, asks: kind ?? 'choice' }));
}

async function triviaOver(table: Table, days: number) {
  const ids = [];
  for (let day = 0; day < days; day++)
    ids.push(...(await dailyIn(table, day)).filter((_, place) => place % 3 === 0));
  return ids.map(({ id }) => id);
}

const repeatsIn = (ids: string[]) => ids.length - new Set(ids).size;

test('a year of dailies and weekly parties asks no trivia question twice', async () => {
  const table = await openTable();
  const { picker, decks } = table.services;
  const world = await picker.open(table.standIn.server().id, {}, 10);
  const [dailies, parties] = [[], []];
  for (let day = 0; day < 365; day++) {
    dailies.push(await dailyIn(table, day));
    if (day % 7 !== 6) continue;
    const drawing = { random: new Random(day), sharedBy: 'server', hasWarmUp: true } as const;
    const party = await picker.pick(world, 10, { ...drawing, language: 'en' });
    parties.push(...party.map(({ subject }) => subject));
  }
  const column = (place: number) => dailies.map((day) => day.filter((_, at) => at % 3 === place));
  const [trivia, geography] = [column(0).flat(), column(1).flat()];
  expect(new Set(dailies.map(({ length }) => length))).toEqual(new Set([9]));
  expect([trivia.length, parties.length]).toEqual([1095, 520]);
  expect(repeatsIn([...trivia, ...parties].map(({ id }) => id))).toBe(0);

  const { index } = world;
  const rungs = trivia.map(({ id }) => index.difficulties[index.ids.indexOf(id)]);
  expect([...new Set(rungs)].sort().join('')).toBe('1234567');
  for (const ids of column(0).map((day) => day.map(({ id }) => id)))
    expect(clashingWith(index, ids).filter((id) => ids.includes(id))).toEqual([]);
  const asking = (kind: string) => trivia.filter(({ asks }) => asks === kind).length;
  expect(Math.min(asking('typed'), asking('number'))).toBeGreaterThan(20);
  expect(asking('choice')).toBeGreaterThan(0.8 * trivia.length);

  const maps = geography.map(({ deck, pack }) => deck ?? pack);
  expect(maps.slice(0, 8)).toEqual([...DECK_NAMES, 'flags']);
  const capitals = geography.flatMap(({ deck, region }) => (deck ? `${deck} ${region}` : []));
  const regions = DECK_NAMES.flatMap((deck) => decks.en[deck].regions);
  expect(repeatsIn(capitals.slice(0, regions.length))).toBe(0);
});

test('five dailies ask all of a pack of 15', async () => {
  const table = await openTable();
  await importPack(table, 'Own', numbered(15));
  await table.admin().run('/settings pack:Own');
  expect(new Set(await triviaOver(table, 5)).size).toBe(15);
});

test('a server whose pack is the classic seven gets new trivia each day', async () => {
  const table = await openTable();
  await table.admin().run('/settings pack:classic');
  expect(new Set(await triviaOver(table, 2)).size).toBe(6);
});

test('the daily asks no capital that its trivia names', async () => {
  const table = await openTable();
  const [spared, ...named] = table.services.decks.en.canada.regions;
  const naming = numbered(3).map((question, place) => ({
    ...question,
    explanation: named.flatMap(({ capitals }, at) => (at % 3 === place ? capitals : [])).join(', '),
  }));
  await importPack(table, 'Own', naming);
  await table.admin().run('/settings pack:Own');
  const days = [];
  for (let day = 0; day < 4; day++) days.push(...(await dailyIn(table, day)));
  const canadian = days.filter(({ deck }) => deck === 'canada').map(({ region }) => region);
  expect([days.length, canadian]).toEqual([36, [spared.id]]);
});

test('the daily keeps to the server’s topics', async () => {
  const table = await openTable();
  const topics = await (await table.admin().run('/settings')).press('Topics');
  await topics.pick('space');
  const { ids } = await table.services.picker.open(
    table.standIn.server().id,
    { category: 'space' },
    1,
  );
  expect(ids).toEqual(expect.arrayContaining(await triviaOver(table, 5)));
});
