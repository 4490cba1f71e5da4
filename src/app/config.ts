import { readFileSync } from 'node:fs';
import { parse as parsePath, resolve } from 'node:path';
import { parse } from 'dotenv';
import * as v from 'valibot';
import { decodeText } from '../base/decode-text.ts';
import { messageOf, SetupError } from '../base/errors.ts';
import { LOG_LEVELS, type LogLevel } from './log.ts';
import { absolutePath, type DatabaseAddress, parseDatabaseUrl } from '../store/url.ts';

export type Environment = Record<string, string | undefined>;

export interface Config {
  readonly token: string | undefined;
  readonly databaseUrl: string;
  readonly guildId: string | undefined;
  readonly apiUrl: string | undefined;
  /** Set whenever `shardCount` is: all of the shards, unless SHARD_IDS names some. */
  readonly shardIds: number[] | undefined;
  readonly shardCount: number | undefined;
  readonly healthPort: number | undefined;
  readonly port: number | undefined;
  readonly timeZone: string;
  readonly privacyUrl: string | undefined;
  readonly logLevel: LogLevel;
  readonly backupDir: string;
  /** What its files' names begin with. */
  readonly backupName: string;
  /** How many daily backups are kept. With 0, none are made. */
  readonly backupKeep: number;
  /** Without it, Open Trivia DB is never asked. It has no slash at its end. */
  readonly opentdbUrl: string | undefined;
  /** What one server's packs and pictures may take. */
  readonly packStorageMb: number;
}

const DEFAULT_DATABASE_URL = 'sqlite://data/quizeh.sqlite';
const DEFAULT_BACKUP_KEEP = 7;
const DEFAULT_PACK_STORAGE_MB = 100;
const MAX_SHARDS = 4096;

type Setting<T> = v.GenericSchema<string, T>;

const matching = (pattern: RegExp): Setting<string> => v.pipe(v.string(), v.regex(pattern));
const wholeNumber = (min: number, max: number): Setting<number> =>
  v.pipe(matching(/^\d+$/), v.toNumber(), v.minValue(min), v.maxValue(max));
const without = (setting: Setting<string>, part: RegExp): Setting<string> =>
  v.pipe(
    setting,
    v.transform((text) => text.replace(part, '')),
  );

const port = wholeNumber(0, 65_535);
const webAddress = v.pipe(matching(/^https?:\/\/\S+$/i), v.url());
const token = v.pipe(without(v.string(), /^(Bot|Bearer)\s+/i), matching(/^[\w.+/=-]+$/));
// discord.js adds the version itself.
const apiUrl = without(webAddress, /(\/v10)?\/*$/);
const baseUrl = without(webAddress, /\/+$/);
const folderPath = v.pipe(matching(/^.+$/), v.transform(absolutePath));
const shardIds = v.pipe(
  v.string(),
  v.transform((text) => text.split(/\s*,\s*/)),
  v.array(wholeNumber(0, MAX_SHARDS - 1)),
  v.check((ids) => new Set(ids).size === ids.length),
);
const timeZone = v.pipe(v.string(), v.transform(canonicalTimeZone), v.string());
const logLevel = v.pipe(v.string(), v.toLowerCase(), v.picklist(LOG_LEVELS));

/** The process's environment over `.env` in the working directory. Empty counts as unset. */
export function loadEnvironment(
  folder: string = process.cwd(),
  variables: Environment = process.env,
): Environment {
  const given = Object.entries(variables).filter(([, value]) => value?.trim());
  return { ...readDotenv(resolve(folder, '.env')), ...Object.fromEntries(given) };
}

/** Checks every setting. No message repeats a value, since a token can be pasted anywhere. */
export function readConfig(environment: Environment): Config {
  function read<T>(name: string, schema: Setting<T>, wanted: string): T | undefined {
    // `docker run --env-file` leaves quotes on.
    const text = environment[name]?.trim().replace(/^(["'])(.*)\1$/, '$2');
    if (!text) return undefined;
    const result = v.safeParse(schema, text);
    if (!result.success) throw new SetupError(`${name} must be ${wanted}.`);
    return result.output;
  }

  const databaseUrl = read('DATABASE_URL', v.string(), 'a URL') ?? DEFAULT_DATABASE_URL;
  const database = parseDatabaseUrl(databaseUrl);
  return {
    token: read(
      'DISCORD_TOKEN',
      token,
      "the token from the Bot page of Discord's Developer Portal, with nothing around it",
    ),
    databaseUrl,
    guildId: read(
      'DISCORD_GUILD_ID',
      matching(/^\d{17,20}$/),
      "a server's ID of 17 to 20 digits: in Developer Mode, right-click it and Copy Server ID",
    ),
    apiUrl: read('DISCORD_API_URL', apiUrl, 'a web address, like http://127.0.0.1:8080/api'),
    ...checkShards(
      read('SHARD_IDS', shardIds, 'different whole numbers between commas, like 0,1'),
      read('SHARD_COUNT', wholeNumber(1, MAX_SHARDS), `a whole number from 1 to ${MAX_SHARDS}`),
      database.kind === 'postgres',
    ),
    healthPort: read('HEALTH_PORT', port, 'a port number up to 65535, like 8080'),
    port: read('PORT', port, 'a port number up to 65535, like 3000'),
    timeZone:
      read('TIME_ZONE', timeZone, 'the name of a time zone, like America/Toronto or UTC') ??
      hostTimeZone(),
    privacyUrl: read('PRIVACY_URL', webAddress, 'a web address, like https://example.org/privacy'),
    logLevel: read('LOG_LEVEL', logLevel, `one of ${LOG_LEVELS.join(', ')}`) ?? 'info',
    ...planBackups(
      database,
      read('BACKUP_DIR', folderPath, 'the path of a folder, like backups'),
      read('BACKUP_KEEP', wholeNumber(0, 1000), 'a number of backups up to 1000, or 0 for none'),
    ),
    opentdbUrl: read('OPENTDB_URL', baseUrl, 'a web address, like https://opentdb.com'),
    packStorageMb:
      read(
        'PACK_STORAGE_MB',
        wholeNumber(1, 100_000),
        'a whole number of megabytes from 1 to 100000',
      ) ?? DEFAULT_PACK_STORAGE_MB,
  };
}

function planBackups(
  { kind, location }: DatabaseAddress,
  folder: string | undefined,
  keep = DEFAULT_BACKUP_KEEP,
): Pick<Config, 'backupDir' | 'backupName' | 'backupKeep'> {
  if (folder !== undefined) return { backupDir: folder, backupName: 'quizeh', backupKeep: keep };
  // A PostgreSQL server has backups of its own, and the bot's machine may have no disk that lasts.
  if (kind === 'postgres')
    return { backupDir: resolve('data/backups'), backupName: 'quizeh', backupKeep: 0 };
  // Named after the file, since two bots' databases may share a folder.
  const { dir, name } = parsePath(location);
  return { backupDir: resolve(dir, 'backups'), backupName: name, backupKeep: keep };
}

function checkShards(
  ids: number[] | undefined,
  count: number | undefined,
  canShare: boolean,
): Pick<Config, 'shardIds' | 'shardCount'> {
  if (count === undefined) {
    if (ids === undefined) return { shardIds: undefined, shardCount: undefined };
    throw new SetupError('SHARD_IDS needs SHARD_COUNT, the number of shards in all processes.');
  }
  if (ids === undefined) return { shardIds: [...Array(count).keys()], shardCount: count };
  if (ids.some((id) => id >= count)) {
    throw new SetupError(`SHARD_IDS must be from 0 to ${count - 1}, as SHARD_COUNT is ${count}.`);
  }
  if (ids.length < count && !canShare) {
    throw new SetupError(
      "SHARD_IDS leaves shards to other processes, which can't share an SQLite file. " +
        'Set DATABASE_URL to a postgres:// URL, or unset SHARD_IDS.',
    );
  }
  return { shardIds: ids.toSorted((a, b) => a - b), shardCount: count };
}

function readDotenv(path: string): Environment {
  try {
    return parse(decodeText(readFileSync(path)));
  } catch (error) {
    const code = (error as NodeJS.ErrnoException).code;
    // Python's virtual environments are often a folder of that name.
    if (code === 'ENOENT' || code === 'EISDIR') return {};
    throw new SetupError(`Can't read ${path} (${messageOf(error)}). Let this user read it.`);
  }
}

function canonicalTimeZone(name: string): string | undefined {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    return undefined;
  }
}

/** A host whose `TZ` makes no sense reports no zone, or one that it then refuses. */
function hostTimeZone(): string {
  return canonicalTimeZone(new Intl.DateTimeFormat().resolvedOptions().timeZone) ?? 'UTC';
}
