import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/base/clock.ts';
import { openTable, type Table } from '../play/table.ts';

const logSays = (table: Table, words: string) =>
  expect.poll(() => table.logged.join(), { interval: 2 }).toContain(words);
const pauses = (table: Table) =>
  table.logged.filter((line) => line.includes('Nothing is sent until')).length;

test('a 429 that names no wait is met with one call after each ever longer pause', async () => {
  const table = await openTable();
  const lift = table.standIn.faults.ban();
  for (let second = 0; second < 16; second++) {
    table.join().client.send('/help');
    // Pauses of 1, 2, 4 and 8 seconds end at these.
    const due = [0, 1, 3, 7, 15].filter((at) => at <= second).length;
    await expect.poll(() => pauses(table), { interval: 2 }).toBe(due);
    expect((await table.bot.health()).api).toBe(false);
    table.clock.jump(SECOND);
    await table.clock.advance(0);
  }
  expect(table.standIn.requests.callback).toBe(5);

  lift();
  await table.clock.advance(MINUTE);
  expect((await table.join().run('/help')).text).toContain('millioneh');
  expect((await table.bot.health()).api).toBe(true);
  await logSays(table, 'Discord takes calls again');
});

test('an answer that can outwait the pause is sent after it', async () => {
  const table = await openTable();
  void table.standIn.faults.failNext('callback', 429, { retryAfter: null });
  const { outcome } = table.join().client.send('/help');
  await logSays(table, 'Nothing is sent until');
  await table.clock.advance(SECOND);
  expect((await outcome).type).toBe(4);
});

test('a ban of hours stops every call, and voids the turn that nobody could answer', async () => {
  const table = await openTable();
  const game = await table.join().run('/capitals');
  await game.press('Start');
  const lift = table.standIn.faults.ban(2 * 3600);
  const before = table.standIn.requests.total;
  await table.advance(MINUTE);
  expect(table.standIn.requests.total - before).toBe(1);
  expect(table.logged.join()).toContain('Nothing is sent until 2026-03-04T14:00');
  expect((await table.bot.health()).api).toBe(false);
  expect(JSON.stringify(await table.records('game:'))).toContain('"attempts":0');
  lift();
  await table.advance(2 * HOUR);
  expect((await table.bot.health()).api).toBe(true);
});

test('a start that meets a ban says so, and goes on when it ends', async () => {
  const table = await openTable();
  void table.standIn.faults.failNext('gateway', 429, { retryAfter: 3 * 3600 });
  const starting = table.restart();
  await logSays(table, 'Nothing is sent until 2026-03-04T15:00');
  await table.clock.advance(3 * HOUR);
  await starting;
  expect((await table.join().run('/help')).text).toContain('millioneh');
});

test.each([
  ['outlasts its 3 seconds', { retryAfter: 30 }, 1],
  ['keeps coming', { retryAfter: 0.001, times: 100 }, 3],
])('an answer whose 429 %s is dropped, and slows nobody else', async (_, fault, tries) => {
  const table = await openTable();
  const { token } = table.join().client.send('/help');
  void table.standIn.faults.failNext((request) => request.token === token, 429, fault);
  await logSays(table, 'being dropped');
  expect(table.standIn.requests.callback).toBe(tries);
  expect((await table.join().run('/help')).text).toContain('millioneh');
  expect((await table.bot.health()).api).toBe(true);
  expect(table.logged.join()).not.toContain(token.slice(16));
});

test.each([11, 60, 600])(
  "a global 429 of %i s pauses the bot token's calls, and no answer",
  async (seconds) => {
    const table = await openTable();
    const { standIn, services } = table;
    const post = async (channel: string, nonce: string) =>
      (
        await services.channels.post(
          standIn.server().channel(channel).id,
          { line: 'Hi' },
          { nonce },
        )
      ).outcome;
    void standIn.faults.failNext('post', 429, { retryAfter: seconds, scope: 'global' });
    for (let n = 0; n < 20; n++)
      expect(await post(n % 2 ? 'quiz' : 'general', `${n}`)).toBe('failed');
    expect(standIn.requests.post).toBe(1);
    expect((await table.join().run('/help')).text).toContain('millioneh');

    await table.advance((seconds - 1) * SECOND);
    const waiting = post('quiz', 'last');
    await table.join().run('/help');
    expect(standIn.requests.post).toBe(1);
    await table.clock.advance(SECOND);
    expect(await waiting).toBe('done');
  },
);

test('a long 429 on one route is waited out there, whichever message is named', async () => {
  const table = await openTable();
  const { standIn, services } = table;
  const [first, second, elsewhere] = await Promise.all(
    ['general', 'general', 'quiz'].map(async (name, n) => {
      const channelId = standIn.server().channel(name).id;
      const posting = await services.channels.post(channelId, { line: 'Hi' }, { nonce: `${n}` });
      return () => services.channels.redraw({ channelId, ...posting }, { line: 'Bye' }, {});
    }),
  );
  void standIn.faults.failNext('channel-edit', 429, { retryAfter: 30, scope: 'user' });
  expect([await first(), await second(), await elsewhere()]).toEqual(['failed', 'failed', 'done']);
  expect(standIn.requests['channel-edit']).toBe(2);
  await table.advance(30 * SECOND);
  expect(await second()).toBe('done');
});

test('a global 429 on an answer pauses every call', async () => {
  const table = await openTable();
  void table.standIn.faults.failNext('callback', 429, { retryAfter: 30, scope: 'global' });
  table.join().client.send('/help');
  await logSays(table, 'Nothing is sent until 2026-03-04T12:00:30');
  expect((await table.bot.health()).api).toBe(false);
});
