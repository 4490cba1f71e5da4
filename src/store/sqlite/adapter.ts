import { KeyvSqlite } from '@keyv/sqlite';
import type { Connection, Parameter, Statement } from './driver.ts';

const GIVES_ROWS = /^\s*(?:SELECT|PRAGMA)|RETURNING/;
/** Keyv writes a new statement for each size of batch. Keeping the long ones would only cost memory. */
const LONGEST_KEPT_STATEMENT = 600;

/**
 * Keyv's adapter over a connection of ours, so that it never loads its own driver, which crashes
 * Node 20. It makes and alters tables as it starts, so the file's format must be checked first.
 */
export async function adapterOver(connection: Connection): Promise<KeyvSqlite> {
  const statements = new Map<string, Statement<unknown>>();

  async function query(sql: string, ...given: unknown[]): Promise<unknown[]> {
    const statement = statements.get(sql) ?? connection.prepare(sql);
    if (sql.length <= LONGEST_KEPT_STATEMENT) statements.set(sql, statement);
    const parameters = given as Parameter[];
    if (GIVES_ROWS.test(sql)) return statement.all(...parameters);
    statement.run(...parameters);
    return [];
  }

  const adapter = new KeyvSqlite({
    driver: {
      name: 'custom',
      connect: async () => ({ query, close: async () => connection.close() }),
    },
  });
  await adapter.ready;
  return adapter;
}
