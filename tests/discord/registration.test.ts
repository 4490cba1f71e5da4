import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { commandsServer } from '../../src/discord/registration.ts';
import { openTable, type Table } from '../play/table.ts';

const [HERE, THERE] = [serverId(0), serverId(1)];
const ALL = COMMANDS.length;

const listed = ({ standIn }: Table) =>
  [undefined, HERE, THERE].map((guildId) => standIn.commands(guildId).length);

test.each([
  [false, [0]],
  [true, [0, 1]],
])('with User Install %s, the commands are for installs %j', async (userInstall, types) => {
  const table = await openTable();
  table.standIn.settings.userInstall = userInstall;
  await table.restart();
  expect(table.standIn.commands().map((command) => command.integration_types)).toEqual(
    Array(ALL).fill(types),
  );
});

test('DISCORD_GUILD_ID moves the commands as it is set, changed and unset', async () => {
  const table = await openTable();
  for (const [guildId, counts] of [
    [HERE, [0, ALL, 0]],
    [THERE, [0, 0, ALL]],
    [undefined, [ALL, 0, 0]],
  ] as const) {
    await table.restart(0, { guildId });
    expect(listed(table)).toEqual(counts);
  }
});

test('a server that has since removed the bot does not stop the start', async () => {
  const table = await openTable({ DISCORD_GUILD_ID: HERE });
  void table.standIn.faults.failNext(
    ({ kind, body }) => kind === 'register' && !(body as []).length,
    50001,
  );
  await table.restart(0, { guildId: undefined });
  expect([listed(table)[0], await table.store.get(commandsServer.name)]).toEqual([ALL, undefined]);
});

test('a damaged note of where the commands were does not stop the start', async () => {
  const table = await openTable();
  table.allowed.errors = true;
  await table.store.save([[commandsServer.name, {}]]);
  await table.restart(0, { guildId: HERE });
  expect(Object.keys(await table.records('damaged:'))).toEqual(['damaged:commands-server']);
  expect([listed(table), await table.store.get(commandsServer.name)]).toEqual([[0, ALL, 0], HERE]);
});

test("a server's copy that was never recorded goes when it is first used", async () => {
  const table = await openTable({ DISCORD_GUILD_ID: HERE });
  await table.store.save([[commandsServer.name, undefined]]);
  await table.restart(0, { guildId: undefined });
  expect(listed(table)).toEqual([ALL, ALL, 0]);
  const player = table.join();
  await player.await(player.client.sendRaw({ name: 'help', guild_id: HERE }));
  expect(listed(table)).toEqual([ALL, 0, 0]);
});

test('installs and contexts are always sent, and only a server is offered what needs one', async () => {
  const table = await openTable();
  table.standIn.settings.userInstall = false;
  const sent: { integration_types: number[]; contexts: number[] }[] = [];
  table.standIn.faults.intercept(({ kind, body }) => {
    if (kind === 'register') sent.push(...body);
  });
  await table.restart();
  expect(sent.map(({ integration_types }) => integration_types)).toEqual(Array(ALL).fill([0]));
  expect(sent[0].contexts).toEqual([0, 1]);
  const namesIn = (place) =>
    table
      .join('Ann', { place })
      .client.commands()
      .map(({ name }) => name);
  expect(namesIn('server').filter((name) => !namesIn('dm').includes(name))).toEqual(
    expect.arrayContaining(['homework', 'settings', 'schedule', 'scores']),
  );
  expect(namesIn('dm')).toEqual(expect.arrayContaining(['millioneh', 'privacy', 'highscores']));
});
