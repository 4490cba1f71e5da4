import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../../src/base/clock.ts';
import { itemAt } from '../../../src/base/lists.ts';
import { CONNECTIONS } from '../../../src/discord/rest-options.ts';
import { click, type Drill, drillFloor, startDrills } from '../drill.ts';
import { figure, percent, percentile } from '../figures.ts';
import { LATENCY, quizehRig, type Rig } from '../rig.ts';
import { BETWEEN_PRESSES, TIME_TO_ANSWER } from '../screens.ts';
import type { Row } from '../table.ts';

const FIRST_RATE = 800;
const RISE = 1.15;
const STEP = 3 * SECOND;
/** The first seconds of a load only fill the queues, so they would flatter any bot. */
const FILLING = 4 * SECOND;
const COUNTED = 6 * SECOND;
const REST = 5 * SECOND;
const NOISE = 0.1;
const NORMAL_RATE = 500;
const NORMAL_WAIT = 2 * LATENCY;

/** Drills that are clicked in turn. */
interface Crowd {
  readonly drills: readonly Drill[];
  clicks: number;
  answersInTime: number;
}

interface Result {
  /** Answers in time a second. */
  readonly best: number;
  /** The share of `best` that was left under twice that load. */
  readonly kept: number;
  readonly p99After: number;
}

export async function* overload(): AsyncIterable<Row> {
  const quizeh = await strain(await quizehRig());
  const floor = await strain(await drillFloor());
  const during = ({ best, kept }: Result): string =>
    `${percent(kept)} of ${figure(best)} answers a second`;
  yield {
    load: `Twice the load that it can bear, ${LATENCY} ms`,
    quizeh: during(quizeh),
    floor: during(floor),
  };
  const after = ({ p99After }: Result): string =>
    p99After < Infinity ? `p99 ${figure(p99After)} ms` : 'still late';
  yield {
    load: `${NORMAL_RATE} clicks a second, 5 s after that load ends`,
    quizeh: after(quizeh),
    floor: after(floor),
    target: { text: `normal: p99 under ${NORMAL_WAIT} ms`, isMet: quizeh.p99After < NORMAL_WAIT },
  };
}

async function strain(rig: Rig): Promise<Result> {
  // No bot answers more than its connections carry, and a late answer ties a player up for 3 s.
  const most = (2 * CONNECTIONS * (TIME_TO_ANSWER + 2 * BETWEEN_PRESSES)) / LATENCY;
  const crowd = { drills: await startDrills(rig, Math.ceil(most)), clicks: 0, answersInTime: 0 };
  rig.addLatency();
  const limit = await limitOf(crowd);
  await offer(crowd, 2 * limit, FILLING);
  const { answered } = await offer(crowd, 2 * limit, COUNTED);
  await sleep(REST);
  const { waits } = await offer(crowd, NORMAL_RATE, 4 * SECOND);
  const p99After = percentile(await Promise.all(waits), 99);
  await rig.kill();
  return { best: limit, kept: answered / limit, p99After };
}

/** Raises the load until the bot has fallen short of it twice, since once may be a mere pause. */
async function limitOf(crowd: Crowd): Promise<number> {
  await offer(crowd, FIRST_RATE, SECOND);
  let limit = 0;
  for (let rate = FIRST_RATE, shortfalls = 0; shortfalls < 2; rate *= RISE) {
    const { answered } = await offer(crowd, rate, STEP);
    limit = Math.max(limit, Math.min(answered, rate));
    shortfalls = answered < rate * (1 - NOISE) ? shortfalls + 1 : 0;
  }
  // The last steps were too much for it.
  return sleep(REST, limit);
}

/**
 * Clicks at a steady rate, whether or not the bot keeps up. `answered` is how many answers a second
 * came in time meanwhile.
 */
async function offer(
  crowd: Crowd,
  perSecond: number,
  span: number,
): Promise<{ answered: number; waits: Promise<number>[] }> {
  const before = crowd.answersInTime;
  const waits: Promise<number>[] = [];
  const start = performance.now();
  let at = 0;
  for (; at < span; at = performance.now() - start) {
    while (waits.length < (perSecond * at) / SECOND) waits.push(clickNext(crowd));
    await sleep(2);
  }
  return { answered: ((crowd.answersInTime - before) * SECOND) / at, waits };
}

async function clickNext(crowd: Crowd): Promise<number> {
  const wait = await click(itemAt(crowd.drills, crowd.clicks++ % crowd.drills.length));
  if (wait < Infinity) crowd.answersInTime++;
  return wait;
}
