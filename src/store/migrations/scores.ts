import type { Write } from '../store.ts';
import type { Migration } from './migration.ts';

interface OldBoard {
  readonly name: { readonly game: string; readonly title?: string };
  readonly tables: Readonly<Record<string, { readonly entries: readonly unknown[] }>>;
}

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

export const scores: readonly Migration[] = [boards, bests, ...pointers, championRoles];
