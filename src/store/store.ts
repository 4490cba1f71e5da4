/** A key and its new value, which is JSON. `undefined` deletes the key. */
export type Write = readonly [key: string, value: unknown];

/** The database failed. Nothing may be assumed about what it holds: a write may have landed. */
export class StoreError extends Error {}

/**
 * What the bot needs of a database. Every failure rejects with a `StoreError`. A record that is not
 * JSON is set aside by whatever first reads it, and is absent from then on.
 */
export interface Store {
  /** `undefined` only ever means that the key is absent. */
  get<T>(key: string): Promise<T | undefined>;

  /**
   * Applies all of `writes` or none, however many they are, and resolves once they are stored.
   * Calls are applied in the order they were made.
   */
  save(writes: readonly Write[]): Promise<void>;

  /**
   * Reads, changes and writes one key by compare-and-set, for keys that several processes write.
   * `change` may run more than once. It returns `undefined` to delete the key, or its argument to
   * leave it alone. Resolves to what `change` last returned.
   */
  update<T>(
    key: string,
    change: (current: T | undefined) => T | undefined | Promise<T | undefined>,
  ): Promise<T | undefined>;

  /**
   * Every record whose key starts with `prefix`, a page at a time so that games go on meanwhile.
   * With `containing`, only those whose stored JSON holds that text.
   */
  scan<T>(prefix: string, containing?: string): AsyncIterable<readonly [key: string, value: T]>;

  /**
   * Names a damaged record in the log and moves it to where only the host looks, so that its key is
   * absent. For a record's owner to call, even within `update`, when the record has the wrong shape.
   * Given the `record` that was read, it leaves the key alone if that has since been replaced.
   * Given what is `left` of it, the key holds that from then on.
   */
  setAside(key: string, reason: string, record?: unknown, left?: unknown): Promise<void>;

  /**
   * Makes this the only bot process for these shards, or rejects with a `SetupError`.
   * `onLost` is called if another process later takes them, as it can while PostgreSQL restarts.
   */
  claim(
    shardIds: readonly number[],
    shardCount: number,
    onLost: (reason: string) => void,
  ): Promise<void>;

  /** Finishes the writes in flight, then lets go of the database. */
  close(): Promise<void>;

  /** Where the database is, with no password in it. */
  readonly location: string;
  /** Whether opening it made it. */
  readonly isNew: boolean;
}
