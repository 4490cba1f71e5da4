import { ClaimRefused, type Database, PAGE_ROWS, type ScannedRow, type Swap } from '../database.ts';
import { stampFormat } from '../format.ts';
import { putRows, rowsIn, swapRow } from '../keyv.ts';
import { adapterOver } from './adapter.ts';
import { connect, type Connection } from './driver.ts';
import { BUSY_TIMEOUT_MS, formatOf, tryLock } from './file.ts';

const SELECT_PAGE = `
  SELECT key, CASE WHEN instr(value, ?) > 0 THEN value END AS value
  FROM keyv WHERE key >= ? AND key < ? ORDER BY key LIMIT ${PAGE_ROWS}`;

export async function sqliteDatabase(
  connection: Connection,
  path: string,
  isNew: boolean,
): Promise<Database> {
  // A commit waits for the disk, so that what was shown outlives a power cut. What is deleted is
  // overwritten, so that an erased player cannot be read out of the file's free pages.
  connection.exec(`
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA wal_autocheckpoint = 16000;
    PRAGMA secure_delete = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA cache_size = -2000;
    PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS};`);
  const writer = await adapterOver(connection);
  // A read can come between a transaction's statements, and must not see them.
  const reader = await adapterOver(connect(path, BUSY_TIMEOUT_MS));
  const written = rowsIn(writer);
  const committed = rowsIn(reader);
  let lock: Connection | undefined;

  async function inTransaction<T>(work: () => Promise<T>): Promise<T> {
    await writer.query('BEGIN IMMEDIATE');
    try {
      const result = await work();
      await writer.query('COMMIT');
      return result;
    } catch (error) {
      // After some failures, such as a full disk, SQLite has already rolled back.
      await writer.query('ROLLBACK').catch(() => {});
      throw error;
    }
  }

  return {
    location: path,
    isNew,
    format: async () => formatOf(connection, path),
    stamp: (versions) => inTransaction(async () => connection.exec(stampFormat(...versions))),
    read: (key) => committed.get(key),
    page: async (from, before, containing) =>
      (await reader.query(SELECT_PAGE, containing, from, before)) as ScannedRow[],
    write: (changes, swaps) =>
      inTransaction(async () => {
        await putRows(written, changes);
        const made: Swap[] = [];
        for (const swap of swaps) if (await swapRow(written, swap)) made.push(swap);
        return made;
      }),

    async claim() {
      const taken = tryLock(path);
      if (taken === undefined) {
        throw new ClaimRefused(
          `Another Quizeh process is using ${path}, and SQLite allows only one. ` +
            'Stop it, or start this one in another folder or with its own DATABASE_URL.',
        );
      }
      lock = taken;
    },

    async close() {
      await committed.disconnect();
      await written.disconnect();
      lock?.close();
    },
  };
}
