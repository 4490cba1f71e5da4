import { kept } from '../players/expiring-records.ts';
import { packsMet } from '../players/learning/pack-memories.ts';
import { playerRecords } from '../players/players.ts';
import { erasureRequests } from '../privacy/erasures.ts';
import { memberships } from '../servers/removals.ts';
import type { Collection } from '../store/collection.ts';

/** Every kind of record. An erasure takes them in this order, so what feeds a board comes first. */
export const COLLECTIONS: readonly Collection[] = [
  // Games.
  kept,

  // Scores and servers.

  // Packs.

  // Players, and the bot's own.
  packsMet,
  playerRecords,
  erasureRequests,
  memberships,
];
