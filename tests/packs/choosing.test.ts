import { describe, expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { builtInPack } from '../../src/packs/built-in.ts';
import { editionOf, packId } from '../../src/packs/edition.ts';
import { packs } from '../../src/store/migrations/packs.ts';
import { upgradeRecords } from '../../src/store/upgrade-records.ts';
import { answer, triviaIn } from '../play/solver.ts';
import { openTable } from '../play/table.ts';
import { csv, json, letterOf, numbered, save } from './files.ts';

const sourceOf = ({ subject }) =>
  builtInPack(subject.pack)
    .questions('en')
    .find(({ id }) => id === subject.id);
const idsOf = (questions) => questions.map(({ subject }) => subject.id);

async function setUp() {
  const table = await openTable();
  const admin = table.admin();
  const scope = admin.client.guildId;
  const random = new Random(1);
  const pick = async (selection, count, more = {}) => {
    const { picker } = table.services;
    const playable = await picker.open(scope, selection, count);
    return picker.pick(playable, count, { random, language: 'en', ...more });
  };
  /** As format 1 stored a pack. */
  const storeOld = async (name: string, questions) => {
    const pack = {
      id: packId(name),
      name,
      edition: editionOf(name, questions),
      length: questions.length,
    };
    await table.store.save([
      [`packs:${scope}`, { packs: [pack], loose: [] }],
      [`pack:${scope}:${pack.edition}:0`, questions],
      [`pack:${scope}:${pack.edition}:index`, { ids: '', difficulties: '0'.repeat(pack.length) }],
    ]);
    await upgradeRecords(table.store, [], 1, packs);
  };
  return { table, admin, player: table.join(), scope, pick, storeOld };
}

describe('/millioneh', () => {
  test('offers world after the classic seven', async () => {
    const { player } = await setUp();
    const game = await player.millioneh();
    await game.press('Quit');
    expect((await game.press('New questions')).text).toContain('world pack');
  });

  test('plays a category of world up the rungs, and again after a restart', async () => {
    const { table, player } = await setUp();
    expect(await player.suggest('/millioneh category:spa')).toEqual([
      { name: 'Space · 188 questions', value: 'space' },
    ]);
    const game = await player.millioneh('category:space');
    for (let difficulty = 1; difficulty <= 7; difficulty++) {
      expect(triviaIn(game.text)).toMatchObject({ category: 'space', difficulty });
      await answer(game);
    }
    await table.restart();
    expect((await game.press('Play again')).text).toContain('world pack · Space');
  });

  test('asks in French, and takes a category by its French title', async () => {
    const { table } = await setUp();
    const game = await table.join('Zoé', { locale: 'fr' }).millioneh('category:cinema');
    const french = builtInPack('world').questions('fr');
    expect(french.find(({ question }) => game.text.includes(question)).category).toBe('film');
    expect(game.text).toContain('Cinéma');
  });

  test("takes an imported pack's categories as written, and says how many one has", async () => {
    const { admin, player } = await setUp();
    const long = `Ch. 3: ${'long '.repeat(18)}end`;
    await save(admin, 'Q&A', json(numbered(10, (n) => ({ category: n < 7 ? long : 'Rest' }))));
    const suggested = await player.suggest('/millioneh pack:Q&A category:');
    expect(suggested.map(({ value }) => value)).toEqual([long, 'Rest']);
    const game = await player.millioneh(`pack:Q&A category:${long}`);
    await game.press('Quit');
    expect((await game.press('Play again')).text).toContain(long);

    const refusal = await player.run('/millioneh pack:Q&A category:rest');
    expect([refusal.isPrivate, refusal.text]).toEqual([
      true,
      expect.stringContaining('Rest** has 3 questions'),
    ]);
    expect((await player.run('/millioneh category:Rest')).text).toMatch(/no such category.*Film/);
    expect((await player.run('/millioneh pack:elements category:x')).text).toContain(
      'no categories',
    );
  });
});

describe('a pack stored in format 1', () => {
  test('has its categories listed, suggested and played', async () => {
    const { player, storeOld } = await setUp();
    await storeOld(
      'Old',
      numbered(9, (n) => ({ category: n < 7 ? 'Early' : 'Late' })),
    );
    expect(await player.suggest('/millioneh pack:old category:l')).toContainEqual({
      name: 'Late · 2 questions',
      value: 'Late',
    });
    expect((await player.run('/pack list')).text).toContain(
      '**Old** · 9 questions\n-# Early · Late',
    );
    expect((await player.millioneh('pack:old category:early')).text).toMatch(/Number [0-6]\?/);
  });

  test('keeps a name that a built-in pack has since taken, and both can be played', async () => {
    const { admin, player, storeOld } = await setUp();
    await storeOld('World', numbered(7));
    const own = await player.millioneh('pack:world');
    await own.press('Quit');
    expect((await own.press('Play again')).text).toContain('Number');
    const [builtIn] = await player.suggest('/millioneh pack:world');
    expect(builtIn.name).toBe('world · 3,100 questions · built in');
    expect(triviaIn((await player.millioneh(`pack:${builtIn.value}`)).text)).toBeDefined();
    expect(triviaIn((await player.millioneh('category:film')).text)).toBeDefined();
    await save(admin, 'world', csv(7, 'New'));
    expect((await player.millioneh('pack:world')).text).toContain('New');
  });
});

describe('the picker', () => {
  test.each([
    ['easy', [1, 1, 1, 2, 2, 2]],
    ['medium', [3, 4, 5]],
    ['hard', [6, 6, 6, 7, 7, 7]],
  ])('draws %s questions evenly from their rungs', async (difficulty, rungs) => {
    const { pick } = await setUp();
    const questions = await pick({ difficulty }, rungs.length);
    expect(questions.map((each) => sourceOf(each).difficulty)).toEqual(rungs);
  });

  test("uses the server's default pack while that can be played", async () => {
    const { table, admin, scope, pick } = await setUp();
    const packOf = async (selection, count = 3) => (await pick(selection, count))[0].subject.pack;
    expect(await packOf({})).toBe('world');
    await save(admin, 'ours', csv(5));
    await table.services.settings.change(scope, { pack: packId('ours') });
    expect(await packOf({})).toBe(packId('ours'));
    expect([await packOf({ category: 'food' }), await packOf({}, 6)]).toEqual(['world', 'world']);
    await admin.run('/pack hide ours');
    expect(await packOf({ allowHidden: true })).toBe('world');
    await (await admin.run('/pack remove ours')).press('Y');
    expect(await packOf({})).toBe('world');
  });

  test('repeats nothing in a server until the choice runs out, and then forgets only that choice', async () => {
    const { table, admin, pick } = await setUp();
    await save(admin, 'ours', json(numbered(20, (n) => ({ category: n % 2 ? 'food' : 'film' }))));
    const draw = async (category) =>
      idsOf(await pick({ packName: 'ours', category }, 5, { sharedBy: 'server' }));
    const food = await draw('food');
    const film = await draw('film');
    await table.restart();
    expect(new Set([...film, ...(await draw('film'))]).size).toBe(10);
    expect(new Set([...(await draw('film')), ...(await draw('film'))]).size).toBe(10);
    expect(new Set([...food, ...(await draw('food'))]).size).toBe(10);
  });

  test('avoids what either of two players has met, and the questions of their last game', async () => {
    const { table, admin, player, pick } = await setUp();
    await save(admin, 'ours', json(numbered(8)));
    const met = [];
    for (const each of [admin, player]) {
      const game = await each.run('/quiz pack:ours count:1');
      await game.press('A');
      const { seen } = await table.services.players.read(each.id);
      met.push(Math.log2(Buffer.from(seen[0][1], 'base64')[0]));
    }
    const shared = { sharedBy: [admin.id, player.id] };
    const fresh = 8 - new Set(met).size;
    const first = await pick({ packName: 'ours' }, fresh, shared);
    expect(first.filter(({ subject }) => met.includes(subject.seen.position))).toEqual([]);
    const avoid = idsOf(first).slice(0, 4);
    const rematch = await pick({ packName: 'ours' }, 4, { ...shared, avoid });
    expect(new Set([...avoid, ...idsOf(rematch)]).size).toBe(8);
  });

  test('avoids what a player saw in the other language', async () => {
    const { table, admin } = await setUp();
    const seen = new Set();
    for (let round = 0; round < 14; round++) {
      const language = round % 2 ? 'fr' : 'en';
      await table.services.settings.change(admin.client.guildId, { language });
      const game = await admin.millioneh('pack:flags category:oceania');
      seen.add(game.files[0].filename);
      await game.press(game.buttons[4]);
    }
    expect(seen.size).toBe(14);
  });

  test('gives ids the same questions in either language and any order', async () => {
    const { table, scope, pick } = await setUp();
    const wanted = [...(await pick({}, 20)), ...(await pick({ pack: 'flags' }, 5))].map(
      (each) => each.subject,
    );
    const realise = (list, language, seed = 5) =>
      table.services.picker.realise(scope, list, language, seed);
    const keys = (questions) => questions.map(({ subject, right }) => [subject.id, right]);
    const english = await realise([...wanted, { pack: 'world', id: 'gone' }], 'en');
    const french = (await realise(wanted.toReversed(), 'fr')).toReversed();
    expect(idsOf(english)).toEqual(wanted.map(({ id }) => id));
    expect(keys(french)).toEqual(keys(english));
    expect(french[0].prompt).not.toBe(english[0].prompt);
    expect(keys(await realise(wanted, 'en', 6))).not.toEqual(keys(english));
  });

  test('replaces a switched-off question with its like, for those who have not met it', async () => {
    const { table, scope, pick } = await setUp();
    const { picker, reports } = table.services;
    const drawn = await pick({ category: 'music' }, 7);
    expect(await picker.replaceSwitchedOff(scope, drawn, 'en', 1)).toBe(drawn);
    for (const { subject } of [drawn[0], drawn[4]]) {
      await reports.flag(scope, subject);
      await reports.settle(scope, subject, 'off');
    }
    const replaced = await picker.replaceSwitchedOff(scope, drawn, 'en', 1, 2);
    expect(replaced.toSpliced(4, 1)).toEqual(drawn.toSpliced(4, 1));
    expect(idsOf(drawn)).not.toContain(replaced[4].subject.id);
    expect(sourceOf(replaced[4])).toMatchObject({ category: 'music', difficulty: 5 });
    expect(idsOf(await picker.replaceSwitchedOff(scope, drawn, 'fr', 1, 2))).toEqual(
      idsOf(replaced),
    );
  });
});

test('a hidden pack reaches nobody without Manage Server, until it is shown again', async () => {
  const { admin, player } = await setUp();
  await save(admin, 'Exam', csv(7));
  const before = await player.millioneh('pack:exam');
  await before.press(letterOf(before, 'Right'));
  await before.press('Quit');
  await save(admin, 'Exam hidden:true', csv(8));
  await save(admin, 'Exam', csv(9));

  for (const line of [
    '/pack list',
    '/highscores',
    '/highscores game:exam',
    `/highscores game:millioneh:${packId('Exam')}`,
  ])
    expect((await player.run(line)).text).not.toContain('Exam');
  for (const line of [
    '/millioneh pack:exam',
    '/party pack:exam',
    '/highscores game:exam',
    '/pack export name:exam',
  ])
    expect(await player.suggest(line)).toEqual([]);
  for (const line of [
    '/millioneh pack:exam',
    `/millioneh pack:${packId('Exam')}`,
    '/party pack:exam',
  ])
    expect((await player.run(line)).text).toContain('no pack of that name');
  expect((await before.press('Play again')).text).toContain('no pack of that name');

  expect((await admin.run('/pack list')).text).toContain('**Exam** · 9 questions · hidden');
  expect((await admin.millioneh('pack:exam')).isPrivate).toBe(true);
  expect((await admin.run('/party pack:exam rounds:5')).buttons).toContain('Start');
  await admin.run('/pack hide name:exam hidden:false');
  expect((await before.press('Play again')).text).toContain('Number');
  expect((await player.run('/highscores')).text).toContain('Exam');
});
