import { REST } from 'discord.js';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '../../src/app/log.ts';
import { startStandIn } from '../../src/dev/stand-in/stand-in.ts';
import { systemClock } from '../../src/base/clock.ts';
import { Bodies } from '../../src/discord/bodies.ts';
import { BotCalls } from '../../src/discord/bot-calls.ts';
import { restOptions } from '../../src/discord/rest-options.ts';

async function connect() {
  const standIn = await startStandIn();
  onTestFinished(() => standIn.close());
  const rest = new REST(restOptions(standIn.apiUrl)).setToken(standIn.token);
  const calls = new BotCalls(
    rest,
    new Bodies({ get: async () => undefined }, systemClock),
    createLog('silent'),
  );
  const server = standIn.server();
  const channelId = server.channel('quiz').id;
  const { userId, guildId } = standIn.signIn();
  const role = (name: string) => ({ guildId: guildId!, userId, roleId: server.role(name).id });
  const post = (nonce = 'first') => calls.post(channelId, { text: 'Hello' }, { nonce });
  return { standIn, calls, server, channelId, userId, role, post };
}

type Site = Awaited<ReturnType<typeof connect>>;

test('a post is made once for each nonce, of any length, and can be edited', async () => {
  const { standIn, calls, channelId, post } = await connect();
  const nonce = 'schedule:'.repeat(9);
  const first = await post(`${nonce}1`);
  expect(await post(`${nonce}1`)).toEqual(first);
  await post(`${nonce}2`);
  const [{ id: messageId }, ...others] = standIn.messages(channelId);
  expect([first, others.length]).toEqual([{ outcome: 'done', messageId }, 1]);

  expect(await calls.redraw({ channelId, messageId }, { text: 'Again' }, {})).toBe('done');
  expect(await calls.rewriteLine({ channelId, messageId }, 'Soon')).toBe('done');
  expect(standIn.message(messageId)).toMatchObject({
    content: 'Soon',
    embeds: [{ description: 'Again' }],
  });
  standIn.deleteMessage(messageId);
  expect(await calls.rewriteLine({ channelId, messageId }, 'Now')).toBe('message-gone');
});

test('a post pings the one role that it is told to', async () => {
  const { standIn, calls, channelId, userId, role } = await connect();
  const { roleId } = role('Students');
  const line = `@everyone <@${userId}> <@&${roleId}>`;
  await calls.post(channelId, { line }, { nonce: 'quiet' });
  await calls.post(channelId, { line, pings: { roles: [roleId] } }, { nonce: 'loud' });
  expect(standIn.messages(channelId).map(({ id }) => standIn.pinged(id))).toEqual([
    { users: [], roles: [], everyone: false },
    { users: [], roles: [roleId], everyone: false },
  ]);
});

test('a role is given and taken', async () => {
  const { calls, server, userId, role } = await connect();
  expect([await calls.giveRole(role('Champion')), server.holders('Champion')]).toEqual([
    'done',
    [userId],
  ]);
  expect([await calls.takeRole(role('Champion')), server.holders('Champion')]).toEqual([
    'done',
    [],
  ]);
});

test.each<[string, (site: Site) => unknown, number]>([
  ['no-access', ({ server }) => server.denyBot('quiz', ['ViewChannel']), 1],
  ['no-permission', ({ server }) => server.denyBot('quiz', ['SendMessages']), 1],
  ['channel-gone', ({ server }) => server.deleteChannel('quiz'), 1],
  ['refused', ({ standIn }) => void standIn.faults.failNext('post', 50035), 1],
  ['failed', ({ standIn }) => standIn.faults.intercept(() => ({ fail: 503 })), 4],
])('a post reports %s', async (outcome, spoil, requests) => {
  const site = await connect();
  spoil(site);
  expect([await site.post(), site.standIn.requests.post]).toEqual([{ outcome }, requests]);
});

test.each<[string, (site: Site) => unknown]>([
  ['no-permission', ({ server }) => server.editRole('Champion', { position: 8 })],
  ['role-gone', ({ server }) => server.deleteRole('Champion')],
  ['member-gone', ({ server, userId }) => server.removeMember(userId)],
  ['no-access', ({ server }) => server.removeBot()],
])('giving a role reports %s', async (outcome, spoil) => {
  const site = await connect();
  const role = site.role('Champion');
  spoil(site);
  expect([await site.calls.giveRole(role), site.standIn.requests.role]).toEqual([outcome, 1]);
});
