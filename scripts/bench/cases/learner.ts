import { DAY, MINUTE, systemClock } from '../../../src/base/clock.ts';
import { serverId, type UserClient } from '../../../src/dev/stand-in/stand-in.ts';
import type { Answer } from '../../../src/engine/progress.ts';
import { BUILT_IN_PACKS } from '../../../src/packs/built-in.ts';
import { packId } from '../../../src/packs/edition.ts';
import { writePack } from '../../../src/packs/write-pack.ts';
import { PackMemories } from '../../../src/players/learning/pack-memories.ts';
import { RecordStore } from '../../../src/store/record-store.ts';
import { figure, median } from '../figures.ts';
import { importPack } from '../importing.ts';
import { type Cost, costOfQuizzes, pressLetter } from '../quizzes.ts';
import { quizehRig, type Rig } from '../rig.ts';
import type { Pace, Row } from '../table.ts';

const PACK = 'big';
const IDS = Array.from({ length: 5000 }, (_, n) => String(n).padStart(10, 'q'));

export async function* learner({ isQuick }: Pace): AsyncIterable<Row> {
  const [players, rounds] = isQuick ? [20, 1] : [40, 7];
  const rig = await quizehRig();
  const crowd = (): UserClient[] => Array.from({ length: players }, () => rig.standIn.signIn());
  const veterans = crowd();
  await importBigPack(rig);
  await rig.kill();
  await meetEveryQuestion(rig, veterans);
  await rig.startQuizeh();

  // Costs halve as V8 warms up, so each round is set against new players' just before and after it.
  const pairs: { old: Cost; fresh: Cost }[] = [];
  let before = await takeLessons(rig, crowd());
  while (pairs.length < rounds) {
    const old = await takeLessons(rig, veterans);
    const after = await takeLessons(rig, crowd());
    pairs.push({
      old,
      fresh: {
        start: (before.start + after.start) / 2,
        answer: (before.answer + after.answer) / 2,
      },
    });
    before = after;
  }
  const usual = (who: 'old' | 'fresh', part: keyof Cost): string =>
    figure(median(pairs.map((pair) => pair[who][part])), 1);
  const both = (part: keyof Cost): string =>
    `${usual('old', part)} ms against ${usual('fresh', part)}`;
  const times = median(pairs.map(({ old, fresh }) => old.answer / fresh.answer));
  yield {
    load: `Lessons for players who have met ${figure(IDS.length)} questions, against new players`,
    quizeh: `CPU: ${both('answer')} (${figure(times, 2)}) a click, ${both('start')} to start`,
  };
}

function importBigPack({ standIn }: Rig): Promise<void> {
  const admin = standIn.signIn({ permissions: ['ManageGuild'] });
  const questions = IDS.map((id) => ({ id, question: `${id}?`, answer: 'Yes', wrong: ['No'] }));
  const file = { name: 'big.json', data: Buffer.from(writePack(questions)) };
  return importPack(admin, PACK, file);
}

function meetEveryQuestion(rig: Rig, clients: readonly UserClient[]): Promise<void> {
  const pack = packId(PACK);
  const answers = IDS.map((id, position): Answer => ({
    subject: { kind: 'trivia', pack, id, seen: { edition: '', position } },
    right: position % 4 > 0,
    ms: 3000,
    at: Date.now() - 30 * DAY + position * MINUTE,
    input: 'buttons',
  }));
  return rig.withStore(async (store) => {
    const memories = new PackMemories(new RecordStore(store, systemClock), BUILT_IN_PACKS);
    for (const { userId } of clients) await memories.learn(userId, serverId(0), answers);
  });
}

function takeLessons(rig: Rig, clients: readonly UserClient[]): Promise<Cost> {
  return costOfQuizzes(rig, clients, `/quiz pack:${PACK} learn:true`, pressLetter);
}
