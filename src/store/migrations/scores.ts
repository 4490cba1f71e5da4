import type { Write } from '../store.ts';
import type { Migration } from './migration.ts';

interface OldBoard {
  readonly name: { readonly game: string; readonly title?: string };
  readonly epoch: number;
  readonly tables: Readonly<Record<string, OldTable>>;
}

interface OldTable {
  readonly label: string;
  readonly entries: readonly {
    readonly at: number;
    readonly figures: Partial<Record<string, number>>;
  }[];
}

type Ranked = readonly [playerId: string, rank: readonly number[]];

/** What each game ranked by. More of a figure is better where its sign is -1. */
const ORDERS: Readonly<Partial<Record<string, Readonly<Record<string, 1 | -1>>>>> = {
  millioneh: { award: -1, lifelines: 1, ms: 1 },
  mathdrill: { rate: -1, solved: -1 },
  sprint: { points: -1, missed: 1 },
  capitals: { correct: -1, attempts: 1, ms: 1 },
  party: { wins: -1 },
  daily: { right: -1, ms: 1 },
  season: { points: -1 },
  champions: { month: -1 },
};
const PAGE_SIZE = 128;

/** Format 1 stored an English title with a board's name, and had a pack's name only within that. */
function untitled(board: OldBoard): OldBoard {
  const { title, ...name } = board.name;
  if (title === undefined) return board;
  const named = { ...name, packName: /^millionEh · (.*)/.exec(title)?.[1] };
  return { ...board, name: named };
}

const boards: Migration<OldBoard> = {
  name: 'boards',
  format: 4,
  prefix: 'board:',
  rewrite: (key, board) => (board.name.title === undefined ? [] : [[key, untitled(board)]]),
};

/** A player's part of a board lay under the player. It now lies under the board. */
const bests: Migration<OldBoard> = {
  name: 'bests',
  format: 4,
  prefix: 'best:',
  rewrite(key, best) {
    const [, playerId, scope, game, variant] = key.split(':');
    const isMoved = scope === best.name.game;
    if (isMoved) return [];
    // One that an admin emptied names its player in its key alone, where no erasure would find it.
    if (Object.values(best.tables).every(({ entries }) => entries.length === 0))
      return [[key, undefined]];
    return [
      [key, undefined],
      [`best:${scope}:${game}:${variant}:${playerId}`, untitled(best)],
    ];
  },
};

/** A period held only its top. It now ranks all of its players too, a page to a record. */
const rankings: Migration<OldBoard> = {
  name: 'rankings',
  format: 4,
  prefix: 'board:',
  async rewrite(key, board, rows) {
    const [, scope, period = '', game = '', variant] = key.split(':');
    const [table, id] = [board.tables[period], `${scope}:${game}:${variant}`];
    if (!table) return [];
    const ranked: Ranked[] = [];
    for await (const [bestKey, best] of rows.scan<Partial<OldBoard>>(`best:${id}:`)) {
      const own = best.epoch === board.epoch ? best.tables?.[period] : undefined;
      const entry = own?.label === table.label ? own.entries[0] : undefined;
      if (!entry) continue;
      const figures = Object.entries(ORDERS[game] ?? {}).map(
        ([figure, sign]) => sign * (entry.figures[figure] ?? 0),
      );
      ranked.push([bestKey.slice(`best:${id}:`.length), [...figures, entry.at]]);
    }
    ranked.sort(
      ([, a], [, b]) => a.map((number, index) => number - (b[index] ?? 0)).find(Boolean) ?? 0,
    );
    const held = Array.from({ length: Math.ceil(ranked.length / PAGE_SIZE) }, (_, number) =>
      ranked.slice(number * PAGE_SIZE, (number + 1) * PAGE_SIZE),
    );
    const pages = held.map((page, number) => ({
      number,
      size: page.length,
      last: page.at(-1)?.[1],
    }));
    return [
      [key, { ...board, tables: { [period]: { ...table, pages } } }],
      ...held.map((page, number): Write => [`rank:${id}:${period}:${number}`, page]),
    ];
  },
};

const pointers = ['entrant:', 'open-season:'].map((prefix): Migration => ({
  name: `pointers ${prefix}`,
  format: 4,
  prefix,
  rewrite: (key) => [[key, undefined]],
}));

/** All of a server's holders shared one record. */
const championRoles: Migration<{ readonly players: Readonly<Record<string, unknown>> }> = {
  name: 'champion roles',
  format: 4,
  prefix: 'kept:',
  rewrite(key, holders) {
    const [, scope, name] = key.split(':');
    if (name !== 'champion-role') return [];
    const each = Object.entries(holders.players).map(([playerId, roleIds]): Write => [
      `champion-role:${scope}:${playerId}`,
      { playerId, roleIds },
    ]);
    return [[key, undefined], ...each];
  },
};

export const scores: readonly Migration[] = [boards, bests, rankings, ...pointers, championRoles];
