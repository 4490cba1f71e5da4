import { expect, test } from 'vitest';
import type { PackQuestion } from '../../src/questions/trivia/pack-question.ts';
import { close, marksIn, postOf } from './classroom.ts';
import type { Player, View } from './player.ts';
import { openTable, type Table } from './table.ts';
import { importPack, pressChoice } from './teacher.ts';

const TIMES = {
  id: 'a',
  question: '7 × 8?',
  answer: '54',
  wrong: ['56', '58'],
  explanation: 'Old.',
};
const CORRECTED = { ...TIMES, answer: '56', wrong: ['54', '58'], explanation: 'New.' };
const SPARE = { id: 'b', question: 'Spare?', answer: 'yes', wrong: ['no'] };

/** Each pupil gives their answer to `question`, and gets the spare one right. */
async function marked(question: object, answers: Record<string, string | string[]>) {
  const table = await openTable();
  await importPack(table, 'Unit', [question as PackQuestion, SPARE]);
  const teacher = table.admin();
  const post = await teacher.run('/homework set pack:Unit due:friday');
  const pupils: Player[] = [];
  for (const [name, answer] of Object.entries(answers)) {
    pupils.push(table.join(name));
    const game = await post.press('Start', pupils.at(-1));
    for (let asked = 0; asked < 2; asked++) await give(game, answer);
  }
  return { table, teacher, post, pupils };
}

async function give(game: View, answer: string | string[]) {
  if (game.text.includes('Spare?')) return pressChoice(game, 'yes');
  if (!game.buttons.includes('Answer')) return pressChoice(game, answer as string);
  const placeOf = (choice: string) =>
    String('ABC'.indexOf(new RegExp(`([A-C])\\.\\*\\* ${choice}`).exec(game.text)![1]));
  return (await game.press('Answer')).submit(Array.isArray(answer) ? answer.map(placeOf) : answer);
}

async function importAgain(table: Table, ...questions: object[]) {
  const file = { name: 'pack.json', data: JSON.stringify({ version: 1, questions }) };
  const preview = await table.admin().run('/pack import name:Unit', file);
  return preview.pressId(
    preview.idOf(preview.buttons.find((label) => /Save|Replace/.test(label))!),
  );
}

async function edit(teacher: Player, question: string, boxes: Record<string, string>) {
  const form = await teacher.run(`/pack edit name:Unit question:${question}`);
  return teacher.await(teacher.client.submit(form.exchange, boxes));
}

const pickLabel = (view: View, label: string) =>
  view.pick(view.menus[0].options!.find((option) => option.label.includes(label))!.value);

async function fixing(teacher: Player, question: string) {
  const fix = await (await teacher.run('/homework report which:1')).press('Fix a question');
  await pickLabel(fix, question);
  return fix;
}

test('an edited key marks open and closed homework again, and a try under way', async () => {
  const { table, teacher, post, pupils } = await marked(TIMES, { Ann: '56', Ben: '54', Cy: '58' });
  await close(teacher);
  const second = await teacher.run('/homework set pack:Unit due:friday');
  const live = await second.press('Start', table.join('Di'));
  await give(live, '56');
  const reply = await edit(teacher, '7 × 8', { answer: '56' });
  expect(reply.text).toMatch(/Homework 1, 2 was marked again: [23] marks changed/);
  await give(live, '56');
  expect(live.text).toContain('2 of 2');
  await close(teacher, 2);
  expect(await marksIn(teacher)).toMatchObject({ Ann: 2, Ben: 1, Cy: 1 });
  const { text } = await post.press('See answers', pupils[0]);
  expect(text).toMatch(/^(?![^]*❌)[^]*2 of 2[^]*✅ \*\*56/);
});

test.for([
  ['a choice', TIMES, CORRECTED, '56', '54'],
  [
    'a typed answer',
    { kind: 'typed', answer: 'Sydney' },
    { answer: 'Canberra' },
    'canberra',
    'Sydney',
  ],
  [
    'words to a number',
    { kind: 'typed', answer: 'nine' },
    { kind: 'number', answer: '10±1' },
    '11',
    'nine',
  ],
  [
    'a number to words',
    { kind: 'number', answer: '54' },
    { kind: 'typed', answer: '56' },
    '56',
    '54',
  ],
  ['a number', { kind: 'number', answer: '54' }, { answer: '56±1' }, '57', '54'],
  [
    'several',
    { kind: 'several', answer: 'x', also: ['y'], wrong: ['z'] },
    { also: ['z'], wrong: ['y'] },
    ['x', 'z'],
    ['x', 'y'],
  ],
] as [string, object, object, string, string][])(
  'an import corrects %s unasked',
  async ([, old, next, Ann, Ben]) => {
    const question = { question: 'Which?', ...old };
    const { table, teacher } = await marked(question, { Ann, Ben });
    const saved = await importAgain(table, SPARE, { ...question, ...next });
    expect(saved.text).toContain('2 marks changed');
    expect(saved.text).not.toContain('Should old marks');
    expect(await marksIn(teacher)).toEqual({ Ann: 2, Ben: 1 });
  },
);

test.for(['report', 'grades'])(
  '/homework %s makes a correction that a crash cut off',
  async (action) => {
    const { table, teacher } = await marked(TIMES, { Ann: '56', Ben: '54' });
    table.allowed.errors = true;
    table.onSave = (writes) =>
      writes.some(([key]) => key.startsWith('homework-')) ? 'fail' : undefined;
    await edit(teacher, '7 × 8', { answer: '56' });
    table.onSave = () => undefined;
    expect((await teacher.run(`/homework ${action}`)).text).toContain('2 marks changed');
    expect((await teacher.run(`/homework ${action}`)).text).not.toContain('marked again');
    expect(await marksIn(teacher)).toEqual({ Ann: 2, Ben: 1 });
  },
);

test('follows a question whose pack was removed, or whose row was rewritten', async () => {
  const [old, next] = [TIMES, CORRECTED].map(({ id: _id, ...question }) => question);
  const { table, teacher, pupils } = await marked(old, { Ann: '56', Ben: '54' });
  await (await teacher.run('/pack remove name:Unit')).press('Y');
  expect((await importAgain(table, next, SPARE)).text).toContain('2 marks changed');
  expect((await pupils[0].run('/quiz pack:Unit')).text).toContain('set as homework');
  await importAgain(table, { ...next, question: 'What is 7 × 8?', wrong: ['54', '63'] }, SPARE);
  expect((await pupils[0].run('/quiz pack:Unit')).text).toContain('set as homework');
  expect(await marksIn(teacher)).toEqual({ Ann: 2, Ben: 1 });
});

test('does not take another question of the same wording for one that is gone', async () => {
  const noun = { question: 'Which is a noun?', answer: 'cat', wrong: ['run', 'red'] };
  const { table, teacher } = await marked(noun, { Ann: 'cat' });
  await (await teacher.run('/pack remove name:Unit')).press('Y');
  await importAgain(table, { ...noun, answer: 'run', wrong: ['of', 'the'] }, SPARE);
  expect(await marksIn(teacher)).toEqual({ Ann: 2 });
});

test('a row that was overwritten touches no mark until the teacher says so', async () => {
  const { table, teacher } = await marked(TIMES, { Ann: '56', Ben: '54' });
  const other = { ...CORRECTED, question: '28 × 2?' };
  const ask = await importAgain(table, other, SPARE);
  expect(ask.text).toMatch(/asked: 7 × 8\?\n✅ 54\n.*now has: 28 × 2\?\n✅ 56/);
  const stale = ask.idOf('Y');
  await ask.press('N');
  expect((await ask.pressId(stale)).text).toContain('has been settled');
  // Its wording is now unchanged in the pack, but is still not what was asked.
  const again = await importAgain(table, { ...other, answer: '58', wrong: ['54', '56'] }, SPARE);
  expect(again.buttons).toContain('Y · Mark again');
  const last = await importAgain(table, other, SPARE);
  expect((await again.press('Y')).text).toContain('has changed again');
  expect(await marksIn(teacher)).toEqual({ Ann: 1, Ben: 2 });

  await table.restart(0);
  expect((await last.press('Y')).text).toContain('2 marks changed');
  expect(await marksIn(teacher)).toEqual({ Ann: 2, Ben: 1 });
});

test('an answer that was not offered is asked about, one question at a time', async () => {
  const { table, teacher } = await marked(TIMES, { Ann: '54' });
  const ask = await importAgain(table, { ...TIMES, answer: '55' }, { ...SPARE, answer: 'maybe' });
  expect(ask.buttons.slice(-3)).toEqual(['N · Keep marks', 'Y · Drop it', 'Keep all']);
  expect(await marksIn(teacher)).toEqual({ Ann: 2 });
  expect((await ask.press('Y')).text).toMatch(/1 mark changed[^]*could not have given/);
  expect((await ask.press('Y')).text).toContain('only question that still counts');
  await ask.press('N');
  expect([ask.buttons, await marksIn(teacher)]).toEqual([[], { Ann: 1 }]);
});

test('a ruling outlasts an import, and yields to an edit', async () => {
  const { table, teacher } = await marked(TIMES, { Ann: '56', Ben: '54', Cy: '58' });
  const fix = await fixing(teacher, '7 × 8');
  await pickLabel(fix, '56');
  expect(fix.text).toMatch(/2 marks changed[^]*Key: \*\*56/);
  const saved = await importAgain(table, { ...TIMES, answer: '58', wrong: ['54', '56'] }, SPARE);
  expect(saved.text).toContain('**Fix a question** stands');
  expect(await marksIn(teacher)).toEqual({ Ann: 2, Ben: 1, Cy: 1 });
  await edit(teacher, '7 × 8', { answer: '54' });
  expect(await marksIn(teacher)).toEqual({ Ann: 1, Ben: 2, Cy: 1 });
});

test.for([
  ['typed', 'Canberra', 'Canbera', 'canbera!', 'Perth'],
  ['number', '3.14', '3.1416', '3.1416', '3'],
])(
  'accepts a %s answer, changes its key, and restores it',
  async ([kind, answer, Ann, Ben, Cy]) => {
    const question = { kind, question: 'Which?', answer };
    const { table, teacher } = await marked(question, { Ann, Ben, Cy, Di: answer });
    const fix = await fixing(teacher, 'Which?');
    expect(fix.menus[0].options).toMatchObject([{ description: 'Given 2 times' }, { label: Cy }]);
    await fix.pick(fix.menus[0].options![0].value);
    await importAgain(table, { ...question, explanation: 'More.' }, SPARE);
    expect(await marksIn(teacher)).toEqual({ Ann: 2, Ben: 2, Cy: 1, Di: 2 });
    const rekey = async (typed: string) =>
      teacher.await(
        teacher.client.submit((await fix.press('Change the key')).exchange, { answer: typed }),
      );
    await rekey(kind === 'number' ? 'three' : '\u200B');
    expect(fix.text).toContain(`Key: **${answer}`);
    await rekey(Cy);
    expect(await marksIn(teacher)).toEqual({ Ann: 2, Ben: 2, Cy: 2, Di: 1 });
    await fix.press('Restore the pack’s key');
    expect(await marksIn(teacher)).toEqual({ Ann: 1, Ben: 1, Cy: 1, Di: 2 });
  },
);

test('drops a built-in question from everyone’s total, in any language, for staff alone', async () => {
  const table = await openTable();
  const [teacher, zoe] = [table.admin(), table.join('Zoé', { locale: 'fr' })];
  const post = postOf(await teacher.run('/homework set pack:canada due:friday count:2'));
  const game = await post.press('Start', zoe);
  await game.press('A');
  const fix = await fixing(teacher, '1. ');
  await fix.press('Drop the question');
  await fix.press('Other questions');
  await pickLabel(fix, '2. ');
  expect((await fix.press('Drop the question')).text).toContain('only question');
  await fix.pick('0');
  await game.press('A');
  expect(game.text).toContain('1 sur 1');
  await close(teacher);
  expect((await post.press('See answers', zoe)).text).toMatch(/1 sur 1[^]*Retirée/);

  const former = table.join('Former', { userId: teacher.id });
  expect((await fix.press('Other questions', former)).text).toContain('Manage Server');
});
