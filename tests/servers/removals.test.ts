import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/base/clock.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { COLLECTIONS } from '../../src/app/collections.ts';
import { serverSettings } from '../../src/servers/settings.ts';
import { type Club, killAtStep, openClub, OWN_PACK } from './club.ts';

const UNKNOWN_GUILD = 10004;

async function openBusyClub() {
  const club = await openClub();
  club.table.allowed.refusals = [UNKNOWN_GUILD];
  await club.say('/settings timezone:Paris channel:#quiz champion:@Champion');
  await club.say('/schedule add kind:daily time:3pm');
  await club.score(club.table.join('Ada'), 'Ada', 5);
  return club;
}

async function keysOf({ table }: Club, scope: string) {
  const records = Object.entries(await table.records());
  return records.filter((record) => JSON.stringify(record).includes(scope)).map(([key]) => key);
}

/** The hourly check comes a minute after a start. */
async function wait({ table }: Club, ms: number) {
  await table.restart(ms - MINUTE);
  await table.advance(MINUTE);
}

test('30 days after a removal no key of the server is left, and its neighbour has all of its own', async () => {
  const club = await openBusyClub();
  const { table, server, admin, posts } = club;
  await (await admin.run('/pack import name:own', OWN_PACK)).press('Save');
  await (await admin.run('/quiz pack:own')).press('A');
  await (await admin.run('/daily')).press('A');
  await (await admin.run('/party')).press('Start');
  // The party learns of the removal by trying its message.
  table.allowed.refusals.push(50001);
  await table.admin({ guildId: serverId(1) }).run('/settings language:fr');
  await wait(club, 31 * DAY);
  await club.score(admin, 'Admin', 1);
  expect(server.holders('Champion')).toHaveLength(1);
  const [neighbours, posted] = [await keysOf(club, serverId(1)), posts().length];

  server.removeBot();
  const visitor = table.admin({ userInstall: true, guildId: server.id });
  expect((await visitor.run('/schedule list')).text).toContain('Nothing runs while the bot is out');
  await club.reach('2026-04-04T13:00');
  await wait(club, 29 * DAY);
  expect(await keysOf(club, server.id)).toContain(serverSettings.key(server.id));
  await table.restart(DAY);
  await table.store.save([[`damaged:reports:${server.id}`, { key: `reports:${server.id}` }]]);
  await table.advance(MINUTE);
  expect(await keysOf(club, server.id)).toEqual([]);
  expect([await keysOf(club, serverId(1)), posts().length]).toEqual([neighbours, posted]);
  expect((await visitor.run('/settings')).text).toContain('UTC (default)');
});

test('every kind of key that begins with a scope is deleted, even after a kill', async () => {
  const club = await openBusyClub();
  const { table, server } = club;
  const made = COLLECTIONS.filter(({ per = 'scope' }) => per === 'scope').map((collection) =>
    collection.key(server.id, '1'),
  );
  expect(made.length).toBeGreaterThan(7);
  table.allowed.errors = true;
  server.removeBot();
  await wait(club, MINUTE);
  await table.restart(30 * DAY);
  for (let step = 1; ; step++) {
    await table.store.save(made.map((key) => [key, {}]));
    if (!(await killAtStep(table, step, MINUTE))) break;
    await table.restart();
  }
  expect(await keysOf(club, server.id)).toEqual([]);
}, 30_000);

test('a removal while the bot is down counts from its next start', async () => {
  const club = await openBusyClub();
  await club.table.kill();
  club.server.removeBot();
  await wait(club, 60 * DAY);
  expect(await keysOf(club, club.server.id)).not.toEqual([]);
  await wait(club, 30 * DAY);
  expect(await keysOf(club, club.server.id)).toEqual([]);
});

test('a bot that returns finds everything, and its schedules go on', async () => {
  const club = await openBusyClub();
  club.server.removeBot();
  await wait(club, 20 * DAY);
  club.server.addBot();
  await wait(club, 20 * DAY + HOUR);
  expect(await club.say('/settings')).toContain('Europe/Paris');
  expect(club.posts()).toHaveLength(1);
});

test.each<[string, (club: Club) => Promise<unknown>]>([
  ['an outage', async ({ server }) => server.startOutage()],
  [
    "another application's token",
    async ({ table, server }) => {
      await table.store.save([[`membership:${server.id}`, { applicationId: '42' }]]);
      await table.kill();
      server.removeBot();
    },
  ],
  [
    'a gateway that leaves the server out',
    async ({ table, server }) => {
      server.hasBot = false;
      await table.restart();
      await table.restart(40 * DAY);
      server.hasBot = true;
      await table.advance(MINUTE);
    },
  ],
])('%s is no removal', async (_name, befall) => {
  const club = await openBusyClub();
  await befall(club);
  await wait(club, DAY);
  await wait(club, 40 * DAY);
  expect(await keysOf(club, club.server.id)).toContain(serverSettings.key(club.server.id));
});

test('a server that only ever used a user install keeps its data', async () => {
  const club = await openClub();
  const visitor = club.table.admin({ userInstall: true });
  await visitor.run('/settings timezone:Paris');
  await wait(club, DAY);
  await wait(club, 40 * DAY);
  expect((await visitor.run('/settings')).text).toContain('Europe/Paris');
});
