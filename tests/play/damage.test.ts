import { describe, expect, test } from 'vitest';
import { extendHistory, serverHistories } from '../../src/packs/server-history.ts';
import { sqliteAt } from '../store/site.ts';
import { answerAll } from './solver.ts';
import { openTable, type Table } from './table.ts';
import { importPack, numbered } from './teacher.ts';

function damage({ path }: Table, where: string, value: string) {
  sqliteAt(path, `UPDATE keyv SET value = ${value} WHERE ${where}`).close();
}

function setAside({ path }: Table) {
  const database = sqliteAt(path);
  const rows = database
    .prepare<{ key: string }>(`SELECT key FROM keyv WHERE key LIKE 'damaged:%'`)
    .all();
  database.close();
  return rows.map(({ key }) => key.split(':')[1]).sort();
}

async function twoGames() {
  const table = await openTable();
  table.allowed.errors = true;
  const [game, other] = [await table.join().millioneh(), await table.join('Other').millioneh()];
  await table.advance(2000);
  return { table, game, other };
}

const WRONG = [`'{"torn'`, `'null'`, `'"text"'`, `'[]'`, `'{}'`];

test.each([...WRONG, `json_remove(value, '$.state')`, `json_set(value, '$.pending', 1)`])(
  'a game that has become %s stops neither the start nor another game',
  async (value) => {
    const { table, game, other } = await twoGames();
    damage(table, `key LIKE 'game:%' AND value LIKE '%"name":"Other"%'`, value);
    await table.restart();
    expect([setAside(table), table.bot.liveGames]).toEqual([['game'], 1]);
    await answerAll(table, game, '+');
    expect(game.text).toContain('You just won $100');
    expect((await other.player.millioneh()).text).toContain('Question 1');
  },
);

describe.each(WRONG)('when it has become %s', (value) => {
  test('a heartbeat costs no game', async () => {
    const { table, game } = await twoGames();
    damage(table, `key LIKE 'pulse:%'`, value);
    await table.restart();
    expect([setAside(table), table.bot.liveGames]).toEqual([['pulse'], 2]);
    await answerAll(table, game, '+');
    expect(game.text).toContain('You just won $100');
  });

  test("a player's record starts afresh", async () => {
    const { table, game } = await twoGames();
    await answerAll(table, game, '+-');
    damage(table, `key LIKE 'player:%'`, value);
    await answerAll(table, await game.player.millioneh(), '-');
    expect(setAside(table)).toEqual(['player']);
    expect((await game.player.run('/stats')).text).toContain('1 game');
  });
});

test('a schedule that is due on a day that no calendar has is set aside', async () => {
  const table = await openTable();
  table.allowed.errors = true;
  const admin = table.admin();
  await admin.run('/schedule add kind:daily time:09:00');
  damage(
    table,
    `key LIKE 'schedules:%'`,
    `json_set(value, '$.schedules[0].next.day', '2026-02-30')`,
  );
  await table.restart();
  expect(setAside(table)).toEqual(['schedules']);
});

test.each([[['world']], [['world', 'abc', 'more']]])(
  "a server's history that holds %j starts afresh",
  async (entry) => {
    const table = await openTable();
    table.allowed.errors = true;
    await table.store.save([[serverHistories.key('1'), [entry]]]);
    const histories = [];
    await extendHistory(table.services.records, '1', (seen) => (histories.push(seen), []));
    expect(histories).toEqual([[]]);
    expect(setAside(table)).toHaveLength(1);
  },
);

test('a damaged picture costs only the picture', async () => {
  const table = await openTable();
  const image =
    'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
  await importPack(table, 'Pictures', [{ ...numbered(1)[0], image }]);
  expect((await table.join().run('/quiz pack:Pictures')).files).toHaveLength(1);
  damage(table, `key LIKE 'pack:%'`, `'{}'`);
  const game = await table.join('Other').run('/quiz pack:Pictures');
  expect([game.text, game.files]).toEqual([expect.stringContaining('Number 0?'), []]);
  table.allowed.errors = true;
  const [file] = (await table.admin().run('/pack export Pictures')).files;
  expect(JSON.parse(file.data.toString()).questions).toEqual(numbered(1));
});
