import { setTimeout as sleep } from 'node:timers/promises';
import type { UserClient } from '../../src/dev/stand-in/stand-in.ts';
import type { Message } from '../../src/dev/stand-in/wire.ts';
import { USUAL_COUNT } from '../../src/games/quiz/rules.ts';
import type { Rig } from './rig.ts';
import { answerTo, BETWEEN_PRESSES, press } from './screens.ts';

/** Milliseconds of the bot's CPU. An answer's includes its share of saving what was learned. */
export interface Cost {
  readonly start: number;
  readonly answer: number;
}

export type Answering = (client: UserClient, message: Message) => Promise<Message>;

export const pressLetter: Answering = (client, message) => answerTo(press(client, message, 'A'));

/** Each of `clients` plays the quiz that `command` starts, to its end. */
export async function costOfQuizzes(
  rig: Rig,
  clients: readonly UserClient[],
  command: string,
  answer: Answering,
): Promise<Cost> {
  const before = await rig.usage();
  const games = [];
  for (const client of clients)
    games.push({ client, message: await answerTo(client.send(command)) });
  const started = await rig.usage();
  await Promise.all(
    games.map(async ({ client, message }) => {
      let shown = message;
      for (let turn = 0; turn < USUAL_COUNT; turn++) {
        await sleep(BETWEEN_PRESSES);
        shown = await answer(client, shown);
      }
    }),
  );
  // What was learned is saved after the last answer has shown.
  await sleep(BETWEEN_PRESSES);
  const ended = await rig.usage();
  return {
    start: (started.cpuMs - before.cpuMs) / clients.length,
    answer: (ended.cpuMs - started.cpuMs) / clients.length / USUAL_COUNT,
  };
}
