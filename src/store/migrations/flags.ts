import type { Migration } from './migration.ts';

/** Formats 2 and 3 noted that format 1 had been indexed. Every upgrade now rebuilds the index. */
export const flags: Migration = {
  name: 'flags',
  format: 4,
  prefix: 'has-pointers',
  rewrite: (key) => [[key, undefined]],
};
