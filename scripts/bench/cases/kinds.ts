import { writePack } from '../../../src/packs/write-pack.ts';
import { figure, median } from '../figures.ts';
import { importPack } from '../importing.ts';
import { type Answering, type Cost, costOfQuizzes, pressLetter } from '../quizzes.ts';
import { quizehRig, type Rig } from '../rig.ts';
import { answerTo, press, textOf } from '../screens.ts';
import type { Pace, Row } from '../table.ts';

const LENGTH = 5000;
const MOST_TIMES = 2;

/** Letters only, and long enough to be forgiven a slip. */
const nameOf = (n: number): string =>
  `Mount ${String(n * 7919)
    .padStart(8, '0')
    .replace(/\d/g, (digit) => 'aeioulmnrs'.charAt(Number(digit)))}`;

export async function* kinds({ isQuick }: Pace): AsyncIterable<Row> {
  const [players, rounds] = isQuick ? [20, 1] : [40, 7];
  const rig = await quizehRig();
  const questions = Array.from({ length: LENGTH }, (_, n) => ({
    question: `Peak ${n}?`,
    answer: nameOf(n),
  }));
  const admin = rig.standIn.signIn({ permissions: ['ManageGuild'] });
  const packs = { choice: { wrong: ['Etna', 'Fuji', 'Logan'] }, typed: { kind: 'typed' } } as const;
  for (const [name, rest] of Object.entries(packs)) {
    const data = Buffer.from(writePack(questions.map((each) => ({ ...each, ...rest }))));
    await importPack(admin, name, { name: `${name}.json`, data });
  }

  // Costs halve as V8 warms up, so each typed round is set against the choices' on either side.
  const pairs: { typed: Cost; choice: Cost }[] = [];
  await takeQuizzes(rig, players, 'typed', typeWithSlip);
  let before = await takeQuizzes(rig, players, 'choice', pressLetter);
  while (pairs.length < rounds) {
    const typed = await takeQuizzes(rig, players, 'typed', typeWithSlip);
    const after = await takeQuizzes(rig, players, 'choice', pressLetter);
    const mean = (part: keyof Cost): number => (before[part] + after[part]) / 2;
    pairs.push({ typed, choice: { start: mean('start'), answer: mean('answer') } });
    before = after;
  }
  const both = (part: keyof Cost): string =>
    (['typed', 'choice'] as const)
      .map((kind) => `${figure(median(pairs.map((pair) => pair[kind][part])), 1)} ms`)
      .join(' against ');
  // A typed answer is two clicks: one opens the form, and one sends it.
  const times = median(pairs.map(({ typed, choice }) => typed.answer / 2 / choice.answer));
  yield {
    load: `Quizzes on ${figure(LENGTH)} typed questions, against choices`,
    quizeh: `CPU: ${both('answer')} an answer, which is ${figure(times, 2)} times as much a click; ${both('start')} to start`,
    target: { text: `at most ${MOST_TIMES} times a click`, isMet: times <= MOST_TIMES },
  };
}

/** A slip is the most work to mark. */
const typeWithSlip: Answering = async (client, message) => {
  const n = Number(/Peak (\d+)/.exec(message.embeds.at(-1)?.description ?? '')?.[1]);
  const opened = press(client, message, 'Answer');
  await opened.response;
  const next = await answerTo(client.submit(opened, `${nameOf(n)}x`));
  if (!textOf(next).includes('✅')) throw new Error(`A slip was not forgiven: ${textOf(next)}`);
  return next;
};

function takeQuizzes(rig: Rig, players: number, pack: string, answer: Answering): Promise<Cost> {
  const clients = Array.from({ length: players }, () => rig.standIn.signIn());
  return costOfQuizzes(rig, clients, `/quiz pack:${pack}`, answer);
}
