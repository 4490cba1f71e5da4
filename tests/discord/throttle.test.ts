import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../../src/app/log.ts';
import { SECOND } from '../../src/base/clock.ts';
import { startStandIn } from '../../src/dev/stand-in/stand-in.ts';
import { BackOff } from '../../src/discord/back-off.ts';
import { Bodies } from '../../src/discord/bodies.ts';
import { BotCalls } from '../../src/discord/bot-calls.ts';
import { Connection } from '../../src/discord/connection.ts';
import { Wire } from '../../src/discord/wire.ts';
import { ManualClock } from '../manual-clock.ts';

test("within one second, 50 calls go out with the bot's token, and any number with others", async () => {
  // discord.js counts by the date, so its second never ends.
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const [clock, log] = [new ManualClock(), createLog('silent')];
  const standIn = await startStandIn({ clock });
  onTestFinished(() => standIn.close());
  const { apiUrl, applicationId } = standIn;
  const backOff = new BackOff(clock, log);
  const connection = new Connection(apiUrl, { ids: [0], count: 1 }, backOff, clock, log);
  onTestFinished(() => connection.close());

  const wire = new Wire({ apiUrl, applicationId: () => applicationId, backOff, clock, log });
  await Promise.all(Array.from({ length: 80 }, (_, n) => wire.rewriteLine(`token${n}`, 'Hello')));
  expect(standIn.requests.edit).toBe(80);

  const rest = connection.client.rest.setToken(standIn.token);
  const calls = new BotCalls(rest, new Bodies({ get: async () => undefined }, clock), log);
  const post = (n: number) =>
    calls.post(String(10n ** 17n + BigInt(n)), { text: 'Hello' }, { nonce: String(n) });
  await Promise.all(Array.from({ length: 50 }, (_, n) => post(n)));
  const held = once(rest, 'rateLimited');
  const last = post(50);
  expect([await held, standIn.requests.post]).toMatchObject([[{ global: true, limit: 50 }], 50]);
  clock.jump(SECOND);
  vi.useRealTimers();
  await last;
  expect(standIn.requests.post).toBe(51);
});
