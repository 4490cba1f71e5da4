import { readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { manifest } from '../../src/base/package.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { answer } from '../play/solver.ts';
import { scratchFolder } from '../play/table.ts';
import { launch, localDiscord, visitor } from './process.ts';

async function outcomeOf(...args: Parameters<typeof launch>) {
  const run = launch(...args);
  return { code: await run.exited, output: run.output, errors: run.errors };
}

async function freePort() {
  const server = createServer();
  await new Promise<void>((done) => server.listen(0, '127.0.0.1', done));
  const { port } = server.address() as AddressInfo;
  await new Promise((done) => server.close(done));
  return String(port);
}

test('--help, --version, pack check and a wrong command', async () => {
  const folder = scratchFolder();
  expect(await outcomeOf(['--help'], folder)).toMatchObject({
    code: 0,
    output: expect.stringContaining('quizeh playground'),
  });
  expect(await outcomeOf(['--version'], folder)).toMatchObject({
    code: 0,
    output: `${manifest.version}\n`,
  });
  expect(await outcomeOf(['dance'], folder)).toMatchObject({
    code: 2,
    errors: expect.stringContaining('Usage'),
  });
  const classic = resolve('assets/packs/classic.json');
  const { output } = await outcomeOf(['pack', 'check', classic], folder);
  const { questions } = JSON.parse(readFileSync(classic, 'utf8'));
  expect(JSON.parse(output)).toMatchObject({
    version: 1,
    questions: questions.map(({ id: _id, number: _number, ...question }) => question),
  });
});

test.each([
  [{ DISCORD_TOKEN: '' }, 'DISCORD_TOKEN is not set'],
  [{ DISCORD_TOKEN: 'not.the.token' }, 'Discord refused DISCORD_TOKEN'],
  [{ DATABASE_URL: 'mysql://x' }, 'DATABASE_URL'],
])('%j gets one line and a failing exit', async (wrong, advice) => {
  const { settings } = await localDiscord();
  const { code, errors } = await outcomeOf(['bot'], scratchFolder(), {
    ...settings,
    ...wrong,
  });
  expect(code).toBe(1);
  expect(errors.trim().split('\n')).toEqual([expect.stringContaining(advice)]);
});

test('a bot set up in .env plays, refuses a twin, is backed up, and outlives kill -9 and SIGTERM', async () => {
  const folder = scratchFolder();
  const { standIn, settings } = await localDiscord();
  writeFileSync(
    join(folder, '.env'),
    Object.entries(settings)
      .map((pair) => pair.join('='))
      .join('\r\n'),
  );
  const first = await launch([], folder).says(
    'Invite the bot with https://discord.com/oauth2/authorize',
  );
  expect(first.output).toContain('Ready as Quizeh, in 16 servers.');
  expect(await outcomeOf(['doctor'], folder)).toMatchObject({
    code: 0,
    output: expect.stringContaining('Nothing is wrong'),
  });
  expect(first.output).toMatch(/Made a new database at .*data.quizeh\.sqlite/);
  expect(standIn.commands()[0]).toMatchObject({ contexts: [0, 1, 2], integration_types: [0, 1] });
  const game = await visitor(standIn).run('/mathdrill add 10 20');
  await answer(game);

  expect(await outcomeOf(['bot'], folder)).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/^Another .*\n$/),
  });
  expect(standIn.gateway.counts.identifies).toBe(1);
  expect(
    await outcomeOf(['copy', 'sqlite://data/quizeh.sqlite', 'sqlite://backup.sqlite'], folder),
  ).toMatchObject({ code: 0 });
  expect(readFileSync(join(folder, 'backup.sqlite'), 'latin1')).not.toContain(game.exchange.token);

  await answer(game);
  await first.stop('SIGKILL');
  const second = await launch([], folder).says('Ready');
  expect(second.output).toContain('Using the database');
  await answer(game);
  expect(game.text).toContain('Points: 3');
  expect(await second.stop('SIGTERM')).toBe(0);

  await launch([], folder, { DATABASE_URL: 'sqlite://backup.sqlite' }).says('Ready');
  await answer(game, false);
  expect(game.text).toContain('Points: 1');
  expect(first.output + second.output).not.toContain(standIn.token);
});

test('a bot for one server reports its health, and exits when the gateway closes for good', async () => {
  const { standIn, settings } = await localDiscord();
  const port = await freePort();
  const bot = await launch(['bot'], scratchFolder(), {
    ...settings,
    DISCORD_GUILD_ID: serverId(0),
    HEALTH_PORT: port,
  }).says('Ready');
  expect([standIn.commands().length, standIn.commands(serverId(0)).length]).toEqual([
    0,
    COMMANDS.length,
  ]);
  expect(await (await fetch(`http://127.0.0.1:${port}/healthz`)).json()).toEqual({
    ok: true,
    gateway: true,
    api: true,
    database: true,
  });
  standIn.gateway.closeWith(4011);
  expect([await bot.exited, bot.errors]).toEqual([1, expect.stringContaining('SHARD_COUNT')]);
});

test('one process runs as many shards as Discord asks for', async () => {
  const { standIn, settings } = await localDiscord(2);
  await launch(['bot'], scratchFolder(), settings).says('Ready');
  expect(standIn.gateway.shards()).toHaveLength(2);
  expect((await visitor(standIn, { guildId: serverId(1) }).run('/help')).text).toContain(
    'How to play',
  );
});

test("with no token it opens the playground, which leaves the bot's database alone", async () => {
  const run = await launch([], scratchFolder(), {
    PORT: '0',
    DATABASE_URL: 'sqlite://live.sqlite',
  }).says('To go live');
  expect(run.output).toContain('playground.sqlite');
  expect((await fetch(/http:\/\/127\.0\.0\.1:\d+/.exec(run.output)![0])).status).toBe(200);
  expect(await run.stop('SIGINT')).toBe(0);
});

test('a start with no network keeps trying, fails its health check, and stops when told', async () => {
  const { standIn, settings } = await localDiscord();
  const mend = standIn.faults.intercept(() => ({ fail: 503 }));
  const port = await freePort();
  const bot = await launch(['bot'], scratchFolder(), { ...settings, HEALTH_PORT: port }).says(
    'Trying again',
  );
  expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(503);
  // This time the check before the login passes, and the login's own call fails.
  mend();
  let asked = 0;
  standIn.faults.intercept(({ kind }) =>
    kind === 'gateway' && ++asked === 2 ? { fail: 404 } : undefined,
  );
  await bot.says('Ready');
  expect(bot.output).toContain('Could not log in');
  expect((await fetch(`http://127.0.0.1:${port}/healthz`)).status).toBe(200);
  expect(await bot.stop('SIGTERM')).toBe(0);
});

test('an old Node is told so before anything else', async () => {
  const older =
    'data:text/javascript,Object.defineProperty(process.versions,"node",{value:"20.9.0"})';
  const command = [process.execPath, '--import', older, resolve('dist/src/main.js')];
  expect(await outcomeOf([], scratchFolder(), {}, command)).toMatchObject({
    code: 1,
    output: '',
    errors: expect.stringMatching(
      /^Quizeh needs Node 20\.20 or later, and this is Node 20\.9\.0.*\n$/,
    ),
  });
});
