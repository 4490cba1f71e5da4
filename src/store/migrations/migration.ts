import type { Store, Write } from '../store.ts';

/** The database as the rewrite has left it so far. */
export type Rows = Pick<Store, 'get' | 'scan'>;

/**
 * Rewrites the rows of earlier formats. It is frozen: it deals in plain JSON, declares the old
 * shapes itself, and imports nothing from outside this folder but types.
 */
export interface Migration<Old = never> {
  /** The database remembers it by this. */
  readonly name: string;
  /** The format that it leads to. Every earlier one may be met, whatever the database's stamp. */
  readonly format: number;
  /** It is given each row whose key begins with this, once, in the keys' order. */
  readonly prefix: string;
  /**
   * Any rows to write or delete, which are saved together: none to leave this one alone. A row that
   * it adds under its own prefix may be given to it in turn. If it throws, the row is set aside.
   */
  rewrite(key: string, old: Old, rows: Rows): readonly Write[] | Promise<readonly Write[]>;
}
