import { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { type Database, PAGE_ROWS, type ScannedRow, type Swap } from '../database.ts';
import { codeOf, stampFormat } from '../format.ts';
import { putRows, type Rows, rowsIn, swapRow } from '../keyv.ts';
import { PostgresAdapter } from './adapter.ts';
import { clientSettings, formatOf } from './server.ts';
import { createSession } from './session.ts';

const TIMEOUT_MS = 3000;
const GOODBYE_MS = 500;
const READ_CONNECTIONS = 4;

const SERIALIZATION_FAILURE = '40001';

const SELECT_PAGE = `
  SELECT key, CASE WHEN strpos(value, $3) > 0 THEN value END AS value
  FROM keyv WHERE key >= $1 AND key < $2 ORDER BY key LIMIT ${PAGE_ROWS}`;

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

  async function readers(): Promise<pg.Pool> {
    // After a failed write, this waits until that has either landed or never can.
    await session.connected();
    return pool;
  }

  /** The row is locked if it is there. If another process makes it meanwhile, the write fails. */
  async function trySwap(client: pg.Client, rows: Rows, swap: Swap): Promise<boolean> {
    try {
      await client.query(`BEGIN ISOLATION LEVEL REPEATABLE READ;
        SELECT FROM keyv WHERE key = ${client.escapeLiteral(swap.key)} FOR UPDATE`);
      const isMade = await swapRow(rows, swap);
      await client.query('COMMIT');
      return isMade;
    } catch (error) {
      if (codeOf(error) !== SERIALIZATION_FAILURE) throw error;
      await client.query('ROLLBACK');
      return false;
    }
  }

  const committed = rowsIn(new PostgresAdapter(readers));
  return {
    location,
    isNew,
    format: () => session.use((client) => formatOf(client, location)),
    async stamp(versions) {
      await session.use((client) => client.query(stampFormat(...versions)));
    },
    read: (key) => committed.get(key),
    page: async (from, before, containing) =>
      (await (await readers()).query<ScannedRow>(SELECT_PAGE, [from, before, containing])).rows,

    write: (changes, swaps) =>
      session.use(async (client, rows) => {
        if (changes.size > 0) {
          await client.query('BEGIN');
          await putRows(rows, changes);
          await client.query('COMMIT');
        }
        // Each by itself: two processes that held several shared rows at once could deadlock.
        const made: Swap[] = [];
        for (const swap of swaps) if (await trySwap(client, rows, swap)) made.push(swap);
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
