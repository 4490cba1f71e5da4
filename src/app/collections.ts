import { kept } from '../players/expiring-records.ts';
import type { Collection } from '../store/collection.ts';

/** Every kind of record. An erasure takes them in this order, so what feeds a board comes first. */
export const COLLECTIONS: readonly Collection[] = [
  // Games.
  kept,

  // Scores and servers.

  // Packs.

  // Players, and the bot's own.
];
