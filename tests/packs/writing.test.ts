import { describe, expect, test } from 'vitest';
import { HOUR } from '../../src/base/clock.ts';
import { GAMES } from '../../src/games/index.ts';
import { nearestPack } from '../../src/packs/drafts.ts';
import { idOf, packId } from '../../src/packs/edition.ts';
import { merged } from '../../src/packs/revision.ts';
import { marksOf, tidied, wordingOf } from '../../src/packs/wording.ts';
import { openTable } from '../play/table.ts';
import { exported, json, save } from './files.ts';

describe('/pack add', () => {
  test('with no wrong choice makes a typed or number question, and refuses an unseen one', async () => {
    const table = await openTable();
    const admin = table.admin();
    const add = (rest, by = admin) => by.run(`/pack add name:quiz ${rest}`);
    expect((await add('question:Who? answer:`a b`')).text).toContain('Players type the answer.');
    expect((await add('question:When? answer:~1665')).text).toContain('closest number wins');
    await add('question:Pi? answer:3,142', table.admin({ locale: 'fr' }));
    await add('question:Which? answer:a wrong2:b');
    for (const rest of ['question:\u200B answer:a', 'question:a answer:\u200B'])
      expect((await add(rest)).text).toContain('needs its text');
    expect(await exported(admin, 'quiz')).toEqual([
      { kind: 'typed', question: 'Who?', answer: '`a b`' },
      { kind: 'number', question: 'When?', answer: '~1665' },
      { kind: 'number', question: 'Pi?', answer: '3.142' },
      { question: 'Which?', answer: 'a', wrong: ['b'] },
    ]);
  });

  test('asks before a mistyped name makes a pack, and waits through a restart', async () => {
    const table = await openTable();
    const admin = table.admin();
    const add = (name, n) => admin.run(`/pack add name:${name} question:Secret ${n}? answer:a`);
    await add('Exam', 0);
    await admin.run('/pack hide Exam');
    const [slip, meant, left] = [await add('Exma', 1), await add('Exam 2', 2), await add('Exa', 3)];
    expect(slip.text).toContain('Add the question to **Exam**?');
    expect((await table.join().run('/pack list')).text).not.toContain('Ex');
    await table.restart();
    await slip.press('Y · Add to it');
    expect((await meant.press('N · New pack')).text).toContain('The pack is made');
    await table.advance(HOUR);
    expect((await left.press('N · New pack')).text).toContain('no longer waiting');
    expect([await exported(admin, 'Exam'), await exported(admin, 'Exam 2')]).toMatchObject([
      [{ question: 'Secret 0?' }, { question: 'Secret 1?' }],
      [{ question: 'Secret 2?' }],
    ]);
  });

  test.each([
    ['unit 4 test', undefined],
    ['Unit4-Test', 'Unit 4 test'],
    ['Unit 4 tset', 'Unit 4 test'],
    ['Test unit 4', 'Unit 4 test'],
    ['Unit 3 tes', 'Unit 3 test'],
    ['Geo', 'Géographie'],
    ['Geografie', 'Géographie'],
    ['History', undefined],
    ['Art', undefined],
  ])('takes %s for %s', (typed, meant) => {
    const names = ['Unit 3 test', 'Unit 4 test', 'Géographie', 'Maps'];
    const packs = names.map((name) => ({ id: packId(name), name }));
    expect(nearestPack(packs, typed)?.name).toBe(meant);
  });
});

describe('an edit', () => {
  const choice = { answer: '54', wrong: ['56', '58'] };
  const typed = { kind: 'typed', answer: 'Oslo', also: ['Christiania'] };
  const several = { kind: 'several', answer: '2', also: ['3'], wrong: ['4', '5'] };
  const number = { kind: 'number', answer: '3.14±0.01' };
  const blocks = ['```py\nif x:\n  y\n```', '```py\nif x:\ny\n```'];

  test.each([
    [
      'swaps a key with a wrong choice',
      choice,
      { answer: '56' },
      { answer: '56', wrong: ['54', '58'] },
    ],
    [
      'swaps one of several',
      several,
      { also: '5' },
      { ...several, also: ['5'], wrong: ['4', '3'] },
    ],
    [
      'makes a second choice right',
      choice,
      { also: '58' },
      { kind: 'several', answer: '54', also: ['58'], wrong: ['56'] },
    ],
    ['makes a choice of several', several, { also: '' }, { answer: '2', wrong: ['4', '5'] }],
    ['makes a number of a choice', choice, { wrong: '' }, { kind: 'number', answer: '54' }],
    [
      'makes a typed one of a choice',
      choice,
      { wrong: '', also: 'LIV' },
      { kind: 'typed', answer: '54', also: ['LIV'] },
    ],
    [
      'makes a choice of a number',
      number,
      { answer: '3', wrong: '4' },
      { answer: '3', wrong: ['4'] },
    ],
    [
      'accepts more',
      typed,
      { also: 'Christiania\n Kristiania ' },
      { ...typed, also: ['Christiania', 'Kristiania'] },
    ],
    ['keeps the spaces in code', typed, { answer: 'x  `a  b`' }, { ...typed, answer: 'x `a  b`' }],
    ['changes a range', number, { answer: '~3' }, { kind: 'number', answer: '~3' }],
    [
      'leaves a title typed',
      { kind: 'typed', answer: '1948' },
      { answer: '1984' },
      { kind: 'typed', answer: '1984' },
    ],
    [
      'keeps blocks of code whole',
      choice,
      { wrong: blocks.join('\r\n') },
      { answer: '54', wrong: blocks },
    ],
  ])('%s', (_name, answers, boxes, expected) => {
    const old = { question: 'Which?', points: 2, ...answers };
    const opened = wordingOf(old);
    const form = { marks: marksOf(opened), typed: tidied({ ...opened, ...boxes }), language: 'en' };
    expect(merged(old, form)).toEqual({
      id: idOf(old),
      question: 'Which?',
      points: 2,
      ...expected,
    });
  });

  test('shows code as code, and the longest question within what Discord takes', async () => {
    const admin = (await openTable()).admin();
    const also = Array.from({ length: 30 }, (_, n) => `${n}`.padEnd(300, '*'));
    const longest = { kind: 'typed', question: 'Longest'.padEnd(600, '*'), answer: 'a', also };
    const code = {
      question: `@everyone **Which** \`x\`?`,
      answer: blocks[0],
      wrong: [blocks[1], '```'],
    };
    await save(admin, 'quiz', json([{ ...longest, explanation: '*'.repeat(400) }, code]));
    const edit = async (words, values) => {
      const form = await admin.run(`/pack edit name:quiz question:${words}`);
      return (await admin.await(admin.client.submit(form.exchange, values))).text;
    };
    expect(await edit('Longest', { answer: 'b' })).toContain('27 more');
    expect(await edit('Which', { explanation: 'Use `y`.' })).toContain(
      `\\@everyone \\*\\*Which\\*\\* \`x\`?\n✅ \n${blocks[0]}\n❌ \n${blocks[1]}\n❌ \\\`\\\`\\\``,
    );
    expect(await exported(admin, 'quiz')).toMatchObject([{ answer: 'b', also }, code]);
  });
});

test('staff run packs, and nobody else is shown a question that is withheld', async ({
  onTestFinished,
}) => {
  const [game] = GAMES;
  const table = await openTable();
  const admin = table.admin();
  table.standIn.server().addRole('Teachers');
  await admin.run('/settings staff:@Teachers');
  const [teacher, pupil] = [table.join('Teacher', { roles: ['Teachers'] }), table.join()];
  await save(teacher, 'quiz', json([{ question: 'Secret?', answer: 'a', wrong: ['b'] }]));
  const quiz = await pupil.run('/quiz pack:quiz');
  await quiz.press('A');
  game.withholds = () => Promise.resolve([{ pack: packId('quiz'), reason: () => 'Kept.' }]);
  onTestFinished(() => {
    delete game.withholds;
  });
  expect((await quiz.press('Report Q1')).text).toMatch(/^Thanks! The question is flagged[^?]*$/);
  const commands = ['reports', 'export quiz', 'edit name:quiz question:sec'];
  for (const command of commands)
    expect((await pupil.run(`/pack ${command}`)).text).toContain('Manage Server');
  expect((await teacher.run('/pack reports')).text).toContain('Secret?');
  expect(await exported(teacher, 'quiz')).toHaveLength(1);
  const form = await teacher.run('/pack edit name:quiz question:sec');
  expect((await form.submit('Still secret?')).text).toContain('saved');
  expect(await pupil.suggest('/pack edit name:quiz question:sec')).toEqual([]);
  expect(await teacher.suggest('/pack edit name:quiz question:sec')).toHaveLength(1);
  expect((await (await teacher.run('/pack remove quiz')).press('Y · Remove')).text).toContain(
    'removed',
  );
});
