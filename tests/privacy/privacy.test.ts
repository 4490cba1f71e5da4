import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { exportPlayer } from '../../src/privacy/export.ts';
import { answerAll } from '../play/solver.ts';
import { openTable, scratchFolder, type Table } from '../play/table.ts';
import { sqliteAt } from '../store/site.ts';

// The stand-in's application has the same id as a player of format 1.
const stored = async (table: Table) =>
  JSON.stringify(await table.records(), (key, value) =>
    key === 'applicationId' ? undefined : value,
  );

async function playIn(table: Table, name: string, server: number) {
  const player = table.join(name, { guildId: serverId(server) });
  await answerAll(table, await player.millioneh(), '+-');
  await answerAll(table, await player.run('/daily'), '+++++++++');
  return player;
}

test("export and erasure look only under the player's own keys and boards", async () => {
  const table = await openTable();
  const leaver = await playIn(table, 'Leaver', 0);
  await playIn(table, 'Stranger', 1);
  const { store, erasures } = table.services;
  const prefixes: string[] = [];
  const scan = store.scan.bind(store);
  store.scan = (prefix, containing) => (prefixes.push(prefix), scan(prefix, containing));

  expect(JSON.stringify(await exportPlayer(table.services, leaver.id))).toContain(
    'millionEh · classic',
  );
  expect(await erasures.erase(leaver.id)).toBe(true);
  const wide = prefixes.filter(
    (prefix) => !prefix.includes(leaver.id) && !prefix.includes(serverId(0)),
  );
  expect(wide).toEqual(['damaged:']);
  expect(await stored(table)).toContain('Stranger');
  expect(await stored(table)).not.toContain(leaver.id);
});

test.each([
  ['board:%:week:%', `'{"torn ' || value`],
  ['board:%:all:%', `json_set(value, '$.tables', 7)`],
  ['best:%', `'{"torn ' || value`],
  ['daily-answers:%', `json_set(value, '$.keptUntil', 'soon')`],
])('an erasure finishes though %s is damaged, and spares later scores', async (keys, value) => {
  const table = await openTable();
  table.allowed.errors = true;
  const leaver = await playIn(table, 'Leaver', 0);
  sqliteAt(table.path, `UPDATE keyv SET value = ${value} WHERE key LIKE '${keys}'`).close();
  expect((await (await leaver.run('/privacy delete')).press('Y')).text).toContain('is erased');
  expect(await stored(table)).not.toContain(leaver.id);

  await answerAll(table, await leaver.millioneh(), '++-');
  await table.advance(10_000);
  expect((await leaver.run('/highscores')).text).toContain('**Leaver** · $500');
});

test.each([
  [0, 7],
  [30, 30],
])('with BACKUP_KEEP=%i, an erasure says that backups last %i days', async (backupKeep, days) => {
  const table = await openTable();
  await table.restart(0, { backupKeep });
  const prompt = await table.join().run('/privacy delete');
  expect(prompt.buttons).toEqual(['N · Keep', 'Y · Erase']);
  expect((await prompt.press('Y')).text).toContain(`up to ${days} more days`);
});

test("an export names boards in its player's language", async () => {
  const table = await openTable();
  const player = table.join('Zoé');
  await answerAll(table, await player.run('/daily'), '+++++++++');
  const inFrench = table.join('Zoé', { userId: player.id, locale: 'fr' });
  const { bests } = JSON.parse((await inFrench.run('/privacy export')).files[0].data.toString());
  expect(bests.map(({ board }: { board: string }) => board)).toContainEqual(
    expect.stringContaining('Défi du jour'),
  );
});

test('a request for erasure of the wrong shape does not stop the start', async () => {
  const table = await openTable();
  table.allowed.errors = true;
  await table.store.save([['erasure:1', { playerId: 1 }]]);
  await table.restart();
  expect(Object.keys(await table.records('damaged:'))).toEqual(['damaged:erasure:1']);
});

test('what format 1 stored is exported, and erased', async () => {
  const path = join(scratchFolder(), 'quizeh.sqlite');
  sqliteAt(path, readFileSync(new URL('../formats/1.sql', import.meta.url), 'utf8')).close();
  const table = await openTable({}, path);
  // Its games began after the moment at which a table's clock starts.
  await table.advance(120_000);
  const player = table.join('Player 1', { userId: '100000000000000001' });
  const { bests, finishedGames } = JSON.parse(
    (await player.run('/privacy export')).files[0].data.toString(),
  );
  expect(bests.map(({ board }: { board: string }) => board)).toContain('millionEh · canada');
  expect(finishedGames).toHaveLength(2);
  await (await player.run('/privacy delete')).press('Y');
  expect(await stored(table)).not.toContain(player.id);
});
