import { SetupError } from '../../base/errors.ts';
import { type Database, PAGE_ROWS, type ScannedRow, type Swap } from '../database.ts';
import type { Connection } from './driver.ts';
import { BUSY_TIMEOUT_MS, tryLock } from './file.ts';

export function sqliteDatabase(connection: Connection, path: string, isNew: boolean): Database {
  // A commit is handed to the operating system, which is enough to outlive the process. The disk
  // is waited for only at a checkpoint, once the log has grown to 64 MB. What is deleted is
  // overwritten, so that an erased player cannot be read out of the file's free pages.
  connection.exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = NORMAL;
    PRAGMA wal_autocheckpoint = 16000;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = -2000;
    PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS};`);

  const begin = connection.prepare('BEGIN IMMEDIATE');
  const commit = connection.prepare('COMMIT');
  const select = connection.prepare<{ value: string }>('SELECT value FROM keyv WHERE key = ?');
  const upsert = connection.prepare(
    'INSERT INTO keyv (key, value) VALUES (?, ?) ON CONFLICT DO UPDATE SET value = excluded.value',
  );
  const remove = connection.prepare('DELETE FROM keyv WHERE key = ?');
  const page = connection.prepare<ScannedRow>(`
    SELECT key, CASE WHEN instr(value, ?) > 0 THEN value END AS value
    FROM keyv WHERE key >= ? AND key < ? ORDER BY key LIMIT ${PAGE_ROWS}`);
  let lock: Connection | undefined;

  /** `work` is synchronous, so no read can come between its statements. */
  function inTransaction<T>(work: () => T): T {
    begin.run();
    try {
      const result = work();
      commit.run();
      return result;
    } catch (error) {
      try {
        connection.exec('ROLLBACK');
      } catch {
        // After some failures, such as a full disk, SQLite has already rolled back.
      }
      throw error;
    }
  }

  function put(key: string, json: string | undefined): void {
    if (json === undefined) remove.run(key);
    else upsert.run(key, json);
  }

  function swap({ key, expected, next }: Swap): boolean {
    const isUnchanged = select.get(key)?.value === expected;
    if (isUnchanged) put(key, next);
    return isUnchanged;
  }

  return {
    location: path,
    isNew,
    read: async (key) => select.get(key)?.value,
    page: async (from, before, containing) => page.all(containing, from, before),
    write: async (changes, swaps) =>
      inTransaction(() => {
        for (const [key, json] of changes) put(key, json);
        return swaps.filter(swap);
      }),

    async claim() {
      const taken = tryLock(path);
      if (taken === undefined) {
        throw new SetupError(
          `Another Quizeh process is using ${path}, and SQLite allows only one. ` +
            'Stop it, or start this one in another folder or with its own DATABASE_URL.',
        );
      }
      lock = taken;
    },

    async close() {
      connection.close();
      lock?.close();
    },
  };
}
