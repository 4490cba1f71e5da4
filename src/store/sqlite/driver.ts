import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { SetupError } from '../../base/errors.ts';
import { codeOf, reasonOf } from '../format.ts';

export type Parameter = string | number | null;

export interface Statement<Result> {
  run(...parameters: Parameter[]): unknown;
  get(...parameters: Parameter[]): Result | undefined;
  all(...parameters: Parameter[]): Result[];
}

/** What `node:sqlite` and better-sqlite3 have in common. */
export interface Connection {
  exec(sql: string): void;
  prepare<Result>(sql: string): Statement<Result>;
  close(): void;
}

type Driver = new (path: string, options: object) => Connection;

const require = createRequire(import.meta.url);
const builtIn = process.getBuiltinModule('node:sqlite') as { DatabaseSync: Driver } | undefined;

const USE_NEWER_NODE = 'Use Node 22.13 or later, which has SQLite built in.';

/** Opens the file with Node's own SQLite, which needs no install script, where there is one. */
export function connect(path: string, busyTimeoutMs: number, readOnly = false): Connection {
  const connection = builtIn
    ? new builtIn.DatabaseSync(path, { readOnly })
    : connectWithAddon(path, readOnly);
  connection.exec(`PRAGMA busy_timeout = ${busyTimeoutMs}`);
  return connection;
}

function connectWithAddon(path: string, readonly: boolean): Connection {
  try {
    return new (require('better-sqlite3') as Driver)(path, { readonly });
  } catch (error) {
    // npm silently leaves out an optional package that fails to compile.
    if (codeOf(error) === 'MODULE_NOT_FOUND') {
      throw new SetupError(
        `SQLite's driver, better-sqlite3, is not installed. ${USE_NEWER_NODE} Or install ` +
          'Python, make and a C++ compiler, and then Quizeh again, with its optional packages.',
      );
    }
    if (codeOf(error) === 'ERR_DLOPEN_FAILED' || reasonOf(error).includes('bindings file')) {
      // Unlike `npm rebuild`, a script that is run by name is never blocked.
      const folder = dirname(require.resolve('better-sqlite3/package.json'));
      throw new SetupError(
        `SQLite's driver is not built for this version of Node. ${USE_NEWER_NODE} ` +
          `Or run: npm run install --prefix "${folder}"`,
      );
    }
    throw error;
  }
}

/** The drivers' error codes differ, but both pass on SQLite's own words. */
export function isLocked(error: unknown): boolean {
  return reasonOf(error).includes('database is locked');
}

export function isCorrupt(error: unknown): boolean {
  return /file is not a database|malformed/.test(reasonOf(error));
}
