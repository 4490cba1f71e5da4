import { accessSync, constants, existsSync, realpathSync, rmSync, statSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Backend, type Database, PAGE_ROWS, type Row, type Snapshot } from '../database.ts';
import {
  botIsRunning,
  type Format,
  FORMAT_VERSION,
  hasData,
  nothingToCopy,
  stampFormat,
  versionToCopy,
} from '../format.ts';
import { putRows, rowsIn } from '../keyv.ts';
import { adapterOver } from './adapter.ts';
import { sqliteDatabase } from './database.ts';
import { connect, type Connection } from './driver.ts';
import { CREATE_TABLES, createFile, explain, formatOf, tryLock } from './file.ts';

/** At start and in a copy no game is waiting. */
const PATIENT_BUSY_TIMEOUT_MS = 2000;

export function sqliteBackend(path: string): Backend {
  return {
    open: () => open(path),
    snapshot: (use) => snapshot(path, use),
    peek: async (prefixes) => peek(path, prefixes),
    fill: (source) => fill(path, source),
  };
}

async function open(path: string): Promise<Database> {
  let connection: Connection | undefined;
  try {
    createFile(path);
    accessSync(path, constants.R_OK | constants.W_OK);
    connection = connect(path, PATIENT_BUSY_TIMEOUT_MS);
    connection.exec('BEGIN IMMEDIATE');
    const isNew = formatOf(connection, path) === undefined;
    if (isNew) connection.exec(CREATE_TABLES + stampFormat(FORMAT_VERSION));
    connection.exec('COMMIT');
    return await sqliteDatabase(connection, path, isNew);
  } catch (error) {
    connection?.close();
    throw explain(path, error);
  }
}

function peek(
  path: string,
  prefixes: readonly string[],
): { format: Format; rows: Row[] } | undefined {
  if (!existsSync(path)) return undefined;
  let connection: Connection | undefined;
  try {
    accessSync(path, constants.R_OK | constants.W_OK);
    // A writer would fold a crashed bot's log into the file. A reader would leave a new log behind.
    const hasLog = existsSync(`${realpathSync(path)}-wal`);
    connection = connect(path, PATIENT_BUSY_TIMEOUT_MS, hasLog);
    const format = formatOf(connection, path);
    if (format === undefined) return undefined;
    const under = connection.prepare<Row>('SELECT key, value FROM keyv WHERE key GLOB ?');
    return { format, rows: prefixes.flatMap((prefix) => under.all(`${prefix}*`)) };
  } catch (error) {
    throw explain(path, error);
  } finally {
    connection?.close();
  }
}

async function snapshot(path: string, use: (snapshot: Snapshot) => Promise<void>): Promise<void> {
  if (!existsSync(path)) throw nothingToCopy(path);
  let connection: Connection | undefined;
  try {
    connection = connect(path, PATIENT_BUSY_TIMEOUT_MS);
    connection.exec('BEGIN');
    const format = versionToCopy(path, formatOf(connection, path));
    await use({ format, pages: pagesOf(connection, path) });
  } catch (error) {
    throw explain(path, error);
  } finally {
    connection?.close();
  }
}

async function* pagesOf(connection: Connection, path: string): AsyncIterable<Row[]> {
  try {
    const page = connection.prepare<Row>(
      `SELECT key, value FROM keyv WHERE key > ? ORDER BY key LIMIT ${PAGE_ROWS}`,
    );
    for (let after = ''; ; await nextTurn()) {
      const rows = page.all(after);
      const last = rows.at(-1);
      if (last === undefined) return;
      after = last.key;
      yield rows;
    }
  } catch (error) {
    // Named here, or the target would take the blame.
    throw explain(path, error);
  }
}

async function fill(path: string, { format, pages }: Snapshot): Promise<void> {
  let created = false;
  let lock: Connection | undefined;
  let connection: Connection | undefined;
  try {
    created = createFile(path);
    connection = connect(path, PATIENT_BUSY_TIMEOUT_MS);
    if (formatOf(connection, path) !== undefined) {
      lock = tryLock(path);
      if (lock === undefined) throw botIsRunning(path);
    }
    // The tables are made in the same transaction, so half a copy is no Quizeh database at all.
    connection.exec('PRAGMA synchronous = FULL; BEGIN EXCLUSIVE');
    if (formatOf(connection, path) === undefined) connection.exec(CREATE_TABLES);
    if (connection.prepare('SELECT 1 FROM keyv LIMIT 1').get() !== undefined) throw hasData(path);
    const rows = rowsIn(await adapterOver(connection));
    for await (const page of pages)
      await putRows(
        rows,
        page.map(({ key, value }) => [key, value]),
      );
    connection.exec(`${stampFormat(format)}; COMMIT`);
    connection.close();
  } catch (error) {
    connection?.close();
    if (created && statSync(path).size === 0) rmSync(path);
    throw explain(path, error);
  } finally {
    lock?.close();
  }
}
