import type pg from 'pg';
import { ClaimRefused } from '../database.ts';
import { BEGIN_BEHIND_GATE, heldLocks, LOCKS } from './server.ts';

export interface Claim {
  readonly shardIds: readonly number[];
  readonly shardCount: number;
  /** Tells this process from the others. */
  readonly owner: number;
}

/** Locks the shards for as long as `client` stays connected, or rejects with a `ClaimRefused`. */
export async function takeShards(client: pg.Client, claim: Claim): Promise<void> {
  await client.query(BEGIN_BEHIND_GATE);
  const refusal = await refusalOf(client, claim);
  if (refusal !== undefined) {
    await client.query('ROLLBACK');
    throw new ClaimRefused(refusal);
  }
  await client.query('DELETE FROM quizeh_shards WHERE shard = ANY($1) OR shard_count <> $2', [
    claim.shardIds,
    claim.shardCount,
  ]);
  await client.query('INSERT INTO quizeh_shards SELECT unnest($1::int[]), $2, $3', [
    claim.shardIds,
    claim.shardCount,
    claim.owner,
  ]);
  await lock(client, claim);
  await client.query('COMMIT');
}

/**
 * Locks the shards again on a new connection. False if another process has had any of them
 * meanwhile, even one that has since left: the games in this one's memory may be out of date.
 */
export async function retakeShards(client: pg.Client, claim: Claim): Promise<boolean> {
  await client.query(BEGIN_BEHIND_GATE);
  const { rowCount } = await client.query('SELECT FROM quizeh_shards WHERE owner = $1', [
    claim.owner,
  ]);
  const kept = rowCount === claim.shardIds.length;
  if (kept) await lock(client, claim);
  await client.query('COMMIT');
  return kept;
}

async function refusalOf(client: pg.Client, claim: Claim): Promise<string | undefined> {
  const counts = await heldLocks(client, LOCKS.shardCount);
  const other = counts.find(({ id }) => id !== claim.shardCount);
  if (other !== undefined) {
    return (
      `Another Quizeh process on this database has SHARD_COUNT=${other.id}, and this one has ` +
      `${claim.shardCount}. Give them all the same; to change it, stop them all first.`
    );
  }
  const shards = await heldLocks(client, LOCKS.shard);
  const taken = shards.find(({ id }) => claim.shardIds.includes(id));
  return taken === undefined
    ? undefined
    : `Another Quizeh process is running shard ${taken.id} on this database. ` +
        'Stop it, or give this one different SHARD_IDS.';
}

async function lock(client: pg.Client, claim: Claim): Promise<void> {
  await client.query('SELECT pg_advisory_lock_shared($1, $2)', [
    LOCKS.shardCount,
    claim.shardCount,
  ]);
  await client.query('SELECT pg_advisory_lock($1, shard) FROM unnest($2::int[]) AS shard', [
    LOCKS.shard,
    claim.shardIds,
  ]);
}
