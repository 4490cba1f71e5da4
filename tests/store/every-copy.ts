import { expect, test } from 'vitest';
import { backendFor } from '../../src/store/open.ts';
import { parseDatabaseUrl } from '../../src/store/url.ts';
import { inOtherProcess } from './other-process.ts';
import { copyDatabase, formatOf, numbered, open, refusal, scanned, type Site } from './site.ts';

type NewSite = () => Site | Promise<Site>;

/** What a copy must do between any two kinds of database. */
export function testEveryCopy(newSource: NewSite, newTarget: NewSite) {
  const prepare = async () => {
    const [from, to] = [await newSource(), await newTarget()];
    const source = await open(from);
    await source.save(numbered('a:', 600));
    return { from, to, source, copy: () => copyDatabase(from.url, to.url) };
  };

  test('copies every record, but no interaction token', async () => {
    const { to, source, copy } = await prepare();
    const game = { name: 'a\0\ud83d🍁', tokens: ['secret'], state: { tokens: 3 } };
    await source.save(Object.entries({ 'game:1': game, 'game:2': null, pack: { tokens: 1 } }));
    expect(await copy()).toBe(603);
    expect(await scanned(await open(to), '')).toEqual([
      ...numbered('a:', 600),
      ...Object.entries({ 'game:1': { ...game, tokens: [] }, 'game:2': null, pack: { tokens: 1 } }),
    ]);
    expect(await source.get('game:1')).toEqual(game);
  });

  test('is of one moment while a bot is writing', async () => {
    const { from, to, source, copy } = await prepare();
    await source.save(numbered('b:', 5000));
    const bot = inOtherProcess(`
      const store = await openStore(${JSON.stringify(from.url)});
      await store.claim([0], 1, () => {});
      for (let n = 1; ; n++) {
        await store.save([['a:first', n], ['z:last', n]]);
        if (n === 1) say(n);
      }`);
    await bot.hasSaid(1);
    expect(await copy()).toBe(5602);
    const target = await open(to);
    const first = await target.get<number>('a:first');
    expect(await target.get('z:last')).toBe(first);
    await expect.poll(() => source.get('a:first')).toBeGreaterThan(first!);
  });

  test('fills an empty database, but not while a bot is running on it', async () => {
    const { to, copy } = await prepare();
    const target = await open(to);
    await target.claim([0], 1, () => {});
    expect(await refusal(copy())).toMatch(/A bot is running/);
    await target.close();
    expect(await copy()).toBe(600);
  });

  test('never overwrites data, its own included', async () => {
    const { from, to, copy } = await prepare();
    const target = await open(to);
    await target.save([['mine', 1]]);
    expect(await refusal(copy())).toMatch(/already has data/);
    expect(await refusal(copyDatabase(from.url, from.url))).toMatch(/already has data/);
    expect(await scanned(target, '')).toEqual([['mine', 1]]);
  });

  test("leaves another program's database alone", async () => {
    const { to, copy } = await prepare();
    await to.sql('CREATE TABLE invoices (total INTEGER)');
    expect(await refusal(copy())).toMatch(/not a Quizeh database/);
  });

  test('refuses a source that is missing or newer, and makes nothing', async () => {
    const { from, to, copy } = await prepare();
    const missing = await newSource();
    expect(await refusal(copyDatabase(missing.url, to.url))).toMatch(/no Quizeh database/);
    await from.sql('UPDATE quizeh_format SET version = version + 1');
    expect(await refusal(copy())).toMatch(/newer Quizeh/);
    expect([(await open(missing)).isNew, (await open(to)).isNew]).toEqual([true, true]);
  });

  test('keeps the format on both sides, so that an older release can use the backup', async () => {
    const { from, to, copy } = await prepare();
    await from.sql('UPDATE quizeh_format SET version = 1');
    await copy();
    expect([await formatOf(from), await formatOf(to)]).toEqual([1, 1]);
  });

  test('goes on past damage, and leaves behind the games that could hide a token', async () => {
    const { from, to, source, copy } = await prepare();
    const torn = `'{"tokens":["secret'`;
    await from.sql(
      `INSERT INTO keyv (key, value) VALUES ('game:1', ${torn}), ('game:2', ${torn}), ('z', '{')`,
    );
    await source.get('game:2');
    expect(await copy()).toBe(601);
    const target = await open(to);
    expect(await scanned(target, '', 'secret')).toEqual([]);
    await target.get('z');
    expect(await target.get('damaged:z')).toMatchObject({ text: '{' });
  });

  test('a copy that fails part way leaves no database', async () => {
    const to = await newTarget();
    async function* pages() {
      yield [{ key: 'a', value: '1' }];
      throw new Error('the source went away');
    }
    const target = await backendFor(parseDatabaseUrl(to.url));
    expect(await refusal(target.fill({ format: 1, pages: pages() }))).toMatch(/source went away/);
    expect((await open(to)).isNew).toBe(true);
  });
}
