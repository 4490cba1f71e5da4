import { setImmediate as nextTurn } from 'node:timers/promises';
import { SnowflakeUtil } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createLog } from '../../src/app/log.ts';
import { HOUR, SECOND } from '../../src/base/clock.ts';
import { startStandIn } from '../../src/dev/stand-in/stand-in.ts';
import { AnswerQueue } from '../../src/discord/answer-queue.ts';
import { BackOff, Dropped } from '../../src/discord/back-off.ts';
import { CONNECTIONS } from '../../src/discord/rest-options.ts';
import { ManualClock } from '../manual-clock.ts';
import { openTable } from '../play/table.ts';

/** `error` is how far the host's clock is ahead of Discord's. */
function host(error = 0) {
  const clock = new ManualClock();
  const log = createLog('silent');
  const queue = new AnswerQueue(new BackOff(clock, log), clock, log);
  const state = { error };
  const idAged = (age: number) =>
    String(SnowflakeUtil.generate({ timestamp: clock.now() - state.error - age }));
  const admit = (age: number, work = Promise.resolve(), id = idAged(age)) => {
    let admittedAt: number | undefined;
    void queue.admit(id, () => ((admittedAt = queue.ageOf(id)), work));
    return admittedAt;
  };
  admit(0);
  return { clock, queue, state, idAged, admit };
}

describe.each([0, HOUR, -HOUR])('with a clock that is off by %i ms', (error) => {
  test('an interaction is admitted for 3 seconds', () => {
    const { admit } = host(error);
    expect([0, 2900, 3100].map((age) => admit(age))).toEqual([0, 2900, undefined]);
  });

  test('a burst is worked through, however long it waits within them', async () => {
    const { clock, admit } = host(error);
    for (let age = 0; age < 2500; age++, clock.jump(1), await nextTurn())
      expect(admit(age)).toBe(age);
  });

  test('a bot that falls behind takes only what it can finish, until it has caught up', async () => {
    const { clock, admit } = host(error);
    const counts = [];
    for (const age of [1500, 1500, 900, 1500, 100, 1500]) {
      const ages = Array.from({ length: 1000 }, () => (clock.jump(1), admit(age)));
      counts.push(ages.filter((at) => at !== undefined).length);
      await nextTurn();
    }
    expect(counts).toEqual([1000, 0, 1000, 0, 1000, 1000]);
  });
});

test.each([HOUR, -HOUR])('a clock that is moved by %i ms costs 5 seconds at most', (step) => {
  const { clock, state, admit } = host();
  clock.jump(step);
  state.error = step;
  admit(0);
  clock.jump(5 * SECOND);
  expect([admit(0), admit(3100)]).toEqual([0, undefined]);
});

test('once a burst has overflowed, nobody waits for a connection until the load has eased', async () => {
  const { clock, admit } = host();
  // All in one turn of the event loop, so that none has got as far as its answer.
  async function burst() {
    await nextTurn();
    const ages = Array.from({ length: 3 * CONNECTIONS }, () => admit(0));
    return ages.filter((age) => age !== undefined).length / CONNECTIONS;
  }
  expect(await burst()).toBe(2);
  for (let second = 0; second < 5; second++) {
    clock.jump(SECOND);
    expect(await burst()).toBe(1);
  }
  clock.jump(3 * SECOND);
  expect(await burst()).toBe(2);
});

test('work that is slow takes no room once it has been deferred', async () => {
  const { queue, idAged, admit } = host();
  const standIn = await startStandIn();
  onTestFinished(() => standIn.close());
  const ids = Array.from({ length: 2 * CONNECTIONS }, () => idAged(0));
  for (const id of ids) admit(0, new Promise(() => {}), id);
  expect(admit(0)).toBeUndefined();
  for (const id of ids.slice(CONNECTIONS - 1)) {
    const url = `${standIn.apiUrl}/v10/interactions/${id}/token/callback`;
    await (await queue.send(url, { method: 'POST' })).text();
  }
  expect(admit(0)).toBe(0);
});

test('an answer that waits out its time for a connection is not sent', async () => {
  const { clock, queue, idAged, admit } = host();
  const standIn = await startStandIn();
  onTestFinished(() => standIn.close());
  let release = () => {};
  const hold = new Promise<void>((resolve) => (release = resolve));
  standIn.faults.intercept(() => ({ hold, fail: 10062 }));
  const url = `${standIn.apiUrl}/v10/interactions/${idAged(0)}/token/callback`;
  const send = () =>
    queue.send(url, { method: 'POST' }).then(
      (response) => response.text().then(() => 'sent'),
      (error) => error instanceof Dropped && 'dropped',
    );

  const answers = Array.from({ length: 2 * CONNECTIONS }, send);
  await expect.poll(() => standIn.requests.callback, { timeout: 20_000 }).toBe(CONNECTIONS);
  expect(admit(0)).toBeUndefined();
  clock.jump(3001);
  release();
  expect(await Promise.all(answers)).toEqual(
    ['sent', 'dropped'].flatMap((fate) => Array(CONNECTIONS).fill(fate)),
  );
  expect([standIn.requests.callback, admit(0)]).toEqual([CONNECTIONS, 0]);
});

test('a press that arrives too late changes nothing, and is not answered', async () => {
  const table = await openTable();
  const game = await table.join().millioneh();
  const before = table.standIn.requests.total;
  game.click('C');
  table.clock.jump(4 * SECOND);
  await expect.poll(() => table.logged.join()).toContain('being dropped');
  expect(table.standIn.requests.total).toBe(before);
  expect((await game.press('C')).text).toContain('Question 2');
});
