import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COLLECTIONS } from '../../src/app/collections.ts';
import { FORMAT_VERSION } from '../../src/store/format.ts';
import { StoreError } from '../../src/store/store.ts';
import { upgradeRecords } from '../../src/store/upgrade-records.ts';
import { copyDatabase, numbered, open, scanned, sqliteAt, sqliteSite } from '../store/site.ts';

const fixture = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');

/** The rows of an old format, under a stamp that lets a store open them as they are. */
async function oldRows(version: number) {
  const site = sqliteSite();
  await site.sql(
    `BEGIN; ${fixture(`${version}.sql`)} UPDATE quizeh_format SET version = ${FORMAT_VERSION}; COMMIT`,
  );
  return open(site);
}

/** Starts `upgrade` again and again, and each time lets one more save land before it dies. */
async function killedAfterEachSave(store, upgrade) {
  for (let kills = 0; kills < 500; kills++) {
    let saves = 0;
    const dying = {
      ...store,
      save: (writes) => (saves++ ? Promise.reject(new StoreError('Killed.')) : store.save(writes)),
    };
    try {
      await upgrade(dying);
      return kills;
    } catch (error) {
      if (error.message !== 'Killed.') throw error;
    }
  }
  throw new Error('The upgrade does not get on.');
}

test.each([1, 2, 3])(
  'an upgrade of format %i that is killed at every page loses nothing',
  async (version) => {
    const [whole, killed] = [await oldRows(version), await oldRows(version)];
    const upgrade = (store) => upgradeRecords(store, COLLECTIONS, version);
    await upgrade(whole);
    expect(await killedAfterEachSave(killed, upgrade)).toBeGreaterThan(5);
    expect(await scanned(killed, '')).toEqual(await scanned(whole, ''));
    expect(await scanned(whole, 'damaged:')).toEqual([]);
  },
);

test('a migration of many pages meets each row once, however often it is killed', async () => {
  const store = await open(sqliteSite());
  await store.save(numbered('n:', 900));
  const addOne = { name: 'add', format: 4, prefix: 'n:', rewrite: (key, n) => [[key, n + 1]] };
  const kills = await killedAfterEachSave(store, (each) => upgradeRecords(each, [], 3, [addOne]));
  expect(kills).toBeGreaterThan(3);
  expect(await scanned(store, 'n:')).toEqual(numbered('n:', 900).map(([key, n]) => [key, n + 1]));
});

test('a copy of an old format has none of its tokens', async () => {
  const [from, to] = [sqliteSite(), sqliteSite()];
  const sql = fixture('3.sql').replaceAll('"tokens":[]', '"tokens":[{"value":"secret","at":1}]');
  await from.sql(`BEGIN; ${sql} COMMIT`);
  await copyDatabase(from.url, to.url);
  const holding = ({ path }) => {
    const database = sqliteAt(path);
    const rows = database.prepare(`SELECT key FROM keyv WHERE value LIKE '%"secret"%'`).all();
    database.close();
    return [...new Set<string>(rows.map(({ key }) => key.split(':')[0]))].sort();
  };
  expect([holding(from), holding(to)]).toEqual([['duel', 'game'], []]);
});
