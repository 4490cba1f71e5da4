import { describe, expect, test } from 'vitest';
import { packId } from '../../src/packs/edition.ts';
import { openTable } from '../play/table.ts';
import { csv, exported, json, letterOf, numbered, save } from './files.ts';

const send = (form, values) => form.player.await(form.player.client.submit(form.exchange, values));
const open = (admin, words) => admin.run(`/pack edit name:quiz question:${words}`);

async function setUp(file = csv(7)) {
  const table = await openTable();
  const admin = table.admin();
  await save(admin, 'quiz', file);
  return { table, admin };
}

describe('/pack edit', () => {
  test('finds a question by its words, from the suggestions or from a menu', async () => {
    const { table, admin } = await setUp(csv(250));
    expect((await open(table.join(), 'number')).text).toContain('Manage Server');
    expect((await admin.run('/pack edit name:world question:x')).text).toContain(
      "can't be changed",
    );
    expect((await open(admin, 'zebra')).text).toContain('No question');
    const values = ({ form }) => form.components.map(({ component }) => component.value ?? '');
    expect(values(await open(admin, 'NÖPE zebra 249'))).toEqual([
      'Number 249?',
      'Right 249',
      '',
      'No 249\nNay 249\nNope 249',
      '',
    ]);

    const [suggestion] = await admin.suggest('/pack edit name:quiz question:nay 123');
    expect(values(await open(admin, suggestion.value))[0]).toBe('Number 123?');
    const menu = await open(admin, 'number');
    expect(menu.text).toContain('first 25');
    await menu.pick(menu.menus[0].options[3].value);
    expect(values(await menu.press('Edit'))[0]).toBe('Number 3?');
  });

  test("keeps the id, the player's memory and the board, and leaves a live game alone", async () => {
    const { table, admin } = await setUp(csv(9));
    const player = table.join();
    const game = await player.millioneh('pack:quiz');
    const asked = [];
    for (let rung = 0; rung < 6; rung++) {
      asked.push(/Number (\d)/.exec(game.text)[1]);
      await game.press(letterOf(game, 'Right'));
    }
    asked.push(/Number (\d)/.exec(game.text)[1]);
    const idsNow = async () =>
      (await table.services.picker.open(admin.client.guildId, { packName: 'quiz' }, 1)).ids;
    const before = await idsNow();
    await (await (await open(admin, `${asked[0]}?`)).submit('')).press('Y · Delete');
    for (const n of asked.slice(1))
      await send(await open(admin, `${n}?`), { question: `Fixed ${n}?`, answer: `Yes ${n}` });
    expect(await idsNow()).toEqual(before.toSpliced(Number(asked[0]), 1));

    await game.press(letterOf(game, 'Right'));
    expect((await player.run('/highscores game:quiz')).text).toContain('$100,000');
    const again = await game.press('Play again');
    for (let rung = 0; rung < 2; rung++) await again.press(letterOf(again, 'Right'));
    expect(again.text).toContain('Fixed');
  });

  test("merges two admins' changes, and tells the second where they clash", async () => {
    const { table, admin } = await setUp();
    const other = table.admin();
    const forms = [
      await open(admin, '1?'),
      await open(other, '1?'),
      await open(other, '2?'),
      await open(admin, '1?'),
    ];
    await Promise.all([
      send(forms[0], { question: 'One?' }),
      send(forms[1], { explanation: 'Because.' }),
      send(forms[2], { wrong: 'x\n\n y ' }),
    ]);
    const clash = await send(forms[3], { question: 'Uno?' });
    expect(clash.text).toMatch(/Someone changed[^]*Uno\?/);
    expect((await clash.press('Edit')).form.components[0].component.value).toBe('One?');
    expect((await exported(admin, 'quiz')).slice(1, 3)).toMatchObject([
      { question: 'One?', explanation: 'Because.' },
      { question: 'Number 2?', wrong: ['x', 'y'] },
    ]);
  });

  test.each([
    [{ wrong: 'a b c d e f g h i j'.replaceAll(' ', '\n') }, '1 to 9 wrong'],
    [{ wrong: 'Right 1' }, 'the same'],
    [{ wrong: 'x'.repeat(301) }, '300 characters'],
    [{ answer: '3600', wrong: '3,600' }, 'the same'],
  ])('refuses %j, and gives back what was typed', async (values, cause) => {
    const { admin } = await setUp();
    const { text, isPrivate } = await send(await open(admin, '1?'), values);
    expect([isPrivate, text.includes(cause), text.includes(values.wrong)]).toEqual([
      true,
      true,
      true,
    ]);
    expect(await exported(admin, 'quiz')).toEqual(numbered(7));
  });

  test('corrects an answer where it was borrowed, and not where it was written', async () => {
    const rows = [
      'Canada?,Otawa,',
      'France?,Paris,',
      'Peru?,Lima,',
      'Italy?,Rome,',
      'Typo?,Oslo,Otawa',
    ];
    const { admin } = await setUp(
      ['Kind,Question,Answer,Wrong 1', ...rows]
        .join('\nborrowed,')
        .replace('borrowed,Typo', ',Typo'),
    );
    const holding = async (choice) =>
      (await exported(admin, 'quiz'))
        .filter(({ wrong }) => wrong.includes(choice))
        .map(({ question }) => question);
    const borrowers = (await holding('Otawa')).slice(0, -1);
    expect(borrowers).not.toEqual([]);
    expect((await send(await open(admin, 'canada'), { answer: 'Ottawa' })).text).toContain(
      'borrowed it',
    );
    expect([await holding('Ottawa'), await holding('Otawa')]).toEqual([borrowers, ['Typo?']]);
  });

  test('corrects a key without moving choices that refer to each other', async () => {
    const { admin } = await setUp(
      json([{ question: 'Which?', answer: 'x', wrong: ['y', 'Both A and B'], place: 0 }]),
    );
    await send(await open(admin, 'which'), { answer: 'Both A and B', wrong: 'y\nx' });
    expect(await exported(admin, 'quiz')).toMatchObject([
      { answer: 'Both A and B', wrong: ['x', 'y'], place: 2 },
    ]);
  });

  test('frees the old words for a new question, which has an id of its own', async () => {
    const { admin } = await setUp();
    await send(await open(admin, '1?'), { question: 'Other?' });
    const add = (question) =>
      admin.run(`/pack add name:quiz question:${question} answer:Right 1 wrong1:No`);
    expect((await add('Other?')).text).toContain('already');
    const added = await add('Number 1?');
    expect((await added.press('Edit')).form.components[0].component.value).toBe('Number 1?');
  });

  test('is undone by importing the first file again', async () => {
    const { table, admin } = await setUp(csv(100));
    await admin.run('/pack add name:quiz question:More? answer:Yes wrong1:No');
    expect(await exported(admin, 'quiz')).toHaveLength(101);
    await save(admin, 'quiz', csv(100));
    expect(await exported(admin, 'quiz')).toEqual(numbered(100));
    expect(Object.keys(await table.records('pack-'))).toHaveLength(2);
    expect(table.logged.filter((line) => line.includes('"pack import"'))).toHaveLength(2);
  });
});

test('/pack add makes a pack, loses nothing sent at once, and logs ids alone', async () => {
  const table = await openTable();
  const admin = table.admin();
  const name = "Mrs O'Neil's Ch. 3";
  const add = (n) =>
    admin.run(`/pack add name:${name} question:Secret ${n}? answer:Right wrong1:No wrong3:Nay`);
  await Promise.all([0, 1, 2, 3, 4, 5, 6].map(add));
  expect((await add(3)).text).toContain('already');
  expect((await admin.run('/pack add name:flags question:a answer:b wrong1:c')).text).toContain(
    'built-in',
  );
  expect((await table.join().millioneh(`pack:${name}`)).text).toContain('Secret');

  const lines = table.logged.filter((line) => line.includes('An admin acted.'));
  expect(lines).toHaveLength(7);
  expect(JSON.parse(lines[0])).toMatchObject({
    action: 'pack add',
    scope: admin.client.guildId,
    userId: admin.id,
    packId: packId(name),
  });
  expect(lines.join()).not.toMatch(/Neil|Secret/);
});

describe('/pack export', () => {
  test('as CSV keeps a credit that looks like a formula', async () => {
    const { admin } = await setUp(json(numbered(2), '@teacher'));
    await save(admin, 'copy', (await admin.run('/pack export name:quiz format:csv')).files[0].data);
    const [{ data }] = (await admin.run('/pack export name:copy')).files;
    expect(JSON.parse(data.toString()).credit).toBe('@teacher');
  });

  test('is refused once its last question is deleted, as is a game', async () => {
    const { admin } = await setUp(csv(1));
    await (
      await (await admin.run('/pack edit name:quiz question:Number')).submit('')
    ).press('Y · Delete');
    const refused = await admin.run('/pack export name:quiz');
    expect([refused.text, refused.files]).toEqual([expect.stringContaining('no questions'), []]);
    expect((await admin.run('/party pack:quiz')).text).toMatch(/0 questions.*Choose another pack/);
  });

  test.each([
    ['Français', 'Français.json'],
    ['生物', '生物.json'],
    ['Ch. 3', 'Ch-3.json'],
    ['Q&A', 'Q-A.json'],
  ])('names %s as %s', async (name, file) => {
    const admin = (await openTable()).admin();
    await save(admin, name, csv(2));
    expect((await admin.run(`/pack export name:${name}`)).files[0].filename).toBe(file);
  });
});
