import { type Calendar, type Period, PERIODS } from '../base/calendar.ts';
import type { Clock } from '../base/clock.ts';
import { Locks } from '../base/locks.ts';
import type { BoardEntry, BoardName, BoardRules, Result, Standing } from '../engine/board.ts';
import type { Game } from '../engine/game.ts';
import { damagedKey } from '../store/damage.ts';
import type { RecordStore } from '../store/record-store.ts';
import type { Store, Write } from '../store/store.ts';
import type { Language } from '../text/language.ts';
import { BoardDraft, type Entered, enterResult } from './board-draft.ts';
import {
  deletePlayers,
  isSound,
  joined,
  mending,
  replaceTops,
  type Site,
  storedPeriods,
} from './stored-board.ts';
import { bests, tops } from './board-records.ts';
import {
  type Board,
  boardId,
  entriesIn,
  everyEntry,
  refillOwn,
  revise,
  type Revision,
} from './board.ts';
import { Inconsistency } from './ranking.ts';

type Save = (writes: readonly Write[], standing: Standing | undefined) => Promise<void>;

/** The stored boards. One process writes each, so a lock is enough to lose no score. */
export class Boards {
  /** By game. */
  readonly rules: ReadonlyMap<string, BoardRules>;
  readonly records: RecordStore;
  readonly calendarOf: (scope: string) => Calendar;
  readonly #store: Store;
  readonly #clock: Clock;
  readonly #locks = new Locks();
  readonly #listeners: ((scope: string, name: BoardName) => void)[] = [];

  constructor(
    { store, records, clock }: { store: Store; records: RecordStore; clock: Clock },
    games: readonly Pick<Game, 'name' | 'board'>[],
    calendarOf: (scope: string) => Calendar,
  ) {
    this.rules = new Map(games.flatMap(({ name, board }) => (board ? [[name, board]] : [])));
    this.records = records;
    this.#store = store;
    this.#clock = clock;
    this.calendarOf = calendarOf;
    records.onErase(bests, ({ scope, id }, playerId) =>
      this.forget(scope, id.slice(0, id.lastIndexOf(':')), playerId),
    );
    records.onErase(tops, ({ scope, id }, playerId) =>
      this.forget(scope, id.slice(id.indexOf(':') + 1), playerId),
    );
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

  today(scope: string): string {
    return this.calendarOf(scope)(this.#clock.now());
  }

  /** `listener` is told of each board that is about to get a score. */
  onScore(listener: (scope: string, name: BoardName) => void): void {
    this.#listeners.push(listener);
  }

  /** What `use` makes of one period of a board that has been played on. A damaged one is rebuilt. */
  async read<T>(
    scope: string,
    id: string,
    period: Period,
    use: (board: Board, site: Site) => T | Promise<T>,
  ): Promise<T | undefined> {
    const site = this.#siteOf(scope, id);
    if (!site) return undefined;
    const attempt = async (isRebuilt = false): Promise<T | undefined> => {
      const board = await this.records.get(tops, scope, `${period}:${id}`);
      if (!isRebuilt && !(await isSound(site, [board]))) throw new Inconsistency();
      return board && use(board, site);
    };
    return attempt().catch((error: unknown) => {
      if (!(error instanceof Inconsistency)) throw error;
      // It may only have been caught between two reads by a change, which the lock waits out.
      return this.#hold(scope, [id], () => mending(site, attempt));
    });
  }

  period(scope: string, id: string, period: Period): Promise<Board | undefined> {
    return this.read(scope, id, period, (board) => board);
  }

  async whole(scope: string, id: string): Promise<Board | undefined> {
    return joined(await Promise.all(PERIODS.map((period) => this.period(scope, id, period))));
  }

  async entries(scope: string, name: BoardName, period: Period): Promise<readonly BoardEntry[]> {
    const board = await this.period(scope, boardId(name), period);
    return entriesIn(board?.tables ?? {}, period, this.today(scope));
  }

  /** The boards that have entries in a period. */
  async played(
    scope: string,
    period: Period,
  ): Promise<{ name: BoardName; entries: readonly BoardEntry[] }[]> {
    const found = await this.records.list(tops, scope, `${period}:`);
    const boards = new Map<string, Board | undefined>(
      found.map(({ record }) => [boardId(record.name), record]),
    );
    const setAside = damagedKey(tops.key(scope, `${period}:`));
    for await (const [key] of this.#store.scan(setAside)) {
      const id = key.slice(setAside.length);
      if (!boards.has(id)) boards.set(id, await this.period(scope, id, period));
    }
    const today = this.today(scope);
    return [...boards.values()]
      .flatMap((board) => board ?? [])
      .map(({ name, tables }) => ({ name, entries: entriesIn(tables, period, today) }))
      .filter(({ name, entries }) => entries.length > 0 && this.rules.has(name.game));
  }

  /**
   * Works out what results for different boards change. `save` stores that with the game, while the
   * boards are locked, and is told how the first of them stands.
   */
  record(scope: string, sessionId: string, results: readonly Result[], save: Save): Promise<void> {
    const dated = results.map((each) => ({ ...each, board: this.current(scope, each.board) }));
    const ids = dated.map(({ board }) => boardId(board));
    return this.#hold(scope, ids, async () => {
      const changes = [];
      for (const result of dated) {
        const when = { at: this.#clock.now(), today: this.today(scope) };
        const enterInto = (draft: BoardDraft): Promise<Entered> =>
          enterResult(draft, sessionId, result, when);
        if (result.scores.length > 0) for (const tell of this.#listeners) tell(scope, result.board);
        changes.push(await this.#edit(scope, boardId(result.board), enterInto, result.board));
      }
      const cut = changes.flatMap((change) => change?.cut ?? []);
      const standing = changes[0]?.standing;
      await save(
        changes.flatMap((change) => change?.writes ?? []),
        standing && cut.length > 0 ? { ...standing, cut: Object.fromEntries(cut) } : standing,
      );
    });
  }

  /**
   * Changes or drops one entry, in every period, and moves up whatever is next. Resolves to the
   * entry as it was. Only with `playerId` is one found below those that are listed.
   */
  async amend(
    scope: string,
    id: string,
    entryId: string,
    change: (entry: BoardEntry) => BoardEntry | undefined,
    playerId?: string,
  ): Promise<BoardEntry | undefined> {
    const board = playerId ? undefined : await this.whole(scope, id);
    const ownerId =
      playerId ?? (board && everyEntry(board).find((entry) => entry.id === entryId))?.player.id;
    if (!ownerId) return undefined;
    const before = await this.revise(scope, id, ownerId, (entry) =>
      entry.id === entryId ? change(entry) : entry,
    );
    return before.find((entry) => entry.id === entryId);
  }

  /** Takes every entry of one player off a board. */
  async forget(scope: string, id: string, playerId: string): Promise<void> {
    await this.revise(scope, id, playerId, () => undefined);
  }

  /** Changes or drops each of a player's entries. Resolves to them as they were. */
  async revise(
    scope: string,
    id: string,
    playerId: string,
    change: Revision,
  ): Promise<BoardEntry[]> {
    const isTheirs = ({ player }: BoardEntry): boolean => player.id === playerId;
    const edit = async (draft: BoardDraft): Promise<BoardEntry[]> => {
      const { name, epoch } = draft;
      const own = { name, epoch, tables: await draft.partOf(playerId) };
      const top = { name, epoch, tables: draft.tables };
      const [ownNow, topNow] = [own, top].map((each) =>
        revise(each, (entry, ...table) => (isTheirs(entry) ? change(entry, ...table) : entry)),
      ) as [Board, Board];
      const known = [ownNow, topNow].flatMap(everyEntry).filter(isTheirs);
      const part = refillOwn(ownNow, this.rulesOf(name), known, this.calendarOf(scope));
      await draft.setPart(playerId, part.tables);
      draft.tables = topNow.tables;
      if (everyEntry(top).some(isTheirs)) await draft.relist();
      // An empty board would still tell when its conversation was played in. One that was reset
      // stays, since its epoch is what keeps an old `Y` from clearing it again.
      const isSpent = epoch === 0 && everyEntry({ ...top, tables: draft.tables }).length === 0;
      await this.#store.save(draft.writes(isSpent));
      return [own, top].flatMap(everyEntry).filter(isTheirs);
    };
    return (await this.#hold(scope, [id], () => this.#edit(scope, id, edit))) ?? [];
  }

  /** Clears a board, unless it was cleared since `epoch`. Resolves to whether it did. */
  async reset(scope: string, id: string, epoch: number): Promise<boolean> {
    const clear = async ({ name, epoch: current, site }: BoardDraft): Promise<boolean> => {
      if (current !== epoch) return false;
      await replaceTops(site, { name, epoch: epoch + 1, tables: {} });
      await deletePlayers(site);
      return true;
    };
    return (await this.#hold(scope, [id], () => this.#edit(scope, id, clear))) ?? false;
  }

  /** The top goes last, so that a deletion that is cut short is taken up again. */
  async delete(scope: string, id: string): Promise<void> {
    const site = this.#siteOf(scope, id);
    if (!site) return;
    await this.#hold(scope, [id], async () => {
      await deletePlayers(site);
      await replaceTops(site, undefined);
    });
  }

  /** For the holder of its lock. A board that is not stored is made only if its `name` is given. */
  async #edit<T>(
    scope: string,
    id: string,
    edit: (draft: BoardDraft) => Promise<T>,
    name?: BoardName,
  ): Promise<T | undefined> {
    const site = this.#siteOf(scope, id);
    if (!site) return undefined;
    return mending(site, async (isRebuilt) => {
      const stored = await storedPeriods(site);
      if (!isRebuilt && !(await isSound(site, stored))) throw new Inconsistency();
      const board = joined(stored) ?? (name && { name, epoch: 0, tables: {} });
      return board && edit(new BoardDraft(site, board, stored, isRebuilt));
    });
  }

  /** Nothing for an id that is no game's. */
  #siteOf(scope: string, id: string): Site | undefined {
    const [game = '', variant, beyond] = id.split(':');
    const rules = variant && beyond === undefined ? this.rules.get(game) : undefined;
    return rules && { store: this.#store, records: this.records, scope, id, rules };
  }

  /** Always in one order, so that two holders cannot wait for each other. */
  #hold<T>(scope: string, ids: readonly string[], task: () => Promise<T>): Promise<T> {
    const [first, ...rest] = [...new Set(ids)].sort();
    if (first === undefined) return task();
    return this.#locks.hold(`${scope}:${first}`, () => this.#hold(scope, rest, task));
  }
}
