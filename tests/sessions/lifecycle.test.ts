import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/base/clock.ts';
import { millioneh } from '../../src/games/millioneh/index.ts';
import { sprint } from '../../src/games/sprint/index.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { collection } from '../../src/store/collection.ts';
import { answer, answerAll } from '../play/solver.ts';
import { openTable, type Table } from '../play/table.ts';

async function tamper(table: Table, change: (state: object) => object) {
  const [[key, session]] = Object.entries(await table.records('game:'));
  await table.store.save([[key, { ...session, state: change(session.state) }]]);
  return key;
}

describe('a finish', () => {
  test('is handed on once it is saved, and again until that works, across a restart', async () => {
    const table = await openTable();
    const calls: boolean[] = [];
    let isBroken = true;
    table.onWired = ({ sessions, store }) =>
      sessions.onFinished(millioneh, async ({ scope, id }) => {
        const stored = await store.get<{ state: { over: boolean } }>(`game:${scope}:${id}`);
        calls.push(stored?.state.over === true);
        if (isBroken) throw new Error('Not yet.');
      });
    await table.restart();
    const game = await table.join().millioneh();
    await answer(game);
    expect(calls).toEqual([]);
    await game.press('Quit');
    await table.advance(2000);
    expect([game.buttons[0], table.bot.liveGames]).toEqual(['Play again', 1]);

    const failures = calls.length;
    isBroken = false;
    await table.restart(MINUTE);
    await table.advance(MINUTE);
    expect([calls, table.bot.liveGames]).toEqual([Array(failures + 1).fill(true), 0]);
  });

  test('saves its results and records in the same write as the game', async () => {
    const table = await openTable();
    const player = table.join();
    const scope = player.client.guildId!;
    const scores = [{ player: { id: player.id, name: 'One' }, figures: { points: 3, missed: 0 } }];
    const result = (variant: string) => ({ board: { game: 'sprint', variant }, scores });
    const notes = collection({ name: 'note', shape: v.number() });
    const game: typeof sprint = {
      ...sprint,
      timer: {
        ...sprint.timer!,
        timeout: (state) => ({
          state: { ...state, over: true, ending: 'time' },
          result: result('first'),
          otherResults: [result('second')],
          keep: [notes.keep('third', 3), notes.keep('fourth', 4)],
        }),
      },
    };
    const place = { scope, channelId: table.standIn.server().channel('quiz').id, id: '1' };
    await table.services.sessions.startInChannel({ ...place, language: 'en' }, game, () => ({}));
    const saves: string[] = [];
    table.onSave = (writes) => void saves.push(writes.map(([key]) => key).join());
    await table.advance(MINUTE);
    expect(saves.filter((keys) => /first|second|third|fourth/.test(keys))).toEqual([
      expect.stringMatching(/^game:(?=.*first)(?=.*second)(?=.*third)(?=.*fourth)/),
    ]);
  });
});

describe("a channel's game", () => {
  test("outlives its owner's erasure", async () => {
    const table = await openTable();
    const [host, guest] = [table.join('Leaver'), table.join('Guest')];
    const party = await host.run('/party math');
    await party.press('Start');
    await (await host.run('/privacy delete')).press('Y');
    expect((await answer(party, true, guest)).text).toContain('locked in');
    const games = await table.records('game:');
    expect(Object.values(games)).toMatchObject([{ owner: { id: '' }, state: { over: false } }]);
    expect(JSON.stringify(games)).not.toMatch(new RegExp(`Leaver|${host.id}`));
    const counts = [host, guest].map(({ id }) => table.services.sessions.gamesOf(id).length);
    expect(counts).toEqual([0, 1]);
  });

  test('leaves each player one private message, be it a confirmation or a refusal', async () => {
    const table = await openTable();
    const guest = table.join('Guest');
    const party = await table.join('Host').run('/party math');
    await party.press('Start', guest);
    await party.press('Start');
    for (const label of ['A', 'B', 'Reveal', 'C']) await party.press(label, guest);
    expect(guest.client.messages().filter(({ flags }) => flags & 64)).toMatchObject([
      { content: expect.stringContaining('first answer stands') },
    ]);
  });
});

describe('a sprint', () => {
  async function sprintWith(table: Table, trouble: () => Promise<unknown>) {
    const game = await table.join().run('/mathdrill sprint');
    await answerAll(table, game, '+++');
    await trouble();
    await table.advance(MINUTE);
    expect(game.buttons).toContain('Play again');
    return Object.keys(await table.records('board:')).length > 0 ? 'ranked' : 'void';
  }

  async function cutOff(table: Table, ms: number) {
    const isUp = async () => (await table.bot.health()).gateway;
    table.standIn.gateway.drop();
    await expect.poll(isUp, { interval: 1 }).toBe(false);
    // Only promises run meanwhile, so the bot cannot reconnect before the time has passed.
    await table.clock.advance(ms, () => new Promise((resolve) => process.nextTick(resolve)));
    await expect.poll(isUp, { timeout: 5000 }).toBe(true);
  }

  test.each([
    [10_000, 'void'],
    [1000, 'ranked'],
  ])('that loses the gateway for %i ms in its middle is %s', async (ms, fate) => {
    const table = await openTable();
    expect(await sprintWith(table, () => cutOff(table, ms))).toBe(fate);
  });

  test('is ranked after a restart, unless it had lost the gateway before', async () => {
    const [calm, stormy] = [await openTable(), await openTable()];
    expect(await sprintWith(calm, () => calm.restart(5 * MINUTE))).toBe('ranked');
    const both = () => cutOff(stormy, 5000).then(() => stormy.restart(1000));
    expect(await sprintWith(stormy, both)).toBe('void');
  });
});

test('a long countdown is redrawn at least every 10 seconds, and under 30 times a minute', async () => {
  const table = await openTable();
  const party = await table.join().run('/party math seconds:120');
  await party.press('Start');
  const times = [table.clock.now()];
  table.standIn.subscribe(({ kind }) => kind === 'edit' && times.push(table.clock.now()));
  await table.advance(2 * MINUTE);
  const gaps = times.slice(1).map((at, index) => (at - times[index]) / 1000);
  expect(gaps.join(' ')).toBe(`${'10 '.repeat(10)}5 5 5 2 1 1 1`);
});

describe('a start', () => {
  test('that fails leaves the downtime uncounted', async () => {
    const table = await openTable();
    const game = await table.join().millioneh();
    table.onSave = ([[key]]) => (key.startsWith('game:') ? 'fail' : undefined);
    await expect(table.restart(HOUR)).rejects.toThrow('The database failed.');
    table.onSave = undefined;
    await table.restart(1000);
    await table.advance(MINUTE);
    expect((await game.press('C')).text).toContain('Question 2');
  });

  test('sets aside a game that cannot be drawn', async () => {
    const table = await openTable();
    table.allowed.errors = true;
    await table.join().run('/mathdrill sprint');
    const key = await tamper(table, (state) => ({ ...state, tally: null }));
    await table.restart();
    expect([table.bot.liveGames, await table.records('game:')]).toEqual([0, {}]);
    expect(table.logged.join()).toContain(key);
  });
});

test('a game whose rules throw with nobody pressing is set aside, and frees its channel', async () => {
  const table = await openTable();
  table.allowed.errors = true;
  const player = table.join();
  const party = await player.run('/party math seconds:5');
  await party.press('Start');
  // The first round can be drawn, and the second cannot.
  const key = await tamper(table, (state) => {
    const [first, , ...rest] = Reflect.get(state, 'questions');
    return { ...state, questions: [first, null, ...rest] };
  });
  await table.restart();
  expect(table.bot.liveGames).toBe(1);
  await table.advance(15_000);
  expect([table.bot.liveGames, await table.records('game:')]).toEqual([0, {}]);
  expect(table.logged.join()).toContain(key);
  expect((await player.run('/party math')).buttons).toContain('Start');
});

test.each(['beforeStep', 'the save'])('a passing error in %s costs no party', async (where) => {
  const table = await openTable();
  const party = await table.join().run('/party math seconds:5 rounds:2');
  await party.press('Start');
  const fail = () => {
    throw new Refusal(() => 'The pack is being imported.');
  };
  if (where === 'the save') table.onSave = fail;
  else table.services.sessions.beforeStep({ name: 'party' }, async () => fail());
  await table.advance(7000);
  table.onSave = undefined;
  expect([table.bot.liveGames, await table.records('damaged:')]).toEqual([1, {}]);
  await table.advance(MINUTE);
  expect(party.buttons).toContain('Play again');
});
