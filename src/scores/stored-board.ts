import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Period, PERIODS } from '../base/calendar.ts';
import type { BoardEntry, BoardRules } from '../engine/board.ts';
import type { Collection } from '../store/collection.ts';
import type { RecordStore } from '../store/record-store.ts';
import type { Store, Write } from '../store/store.ts';
import { bests, pageId, ranks, tops } from './board-records.ts';
import { type Board, listed, rankOf, revise, type Tables } from './board.ts';
import { Inconsistency, type Ranked, Ranking } from './ranking.ts';

const DELETED_PER_SAVE = 250;
const OF_PLAYERS: readonly Collection[] = [bests, ranks];

/** Where one board is stored. */
export interface Site {
  readonly store: Store;
  readonly records: RecordStore;
  readonly scope: string;
  readonly id: string;
  readonly rules: BoardRules;
}

/** A board's records, by `PERIODS`. */
export type Periods = readonly (Board | undefined)[];

export function rankingOf({ records, scope, id }: Site, board: Board, period: Period): Ranking {
  return new Ranking(board.tables[period]?.pages ?? [], (number) =>
    records.get(ranks, scope, pageId(id, period, number)),
  );
}

export function storedPeriods({ records, scope, id }: Site): Promise<Periods> {
  return Promise.all(PERIODS.map((period) => records.get(tops, scope, `${period}:${id}`)));
}

export function joined(periods: Periods): Board | undefined {
  return periods.reduce((whole, part) =>
    whole && part ? { ...whole, tables: { ...whole.tables, ...part.tables } } : (whole ?? part),
  );
}

/** Whether these periods are all there, or were never played in. */
export async function isSound({ records, scope, id }: Site, periods: Periods): Promise<boolean> {
  if (periods.some(Boolean)) return periods.every(Boolean);
  for (const kind of OF_PLAYERS)
    for await (const _left of records.scan(kind, scope, `${id}:`)) return false;
  return true;
}

/** If what is stored does not add up, rebuilds the board and tries once more. */
export async function mending<T>(
  site: Site,
  attempt: (isRebuilt: boolean) => Promise<T>,
): Promise<T> {
  try {
    return await attempt(false);
  } catch (error) {
    if (!(error instanceof Inconsistency)) throw error;
    await rebuild(site);
    return attempt(true);
  }
}

/** Saves a board anew, from its players' parts and from whatever is left of it. */
async function rebuild(site: Site): Promise<void> {
  const { store, records, scope, id, rules } = site;
  const stored = await storedPeriods(site);
  const left = joined(stored);
  const found = (await records.list(bests, scope, `${id}:`)).map((each) => ({
    playerId: each.id.slice(id.length + 1),
    ...each.record,
  }));
  const epoch = found.reduce((last, each) => Math.max(last, each.epoch), left?.epoch ?? 0);
  const parts = new Map(
    found.filter((each) => each.epoch === epoch).map((each) => [each.playerId, each.tables]),
  );
  const writes = (await records.list(ranks, scope, `${id}:`)).flatMap((page) =>
    ranks.delete(scope, page.id, undefined),
  );
  const name = (left ?? found[0])?.name;
  if (!name) return store.save(writes);

  // A listed player whose part was damaged gets back what the board still shows of it.
  for (const playerId of (left && tops.players?.(left)) ?? []) {
    if (!left || parts.has(playerId)) continue;
    const own = revise(left, (entry) => (entry.player.id === playerId ? entry : undefined));
    parts.set(playerId, own.tables);
    writes.push(...bests.put(scope, `${id}:${playerId}`, own));
  }
  for (const [index, period] of PERIODS.entries()) {
    const all = [left?.tables ?? {}, ...parts.values()];
    const label = [...new Set(all.flatMap((each) => each[period]?.label ?? []))].sort().at(-1);
    const ranking = rankingOf(site, { name, epoch, tables: {} }, period);
    ranking.fill(
      [...parts].flatMap(([playerId, tables]): Ranked[] => {
        const [best] = entriesUnder(tables, period, label);
        return best ? [[playerId, rankOf(rules, best)]] : [];
      }),
    );
    const leading = [...ranking.changed.values()].flat().slice(0, rules.stored);
    const entries = [left?.tables, ...leading.map(([playerId]) => parts.get(playerId))].flatMap(
      (tables = {}) => entriesUnder(tables, period, label),
    );
    const table = { label, entries: listed(rules, entries), pages: ranking.pages };
    const tables = label === undefined ? {} : { [period]: table };
    writes.push(
      ...pageWrites(site, period, ranking),
      ...tops.put(scope, `${period}:${id}`, { name, epoch, tables }, stored[index]),
    );
    await nextTurn();
  }
  await store.save(writes);
}

export function pageWrites({ scope, id }: Site, period: Period, { changed }: Ranking): Write[] {
  return [...changed].flatMap(([number, rows]) =>
    rows.length > 0
      ? ranks.put(scope, pageId(id, period, number), rows)
      : ranks.delete(scope, pageId(id, period, number), undefined),
  );
}

export function entriesUnder(
  tables: Tables,
  period: Period,
  label: string | undefined,
): readonly BoardEntry[] {
  const table = tables[period];
  return table && table.label === label ? table.entries : [];
}

export async function replaceTops(
  { store, records, scope, id }: Site,
  board: Board | undefined,
): Promise<void> {
  const writes = PERIODS.map(async (period) => {
    const topId = `${period}:${id}`;
    const old = await records.get(tops, scope, topId);
    return board ? tops.put(scope, topId, board, old) : tops.delete(scope, topId, old);
  });
  await store.save((await Promise.all(writes)).flat());
}

/** A few at a time, so that other servers' clicks get in between. */
export async function deletePlayers({ store, records, scope, id }: Site): Promise<void> {
  const writes: Write[] = [];
  for (const kind of OF_PLAYERS) {
    for await (const found of records.scan(kind, scope, `${id}:`)) {
      if (writes.push(...kind.delete(scope, found.id, found.record)) < DELETED_PER_SAVE) continue;
      await store.save(writes.splice(0));
      await nextTurn();
    }
  }
  await store.save(writes);
}
