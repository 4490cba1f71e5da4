import { keyvStorageCapability, type KeyvStorageCapability, type KeyvStorageEntry } from 'keyv';
import type pg from 'pg';
import type { Row } from '../database.ts';
import type { Storage } from '../keyv.ts';

const SELECT = 'SELECT key, value FROM keyv WHERE key = ANY($1)';
const UPSERT = `
  INSERT INTO keyv (key, value) SELECT * FROM unnest($1::text[], $2::text[])
  ON CONFLICT (key, COALESCE(namespace, '')) DO UPDATE SET value = excluded.value`;
const DELETE = 'DELETE FROM keyv WHERE key = ANY($1) RETURNING key';

type Connection = Pick<pg.Pool, 'query'>;

/**
 * Keyv's storage on a connection of ours. @keyv/postgres writes through a pool, but only the
 * connection that holds the shards' locks may write.
 */
export class PostgresAdapter implements Storage {
  readonly #connection: () => Promise<Connection>;

  constructor(connection: () => Promise<Connection>) {
    this.#connection = connection;
  }

  get capabilities(): KeyvStorageCapability {
    return keyvStorageCapability(this);
  }

  async getMany(keys: string[]): Promise<(string | undefined)[]> {
    const found = new Map((await this.#query(SELECT, keys)).map((row) => [row.key, row.value]));
    return keys.map((key) => found.get(key));
  }

  async setMany(entries: KeyvStorageEntry<unknown>[]): Promise<boolean[]> {
    const keys = entries.map(({ key }) => key);
    await this.#query(
      UPSERT,
      keys,
      entries.map(({ value }) => value),
    );
    return keys.map(() => true);
  }

  async deleteMany(keys: string[]): Promise<boolean[]> {
    const deleted = new Set((await this.#query(DELETE, keys)).map(({ key }) => key));
    return keys.map((key) => deleted.has(key));
  }

  async hasMany(keys: string[]): Promise<boolean[]> {
    return (await this.getMany(keys)).map((value) => value !== undefined);
  }

  async get(key: string): Promise<string | undefined> {
    return (await this.getMany([key]))[0];
  }

  async set(key: string, value: unknown): Promise<boolean> {
    return (await this.setMany([{ key, value }])).includes(true);
  }

  async delete(key: string): Promise<boolean> {
    return (await this.deleteMany([key])).includes(true);
  }

  async has(key: string): Promise<boolean> {
    return (await this.get(key)) !== undefined;
  }

  async clear(): Promise<void> {
    await this.#query('DELETE FROM keyv');
  }

  async #query(sql: string, ...values: unknown[][]): Promise<Row[]> {
    return (await (await this.#connection()).query<Row>(sql, values)).rows;
  }
}
