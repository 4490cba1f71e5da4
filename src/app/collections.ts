import { POSTS } from '../challenges/posts.ts';
import { collectionsOf } from '../challenges/series.ts';
import { GAMES } from '../games/index.ts';
import { drafts } from '../packs/drafts.ts';
import { catalogues, chunks, indexes, pictures } from '../packs/records.ts';
import { reportLists } from '../packs/reports.ts';
import { serverHistories } from '../packs/server-history.ts';
import { packsMet } from '../players/learning/pack-memories.ts';
import { playerRecords } from '../players/players.ts';
import { erasureRequests } from '../privacy/erasures.ts';
import { memberships } from '../servers/removals.ts';
import { gamesUnderWay, heartbeats } from '../sessions/records.ts';
import { commandsServer } from '../discord/registration.ts';
import { healthProbes } from './health.ts';
import { bests, ranks, tops } from '../scores/board-records.ts';
import { timetables } from '../servers/schedules/schedules.ts';
import { holders } from '../servers/seasons/champion-role.ts';
import { closings } from '../servers/seasons/seasons.ts';
import { serverSettings } from '../servers/settings.ts';
import type { Collection } from '../store/collection.ts';

/** Every kind of record. An erasure takes them in this order, so what feeds a board comes first. */
export const COLLECTIONS: readonly Collection[] = [
  // Games.
  gamesUnderWay,
  ...GAMES.flatMap(({ series, collections = [] }) => [
    ...(series ? collectionsOf(series) : []),
    ...collections,
  ]),
  POSTS,

  // Scores and servers.
  bests,
  tops,
  ranks,
  holders,
  closings,
  serverSettings,
  timetables,

  // Packs.
  catalogues,
  indexes,
  chunks,
  pictures,
  drafts,
  reportLists,
  serverHistories,

  // Players, and the bot's own.
  packsMet,
  playerRecords,
  erasureRequests,
  memberships,
  heartbeats,
  healthProbes,
  commandsServer,
];
