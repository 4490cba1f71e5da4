import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE, SECOND } from '../../../src/base/clock.ts';
import { Random } from '../../../src/base/random.ts';
import { serverId } from '../../../src/dev/stand-in/stand-in.ts';
import type { Schedule } from '../../../src/servers/schedules/schedule.ts';
import { timetables } from '../../../src/servers/schedules/schedules.ts';
import { click, countInTime, startDrills } from '../drill.ts';
import { figure, percent, percentile } from '../figures.ts';
import { LATENCY, quizehRig } from '../rig.ts';
import type { Pace, Row } from '../table.ts';
import { timed, until } from '../waiting.ts';

const TOO_MANY_REQUESTS = 429;

export async function* schedules({ isQuick }: Pace): AsyncIterable<Row> {
  const [length, players] = isQuick ? [150, 20] : [2000, 200];
  const rig = await quizehRig();
  const { standIn } = rig;
  const drills = await startDrills(rig, players);
  await rig.kill();

  // The runs are due as the bot comes back, which spares a wait for the minute to turn.
  const places = Array.from({ length }, (_, index) => ({
    scope: serverId(index),
    channelId: standIn.server(serverId(index)).channel('quiz').id,
  }));
  await rig.withStore((store) =>
    store.save(
      places.map(({ scope, channelId }) => [
        timetables.key(scope),
        { lastId: 1, schedules: [dueNow(channelId)] },
      ]),
    ),
  );
  rig.addLatency();
  await rig.startQuizeh();

  const random = new Random(1);
  const waits: number[] = [];
  const hasPosted = (): boolean => standIn.requests.post >= length;
  const [span] = await Promise.all([
    timed(() => until('the posts', hasPosted, 3 * MINUTE)),
    ...drills.map(async (drill) => {
      do {
        await sleep(random.between(SECOND, 3 * SECOND));
        waits.push(await click(drill));
      } while (!hasPosted());
    }),
  ]);
  await rig.kill();

  const served = places.filter(({ channelId }) => standIn.messages(channelId).length === 1).length;
  const limited = standIn.refusals.filter(({ code }) => code === TOO_MANY_REQUESTS).length;
  const inTime = countInTime(waits) / waits.length;
  yield {
    load: `${figure(length)} dailies due at once, beside ${players} drill players, ${LATENCY} ms`,
    quizeh: `${figure(served)} posted once in ${figure(span / SECOND, 1)} s, ${limited} over the limit; clicks ${percent(inTime)} in time, p99 ${figure(percentile(waits, 99))} ms`,
    target: {
      text: 'all posted within 50 a second, every click in time',
      isMet: served === length && limited === 0 && inTime === 1,
    },
  };
}

function dueNow(channelId: string): Schedule {
  const at = Date.now();
  const moment = new Date(at).toISOString();
  const [day, time] = [moment.slice(0, 10), moment.slice(11, 16)];
  const next = { day, at, timeZone: 'UTC' };
  return { id: 1, kind: 'daily', time, days: 'everyday', channelId, language: 'en', next };
}
