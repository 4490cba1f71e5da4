import { type Attempt, type Memories, type Memory, remember } from './memory.ts';

// How a pack's memories are stored: as tuples, since field names would take more room than they do.

export const MOST_ROWS = 5000;
export const COLUMNS = 'id stability difficulty at right attempts misses';

export type MemoryRow = readonly [
  id: string,
  stability: number,
  difficulty: number,
  at: number,
  right: boolean,
  attempts: number,
  misses: number,
];

export type AttemptRow = readonly [
  id: string,
  at: number,
  right: boolean,
  ms: number,
  input: Attempt['input'],
];

/**
 * The rows after `attempts`, the most lately answered last. An attempt that is no newer than its
 * question's memory changes nothing, so one may come twice.
 */
export function rowsAfter(
  rows: readonly MemoryRow[],
  attempts: readonly AttemptRow[],
): MemoryRow[] {
  // Only the rows that were attempted are unpacked: there may be thousands of others.
  const ids = new Set(attempts.map(([id]) => id));
  const before = memoriesOf(rows.filter(([id]) => ids.has(id)));
  const changed = new Map<string, Memory>();
  for (const [id, at, right, ms, input] of attempts) {
    const memory = changed.get(id) ?? before.get(id);
    if (memory && at <= memory.at) continue;
    changed.delete(id);
    changed.set(id, remember(memory, { at, right, ms, input }));
  }
  return rows
    .filter(([id]) => !changed.has(id))
    .concat(rowsOf(changed))
    .slice(-MOST_ROWS);
}

export function memoriesOf(rows: readonly MemoryRow[]): Memories {
  const memories = new Map<string, Memory>();
  for (const [id, stability, difficulty, at, right, attempts, misses] of rows)
    memories.set(id, { stability, difficulty, at, right, attempts, misses });
  return memories;
}

function rowsOf(memories: Memories): MemoryRow[] {
  return [...memories].map(([id, { stability, difficulty, at, right, attempts, misses }]) => [
    id,
    stability,
    difficulty,
    at,
    right,
    attempts,
    misses,
  ]);
}
