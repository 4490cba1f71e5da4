import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { eraseDamaged } from '../../src/store/damage.ts';
import { FORMAT_VERSION } from '../../src/store/format.ts';
import { openStore } from '../../src/store/open.ts';
import { type Store, StoreError, type Write } from '../../src/store/store.ts';
import { inOtherProcess } from './other-process.ts';
import { formatOf, numbered, open, refusal, scanned, type Site } from './site.ts';

const addOne = (count = 0) => count + 1;

/** What a store must do on any database. */
export function testEveryStore(newSite: () => Site | Promise<Site>) {
  const fresh = async () => {
    const site = await newSite();
    return { site, store: await open(site) };
  };

  describe('opening', () => {
    test('is new once, and keeps what was in flight when it closed', async () => {
      const { site, store } = await fresh();
      const pending = [store.save([['a', 1]]), store.update('b', addOne)];
      await store.close();
      await Promise.all(pending);
      const again = await open(site);
      expect([store.isNew, again.isNew]).toEqual([true, false]);
      expect(Object.fromEntries(await scanned(again, ''))).toEqual({ a: 1, b: 1 });
    });

    test('a closed store refuses everything', async () => {
      const { store } = await fresh();
      await store.close();
      await expect(store.get('a')).rejects.toThrow(StoreError);
      await expect(store.save([['a', 1]])).rejects.toThrow(StoreError);
      await expect(store.update('a', addOne)).rejects.toThrow(StoreError);
      await expect(scanned(store, '')).rejects.toThrow(StoreError);
    });

    test('two that start together make it once', async () => {
      const site = await newSite();
      const stores = await Promise.all([open(site), open(site)]);
      expect(stores.filter((store) => store.isNew)).toHaveLength(1);
    });

    test('refuses a newer format, and leaves it whole', async () => {
      const { site, store } = await fresh();
      await store.save([['a', 1]]);
      await store.close();
      await site.sql('UPDATE quizeh_format SET version = version + 1');
      expect(await refusal(openStore(site.url))).toContain(
        `newer Quizeh (format ${FORMAT_VERSION + 1}`,
      );
      await site.sql('UPDATE quizeh_format SET version = version - 1');
      expect(await (await open(site)).get('a')).toBe(1);
    });

    test('opens format 1 whole, and stamps it so that an older release refuses it', async () => {
      const { site, store } = await fresh();
      await store.save([['a', 1]]);
      await store.close();
      await site.sql('UPDATE quizeh_format SET version = 1');
      const upgrade = { backUp: async () => {}, rewrite: async () => {} };
      await (await openStore(site.url, undefined, upgrade)).close();
      expect(await scanned(await open(site), '')).toEqual([['a', 1]]);
      expect(await formatOf(site)).toBe(FORMAT_VERSION);
    });

    test.each(['invoices (total INTEGER)', 'keyv (key TEXT, value TEXT)'])(
      "refuses another program's database that holds %s",
      async (table) => {
        const site = await newSite();
        await site.sql(`CREATE TABLE ${table}`);
        expect(await refusal(openStore(site.url))).toMatch(/not a Quizeh database/);
        await expect(site.sql('SELECT * FROM quizeh_format')).rejects.toThrow(/quizeh_format/);
      },
    );

    test.each(['DROP TABLE keyv', 'DELETE FROM quizeh_format'])('refuses after %s', async (sql) => {
      const { site, store } = await fresh();
      await store.close();
      await site.sql(sql);
      expect(await refusal(openStore(site.url))).toMatch(/damaged/);
    });
  });

  describe('get and save', () => {
    test('any JSON comes back as it went in', async () => {
      const { store } = await fresh();
      const shapes = [null, false, 0, '', [], {}, { value: 1, expires: 1 }];
      const characters = ['a\0b', '\ud83d', '\udc00x', '🍁 é 日本', '\\u0000'];
      const syntax = [':colon', ':base64:AAAA', "'); DROP TABLE keyv; --", '{"a",b}', 'NULL'];
      const values = [...shapes, ...characters, ...syntax, 'x'.repeat(2_000_000)];
      await store.save(values.map((value, n) => [`v:${n}`, value]));
      expect(await Promise.all(values.map((_, n) => store.get(`v:${n}`)))).toEqual(values);
      expect(await store.get('absent')).toBeUndefined();
      expect(await store.get('no\0such key')).toBeUndefined();
    });

    test('takes the value as it was at the call', async () => {
      const { store } = await fresh();
      const game = { turn: 1 };
      const saving = store.save([['game', game]]);
      game.turn = 2;
      await saving;
      expect(await store.get('game')).toEqual({ turn: 1 });
    });

    test('overlapping saves apply in order, and a read sees those before it', async () => {
      const { store } = await fresh();
      const key = fc.constantFrom('a', 'b', 'c');
      const writes = fc.array(fc.tuple(key, fc.option(fc.nat(), { nil: undefined })));
      const model = new Map<string, unknown>();
      const property = fc.asyncProperty(fc.array(fc.tuple(writes, fc.boolean())), async (saves) => {
        const pending = [];
        for (const [save, pause] of saves) {
          pending.push(store.save(save));
          for (const [name, value] of save) model.set(name, value);
          if (pause) await new Promise(setImmediate);
        }
        const read = await Promise.all(['a', 'b', 'c'].map((name) => store.get(name)));
        expect(read).toEqual(['a', 'b', 'c'].map((name) => model.get(name)));
        await Promise.all(pending);
      });
      await fc.assert(property, { seed: 1, numRuns: 100 });
    });

    test('a large save that fails part way changes nothing, and is never seen', async () => {
      const { site, store } = await fresh();
      const observer = await open(site);
      await store.save(numbered('old:', 1200));
      await site.refuseOneKey();
      const deletes = numbered('old:', 1200).map(([key]): Write => [key, undefined]);
      const writes = [...deletes, ...numbered('new:', 1200)];

      const failing = expect(store.save([...writes, ['refused', 1]])).rejects.toThrow(StoreError);
      await new Promise(setImmediate);
      const seen = await Promise.all([store.get('new:000000'), observer.get('old:000000')]);
      await failing;
      expect(seen).toEqual([undefined, 0]);
      expect(await scanned(store, '')).toEqual(numbered('old:', 1200));

      await store.save(writes);
      expect(await scanned(store, '')).toEqual(numbered('new:', 1200));
    });

    test.each<[string, Write]>([
      ['a value that is not JSON', ['bad', 1n]],
      ['a function', ['bad', () => {}]],
      ['an empty key', ['', 1]],
      ['a key with a NUL', ['a\0', 1]],
      ['a key that is too long', ['k'.repeat(256), 1]],
    ])('%s fails its own save and no other', async (_name, write) => {
      const { store } = await fresh();
      const other = store.save([['other', 1]]);
      await expect(store.save([['same', 1], write])).rejects.toThrow(StoreError);
      await other;
      expect(await scanned(store, '')).toEqual([['other', 1]]);
    });

    test('a locked database fails the save, and works again afterwards', async () => {
      const { site, store } = await fresh();
      await store.save([['a', 1]]);
      const unlock = await site.lock();
      await expect(store.save([['a', 2]])).rejects.toThrow(StoreError);
      expect(await store.get('a')).toBe(1);
      await unlock();
      expect(await store.update('a', (a = 0) => Number(a) + 10)).toBe(11);
    });

    test('kill -9 tears no save, loses none that was confirmed, and frees the claim', async () => {
      const site = await newSite();
      for (const rounds of [1, 4, 9]) {
        const bot = inOtherProcess(`
          const store = await openStore(${JSON.stringify(site.url)});
          await store.claim([0], 1, () => {});
          for (let round = ((await store.get('r:0')) ?? 0) + 1; ; round++) {
            const writes = Array.from({ length: 600 }, (_, n) => ['r:' + n, round]);
            await store.save([...writes, ['m:' + (round - 1), undefined], ['m:' + round, round]]);
            say(round);
          }`);
        await bot.hasSaid(rounds);
        const store = await open(site);
        expect(await refusal(store.claim([0], 1, () => {}))).toMatch(/Another Quizeh process/);
        const confirmed = Number((await bot.kill()).at(-1));
        await vi.waitFor(() => store.claim([0], 1, () => {}), 10_000);

        const values = (await scanned<number>(store, '')).map(([, round]) => round);
        expect(values).toEqual(Array(601).fill(values[0]));
        expect([confirmed, confirmed + 1]).toContain(values[0]);
        await store.close();
      }
    });
  });

  describe('damage', () => {
    async function withRow(text: string) {
      const site = await newSite();
      const log = { error: vi.fn() };
      const store = await open(site, log);
      await store.save(Object.entries({ a: 1, b: 2, c: 3 }));
      await site.sql(`UPDATE keyv SET value = '${text}' WHERE key = 'b'`);
      return { site, store, logged: log.error.mock.calls };
    }

    describe.each(['{"token":"secret', ''])('the row %j', (text) => {
      test.each<[string, (store: Store) => Promise<unknown>, unknown]>([
        ['get', (store) => Promise.all([store.get('b'), store.get('b')]), [undefined, undefined]],
        ['update', (store) => store.update('b', addOne), 1],
        ['scan', (store) => scanned(store, 'b'), []],
      ])('is absent to %s, kept, and logged once', async (_name, read, expected) => {
        const { store, logged } = await withRow(text);
        expect(await read(store)).toEqual(expected);
        await store.get('b');
        const reason = 'It is not JSON.';
        expect(await scanned(store, 'damaged:')).toEqual([
          ['damaged:b', { key: 'b', reason, text }],
        ]);
        expect(logged).toEqual([[{ key: 'b', reason }, expect.stringContaining('damaged:b')]]);
      });
    });

    test('a scan gives the sound records on both sides of it', async () => {
      const { store } = await withRow('{');
      expect(Object.fromEntries(await scanned(store, ''))).toEqual({ a: 1, c: 3 });
    });

    test('an owner sets aside a record of the wrong shape, even within an update', async () => {
      const { store, logged } = await withRow('null');
      const count = await store.update<number>('b', async (stored) => {
        if (stored === null) await store.setAside('b', 'It is no count.', stored);
        return (stored ?? 10) + 1;
      });
      expect([count, await store.get('b')]).toEqual([11, 11]);
      expect(await store.get('damaged:b')).toEqual({
        key: 'b',
        reason: 'It is no count.',
        text: 'null',
      });
      expect(logged).toHaveLength(1);
    });

    test('a record that was since replaced or deleted is left alone', async () => {
      const { store, logged } = await withRow('2');
      await store.setAside('b', 'It is no count.', null);
      await store.setAside('absent', 'It is no count.');
      expect(Object.fromEntries(await scanned(store, ''))).toEqual({ a: 1, b: 2, c: 3 });
      expect(logged).toEqual([]);
    });

    test('while it cannot be set aside, reading it fails and loses nothing', async () => {
      const { site, store } = await withRow('{');
      const unlock = await site.lock();
      await expect(store.get('b')).rejects.toThrow(StoreError);
      await unlock();
      expect(await store.get('b')).toBeUndefined();
      expect(await store.get('damaged:b')).toMatchObject({ text: '{' });
    });

    test('what was set aside is erased by an id in its key or its text', async () => {
      const { store } = await fresh();
      const rows = {
        'player:123': null,
        'board:1': ['123'],
        ['k'.repeat(255)]: '123',
        'player:456': 0,
      };
      await store.save(Object.entries(rows));
      for (const key of Object.keys(rows)) await store.setAside(key, 'Wrong.');
      await eraseDamaged(store, '123');
      expect((await scanned(store, '')).map(([key]) => key)).toEqual(['damaged:player:456']);
    });
  });

  describe('update', () => {
    test('makes, changes, leaves alone and deletes', async () => {
      const { store } = await fresh();
      expect(await store.update('n', (same) => same)).toBeUndefined();
      expect(await store.update('n', addOne)).toBe(1);
      expect(await store.update<number>('n', async (n) => addOne(n))).toBe(2);
      expect(await store.update('n', (same) => same)).toBe(2);
      expect(await store.update('n', () => undefined)).toBeUndefined();
      expect(await scanned(store, '')).toEqual([]);
    });

    test("passes on its callback's error, and goes on to the next update", async () => {
      const { store } = await fresh();
      const failing = store.update('n', () => Promise.reject(new RangeError('mine')));
      const next = store.update('n', addOne);
      await expect(failing).rejects.toThrow(RangeError);
      expect(await next).toBe(1);
    });

    test.each([
      { name: 'made', before: undefined, meanwhile: 5, wanted: 1 },
      { name: 'changed', before: 1, meanwhile: 5, wanted: 2 },
      { name: 'deleted', before: 1, meanwhile: undefined, wanted: 2 },
      { name: 'changed before a delete', before: 1, meanwhile: 5, wanted: undefined },
    ])('starts again if the key was $name', async ({ before, meanwhile, wanted }) => {
      const { site, store } = await fresh();
      const rival = await open(site);
      await store.save([['n', before]]);
      const seen: unknown[] = [];
      await store.update<number>('n', async (current) => {
        if (seen.push(current) === 1) await rival.save([['n', meanwhile]]);
        return wanted;
      });
      expect(seen).toEqual([before, meanwhile]);
      expect(await rival.get('n')).toBe(wanted);
    });

    test('loses none of 300 at once from three stores', async () => {
      const { site, store } = await fresh();
      const stores = [store, await open(site), await open(site)];
      await Promise.all(numbered('', 300).map(([, n]) => stores[n % 3]!.update('n', addOne)));
      expect(await store.get('n')).toBe(300);
    });
  });

  describe('scan', () => {
    test('takes prefix and text literally', async () => {
      const { store } = await fresh();
      const keys = ['A:1', 'a', 'a%1', 'a:', 'a:-', 'a:B', 'a:a', 'a:~~', 'a;', 'a_1', 'ab:1'];
      await store.save(keys.map((key) => [key, key]));
      const found = async (prefix: string, containing?: string) =>
        (await scanned(store, prefix, containing)).map(([key]) => key);
      expect(await found('')).toEqual(keys);
      expect(await found('a:')).toEqual(['a:', 'a:-', 'a:B', 'a:a', 'a:~~']);
      expect(await found('a%')).toEqual(['a%1']);
      expect(await found('', '_')).toEqual(['a_1']);
      expect(await found('', 'B"')).toEqual(['a:B']);
      expect(await found('', 'value')).toEqual([]);
    });

    test('meets each record once while they are being deleted', async () => {
      const { store } = await fresh();
      await store.save(numbered('n:', 501));
      const met = [];
      for await (const record of store.scan('n:')) {
        met.push(record);
        await store.save([[record[0], undefined]]);
      }
      expect(met).toEqual(numbered('n:', 501));
    });

    test('lets the event loop turn while nothing matches', async () => {
      const { store } = await fresh();
      await store.save([...numbered('n:', 5000), ['n:last', 'needle']]);
      let turns = 0;
      let timer = setImmediate(function count() {
        turns++;
        timer = setImmediate(count);
      });
      const found = await scanned(store, 'n:', 'needle');
      clearImmediate(timer);
      expect(found).toEqual([['n:last', 'needle']]);
      expect(turns).toBeGreaterThanOrEqual(20);
    });
  });

  test('a claim keeps out others, and a second claim, until the store closes', async () => {
    const { site, store } = await fresh();
    const second = await open(site);
    await store.claim([0], 1, () => {});
    await refusal(store.claim([0], 1, () => {}));
    const saving = second.save([['a', 1]]);
    expect(await refusal(second.claim([0], 1, () => {}))).toMatch(/Another Quizeh process/);
    await saving;
    await store.close();
    await second.claim([0], 1, () => {});
  });
}
