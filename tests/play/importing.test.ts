import { describe, expect, test } from 'vitest';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { PICTURE, workbook, zip } from '../packs/import/files.ts';
import type { Player, View } from './player.ts';
import { openTable } from './table.ts';

const UNPROVEN = 'Question,A,B,C,Correct\nOne?,Ash,Elm,Fir,1\nTwo?,Cod,Eel,Ray,2';
const NO_KEY = 'Question,A,B,C\nOne?,Ash,Elm,Fir\nTwo?,Cod,Eel,Ray';

const offer = (admin: Player, data: string | Buffer, name = 'quiz') =>
  admin.run(`/pack import name:${name}`, { name: 'quiz.txt', data });
const answersIn = (view: View) => [...view.text.matchAll(/✅ (\w+)/g)].map(([, answer]) => answer);
const exported = async (admin: Player) =>
  JSON.parse((await admin.run('/pack export name:quiz')).files[0].data.toString()).questions;
const picked = (view: View) =>
  view.menus.map(({ options }) =>
    options!.filter((each) => each.default).map(({ label }) => label),
  );

async function openDesk(options = {}) {
  const table = await openTable();
  const admin = table.admin(options);
  const pick = async (view: View, menu: number, ...values: string[]) => {
    await table.advance(1000);
    await admin.await(admin.client.pick(view.message.id, view.menus[menu].custom_id!, ...values));
    // Or the next press would be taken for a double tap.
    await table.advance(1000);
  };
  return { table, admin, pick };
}

test('an unproven count is said at the top, and the other reading is one press away', async () => {
  const { admin } = await openDesk();
  const preview = await offer(admin, UNPROVEN);
  expect(preview.message.embeds[0].description).toMatch(/^⚠️ .*counted from 0 or from 1/);
  expect(preview.text).toContain(
    'Question: column A. Choices: B to D. Right answer: E, counted from 1.',
  );
  expect(answersIn(preview)).toEqual(['Ash', 'Eel']);

  const staleSave = preview.idOf('Save');
  await preview.press('Count from 0');
  expect(answersIn(preview)).toEqual(['Elm', 'Ray']);
  expect(preview.buttons).toEqual(['Save', 'Count from 1', 'Change columns', 'Cancel']);
  expect(preview.idOf('Save')).not.toBe(staleSave);
  await preview.press('Save');
  expect(await exported(admin)).toMatchObject([{ answer: 'Elm' }, { answer: 'Ray' }]);
});

test('a double tap switches the count once', async () => {
  const { admin } = await openDesk();
  const preview = await offer(admin, UNPROVEN);
  await preview.press('Count from 0');
  await admin.await(preview.click('Count from 1'));
  expect(answersIn(preview)).toEqual(['Elm', 'Ray']);
});

test('short answers are typed, and one button switches to borrowed choices and back', async () => {
  const { admin } = await openDesk();
  const preview = await offer(admin, 'Question,Answer\nOne?,Ash\nTwo?,Elm');
  expect(preview.text).toContain('2 questions have no wrong choices, so players type the answer');
  await preview.press('Borrow choices');
  expect(preview.text).toContain('2 questions have wrong choices borrowed');
  await preview.press('Type the answers');
  await preview.press('Save');
  expect(await exported(admin)).toMatchObject([{ kind: 'typed' }, { kind: 'typed' }]);
});

test('a key that was assumed is said at the top, and shown', async () => {
  const { admin } = await openDesk();
  const marked = ['Ash', 'Elm', 'Fir'].map((tree, at) => `${at + 1}. Tree ${at}?\nAnswer: ${tree}`);
  const preview = await offer(admin, [...marked, '4. Last?\nYew'].join('\n\n'));
  expect(preview.message.embeds[0].description).toMatch(/^⚠️ No answer is marked/);
  expect(answersIn(preview)).toEqual(['Ash', 'Elm', 'Yew']);
  expect(preview.text).toContain('Read the warning at the top');
});

test("a zip's pictures are stored with the pack", async () => {
  const { table, admin } = await openDesk();
  table.startsWorkers = true;
  const picture = Buffer.from(PICTURE.split(',')[1], 'base64');
  const file = zip({ 'quiz.csv': 'Question,Answer,Image\nOne?,Ash,ash.png', 'ash.png': picture });
  await (await offer(admin, file)).press('Save');
  expect(await exported(admin)).toMatchObject([{ image: PICTURE }]);
});

test('a sheet that gives points is offered as a quiz night', async () => {
  const { admin } = await openDesk();
  const sheet = { name: 'pub.csv', data: 'Question,Answer,Points\nCapital of Peru?,Lima,2' };
  const preview = await admin.run('/pack import name:Pub', sheet);
  await preview.press('Save');
  expect(preview.text).toContain('Saved 1 question. To play: `/quiznight pack:Pub`');
});

test('a hidden pack is said to be hidden, also when it is replaced', async () => {
  const { admin } = await openDesk();
  for (const name of ['quiz hidden:true', 'quiz']) {
    const { text } = await (await offer(admin, UNPROVEN, name)).press('Save');
    expect(text).toMatch(/hidden.*homework set.*quiznight/);
    expect(text).not.toContain('/party');
  }
});

test('replacing a pack says what is new, changed and gone, and that edits will be lost', async () => {
  const { admin } = await openDesk();
  await (await offer(admin, 'Question,Answer\nOne?,Ash\nTwo?,Elm\nThree?,Fir')).press('Save');
  const file = 'Question,Answer\nOne?,Ash\nTwo?,Oak\nFour?,Yew\nFive?,Box';
  const preview = await offer(admin, file);
  expect(preview.text).toContain('2 new · 1 changed · 1 gone');
  expect(preview.text).not.toContain('will be lost');
  await preview.press('Borrow choices');
  expect(preview.text).toContain('2 new · 2 changed · 1 gone');
  await admin.run('/pack add name:quiz question:Six? answer:Bay wrong1:Fig');
  expect((await offer(admin, file)).text).toMatch(/2 gone\n\*\*Edits made in Discord will be lost/);
});

describe('Change columns', () => {
  test('is where a table that cannot be worked out opens', async () => {
    const { table, admin, pick } = await openDesk();
    table.startsWorkers = true;
    const preview = await offer(admin, NO_KEY);
    expect(preview.text).toContain('which column is the right answer');
    expect(preview.buttons).not.toContain('Save');

    await pick(preview, 2, '3');
    await pick(preview, 3, 'apart');
    await pick(preview, 1, '2');
    expect(picked(preview)).toEqual([
      ['Question: A · Question'],
      ['Choice: C · B'],
      ['Right answer: D · C'],
      ['Given on its own'],
    ]);
    await pick(preview, 1, '1', '2');
    await preview.press('Done');
    expect(preview.menus).toEqual([]);
    expect(preview.text).not.toContain('⚠️');
    await preview.press('Save');
    expect((await exported(admin))[0]).toMatchObject({ answer: 'Fir', wrong: ['Ash', 'Elm'] });
  });

  test('turns cards round and drops their header, in French', async () => {
    const { admin, pick } = await openDesk({ locale: 'fr' });
    const preview = await offer(admin, 'English\tFrench\ndog\tchien\ncat\tchat');
    await preview.press('Changer les colonnes');
    await preview.press('La 1re ligne est l’en-tête');
    await pick(preview, 0, '1');
    expect(answersIn(preview)).toEqual(['dog', 'cat']);
    await preview.press('Terminé');
    await preview.press('Emprunter des choix');
    expect(preview.text).toMatch(/colonne B[^]*2 questions ont des choix de réponse empruntés/);
  });

  test('also chooses the explanation, category, picture and accepted answers', async () => {
    const { admin, pick } = await openDesk();
    const file =
      'Question,Answer,Why it is so,Unit,Visual,Fine too,Topic\nOne?,Ash,It is,Trees,https://example.org/1,Elm,x';
    const preview = await offer(admin, file);
    await preview.press('Change columns');
    await preview.press('More columns');
    await pick(preview, 1, 'none');
    expect(picked(preview)[1]).toEqual(['Category or round: none']);
    await pick(preview, 0, '3');
    for (const menu of [1, 0, 2, 3]) await pick(preview, menu, String(menu + 2));
    await preview.press('Save');
    expect(await exported(admin)).toMatchObject([
      { explanation: 'It is', category: 'Trees', image: 'https://example.org/1', also: ['Elm'] },
    ]);
  });

  test('reaches each table of a workbook, however wide', async () => {
    const { admin, pick } = await openDesk();
    const spare = Array.from({ length: 40 }, (_, at) => `Note ${at} ${'*'.repeat(150)}`);
    const file = workbook({
      Trees: [
        ['Question', 'Answer', 'Wrong', ...spare],
        ['One?', 'Ash', 'Elm', ...spare],
      ],
      Fish: [
        ['Question', 'A', 'B', 'Correct'],
        ['Two?', 'Cod', 'Eel', 1],
      ],
    });
    const preview = await offer(admin, file);
    await preview.press('Change columns');
    await pick(preview, 3, 'from0');
    await preview.press('Next table');
    expect(preview.text).toContain('Sheet “Trees”');
    expect(preview.menus[0].options).toHaveLength(25);
    expect(answersIn(preview)).toEqual(['Ash', 'Eel']);
  });

  test('is not offered where the format marks the answers, and not after a restart', async () => {
    const { table, admin } = await openDesk();
    expect((await offer(admin, 'Who? {=Me ~You}')).buttons).toEqual(['Save', 'Cancel']);
    const preview = await offer(admin, UNPROVEN);
    await table.restart();
    expect((await preview.press('Change columns')).text).toContain('import the file again');
  });
});

describe('each server has its share', () => {
  test("of previews: a fourth closes its own first, and nobody else's", async () => {
    const { table, admin } = await openDesk();
    const theirs = await offer(table.admin({ guildId: serverId(1) }), UNPROVEN);
    const ours: View[] = [];
    for (const name of 'abcd') ours.push(await offer(admin, UNPROVEN, name));
    expect((await ours[0].press('Save')).text).toContain('expired');
    expect((await ours[1].press('Save')).text).toContain('Saved');
    expect((await theirs.press('Save')).text).toContain('Saved');
  });

  test('of the reading', async () => {
    const { table, admin } = await openDesk();
    table.startsWorkers = true;
    const flood = Array.from('abcdef', (name) => offer(admin, UNPROVEN, name));
    const theirs = await offer(table.admin({ guildId: serverId(1) }), UNPROVEN);
    expect(theirs.buttons).toContain('Save');
    const texts = (await Promise.all(flood)).map(({ text }) => text);
    expect(texts.filter((text) => text.includes('2 files being read'))).not.toEqual([]);
  });
});

test.each(['Ch. 3', 'Q&A', "Mrs O'Neil's quiz"])('a pack may be named %s', async (name) => {
  const { admin } = await openDesk();
  await (await offer(admin, UNPROVEN, name)).press('Save');
  expect((await admin.run('/pack list')).text).toContain(name);
});
