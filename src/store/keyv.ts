import { Keyv, type KeyvSerializationAdapter, type KeyvStorageAdapter } from 'keyv';
import type { Swap } from './database.ts';

/** Keys and their JSON. It has no `error` listener, which would make a failed read a missing key. */
export type Rows = Keyv<string>;

/** An adapter need not emit its errors: Keyv passes on those that it throws. */
export type Storage = Pick<
  KeyvStorageAdapter,
  | 'capabilities'
  | 'get'
  | 'getMany'
  | 'set'
  | 'setMany'
  | 'delete'
  | 'deleteMany'
  | 'has'
  | 'hasMany'
  | 'clear'
>;

/** A row is bare JSON, which the store parses. Keyv's default would wrap it, and read none. */
const BARE: KeyvSerializationAdapter = {
  stringify: (entry) => (entry as { value: string }).value,
  parse: <T>(value: string) => ({ value }) as T,
};

/** Expiry is the sweep's, since Keyv's reads the real clock. */
export function rowsIn(store: Storage): Rows {
  return new Keyv<string>({ store, serialization: BARE, checkExpired: false });
}

/** For use in a transaction. `undefined` deletes its key. */
export async function putRows(
  rows: Rows,
  changes: Iterable<readonly [key: string, json: string | undefined]>,
): Promise<void> {
  const kept: { key: string; value: string }[] = [];
  const deleted: string[] = [];
  for (const [key, value] of changes) {
    if (value === undefined) deleted.push(key);
    else kept.push({ key, value });
  }
  if (kept.length > 0 && (await rows.setMany(kept)).includes(false))
    throw new Error('A row was not written.');
  if (deleted.length > 0) await rows.deleteMany(deleted);
}

/** For use in a transaction that keeps other writers from the key. Gives whether it was made. */
export async function swapRow(rows: Rows, { key, expected, next }: Swap): Promise<boolean> {
  const isUnchanged = (await rows.get(key)) === expected;
  if (isUnchanged) await putRows(rows, [[key, next]]);
  return isUnchanged;
}
