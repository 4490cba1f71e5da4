import { expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../src/base/clock.ts';
import { openTable, type Table } from '../play/table.ts';

const linesWith = (table: Table, words: string) =>
  table.logged.filter((line) => line.includes(words));
const logs = (table: Table, words: string, times = 1) =>
  expect.poll(() => linesWith(table, words).length, { interval: 2, timeout: 20_000 }).toBe(times);

test('a start outwaits an outage, for longer each time', async () => {
  const table = await openTable();
  const mend = table.standIn.faults.intercept(() => ({ fail: 503 }));
  const starting = table.restart();
  for (const [earlier, seconds] of [1, 2, 4, 8, 16, 32, 60, 60].entries()) {
    await logs(table, 'Discord could not be reached', earlier + 1);
    expect(table.logged.at(-1)).toContain(`Trying again in ${seconds} s`);
    if (earlier === 7) mend();
    await table.clock.advance(seconds * SECOND);
  }
  await starting;
  expect((await table.join().run('/help')).text).toContain('millioneh');
});

test("a start waits for more logins when the day's are used up", async () => {
  const table = await openTable();
  table.standIn.settings.loginsLeft = 0;
  const starting = table.restart();
  await logs(table, 'logins are used up. Trying again in 3600 s');
  table.standIn.settings.loginsLeft = 1000;
  await table.clock.advance(HOUR);
  await starting;
  expect(table.standIn.gateway.counts.identifies).toBe(2);
});

test('six minutes offline fail the health check, and the bot comes back with its game', async () => {
  const table = await openTable();
  const game = await table.join().run('/mathdrill add 10 20');
  let lost: string | undefined;
  void table.bot.lost.then((reason) => (lost = reason));
  const comeBack = table.standIn.gateway.goAway();
  await logs(table, 'The gateway is out of reach');
  await table.clock.advance(6 * MINUTE);
  await logs(table, 'The gateway is out of reach', 2);
  expect(linesWith(table, 'out of reach').map((line) => JSON.parse(line).wait)).toEqual([
    1000, 2000,
  ]);
  expect((await table.bot.health()).gateway).toBe(false);

  comeBack();
  await table.clock.advance(2 * SECOND);
  await logs(table, 'The gateway is back');
  expect([lost, (await table.bot.health()).gateway]).toEqual([undefined, true]);
  await game.press('Quit');
  expect(game.buttons).not.toContain('Quit');
});

test('a start warns of what is wrong with the application', async () => {
  const table = await openTable();
  expect(linesWith(table, '"warn"')).toEqual([]);
  table.standIn.settings.interactionsEndpoint = 'http://127.0.0.1/clicks';
  await table.restart();
  expect(linesWith(table, '"warn"')).toEqual([
    expect.stringContaining('Interactions Endpoint URL'),
  ]);
});
