import { SECOND } from '../../../src/base/clock.ts';
import { itemAt } from '../../../src/base/lists.ts';
import { LOG_LENGTH } from '../../../src/games/mathdrill/tally.ts';
import { findPostgres } from '../../postgres-cluster.ts';
import { click, clickFlatOut, countInTime, type Drill, drillFloor, startDrills } from '../drill.ts';
import { figure, median } from '../figures.ts';
import { newRig, quizehRig, type Rig } from '../rig.ts';
import type { Pace, Row } from '../table.ts';
import { inCrowd, timed } from '../waiting.ts';

const IN_FLIGHT = 100;
// A drill hands its answers to the player's record in batches, which is part of a click's cost.
const FULL = { games: 5000, cycle: LOG_LENGTH, rounds: 7, span: 2 * SECOND };
const QUICK = { games: 2500, cycle: 2, rounds: 2, span: SECOND };

interface Round {
  readonly perSecond: number;
  readonly cpuMicroseconds: number;
  readonly megabytes: number;
}

export async function* loopback(pace: Pace): AsyncIterable<Row> {
  const load = `${figure((pace.isQuick ? QUICK : FULL).games)} live games on loopback`;
  yield { load, ...(await compare(await quizehRig(), pace)) };
}

export async function* postgres(pace: Pace): AsyncIterable<Row> {
  const load = 'The same on PostgreSQL';
  if (!findPostgres()) {
    yield { load, quizeh: 'skipped: PostgreSQL is not installed' };
    return;
  }
  const rig = await newRig();
  await rig.usePostgres();
  yield { load, ...(await compare(await rig.startQuizeh(), pace)) };
}

async function compare(rig: Rig, { isQuick }: Pace): Promise<Pick<Row, 'quizeh' | 'floor'>> {
  const { games, cycle, rounds, span } = isQuick ? QUICK : FULL;
  const ours = await warmDrills(rig, games, cycle);
  const theirs = await warmDrills(await drillFloor(), games, cycle);
  // They take turns, so that a slow spell of the machine falls on both.
  const pairs: { quizeh: Round; floor: Round }[] = [];
  for (let round = 0; round < rounds; round++)
    pairs.push({ quizeh: await playRound(ours, span), floor: await playRound(theirs, span) });

  const share = (key: keyof Round): number =>
    median(pairs.map(({ quizeh, floor }) => quizeh[key] / floor[key]));
  const of = (bot: 'quizeh' | 'floor', key: keyof Round): string =>
    figure(median(pairs.map((pair) => pair[bot][key]))) +
    (bot === 'quizeh' ? ` (${figure(share(key), 2)})` : '');
  const describe = (bot: 'quizeh' | 'floor'): string =>
    `${of(bot, 'perSecond')} clicks a second, ${of(bot, 'cpuMicroseconds')} µs of CPU each, ${of(bot, 'megabytes')} MB`;
  return { quizeh: describe('quizeh'), floor: describe('floor') };
}

/** Leaves the drills spread evenly over a cycle of clicks. */
async function warmDrills(rig: Rig, games: number, cycle: number): Promise<Drill[]> {
  const drills = await startDrills(rig, games);
  for (let turn = 1; turn < cycle; turn++)
    await inCrowd(
      drills.filter((_, index) => index % cycle >= turn),
      IN_FLIGHT,
      click,
    );
  return drills;
}

async function playRound(drills: readonly Drill[], span: number): Promise<Round> {
  const { rig } = itemAt(drills, 0);
  const before = await rig.usage();
  let clicks = 0;
  const ms = await timed(async () => {
    clicks = countInTime(await clickFlatOut(drills, IN_FLIGHT, span));
  });
  const { cpuMs, megabytes } = await rig.usage();
  return {
    perSecond: (clicks * SECOND) / ms,
    cpuMicroseconds: (1000 * (cpuMs - before.cpuMs)) / clicks,
    megabytes,
  };
}
