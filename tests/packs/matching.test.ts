import { describe, expect, test, vi } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { GAMES } from '../../src/games/index.ts';
import { idOf, packId } from '../../src/packs/edition.ts';
import { matched } from '../../src/packs/matching.ts';
import { openTable } from '../play/table.ts';
import { csv, exported, save } from './files.ts';

const peru = { question: 'Capital of Peru?', answer: 'Lima', wrong: ['Quito', 'Cusco'] };
const sky = { question: 'The sky is blue.', answer: 'True', wrong: ['False'] };
const sea = { question: 'The sea is dry.', answer: 'False', wrong: ['True'] };
const old = [peru, sky, sea].map((each, number) => ({ ...each, number }));

describe('an import', () => {
  test.each([
    ['its id', { id: idOf(peru), question: 'Who?', answer: 'Me', wrong: ['You'] }],
    ['its wording', { question: peru.question, answer: 'Quito', wrong: ['La Paz'] }],
    ['its wording but for spaces', { question: 'Capital of  Peru ?', answer: 'x', wrong: ['y'] }],
    ['its choices', { question: 'Peru’s capital?', answer: 'Cusco', wrong: ['Lima', 'Quito'] }],
  ])('knows a question by %s', async (_key, changed) => {
    const { questions, changes, added, gone } = await matched(old, [sky, sea, changed], 3);
    expect(questions.map(({ number }) => number)).toEqual([1, 2, 0]);
    expect(changes).toMatchObject([{ id: idOf(peru), old: peru, next: changed }]);
    expect([idOf(questions[2]), added, gone]).toEqual([idOf(peru), 0, 0]);
  });

  test('goes by no choices that several have, and gives a new question an unused number', async () => {
    const result = await matched(old, [peru, { ...sky, question: 'Snow is white.' }], 9);
    expect(result).toMatchObject({ changes: [], added: 1, gone: 2 });
    expect(result.questions.map(({ number }) => number)).toEqual([0, 9]);
  });

  test('is not misled by a sheet whose rows were numbered afresh', async () => {
    const counted = (questions) => questions.map((each, at) => ({ ...each, id: `${at + 1}` }));
    const { questions, changes } = await matched(
      counted(old.slice(1)),
      counted([peru, sky, sea]),
      3,
    );
    expect([changes, questions.map(({ number }) => number)]).toEqual([[], [3, 1, 2]]);
    expect(questions.map(idOf)).toEqual([expect.stringMatching(/^.{10}$/), '1', '2']);
  });

  test('gives two pictures with the same words an id each', async () => {
    const { questions } = await matched(
      [],
      ['a', 'b'].map((image) => ({ ...peru, image })),
      0,
    );
    expect(new Set(questions.map(idOf)).size).toBe(2);
  });
});

test('a reworded question stays switched off, and a history outlasts the import', async () => {
  const table = await openTable();
  const admin = table.admin();
  const scope = admin.client.guildId;
  const { picker, reports } = table.services;
  const open = () => picker.open(scope, { packName: 'quiz' }, 1);
  await save(admin, 'quiz', csv(15));
  const off = { pack: packId('quiz'), id: (await open()).ids[3] };
  await reports.flag(scope, off);
  await reports.settle(scope, off, 'off');
  const draw = async (length) => {
    const drawing = { random: new Random(1), sharedBy: 'server', language: 'en' };
    const questions = await picker.pick(await open(), length, drawing);
    return questions.map(({ choices, right }) => choices[right]);
  };
  const first = await draw(7);

  const [header, ...rows] = csv(16).replaceAll('Number', 'Numeral').split('\n');
  await save(admin, 'quiz', [header, ...rows.reverse()].join('\n'));
  const both = new Set([...first, ...(await draw(8))]);
  expect([both.size, both.has('Right 3')]).toEqual([15, false]);
});

test('a game hears of a corrected key, by an edit or an import, and adds to the reply', async ({
  onTestFinished,
}) => {
  const game = GAMES[0];
  const hear = vi.fn(({ by, questions: [change] }) =>
    Promise.resolve(change && { line: `By ${by}: ${change.old.answer} to ${change.next.answer}` }),
  );
  game.onPackChanged = hear;
  onTestFinished(() => {
    delete game.onPackChanged;
  });
  const table = await openTable();
  const admin = table.admin();
  await save(admin, 'quiz', csv(3));
  const edit = async (values) => {
    const form = await admin.run('/pack edit name:quiz question:1?');
    return admin.await(admin.client.submit(form.exchange, values));
  };
  await edit({});
  expect((await edit({ answer: 'Nay 1' })).text).toContain('By edit: Right 1 to Nay 1');
  expect((await save(admin, 'quiz', csv(3))).text).toContain('By import: Nay 1 to Right 1');
  expect(hear).toHaveBeenCalledTimes(3);

  table.allowed.errors = true;
  hear.mockRejectedValueOnce(new Error('Down.'));
  expect((await edit({ answer: 'No 1' })).text).toMatch(/pack is saved, but[^]*✅ No 1/);
});

test('a damaged question costs only itself, and a damaged index is made again', async () => {
  const table = await openTable();
  table.allowed.errors = true;
  const admin = table.admin();
  await save(admin, 'quiz', csv(3));
  const [[chunkKey, chunk]] = Object.entries(await table.records('pack-questions:'));
  const [indexKey] = Object.keys(await table.records('pack-index:'));
  await table.store.save([
    [chunkKey, { ...chunk, 1: {} }],
    [indexKey, {}],
  ]);
  await admin.run('/pack add name:quiz question:More? answer:Yes');
  const questions = await exported(admin, 'quiz');
  expect(questions.map(({ question }) => question)).toEqual(['Number 0?', 'Number 2?', 'More?']);
});
