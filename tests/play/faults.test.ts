import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/base/clock.ts';
import { sqliteAt } from '../store/site.ts';
import { endGame } from './hosting.ts';
import { View } from './player.ts';
import { answer, answerAll, labelFor, regionIn } from './solver.ts';
import { openTable, type Table } from './table.ts';

async function countdown(table: Table) {
  const game = await table.join().run('/capitals');
  await game.press('Start');
  return game;
}

function holdNextSave(table: Table) {
  let release = () => {};
  const arrived = new Promise<void>((resolve) => {
    table.onSave = ([[key]]) => {
      if (!key.startsWith('game:')) return undefined;
      table.onSave = undefined;
      resolve();
      return new Promise<void>((go) => (release = go));
    };
  });
  return { arrived, release: () => release() };
}

describe('a restart', () => {
  test('carries on with the old buttons, the lifeline spent and downtime uncounted', async () => {
    const table = await openTable();
    const game = await table.join().millioneh();
    await game.press('Y');
    await table.advance(9 * MINUTE);
    await table.restart(5 * HOUR);
    await table.advance(30_000);
    await game.press('C');
    expect(game.buttons).not.toContain('Y');
    await game.press('Quit');
    expect((await game.player.run('/highscores')).text).toContain('$100 · 9 min 30 s · 50-50');
  });

  test('resumes a countdown', async () => {
    const table = await openTable();
    const game = await countdown(table);
    await table.advance(7000);
    await table.restart(4000);
    expect(game.message.content).toContain('**13** seconds');
    await table.advance(13_000);
    expect(game.text).toContain("Time's up!");
  });

  test.each([MINUTE, HOUR])('voids a turn that ran out in %i ms of downtime', async (downtime) => {
    const table = await openTable();
    const game = await countdown(table);
    await table.restart(downtime);
    // After an hour the token has expired, so it takes a press to redraw the message.
    if (downtime === HOUR) await answer(game);
    expect(game.text).toMatch(/does not count[^]*Attempts: 0 · Correct: 0/);
    await answerAll(table, game, '+');
    expect(game.text).toContain('Attempts: 1 · Correct: 1');
  });

  test('shows a closing screen that was saved but never shown, and counts it once', async () => {
    const table = await openTable();
    table.allowed.refusals = [10015, 10062];
    const game = await table.join().millioneh();
    await answer(game);
    await table.advance(1000);
    const lost = table.standIn.faults.holdNext('callback');
    game.click('Quit');
    await lost.arrived;
    await table.restart(10_000);
    lost.release();
    expect(game.text).toContain('You walk away with **$100**');
    expect((await game.player.run('/stats')).text).toContain('millionEh: 1 game,');
    expect(await table.records('game:')).toEqual({});
  });

  test('keeps a closing screen that no token could show, for the next press', async () => {
    const table = await openTable();
    const game = await table.join().millioneh();
    await answer(game);
    await table.restart(HOUR);
    await table.advance(10 * MINUTE);
    await game.press('B');
    expect(game.text).toMatch(/\$100[^]*ten idle minutes/);
    expect(table.bot.liveGames).toBe(0);
  });

  test('gives that screen up after a day, however often the bot restarts', async () => {
    const table = await openTable();
    const game = await table.join().millioneh();
    await answer(game);
    await table.restart(HOUR);
    await table.advance(10 * MINUTE);
    await table.restart(13 * HOUR);
    expect(table.bot.liveGames).toBe(1);
    await table.restart(13 * HOUR);
    expect([table.bot.liveGames, await table.records('game:')]).toEqual([0, {}]);
    expect((await game.player.run('/stats')).text).toContain('millionEh: 1 game,');
  });
});

describe('races', () => {
  test('a double click has one outcome, and both are answered', async () => {
    const table = await openTable();
    const game = await table.join().millioneh();
    const both = async (label: string) => {
      await table.advance(1000);
      const responses = await Promise.all([game.click(label).response, game.click(label).response]);
      await table.settle();
      expect(responses.map(({ type }) => type)).toEqual([expect.any(Number), expect.any(Number)]);
    };
    await both('C');
    expect(game.text).toContain('Question 2');
    await both('Quit');
    await both('Play again');
    expect(game.player.client.messages().filter(({ embeds }) => embeds.length > 0)).toHaveLength(2);
    expect((await game.player.run('/stats')).text).toContain('millionEh: 1 game,');
  });

  test('a duplicate delivery changes nothing, even after a restart', async () => {
    const table = await openTable();
    table.allowed.refusals = [40060];
    const game = await table.join().run('/mathdrill add 10 20');
    const { exchange } = await answer(game);
    for (const restarts of [false, true]) {
      if (restarts) await table.restart();
      game.exchange.redeliver();
      exchange.redeliver();
      await game.player.run('/help');
      expect(game.text).toContain('Points: 1');
    }
    await answer(game);
    expect([game.text, table.bot.liveGames]).toEqual([expect.stringContaining('Points: 2'), 1]);
  });

  test.each([
    [19_999, 'Correct: 1'],
    [20_000, 'Correct: 0'],
  ])('a pick after %i ms has one outcome, even if the timer is late', async (wait, outcome) => {
    const table = await openTable();
    const game = await countdown(table);
    table.clock.jump(wait);
    await answer(game);
    await table.advance(5000);
    expect(game.text).toContain(`Attempts: 1 · ${outcome}`);
  });

  test('a slow tick neither holds up a pick nor covers its result', async () => {
    const table = await openTable();
    const game = await countdown(table);
    const tick = table.standIn.faults.holdNext('edit');
    await table.clock.advance(5000);
    await tick.arrived;
    await table.clock.advance(12_500);
    await game.choose(regionIn(game.text)!.capitals[0]).response;
    expect(game.text).toContain('Correct!');
    tick.release();
    await table.settle();
    expect([game.message.content, table.standIn.requests.edit]).toEqual(['', 2]);
    expect(game.text).toContain('Correct!');
  });

  test('fifty players finish at once, and every score lands', async () => {
    const table = await openTable();
    const games = await Promise.all(
      Array.from({ length: 50 }, (_, n) => table.join(`Player ${n}`).millioneh()),
    );
    await Promise.all(games.map((game) => game.press('C')));
    await Promise.all(games.map((game) => game.press('Quit')));
    const [board] = Object.values(
      await table.records(`board:${games[0].player.client.guildId}:all:`),
    );
    expect(board.tables.all.entries).toHaveLength(25);
    for (const { player } of games)
      expect((await player.run('/highscores game:millioneh')).text).toContain("'s best: $100");
  });
});

describe("Discord's errors", () => {
  test.each([
    [10062, 1],
    [40060, 1],
    [50013, 1],
    [429, 2],
    [500, 1],
    [503, 5],
  ] as const)(
    'a click answered with %i (%i times) still shows, and counts once',
    async (code, times) => {
      const table = await openTable();
      table.allowed.refusals = [10015];
      const game = await table.join().run('/mathdrill add 10 20');
      void table.standIn.faults.failNext('callback', code, { times });
      await answer(game);
      await table.advance(1000);
      expect(game.text).toContain('Points: 1');
      await answer(game);
      expect(game.text).toContain('Points: 2');
      expect(table.logged.join()).not.toContain(game.exchange.token.slice(0, 16));
    },
  );

  test.each([50027, 50013] as const)(
    'edits stop after %i, and a press repairs the screen',
    async (code) => {
      const table = await openTable();
      const game = await countdown(table);
      const stop = table.standIn.faults.intercept(({ kind }) =>
        kind === 'edit' ? { fail: code } : undefined,
      );
      await table.advance(MINUTE);
      expect(table.standIn.requests.edit).toBe(2);
      stop();
      await answer(game);
      expect(game.buttons).toContain('Next Question');
    },
  );

  test('a message that Discord refuses still has its click or command answered', async () => {
    const table = await openTable();
    const game = await countdown(table);
    void table.standIn.faults.failNext('callback', 50035);
    expect((await (await answer(game)).exchange.outcome).type).toBe(6);
    expect(game.text).toContain('Correct: 1');
    void table.standIn.faults.failNext('callback', 50035);
    expect((await game.player.run('/highscores')).text).toContain('AutoMod');
  });

  test('a deleted message stops the edits and ends the game, whose score counts', async () => {
    const table = await openTable();
    table.allowed.refusals = [10008];
    const game = await countdown(table);
    await answer(game);
    await game.press('Next Question');
    table.standIn.deleteMessage(game.message.id);
    await table.advance(MINUTE);
    expect([table.standIn.requests.edit, table.bot.liveGames]).toEqual([1, 0]);
    expect((await game.player.run('/highscores')).text).toContain('1 of 1');
  });

  test('a question that never showed cannot time out', async () => {
    const table = await openTable();
    const game = await table.join().run('/capitals');
    const stop = table.standIn.faults.intercept(() => ({ fail: 502 }));
    await game.press('Start').catch(() => {});
    await table.advance(MINUTE);
    stop();
    await game.press('Start');
    expect(game.text).toMatch(/\*\*20\*\* seconds[^]*Attempts: 0/);
  });
});

describe('the gateway', () => {
  test('is resumed after a drop, with the clicks that were missed', async () => {
    const table = await openTable();
    const game = await table.join().millioneh();
    table.standIn.gateway.drop();
    await game.press('C');
    expect(game.text).toContain('Question 2');
    expect(table.standIn.gateway.counts).toEqual({ identifies: 1, resumes: 1 });
    await expect
      .poll(() => table.bot.health())
      .toEqual({ gateway: true, api: true, database: true });
  });

  test('is given up, with the reason, when it closes for good', async () => {
    const table = await openTable();
    table.standIn.gateway.closeWith(4004);
    expect(await table.bot.lost).toContain('DISCORD_TOKEN');
    expect((await table.bot.health()).gateway).toBe(false);
  });
});

describe('the database', () => {
  test('when locked, says that the move was not saved, and takes it afterwards', async () => {
    const table = await openTable();
    const game = await table.join().millioneh();
    const rival = sqliteAt(table.path, 'BEGIN IMMEDIATE');
    const told = await game.press('C');
    expect([told.isPrivate, told.text]).toEqual([true, expect.stringContaining("wasn't saved")]);
    expect(game.text).toContain('Question 1');
    expect((await table.bot.health()).database).toBe(false);
    rival.close();
    await game.press('C');
    expect(game.text).toContain('Question 2');
  });

  test('counts a move once when it landed but was reported as failed', async () => {
    const table = await openTable();
    const game = await table.join().run('/mathdrill add 10 20');
    const right = game.idOf(labelFor(game.text, game.buttons, true));
    table.onSave = () => 'land-then-fail';
    await game.pressId(right);
    table.onSave = undefined;
    await game.pressId(right);
    expect(game.text).toContain('Points: 1');
  });

  test('sets a damaged board and a damaged game aside, and everything else goes on', async () => {
    const table = await openTable();
    table.allowed.errors = true;
    const [first, second] = [
      await table.join().millioneh(),
      await table.join('Second').millioneh(),
    ];
    await answerAll(table, first, '+-');
    await answer(second);
    await table.join('Third').run('/capitals');
    const database = sqliteAt(table.path);
    const damage = `UPDATE keyv SET value = '{"torn' WHERE key LIKE 'board:%:all:%' OR value LIKE '%Third%'`;
    expect(database.prepare(damage).run().changes).toBe(2);

    await table.restart();
    expect(table.bot.liveGames).toBe(1);
    expect((await second.press('Quit')).text).toContain('$100');
    expect((await second.player.run('/highscores')).text).toContain('Second');
    expect((await second.player.run('/capitals')).buttons).toContain('Start');
    const kept = database.prepare(`SELECT key FROM keyv WHERE value LIKE '%torn%' ORDER BY key`);
    expect(kept.all().map(({ key }) => key)).toEqual([
      expect.stringMatching(/^damaged:board:/),
      expect.stringMatching(/^damaged:game:/),
    ]);
    database.close();

    await answerAll(table, await second.player.millioneh(), '++-');
    expect((await second.player.run('/highscores period:week')).text).toMatch(
      /Second[^]*Player One/,
    );
  });

  test('when slow, has a click deferred and shown only once it is saved', async () => {
    const table = await openTable();
    const game = await table.join().millioneh();
    const slow = holdNextSave(table);
    const click = game.click('C');
    await slow.arrived;
    await table.clock.advance(2000);
    expect([(await click.response).type, game.text]).toEqual([
      6,
      expect.stringContaining('Question 1'),
    ]);
    slow.release();
    await table.settle();
    expect(game.text).toContain('Question 2');
  });

  test('when slow and then failing, keeps its apology private', async () => {
    const table = await openTable();
    const player = table.join();
    const slow = holdNextSave(table);
    const command = player.client.send('/capitals');
    await slow.arrived;
    await table.clock.advance(2000);
    await command.response;
    const rival = sqliteAt(table.path, 'BEGIN IMMEDIATE');
    slow.release();
    await table.settle();
    rival.close();
    expect(player.client.messages()).toMatchObject([
      { flags: 64, content: expect.stringContaining("wasn't saved") },
    ]);
    await table.advance(1000);
    expect(table.bot.liveGames).toBe(0);
  });

  test('has a timeout saved once it is back', async () => {
    const table = await openTable();
    const game = await countdown(table);
    table.onSave = () => 'fail';
    await table.advance(30_000);
    expect(game.text).toContain('Attempts: 0');
    table.onSave = undefined;
    await table.advance(1000);
    expect(game.text).toContain('Attempts: 1');
  });
});

test('a flood of commands is refused politely, while clicks and other players go on', async () => {
  const table = await openTable();
  const player = table.join();
  const game = await player.run('/mathdrill add 10 20');
  for (let sent = 1; sent < 60; sent++)
    expect((await player.run('/help')).text).toContain('How to play');
  expect((await player.run('/help')).text).toContain('60 commands in a minute');
  await answerAll(table, game, '+'.repeat(70), 0);
  expect(game.text).toContain('Points: 70');
  expect((await table.join('Other').run('/help')).text).toContain('How to play');
  await table.advance(MINUTE);
  expect((await player.run('/help')).text).toContain('How to play');
});

test('a button or command that this version does not know is answered', async () => {
  const player = (await openTable()).join();
  const help = await player.run('/help');
  for (const id of ['chess:move', 'pack:constructor', ''])
    expect((await help.pressId(id)).text).toContain('does not know');
  expect((await player.await(player.client.sendRaw({ name: 'chess' }))).text).toContain(
    'does not know',
  );
});

describe('an outage', () => {
  const failEdits = (table: Table) =>
    table.standIn.faults.intercept(({ kind }) => (kind === 'edit' ? { fail: 503 } : undefined));

  async function revealedParty(table: Table) {
    const guest = table.join('Guest');
    const party = await table.join('Host').run('/party math');
    await party.press('Start');
    await answer(party, true, guest);
    await table.advance(1000);
    await party.press('Reveal');
    return { party, guest };
  }

  test("of Discord's is outwaited by a screen that has no button to repair it", async () => {
    const table = await openTable();
    const game = await table.join().run('/mathdrill add 1 9');
    await game.press('Quit');
    const stop = failEdits(table);
    await table.advance(2 * MINUTE);
    stop();
    await table.advance(30_000);
    expect([game.buttons[0], table.bot.liveGames]).toEqual(['Play again', 0]);
  });

  test("that outlasts a party's token is mended by anyone's press", async () => {
    const table = await openTable();
    const { party, guest } = await revealedParty(table);
    await table.restart(20 * MINUTE);
    expect((await party.press('Next', guest)).text).toContain('for the host');
    await table.advance(5000);
    expect(party.text).toContain('Round 2');
  });

  test('cannot cover the podium with an edit that is retried', async () => {
    const table = await openTable();
    const { party, guest } = await revealedParty(table);
    let release = () => {};
    const hold = new Promise<void>((resolve) => (release = resolve));
    const stop = table.standIn.faults.intercept(() => ({ hold, fail: 504, when: 'after' }));
    await table.clock.advance(5000);
    await expect.poll(() => party.text).toContain('Round 2');
    stop();
    await party.click('A', guest).response;
    const asking = new View(party.player, party.click('End Game'));
    await expect.poll(() => asking.text).toContain('End the party');
    table.clock.jump(500);
    await asking.click('Y').response;
    release();
    await table.settle();
    expect(party.buttons).toContain('Download answers');
  });

  test('of the database voids a turn whose pick could not be saved', async () => {
    const table = await openTable();
    const game = await countdown(table);
    table.onSave = () => 'fail';
    await answer(game);
    await table.advance(25_000);
    table.onSave = undefined;
    await table.advance(1000);
    expect(game.text).toMatch(/does not count[^]*Attempts: 0/);
  });

  test('of the gateway voids a turn that runs out during it', async () => {
    const table = await openTable();
    const game = await countdown(table);
    await table.advance(19_999);
    table.standIn.gateway.closeWith(4004);
    await table.bot.lost;
    await table.advance(1);
    expect(game.text).toContain('does not count');
  });

  test("starts no daily's clock on a question that never showed", async () => {
    const table = await openTable();
    const player = table.join();
    table.onSave = ([[key]]) => (key.startsWith('game:') ? 'land-then-fail' : undefined);
    await player.run('/daily');
    table.onSave = undefined;
    await table.advance(5 * MINUTE);
    const game = await player.run('/daily');
    await answerAll(table, game, '+++++++++');
    expect(game.text).toContain('right in 9.0 s');
  });

  test('of registration keeps no game from resuming, and is tried again', async () => {
    const table = await openTable();
    const game = await table.join().millioneh();
    void table.standIn.faults.failNext('register', 503, { times: 4 });
    await table.restart();
    expect((await game.press('C')).text).toContain('Question 2');
    const before = table.standIn.requests.register;
    await table.advance(3 * MINUTE);
    expect(table.standIn.requests.register - before).toBe(1);
  });
});

test("a player's damaged record holds up no game, and can be erased", async () => {
  const table = await openTable();
  table.allowed.errors = true;
  const [player, other] = [table.join(), table.join('Other')];
  await answerAll(table, await player.millioneh(), '+-');
  sqliteAt(table.path, `UPDATE keyv SET value = '{"torn' WHERE key LIKE '%player:%'`).close();

  const party = await player.run('/party math');
  await party.press('Start');
  for (const guest of [player, other]) await answer(party, true, guest);
  await endGame(party);
  expect(table.bot.liveGames).toBe(0);
  expect((await other.run('/stats')).text).toContain('Parties: 1 game');
  await (await player.run('/privacy delete')).press('Y');
  expect((await player.run('/stats')).text).toContain('Try one');
});
