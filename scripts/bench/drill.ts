import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '../../src/base/clock.ts';
import { itemAt } from '../../src/base/lists.ts';
import type { UserClient } from '../../src/dev/stand-in/stand-in.ts';
import { CallbackType, type Message, OptionType } from '../../src/dev/stand-in/wire.ts';
import { floorRig, quizehRig, type Rig } from './rig.ts';
import { answerTo, BETWEEN_PRESSES, buttonsOf, copyOf, TIME_TO_ANSWER } from './screens.ts';
import { inCrowd } from './waiting.ts';

const MISS_EVERY = 10;
const STARTED_AT_ONCE = 100;
// Sent raw, as the floor registers no commands.
const COMMAND = {
  name: 'mathdrill',
  options: [
    {
      type: OptionType.subcommand,
      name: 'add',
      options: [
        { type: OptionType.integer, name: 'min', value: 10 },
        { type: OptionType.integer, name: 'max', value: 99 },
      ],
    },
  ],
};

let clicksByAnyone = 0;

/** One player's `/mathdrill add 10 99`. */
export interface Drill {
  readonly rig: Rig;
  readonly client: UserClient;
  readonly messageId: string;
  /** Before this, the bot could take a press for a double tap. */
  readyAt: number;
}

export async function startDrills(rig: Rig, length: number): Promise<Drill[]> {
  const drills: Drill[] = [];
  await inCrowd(rig.clients(length), STARTED_AT_ONCE, async (client) => {
    const { id } = await answerTo(client.sendRaw(COMMAND));
    drills.push({ rig, client, messageId: id, readyAt: performance.now() + BETWEEN_PRESSES });
  });
  return drills;
}

/** A floor whose one message is a copy of Quizeh's, in the middle of a drill. */
export async function drillFloor(): Promise<Rig> {
  const rig = await quizehRig();
  const drill = itemAt(await startDrills(rig, 1), 0);
  await click(drill);
  await rig.kill();
  return floorRig({ screen: copyOf(screenOf(drill)) });
}

/**
 * Answers the problem on the screen, rightly nine times in ten. Gives how long the next problem
 * took to show, or `Infinity` if it did not within 3 seconds, as when the press was ignored.
 */
export async function click(drill: Drill): Promise<number> {
  if (performance.now() < drill.readyAt) await sleep(drill.readyAt - performance.now());
  const id = choose(screenOf(drill));
  // A button's id names its step, so it is gone once the drill has moved on.
  const hasMoved = (): boolean =>
    drill.rig.isFloor || buttonsOf(screenOf(drill)).every(({ custom_id }) => custom_id !== id);
  const start = performance.now();
  const waited = (): number => performance.now() - start;
  const { type } = await drill.client.press(drill.messageId, id).response;
  if (type === CallbackType.deferUpdate)
    while (!hasMoved() && waited() < TIME_TO_ANSWER) await sleep(SECOND / 20);
  drill.readyAt = performance.now() + BETWEEN_PRESSES;
  return type !== undefined && hasMoved() && waited() <= TIME_TO_ANSWER ? waited() : Infinity;
}

/** Clicks the drills in turn for `span`, `width` at a time, and gives each click's wait. */
export async function clickFlatOut(
  drills: readonly Drill[],
  width: number,
  span: number,
): Promise<number[]> {
  const end = performance.now() + span;
  // A drill joins the back of the line once it is answered.
  const line = new Set(drills.toSorted((a, b) => a.readyAt - b.readyAt));
  const waits: number[] = [];
  await inCrowd(line, width, async (drill) => {
    if (performance.now() >= end) return;
    line.delete(drill);
    waits.push(await click(drill));
    line.add(drill);
  });
  return waits;
}

export function countInTime(waits: readonly number[]): number {
  return waits.filter(Number.isFinite).length;
}

function screenOf({ rig, messageId }: Drill): Message {
  const message = rig.standIn.message(messageId);
  if (!message) throw new Error("A drill's message is gone.");
  return message;
}

function choose(message: Message): string {
  const [, left, right] =
    /(\d+) \+ (\d+) = \?/.exec(message.embeds.at(-1)?.description ?? '') ?? [];
  if (!left) throw new Error(`A drill shows no problem: ${JSON.stringify(message.embeds)}`);
  const ending = ` ${Number(left) + Number(right)}`;
  const isRight = ++clicksByAnyone % MISS_EVERY !== 0;
  return (
    buttonsOf(message).find(({ label }) => label?.endsWith(ending) === isRight)?.custom_id ?? ''
  );
}
