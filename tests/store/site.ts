import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { COLLECTIONS } from '../../src/app/collections.ts';
import { SetupError } from '../../src/base/errors.ts';
import { copyDatabase as copyOf } from '../../src/store/copy.ts';
import { backendFor, openStore } from '../../src/store/open.ts';
import type { DamageLog } from '../../src/store/records.ts';
import { connect } from '../../src/store/sqlite/driver.ts';
import type { Store } from '../../src/store/store.ts';
import { parseDatabaseUrl } from '../../src/store/url.ts';

/** A place for one test's database, with a way in that goes round the store. */
export interface Site {
  readonly url: string;
  sql(statements: string): Promise<void>;
  /** Keeps writers out until the result is called. */
  lock(): Promise<() => Promise<void>>;
  /** Has the database itself refuse any new row with the key `refused`. */
  refuseOneKey(): Promise<void>;
}

/** A connection that goes round the store, once it has run `statements`. */
export function sqliteAt(path: string, statements = '') {
  const connection = connect(path, 5000);
  connection.exec(`PRAGMA synchronous = OFF; ${statements}`);
  return connection;
}

export function sqliteSite(): Site & { path: string; folder: string } {
  const folder = mkdtempSync(join(tmpdir(), 'quizeh-store-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = join(folder, 'quizeh.sqlite');
  const sql = async (statements: string) => sqliteAt(path, statements).close();
  return {
    url: `sqlite://${path}`,
    path,
    folder,
    sql,
    async lock() {
      const connection = sqliteAt(path, 'BEGIN EXCLUSIVE');
      return async () => connection.close();
    },
    refuseOneKey: () =>
      sql(`CREATE TRIGGER refuse BEFORE INSERT ON keyv WHEN new.key = 'refused'
           BEGIN SELECT raise(ABORT, 'refused'); END`),
  };
}

export const copyDatabase = (from: string, to: string) => copyOf(from, to, COLLECTIONS);

/** Opens a store that is closed when the test ends. */
export async function open({ url }: { url: string }, log?: DamageLog) {
  const store = await openStore(url, log);
  onTestFinished(() => store.close());
  return store;
}

export async function formatOf({ url }: { url: string }) {
  let found: number | undefined;
  const backend = await backendFor(parseDatabaseUrl(url));
  await backend.snapshot(async ({ format }) => void (found = format));
  return found;
}

export async function scanned<T>(store: Store, prefix: string, containing?: string) {
  const records = [];
  for await (const record of store.scan<T>(prefix, containing)) records.push(record);
  return records;
}

/** `count` records, in the order of their keys. */
export function numbered(prefix: string, count: number) {
  return Array.from({ length: count }, (_, n) => [prefix + `${n}`.padStart(6, '0'), n] as const);
}

/** The message of the one-line `SetupError` that `attempt` has to end in. */
export async function refusal(attempt: Promise<unknown>) {
  const error = await attempt.then(
    () => 'no error',
    (thrown: unknown) => thrown,
  );
  expect(error).toBeInstanceOf(SetupError);
  const { message } = error as SetupError;
  expect(message).not.toContain('\n');
  return message;
}
