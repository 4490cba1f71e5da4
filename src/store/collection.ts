import type * as v from 'valibot';
import type { Language } from '../text/language.ts';
import type { Write } from './store.ts';

export const MENTIONS = 'mention:';

/** Where a record lies in its collection. */
export interface Place {
  /** A scope, or in a collection that is kept `per` player, the player's id. */
  readonly scope: string;
  /** Empty for a scope's only record. It may hold colons. */
  readonly id: string;
}

/** What an export can tell a record's `about`. */
export interface ExportView extends Place {
  readonly language: Language;
  boardTitle(name: { readonly game: string; readonly variant: string }): string;
}

/** All that export, erasure, a server's removal, the sweep and `copy` know of a kind of record. */
export interface Declaration<T> {
  /** Keys are `name:scope:id`, so it never changes. */
  readonly name: string;
  /** Checked whole, on every read. See `part` for what may be lost alone. */
  readonly shape: v.GenericSchema<T>;
  /**
   * Who a record belongs to. A `scope`'s, the default, is written only by the process that has that
   * scope. A `player`'s follows them across servers, and any process may write it. The `bot`'s own
   * are neither erased nor removed.
   */
  readonly per?: 'scope' | 'player' | 'bot';
  /** For a `player`'s record: the scope whose removal deletes it, if any. */
  serverOf?(record: T): string | undefined;
  /** For a `scope`'s record: everyone that it says anything about. */
  players?(record: T): readonly string[];
  /** From this time on it reads as absent, and the sweep deletes it. */
  until?(record: T): number | undefined;
  /** A player's part, for their export. It must give away no answer, and no other player. */
  about?(record: T, playerId: string, view: ExportView): unknown;
  /** The export's list that takes what `about` gives, as an entry's own fields. */
  readonly section?: string;
  /** What an erasure leaves of it. Without this, or given `undefined`, it is deleted. */
  without?(record: T, playerId: string, askedAt: number): T | undefined;
  /** The record as `copy` and backups write it. */
  withoutSecrets?(record: T): T;
}

export interface Collection<T = unknown> extends Declaration<T> {
  key(scope: string, id?: string): string;
  placeOf(key: string): Place;
  /**
   * The record and its index rows, for any `store.save`. Pass the `old` one if there may be one, so
   * that players who have left it are no longer led to it.
   */
  put(scope: string, id: string, record: T, old?: T): Write[];
  delete(scope: string, id: string, old: T | undefined): Write[];
  /** A put for a game's `Change`, which is made in the game's scope. */
  keep(id: string, record: T): Kept;
}

export interface Kept<T = unknown> {
  readonly collection: Collection<T>;
  readonly id: string;
  readonly record: T;
}

export function collection<T>(declaration: Declaration<T>): Collection<T> {
  const { name } = declaration;
  const key = (scope: string, id = ''): string => [name, scope, id].filter(Boolean).join(':');

  /** A row under each player. It holds the record's expiry, so that the sweep can judge it alone. */
  function mentions(recordKey: string, record: T | undefined): Map<string, number | true> {
    if (record === undefined || !declaration.players) return new Map();
    const until = declaration.until?.(record) ?? true;
    const playerIds = declaration.players(record).filter(Boolean);
    return new Map(playerIds.map((playerId) => [mentionKey(playerId, recordKey), until]));
  }

  function writes(recordKey: string, next: T | undefined, old: T | undefined): Write[] {
    const [before, after] = [mentions(recordKey, old), mentions(recordKey, next)];
    const gone = [...before.keys()].filter((row) => !after.has(row));
    return [
      [recordKey, next],
      ...[...after].filter(([row, until]) => before.get(row) !== until),
      ...gone.map((row): Write => [row, undefined]),
    ];
  }

  const declared: Collection<T> = {
    ...declaration,
    key,
    placeOf(recordKey) {
      const [, scope = '', ...id] = recordKey.split(':');
      return { scope, id: id.join(':') };
    },
    put: (scope, id, record, old) => writes(key(scope, id), record, old),
    delete: (scope, id, old) => writes(key(scope, id), undefined, old),
    keep: (id, record) => ({ collection: declared, id, record }),
  };
  return declared;
}

export function mentionKey(playerId: string, recordKey: string): string {
  return `${MENTIONS}${playerId}:${recordKey}`;
}

/** The key of the record that an index row leads to. */
export function mentionedKey(mention: string): string {
  return mention.slice(mention.indexOf(':', MENTIONS.length) + 1);
}

export function collectionOf(
  collections: readonly Collection[],
  key: string,
): Collection | undefined {
  const [kind] = key.split(':', 1);
  return collections.find(({ name }) => name === kind);
}
