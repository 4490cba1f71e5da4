import type pg from 'pg';
import { SetupError, Unreachable } from '../../base/errors.ts';
import {
  checkTables,
  checkVersion,
  codeOf,
  CREATE_FORMAT_TABLE,
  type Format,
  reasonOf,
  SELECT_FORMAT,
  type Stamps,
} from '../format.ts';

/** The first half of each advisory lock's key. They start with "Qz" in ASCII. */
export const LOCKS = {
  /** Held briefly by whoever makes the tables or claims shards, and throughout a copy. */
  gate: 0x517a0001,
  shard: 0x517a0002,
  shardCount: 0x517a0003,
  session: 0x517a0004,
} as const;

export const BEGIN_BEHIND_GATE = `BEGIN; SELECT pg_advisory_xact_lock(${LOCKS.gate}, 0)`;

// Keys sort by their bytes, whatever the server's locale. `namespace` and `expires` are unused.
export const CREATE_TABLES = `
  ${CREATE_FORMAT_TABLE}
  CREATE TABLE quizeh_shards (
    shard INTEGER PRIMARY KEY,
    shard_count INTEGER NOT NULL,
    owner INTEGER NOT NULL
  );
  CREATE TABLE keyv (
    key VARCHAR(255) COLLATE "C" NOT NULL,
    value TEXT NOT NULL,
    namespace VARCHAR(255),
    expires BIGINT
  );
  CREATE UNIQUE INDEX keyv_key_namespace_idx ON keyv (key, COALESCE(namespace, ''));`;

/** The server gives up first where it can, since then it is known that nothing was written. */
export function clientSettings(url: string, timeoutMs: number): pg.ClientConfig {
  return {
    // `pg` checks the certificate in these modes too, but warns that one day it won't.
    connectionString: url.replace(/(?<=[?&]sslmode=)(?:prefer|require|verify-ca)\b/, (mode) =>
      url.includes('uselibpqcompat=true') ? mode : 'verify-full',
    ),
    fallback_application_name: 'quizeh',
    options: '-c search_path=public',
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    connectionTimeoutMillis: Math.min(timeoutMs, 10_000),
    query_timeout: timeoutMs,
    statement_timeout: timeoutMs - 500,
    idle_in_transaction_session_timeout: 2 * timeoutMs,
  };
}

/** `undefined` if it has no tables yet. Refuses a database that this release can't use. */
export async function formatOf(client: pg.Client, location: string): Promise<Format | undefined> {
  const encodings = await client.query<{ server_encoding: string }>('SHOW server_encoding');
  const encoding = encodings.rows[0]?.server_encoding;
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII') {
    throw new SetupError(
      `${location} is in ${encoding}, which can't hold every player's name. ` +
        'Make one with: createdb --encoding=UTF8 --template=template0',
    );
  }
  // Hosting services put their extensions' tables in every new database.
  const { rows } = await client.query<{ relname: string }>(`
    SELECT relname FROM pg_class
    WHERE relkind IN ('r', 'p') AND relnamespace = 'public'::regnamespace
      AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`);
  const tables = rows.map((row) => row.relname);
  if (tables.length === 0) return undefined;
  checkTables(location, tables);
  return checkVersion(location, tables, (await client.query<Stamps>(SELECT_FORMAT)).rows[0]);
}

/** The locks of one kind that any process holds on this database. */
export async function heldLocks(
  client: pg.Client,
  kind: number,
): Promise<{ id: number; pid: number }[]> {
  const { rows } = await client.query<{ id: number; pid: number }>(
    `SELECT objid::int AS id, pid FROM pg_locks
     WHERE locktype = 'advisory' AND granted AND classid = $1 AND objsubid = 2
       AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`,
    [kind],
  );
  return rows;
}

const ADVICE: Readonly<Record<string, string>> = {
  '28000': 'Check the user in the URL, and pg_hba.conf.',
  '28P01': 'Check the user and password in the URL.',
  '3D000': 'Make the database first, with createdb.',
  '42501': 'Make this user the owner of the database.',
  '53100': "Make room on the server's disk.",
  '57014': 'A copy or another program may have it locked: try again when that is done.',
};

const NO_NETWORK = /^(?:ECONN|EHOST|ENET|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|ENOENT|57P0[123])/;
const UNTRUSTED =
  'Quizeh checks the certificate in every sslmode but no-verify. Add sslrootcert=FILE to the URL, ' +
  "with your provider's CA certificate, and use the host's name as the certificate has it.";

/** Whether a driver's error says that the server is out of reach. */
export function isAway(error: unknown): boolean {
  const reason = reasonOf(error);
  // A socket that isn't there yet may come, but a missing certificate file won't.
  return NO_NETWORK.test(codeOf(error))
    ? !reason.includes(', open ')
    : /timeout|terminated/.test(reason);
}

/** Says what the host can do about a failure to open or copy the database. */
export function explain(location: string, error: unknown): SetupError {
  if (error instanceof SetupError) return error;
  const [code, reason] = [codeOf(error), reasonOf(error)];
  const saying = (advice: string): string => `Can't use ${location} (${reason}). ${advice}`;
  const advice = ADVICE[code] ?? (/CERT|LEAF_SIGNATURE/.test(code) ? UNTRUSTED : undefined);
  if (advice) return new SetupError(saying(advice));
  return new (isAway(error) ? Unreachable : SetupError)(
    saying('Check the URL, and that PostgreSQL is running there.'),
  );
}
