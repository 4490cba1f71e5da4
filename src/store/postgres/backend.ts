import pg from 'pg';
import { type Backend, PAGE_ROWS, type Row } from '../database.ts';
import { botIsRunning, FORMAT_VERSION, hasData, stampFormat, versionToCopy } from '../format.ts';
import { putRows, rowsIn } from '../keyv.ts';
import type { DatabaseAddress } from '../url.ts';
import { PostgresAdapter } from './adapter.ts';
import { postgresDatabase } from './database.ts';
import {
  BEGIN_BEHIND_GATE,
  clientSettings,
  CREATE_TABLES,
  explain,
  formatOf,
  heldLocks,
  LOCKS,
} from './server.ts';

const OPEN_TIMEOUT_MS = 5000;
const COPY_TIMEOUT_MS = 60_000;

export function postgresBackend({ url, location }: DatabaseAddress): Backend {
  /** Whatever `work` leaves uncommitted is rolled back. */
  async function withClient<T>(
    timeoutMs: number,
    work: (client: pg.Client) => Promise<T>,
  ): Promise<T> {
    let client: pg.Client | undefined;
    try {
      client = new pg.Client(clientSettings(url, timeoutMs));
      // The query under way, or the next one, reports it.
      client.on('error', () => {});
      await client.connect();
      return await work(client);
    } catch (error) {
      throw explain(location, error);
    } finally {
      await client?.end();
    }
  }

  async function* pagesOf(client: pg.Client): AsyncIterable<Row[]> {
    try {
      await client.query('DECLARE records CURSOR FOR SELECT key, value FROM keyv');
      for (;;) {
        const { rows } = await client.query<Row>(`FETCH ${PAGE_ROWS} FROM records`);
        if (rows.length === 0) return;
        yield rows;
      }
    } catch (error) {
      // Named here, or the target would take the blame.
      throw explain(location, error);
    }
  }

  return {
    open: () =>
      withClient(OPEN_TIMEOUT_MS, async (client) => {
        await client.query(BEGIN_BEHIND_GATE);
        const isNew = (await formatOf(client, location)) === undefined;
        if (isNew) await client.query(CREATE_TABLES + stampFormat(FORMAT_VERSION));
        await client.query('COMMIT');
        return postgresDatabase(url, location, isNew);
      }),

    snapshot: (use) =>
      withClient(COPY_TIMEOUT_MS, async (client) => {
        await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
        const format = versionToCopy(location, await formatOf(client, location));
        await use({ format, pages: pagesOf(client) });
      }),

    peek: (prefixes) =>
      withClient(OPEN_TIMEOUT_MS, async (client) => {
        const format = await formatOf(client, location);
        if (format === undefined) return undefined;
        const under = 'SELECT key, value FROM keyv WHERE key LIKE ANY($1)';
        const { rows } = await client.query<Row>(under, [prefixes.map((prefix) => `${prefix}%`)]);
        return { format, rows };
      }),

    // The tables are made in the same transaction, so half a copy is no Quizeh database at all.
    fill: ({ format, pages }) =>
      withClient(COPY_TIMEOUT_MS, async (client) => {
        await client.query(BEGIN_BEHIND_GATE);
        if ((await formatOf(client, location)) === undefined) await client.query(CREATE_TABLES);
        if ((await heldLocks(client, LOCKS.shard)).length > 0) throw botIsRunning(location);
        if ((await client.query('SELECT FROM keyv LIMIT 1')).rowCount !== 0)
          throw hasData(location);
        const rows = rowsIn(new PostgresAdapter(async () => client));
        for await (const page of pages)
          await putRows(
            rows,
            page.map(({ key, value }) => [key, value]),
          );
        await client.query(`${stampFormat(format)}; ANALYZE keyv; COMMIT`);
      }),
  };
}
