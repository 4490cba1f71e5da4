import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../../src/base/clock.ts';
import { Random } from '../../../src/base/random.ts';
import { click, countInTime, drillFloor, startDrills } from '../drill.ts';
import { figure, percent, percentile } from '../figures.ts';
import { LATENCY, quizehRig, type Rig } from '../rig.ts';
import type { Pace, Row } from '../table.ts';

const HEADLINE = 3000;
const RISE = 1000;

export async function* network({ isQuick }: Pace): AsyncIterable<Row> {
  const [players, span] = isQuick ? [200, 4 * SECOND] : [HEADLINE, 25 * SECOND];
  const quizeh = await play(await quizehRig(), players, span);
  const floor = await play(await drillFloor(), players, span);
  yield {
    load: `${figure(players)} drill players thinking 1 to 3 s, ${LATENCY} ms of latency`,
    quizeh: describe(quizeh),
    floor: describe(floor),
    target: { text: '99.9% within 3 s', isMet: holds(quizeh) },
  };
  if (isQuick || !holds(quizeh)) return;

  let tried = players;
  let waits = quizeh;
  while (holds(waits)) waits = await play(await quizehRig(), (tried += RISE), span);
  yield {
    load: 'The most such players that hold',
    quizeh: `${figure(tried - RISE)}; ${figure(tried)} get ${percent(countInTime(waits) / waits.length)} in time`,
  };
}

function holds(waits: readonly number[]): boolean {
  return countInTime(waits) >= 0.999 * waits.length;
}

async function play(rig: Rig, players: number, span: number): Promise<number[]> {
  const drills = await startDrills(rig, players);
  rig.addLatency();
  const random = new Random(1);
  const end = performance.now() + span;
  const waits: number[] = [];
  await Promise.all(
    drills.map(async (drill) => {
      while (performance.now() < end) {
        await sleep(random.between(SECOND, 3 * SECOND));
        waits.push(await click(drill));
      }
    }),
  );
  await rig.kill();
  return waits;
}

function describe(waits: readonly number[]): string {
  return `${percent(countInTime(waits) / waits.length)} in time, p99 ${figure(percentile(waits, 99))} ms`;
}
