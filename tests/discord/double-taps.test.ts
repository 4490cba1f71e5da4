import { SnowflakeUtil } from 'discord.js';
import { expect, test } from 'vitest';
import { DoubleTaps } from '../../src/discord/double-taps.ts';

const START = Date.UTC(2026, 0, 1);
const tapAt = (ms: number, changes = {}) => ({
  id: String(SnowflakeUtil.generate({ timestamp: START + ms })),
  playerId: 'ada',
  messageId: 'drill',
  ...changes,
});

test.each([
  ['at the same moment', 0, {}, 'surplus'],
  ['399 ms later', 399, {}, 'surplus'],
  ['400 ms later', 400, {}, 'accepted'],
  ['earlier, and overtaken', -2000, {}, 'surplus'],
  ['by another player', 1, { playerId: 'ben' }, 'accepted'],
  ['on another message', 1, { messageId: 'party' }, 'surplus'],
])('a second tap made %s', (_, ms, changes, verdict) => {
  const taps = new DoubleTaps();
  expect([taps.judge(tapAt(0)), taps.judge(tapAt(ms, changes))]).toEqual(['accepted', verdict]);
});

test.each([
  ['to the round that they opened', { turn: 1 }, {}, 'accepted'],
  ['on the same screen', { turn: 2 }, {}, 'surplus'],
  ['after their last answer', { turn: 1, isRacing: true }, {}, 'surplus'],
  ['that slid under another message', { turn: 1 }, { messageId: 'party' }, 'surplus'],
  ['after a press that made no move', {}, {}, 'surplus'],
])('a quick answer in a race, %s', (_, first, second, verdict) => {
  const taps = new DoubleTaps();
  taps.judge(tapAt(0, first));
  expect(taps.judge(tapAt(100, { turn: 2, isRacing: true, ...second }))).toBe(verdict);
});

test('a tap is known again for as long as it could be answered, however busy the bot', () => {
  const taps = new DoubleTaps();
  taps.judge(tapAt(0, { playerId: 'ben' }));
  const tap = tapAt(3999);
  taps.judge(tap);
  taps.judge(tapAt(6999, { playerId: 'ben' }));
  expect(taps.judge(tap)).toBe('redelivered');
});

test('only the tap that was accepted can be withdrawn', () => {
  const taps = new DoubleTaps();
  const [first, second] = [tapAt(0), tapAt(1)];
  taps.judge(first);
  taps.withdraw(second);
  expect(taps.judge(second)).toBe('surplus');
  taps.withdraw(first);
  expect(taps.judge(second)).toBe('accepted');
});
