import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { calendarFor } from '../../base/calendar.ts';
import { DAY, SECOND } from '../../base/clock.ts';
import { FORMAT_VERSION, type Format, isCurrent } from '../../store/format.ts';
import type { DatabaseAddress } from '../../store/url.ts';
import { dailyBackups, isOverdue } from '../backups.ts';
import type { Config } from '../config.ts';
import type { Check } from './check.ts';

/** Schedules and deadlines are set to the minute. */
const MOST_CLOCK_ERROR = 30 * SECOND;

export function databaseCheck({ kind, location }: DatabaseAddress, format?: Format): Check {
  if (kind === 'sqlite' && !canWriteIn(dirname(location))) {
    const says = `This user can't write in the folder of the database, ${location}.`;
    return { says, remedy: "Run the doctor as the bot's user, or give that user the folder." };
  }
  if (!format)
    return { says: `There is no database at ${location} yet. The bot makes it as it starts.` };
  const says = `The database at ${location} is in format ${format.version}`;
  if (isCurrent(format)) return { says: `${says}.` };
  return format.isUpgrading
    ? { says: `${says}, part way through an upgrade.`, remedy: 'Start the bot, which finishes it.' }
    : { says: `${says}. The bot upgrades it to ${FORMAT_VERSION} as it starts, after a backup.` };
}

export async function backupCheck(config: Config, now: number): Promise<Check> {
  const { backupDir, backupKeep, timeZone } = config;
  const today = calendarFor(timeZone)(now);
  if (backupKeep === 0) {
    const left = canWriteIn(backupDir) ? await dailyBackups(config) : [];
    if (!left.some(({ day }) => isOverdue(day, today, config)))
      return { says: 'Daily backups are off.' };
    return {
      says: `Daily backups are off, but ${backupDir} has old ones, which hold what players have since erased.`,
      remedy: 'Delete them, once you have other backups or want none.',
    };
  }
  if (!canWriteIn(backupDir)) {
    const says = `This user can't write backups in ${backupDir}.`;
    return { says, remedy: "Give the bot's user that folder, or set BACKUP_DIR to another." };
  }
  const day = (await dailyBackups(config))[0]?.day;
  if (!day)
    return {
      says: `There is no backup in ${backupDir} yet. One is made a minute after the start.`,
    };
  const age = Math.round((Date.parse(today) - Date.parse(day)) / DAY);
  if (age <= 1) return { says: `The last backup is from ${age === 1 ? 'yesterday' : 'today'}.` };
  return {
    says: `The last backup in ${backupDir} is ${age} days old.`,
    remedy:
      'Start the bot, which makes one a minute later. If it is running, its log says why not.',
  };
}

/** `ahead` is by how much this machine's clock is ahead of Discord's. */
export function clockCheck(ahead: number): Check {
  if (Math.abs(ahead) <= MOST_CLOCK_ERROR) return { says: "The clock agrees with Discord's." };
  const seconds = Math.round(Math.abs(ahead) / SECOND);
  return {
    says: `The clock is ${seconds} seconds ${ahead > 0 ? 'ahead of' : 'behind'} Discord's, and so are schedules and deadlines.`,
    remedy: 'Have the machine set its time from the network. On Linux: timedatectl set-ntp true',
  };
}

/** A folder that is missing counts if it can be made. */
function canWriteIn(folder: string): boolean {
  if (!existsSync(folder)) return folder !== dirname(folder) && canWriteIn(dirname(folder));
  try {
    accessSync(folder, constants.W_OK);
    return statSync(folder).isDirectory();
  } catch {
    return false;
  }
}
