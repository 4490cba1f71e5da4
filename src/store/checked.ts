import * as v from 'valibot';
import type { Store } from './store.ts';

/** With whatever fields. `v.object` and `v.record` alone would take an array for one. */
export const OBJECT = v.custom<Record<string, unknown>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
);

/** A store's reads of one kind of record. */
export interface CheckedRecords<T> {
  get(key: string): Promise<T | undefined>;
  update(key: string, change: (current: T | undefined) => T | undefined): Promise<T | undefined>;
  scan(prefix: string, containing?: string): AsyncIterable<readonly [key: string, value: T]>;
}

/**
 * Sets aside each record that doesn't fit `shape`, and goes on as if it were absent. The shape need
 * only name what every format of the record has: a record that fits is passed on untouched.
 */
export function checkedRecords<T>(store: Store, shape: v.GenericSchema): CheckedRecords<T> {
  async function sound(key: string, record: unknown): Promise<T | undefined> {
    const [problem] = record === undefined ? [] : (v.safeParse(shape, record).issues ?? []);
    if (problem === undefined) return record as T | undefined;
    const path = problem.path?.map((step) => step.key) ?? [];
    await store.setAside(key, `It has the wrong shape at /${path.join('/')}.`, record);
    return undefined;
  }

  return {
    get: async (key) => sound(key, await store.get(key)),
    update: (key, change) =>
      store.update<T>(key, async (record) => change(await sound(key, record))),
    async *scan(prefix, containing) {
      for await (const [key, stored] of store.scan(prefix, containing)) {
        const record = await sound(key, stored);
        if (record !== undefined) yield [key, record];
      }
    },
  };
}
