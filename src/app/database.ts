import type { Clock } from '../base/clock.ts';
import type { Log } from '../base/log.ts';
import { FORMAT_VERSION } from '../store/format.ts';
import { openStore } from '../store/open.ts';
import type { Store } from '../store/store.ts';
import { upgradeRecords } from '../store/upgrade-records.ts';
import { backUpBeforeUpgrade } from './backups.ts';
import { COLLECTIONS } from './collections.ts';
import type { Config } from './config.ts';

/** Opens the bot's database, and first upgrades it if an older release left it. */
export function openDatabase(config: Config, clock: Clock, log: Log): Promise<Store> {
  return openStore(config.databaseUrl, log, {
    backUp: (format) => backUpBeforeUpgrade(config, format, clock, log),
    rewrite(store, format) {
      log.info(`Upgrading the database from format ${format} to ${FORMAT_VERSION}.`);
      return upgradeRecords(store, COLLECTIONS, format);
    },
  });
}
