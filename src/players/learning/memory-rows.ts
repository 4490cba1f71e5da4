import * as v from 'valibot';
import { type Attempt, type Memories, type Memory, remember } from './memory.ts';

export const MOST_ROWS = 5000;
export const COLUMNS = 'id stability difficulty at right attempts misses';

/** One question's memory, by `COLUMNS`. Field names would take more room than the values do. */
export const MemoryRow = v.tuple([
  v.string(),
  v.number(),
  v.number(),
  v.number(),
  v.boolean(),
  v.number(),
  v.number(),
]);
export type MemoryRow = v.InferOutput<typeof MemoryRow>;

export interface AttemptAt extends Attempt {
  /** The question's. */
  readonly id: string;
}

/**
 * The rows after `attempts`, the most lately answered last. An attempt that is no newer than its
 * question's memory changes nothing, so one may come twice.
 */
export function rowsAfter(rows: readonly MemoryRow[], attempts: readonly AttemptAt[]): MemoryRow[] {
  const memories = new Map(memoriesOf(rows));
  for (const attempt of attempts) {
    const memory = memories.get(attempt.id);
    if (memory && attempt.at <= memory.at) continue;
    memories.delete(attempt.id);
    memories.set(attempt.id, remember(memory, attempt));
  }
  return [...memories].slice(-MOST_ROWS).map(rowOf);
}

export function memoriesOf(rows: readonly MemoryRow[]): Memories {
  const memories = new Map<string, Memory>();
  for (const [id, stability, difficulty, at, right, attempts, misses] of rows)
    memories.set(id, { stability, difficulty, at, right, attempts, misses });
  return memories;
}

function rowOf([id, memory]: readonly [string, Memory]): MemoryRow {
  const { stability, difficulty, at, right, attempts, misses } = memory;
  return [id, stability, difficulty, at, right, attempts, misses];
}
