// A channel's players, all answering one question at the same moment.
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/base/clock.ts';
import type { Exchange, UserClient } from '../../src/dev/stand-in/stand-in.ts';
import type { Message } from '../../src/dev/stand-in/wire.ts';
import { countInTime } from './drill.ts';
import { figure, percentile } from './figures.ts';
import type { Rig } from './rig.ts';
import { press, TIME_TO_ANSWER } from './screens.ts';
import type { Row } from './table.ts';

export function crowdOf({ standIn }: Rig, length: number): UserClient[] {
  return Array.from({ length }, (_, index) => standIn.signIn({ name: `Player ${index}` }));
}

export function pressLetters(players: readonly UserClient[], question: Message): Exchange[] {
  return players.map((client, index) => press(client, question, 'ABCD'.charAt(index % 4)));
}

/** Gives how long each player waited for a private message that has `confirmation` in it. */
export async function waitsFor(
  { standIn }: Rig,
  confirmation: string,
  answerAtOnce: () => Exchange[],
): Promise<number[]> {
  const start = performance.now();
  const waits = new Map<string, number>();
  const stop = standIn.subscribe(({ message: { id, content } }) => {
    if (standIn.message(id) && content.includes(confirmation) && !waits.has(id))
      waits.set(id, performance.now() - start);
  });
  const answers = answerAtOnce();
  await sleep(TIME_TO_ANSWER + SECOND / 2);
  stop();
  return answers.map((answer) => {
    const wait = waits.get((answer.followUps()[0] ?? answer.original())?.id ?? '') ?? Infinity;
    return wait <= TIME_TO_ANSWER ? wait : Infinity;
  });
}

export function crowdRow(load: string, waits: readonly number[], floor?: readonly number[]): Row {
  return {
    load,
    quizeh: describe(waits),
    floor: floor && describe(floor),
    target: { text: 'all confirmed within 3 s', isMet: countInTime(waits) === waits.length },
  };
}

function describe(waits: readonly number[]): string {
  const late = waits.length - countInTime(waits);
  return late > 0
    ? `${figure(late)} of ${figure(waits.length)} not in time`
    : `the last after ${figure(percentile(waits, 100))} ms`;
}
