import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/base/clock.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { csv, letterOf, save } from '../packs/files.ts';
import type { Player } from './player.ts';
import { answerAll } from './solver.ts';
import { openTable, type Table } from './table.ts';

async function win(table: Table, player: Player, rungs: number, pause = 1000, useLifeline = false) {
  const game = await player.millioneh();
  if (useLifeline) await game.press('Y');
  await answerAll(table, game, '+'.repeat(rungs), pause);
  await game.press('Quit');
}

async function namesOn(player: Player, options = 'game:millioneh') {
  const { message } = await player.run(`/highscores ${options}`);
  return [...message.embeds[0].description!.matchAll(/\*\*(.+)\*\*_* · /g)].map(
    (match) => match[1],
  );
}

describe('/highscores', () => {
  test('invites to the three main games while nothing has been played', async () => {
    const { message } = await (await openTable()).join().run('/highscores');
    expect(message.embeds).toHaveLength(1);
    expect(
      message.embeds[0].fields!.map(({ value }) => /Nobody yet.*`\/(\w+)/.exec(value)?.[1]),
    ).toEqual(['millioneh', 'mathdrill', 'capitals']);
  });

  test('shows whichever boards have entries, by their full names', async () => {
    const table = await openTable();
    const player = table.join('Zoe');
    const game = await player.run('/capitals deck:europe input:buttons');
    await game.press('Start');
    await answerAll(table, game, '+');
    await game.press('End Game');
    const { fields } = (await player.run('/highscores')).message.embeds[0];
    expect(fields!.map(({ name, value }) => [name, value.includes('Zoe')])).toEqual([
      ['millionEh · classic', false],
      ['Drill · Addition', false],
      ['Capitals · Europe · buttons', true],
    ]);
  });

  test('shows the ten that were played last, and counts the others', async () => {
    const table = await openTable();
    const admin = table.admin();
    for (let pack = 0; pack < 12; pack++) {
      await save(admin, `_${pack}_`, csv(7));
      const game = await admin.millioneh(`pack:_${pack}_`);
      await game.press(letterOf(game, 'Right'));
      await game.press('Quit');
    }
    const { fields, footer } = (await admin.run('/highscores')).message.embeds[0];
    expect(fields!.map(({ name }) => name).slice(0, 10)).toEqual(
      [11, 10, 9, 8, 7, 6, 5, 4, 3, 2].map((pack) => `millionEh · \\_${pack}\\_`),
    );
    expect(footer!.text).toContain('And 2 more boards.');
  });

  test('gives an invisible nickname the name behind it', async () => {
    const table = await openTable();
    const player = table.join('Account', { nickname: '\u3164' });
    await win(table, player, 1);
    expect(await namesOn(player)).toEqual(['Account']);
  });

  test("ranks millionEh by winnings, then no lifeline, then speed, keeping each player's best", async () => {
    const table = await openTable();
    const rich = table.join('Rich');
    await win(table, table.join('Helped'), 2, 100, true);
    await win(table, table.join('Slow'), 2, 5000);
    await win(table, table.join('Fast'), 2, 1000);
    await win(table, rich, 3, 9000, true);
    await win(table, rich, 1);
    expect(await namesOn(rich)).toEqual(['Rich', 'Fast', 'Slow', 'Helped']);
    expect((await rich.run('/highscores')).text).not.toContain('Helped');
  });

  test("shows the top ten and the asker's best, however low", async () => {
    const table = await openTable();
    const last = table.join('Last');
    await win(table, last, 1, 9000);
    for (let index = 0; index < 26; index++) await win(table, table.join(`Player ${index}`), 1);
    expect(await namesOn(last)).toHaveLength(10);
    expect((await last.run('/highscores game:millioneh')).text).toContain("'s best: $100 · 9.0 s");
  });

  test('keeps servers and conversations apart', async () => {
    const table = await openTable();
    const players = [
      table.join('Home'),
      table.join('Away', { guildId: serverId(1) }),
      table.join('Installed', { guildId: serverId(40), userInstall: true }),
      table.join('Direct', { place: 'dm' }),
      table.join('Group', { place: 'group' }),
    ];
    for (const player of players) await win(table, player, 1);
    expect(await Promise.all(players.map((player) => namesOn(player)))).toEqual([
      ['Home'],
      ['Away'],
      ['Installed'],
      ['Direct'],
      ['Group'],
    ]);
  });

  test('has periods that turn over without piling up', async () => {
    const table = await openTable();
    const player = table.join('Wednesday');
    await win(table, player, 3);
    await table.restart(4 * DAY);
    await win(table, table.join('Sunday'), 2);
    await table.restart(DAY);
    await win(table, table.join('Monday'), 1);
    const periods = () =>
      Promise.all(
        ['today', 'week', 'month', 'all'].map((period) =>
          namesOn(player, `game:millioneh period:${period}`),
        ),
      );
    const everyone = ['Wednesday', 'Sunday', 'Monday'];
    expect(await periods()).toEqual([['Monday'], ['Monday'], everyone, everyone]);

    const stored = Object.keys(await table.records('b'));
    await table.restart(30 * DAY);
    await win(table, player, 1);
    expect(await periods()).toEqual([['Wednesday'], ['Wednesday'], ['Wednesday'], everyone]);
    expect(Object.keys(await table.records('b'))).toEqual(stored);
  });

  test('suggests boards, and explains a name that is none', async () => {
    const player = (await openTable()).join();
    expect(await player.suggest('/highscores game:')).toHaveLength(25);
    expect(await player.suggest('/highscores game:euro typed')).toMatchObject([
      { value: 'capitals:europe-typed' },
    ]);
    const refused = await player.run('/highscores game:chess');
    expect([refused.isPrivate, refused.text]).toEqual([
      true,
      expect.stringContaining('no board of that name'),
    ]);
  });
});

describe('/scores', () => {
  test('needs Manage Server, when asked and when confirmed', async () => {
    const table = await openTable();
    const admin = table.admin();
    await win(table, admin, 1);
    expect((await table.join().run('/scores reset millioneh')).text).toContain('Manage Server');
    const asked = await admin.run('/scores reset millioneh');
    expect((await asked.press('Y', table.join('Demoted', { userId: admin.id }))).text).toContain(
      'Manage Server',
    );
    await asked.press('N');
    expect(await namesOn(admin)).toEqual(['Admin']);
  });

  test('removes an entry for good, and the next moves up', async () => {
    const table = await openTable();
    const [admin, cheat] = [table.admin(), table.join('Cheat')];
    await win(table, cheat, 5);
    await win(table, table.join('Honest'), 2);
    const [entry] = await admin.suggest('/scores remove game:millioneh entry:che');
    await (await admin.run(`/scores remove game:millioneh entry:${entry.value}`)).press('Y');
    expect(await namesOn(admin, 'game:millioneh period:today')).toEqual(['Honest']);
    await win(table, cheat, 1);
    expect(await namesOn(admin)).toEqual(['Honest', 'Cheat']);
  });

  test('clears a board with its bests, once however often Y is pressed', async () => {
    const table = await openTable();
    const [admin, player] = [table.admin(), table.join()];
    await win(table, player, 5);
    const asked = await admin.run('/scores reset millioneh');
    const yes = asked.idOf('Y');
    await asked.pressId(yes);
    expect(await namesOn(admin)).toEqual([]);
    await win(table, player, 1);
    await asked.pressId(yes);
    expect((await player.run('/highscores game:millioneh')).text).toContain("'s best: $100 ·");
  });
});

describe('/season', () => {
  test('shows the leaders, your place, the end and past champions, and leads /highscores', async () => {
    const table = await openTable();
    const [zoe, max] = [table.join('Zoe'), table.join('Max')];
    await answerAll(table, await zoe.run('/daily'), '+++++++++');
    await answerAll(table, await max.run('/daily'), '+--------');
    const { text } = await max.run('/season');
    expect(text).toMatch(/Season · March 2026[^]*🥇 \*\*Zoe\*\* · 14 points/);
    expect(text).toContain("Max's total: 6 points · number 2");
    expect(text).toContain(`<t:${Date.parse('2026-04-01') / 1000}:R>`);
    expect((await max.run('/highscores')).message.embeds[0].fields![0].name).toContain('Season');

    const admin = table.admin();
    await (await admin.run('/scores remove game:season entry:Zoe')).press('Y');
    expect((await max.run('/season')).text).not.toContain('Zoe');
    expect(table.logged.filter((line) => line.includes('An admin acted'))).toEqual([
      expect.not.stringContaining('Zoe'),
    ]);
  });
});
