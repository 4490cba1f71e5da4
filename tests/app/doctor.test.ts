import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ChannelType, REST, Routes } from 'discord.js';
import { expect, test } from 'vitest';
import { doctor } from '../../src/app/doctor/index.ts';
import { MINUTE } from '../../src/base/clock.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { ManualClock } from '../manual-clock.ts';
import { openTable, scratchFolder, type Table } from '../play/table.ts';
import { sqliteAt } from '../store/site.ts';

async function examine(settings: Record<string, string>, clock = new ManualClock()) {
  const lines: string[] = [];
  const code = await doctor({ TIME_ZONE: 'UTC', ...settings }, clock, (line) => lines.push(line));
  const text = lines.join('\n');
  return { code, text, failures: text.match(/^FAIL.*\n {6}\S.*/gm) ?? [] };
}

/** A running bot with a schedule in #quiz and a champion's role. */
async function clinic() {
  const table = await openTable();
  const admin = table.admin({ permissions: ['Administrator'], roles: ['Moderators'] });
  await admin.run('/schedule add kind:daily time:18:00 channel:#quiz');
  await admin.run('/settings champion:@Champion');
  const { token, apiUrl } = table.standIn;
  const settings = {
    DISCORD_TOKEN: token,
    DISCORD_API_URL: apiUrl,
    DATABASE_URL: `sqlite://${table.path}`,
  };
  return { table, admin, settings };
}

const register = ({ standIn }: Table, body: object[], guildId?: string) =>
  new REST({ api: standIn.apiUrl })
    .setToken(standIn.token)
    .put(
      guildId
        ? Routes.applicationGuildCommands(standIn.applicationId, guildId)
        : Routes.applicationCommands(standIn.applicationId),
      { body },
    );

test('beside a healthy bot it passes, and only reads', async () => {
  const { table, admin, settings } = await clinic();
  const thread = table.standIn.server().addChannel('chat', { type: ChannelType.PublicThread });
  await admin.run(`/schedule add kind:party time:19:00 channel:${thread.id}`);
  const kinds = new Set<string>();
  table.standIn.faults.intercept(({ kind }) => void kinds.add(kind));
  const before = await table.records();
  const { code, text } = await examine(settings);
  expect(text).toMatch(/up to date[^]*can post in #quiz[^]*can post in #chat[^]*can give/);
  expect([code, text.includes(table.standIn.token)]).toEqual([0, false]);
  expect([[...kinds].sort(), table.standIn.gateway.counts.identifies]).toEqual([
    ['gateway', 'read'],
    1,
  ]);
  expect(await table.records()).toEqual(before);
});

test.each<[RegExp, (table: Table) => unknown]>([
  [
    /Interactions Endpoint URL[^]*Empty it/,
    ({ standIn }) => (standIn.settings.interactionsEndpoint = 'http://127.0.0.1/'),
  ],
  [/code grant[^]*Bot page/, ({ standIn }) => (standIn.settings.requiresCodeGrant = true)],
  [
    /lack the bot scope/,
    ({ standIn }) => (standIn.settings.installScopes = ['applications.commands']),
  ],
  [/3 of the day's 1000 logins/, ({ standIn }) => (standIn.settings.loginsLeft = 3)],
  [/120 seconds behind/, ({ clock }) => clock.jump(2 * MINUTE)],
  [
    /stale: \/millioneh, \/old\./,
    (table) => {
      const [first, ...rest] = table.standIn.commands();
      return register(table, [
        { ...first, options: [] },
        ...rest,
        { name: 'old', description: 'Old' },
      ]);
    },
  ],
  [
    /doubled.*server \d+/,
    (table) => register(table, [{ name: 'help', description: 'Old' }], serverId(3)),
  ],
  [
    /can't post in #quiz[^]*Embed Links/,
    ({ standIn }) => standIn.server().denyBot('quiz', ['EmbedLinks']),
  ],
  [
    /can't see channel[^]*View Channel/,
    ({ standIn }) => standIn.server().denyBot('quiz', ['ViewChannel']),
  ],
  [
    /can't give[^]*above it/,
    ({ standIn }) => standIn.server().editRole('Champion', { position: 7 }),
  ],
  [/can't give[^]*Manage Roles/, ({ standIn }) => standIn.server().addBot(0n)],
  [/role is gone/, ({ standIn }) => standIn.server().deleteRole('Champion')],
  [
    /last backup.* is 5 days old/,
    ({ path }) => {
      mkdirSync(join(dirname(path), 'backups'));
      writeFileSync(join(dirname(path), 'backups', 'quizeh-2026-02-27.sqlite'), '');
    },
  ],
])('finds %s, and nothing else', async (finding, spoil) => {
  const { table, settings } = await clinic();
  table.allowed.refusals = [50001];
  await spoil(table);
  expect(await examine(settings)).toMatchObject({
    code: 1,
    failures: [expect.stringMatching(finding)],
  });
});

test('names a refused token and a bad setting, and repeats no secret', async () => {
  const { table, settings } = await clinic();
  table.allowed.refusals = [401];
  for (const [wrong, finding] of [
    [{ DISCORD_TOKEN: 'my.own.secret' }, /refused DISCORD_TOKEN\.\n +Copy a new one/],
    [{ DATABASE_URL: 'postgres://me:my/secret@127.0.0.1/db' }, /DATABASE_URL must/],
    [{ DISCORD_GUILD_ID: 'secret' }, /DISCORD_GUILD_ID must/],
  ] as const) {
    const { code, text, failures } = await examine({ ...settings, ...wrong });
    expect([code, failures]).toEqual([1, [expect.stringMatching(finding)]]);
    expect(text).not.toContain('secret');
  }
});

test('with no token it checks this machine, and neither makes nor upgrades a database', async () => {
  const folder = scratchFolder();
  const path = join(folder, 'quizeh.sqlite');
  const settings = { DATABASE_URL: `sqlite://${path}` };
  expect(await examine(settings)).toMatchObject({
    code: 0,
    text: expect.stringMatching(/no database[^]*no DISCORD_TOKEN/),
  });
  expect(readdirSync(folder)).toEqual([]);

  sqliteAt(path, readFileSync('tests/formats/1.sql', 'utf8')).close();
  const bytes = readFileSync(path);
  expect(await examine(settings)).toMatchObject({
    code: 0,
    text: expect.stringContaining('in format 1. The bot upgrades'),
  });
  expect([readdirSync(folder), readFileSync(path).equals(bytes)]).toEqual([
    ['quizeh.sqlite'],
    true,
  ]);

  sqliteAt(path, 'UPDATE quizeh_format SET version = 99').close();
  expect((await examine(settings)).failures).toEqual([expect.stringContaining('newer Quizeh')]);
});

test('leaves the files of a bot that crashed as they are', async () => {
  const { table } = await clinic();
  const path = join(scratchFolder(), 'quizeh.sqlite');
  for (const end of ['', '-wal']) copyFileSync(table.path + end, path + end);
  const bytes = () => ['', '-wal'].map((end) => readFileSync(path + end).toString('base64'));
  const before = bytes();
  expect((await examine({ DATABASE_URL: `sqlite://${path}` })).text).toContain('is in format');
  expect(bytes()).toEqual(before);
});

test('with daily backups off, finds those that have been left behind', async () => {
  const folder = scratchFolder();
  const settings = { DATABASE_URL: `sqlite://${folder}/db`, BACKUP_DIR: folder, BACKUP_KEEP: '0' };
  writeFileSync(join(folder, 'quizeh-2026-02-26.sqlite'), '');
  expect((await examine(settings)).failures).toEqual([]);
  writeFileSync(join(folder, 'quizeh-2026-02-25.sqlite'), '');
  expect((await examine(settings)).failures).toEqual([expect.stringContaining('has old ones')]);
});
