import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { COLLECTIONS } from '../../src/app/collections.ts';
import { exportPlayer } from '../../src/privacy/export.ts';
import { collectionOf, mentionedKey, MENTIONS } from '../../src/store/collection.ts';
import { check } from '../../src/store/shape.ts';
import { LEDGER } from '../../src/store/upgrade-records.ts';
import { deleteScopes, sweep } from '../../src/store/upkeep.ts';
import { openTable, scratchFolder, type Table } from '../play/table.ts';
import { sqliteAt } from '../store/site.ts';

async function openStored(version: number) {
  const path = join(scratchFolder(), 'quizeh.sqlite');
  sqliteAt(path, readFileSync(new URL(`${version}.sql`, import.meta.url), 'utf8')).close();
  const table = await openTable({}, path);
  // This stand-in never saw their messages or their members.
  table.allowed.refusals = [10007, 10008];
  // An erasure spares what began after it was asked for, and these games began after a table's start.
  table.clock.jump(120_000);
  await table.advance(0);
  return table;
}

/** The second parts of the keys that begin with one of `kinds`. */
async function idsUnder(table: Table, ...kinds: string[]) {
  const keys = Object.keys(await table.records()).map((key) => key.split(':'));
  return [...new Set(keys.filter(([kind]) => kinds.includes(kind)).map(([, id]) => id))];
}

/** A membership holds only the ids of a server and of the bot. */
async function keysHolding(table: Table, ids: string[]) {
  return Object.entries(await table.records())
    .filter((row) => ids.some((id) => JSON.stringify(row).includes(id)))
    .map(([key]) => key)
    .filter((key) => !key.startsWith('membership:'));
}

describe.each([1, 2, 3])('once format %i is upgraded', (version) => {
  test('every record is declared, and an erasure finds all of a player', async () => {
    const table = await openStored(version);
    const strays = Object.entries(await table.records()).filter(([key, record]) => {
      const shape = collectionOf(COLLECTIONS, key)?.shape;
      return shape ? check(shape, record).damageAt : !key.startsWith(MENTIONS) && key !== LEDGER;
    });
    expect(strays.map(([key]) => key)).toEqual([]);

    const players = await idsUnder(table, 'player', 'mention');
    expect(players.length).toBeGreaterThan(1);
    for (const id of players) {
      const exported = JSON.stringify(await exportPlayer(table.services, id));
      expect(players.filter((each) => exported.includes(each))).toEqual([id]);
      await table.services.erasures.erase(id);
      await table.settle();
      expect(await keysHolding(table, [id])).toEqual([]);
    }
  });

  test('a removal finds all of a server', async () => {
    const table = await openStored(version);
    const scopes = await idsUnder(table, 'board');
    expect(await keysHolding(table, scopes)).not.toEqual([]);
    await deleteScopes(table.store, COLLECTIONS, new Set(scopes));
    expect(await keysHolding(table, scopes)).toEqual([]);
  });
});

test('an erasure finishes though every record of its player is damaged', async () => {
  const table = await openStored(3);
  table.allowed.errors = true;
  const [id] = await idsUnder(table, 'mention');
  const own = (await keysHolding(table, [id])).filter((key) => !/^(mention|game):/.test(key));
  await table.store.save(own.map((key) => [key, { id }]));
  expect(await table.services.erasures.erase(id)).toBe(true);
  await table.settle();
  expect(await keysHolding(table, [id])).toEqual([]);
});

test('the sweep leaves nothing that expires, and no index row that leads nowhere', async () => {
  const table = await openStored(3);
  await sweep(table.store, COLLECTIONS, { ids: [0], count: 1 }, Number.MAX_SAFE_INTEGER);
  const left = await table.records();
  const strays = Object.entries(left).filter(([key, record]) =>
    key.startsWith(MENTIONS)
      ? !(mentionedKey(key) in left)
      : collectionOf(COLLECTIONS, key)?.until?.(record) !== undefined,
  );
  expect(strays).toEqual([]);
});
