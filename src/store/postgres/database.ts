import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { type Database, PAGE_ROWS, type ScannedRow, type Swap } from '../database.ts';
import { clientSettings } from './server.ts';
import { createSession } from './session.ts';

const TIMEOUT_MS = 3000;
const GOODBYE_MS = 500;
const READ_CONNECTIONS = 4;

const SELECT = 'SELECT value FROM keyv WHERE key = $1';
const SELECT_PAGE = `
  SELECT key, CASE WHEN strpos(value, $3) > 0 THEN value END AS value
  FROM keyv WHERE key >= $1 AND key < $2 ORDER BY key LIMIT ${PAGE_ROWS}`;
// One statement is a transaction in itself. A null value deletes its key.
const WRITE = `
  WITH changes AS (SELECT * FROM unnest($1::text[], $2::text[]) AS given (key, value)),
    deleted AS (DELETE FROM keyv WHERE key = ANY(ARRAY(SELECT key FROM changes WHERE value IS NULL)))
  INSERT INTO keyv (key, value) SELECT key, value FROM changes WHERE value IS NOT NULL
  ON CONFLICT (key, COALESCE(namespace, '')) DO UPDATE SET value = excluded.value`;
const INSERT = 'INSERT INTO keyv (key, value) VALUES ($1, $2) ON CONFLICT DO NOTHING';
const REPLACE = 'UPDATE keyv SET value = $3 WHERE key = $1 AND value = $2';
const REMOVE = 'DELETE FROM keyv WHERE key = $1 AND value = $2';

export function postgresDatabase(url: string, location: string, isNew: boolean): Database {
  const sockets = new Set<Socket>();
  const settings = { ...clientSettings(url, TIMEOUT_MS), stream: trackedSocket };
  const session = createSession(settings);
  const pool = new pg.Pool({ ...settings, max: READ_CONNECTIONS });
  // The pool drops an idle connection that breaks, but crashes the process if nobody listens.
  pool.on('error', () => {});

  function trackedSocket(): Socket {
    const socket = new Socket();
    sockets.add(socket);
    return socket.once('close', () => sockets.delete(socket));
  }

  async function select<T extends object>(sql: string, values: unknown[]): Promise<T[]> {
    // After a failed write, this waits until that has either landed or never can.
    await session.connected();
    return (await pool.query<T>(sql, values)).rows;
  }

  return {
    location,
    isNew,
    read: async (key) => (await select<{ value: string }>(SELECT, [key]))[0]?.value,
    page: (from, before, containing) => select<ScannedRow>(SELECT_PAGE, [from, before, containing]),

    write: (changes, swaps) =>
      session.use(async (client) => {
        if (changes.size > 0)
          await client.query(WRITE, [[...changes.keys()], [...changes.values()]]);
        // Each by itself: two processes that held several shared rows at once could deadlock.
        const made: Swap[] = [];
        for (const swap of swaps) {
          const { key, expected, next } = swap;
          const sql = expected === undefined ? INSERT : next === undefined ? REMOVE : REPLACE;
          const values = [key, expected, next].filter((value) => value !== undefined);
          if ((await client.query(sql, values)).rowCount === 1) made.push(swap);
        }
        return made;
      }),

    claim: (shardIds, shardCount, onLost) => session.claim(shardIds, shardCount, onLost),

    async close() {
      // A server that has stopped answering would never say goodbye.
      await Promise.race([
        Promise.all([session.close(), pool.end()]),
        sleep(GOODBYE_MS, undefined, { ref: false }),
      ]);
      for (const socket of sockets) socket.destroy();
    },
  };
}
