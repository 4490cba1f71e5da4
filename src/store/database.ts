import { SetupError } from '../base/errors.ts';
import type { Format } from './format.ts';
import type { Store } from './store.ts';

/** Another process holds what was claimed. */
export class ClaimRefused extends SetupError {}

/** Keys and their new JSON. `undefined` deletes the key. */
export type Changes = ReadonlyMap<string, string | undefined>;

/** A write of `next` that is made only if the key still holds `expected`. */
export interface Swap {
  readonly key: string;
  readonly expected: string | undefined;
  readonly next: string | undefined;
}

export interface Row {
  readonly key: string;
  readonly value: string;
}

/** A row that was looked at. Its value is `null` if it doesn't hold the text that was sought. */
export interface ScannedRow {
  readonly key: string;
  readonly value: string | null;
}

export const PAGE_ROWS = 250;

/**
 * What differs between SQLite and PostgreSQL. It deals in JSON text and throws its driver's own
 * errors. The store never has two calls of `write` or `claim` under way at once.
 */
export interface Database extends Pick<Store, 'claim' | 'close' | 'location' | 'isNew'> {
  format(): Promise<Format | undefined>;
  stamp(versions: readonly number[]): Promise<void>;
  read(key: string): Promise<string | undefined>;
  /** Up to `PAGE_ROWS` rows, in order, with `from <= key < before`. */
  page(from: string, before: string, containing: string): Promise<readonly ScannedRow[]>;
  /** Makes all of `changes` or none, and then tries each swap. Gives the swaps that were made. */
  write(changes: Changes, swaps: readonly Swap[]): Promise<readonly Swap[]>;
}

/** Every row as it was at one moment, a page at a time. */
export interface Snapshot {
  readonly format: number;
  readonly pages: AsyncIterable<readonly Row[]>;
}

/** One kind of database, and the ways into it. */
export interface Backend {
  /** Makes it if need be, and otherwise changes nothing. */
  open(): Promise<Database>;
  /** Changes nothing, and makes nothing if nothing is there. */
  snapshot(use: (snapshot: Snapshot) => Promise<void>): Promise<void>;
  /** The rows under some prefixes, without changing anything. Nothing if there is no database. */
  peek(prefixes: readonly string[]): Promise<{ format: Format; rows: Row[] } | undefined>;
  /** Writes all of `source` or none to a database that is empty and that no bot is running on. */
  fill(source: Snapshot): Promise<void>;
}
