import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import { itemAt } from '../base/lists.ts';
import type { Database, Swap } from './database.ts';

type Change = readonly [key: string, json: string | undefined];

interface Batch {
  readonly changes: Map<string, string | undefined>;
  readonly swaps: Swap[];
  readonly done: Promise<readonly Swap[]>;
}

interface Job {
  /** A job without one takes a turn of its own. */
  batch?: Batch;
  readonly done: Promise<unknown>;
  hasBegun?: true;
  /** That of a job ahead of it. */
  failure?: { readonly error: unknown };
}

export interface WriteQueue {
  /** Joins the batch at the back of the queue, or starts one. */
  save(changes: readonly Change[]): Promise<unknown>;
  /** Joins it likewise, after its saves, and gives whether the swap was made. */
  swap(swap: Swap): Promise<boolean>;
  /** Takes a turn of its own. */
  run<T>(task: () => Promise<T>): Promise<T>;
  /** Waits out all that is queued now, or with `key` just its saves, whether or not they fail. */
  settled(key?: string): Promise<unknown>;
}

/**
 * Runs writes one at a time, in order, with all those of an event-loop turn as one. A failure
 * also fails whatever waits behind it, so that a stalled database costs one timeout in all.
 */
export function createWriteQueue(write: Database['write']): WriteQueue {
  const inTurn = pLimit(1);
  const jobs: Job[] = [];

  function enqueue<T>(task: () => Promise<T>): Promise<T> {
    const wasIdle = jobs.length === 0;
    const done = inTurn(async () => {
      try {
        if (job.failure) throw job.failure.error;
        if (wasIdle) await nextTurn();
        job.hasBegun = true;
        return await task();
      } catch (error) {
        if (!job.failure) for (const behind of jobs) behind.failure = { error };
        throw error;
      } finally {
        jobs.shift();
      }
    });
    const job: Job = { done };
    jobs.push(job);
    return done;
  }

  function openBatch(): Batch {
    const last = jobs.at(-1);
    if (last?.batch && !last.hasBegun && !last.failure) return last.batch;
    const done = enqueue(() => write(batch.changes, batch.swaps));
    const batch: Batch = { changes: new Map(), swaps: [], done };
    itemAt(jobs, jobs.length - 1).batch = batch;
    return batch;
  }

  return {
    save(changes) {
      const batch = openBatch();
      for (const [key, json] of changes) batch.changes.set(key, json);
      return batch.done;
    },
    async swap(swap) {
      const { swaps, done } = openBatch();
      swaps.push(swap);
      return (await done).includes(swap);
    },
    run: enqueue,
    async settled(key) {
      const last = jobs.findLast(({ batch }) => key === undefined || batch?.changes.has(key));
      await last?.done.catch(() => {});
    },
  };
}
