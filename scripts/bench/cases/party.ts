import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../../src/base/clock.ts';
import { itemAt } from '../../../src/base/lists.ts';
import type { UserClient } from '../../../src/dev/stand-in/stand-in.ts';
import type { Message } from '../../../src/dev/stand-in/wire.ts';
import { LETTERS } from '../../../src/questions/question.ts';
import { countInTime } from '../drill.ts';
import { figure, percentile } from '../figures.ts';
import { floorRig, LATENCY, quizehRig, type Rig } from '../rig.ts';
import { answerTo, BETWEEN_PRESSES, copyOf, press, TIME_TO_ANSWER } from '../screens.ts';
import type { Pace, Row } from '../table.ts';
import { until } from '../waiting.ts';

const CONFIRMATION = 'locked in';

export async function* party({ isQuick }: Pace): AsyncIterable<Row> {
  const length = isQuick ? 200 : 1000;
  const alone = await twoRounds(length, '');
  const inTeams = await twoRounds(length, ' teams:4');

  const bare = await floorRig({ screen: copyOf(alone.first), confirmation: CONFIRMATION });
  bare.addLatency();
  const crowd = guests(bare, length);
  const question = await answerTo(bare.standIn.signIn().sendRaw({ name: 'party' }));
  const floor = await answerAtOnce(bare, crowd, question);
  floor.push(...(await answerAtOnce(bare, crowd, question)));

  const row = (load: string, waits: readonly number[]): Row => ({
    load,
    quizeh: describe(waits),
    floor: describe(floor),
    target: { text: 'all confirmed within 3 s', isMet: countInTime(waits) === waits.length },
  });
  yield row(`A party of ${figure(length)} answering at once, ${LATENCY} ms`, alone.waits);
  yield row('The same party in four teams', inTeams.waits);
}

async function twoRounds(
  length: number,
  options: string,
): Promise<{ first: Message; waits: number[] }> {
  const rig = await quizehRig();
  rig.addLatency();
  const host = rig.standIn.signIn();
  const players = guests(rig, length);
  // Every question of this pack is answered by a letter.
  const lobby = await answerTo(host.send(`/party pack:canada pace:manual${options}`));
  const first = await answerTo(press(host, lobby, 'Start'));
  const waits = await answerAtOnce(rig, players, first);
  await until('the party to count everyone', () =>
    rig.standIn.message(first.id)?.content.replaceAll(',', '').includes(`${length} answered`),
  );
  // A second answer costs more than a first: it also deletes the player's last confirmation.
  const reveal = await answerTo(press(host, first, 'Reveal'));
  await sleep(BETWEEN_PRESSES);
  waits.push(...(await answerAtOnce(rig, players, await answerTo(press(host, reveal, 'Next')))));
  await rig.kill();
  return { first, waits };
}

function guests({ standIn }: Rig, length: number): UserClient[] {
  return Array.from({ length }, (_, index) => standIn.signIn({ name: `Player ${index}` }));
}

/** Gives how long each player waited to be told that their answer was locked in. */
async function answerAtOnce(
  { standIn }: Rig,
  players: readonly UserClient[],
  question: Message,
): Promise<number[]> {
  const start = performance.now();
  const waits = new Map<string, number>();
  const stop = standIn.subscribe(({ message: { id, content } }) => {
    if (standIn.message(id) && content.includes(CONFIRMATION) && !waits.has(id))
      waits.set(id, performance.now() - start);
  });
  const answers = players.map((client, index) =>
    press(client, question, itemAt(LETTERS, index % LETTERS.length)),
  );
  await sleep(TIME_TO_ANSWER + SECOND / 2);
  stop();
  return answers.map((answer) => {
    const wait = waits.get((answer.followUps()[0] ?? answer.original())?.id ?? '') ?? Infinity;
    return wait <= TIME_TO_ANSWER ? wait : Infinity;
  });
}

function describe(waits: readonly number[]): string {
  const late = waits.length - countInTime(waits);
  return late > 0
    ? `${figure(late)} of ${figure(waits.length)} not in time`
    : `the last after ${figure(percentile(waits, 100))} ms`;
}
