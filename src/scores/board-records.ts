import * as v from 'valibot';
import { type Period, PERIODS } from '../base/calendar.ts';
import { collection } from '../store/collection.ts';
import { type Board, everyEntry, type Table } from './board.ts';
import type { Ranked } from './ranking.ts';

// The players' bests are what counts. A board's top and its ranking can be rebuilt from them.

const ENTRY = v.object({
  id: v.string(),
  at: v.number(),
  player: v.object({ id: v.string(), name: v.string() }),
  figures: v.record(v.string(), v.number()),
});
const RANK = v.array(v.number());
const TABLE = { label: v.string(), entries: v.array(ENTRY) };
const PAGES = v.array(v.object({ number: v.number(), size: v.number(), last: RANK }));

function boardOf(tableShape: v.GenericSchema<Table>): v.GenericSchema<Board> {
  const table = v.optional(tableShape);
  return v.object({
    name: v.object({ game: v.string(), variant: v.string(), packName: v.optional(v.string()) }),
    epoch: v.number(),
    tables: v.object({ today: table, week: table, month: table, all: table }),
  });
}

const playersOf = (board: Board): string[] =>
  PERIODS.flatMap((period) => board.tables[period]?.entries.map(({ player }) => player.id) ?? []);

/** One period of a board, so that showing it does not cost reading four. Its id is `period:board`. */
export const tops = collection<Board>({
  name: 'board',
  shape: boardOf(v.object({ ...TABLE, pages: PAGES })),
  players: playersOf,
  section: 'boardEntries',
  about: (board, playerId, view) => ({
    board: view.boardTitle(board.name),
    period: Object.keys(board.tables)[0],
    entries: everyEntry(board).filter(({ player }) => player.id === playerId),
  }),
});

/** One player's part of a board. Its id is `board:player`. */
export const bests = collection<Board>({
  name: 'best',
  shape: boardOf(v.object(TABLE)),
  players: playersOf,
  section: 'bests',
  about: ({ name, tables }, _playerId, view) => ({ board: view.boardTitle(name), tables }),
});

/** A page of a period's ranking. It only indexes the bests, and loses a player with theirs. */
export const ranks = collection<readonly Ranked[]>({
  name: 'rank',
  shape: v.array(v.tuple([v.string(), RANK])),
});

export function pageId(board: string, period: Period, number: number): string {
  return `${board}:${period}:${number}`;
}
