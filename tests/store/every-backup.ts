import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { scheduleBackups } from '../../src/app/backups.ts';
import { type Config, readConfig } from '../../src/app/config.ts';
import { openDatabase } from '../../src/app/database.ts';
import { createLog } from '../../src/app/log.ts';
import { DAY, HOUR, MINUTE } from '../../src/base/clock.ts';
import { FORMAT_VERSION } from '../../src/store/format.ts';
import { openStore } from '../../src/store/open.ts';
import { ManualClock } from '../manual-clock.ts';
import { inOtherProcess } from './other-process.ts';
import { copyDatabase, formatOf, open, refusal, scanned, type Site, sqliteSite } from './site.ts';

/** What daily backups must do for any kind of database. */
export function testEveryBackup(newSite: () => Site | Promise<Site>) {
  async function host() {
    const site = await newSite();
    const store = await open(site);
    await store.claim([0], 1, () => {});
    await store.save([['score', 1]]);
    const folder = join(sqliteSite().folder, 'my backups');
    const clock = new ManualClock(Date.UTC(2026, 2, 4, 12));
    const logged: string[] = [];
    const log = createLog('info', { write: (line) => logged.push(line) });
    const config = readConfig({
      DATABASE_URL: site.url,
      BACKUP_DIR: folder,
      BACKUP_KEEP: '2',
      TIME_ZONE: 'UTC',
    });

    async function runFor(ms: number, settings: Partial<Config> = {}, isNew = false) {
      const tasks = scheduleBackups({ ...config, ...settings }, { isNew }, clock, log);
      await clock.advance(ms, () => tasks.idle());
      tasks.stop();
    }
    return {
      site,
      store,
      folder,
      config,
      clock,
      log,
      logged,
      runFor,
      files: () => readdirSync(folder).sort(),
    };
  }

  test('makes one a day, restarts or not, and each can be restored', async () => {
    const { store, folder, logged, runFor } = await host();
    await runFor(MINUTE);
    await store.save([['score', 2]]);
    await runFor(3 * HOUR);
    await runFor(DAY);
    expect(logged).toEqual([
      expect.stringContaining('03-04.sqlite'),
      expect.stringContaining('03-05.sqlite'),
    ]);

    for (const [day, score] of [
      ['04', 1],
      ['05', 2],
    ]) {
      const restored = await newSite();
      await copyDatabase(`sqlite://${folder}/quizeh-2026-03-${day}.sqlite`, restored.url);
      expect(await scanned(await open(restored), '')).toEqual([['score', score]]);
    }
  });

  test("keeps the newest and the host's own files, and clears up after a crash", async () => {
    const { folder, runFor, files } = await host();
    mkdirSync(folder);
    const crashed = `quizeh-${crypto.randomUUID()}.partial`;
    const older = ['quizeh-2026-02-27.sqlite', 'quizeh-2026-03-01.sqlite'];
    for (const name of [...older, 'quizeh.sqlite', crashed, `${crashed}-journal`])
      writeFileSync(join(folder, name), '');
    await runFor(MINUTE);
    expect(files()).toEqual([older[1], 'quizeh-2026-03-04.sqlite', 'quizeh.sqlite']);
  });

  test('after a long stop, none outlives what an erasure promises, unless it is needed', async () => {
    const { site, folder, runFor, files } = await host();
    const named = (...days: string[]) => days.map((day) => `quizeh-2026-${day}.sqlite`);
    const stock = (...days: string[]) =>
      named(...days).forEach((name) => writeFileSync(join(folder, name), ''));
    mkdirSync(folder);
    stock('02-10', '02-11');
    await site.sql('ALTER TABLE keyv RENAME TO elsewhere');
    await runFor(MINUTE, { backupKeep: 7 });
    expect(files()).toEqual(named('02-11'));

    stock('02-25', '02-26', '03-04');
    await runFor(MINUTE, { backupKeep: 7 }, true);
    expect(files()).toEqual(named('02-11', '02-25', '02-26', '03-04'));
    await runFor(MINUTE, { backupKeep: 7 });
    expect(files()).toEqual(named('02-26', '03-04'));
  });

  test('a failure is logged, keeps the last one, and is tried again', async () => {
    const { site, clock, logged, runFor, files } = await host();
    await runFor(MINUTE);
    await site.sql('ALTER TABLE keyv RENAME TO elsewhere');
    clock.jump(DAY);
    await runFor(MINUTE + HOUR, { backupKeep: 1 });
    expect(logged.slice(1)).toEqual(
      Array(2).fill(expect.stringMatching(/is damaged.*backup failed/)),
    );
    expect(files()).toEqual(['quizeh-2026-03-04.sqlite']);

    await site.sql('ALTER TABLE elsewhere RENAME TO keyv');
    await runFor(MINUTE, { backupKeep: 1 });
    expect(files()).toEqual(['quizeh-2026-03-05.sqlite']);
  });

  describe('an upgrade', () => {
    async function oldHost() {
      const parts = await host();
      await parts.site.sql('UPDATE quizeh_format SET version = 1');
      const start = (settings: Partial<Config> = {}) =>
        openDatabase({ ...parts.config, backupKeep: 0, ...settings }, parts.clock, parts.log);
      return { ...parts, start };
    }

    test('is backed up first whatever the settings, and the backup lasts 7 days', async () => {
      const { site, store, folder, clock, start, runFor, files } = await oldHost();
      await store.close();
      await (await start()).close();
      const backup = 'quizeh-2026-03-04-format-1.sqlite';
      expect(await formatOf({ url: `sqlite://${folder}/${backup}` })).toBe(1);
      expect(await formatOf(site)).toBe(FORMAT_VERSION);
      for (const [wait, left] of [
        [6 * DAY, [backup]],
        [DAY, []],
      ] as const) {
        clock.jump(wait);
        await runFor(MINUTE, { backupKeep: 0 });
        expect(files()).toEqual(left);
      }
    });

    test('is refused while a bot runs, or with nowhere to back up, and changes nothing', async () => {
      const { site, store, folder, start, files } = await oldHost();
      expect(await refusal(start())).toMatch(/Another Quizeh process.*Stop every process/);
      expect(files).toThrow(/ENOENT/);
      await store.save([['score', 2]]);
      await store.close();
      writeFileSync(folder, '');
      expect(await refusal(start())).toMatch(/could not be backed up.*BACKUP_DIR/);
      expect(await formatOf(site)).toBe(1);
    });

    test('that is killed keeps older releases out, and the next start finishes it', async () => {
      const { site, store, folder } = await oldHost();
      await store.close();
      const killed = inOtherProcess(`
        await openStore(${JSON.stringify(site.url)}, undefined, {
          backUp: async () => say('backed up'),
          async rewrite(store) {
            await store.save([['half', 'done']]);
            say('rewriting');
            await new Promise((resolve) => setTimeout(resolve, 60_000));
          },
        });`);
      await killed.hasSaid(2);
      const steps: unknown[] = [];
      const finish = () =>
        openStore(site.url, undefined, {
          backUp: async () => void steps.push('a backup of half an upgrade'),
          rewrite: async (half, format) => void steps.push(format, await scanned(half, '')),
        });
      expect(await refusal(finish())).toMatch(/Another Quizeh process/);
      expect(await killed.kill()).toEqual(['backed up', 'rewriting']);

      // An older release reads the highest stamp, so this fails unless that is ours.
      await site.sql(`CREATE TABLE seen (version INTEGER CHECK (version = ${FORMAT_VERSION}));
        INSERT INTO seen SELECT max(version) FROM quizeh_format`);
      expect(await refusal(copyDatabase(site.url, `sqlite://${folder}/copy`))).toMatch(/part way/);
      await (await vi.waitFor(finish, 10_000)).close();
      expect(steps).toEqual([
        1,
        [
          ['half', 'done'],
          ['score', 1],
        ],
      ]);
      expect(await formatOf(site)).toBe(FORMAT_VERSION);
    });
  });

  test('makes none when none are to be kept, or in a process without shard 0', async () => {
    const { logged, runFor, files } = await host();
    await runFor(DAY, { backupKeep: 0 });
    await runFor(DAY, { shardIds: [1, 2], shardCount: 3 });
    expect(logged).toEqual([]);
    expect(files).toThrow(/ENOENT/);
  });
}
