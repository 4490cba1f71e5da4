import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../src/base/clock.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { controlsOf } from '../play/player.ts';
import { killAtStep, openClub, stamp } from './club.ts';

/** One day for each step of a run, with a kill at that step. Gives each day's posts and fate. */
async function killEachDay(kind: string, downtime: number) {
  const { table, server, say, posts } = await openClub();
  await say(`/schedule add kind:${kind} time:1pm`);
  const days: [posts: number, fate: string][] = [];
  for (let isKilled = true; isKilled;) {
    const before = posts().length;
    const [{ next }] = table.services.schedules.of(server.id);
    isKilled = await killAtStep(table, days.length + 1, next.at - table.clock.now());
    await table.restart(downtime);
    await table.advance(kind === 'party' ? 3 * MINUTE : MINUTE);
    days.push([posts().length - before, table.services.schedules.of(server.id)[0].last!.fate]);
  }
  return days;
}

test.each([
  ['daily', 5],
  ['party', 7],
])(
  'a %s is posted once, wherever the bot is killed',
  { timeout: 60_000 },
  async (kind, fewestSteps) => {
    const days = await killEachDay(kind, 20 * SECOND);
    expect(days.length).toBeGreaterThanOrEqual(fewestSteps);
    expect(days).toEqual(days.map(() => [1, 'posted']));
  },
);

test('once Discord has forgotten its nonce, a post that may be out is not sent again', async () => {
  expect(await killEachDay('daily', 10 * MINUTE)).toEqual([
    [1, 'posted'],
    [0, 'unsure'],
    [1, 'unsure'],
    [1, 'unsure'],
    [1, 'posted'],
  ]);
}, 30_000);

test("nor is a party's lobby, and a run that had not begun is still made", async () => {
  const days = await killEachDay('party', 10 * MINUTE);
  expect(days.join(' ')).toMatch(/^1,posted (0,unsure )+1,unsure 1,unsure( 1,posted)+$/);
}, 60_000);

test.each(['daily', 'party'])('a %s that Discord never confirms shows only once', async (kind) => {
  const { table, say, posts, reach } = await openClub();
  await say(`/schedule add kind:${kind} time:1pm`);
  table.standIn.faults.intercept((request) =>
    request.kind === 'post' ? { fail: 503, when: 'after' } : undefined,
  );
  await reach('2026-03-04T13:00');
  await table.advance(5 * MINUTE);
  expect([posts().length, table.bot.liveGames]).toEqual([1, 0]);
  expect(await say('/schedule list')).toContain('never confirmed');
});

test('a party that is ended before its run is confirmed does not start again', async () => {
  const { table, say, posts, reach } = await openClub();
  await say('/schedule add kind:party time:1pm');
  const end = table.standIn.faults.intercept(({ kind }) =>
    kind === 'post' ? { fail: 503 } : undefined,
  );
  await reach('2026-03-04T13:00');
  end();
  await table.advance(15 * SECOND);
  const moderator = table.join('Moderator', { permissions: ['ManageMessages'] });
  const [lobby] = posts();
  const endGame = controlsOf(lobby).find(({ label }) => label === 'End Game')!;
  const asking = await moderator.await(moderator.client.press(lobby.id, endGame.custom_id!));
  await table.advance(SECOND);
  await asking.press('Y');
  await table.advance(30 * SECOND);
  expect([posts().length, table.bot.liveGames]).toEqual([1, 0]);
});

test.each([
  [15 * MINUTE - SECOND, 1, 'Posted'],
  [15 * MINUTE, 0, 'Skipped'],
  [3 * DAY + 5 * MINUTE, 1, 'Posted'],
])('a run that the bot is %i ms late for makes %i post', async (late, count, fate) => {
  const { table, say, posts } = await openClub();
  await say('/schedule add kind:daily time:1pm');
  await table.restart(HOUR + late);
  await table.advance(MINUTE);
  expect(posts()).toHaveLength(count);
  expect(await say('/schedule list')).toContain(fate);
});

test.each(['daily', 'party'])('a %s whose answers are lost is still posted once', async (kind) => {
  const { table, say, posts, reach } = await openClub();
  await say(`/schedule add kind:${kind} time:1pm`);
  const end = table.standIn.faults.intercept((request) =>
    request.kind === 'post' ? { fail: 503, when: 'after' } : undefined,
  );
  await reach('2026-03-04T13:00');
  end();
  await table.advance(MINUTE);
  expect(posts()).toHaveLength(1);
  expect(await say('/schedule list')).toContain('Posted');
});

test('a run whose fate cannot be saved for a while is not made again', async () => {
  const { table, say, posts, reach } = await openClub();
  await say('/schedule add kind:daily time:1pm');
  table.onSave = () => (posts().length > 0 ? 'fail' : undefined);
  await reach('2026-03-04T13:00');
  await table.advance(3 * MINUTE);
  table.onSave = undefined;
  await table.advance(MINUTE);
  expect(table.standIn.requests.post).toBe(1);
  expect(await say('/schedule list')).toContain('Posted');
});

test.each([
  ['2:30', '2026-03-08', ['06:30', '07:00', '07:30', '08:30'], [0, 0, 1, 1]],
  ['1:30', '2026-11-01', ['05:00', '05:30', '06:30', '07:30'], [0, 1, 1, 1]],
])('%s in Toronto runs once on %s, with restarts all night', async (time, day, times, counts) => {
  const { table, say, posts, reach } = await openClub({ TIME_ZONE: 'America/Toronto' });
  await reach(`${day}T04:00`);
  await say(`/schedule add kind:daily time:${time}`);
  const seen = [];
  for (const utc of times) {
    await reach(`${day}T${utc}`);
    await table.restart();
    seen.push(posts().length);
  }
  expect(seen).toEqual(counts);
});

test("a move west does not repeat today's run, and a move east does not lose tomorrow's", async () => {
  const { say, posts, reach } = await openClub();
  await say('/schedule add kind:daily time:1pm');
  await reach('2026-03-04T13:00');
  await say('/settings timezone:Toronto');
  await reach('2026-03-04T18:00');
  expect(await say('/schedule list')).toContain(`Next: ${stamp('2026-03-05T18:00')}`);

  await reach('2026-03-05T12:00');
  await say('/settings timezone:Tokyo');
  await reach('2026-03-05T18:00');
  expect(posts()).toHaveLength(2);
  expect(await say('/schedule list')).toContain(`Next: ${stamp('2026-03-06T04:00')}`);
});

test("schedules follow the host's time zone when that changes", async () => {
  const { table, say } = await openClub();
  await say('/schedule add kind:daily time:8pm');
  await table.restart(0, { timeZone: 'Europe/Paris' });
  expect(await say('/schedule list')).toContain(`Next: ${stamp('2026-03-04T19:00')}`);
});

test("a process runs only its own shards' schedules, however they are dealt out", async () => {
  const { table, posts } = await openClub();
  const servers = [0, 1].map((index) => table.standIn.server(serverId(index)));
  for (const { id } of servers)
    await table.admin({ guildId: id }).run('/schedule add kind:daily time:1pm');
  const counts = () => servers.map((server) => posts('general', server).length);
  await table.restart(HOUR, { shardCount: 2, shardIds: [1] });
  expect(counts()).toEqual([0, 1]);
  await table.restart(5 * MINUTE, { shardCount: 1, shardIds: [0] });
  expect(counts()).toEqual([1, 1]);
});
