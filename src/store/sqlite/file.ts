import { closeSync, mkdirSync, openSync, realpathSync } from 'node:fs';
import { dirname } from 'node:path';
import { SetupError } from '../../base/errors.ts';
import {
  checkTables,
  checkVersion,
  codeOf,
  CREATE_FORMAT_TABLE,
  damaged,
  type Format,
  reasonOf,
  SELECT_FORMAT,
  type Stamps,
} from '../format.ts';
import { connect, type Connection, isCorrupt, isLocked } from './driver.ts';

/** Every game stands still while SQLite waits for a lock. */
export const BUSY_TIMEOUT_MS = 100;

// Keyv's table, but strict, so that a value is always text.
export const CREATE_TABLES = `
  ${CREATE_FORMAT_TABLE}
  CREATE TABLE keyv (
    key TEXT NOT NULL,
    value TEXT NOT NULL,
    namespace TEXT NOT NULL DEFAULT '',
    expires INTEGER,
    UNIQUE (key, namespace)
  ) STRICT;
  CREATE INDEX keyv_expires_idx ON keyv (expires) WHERE expires IS NOT NULL;`;

/** Makes the file, readable by its owner alone, unless it is there. Says whether it did. */
export function createFile(path: string): boolean {
  mkdirSync(dirname(path), { recursive: true });
  try {
    closeSync(openSync(path, 'wx', 0o600));
    return true;
  } catch (error) {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  }
}

/** `undefined` if it has no tables yet. Refuses tables that this release can't use. */
export function formatOf(connection: Connection, path: string): Format | undefined {
  const schema = connection.prepare<{ name: string }>('SELECT name FROM sqlite_schema');
  const tables = schema.all().map(({ name }) => name);
  if (tables.length === 0) return undefined;
  checkTables(path, tables);
  return checkVersion(path, tables, connection.prepare<Stamps>(SELECT_FORMAT).get());
}

/**
 * Takes the one-process lock, unless it is taken. Closing the result lets go of it, and so does
 * any kind of exit. It is on a file of its own so that backups can still read the database.
 */
export function tryLock(path: string): Connection | undefined {
  const lockPath = `${realpathSync(path)}.lock`;
  createFile(lockPath);
  const lock = connect(lockPath, BUSY_TIMEOUT_MS);
  try {
    // SQLite opens a file that it may not write as read-only, and would then lock nothing.
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE; PRAGMA user_version = 1');
    return lock;
  } catch (error) {
    lock.close();
    if (isLocked(error)) return undefined;
    throw explain(lockPath, error);
  }
}

/** Says what the host can do about a failure to open or copy `path`. */
export function explain(path: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  if (isCorrupt(error)) return damaged(path);
  if (isLocked(error)) {
    return new SetupError(`${path} is locked by another program. Close that, and try again.`);
  }
  return new SetupError(
    `Can't use ${path} (${reasonOf(error)}). ` +
      'Check that it is a file, that this user may write it and its folder, and that the disk has room.',
  );
}
