import { expect, test } from 'vitest';
import { MINUTE } from '../../src/base/clock.ts';
import { sprint } from '../../src/games/sprint/index.ts';
import { controlsOf, textOf } from '../play/player.ts';
import { openTable } from '../play/table.ts';

// The smallest game with a clock, opened to the whole channel.
const relay = { ...sprint, slot: 'channel' } as const;

async function openChannel() {
  const table = await openTable();
  const player = table.join();
  const server = table.standIn.server();
  const channelId = server.channel('general').id;
  const place = { scope: player.client.guildId!, channelId, language: 'en' } as const;
  const start = async (id = 'run:2026-03-04') => {
    const outcome = await table.services.sessions.startInChannel(
      { ...place, id },
      relay,
      () => ({}),
    );
    await table.settle();
    return outcome;
  };
  return { table, player, server, start, posts: () => table.standIn.messages(channelId) };
}

test('a game is posted once for its id, also after a restart, and holds its channel', async () => {
  const { table, start, posts } = await openChannel();
  expect(await Promise.all([start(), start()])).toEqual(['started', 'started']);
  expect(await start('another')).toBe('channel-taken');
  await table.advance(5000);
  await table.restart(10 * MINUTE);
  expect(await start()).toBe('started');
  await table.advance(15_000);
  expect(posts().map(({ content }) => content)).toEqual([
    expect.stringContaining('**40** seconds'),
  ]);
  expect([table.standIn.requests.post, table.bot.liveGames]).toEqual([1, 1]);
});

test('it is edited through the channel only until a press brings a token', async () => {
  const { table, player, start, posts } = await openChannel();
  await start();
  await table.advance(10_000);
  const [post] = posts();
  expect(post.content).toContain('**50** seconds');
  await player.await(player.client.press(post.id, controlsOf(post)[0].custom_id!));
  await table.advance(20_000);
  expect(posts()[0].content).toContain('**30** seconds');
  expect(table.standIn.requests).toMatchObject({ 'channel-edit': 1, edit: 2 });
});

test.each([
  ['before the game is saved', 1, 'never'],
  ['between the save and the post', 1, 'land-then-fail'],
  ["before the message's id is saved", 2, 'never'],
] as const)('a kill %s leaves one game and one post', async (_when, nth, fault) => {
  const { table, start, posts } = await openChannel();
  let saves = 0;
  table.onSave = () =>
    ++saves !== nth ? undefined : fault === 'never' ? new Promise(() => {}) : fault;
  const first = start().catch(() => {});
  await (fault === 'never' ? expect.poll(() => saves).toBe(nth) : first);
  expect(posts()).toHaveLength(nth - 1);
  await table.restart(10_000);
  expect(posts()).toHaveLength(fault === 'never' ? nth - 1 : 1);
  expect(await start()).toBe('started');
  expect(posts()).toHaveLength(1);
  expect(Object.values(await table.records('game:'))).toMatchObject([
    { owner: { id: '' }, post: { messageId: posts()[0].id } },
  ]);
});

test('a denial is reported, leaves no game, and is not tried again', async () => {
  const { table, server, start } = await openChannel();
  table.allowed.refusals = [50013];
  server.denyBot('general', ['SendMessages']);
  expect(await start()).toBe('no-permission');
  expect([table.bot.liveGames, await table.records('game:')]).toEqual([0, {}]);
  await table.advance(MINUTE);
  expect(table.standIn.requests.post).toBe(1);
});

test('a denied edit is not tried again, and the game still ends', async () => {
  const { table, server, start } = await openChannel();
  table.allowed.refusals = [50001];
  await start();
  server.denyBot('general', ['ViewChannel']);
  await table.advance(2 * MINUTE);
  expect(table.standIn.requests['channel-edit']).toBe(1);
  expect(Object.values(await table.records('game:'))).toMatchObject([{ state: { over: true } }]);
});

test("a post outwaits Discord's outage with its clock held, but not a long stop", async () => {
  const { table, start, posts } = await openChannel();
  const outage = () =>
    table.standIn.faults.intercept(({ kind }) => (kind === 'post' ? { fail: 503 } : undefined));
  const end = outage();
  expect(await start()).toBe('failed');
  end();
  await table.advance(1000);
  expect(posts().map(textOf)).toEqual([expect.stringContaining('**60** seconds')]);

  await table.advance(MINUTE);
  const endSecond = outage();
  expect(await start('later')).toBe('failed');
  endSecond();
  await table.restart(15 * MINUTE);
  expect([posts().length, await table.records('game:')]).toEqual([1, {}]);
});

test('a deleted post ends its game', async () => {
  const { table, start, posts } = await openChannel();
  table.allowed.refusals = [10008];
  await start();
  table.standIn.deleteMessage(posts()[0].id);
  await table.advance(15_000);
  expect([table.bot.liveGames, table.standIn.requests['channel-edit']]).toEqual([0, 1]);
});

test('ticks through channels are dropped rather than queued', async () => {
  const table = await openTable();
  const server = table.standIn.server();
  const scope = table.join().client.guildId!;
  for (let n = 0; n < 30; n++) {
    const place = { scope, channelId: server.addChannel(`room-${n}`).id, language: 'en' } as const;
    await table.services.sessions.startInChannel({ ...place, id: `${n}` }, relay, () => ({}));
  }
  await table.advance(10_000);
  expect(table.standIn.requests['channel-edit']).toBe(25);
});
