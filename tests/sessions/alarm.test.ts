import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/base/clock.ts';
import { Alarm } from '../../src/sessions/alarm.ts';
import { ManualClock } from '../manual-clock.ts';

function alarmWith(horizon?: number) {
  const clock = new ManualClock(0);
  const rings: number[] = [];
  return {
    clock,
    rings,
    alarm: new Alarm(clock, { ring: () => rings.push(clock.now()) }, horizon),
  };
}

test('rings once, at the earliest time that it was given', async () => {
  const { clock, rings, alarm } = alarmWith();
  for (const at of [3 * HOUR, HOUR, 2 * HOUR]) alarm.ringBy(at);
  await clock.advance(4 * HOUR);
  expect(rings).toEqual([HOUR]);
});

test('beyond its horizon it waits to be wound, and then rings on time', async () => {
  const { clock, rings, alarm } = alarmWith(2 * MINUTE);
  alarm.ringBy(5 * MINUTE + 1);
  for (let minute = 0; minute < 10; minute++) {
    await clock.advance(MINUTE);
    alarm.wind();
  }
  alarm.ringBy(HOUR);
  await clock.advance(HOUR);
  expect(rings).toEqual([5 * MINUTE + 1]);
});

test('nothing starts it again once it is stopped', async () => {
  const { clock, rings, alarm } = alarmWith();
  alarm.ringBy(MINUTE);
  alarm.stop();
  alarm.wind();
  alarm.ringBy(1);
  await clock.advance(HOUR);
  expect(rings).toEqual([]);
});
