import type { Clock } from '../base/clock.ts';
import { Locks } from '../base/locks.ts';
import { type Collection, mentionedKey, mentionKey, type Place } from './collection.ts';
import { check } from './shape.ts';
import type { Store } from './store.ts';

export interface Found<T> extends Place {
  readonly record: T;
}

/** It gives its argument to leave the record alone, or `undefined` to delete it. */
export type Revision<T> = (record: T | undefined) => T | undefined | Promise<T | undefined>;

/** Reads and writes the records of any collection. One that has expired reads as absent. */
export class RecordStore {
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #locks = new Locks();
  readonly #onErase = new Map<string, (place: Place, playerId: string) => Promise<unknown>>();
  readonly #onRemove: ((scope: string) => unknown)[] = [];

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#clock = clock;
  }

  async get<T>(collection: Collection<T>, scope: string, id = ''): Promise<T | undefined> {
    return this.#current(collection, await this.stored(collection, scope, id));
  }

  /** Even if its time is up, and it only waits to be swept away. */
  async stored<T>(collection: Collection<T>, scope: string, id = ''): Promise<T | undefined> {
    const key = collection.key(scope, id);
    return soundRecord(this.#store, collection, key, await this.#store.get(key));
  }

  /** Those of every scope, or those of one whose ids begin with `idPrefix`, in their keys' order. */
  async *scan<T>(
    collection: Collection<T>,
    scope?: string,
    idPrefix = '',
  ): AsyncIterable<Found<T>> {
    const prefix = `${collection.key(scope ?? '')}:${idPrefix}`;
    for await (const [key, stored] of this.#store.scan(prefix)) {
      const sound = await soundRecord(this.#store, collection, key, stored);
      const record = this.#current(collection, sound);
      if (record !== undefined) yield { ...collection.placeOf(key), record };
    }
  }

  async list<T>(collection: Collection<T>, scope?: string, idPrefix = ''): Promise<Found<T>[]> {
    const found: Found<T>[] = [];
    for await (const each of this.scan(collection, scope, idPrefix)) found.push(each);
    return found;
  }

  /** The records that say anything about a player: in any scope, or in one. */
  async ofPlayer<T>(
    collection: Collection<T>,
    playerId: string,
    inScope?: string,
  ): Promise<Found<T>[]> {
    const found: Found<T>[] = [];
    const prefix = mentionKey(playerId, collection.key(inScope ?? ''));
    for await (const [mention] of this.#store.scan(prefix)) {
      const key = mentionedKey(mention);
      const { scope, id } = collection.placeOf(key);
      if (key !== collection.key(inScope ?? scope, id)) continue;
      const record = await this.get(collection, scope, id);
      if (record !== undefined && collection.players?.(record).includes(playerId))
        found.push({ scope, id, record });
    }
    return found;
  }

  /**
   * Reads, changes and writes one record, in turn with its other updates and with erasures. One
   * that any process may write is changed by compare-and-set, so there `change` may run again.
   */
  update<T>(
    collection: Collection<T>,
    scope: string,
    id: string,
    change: Revision<T>,
  ): Promise<T | undefined> {
    return this.updateStored(collection, scope, id, (stored) =>
      change(this.#current(collection, stored)),
    );
  }

  /** As `update`, but `change` is shown a record whose time is up. */
  updateStored<T>(
    collection: Collection<T>,
    scope: string,
    id: string,
    change: Revision<T>,
  ): Promise<T | undefined> {
    const key = collection.key(scope, id);
    if ((collection.per ?? 'scope') !== 'scope') {
      return this.#store.update<T>(key, async (stored) =>
        change(await soundRecord(this.#store, collection, key, stored)),
      );
    }
    return this.#locks.hold(key, async () => {
      const old = await this.stored(collection, scope, id);
      const next = await change(old);
      if (next === old) return old;
      await this.#store.save(
        next === undefined
          ? collection.delete(scope, id, old)
          : collection.put(scope, id, next, old),
      );
      return next;
    });
  }

  /**
   * For a service that has more to do for an erasure than `without` can, or that writes the
   * collection under a lock of its own. `task` runs first, for each of the player's records there.
   */
  onErase<T>(
    { name }: Collection<T>,
    task: (place: Place, playerId: string) => Promise<unknown>,
  ): void {
    this.#onErase.set(name, task);
  }

  /** For a service that holds a server in memory. `task` runs before its records are deleted. */
  onRemove(task: (scope: string) => unknown): void {
    this.#onRemove.push(task);
  }

  async announceErasure({ name }: Collection, place: Place, playerId: string): Promise<void> {
    await this.#onErase.get(name)?.(place, playerId);
  }

  async announceRemoval(scope: string): Promise<void> {
    for (const task of this.#onRemove) await task(scope);
  }

  #current<T>(collection: Collection<T>, record: T | undefined): T | undefined {
    const until = record === undefined ? undefined : collection.until?.(record);
    return until !== undefined && until <= this.#clock.now() ? undefined : record;
  }
}

/** What fits the shape. A damaged record is set aside, and a damaged part is left out. */
export async function soundRecord<T>(
  store: Store,
  { shape }: Collection<T>,
  key: string,
  stored: unknown,
): Promise<T | undefined> {
  if (stored === undefined) return undefined;
  const { record, damageAt } = check(shape, stored);
  if (damageAt !== undefined)
    await store.setAside(key, `It has the wrong shape at ${damageAt}.`, stored, record);
  return record;
}
