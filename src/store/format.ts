import { messageOf, SetupError } from '../base/errors.ts';

/** Goes up whenever an older release would misread what this one stores. */
export const FORMAT_VERSION = 4;

export const CREATE_FORMAT_TABLE = 'CREATE TABLE quizeh_format (version INTEGER NOT NULL);';

/** An upgrade stamps both its formats, and an older release refuses the database for the newer. */
export interface Format {
  /** The oldest that its records may be in. */
  readonly version: number;
  readonly isUpgrading: boolean;
}

export interface Stamps {
  readonly oldest: unknown;
  readonly newest: unknown;
}

export const SELECT_FORMAT =
  'SELECT min(version) AS oldest, max(version) AS newest FROM quizeh_format';

export function stampFormat(...versions: readonly number[]): string {
  return `DELETE FROM quizeh_format; INSERT INTO quizeh_format VALUES (${versions.join('), (')})`;
}

export function isCurrent({ version }: Format): boolean {
  return version === FORMAT_VERSION;
}

/** Refuses a database whose tables are not Quizeh's. */
export function checkTables(location: string, tables: readonly string[]): void {
  if (!tables.includes('quizeh_format')) {
    throw new SetupError(
      `${location} is not a Quizeh database, so it was left alone. Give Quizeh one of its own.`,
    );
  }
}

/** Refuses a Quizeh database that this release can't read. It reads every earlier format. */
export function checkVersion(
  location: string,
  tables: readonly string[],
  stamps: Stamps | undefined,
): Format {
  const { oldest, newest } = stamps ?? {};
  if (typeof oldest !== 'number' || typeof newest !== 'number' || oldest < 1)
    throw damaged(location);
  if (newest > FORMAT_VERSION) {
    throw new SetupError(
      `${location} is from a newer Quizeh (format ${newest}; this one reads ${FORMAT_VERSION}), ` +
        'so it was left alone. Upgrade Quizeh, or restore an older backup.',
    );
  }
  if (!tables.includes('keyv')) throw damaged(location);
  return { version: oldest, isUpgrading: oldest < newest };
}

/** The format that a copy of the database is in. */
export function versionToCopy(location: string, format: Format | undefined): number {
  if (format === undefined) throw nothingToCopy(location);
  if (format.isUpgrading) {
    throw new SetupError(
      `${location} is part way through an upgrade. Start Quizeh to finish that, and then copy it.`,
    );
  }
  return format.version;
}

export function damaged(location: string): SetupError {
  return new SetupError(
    `${location} is damaged or is not a database, so it was left alone. ` +
      'Check the path, or restore a backup with quizeh copy.',
  );
}

export function nothingToCopy(location: string): SetupError {
  return new SetupError(`There is no Quizeh database at ${location} to copy. Check FROM.`);
}

export function hasData(location: string): SetupError {
  return new SetupError(`${location} already has data, so it was left alone. Copy to a new one.`);
}

export function botIsRunning(location: string): SetupError {
  return new SetupError(`A bot is running on ${location}. Stop it, or copy to a new database.`);
}

/** A driver's error in one line. A refused connection can have a code and no message. */
export function reasonOf(error: unknown): string {
  return (messageOf(error) || codeOf(error)).replace(/\s+/g, ' ');
}

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}
