import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  type Config,
  type Environment,
  loadEnvironment,
  readConfig,
} from '../../src/app/config.ts';
import { SetupError } from '../../src/base/errors.ts';
import { packagePath } from '../../src/base/package.ts';

const POSTGRES = 'postgres://quizeh:hunter2@db.example/quizeh';

/** Every setting that `readConfig` looks at. */
const NAMES: string[] = [];
readConfig(new Proxy({}, { get: (_target, name) => void NAMES.push(String(name)) }));

describe('readConfig', () => {
  test('needs nothing, and takes empty for unset', () => {
    const defaults = {
      databaseUrl: 'sqlite://data/quizeh.sqlite',
      timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone,
      logLevel: 'info',
      backupDir: join(process.cwd(), 'data', 'backups'),
      backupName: 'quizeh',
      backupKeep: 7,
      packStorageMb: 100,
    };
    expect(readConfig({})).toEqual(defaults);
    expect(readConfig(Object.fromEntries(NAMES.map((name) => [name, ' '])))).toEqual(defaults);
  });

  test.each<[Environment, Partial<Config>]>([
    [{ DISCORD_TOKEN: ' Bot a.b-c_d\r' }, { token: 'a.b-c_d' }],
    [{ DISCORD_TOKEN: '"a.b.c"' }, { token: 'a.b.c' }],
    [{ DATABASE_URL: POSTGRES }, { databaseUrl: POSTGRES }],
    [{ DISCORD_GUILD_ID: '123456789012345678' }, { guildId: '123456789012345678' }],
    [
      { DISCORD_API_URL: 'http://127.0.0.1:8000/api/v10/' },
      { apiUrl: 'http://127.0.0.1:8000/api' },
    ],
    [{ DISCORD_API_URL: 'http://proxy/api' }, { apiUrl: 'http://proxy/api' }],
    [{ SHARD_COUNT: '3' }, { shardIds: [0, 1, 2], shardCount: 3 }],
    [{ SHARD_COUNT: '2', SHARD_IDS: '1, 0' }, { shardIds: [0, 1] }],
    [{ SHARD_COUNT: '4', SHARD_IDS: '3', DATABASE_URL: POSTGRES }, { shardIds: [3] }],
    [{ HEALTH_PORT: '8080' }, { healthPort: 8080 }],
    [{ PORT: '0' }, { port: 0 }],
    [{ TIME_ZONE: 'america/toronto' }, { timeZone: 'America/Toronto' }],
    [{ PRIVACY_URL: 'https://example.org/p' }, { privacyUrl: 'https://example.org/p' }],
    [{ LOG_LEVEL: 'DEBUG' }, { logLevel: 'debug' }],
    [
      { DATABASE_URL: 'sqlite://~/bots/club.db' },
      { backupDir: join(homedir(), 'bots', 'backups'), backupName: 'club', backupKeep: 7 },
    ],
    [{ BACKUP_KEEP: '0' }, { backupKeep: 0 }],
    [
      { DATABASE_URL: 'postgres://127.0.0.1/quizeh' },
      { backupDir: join(process.cwd(), 'data', 'backups'), backupKeep: 0 },
    ],
    [
      { BACKUP_DIR: '~/backups', BACKUP_KEEP: '30' },
      { backupDir: join(homedir(), 'backups'), backupKeep: 30 },
    ],
    [{ OPENTDB_URL: 'http://127.0.0.1:8000/' }, { opentdbUrl: 'http://127.0.0.1:8000' }],
    [{ PACK_STORAGE_MB: '5' }, { packStorageMb: 5 }],
  ])('reads %j', (environment, expected) => {
    expect(readConfig(environment)).toMatchObject(expected);
  });

  test.each<[Environment, RegExp]>([
    ...NAMES.map((name): [Environment, RegExp] => [
      { [name]: 'hunter2\nhunter2' },
      new RegExp(`^${name} must `),
    ]),
    [{ DATABASE_URL: 'mysql://root:hunter2@db/quizeh' }, /sqlite:\/\/ or postgres:\/\//],
    [{ DATABASE_URL: 'postgres://quizeh:12/hunter2@db/quizeh' }, /%2F/],
    [{ DATABASE_URL: 'postgres://quizeh:hunter2#@db/quizeh' }, /%23/],
    [{ DATABASE_URL: 'sqlite://' }, /must name a file/],
    [{ DATABASE_URL: 'sqlite://:memory:' }, /must name a file/],
    [{ DISCORD_GUILD_ID: '1234' }, /Copy Server ID/],
    [{ PRIVACY_URL: 'javascript:alert(1)' }, /web address/],
    [{ BACKUP_KEEP: '-1' }, /^BACKUP_KEEP/],
    [{ PORT: '65536' }, /^PORT/],
    [{ HEALTH_PORT: '1e3' }, /^HEALTH_PORT/],
    [{ TIME_ZONE: 'Toronto' }, /America\/Toronto/],
    [{ SHARD_COUNT: '0' }, /^SHARD_COUNT/],
    [{ SHARD_IDS: '0' }, /needs SHARD_COUNT/],
    [{ SHARD_IDS: '0,0', SHARD_COUNT: '2' }, /different whole numbers/],
    [{ SHARD_IDS: '1,2', SHARD_COUNT: '2' }, /from 0 to 1/],
    [{ SHARD_IDS: '0', SHARD_COUNT: '2' }, /postgres:\/\//],
  ])('refuses %j in one line, without repeating it', (environment, message) => {
    const read = () => readConfig(environment);
    expect(read).toThrow(SetupError);
    expect(read).toThrow(message);
    expect(read).not.toThrow(/hunter2|\n/);
  });

  test.each(['.env.example', 'docs/settings.md'])('%s has every setting', (path) => {
    const words = readFileSync(packagePath(path), 'utf8').split(/\W+/);
    expect(NAMES).toContain('DISCORD_TOKEN');
    expect(NAMES.filter((name) => !words.includes(name))).toEqual([]);
  });
});

describe('loadEnvironment', () => {
  function folderWith(dotenv?: Buffer | string) {
    const folder = mkdtempSync(join(tmpdir(), 'quizeh-config-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    if (dotenv !== undefined) writeFileSync(join(folder, '.env'), dotenv);
    return folder;
  }

  const text = 'PORT = 1\r\n# mine\r\nexport DATABASE_URL="sqlite://Québec.db"\r\n';
  test.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16, as PowerShell writes', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['Windows-1252', Buffer.from(text, 'latin1')],
  ])('reads a .env in %s', (_name, bytes) => {
    const expected = { PORT: '1', DATABASE_URL: 'sqlite://Québec.db' };
    expect(loadEnvironment(folderWith(bytes), {})).toEqual(expected);
  });

  test('the environment wins, unless it is empty', () => {
    const folder = folderWith('A=file\nB=file');
    expect(loadEnvironment(folder, { A: 'given', B: '' })).toEqual({ A: 'given', B: 'file' });
  });

  test('does without a .env, or with a folder of that name', () => {
    const folder = folderWith();
    expect(loadEnvironment(folder, { A: '1' })).toEqual({ A: '1' });
    mkdirSync(join(folder, '.env'));
    expect(loadEnvironment(folder, { A: '1' })).toEqual({ A: '1' });
  });

  test('.env.example as it comes gives the defaults', () => {
    const folder = folderWith(readFileSync(packagePath('.env.example')));
    expect(readConfig(loadEnvironment(folder, {}))).toEqual(readConfig({}));
  });
});
