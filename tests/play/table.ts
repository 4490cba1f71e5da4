import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startBot } from '../../src/app/bot.ts';
import { COLLECTIONS } from '../../src/app/collections.ts';
import type { Services } from '../../src/app/services.ts';
import type { Clock } from '../../src/base/clock.ts';
import { type Config, readConfig } from '../../src/app/config.ts';
import { Random } from '../../src/base/random.ts';
import { createLog } from '../../src/app/log.ts';
import { type UserOptions, startStandIn } from '../../src/dev/stand-in/stand-in.ts';
import { importOutcome } from '../../src/packs/import/unsaved-pack.ts';
import { openStore } from '../../src/store/open.ts';
import { type Store, StoreError, type Write } from '../../src/store/store.ts';
import { upgradeRecords } from '../../src/store/upgrade-records.ts';
import { ManualClock } from '../manual-clock.ts';
import { cableTo } from './cable.ts';
import { Pace } from './pace.ts';
import { Player } from './player.ts';

export type Table = Awaited<ReturnType<typeof openTable>>;

/** What becomes of one save: it fails, it lands but is reported as failed, or it waits. */
export type SaveFault = 'fail' | 'land-then-fail' | Promise<unknown> | undefined;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'quizeh-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * The real bot on a real SQLite file, connected to the stand-in, with one clock moved by hand.
 * At the end it checks that Discord refused nothing and that the bot logged no error.
 */
export async function openTable(
  settings: Record<string, string> = {},
  path = join(scratchFolder(), 'quizeh.sqlite'),
  clock = new ManualClock(),
) {
  const standIn = await startStandIn({ clock });
  const seeds = new Random(1);
  const logged: string[] = [];
  const log = createLog('debug', { write: (line) => logged.push(line) });
  const config = readConfig({ TIME_ZONE: 'UTC', ...settings });

  async function launch() {
    const store = await openStore(`sqlite://${path}`, log, {
      // A backup takes a process of its own, so it is left to the tests of backups.
      backUp: () => Promise.resolve(),
      rewrite: (opened, format) => upgradeRecords(opened, COLLECTIONS, format),
    });
    const life = { isOver: false };
    const cable = await cableTo(standIn.apiUrl);
    let services!: Services;
    const bot = await startBot(
      { ...config, token: standIn.token, apiUrl: cable.url },
      {
        store: faulty(store, life, (writes) => table.onSave?.(writes)),
        clock: mortal(clock, life),
        log,
        newSeed: () => seeds.between(0, 2 ** 32 - 1),
        onWired(wired) {
          services = wired;
          const inWorker = wired.imports.read.bind(wired.imports);
          wired.imports.read = async (scope, upload) =>
            table.startsWorkers ? inWorker(scope, upload) : importOutcome(upload);
          table.onWired?.(wired);
        },
      },
    ).catch(async (error: unknown) => {
      life.isOver = true;
      cable.cut();
      await store.close();
      throw error;
    });
    await bot.idle();
    return { store, bot, services, life, cable };
  }

  const pace = new Pace(clock, (ms): Promise<void> => table.advance(ms));
  const table = {
    clock,
    standIn,
    path,
    logged,
    /** Codes that Discord may refuse with in this test, and whether the bot may log errors. */
    allowed: { refusals: [] as number[], errors: false },
    /** A worker takes half a second to start, so only the tests of what crosses to it use one. */
    startsWorkers: false,
    onSave: undefined as ((writes: readonly Write[]) => SaveFault) | undefined,
    /** Runs at each restart, before any game resumes. */
    onWired: undefined as ((services: Services) => void) | undefined,
    get services() {
      return running.services;
    },
    get store() {
      return running.store;
    },
    get bot() {
      return running.bot;
    },
    settle: () => (running.life.isOver ? Promise.resolve() : running.bot.idle()),
    advance: (ms: number) => clock.advance(ms, table.settle),
    join: (name = 'Player One', options: UserOptions = {}) =>
      new Player(standIn.signIn({ name, ...options }), standIn, table.settle, pace),
    admin: (options: UserOptions = {}) =>
      table.join('Admin', { permissions: ['ManageGuild'], ...options }),
    async records(prefix = '') {
      const found: Record<string, ReturnType<typeof JSON.parse>> = {};
      for await (const [key, value] of running.store.scan(prefix)) found[key] = value;
      return found;
    },
    /** As `kill -9` would: from this moment no timer runs and nothing more is read, saved or sent. */
    async kill() {
      if (running.life.isOver) return;
      running.life.isOver = true;
      running.cable.cut();
      void running.bot.stop();
      await running.store.close();
      await expect
        .poll(() => standIn.gateway.shards(), { interval: 1, timeout: 10_000 })
        .toEqual([]);
    },
    async restart(downtime = 0, changes: Partial<Config> = {}) {
      Object.assign(config, changes);
      await table.kill();
      await clock.advance(downtime);
      running = await launch();
    },
  };
  let running = await launch();

  onTestFinished(async () => {
    await table.kill();
    await standIn.close();
    expect(standIn.refusals.filter(({ code }) => !table.allowed.refusals.includes(code))).toEqual(
      [],
    );
    if (!table.allowed.errors)
      expect(logged.filter((line) => line.includes('"level":"error"'))).toEqual([]);
  });
  return table;
}

function mortal(clock: Clock, life: { isOver: boolean }): Clock {
  return {
    now: () => clock.now(),
    after: (ms, task) => clock.after(ms, () => life.isOver || task()),
  };
}

/** The real store, behind a switch for the faults that a real one cannot be made to have on cue. */
function faulty(
  store: Store,
  life: { isOver: boolean },
  faultFor: (writes: readonly Write[]) => SaveFault,
): Store {
  const never = new Promise<never>(() => {});
  const whileAlive = async <T>(call: () => Promise<T>) => {
    if (life.isOver) return never;
    const result = call();
    await result.catch(() => {});
    return life.isOver ? never : result;
  };
  const write = <T>(writes: readonly Write[], call: () => Promise<T>) =>
    whileAlive(async () => {
      const fault = faultFor(writes);
      if (fault === 'land-then-fail') await call();
      if (typeof fault === 'string') throw new StoreError('The database failed.');
      if (fault) await fault;
      return whileAlive(call);
    });
  return {
    ...store,
    get: (key) => whileAlive(() => store.get(key)),
    async *scan<T>(prefix: string, containing?: string) {
      const rows = store.scan<T>(prefix, containing)[Symbol.asyncIterator]();
      yield* { [Symbol.asyncIterator]: () => ({ next: () => whileAlive(() => rows.next()) }) };
    },
    save: (writes) => write(writes, () => store.save(writes)),
    update: (key, change) => write([[key, undefined]], () => store.update(key, change)),
  };
}
