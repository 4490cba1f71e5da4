import * as v from 'valibot';
import type { Clock } from '../base/clock.ts';
import { Locks } from '../base/locks.ts';
import type { ExpiringRecord } from '../engine/expiring-record.ts';
import { type CheckedRecords, checkedRecords, OBJECT } from '../store/checked.ts';
import { collection, mentionedKey, MENTIONS } from '../store/collection.ts';
import { keysUnder } from '../store/damage.ts';
import { keys } from '../store/keys.ts';
import type { Store, Write } from '../store/store.ts';

export const kept = collection<ExpiringRecord>({
  name: 'kept',
  shape: v.object({ name: v.string(), until: v.number(), players: OBJECT }) as never,
  players: (record) => Object.keys(record.players),
  until: (record) => record.until,
});

export function expiringWrites(scope: string, record: ExpiringRecord): Write[] {
  return kept.put(scope, record.name, record);
}

/** The records that expire. One process writes each, so a lock is enough. */
export class ExpiringRecords {
  readonly #store: Store;
  readonly #records: CheckedRecords<ExpiringRecord>;
  readonly #clock: Clock;
  readonly #locks = new Locks();

  constructor(store: Store, clock: Clock) {
    this.#store = store;
    this.#records = checkedRecords(store, kept.shape);
    this.#clock = clock;
  }

  async read<Kept extends ExpiringRecord>(scope: string, name: string): Promise<Kept | undefined> {
    const record = await this.stored(scope, name);
    return record && record.until > this.#clock.now() ? (record as Kept) : undefined;
  }

  /** Even if its time is up, and it only waits to be swept away. */
  stored(scope: string, name: string): Promise<ExpiringRecord | undefined> {
    return this.#records.get(keys.expiring(scope, name));
  }

  /** Those whose names begin with `prefix`. */
  async list<Kept extends ExpiringRecord>(scope: string, prefix: string): Promise<Kept[]> {
    const found: Kept[] = [];
    for await (const [, record] of this.#records.scan(keys.expiring(scope, prefix))) {
      if (record.until > this.#clock.now()) found.push(record as Kept);
    }
    return found;
  }

  /** `change` gives its argument to leave the record alone, or `undefined` to delete it. */
  update<Kept extends ExpiringRecord>(
    scope: string,
    name: string,
    change: (record: Kept | undefined) => Kept | undefined | Promise<Kept | undefined>,
  ): Promise<Kept | undefined> {
    return this.#locks.hold(keys.expiring(scope, name), async () => {
      const old = await this.read<Kept>(scope, name);
      const next = await change(old);
      if (next !== old) await this.#replace(scope, old, next);
      return next;
    });
  }

  /** Where the records that hold something about a player are, in any scope. */
  async mentioning(playerId: string): Promise<{ scope: string; name: string }[]> {
    const pointers = await keysUnder(this.#store, `${MENTIONS}${playerId}:kept:`);
    return pointers.map((key) => {
      const { scope, id } = kept.placeOf(mentionedKey(key));
      return { scope, name: id };
    });
  }

  forget(scope: string, name: string, playerId: string): Promise<void> {
    return this.#locks.hold(keys.expiring(scope, name), async () => {
      const old = await this.stored(scope, name);
      const rest = Object.entries(old?.players ?? {}).filter(([id]) => id !== playerId);
      const next =
        old && rest.length > 0 ? { ...old, players: Object.fromEntries(rest) } : undefined;
      await this.#store.save([
        [keys.expiring(scope, name), next],
        [`${MENTIONS}${playerId}:${kept.key(scope, name)}`, undefined],
      ]);
    });
  }

  #replace(
    scope: string,
    old: ExpiringRecord | undefined,
    next: ExpiringRecord | undefined,
  ): Promise<void> {
    const writes = new Map<string, unknown>(
      old && expiringWrites(scope, old).map(([key]) => [key, undefined]),
    );
    for (const [key, value] of next ? expiringWrites(scope, next) : []) writes.set(key, value);
    return this.#store.save([...writes]);
  }
}
