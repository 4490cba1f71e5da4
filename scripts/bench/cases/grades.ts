import { setTimeout as sleep } from 'node:timers/promises';
import Papa from 'papaparse';
import { Random } from '../../../src/base/random.ts';
import { entryId } from '../../../src/challenges/series.ts';
import { serverId, type UserClient } from '../../../src/dev/stand-in/stand-in.ts';
import { type Assignment, ASSIGNMENTS } from '../../../src/games/homework/assignment.ts';
import { figure } from '../figures.ts';
import { importPack } from '../importing.ts';
import { quizehRig, type Rig } from '../rig.ts';
import { answerTo, BETWEEN_PRESSES, buttonsOf, textOf } from '../screens.ts';
import type { Row } from '../table.ts';
import { timed, until } from '../waiting.ts';

const QUESTIONS = 20;
const TERM = { guildId: serverId(0), assignments: 40, pupils: 200 };
const EXAM = { guildId: serverId(1), assignments: 1, pupils: 1000 };
const BYSTANDERS = 20;
const TARGET = { cpuMs: 1000, waitMs: 100 };

type Course = typeof TERM;

export async function* grades(): AsyncIterable<Row> {
  const rig = await quizehRig();
  for (const course of [TERM, EXAM]) await setAll(teacherOf(rig, course), course);
  await rig.kill();
  for (const course of [TERM, EXAM]) await handIn(rig, course);
  await rig.startQuizeh();

  yield await measured(
    rig,
    `Grades of ${TERM.pupils} pupils over ${TERM.assignments} homeworks of ${QUESTIONS} questions`,
    async () => {
      const sent = teacherOf(rig, TERM).send('/homework grades');
      const sheet = await until(
        'the grades',
        () => rig.standIn.files(sent.original()?.id ?? '')[0],
      );
      const [, ...rows] = Papa.parse<string[]>(sheet.data.toString().trim()).data;
      if (rows.filter((row) => row.every(Boolean)).length !== TERM.pupils)
        throw new Error('The grades are not whole.');
    },
  );
  const keys = ['Wrong 19', 'Right 19'];
  yield await measured(rig, `Marking ${figure(EXAM.pupils)} pupils again`, async () => {
    const teacher = teacherOf(rig, EXAM);
    const form = teacher.send('/pack edit name:Unit question:Number 19?');
    await form.response;
    const sent = teacher.submit(form, { answer: keys.shift() ?? '' });
    await until('the new marks', () => {
      const reply = sent.original();
      return reply && /\d{3} marks changed/.test(textOf(reply));
    });
  });
}

function teacherOf({ standIn }: Rig, { guildId }: Course): UserClient {
  return standIn.signIn({ guildId, permissions: ['ManageGuild'] });
}

async function setAll(teacher: UserClient, { assignments }: Course): Promise<void> {
  const questions = Array.from({ length: QUESTIONS }, (_, n) => ({
    question: `Number ${n}?`,
    answer: `Right ${n}`,
    wrong: [`Wrong ${n}`, `Worse ${n}`, `Worst ${n}`],
  }));
  const data = Buffer.from(JSON.stringify({ version: 1, questions }));
  await importPack(teacher, 'Unit', { name: 'unit.json', data });
  for (let set = 0; set < assignments; set++) {
    await answerTo(teacher.send(`/homework set pack:Unit due:tomorrow count:${QUESTIONS}`));
    const ask = await answerTo(teacher.send('/homework close'));
    await sleep(BETWEEN_PRESSES);
    await answerTo(teacher.press(ask.id, buttonsOf(ask).at(-1)?.custom_id ?? ''));
  }
}

/** Writes each pupil's entry straight to the database, as a finished try leaves it. */
function handIn(rig: Rig, { guildId, pupils }: Course): Promise<void> {
  const random = new Random(1);
  return rig.withStore(async (store) => {
    for await (const [, terms] of store.scan<Assignment>(`${ASSIGNMENTS.terms.key(guildId)}:`)) {
      const { id, dueAt, keptUntil } = terms;
      const entries = Array.from({ length: pupils }, (_, n) => {
        const player = { id: `${10n ** 18n + BigInt(n)}`, name: `Pupil ${n}` };
        const order = random.shuffle([...Array(QUESTIONS).keys()]);
        const answers = order.map(() => ({ pick: random.between(0, 3), ms: 5000, at: dueAt - 1 }));
        return ASSIGNMENTS.entries.put(guildId, entryId(id, player.id), {
          player,
          tries: [{ language: 'en', order, answers, isOver: true }],
          notes: { username: `pupil${n}` },
          keptUntil,
        });
      });
      await store.save(entries.flat());
    }
  });
}

/** Runs `task` alone for its CPU, and then again while players click in another server. */
async function measured(rig: Rig, load: string, task: () => Promise<void>): Promise<Row> {
  const before = await rig.usage();
  await task();
  const cpuMs = (await rig.usage()).cpuMs - before.cpuMs;

  const waits: number[] = [];
  const run = { isCounted: false, isOver: false };
  const clicking = Array.from({ length: BYSTANDERS }, async (_, index) => {
    const client = rig.standIn.signIn({ guildId: serverId(2) });
    const help = await answerTo(client.send('/help'));
    const more = buttonsOf(help).at(-1)?.custom_id ?? '';
    await sleep((index * BETWEEN_PRESSES) / BYSTANDERS);
    for (; !run.isOver; await sleep(BETWEEN_PRESSES)) {
      const wait = await timed(() => answerTo(client.press(help.id, more)));
      if (run.isCounted) waits.push(wait);
    }
  });
  await sleep(3 * BETWEEN_PRESSES);
  run.isCounted = true;
  await task().finally(() => (run.isOver = true));
  await Promise.all(clicking);
  const waitMs = Math.max(...waits);
  return {
    load,
    quizeh: `${figure(cpuMs)} ms of CPU; another server's click waits ${figure(waitMs)} ms at most`,
    target: {
      text: `under a second of CPU; no click held over ${TARGET.waitMs} ms`,
      isMet: cpuMs < TARGET.cpuMs && waits.length > 0 && waitMs <= TARGET.waitMs,
    },
  };
}
