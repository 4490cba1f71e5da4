import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOUR } from '../../src/base/clock.ts';
import { builtInPack } from '../../src/packs/built-in.ts';
import { openTable } from '../play/table.ts';
import { csv, exported, json, letterOf, numbered, offer, png, save } from './files.ts';

const MEGABYTE = 2 ** 20;
const add = (admin, n, data, name = 'birds') =>
  admin.await(
    admin.client.send(`/pack add name:${name} question:Which bird? answer:Right ${n} wrong1:No`, {
      image: { name: `Right ${n}.png`, data: Buffer.from(data) },
    }),
  );

test('a flag is shown under a name and an alt text that give nothing away', async () => {
  const game = await (await openTable()).join().millioneh('pack:flags');
  for (let rung = 0; rung < 3; rung++) {
    const { data, filename, description } = game.files.at(-1);
    const { answer } = builtInPack('flags')
      .questions('en')
      .find(({ image }) => readFileSync(`assets/${image}`).equals(data));
    expect(description).toBe('The picture that this question asks about');
    expect(filename).toMatch(/^[\da-f]{10}\.png$/);
    await game.press(letterOf(game, `${answer}`));
  }
  expect(game.text).toContain('Question 4');
});

test("an https address is handed to Discord, and the pack's credit shows with it", async () => {
  const admin = (await openTable()).admin();
  const image = 'https://pictures.invalid/a.png';
  await save(
    admin,
    'web',
    json(
      numbered(7, () => ({ image })),
      'By *them*, CC BY-SA',
    ),
  );
  const game = await admin.millioneh('pack:web');
  expect([game.message.embeds.at(-1).image.url, game.files]).toEqual([image, []]);
  for (const { text } of [game, await admin.run('/pack list')])
    expect(text).toContain('-# By \\*them\\*, CC BY-SA');
  for (const format of ['json', 'csv']) {
    const { files } = await admin.run(`/pack export name:web format:${format}`);
    await save(admin, format, files[0].data);
    expect((await admin.millioneh(`pack:${format}`)).text).toContain('By \\*them\\*, CC BY-SA');
  }
});

test('a stored picture outlasts a restart and its deletion, and is never in a game', async () => {
  const table = await openTable();
  const admin = table.admin();
  for (let n = 0; n < 7; n++) await add(admin, n, png(20_000, n));
  const game = await table.join().millioneh('pack:birds');
  expect(JSON.stringify(await table.records('game:')).length).toBeLessThan(10_000);
  for (let n = 0; n < 7; n++) {
    const form = await admin.run(`/pack edit name:birds question:Right ${n}`);
    await (await form.submit('')).press('Y');
  }
  await table.restart();
  for (let rung = 0; rung < 7; rung++) {
    const n = Number(/Right (\d)/.exec(game.text)[1]);
    expect(game.files[0].data.equals(png(20_000, n))).toBe(true);
    expect(game.files[0].filename + game.files[0].description).not.toContain('Right');
    await game.press(letterOf(game, 'Right'));
  }
  await table.advance(HOUR);
  expect(await table.records('pack:')).toEqual({});
});

const birds = (word, from) =>
  json(
    numbered(7, (n) => ({
      question: `${word} ${n}?`,
      image: `data:image/png;base64,${png(0, from + n).toString('base64')}`,
    })),
  );

test.each([
  ['removed', async (admin) => (await admin.run('/pack remove birds')).press('Y'), 0],
  ['imported again', (admin) => save(admin, 'birds', birds('Other', 10)), 7],
])('a live game keeps its pictures when their pack is %s', async (_how, change, left) => {
  const table = await openTable();
  const admin = table.admin();
  await save(admin, 'birds', birds('Bird', 0));
  const game = await admin.millioneh('pack:birds');
  await change(admin);
  await table.services.storedPacks.sweep({ ids: [0], count: 1 });
  for (let rung = 0; rung < 7; rung++) {
    const n = Number(/Right (\d)/.exec(game.message.embeds.at(-1).description)[1]);
    expect(game.files[0].data.equals(png(0, n))).toBe(true);
    await game.press(letterOf(game, 'Right'));
  }
  await table.advance(HOUR);
  expect(Object.keys(await table.records('pack:'))).toHaveLength(left);
});

test.each(['/daily', '/duel opponent:@Ben', '/homework set due:friday pack:birds'])(
  '%s keeps its pictures when their pack is imported again',
  async (line) => {
    const table = await openTable();
    const [admin, player] = [table.admin(), table.join('Ben')];
    await save(admin, 'birds', birds('Bird', 0));
    await admin.run('/settings pack:birds');
    const post = await admin.run(line);
    await save(admin, 'birds', birds('Other', 10));
    await table.restart(HOUR);
    await table.advance(HOUR);
    const game = await (post.isPrivate ? player.run(line) : post.press(post.buttons[0], player));
    expect(game.text).toContain('Bird');
    expect(game.files[0].data.equals(png(0, Number(/Bird (\d)/.exec(game.text)[1])))).toBe(true);
  },
);

test('open homework keeps its pictures through a new import and a restart', async () => {
  const table = await openTable();
  const admin = table.admin();
  await save(admin, 'birds', birds('Bird', 0));
  const post = await admin.run('/homework set pack:birds due:3d');
  await save(admin, 'birds', birds('Other', 10));
  await table.restart();
  await table.advance(HOUR);
  const game = await post.press('Start', table.join());
  const n = Number(/Right (\d)/.exec(game.text)[1]);
  expect(game.files[0].data.equals(png(0, n))).toBe(true);
});

test('a picture is judged by its content and size', async () => {
  const table = await openTable();
  const admin = table.admin();
  expect((await add(admin, 0, '<svg/>')).text).toContain('not a PNG');
  expect((await add(admin, 0, png(MEGABYTE + 1))).text).toContain('up to 1 MB');
  expect(await table.records('pack')).toEqual({});
  expect((await add(admin, 0, png(MEGABYTE))).files).toHaveLength(1);
});

test('an export carries pictures, in parts that each import back', async () => {
  const admin = (await openTable()).admin();
  for (let n = 0; n < 4; n++) await add(admin, n, png(MEGABYTE, n));
  const first = await admin.run('/pack export birds');
  const second = await first.press('Get part 2');
  expect([first.files[0].filename, second.files[0].filename, second.buttons]).toEqual([
    'birds-1.json',
    'birds-2.json',
    [],
  ]);
  expect(first.text).toContain('5 MB');
  await save(admin, 'one', first.files[0].data);
  await save(admin, 'two', second.files[0].data);
  const back = [...(await exported(admin, 'one')), ...(await exported(admin, 'two'))];
  expect(
    back.map(
      ({ image }, n) => image === `data:image/png;base64,${png(MEGABYTE, n).toString('base64')}`,
    ),
  ).toEqual([true, true, true, true]);
  expect((await admin.run('/pack export name:birds format:csv')).text).toContain(
    'lacks 4 pictures',
  );
}, 30_000);

test('the flags export as a pack that plays in any server', async () => {
  const admin = (await openTable()).admin();
  await save(admin, 'copy', (await admin.run('/pack export flags')).files[0].data);
  expect((await admin.run('/pack list')).text).toContain('**copy** · 195 questions');
  expect((await admin.millioneh('pack:copy')).files).toHaveLength(1);
});

test("past a server's storage, the refusal says what to remove, and removing makes room", async () => {
  const admin = (await openTable({ PACK_STORAGE_MB: '1' })).admin();
  await add(admin, 0, png(600_000));
  expect((await add(admin, 1, png(300_000, 1), 'more')).text).toMatch(
    /may take 1 MB.*\*\*birds\*\* \(0\.8 MB\)/,
  );
  expect((await (await offer(admin, 'text', csv(4000))).press('Save')).text).toContain('**birds**');
  expect((await add(admin, 1, png(900_000, 1), 'more')).text).toContain('this pack alone');
  await (await (await admin.run('/pack edit name:birds question:bird')).submit('')).press('Y');
  expect((await add(admin, 1, png(300_000, 1), 'more')).text).toContain('The pack is made');
});
