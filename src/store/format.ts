import { messageOf, SetupError } from '../base/errors.ts';

/** Goes up whenever an older release would misread what this one stores. */
export const FORMAT_VERSION = 4;

export const CREATE_FORMAT_TABLE = 'CREATE TABLE quizeh_format (version INTEGER NOT NULL);';

export function stampFormat(version: number): string {
  return `DELETE FROM quizeh_format; INSERT INTO quizeh_format VALUES (${version})`;
}

export const SELECT_FORMAT = 'SELECT max(version) AS version FROM quizeh_format';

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
  version: unknown,
): number {
  if (typeof version !== 'number' || version < 1) throw damaged(location);
  if (version > FORMAT_VERSION) {
    throw new SetupError(
      `${location} is from a newer Quizeh (format ${version}; this one reads ${FORMAT_VERSION}), ` +
        'so it was left alone. Upgrade Quizeh, or restore an older backup.',
    );
  }
  if (!tables.includes('keyv')) throw damaged(location);
  return version;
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
