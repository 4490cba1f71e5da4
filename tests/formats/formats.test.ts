import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/base/clock.ts';
import { shardOf } from '../../src/base/scope.ts';
import { exportPlayer } from '../../src/privacy/export.ts';
import { endGame } from '../play/hosting.ts';
import { textOf } from '../play/player.ts';
import { answerAll } from '../play/solver.ts';
import { sqliteAt } from '../store/site.ts';
import { openTable, scratchFolder } from '../play/table.ts';

const fixture = (name: string) => readFileSync(new URL(name, import.meta.url), 'utf8');

async function openStored(version: number, settings = {}) {
  const path = join(scratchFolder(), 'quizeh.sqlite');
  sqliteAt(path, fixture(`${version}.sql`)).close();
  const table = await openTable(settings, path);
  // This stand-in never saw the posts that format 2 names.
  if (version > 1) table.allowed.refusals = [10008];
  return table;
}

const versions = readdirSync(new URL('.', import.meta.url))
  .filter((name) => name.endsWith('.sql'))
  .map((name) => parseInt(name));

describe.each(versions)('a database of format %i', (version) => {
  test('carries on every game, by the buttons that were on screen', async () => {
    const table = await openStored(version);
    for (const { userId, customId, shows } of JSON.parse(fixture(`${version}-buttons.json`))) {
      const carrier = await table
        .join('Someone', { userId, roles: ['Students'] })
        .run('/highscores');
      const pressed = await carrier.pressId(customId);
      expect(pressed.text, customId).toContain(shows);
      if (customId.endsWith(':end') && pressed.isPrivate) await pressed.press('Y');
    }
  });

  test('is given the rankings that a rebuild of its boards would make', async () => {
    const table = await openStored(version);
    const upgraded = await table.records('rank:');
    const tops = Object.keys(await table.records('board:')).filter((key) => key.includes(':all:'));
    const lost = [...tops, ...Object.keys(upgraded)];
    await table.store.save(lost.map((key) => [key, undefined]));
    for (const [, scope, , ...id] of tops.map((key) => key.split(':')))
      await table.services.boards.period(scope, id.join(':'), 'all');
    expect(Object.keys(upgraded).length).toBeGreaterThan(10);
    expect(await table.records('rank:')).toEqual(upgraded);
  });
});

test.each([
  [1, '100000000000000005', 'b8g3x70imgoy', /\*\*Player 2\*\* · 1,000/],
  [2, '200000000000000012', 'b8g3dt43wzr6', /Squares/],
  [3, '300000000000000012', 'b8g3h4kt3fus', /Squares.* · 998[^]*Player 1\*\* 🔴 · 998/],
])('a party of format %i has the points that it had', async (version, userId, id, points) => {
  const table = await openStored(version);
  const host = table.join('Host', { userId });
  const redrawn = await (await host.run('/highscores')).pressId(`play:party:${id}:0:next`);
  await endGame(redrawn);
  expect(redrawn.text).toMatch(points);
  expect(redrawn.buttons).toContain('Download answers');
});

describe.each([
  [1, '100000000000000002', 'multiply', ['multiply', 10, 3, true, 1000]],
  [2, '200000000000000009', 'add', ['add', 19, 11, true, 300]],
])("a drill's answers in format %i", (version, userId, operation, first) => {
  const exportedLog = async (table) =>
    (await exportPlayer(table.services, userId)).gamesUnderWay.find(
      ({ game }) => game === 'mathdrill',
    ).details.tally.log;

  test("are exported as they were, and reach the player's record", async () => {
    const table = await openStored(version);
    expect(await exportedLog(table)).toEqual([first, expect.anything()]);
    await table.advance(20 * MINUTE);
    expect((await table.services.players.read(userId)).pace[operation]).toMatchObject([
      { solved: 2 },
    ]);
  });

  test("are exported by another shard's process", async () => {
    const other = 1 - shardOf('198110005092679680', { ids: [], count: 2 });
    // The address only satisfies the settings: a table always opens its own file.
    const settings = {
      SHARD_COUNT: '2',
      SHARD_IDS: String(other),
      DATABASE_URL: 'postgres://127.0.0.1/unused',
    };
    const table = await openStored(version, settings);
    expect(table.bot.liveGames).toBe(0);
    expect(await exportedLog(table)).toEqual([first, expect.anything()]);
  });
});

test('format 1 keeps its scores, progress, packs and reports', async () => {
  const player = (await openStored(1)).admin({ userId: '100000000000000001' });
  expect((await player.run('/highscores')).text).toMatch(
    /Player 1\*\* · 0\.75\/s[^]*Player 1\*\* · 2 of 3/,
  );
  expect((await player.run('/highscores game:party period:today')).text).toContain('1 win');
  const stats = await player.run('/stats');
  expect([stats.text, stats.files.length]).toEqual([
    expect.stringMatching(/5 games[^]*streak here: \*\*1 day/),
    1,
  ]);
  expect((await player.run('/pack export Numbers')).files[0].data.toString()).toContain(
    'Number 7?',
  );
  expect((await player.run('/pack reports')).text).toContain('1 of 1');
});

test('a lesson of format 1 plays to its end, and what was learned then orders the next', async () => {
  const table = await openStored(1);
  const game = await table.join('Pupil', { userId: '100000000000000004' }).run('/highscores');
  const buttons = JSON.parse(fixture('1-buttons.json'));
  await game.pressId(buttons.find(({ customId }) => customId.includes('b8g3x535fz0h')).customId);
  await answerAll(table, game, '+-++');
  await game.press('End Game');
  expect(game.text).toMatch(/Attempts: 5 · Correct: 4[^]*- Manitoba: \*\*Winnipeg/);
  expect(game.buttons).toEqual(['Retry misses', 'Play again', 'Play for the board']);

  await table.restart(30 * DAY);
  const next = await table.join('P', { userId: '100000000000000001' }).run('/capitals learn:true');
  expect((await next.press('Start')).text).toContain('Maryland');
});

/** The options of a command keep their places too, since the playground takes them in order. */
function expectAccepted(before, now, path = '') {
  for (const [place, { options = [], choices = [], required, ...rest }] of before.entries()) {
    const name = `${path} ${rest.name}`;
    const current = rest.type === 1 ? now.find((each) => each.name === rest.name) : now[place];
    expect(current, name).toMatchObject(rest);
    expect(current.choices?.map(({ value }) => value) ?? [], name).toEqual(
      choices.length > 0 ? expect.arrayContaining(choices) : [],
    );
    if (current.required) expect(required, name).toBe(true);
    expect(
      current.options?.slice(options.length).filter((each) => each.required) ?? [],
      name,
    ).toEqual([]);
    expectAccepted(options, current.options, name);
  }
}

test('every command, option and choice of the first release is still accepted', async () => {
  const before = JSON.parse(fixture('1-commands.json'));
  expect(before).toHaveLength(11);
  expectAccepted(before, (await openTable()).standIn.commands());
});

describe('format 2', () => {
  async function openAsAdmin() {
    const table = await openStored(2);
    const admin = table.admin({ userId: '200000000000000001' });
    return { table, admin, say: async (line: string) => (await admin.run(line)).text };
  }

  test('keeps its settings, and runs its schedules', async () => {
    const { table, say } = await openAsAdmin();
    expect(await say('/settings')).toMatch(/America\/Toronto[^]*canada[^]*<#\d+>[^]*<@&\d+>/);
    expect(await say('/schedule list')).toMatch(/Fridays at 20:00[^]*world · Space · 5 rounds/);
    await table.restart(30 * MINUTE);
    const posts = table.standIn.messages(table.standIn.server().channel('quiz').id);
    expect(posts.map(textOf)).toEqual([expect.stringMatching(/^<@&\d+>/)]);
  });

  test("keeps its champion, and moves the role at the next season's end", async () => {
    const { table, say } = await openAsAdmin();
    expect(await say('/season')).toMatch(
      /Player 1\*\*.* 13 points[^]*Player 1\*\* · February 2026/,
    );
    const server = table.standIn.server();
    const rival = table.join('Rival');
    for (let day = 0; day < 2; day++) {
      await table.restart(DAY);
      await answerAll(table, await rival.run('/daily'), '+++++++++');
    }
    await table.restart(28 * DAY);
    expect(server.holders('Champion')).toEqual([rival.id]);
    expect(table.standIn.requests.role).toBe(2);
  });

  test('keeps its packs, their edits, pictures and reports, and what was learned of them', async () => {
    const { table, admin, say } = await openAsAdmin();
    expect((await admin.run('/pack export Numbers')).files[0].data.toString()).toContain(
      'Number 7, reworded?',
    );
    const [picture] = (await admin.run('/quiz pack:Pictures')).files;
    expect(picture.data.toString('latin1', 1, 4)).toBe('PNG');
    expect((await table.join().run('/pack list')).text).toEqual(
      expect.not.stringContaining('Exam'),
    );
    expect(await say('/pack reports')).toContain('1 of 1');
    expect(await say('/stats')).toContain('**Numbers** · 4/8 met');
  });

  test('withholds its open homework’s questions, and keeps its marks for 400 days', async () => {
    const { table, say } = await openAsAdmin();
    expect(await say('/quiz pack:Exam count:3')).toContain('set as homework');
    await table.restart(390 * DAY);
    expect(await say('/homework grades')).toContain('2 pupils');
  });

  test('keeps the homework that was handed in, and settles its duel', async () => {
    const { table, say } = await openAsAdmin();
    expect(await say('/homework report')).toContain('**2** pupils');
    const { userId, customId } = JSON.parse(fixture('2-buttons.json')).find((button) =>
      button.customId.startsWith('duel:'),
    );
    const game = await (
      await table.join('Player 2', { userId }).run('/highscores')
    ).pressId(customId);
    await answerAll(table, game, '+------');
    expect(await say('/stats')).toContain('**1 win**');
  });

  test('holds nothing of a player once they are erased', async () => {
    const { table, admin } = await openAsAdmin();
    await (await admin.run('/privacy delete')).press('Y');
    await table.advance(MINUTE);
    expect(JSON.stringify(await table.records())).not.toMatch(new RegExp(`${admin.id}|"Player 1"`));
  });
});
