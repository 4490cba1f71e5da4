import { challenges, duelPosts, duelTries, liveTries } from './challenges.ts';
import { flags } from './flags.ts';
import { gameStates } from './game-states.ts';
import { memories } from './memories.ts';
import type { Migration } from './migration.ts';
import { packs } from './packs.ts';
import { quizSummaries } from './quiz-summaries.ts';
import { scores } from './scores.ts';
import { liveParties, partySheets } from './parties.ts';

/** In the order they run. Each sees what the ones before it wrote. */
export const MIGRATIONS: readonly Migration[] = [
  // The bot's own.
  flags,

  // Games under way, and players.
  gameStates,
  memories,
  quizSummaries,
  liveParties,
  partySheets,

  // Challenges, which read a name from the boards as they were.
  challenges,
  duelTries,
  duelPosts,
  liveTries,

  // Scores and servers.
  ...scores,

  // Packs.
  ...packs,
];
