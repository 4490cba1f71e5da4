import { setTimeout as sleep } from 'node:timers/promises';
import type { UserClient } from '../../../src/dev/stand-in/stand-in.ts';
import type { Message } from '../../../src/dev/stand-in/wire.ts';
import { crowdOf, crowdRow, pressLetters, waitsFor } from '../crowd.ts';
import { figure } from '../figures.ts';
import { floorRig, LATENCY, quizehRig, type Rig } from '../rig.ts';
import { answerTo, BETWEEN_PRESSES, copyOf, press } from '../screens.ts';
import type { Pace, Row } from '../table.ts';
import { until } from '../waiting.ts';

const CONFIRMATION = 'locked in';

export async function* party({ isQuick }: Pace): AsyncIterable<Row> {
  const length = isQuick ? 200 : 1000;
  const alone = await twoRounds(length, '');
  const inTeams = await twoRounds(length, ' teams:4');

  const bare = await floorRig({ screen: copyOf(alone.first), confirmation: CONFIRMATION });
  bare.addLatency();
  const crowd = crowdOf(bare, length);
  const question = await answerTo(bare.standIn.signIn().sendRaw({ name: 'party' }));
  const floor = await answerAtOnce(bare, crowd, question);
  floor.push(...(await answerAtOnce(bare, crowd, question)));

  yield crowdRow(
    `A party of ${figure(length)} answering at once, ${LATENCY} ms`,
    alone.waits,
    floor,
  );
  yield crowdRow('The same party in four teams', inTeams.waits, floor);
}

async function twoRounds(
  length: number,
  options: string,
): Promise<{ first: Message; waits: number[] }> {
  const rig = await quizehRig();
  rig.addLatency();
  const host = rig.standIn.signIn();
  const players = crowdOf(rig, length);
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

function answerAtOnce(
  rig: Rig,
  players: readonly UserClient[],
  question: Message,
): Promise<number[]> {
  return waitsFor(rig, CONFIRMATION, () => pressLetters(players, question));
}
