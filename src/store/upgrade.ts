import { SetupError } from '../base/errors.ts';
import { ClaimRefused, type Database } from './database.ts';
import { FORMAT_VERSION, isCurrent } from './format.ts';
import type { Store } from './store.ts';

export interface Upgrade {
  /** Is given the database as the older release left it, and once only if it succeeds. */
  backUp(format: number): Promise<void>;
  /** Can be run again over whatever it had done when it was killed. */
  rewrite(store: Store, format: number): Promise<void>;
}

/** No bot has this many shards, so a claim with it clashes with every other, an old release's too. */
const UPGRADE_SHARD_COUNT = 0;

/** Brings every record to this release's format. The next call finishes what a kill cut short. */
export async function upgradeDatabase(
  database: Database,
  store: Store,
  upgrade: Upgrade,
): Promise<void> {
  // If the claim is lost, so is the power to write, and the rewrite fails.
  await store
    .claim([0], UPGRADE_SHARD_COUNT, () => {})
    .catch((error: unknown) => {
      throw error instanceof ClaimRefused ? inUse(store.location) : error;
    });
  // Another process may have done it before the claim.
  const format = await database.format();
  if (format === undefined || isCurrent(format)) return;
  if (!format.isUpgrading) await upgrade.backUp(format.version);
  await database.stamp([format.version, FORMAT_VERSION]);
  await upgrade.rewrite(store, format.version);
  await database.stamp([FORMAT_VERSION]);
}

function inUse(location: string): SetupError {
  return new SetupError(
    `Another Quizeh process is using ${location}, which this release has to upgrade. ` +
      'Nothing was changed. Stop every process that uses it, and start this one again.',
  );
}
