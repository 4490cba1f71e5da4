import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/base/clock.ts';
import { Alarm } from '../../src/sessions/alarm.ts';
import { ManualClock } from '../manual-clock.ts';

function alarmWith() {
  const clock = new ManualClock(0);
  const rings: number[] = [];
  return {
    clock,
    rings,
    alarm: new Alarm(clock, () => rings.push(clock.now())),
  };
}

test('rings once, at the earliest time that it was given', async () => {
  const { clock, rings, alarm } = alarmWith();
  for (const at of [3 * HOUR, HOUR, 2 * HOUR]) alarm.ringBy(at);
  await clock.advance(4 * HOUR);
  expect(rings).toEqual([HOUR]);
});

test('nothing starts it again once it is stopped', async () => {
  const { clock, rings, alarm } = alarmWith();
  alarm.ringBy(MINUTE);
  alarm.stop();
  alarm.ringBy(1);
  await clock.advance(HOUR);
  expect(rings).toEqual([]);
});
