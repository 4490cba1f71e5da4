import { setImmediate as nextTurn } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { SetupError } from '../base/errors.ts';
import { Locks } from '../base/locks.ts';
import { damagedKey, type DamagedRow, parseJson } from './damage.ts';
import { type Database, PAGE_ROWS } from './database.ts';
import { reasonOf } from './format.ts';
import { type Store, StoreError } from './store.ts';
import { createWriteQueue } from './write-queue.ts';

const KEY = /^[ -~]{1,255}$/;
const LOWEST_CHARACTER = ' ';
const PAST_HIGHEST_CHARACTER = '\x7f';

type Change<T> = (current: T | undefined) => T | undefined | Promise<T | undefined>;

export interface DamageLog {
  error(fields: object, message: string): void;
}

/** The part of a store that is the same on every database: JSON, ordering, paging and damage. */
export function storeOver(database: Database, log?: DamageLog): Store {
  const queue = createWriteQueue((changes, swaps) => database.write(changes, swaps));
  // Updates of one key take turns, or a hundred at once would need five thousand attempts.
  const updates = new Locks();
  let closing: Promise<void> | undefined;

  function fail(error: unknown): never {
    if (error instanceof SetupError || error instanceof StoreError) throw error;
    throw new StoreError(`The database at ${database.location} failed: ${reasonOf(error)}`, {
      cause: error,
    });
  }

  function checkOpen(): void {
    if (closing !== undefined) throw new StoreError('The database has been closed.');
  }

  async function read(key: string): Promise<string | undefined> {
    await queue.settled(key);
    return database.read(key).catch(fail);
  }

  function swap(
    key: string,
    expected: string | undefined,
    next: string | undefined,
  ): Promise<boolean> {
    return queue.swap({ key, expected, next }).catch(fail);
  }

  /** The copy is stored first, so a crash loses nothing. The key is cleared only of this `text`. */
  async function setAside(row: DamagedRow, left?: unknown): Promise<void> {
    const { key, reason, text } = row;
    await queue.save([[damagedKey(key), JSON.stringify(row)]]).catch(fail);
    if (await swap(key, text, serialise(key, left))) {
      log?.error({ key, reason }, `A damaged record was set aside as ${damagedKey(key)}.`);
    }
  }

  async function readSound<T>(key: string): Promise<{ text?: string; record?: T }> {
    for (;;) {
      const text = await read(key);
      if (text === undefined) return {};
      const record = parseJson<T>(text);
      if (record !== undefined) return { text, record };
      await setAside({ key, reason: 'It is not JSON.', text });
    }
  }

  async function compareAndSet<T>(key: string, change: Change<T>): Promise<T | undefined> {
    for (;;) {
      const { text, record } = await readSound<T>(key);
      const next = await change(record);
      if (next === record || (await swap(key, text, serialise(key, next)))) return next;
    }
  }

  return {
    location: database.location,
    isNew: database.isNew,

    async get<T>(key: string) {
      checkOpen();
      return KEY.test(key) ? (await readSound<T>(key)).record : undefined;
    },

    async save(writes) {
      checkOpen();
      if (writes.length === 0) return;
      // Before it joins a batch, so that a bad value fails only its own save.
      const changes = writes.map(([key, value]) => [key, serialise(key, value)] as const);
      await queue.save(changes).catch(fail);
    },

    async update(key, change) {
      checkOpen();
      return updates.hold(key, () => compareAndSet(key, change));
    },

    async *scan<T>(prefix: string, containing = '') {
      await queue.settled();
      const before = prefix + PAST_HIGHEST_CHARACTER;
      for (let from = prefix; ; await nextTurn()) {
        checkOpen();
        const rows = await database.page(from, before, containing).catch(fail);
        for (const { key, value } of rows) {
          from = key + LOWEST_CHARACTER;
          if (value === null) continue;
          let record = parseJson<T>(value);
          if (record === undefined) ({ record } = await readSound<T>(key));
          if (record !== undefined) yield [key, record] as const;
        }
        if (rows.length < PAGE_ROWS) break;
      }
    },

    async setAside(key, reason, record, left) {
      checkOpen();
      const { text, record: stored } = await readSound(key);
      if (text === undefined || (record !== undefined && !isDeepStrictEqual(record, stored)))
        return;
      await setAside({ key, reason, text }, left);
    },

    async claim(shardIds, shardCount, onLost) {
      checkOpen();
      // A refusal is no fault of the database, so it must not fail the writes queued behind it.
      const [outcome] = await queue
        .run(() => Promise.allSettled([database.claim(shardIds, shardCount, onLost)]))
        .catch(fail);
      if (outcome.status === 'rejected') fail(outcome.reason);
    },

    close() {
      closing ??= updates
        .settled()
        .then(() => queue.settled())
        .then(() => database.close())
        .catch(fail);
      return closing;
    },
  };
}

function serialise(key: string, value: unknown): string | undefined {
  if (!KEY.test(key)) throw new StoreError('A key must be 1 to 255 printable ASCII characters.');
  if (value === undefined) return undefined;
  try {
    const json: string | undefined = JSON.stringify(value);
    if (json === undefined) throw new TypeError(`JSON has no ${typeof value}.`);
    return json;
  } catch (cause) {
    throw new StoreError(`The value for ${key} can't be written as JSON.`, { cause });
  }
}
