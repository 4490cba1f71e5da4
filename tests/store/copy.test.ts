import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { testEveryCopy } from './every-copy.ts';
import { inOtherProcess } from './other-process.ts';
import { copyDatabase, numbered, open, refusal, sqliteSite } from './site.ts';

testEveryCopy(sqliteSite, sqliteSite);

async function sourceOf(count: number) {
  const site = sqliteSite();
  const store = await open(site);
  await store.save(numbered('n:', count).map(([key]) => [key, 'x'.repeat(1000)]));
  await store.close();
  return site;
}

test('a backup is one file', async () => {
  const to = sqliteSite();
  await copyDatabase((await sourceOf(3)).url, to.url);
  expect(readdirSync(to.folder)).toEqual(['quizeh.sqlite']);
});

test('a missing source makes no file or folder', async () => {
  const { folder } = sqliteSite();
  await refusal(copyDatabase(`sqlite://${folder}/a/from.db`, `sqlite://${folder}/b/to.db`));
  expect(readdirSync(folder)).toEqual([]);
});

test('says which argument is no URL', async () => {
  expect(await refusal(copyDatabase(sqliteSite().url, 'backup.db'))).toMatch(/^TO must start/);
});

test.skipIf(process.platform === 'win32')('running out of room leaves no file', async () => {
  const [from, to] = [await sourceOf(2000), sqliteSite()];
  const copy = `copyDatabase(${JSON.stringify(from.url)}, ${JSON.stringify(to.url)}, [])`;
  const lines = await inOtherProcess(`await ${copy}.catch((e) => say(e.message))`, 500).finished;
  expect(lines).toEqual([expect.stringContaining(`Can't use ${to.path}`)]);
  expect(readdirSync(to.folder)).toEqual([]);
});

test('a copy that is killed cannot be restored, and can be made again', async () => {
  const [from, to] = [await sourceOf(30_000), sqliteSite()];
  // Freezes once the copy is too large for SQLite to hold in memory, and so is partly on disk.
  const copier = inOtherProcess(`
    import { statSync } from 'node:fs';
    setInterval(() => {
      if (!statSync(${JSON.stringify(to.path)}, { throwIfNoEntry: false })?.size) return;
      say('frozen');
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
    }, 1).unref();
    await copyDatabase(${JSON.stringify(from.url)}, ${JSON.stringify(to.url)}, []);`);
  await copier.hasSaid(1);
  await copier.kill();
  expect(await refusal(copyDatabase(to.url, sqliteSite().url))).toMatch(/no Quizeh database/);
  expect(await copyDatabase(from.url, to.url)).toBe(30_000);
});
