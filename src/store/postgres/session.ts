import { randomInt } from 'node:crypto';
import pg from 'pg';
import { SetupError } from '../../base/errors.ts';
import { type Rows, rowsIn } from '../keyv.ts';
import type { Store } from '../store.ts';
import { PostgresAdapter } from './adapter.ts';
import { heldLocks, LOCKS } from './server.ts';
import { type Claim, retakeShards, takeShards } from './shards.ts';

const RECONNECT_MS = 500;

const SHARDS_LOST =
  'Another Quizeh process took over these shards while PostgreSQL was out of reach.';

// Without these the server would keep a dead machine's locks for two hours.
const NOTICE_DEAD_CLIENTS =
  'SET tcp_keepalives_idle = 15; SET tcp_keepalives_interval = 5; SET tcp_keepalives_count = 3';

export interface Session extends Pick<Store, 'claim' | 'close'> {
  /** Resolves once no earlier connection of this session can write any more. */
  connected(): Promise<pg.Client>;
  /** A failure ends the connection, which rolls back whatever `work` had begun. */
  use<T>(work: (client: pg.Client, rows: Rows) => Promise<T>): Promise<T>;
}

/**
 * The one connection that writes, replaced whenever it fails. It also holds the shards' locks, so
 * nothing is written without them. Each connection first has the server end the one before, so a
 * write that timed out can't land after a later one.
 */
export function createSession(settings: pg.ClientConfig): Session {
  const owner = randomInt(2 ** 31);
  let current: { client: pg.Client; ready: Promise<pg.Client> } | undefined;
  let held: { claim: Claim; onLost: (reason: string) => void } | undefined;
  let endedBecause: string | undefined;
  let reconnection: NodeJS.Timeout | undefined;

  function connected(): Promise<pg.Client> {
    if (endedBecause !== undefined) return Promise.reject(new Error(endedBecause));
    if (current === undefined) {
      const client = new pg.Client(settings);
      client.on('error', () => drop(client));
      current = { client, ready: prepare(client) };
      current.ready.catch(() => drop(client));
    }
    return current.ready;
  }

  async function prepare(client: pg.Client): Promise<pg.Client> {
    await client.connect();
    await client.query(NOTICE_DEAD_CLIENTS);
    const earlier = (await heldLocks(client, LOCKS.session)).find(({ id }) => id === owner);
    if (earlier !== undefined) await client.query('SELECT pg_terminate_backend($1)', [earlier.pid]);
    await client.query('SELECT pg_advisory_lock($1, $2)', [LOCKS.session, owner]);
    if (held !== undefined && !(await retakeShards(client, held.claim))) {
      endedBecause = SHARDS_LOST;
      held.onLost(SHARDS_LOST);
      throw new Error(SHARDS_LOST);
    }
    return client;
  }

  function drop(client: pg.Client): void {
    client.connection.stream.destroy();
    if (current?.client !== client) return;
    current = undefined;
    if (held === undefined || endedBecause !== undefined) return;
    // An idle bot must take its locks back too. A failed attempt comes back here.
    clearTimeout(reconnection);
    reconnection = setTimeout(() => void connected().catch(() => {}), RECONNECT_MS).unref();
  }

  async function use<T>(work: (client: pg.Client, rows: Rows) => Promise<T>): Promise<T> {
    const client = await connected();
    try {
      // Bound to this connection, or half a transaction could be written on its replacement.
      return await work(client, rowsIn(new PostgresAdapter(async () => client)));
    } catch (error) {
      if (!(error instanceof SetupError)) drop(client);
      throw error;
    }
  }

  return {
    connected,
    use,
    async claim(shardIds, shardCount, onLost) {
      const claim = { shardIds: [...new Set(shardIds)], shardCount, owner };
      if (held !== undefined) throw new SetupError('This process has already claimed its shards.');
      await use((client) => takeShards(client, claim));
      held = { claim, onLost };
    },
    async close() {
      endedBecause = 'it has been closed';
      clearTimeout(reconnection);
      await current?.client.end();
    },
  };
}
