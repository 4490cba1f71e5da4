import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/base/clock.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { controlsOf, textOf } from '../play/player.ts';
import { type Club, openClub, OWN_PACK, stamp } from './club.ts';

test("a daily's invitation is posted each day, pings one role, and can be played", async () => {
  const { table, server, posts, say, reach } = await openClub();
  const added = await say('/schedule add kind:daily time:8pm channel:#quiz ping:@Students');
  expect(added).toContain(`1 · Daily · every day at 20:00`);
  expect(added).toContain(`Next: ${stamp('2026-03-04T20:00')}`);
  await reach('2026-03-04T19:59:59');
  expect(posts('quiz')).toEqual([]);
  await table.advance(SECOND);
  const [post] = posts('quiz');
  expect(table.standIn.pinged(post.id)).toEqual({
    users: [],
    roles: [server.role('Students').id],
    everyone: false,
  });

  const player = table.join('Ada', { channelId: post.channel_id });
  expect(controlsOf(post).map(({ label }) => label)).toEqual(['Play']);
  const game = await player.await(player.client.press(post.id, controlsOf(post)[0].custom_id!));
  expect(game.buttons).toContain('A');
  await reach('2026-03-05T20:00');
  expect(posts('quiz')).toHaveLength(2);
  expect(await say('/schedule list')).toContain(
    `Next: ${stamp('2026-03-06T20:00')}\nLast: ${stamp('2026-03-05T20:00')} · Posted.`,
  );
});

test('a party starts by itself, survives a restart and ends with no host', async () => {
  const { table, posts, texts, say, reach } = await openClub();
  expect(
    await say('/schedule add kind:party time:13h pack:canada category:history rounds:2'),
  ).toMatch(/canada · History · 2 rounds/);
  await reach('2026-03-04T13:00');
  expect(texts()).toEqual([expect.stringContaining('canada')]);
  await table.advance(30 * SECOND);
  await table.restart(5 * SECOND);
  await table.advance(31 * SECOND);
  const player = table.join('Ada');
  const answer = controlsOf(posts()[0]).find(({ label }) => label === 'A')!;
  await player.await(player.client.press(posts()[0].id, answer.custom_id!));
  await table.advance(2 * MINUTE);
  expect(texts()).toEqual([expect.stringContaining('Ada')]);
  expect(controlsOf(posts()[0]).map(({ label }) => label)).toContain('Play again');
});

test('a party is skipped where there is one already, or its pack is gone', async () => {
  const { table, admin, posts, say, reach } = await openClub();
  await (await admin.run('/pack import name:own', OWN_PACK)).press('Save');
  await say('/schedule add kind:party time:12:01');
  await say('/schedule add kind:party time:12:01 channel:#quiz pack:own');
  await (await admin.run('/pack remove name:own')).press('Y');
  await table.join().run('/party');
  await reach('2026-03-04T12:01');
  expect([...posts(), ...posts('quiz')]).toEqual([]);
  expect(await say('/schedule list')).toMatch(/already had a game[^]*pack or category is gone/);
});

test('a hidden pack is played only by a schedule that was added while it was hidden', async () => {
  const { admin, posts, say, reach } = await openClub();
  await (await admin.run('/pack import name:own', OWN_PACK)).press('Save');
  await say('/schedule add kind:party time:1pm pack:own');
  await say('/pack hide name:own');
  await say('/schedule add kind:party time:1pm pack:own channel:#quiz');
  await reach('2026-03-04T13:00');
  expect([posts().length, posts('quiz').length]).toEqual([0, 1]);
  expect(await say('/settings pack:own')).toContain('hidden pack cannot be the default');
});

test("posts are in the server's language, or else in that of whoever added the schedule", async () => {
  const { table, texts, say, reach } = await openClub();
  await table.admin({ locale: 'fr' }).run('/schedule add kind:daily time:midi');
  await reach('2026-03-05T12:00');
  await say('/settings language:en');
  await reach('2026-03-06T12:00');
  expect(texts().map((text) => /défi du jour/i.test(text))).toEqual([true, false]);
});

test.each<[string, RegExp, (club: Club) => unknown]>([
  ['kind:daily time:8', /not a time of day/, () => {}],
  ['kind:daily time:8pm rounds:3', /`rounds:` is only for `kind:party`/, () => {}],
  ['kind:party time:8pm pack:nothing', /pack/, () => {}],
  ['kind:party time:8pm ping:@everyone', /does not mention everyone/, () => {}],
  [
    'kind:party time:8pm',
    /Grant it \*\*View Channel\*\* in/,
    ({ server }) => server.denyBot('general', ['ViewChannel']),
  ],
  [
    'kind:party time:8pm channel:#quiz',
    /\*\*Send Messages\*\* and \*\*Attach Files\*\*.*permissions=275146394624/,
    ({ server }) => server.denyBot('quiz', ['SendMessages', 'AttachFiles']),
  ],
  [
    'kind:party time:8pm channel:#talk',
    /Send Messages in Threads/,
    ({ server }) =>
      server.denyBot(server.addChannel('talk', { type: 11 }).id, ['SendMessagesInThreads']),
  ],
])('add %s is refused', async (options, reason, spoil) => {
  const club = await openClub();
  spoil(club);
  expect(await club.say(`/schedule add ${options}`)).toMatch(reason);
  expect(await club.table.records('schedules:')).toEqual({});
});

test('a private thread takes a schedule only once the bot is let in', async () => {
  const { table, server, posts, reach } = await openClub();
  table.allowed.refusals = [50001];
  const add = async (hasBot: boolean) => {
    const { id } = server.addChannel(`thread-${hasBot}`, { type: 12, hasBot });
    return (await table.admin({ channelId: id }).run('/schedule add kind:daily time:1pm')).text;
  };
  expect(await add(false)).toContain('Mention it in that thread');
  expect(await add(true)).toContain('Added schedule 1');
  await reach('2026-03-04T13:00');
  expect(posts('thread-true')).toHaveLength(1);
});

test.each([
  ['lobby', 10_000],
  ['first round', 70_000],
])("a party left in its %s by a shutdown makes way for the next day's", async (_phase, played) => {
  const { table, say, posts, reach } = await openClub();
  await say('/schedule add kind:party time:1pm');
  await reach('2026-03-04T13:00');
  await table.advance(played);
  await table.restart(86_400_000 - played);
  await table.advance(SECOND);
  expect(posts()).toHaveLength(2);
  expect(table.services.sessions.posted().map(({ post }) => post?.messageId)).toEqual([
    posts()[1].id,
  ]);
});

test('a lobby that a shutdown has left for hours is not played', async () => {
  const { table, say, texts, reach } = await openClub();
  await say('/schedule add kind:party time:1pm');
  await reach('2026-03-04T13:00');
  await table.restart(7_200_000);
  await table.advance(61_000);
  expect([table.services.sessions.size, texts().join()]).toEqual([
    0,
    expect.not.stringContaining('Round'),
  ]);
});

test("nor does one that was left for a day take the place of that day's party", async () => {
  const { table, say, posts, reach } = await openClub();
  await say('/schedule add kind:party time:1pm');
  await reach('2026-03-04T13:00');
  await table.restart(DAY);
  await table.advance(SECOND);
  expect([table.services.sessions.size, posts().length]).toEqual([1, 2]);
  expect(await say('/schedule list')).toContain(`${stamp('2026-03-05T13:00')} · Posted.`);
});

test('a user install is given the link, and an old invite needs no new one', async () => {
  const { table, server, say, posts, reach } = await openClub();
  const refusal = await table.admin({ userInstall: true }).run('/schedule add kind:daily time:1pm');
  expect(refusal.text).toContain(`[Invite it](<${table.bot.inviteLink}>)`);
  server.addBot(0n);
  expect(await say('/schedule add kind:daily time:1pm ping:@Champion')).toContain(
    'will not be notified',
  );
  await reach('2026-03-04T13:00');
  expect(posts()).toHaveLength(1);
});

test('a server has ten schedules at most, no two alike, and each can be removed', async () => {
  const { table, admin, say, posts, reach } = await openClub();
  for (let hour = 13; hour < 23; hour++) await say(`/schedule add kind:daily time:${hour}h`);
  expect(await say('/schedule add kind:daily time:1pm day:friday')).toContain('Schedule 1 already');
  expect(await say('/schedule add kind:daily time:23h')).toContain('can have 10');
  expect(await admin.suggest('/schedule remove schedule:13:00')).toEqual([
    { name: '1 · Daily · every day at 13:00', value: '1' },
  ]);
  expect(await table.join().suggest('/schedule remove schedule:13')).toEqual([]);
  const removed = await admin.await(
    await admin.client.sendLabel('/schedule remove schedule:13:00'),
  );
  expect(removed.text).toContain('Removed schedule 1.');
  expect(await say('/schedule remove schedule:1')).toContain('no such schedule');
  expect(await say('/schedule add kind:daily time:23h')).toContain('Added schedule 11.');
  await reach('2026-03-04T13:00');
  expect(posts()).toEqual([]);
  expect(table.logged.filter((line) => line.includes('An admin acted'))).toHaveLength(12);
});

test.each(['daily', 'party'])(
  'a refused %s pauses, says why, and waits to be resumed',
  async (kind) => {
    const { table, admin, server, say, posts, reach } = await openClub();
    table.allowed.refusals = [50013];
    await say(`/schedule add kind:${kind} time:1pm`);
    server.denyBot('general', ['SendMessages']);
    await reach('2026-03-04T13:00');
    await table.advance(MINUTE);
    await table.restart(DAY);
    expect(table.standIn.requests.post).toBe(1);
    const list = await admin.run('/schedule list');
    expect(list.text).toMatch(/Paused[^]*Grant it \*\*Send Messages/);

    server.denyBot('general', []);
    await list.press('Resume 1');
    expect([list.buttons, list.text]).toEqual([
      [],
      expect.stringContaining(stamp('2026-03-06T13:00')),
    ]);
    await reach('2026-03-06T13:00');
    expect(posts()).toHaveLength(1);
  },
);

test('ten paused parties fit one message in French', async () => {
  const { table, server, say, reach } = await openClub();
  table.allowed.refusals = [50013];
  await say('/settings language:fr');
  for (let minute = 10; minute < 20; minute++)
    await say(
      `/schedule add kind:party time:12h${minute} pack:canada category:indigenous rounds:5 ping:@Students`,
    );
  server.denyBot('general', ['SendMessages']);
  await reach('2026-03-04T12:20');
  expect((await say('/schedule list')).match(/En pause/g)).toHaveLength(10);
});

test('parties past the limit wait for room, and the list says so', async () => {
  // A process with one shard in a hundred has room for one party.
  const { table, say, posts, reach } = await openClub();
  const share = { shardCount: 100, shardIds: [Number((BigInt(serverId(0)) >> 22n) % 100n)] };
  await say('/schedule add kind:party time:1pm rounds:1');
  await say('/schedule add kind:party time:1pm rounds:1 channel:#quiz');
  await table.restart(0, share);
  await reach('2026-03-04T13:00');
  expect([posts().length, posts('quiz').length]).toEqual([1, 0]);
  expect(await say('/schedule list')).toContain('Due now, and waiting');
  await reach('2026-03-04T13:15');
  expect(await say('/schedule list')).toContain('Try a quieter time');
  expect(posts('quiz').map(textOf)).toEqual([]);
}, 20_000);

test('a schedules row of the wrong shape is set aside', async () => {
  const { table, server, say } = await openClub();
  table.allowed.errors = true;
  await table.store.save([[`schedules:${server.id}`, { lastId: 1, schedules: [{ id: 1 }] }]]);
  await table.restart();
  expect(await say('/schedule list')).toContain('has no schedule');
  expect(Object.keys(await table.records('damaged:'))).toHaveLength(1);
});
