import { setTimeout as sleep } from 'node:timers/promises';
import { MINUTE } from '../../../src/base/clock.ts';
import { type Exchange, serverId, type UserClient } from '../../../src/dev/stand-in/stand-in.ts';
import { PACK_LIMITS } from '../../../src/packs/pack.ts';
import { writePack } from '../../../src/packs/write-pack.ts';
import { figure } from '../figures.ts';
import { importPack } from '../importing.ts';
import { quizehRig } from '../rig.ts';
import { textOf } from '../screens.ts';
import type { Row } from '../table.ts';
import { timed, until } from '../waiting.ts';

const AT_ONCE = 20;
const BETWEEN_LOOKS = 20;

export async function* packFiles(): AsyncIterable<Row> {
  const rig = await quizehRig();
  const admin = rig.standIn.signIn({ guildId: serverId(0), permissions: ['ManageGuild'] });
  const bystander = rig.standIn.signIn({ guildId: serverId(1) });

  /** The longest that another server waits for an answer, and the most memory that is added. */
  async function meanwhile(task: () => Promise<unknown>): Promise<string> {
    const before = (await rig.usage()).megabytes;
    const watch = { isOver: false, wait: 0, megabytes: before };
    const watching = (async (): Promise<void> => {
      for (; !watch.isOver; await sleep(BETWEEN_LOOKS)) {
        const { response } = bystander.send('/pack list');
        watch.wait = Math.max(watch.wait, await timed(() => response));
        watch.megabytes = Math.max(watch.megabytes, (await rig.usage()).megabytes);
      }
    })();
    await task().finally(() => (watch.isOver = true));
    await watching;
    return `others wait ${figure(watch.wait)} ms at most; ${figure(watch.megabytes - before)} MB more`;
  }

  await bystander.send('/pack list').response;
  await importWorded(admin, 'Number');
  const size = `${figure(PACK_LIMITS.questions)} questions`;
  for (const format of ['json', 'csv']) {
    const quizeh = await meanwhile(() => {
      const line = `/pack export name:big format:${format}`;
      const sent = Array.from({ length: AT_ONCE }, () => admin.send(line));
      return until('every export', () => sent.every(shows(/ready to import|the limit/)), MINUTE);
    });
    yield { load: `${AT_ONCE} ${format} exports of ${size} at once`, quizeh };
  }
  yield {
    load: `Importing ${size} again, each reworded`,
    quizeh: await meanwhile(() => importWorded(admin, 'Numeral')),
  };
}

const shows = (pattern: RegExp) => (sent: Exchange) => {
  const message = sent.original();
  return message !== undefined && pattern.test(textOf(message));
};

async function importWorded(admin: UserClient, word: string): Promise<void> {
  const questions = Array.from({ length: PACK_LIMITS.questions }, (_, n) => ({
    question: `${word} ${n} is which of these four, if the count starts from nothing?`,
    answer: `Right ${n}`,
    wrong: [`Too low ${n}`, `Too high ${n}`, `Far off ${n}`],
  }));
  const file = { name: 'big.json', data: Buffer.from(writePack(questions)) };
  await importPack(admin, 'big', file);
}
