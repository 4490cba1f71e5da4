import { type Calendar, type Period, periodLabel } from '../base/calendar.ts';
import type { Clock } from '../base/clock.ts';
import { Locks } from '../base/locks.ts';
import type { BoardEntry, BoardName, BoardRules, Result, Standing } from '../engine/board.ts';
import type { Game } from '../engine/game.ts';
import type { Store, Write } from '../store/store.ts';
import type { Language } from '../text/language.ts';
import { BoardRecords, boardWrites, partWrites } from './board-records.ts';
import {
  type Board,
  boardId,
  enter,
  entriesIn,
  everyEntry,
  refill,
  refillOwn,
  revise,
} from './board.ts';

type Save = (writes: readonly Write[], standing: Standing | undefined) => Promise<void>;

/** The stored boards. One process writes each, so a lock is enough to lose no score. */
export class Boards {
  /** By game. */
  readonly rules: ReadonlyMap<string, BoardRules>;
  readonly records: BoardRecords;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #calendarOf: (scope: string) => Calendar;
  readonly #locks = new Locks();

  constructor(
    store: Store,
    clock: Clock,
    games: readonly Pick<Game, 'name' | 'board'>[],
    calendarOf: (scope: string) => Calendar,
  ) {
    this.rules = new Map(games.flatMap(({ name, board }) => (board ? [[name, board]] : [])));
    this.records = new BoardRecords(store);
    this.#store = store;
    this.#clock = clock;
    this.#calendarOf = calendarOf;
  }

  rulesOf({ game }: BoardName): BoardRules {
    const rules = this.rules.get(game);
    if (!rules) throw new RangeError(`The game ${game} has no board.`);
    return rules;
  }

  titleOf(name: BoardName, language: Language): string {
    return this.rulesOf(name).title(name, language);
  }

  /** The board that `name` means today, where a game's boards follow the calendar. */
  current(scope: string, name: BoardName): BoardName {
    const variant = this.rulesOf(name).variantOn?.(this.today(scope));
    return variant ? { ...name, variant } : name;
  }

  /**
   * Works out what results for different boards change. `save` stores that with the game, while the
   * boards are locked, and is told how the first of them stands.
   */
  record(scope: string, sessionId: string, results: readonly Result[], save: Save): Promise<void> {
    return this.#locks.hold(scope, async () => {
      const changes = await Promise.all(
        results.map((result) => this.#change(scope, sessionId, result)),
      );
      await save(
        changes.flatMap(({ writes }) => writes),
        changes[0]?.standing,
      );
    });
  }

  async entries(scope: string, name: BoardName, period: Period): Promise<readonly BoardEntry[]> {
    const board = await this.records.period(scope, boardId(name), period);
    return entriesIn(board?.tables ?? {}, period, this.today(scope));
  }

  /** The boards that have entries in a period. */
  async played(
    scope: string,
    period: Period,
  ): Promise<{ name: BoardName; entries: readonly BoardEntry[] }[]> {
    const today = this.today(scope);
    return (await this.records.inScope(scope, period))
      .map(({ name, tables }) => ({ name, entries: entriesIn(tables, period, today) }))
      .filter(({ name, entries }) => entries.length > 0 && this.rules.has(name.game));
  }

  /**
   * Changes or drops one entry, in every period, and moves up whatever is next.
   * Resolves to the entry as it was, if it is still listed.
   */
  amend(
    scope: string,
    id: string,
    entryId: string,
    change: (entry: BoardEntry) => BoardEntry | undefined,
  ): Promise<BoardEntry | undefined> {
    return this.#locks.hold(scope, async () => {
      const board = await this.records.whole(scope, id);
      const found = board && everyEntry(board).find((entry) => entry.id === entryId);
      if (!board || !found) return undefined;
      const playerId = found.player.id;
      const amended = (record: Board): Board =>
        revise(record, (entry) => (entry.id === entryId ? change(entry) : entry));
      const rest = amended(board);
      const own = amended(
        (await this.records.part(playerId, scope, id, board.epoch)) ??
          revise(board, () => undefined),
      );
      const known = [own, rest].flatMap(everyEntry).filter(({ player }) => player.id === playerId);
      const part = refillOwn(own, this.rulesOf(board.name), known, this.#calendarOf(scope));
      const next = change(found) ? rest : await this.#refilled(scope, rest, playerId, part);
      await this.#store.save([
        ...boardWrites(scope, id, next),
        ...partWrites(playerId, scope, id, part),
      ]);
      return found;
    });
  }

  /** Clears a board, unless it was cleared since `epoch`. Resolves to whether it did. */
  reset(scope: string, id: string, epoch: number): Promise<boolean> {
    return this.#locks.hold(scope, async () => {
      const board = await this.records.whole(scope, id);
      if (board?.epoch !== epoch) return false;
      await this.#store.save(
        boardWrites(scope, id, { name: board.name, epoch: epoch + 1, tables: {} }),
      );
      return true;
    });
  }

  /** Takes every entry of one player off a board. */
  forget(scope: string, id: string, playerId: string): Promise<void> {
    return this.#locks.hold(scope, async () => {
      const writes = partWrites(playerId, scope, id);
      const board = await this.records.whole(scope, id);
      if (board && everyEntry(board).some(({ player }) => player.id === playerId)) {
        const rest = revise(board, (entry) => (entry.player.id === playerId ? undefined : entry));
        const next = await this.#refilled(scope, rest, playerId);
        // An empty board would still tell when its conversation was played in. One that was reset
        // stays, since its epoch is what keeps the bests from before void.
        const isSpent = next.epoch === 0 && everyEntry(next).length === 0;
        writes.push(...boardWrites(scope, id, isSpent ? undefined : next));
      }
      await this.#store.save(writes);
    });
  }

  /** Deletes one board with its players' parts or, with no `id`, all of a scope's. */
  delete(scope: string, id?: string): Promise<void> {
    return this.#locks.hold(scope, async () => {
      const entrants = await this.records.entrants(scope, id);
      const ids = id
        ? [id]
        : (await this.records.inScope(scope, 'all')).map(({ name }) => boardId(name));
      await this.#store.save([
        ...entrants.flatMap((entrant) => partWrites(entrant.playerId, scope, entrant.id)),
        ...ids.flatMap((each) => boardWrites(scope, each)),
      ]);
    });
  }

  async #change(
    scope: string,
    sessionId: string,
    result: Result,
  ): Promise<{ writes: Write[]; standing: Standing }> {
    const name = this.current(scope, result.board);
    const [id, rules, at, today] = [
      boardId(name),
      this.rulesOf(name),
      this.#clock.now(),
      this.today(scope),
    ];
    const stored = await this.records.whole(scope, id);
    const epoch = stored?.epoch ?? 0;
    let board = stored?.tables ?? {};
    // After the time zone is moved back, today's scores join those of the day that had begun.
    const latest = board.today && board.today.label > today ? board.today.label : today;
    const day = result.day && result.day < today ? result.day : latest;
    const writes: Write[] = [];
    for (const score of result.scores) {
      const part = await this.records.part(score.player.id, scope, id, epoch);
      const entered = enter(
        { board, own: part?.tables ?? {} },
        rules,
        { ...score, id: sessionId, at },
        day,
      );
      board = entered.board;
      writes.push(...partWrites(score.player.id, scope, id, { name, epoch, tables: entered.own }));
    }
    if (writes.length > 0) writes.push(...boardWrites(scope, id, { name, epoch, tables: board }));
    const top = (period: Period): BoardEntry[] =>
      board[period]?.label === periodLabel(period, day)
        ? board[period].entries.slice(0, rules.shown)
        : [];
    return { writes, standing: { all: top('all'), today: top('today') } };
  }

  /** `part` takes the place of what is stored for `playerId`. */
  async #refilled(scope: string, board: Board, playerId: string, part?: Board): Promise<Board> {
    const others = (await this.records.partsOfBoard(scope, board)).filter((each) =>
      everyEntry(each).every(({ player }) => player.id !== playerId),
    );
    return refill(board, this.rulesOf(board.name), part ? [...others, part] : others);
  }

  today(scope: string): string {
    return this.#calendarOf(scope)(this.#clock.now());
  }
}
