import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createLog } from '../../src/app/log.ts';
import {
  calendarFor,
  monthEnd,
  type Period,
  periodLabel,
  PERIODS,
} from '../../src/base/calendar.ts';
import { DAY, HOUR } from '../../src/base/clock.ts';
import type { BoardName, Result } from '../../src/engine/board.ts';
import { GAMES } from '../../src/games/index.ts';
import { placedBest } from '../../src/scores/bests.ts';
import { boardId } from '../../src/scores/board.ts';
import { Boards } from '../../src/scores/boards.ts';
import { dailySeasonResult } from '../../src/games/daily/season.ts';
import { duelSeasonResult } from '../../src/games/duel/season.ts';
import { party } from '../../src/games/party/index.ts';
import { partySeasonResult } from '../../src/games/party/season.ts';
import { revokeSeasonPoints, SEASON_BOARD, seasonBoards } from '../../src/scores/season.ts';
import { tableText } from '../../src/scores/table.ts';
import { openStore } from '../../src/store/open.ts';
import { RecordStore } from '../../src/store/record-store.ts';
import { scratchFolder } from '../play/table.ts';

const SPRINT = { game: 'sprint', variant: 'mixed' };
const DRILL = { game: 'mathdrill', variant: 'add' };
const PARTY = { game: 'party', variant: 'wins' };
const FRIDAY = Date.parse('2026-03-06T12:00Z');

const playerOf = (name: string) => ({ id: `id-${encodeURI(name)}`, name });

async function openBoards() {
  const store = await openStore(
    `sqlite://${join(scratchFolder(), 'q.sqlite')}`,
    createLog('silent'),
  );
  onTestFinished(() => store.close());
  const world = { now: FRIDAY, calendar: calendarFor('UTC'), scope: '1', sessions: 0 };
  const clock = { now: () => world.now, after: () => () => {} };
  const records = new RecordStore(store, clock);
  const boards = new Boards(
    { store, records, clock },
    [...GAMES, ...seasonBoards(GAMES)],
    () => world.calendar,
  );
  async function record(...results: Result[]) {
    const id = `s${world.sessions++}`;
    world.now++;
    await boards.record(world.scope, id, results, (writes) => store.save(writes));
    return id;
  }
  return {
    world,
    store,
    boards,
    record,
    score: (board: BoardName, name: string, amount: number) =>
      record({
        board,
        scores: [
          { player: playerOf(name), figures: { points: amount, rate: amount, wins: amount } },
        ],
      }),
    remove: (board: BoardName, id: string) =>
      boards.amend(world.scope, boardId(board), id, () => undefined),
    rows: async (board: BoardName, period: Period = 'all') =>
      (await boards.entries(world.scope, boards.current(world.scope, board), period)).map(
        ({ player, figures }) => `${player.name} ${figures.points}`,
      ),
  };
}

describe('removing and erasing', () => {
  test("a player's next best takes the place of the one removed, in every period", async () => {
    const { world, score, remove, rows } = await openBoards();
    const friday = await score(SPRINT, 'Zoe', 8);
    world.now += DAY;
    await score(SPRINT, 'Zoe', 5);
    await remove(SPRINT, friday);
    for (const period of PERIODS) expect(await rows(SPRINT, period)).toEqual(['Zoe 5']);
  });

  test("others' runs move up when the holder of a whole drill board is erased", async () => {
    const { boards, score, rows } = await openBoards();
    for (const amount of [2, 1]) await score(DRILL, 'Slow', amount);
    for (const amount of [9, 8, 7]) await score(DRILL, 'Fast', amount);
    await boards.forget('1', boardId(DRILL), 'id-Fast');
    for (const period of PERIODS) expect(await rows(DRILL, period)).toEqual(['Slow 2', 'Slow 1']);
  });

  test.each([
    ['best', SPRINT, 25],
    ['runs', DRILL, 3],
  ] as const)(
    'a board of %s is what it would have been without the erased',
    async (keeps, board, size) => {
      const { world, boards, score, rows } = await openBoards();
      const turn = fc.tuple(
        fc.constantFrom('A', 'B', 'C', 'D'),
        fc.integer({ min: 1, max: 9 }),
        fc.nat(2),
      );
      const property = fc.asyncProperty(fc.array(turn, { maxLength: 14 }), async (turns) => {
        world.scope += '1';
        if (world.scope.length > 40) world.scope = String(world.sessions);
        const played: { name: string; amount: number; day: string }[] = [];
        for (const [name, amount, days] of turns) {
          world.now += days * DAY;
          await score(board, name, amount);
          played.push({ name, amount, day: world.calendar(world.now) });
        }
        await boards.forget(world.scope, boardId(board), 'id-A');
        for (const period of PERIODS) {
          const label = periodLabel(period, world.calendar(world.now));
          const expected = played
            .filter(({ name, day }) => name !== 'A' && periodLabel(period, day) === label)
            .sort((a, b) => b.amount - a.amount)
            .filter(
              (run, _, all) =>
                keeps === 'runs' || run === all.find(({ name }) => name === run.name),
            );
          expect(await rows(board, period)).toEqual(
            expected.slice(0, size).map(({ name, amount }) => `${name} ${amount}`),
          );
        }
      });
      await fc.assert(property, { seed: 11, numRuns: 30 });
    },
  );

  test('deleting a board leaves no record of it', async () => {
    const { boards, store, score } = await openBoards();
    await score(SPRINT, 'Zoe', 1);
    await score(SPRINT, 'Max', 1);
    await boards.delete('1', boardId(SPRINT));
    const left = [];
    for await (const [key] of store.scan('')) left.push(key);
    expect(left).toEqual([]);
  });
});

describe('a board of 300 players', () => {
  async function openCrowd() {
    const opened = await openBoards();
    const scores = Array.from({ length: 300 }, (_, index) => ({
      player: playerOf(`P${index + 1}`),
      figures: { points: 1000 - index },
    }));
    await opened.record({ board: SPRINT, scores });
    const placeOf = async (name: string) =>
      (await placedBest(opened.boards, { playerId: `id-${name}`, scope: '1' }, SPRINT, 'all'))
        ?.place;
    return { ...opened, placeOf };
  }

  test('reads one page for a place', async () => {
    const { store, placeOf } = await openCrowd();
    const [get, scan] = [vi.spyOn(store, 'get'), vi.spyOn(store, 'scan')];
    expect(await placeOf('P290')).toBe(290);
    expect([get.mock.calls.length, scan.mock.calls.length]).toEqual([3, 0]);
  });

  test.each([
    ['its all-time top', ['board:1:all:sprint:mixed']],
    ['every top', PERIODS.map((period) => `board:1:${period}:sprint:mixed`)],
    ['its pages', [0, 1, 2, 3].map((number) => `rank:1:sprint:mixed:all:${number}`)],
    ["a leader's best", ['best:1:sprint:mixed:id-P2']],
  ])('loses nothing to damage in %s', async (_what, keys) => {
    const { store, boards, score, rows, placeOf } = await openCrowd();
    const before = await rows(SPRINT);
    await store.save(keys.map((key) => [key, { tables: 7 }]));
    expect((await boards.played('1', 'all')).map(({ entries }) => entries.length)).toEqual([25]);
    expect([await rows(SPRINT), await placeOf('P290')]).toEqual([before, 290]);
    await score(SPRINT, 'P2', 1);
    await boards.forget('1', boardId(SPRINT), 'id-P1');
    expect(await rows(SPRINT, 'week')).toEqual([...before.slice(1), 'P26 975']);
    expect(await placeOf('P290')).toBe(289);
  });
});

test('a time zone moved back across midnight drops no score', async () => {
  const { world, score, rows } = await openBoards();
  world.now = Date.parse('2026-06-01T01:00Z');
  await score(SPRINT, 'Before', 3);
  world.calendar = calendarFor('America/Vancouver');
  await score(SPRINT, 'After', 2);
  for (const period of PERIODS) expect(await rows(SPRINT, period)).toEqual(['Before 3', 'After 2']);
});

test('equal totals share a medal, and a place', async () => {
  const { boards, score } = await openBoards();
  for (const [name, wins] of [
    ['A', 2],
    ['B', 2],
    ['C', 1],
  ] as const)
    await score(PARTY, name, wins);
  const text = tableText(
    boards.rulesOf(PARTY),
    PARTY,
    await boards.entries('1', PARTY, 'all'),
    'en',
  );
  expect(text.split('\n').map((row) => row.split(' ')[0])).toEqual(['🥇', '🥇', '🥉']);
  expect((await placedBest(boards, { playerId: 'id-B', scope: '1' }, PARTY, 'all'))?.place).toBe(1);
});

test.each([
  ['\u3164\u200B\u2800', '🥇 **?** · 1 win'],
  ['سارة', '🥇 **\u2068سارة\u2069** · 1 win'],
])('the name %j leaves its row readable', async (name, row) => {
  const { boards, score } = await openBoards();
  await score(PARTY, name, 1);
  expect(
    tableText(boards.rulesOf(PARTY), PARTY, await boards.entries('1', PARTY, 'all'), 'en'),
  ).toBe(row);
});

describe('a season', () => {
  const zoe = playerOf('Zoe');

  test('caps what parties and duels give in a day, but not the daily', async () => {
    const { world, record, rows } = await openBoards();
    for (let times = 0; times < 5; times++) {
      await record(partySeasonResult([{ ...zoe, place: 1, points: 900 }]));
      await record(duelSeasonResult(zoe));
    }
    await record(dailySeasonResult(zoe, 9));
    expect(await rows(SEASON_BOARD)).toEqual([`Zoe ${15 + 9 + 14}`]);
    world.now += DAY;
    await record(partySeasonResult([{ ...zoe, place: 2, points: 0 }]));
    expect(await rows(SEASON_BOARD)).toEqual(['Zoe 40']);
  });

  test('tells a game what its daily limit left', async () => {
    const { boards, store } = await openBoards();
    const cuts: unknown[] = [];
    for (let times = 0; times < 3; times++) {
      await boards.record(
        '1',
        'party',
        [partySeasonResult([{ ...zoe, place: 1, points: 900 }])],
        (writes, standing) => {
          cuts.push(standing?.cut);
          return store.save(writes);
        },
      );
    }
    expect(cuts).toEqual([undefined, { [zoe.id]: 5 }, { [zoe.id]: 0 }]);
  });

  test('takes back all that parties gave with the entry for their wins', async () => {
    const { world, boards, record, rows } = await openBoards();
    await record(dailySeasonResult(zoe, 1));
    await record(partySeasonResult([{ ...zoe, place: 1, points: 900 }]));
    const entry = { id: zoe.id, at: world.now, player: zoe, figures: { wins: 1 } };
    await revokeSeasonPoints(boards, '1', party, entry);
    expect(await rows(SEASON_BOARD)).toEqual(['Zoe 6']);
  });

  test('starts afresh each month, and leaves the last one to be announced', async () => {
    const { world, boards, record, rows } = await openBoards();
    await record(dailySeasonResult(zoe, 1));
    world.now += 30 * DAY;
    await record(dailySeasonResult(zoe, 0));
    expect(await rows(SEASON_BOARD)).toEqual(['Zoe 5']);
    expect(await boards.entries('1', { game: 'season', variant: '2026-03' }, 'all')).toHaveLength(
      1,
    );
  });

  test('knows the place of a player far below those listed', async () => {
    const { boards, record } = await openBoards();
    for (let player = 0; player < 30; player++)
      await record(dailySeasonResult(playerOf(`P${player}`), 9));
    await record(dailySeasonResult(zoe, 0));
    expect(
      (
        await placedBest(
          boards,
          { playerId: zoe.id, scope: '1' },
          boards.current('1', SEASON_BOARD),
          'all',
        )
      )?.place,
    ).toBe(31);
  });

  test.each([
    ['UTC', 0],
    ['America/Toronto', 4],
    ['Asia/Kathmandu', -5.75],
    ['Pacific/Kiritimati', -14],
  ])('ends at midnight in %s', (zone, hours) => {
    expect(monthEnd(FRIDAY, calendarFor(zone))).toBe(Date.parse('2026-04-01') + hours * HOUR);
  });
});
