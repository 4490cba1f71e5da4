import * as v from 'valibot';
import { type Period, PERIODS } from '../base/calendar.ts';
import type { BoardName } from '../engine/board.ts';
import { type CheckedRecords, checkedRecords, OBJECT } from '../store/checked.ts';
import { keysUnder } from '../store/damage.ts';
import { keys, prefixes, scopeOfKey } from '../store/keys.ts';
import type { Store, Write } from '../store/store.ts';
import { type Board, boardId } from './board.ts';
import { SEASON_BOARD } from './season.ts';

const ENTRY = v.object({ player: v.object({ name: v.string() }), figures: OBJECT });
const SHAPE = v.object({
  name: v.object({ variant: v.string() }),
  epoch: v.number(),
  tables: v.pipe(OBJECT, v.record(v.string(), v.object({ entries: v.array(ENTRY) }))),
});

/**
 * How boards lie in the database: a record for each period, so that showing one does not cost
 * reading four; each player's part, under the player; and a pointer to that, under the board.
 */
export class BoardRecords {
  readonly #store: Store;
  readonly #records: CheckedRecords<Board>;

  constructor(store: Store) {
    this.#store = store;
    this.#records = checkedRecords(store, SHAPE);
  }

  period(scope: string, id: string, period: Period): Promise<Board | undefined> {
    return this.#get(keys.board(scope, period, id));
  }

  async whole(scope: string, id: string): Promise<Board | undefined> {
    const parts = await Promise.all(PERIODS.map((period) => this.period(scope, id, period)));
    // A damaged period must not cost the others.
    return parts.reduce((whole, part) =>
      whole && part ? { ...whole, tables: { ...whole.tables, ...part.tables } } : (whole ?? part),
    );
  }

  /** One period of every board that has been played on here. */
  inScope(scope: string, period: Period): Promise<Board[]> {
    return this.#scan(keys.board(scope, period, ''));
  }

  /** Given an `epoch`, absent if the board has been reset since. */
  async part(
    playerId: string,
    scope: string,
    id: string,
    epoch?: number,
  ): Promise<Board | undefined> {
    const own = await this.#get(keys.best(playerId, scope, id));
    return epoch === undefined || own?.epoch === epoch ? own : undefined;
  }

  partsOfPlayer(playerId: string, scope: string): Promise<Board[]> {
    return this.#scan(keys.best(playerId, scope, ''));
  }

  async partsOfBoard(scope: string, { name, epoch }: Board): Promise<Board[]> {
    const parts: Board[] = [];
    for (const { playerId, id } of await this.entrants(scope, boardId(name))) {
      const part = await this.part(playerId, scope, id, epoch);
      if (part) parts.push(part);
    }
    return parts;
  }

  /** Who has a part in one board or, with no `id`, in any board here. */
  async entrants(scope: string, id?: string): Promise<{ playerId: string; id: string }[]> {
    const found = await keysUnder(this.#store, prefixes.entrants(scope, id));
    return found.map((key) => {
      const [, , game, variant, playerId = ''] = key.split(':');
      return { playerId, id: `${game}:${variant}` };
    });
  }

  /** Every board that a player has a part in, in any scope. */
  async boardsOf(playerId: string): Promise<{ scope: string; id: string }[]> {
    const found = await keysUnder(this.#store, prefixes.bestsOf(playerId));
    return found.map((key) => ({ scope: scopeOfKey(key), id: key.split(':').slice(3).join(':') }));
  }

  async #get(key: string): Promise<Board | undefined> {
    const board = await this.#records.get(key);
    return board && fromFormat1(board);
  }

  async #scan(prefix: string): Promise<Board[]> {
    const boards: Board[] = [];
    for await (const [, board] of this.#records.scan(prefix)) boards.push(fromFormat1(board));
    return boards;
  }
}

/** It stored an English title with the name, and had a pack's name only within that. */
function fromFormat1(board: Board): Board {
  const { title, ...name }: BoardName & { title?: string } = board.name;
  if (title === undefined) return board;
  return { ...board, name: { ...name, packName: /^millionEh · (.*)/.exec(title)?.[1] } };
}

/** With no `board`, these delete it. */
export function boardWrites(scope: string, id: string, board?: Board): Write[] {
  const writes = PERIODS.map((period): Write => [
    keys.board(scope, period, id),
    board && { ...board, tables: { [period]: board.tables[period] } },
  ]);
  const [game, month = ''] = id.split(':');
  if (game === SEASON_BOARD.game) writes.push([keys.openSeason(month, scope), board && true]);
  return writes;
}

/** With no `part`, these delete it. */
export function partWrites(playerId: string, scope: string, id: string, part?: Board): Write[] {
  return [
    [keys.best(playerId, scope, id), part],
    [keys.entrant(scope, id, playerId), part && true],
  ];
}
