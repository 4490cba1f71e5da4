import { setTimeout as sleep } from 'node:timers/promises';
import Papa from 'papaparse';
import { itemAt } from '../../../src/base/lists.ts';
import { serverId, type UserClient } from '../../../src/dev/stand-in/stand-in.ts';
import type { Message } from '../../../src/dev/stand-in/wire.ts';
import { LETTERS } from '../../../src/questions/question.ts';
import { figure } from '../figures.ts';
import { quizehRig, type Rig } from '../rig.ts';
import { answerTo, BETWEEN_PRESSES, press, textOf, TIME_TO_ANSWER } from '../screens.ts';
import type { Pace, Row } from '../table.ts';
import { inCrowd, until } from '../waiting.ts';

const QUESTIONS = 4;
const SMALL_CLASS = 10;

interface Pupil {
  readonly name: string;
  readonly client: UserClient;
  game: Message;
}

export async function* homework({ isQuick }: Pace): AsyncIterable<Row> {
  const size = isQuick ? 100 : 1000;
  const rig = await quizehRig();
  const smallClasses = async (from: number): Promise<Pupil[]> => {
    const pupils: Pupil[] = [];
    for (let server = from; pupils.length < size / 2; server++)
      pupils.push(...(await startClass(rig, serverId(server), SMALL_CLASS)));
    return pupils;
  };
  // The first round only warms the bot up.
  await costOfClick(rig, await smallClasses(1));
  const inSmall = await costOfClick(rig, await smallClasses(size));
  const pupils = await startClass(rig, serverId(0), size);
  const inLarge = await costOfClick(rig, pupils);
  const scores = await finishAtOnce(rig, pupils);

  await rig.kill();
  await rig.startQuizeh();
  const kept = (await reportRows(rig)).filter(
    ([name = '', , , right, answered]) => scores.get(name) === right && answered === `${QUESTIONS}`,
  ).length;
  yield {
    load: `Homework: ${figure(size)} pupils finishing at once, then a kill`,
    quizeh: `${figure(kept)} in the report; ${figure(inLarge, 2)} ms of CPU a click, and ${figure(inSmall, 2)} in classes of ${SMALL_CLASS}`,
    target: {
      text: `none lost; a click costs at most twice one in a class of ${SMALL_CLASS}`,
      isMet: kept === size && inLarge <= 2 * inSmall,
    },
  };
}

function teacherOf({ standIn }: Rig, guildId: string): UserClient {
  return standIn.signIn({ guildId, permissions: ['ManageGuild'] });
}

async function startClass(rig: Rig, guildId: string, size: number): Promise<Pupil[]> {
  const command = `/homework set pack:canada due:tomorrow count:${QUESTIONS}`;
  const post = await answerTo(teacherOf(rig, guildId).send(command));
  const pupils: Pupil[] = [];
  await inCrowd(Array(size).keys(), SMALL_CLASS, async (number) => {
    const name = `Pupil ${number}`;
    const client = rig.standIn.signIn({ name, guildId });
    pupils.push({ name, client, game: await answerTo(press(client, post, 'Start')) });
  });
  return pupils;
}

/** Answers all but the last question, as many at a time as a small class can. */
async function costOfClick(rig: Rig, pupils: readonly Pupil[]): Promise<number> {
  await sleep(BETWEEN_PRESSES);
  const before = await rig.usage();
  for (let question = 1; question < QUESTIONS; question++) {
    await inCrowd(pupils, SMALL_CLASS, async (pupil) => {
      pupil.game = await answerTo(press(pupil.client, pupil.game, itemAt(LETTERS, question)));
    });
    await sleep(BETWEEN_PRESSES);
  }
  return ((await rig.usage()).cpuMs - before.cpuMs) / (pupils.length * (QUESTIONS - 1));
}

/** The score that each pupil was shown, by name. */
async function finishAtOnce(
  { standIn }: Rig,
  pupils: readonly Pupil[],
): Promise<Map<string, string>> {
  await Promise.all(pupils.map(({ client, game }) => press(client, game, 'A').response));
  // An answer that was deferred is still on its way.
  await sleep(TIME_TO_ANSWER);
  return new Map(
    pupils.map(({ name, game }) => {
      const [, right = 'none'] =
        /You got \*\*(\d+) of/.exec(textOf(standIn.message(game.id) ?? game)) ?? [];
      return [name, right];
    }),
  );
}

async function reportRows(rig: Rig): Promise<string[][]> {
  const report = teacherOf(rig, serverId(0)).send('/homework report');
  const sheet = await until('the report', () => rig.standIn.files(report.original()?.id ?? '')[0]);
  return Papa.parse<string[]>(sheet.data.toString()).data;
}
