import { SetupError } from '../base/errors.ts';
import type { Backend } from './database.ts';
import { isCurrent } from './format.ts';
import { type DamageLog, storeOver } from './records.ts';
import type { Store } from './store.ts';
import { type Upgrade, upgradeDatabase } from './upgrade.ts';
import { type DatabaseAddress, parseDatabaseUrl } from './url.ts';

/**
 * Opens the database, making it if need be, and upgrading it if an older release left it.
 * Whatever prevents that is a `SetupError`.
 */
export async function openStore(url: string, log?: DamageLog, upgrade?: Upgrade): Promise<Store> {
  const database = await (await backendFor(parseDatabaseUrl(url))).open();
  const store = storeOver(database, log);
  try {
    const format = await database.format();
    if (format && isCurrent(format)) return store;
    if (!upgrade) throw new SetupError(`${store.location} is from an older Quizeh.`);
    await upgradeDatabase(database, store, upgrade);
  } catch (error) {
    await store.close();
    throw error;
  }
  // Closing lets go of the upgrade's claim.
  await store.close();
  return openStore(url, log);
}

/** Loads only the driver that is needed. */
export async function backendFor(address: DatabaseAddress): Promise<Backend> {
  return address.kind === 'sqlite'
    ? (await import('./sqlite/backend.ts')).sqliteBackend(address.location)
    : (await import('./postgres/backend.ts')).postgresBackend(address);
}
