import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { BackgroundTasks } from '../base/background-tasks.ts';
import { calendarFor, daysBefore } from '../base/calendar.ts';
import { type Clock, HOUR, MINUTE } from '../base/clock.ts';
import { SetupError } from '../base/errors.ts';
import { packagePath } from '../base/package.ts';
import { reasonOf } from '../store/format.ts';
import type { Store } from '../store/store.ts';
import type { Config } from './config.ts';
import type { Log } from '../base/log.ts';

const DAILY = /^(?<name>.+)-(?<day>\d{4}-\d\d-\d\d)\.sqlite$/;
const BEFORE_UPGRADE = /-(?<day>\d{4}-\d\d-\d\d)-format-\d+\.sqlite$/;
const UNFINISHED = /^(?<name>.+)-[\da-f-]{36}\.partial/;

const UPGRADE_BACKUP_DAYS = 7;

interface DailyBackup {
  readonly file: string;
  readonly day: string;
}

/** How long a backup may hold what has been erased. An upgrade's is made even if daily ones are off. */
export function longestBackupDays({ backupKeep }: Config): number {
  return Math.max(backupKeep, UPGRADE_BACKUP_DAYS);
}

/** Whether the backup of `day` has outlived what an erasure's reply promises. */
export function isOverdue(day: string, today: string, config: Config): boolean {
  return day <= daysBefore(today, longestBackupDays(config));
}

/**
 * Makes each day's backup in the day's first hour that the bot runs. The folder is the only record
 * of what was done, so a restart repeats nothing and a failure is tried again an hour later.
 */
export function scheduleBackups(
  config: Config,
  { isNew }: Pick<Store, 'isNew'>,
  clock: Clock,
  log: Log,
): BackgroundTasks {
  const { backupDir, backupName, backupKeep, shardIds = [0] } = config;
  const dayOf = calendarFor(config.timeZone);
  const tasks = new BackgroundTasks(log, clock);

  async function keepDailyBackups(): Promise<void> {
    const today = dayOf(clock.now());
    if (!(await dailyBackups(config)).some(({ day }) => day === today))
      await backUp(config, `${backupName}-${today}.sqlite`, log).catch(report);
    // The newest stays whatever its age. Beside a new database, the others may be all that is left.
    const older = (await dailyBackups(config)).filter(({ day }) => day <= today).slice(1);
    const expired = older.filter(
      ({ day }, place) => place >= backupKeep - 1 || (!isNew && isOverdue(day, today, config)),
    );
    await remove(
      backupDir,
      expired.map(({ file }) => file),
    );
  }

  async function expireUpgradeBackups(): Promise<void> {
    const lastExpired = daysBefore(dayOf(clock.now()), UPGRADE_BACKUP_DAYS);
    const expired = (await filesIn(backupDir)).filter((file) => {
      const day = BEFORE_UPGRADE.exec(file)?.groups?.['day'];
      return day !== undefined && day <= lastExpired;
    });
    await remove(backupDir, expired);
  }

  const report = (err: unknown): void =>
    log.error({ err }, 'The backup failed, and the last one is kept. Trying again in an hour.');

  tasks.repeat(HOUR, expireUpgradeBackups, MINUTE);
  // Exactly one of the processes that share a database has shard 0.
  if (backupKeep > 0 && shardIds.includes(0)) tasks.repeat(HOUR, keepDailyBackups, MINUTE);
  return tasks;
}

/** The way back to the older release, which is made whatever the settings say. */
export async function backUpBeforeUpgrade(
  config: Config,
  format: number,
  clock: Clock,
  log: Log,
): Promise<void> {
  const day = calendarFor(config.timeZone)(clock.now());
  try {
    await backUp(config, `${config.backupName}-${day}-format-${format}.sqlite`, log);
  } catch (error) {
    throw new SetupError(
      `The database needs an upgrade, but could not be backed up in ${config.backupDir} first, ` +
        `so it was left alone. Make room there, or set BACKUP_DIR. (${reasonOf(error)})`,
    );
  }
}

/** Newest first. */
export async function dailyBackups({ backupDir, backupName }: Config): Promise<DailyBackup[]> {
  const files = (await filesIn(backupDir)).toSorted().toReversed();
  return files.flatMap((file) => {
    const { name, day } = DAILY.exec(file)?.groups ?? {};
    return name === backupName && day ? [{ file, day }] : [];
  });
}

async function backUp(config: Config, file: string, log: Log): Promise<void> {
  const { backupDir: folder, backupName, databaseUrl } = config;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const isLeftOver = (each: string): boolean =>
    UNFINISHED.exec(each)?.groups?.['name'] === backupName;
  await remove(folder, (await filesIn(folder)).filter(isLeftOver));
  const unfinished = join(folder, `${backupName}-${randomUUID()}.partial`);
  await copyInOwnProcess(databaseUrl, `sqlite://${unfinished}`);
  await rename(unfinished, join(folder, file));
  log.info(`Made a backup at ${join(folder, file)}`);
}

async function filesIn(folder: string): Promise<string[]> {
  return existsSync(folder) ? readdir(folder) : [];
}

/** SQLite's calls block, and the wait for the disk at the end of a copy would hold up every game. */
async function copyInOwnProcess(from: string, to: string): Promise<void> {
  const copying = promisify(execFile)(
    process.execPath,
    [packagePath('dist/src/app/backup-process.js')],
    {
      // Not as arguments, where the machine's other users could read a password.
      env: { ...process.env, COPY_FROM: from, COPY_TO: to },
      timeout: HOUR,
    },
  );
  const abandon = (): void => void copying.child.kill();
  process.once('exit', abandon);
  await copying.finally(() => process.off('exit', abandon));
}

async function remove(folder: string, names: readonly string[]): Promise<void> {
  await Promise.all(names.map((name) => rm(join(folder, name), { force: true })));
}
