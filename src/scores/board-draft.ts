import { isDeepStrictEqual } from 'node:util';
import { type Period, periodLabel, PERIODS } from '../base/calendar.ts';
import type { BoardEntry, BoardName, Result, Standing } from '../engine/board.ts';
import { damagedKey } from '../store/damage.ts';
import type { Write } from '../store/store.ts';
import { bests, tops } from './board-records.ts';
import { type Board, enter, listed, rankOf, type Tables } from './board.ts';
import { Inconsistency, type Ranking } from './ranking.ts';
import { entriesUnder, pageWrites, type Periods, rankingOf, type Site } from './stored-board.ts';

/** A board while it is changed. It keeps the rankings in step with the players' parts. */
export class BoardDraft {
  /** The top of each period. */
  tables: Tables;
  name: BoardName;
  readonly epoch: number;
  readonly site: Site;
  readonly #stored: Periods;
  readonly #rankings = new Map<Period, { label: string | undefined; ranking: Ranking }>();
  readonly #parts = new Map<string, { stored: Board | undefined; tables: Tables }>();
  readonly #isRebuilt: boolean;

  constructor(site: Site, board: Board, stored: Periods, isRebuilt: boolean) {
    this.site = site;
    this.#stored = stored;
    this.#isRebuilt = isRebuilt;
    this.tables = board.tables;
    this.name = board.name;
    this.epoch = board.epoch;
    for (const period of PERIODS) {
      const label = board.tables[period]?.label;
      this.#rankings.set(period, { label, ranking: rankingOf(site, board, period) });
    }
  }

  async partOf(playerId: string): Promise<Tables> {
    const { store, records, scope, id } = this.site;
    const known = this.#parts.get(playerId);
    if (known) return known.tables;
    const partId = `${id}:${playerId}`;
    const stored = await records.get(bests, scope, partId);
    // Without their part, a player cannot be found in the ranking.
    if (!stored && !this.#isRebuilt && (await store.get(damagedKey(bests.key(scope, partId)))))
      throw new Inconsistency("A player's best is damaged.");
    const tables = stored?.epoch === this.epoch ? stored.tables : {};
    this.#parts.set(playerId, { stored, tables });
    return tables;
  }

  /** Where `tables` begin a later period than the board's, so does its ranking. */
  async setPart(playerId: string, tables: Tables): Promise<void> {
    const before = await this.partOf(playerId);
    this.#parts.set(playerId, { stored: this.#parts.get(playerId)?.stored, tables });
    for (const [period, current] of this.#rankings) {
      const label = tables[period]?.label;
      if (label !== undefined && (current.label === undefined || label > current.label)) {
        current.ranking.fill([]);
        current.label = label;
      }
      const [old, next] = [before, tables].map((each) => {
        const [best] = entriesUnder(each, period, current.label);
        return best && rankOf(this.site.rules, best);
      });
      if (isDeepStrictEqual(old, next)) continue;
      if (old) await current.ranking.remove(playerId, old);
      if (next) await current.ranking.add(playerId, next);
    }
  }

  /** Fills each period's top up again from those who rank next. */
  async relist(): Promise<void> {
    const { rules } = this.site;
    for (const [period, { label, ranking }] of this.#rankings) {
      if (label === undefined) continue;
      const entries = [...entriesUnder(this.tables, period, label)];
      let left = rules.stored;
      for await (const [playerId] of ranking.inOrder()) {
        entries.push(...entriesUnder(await this.partOf(playerId), period, label));
        if (--left === 0) break;
      }
      this.tables = { ...this.tables, [period]: { label, entries: listed(rules, entries) } };
    }
  }

  /** With `isSpent`, they delete the board. */
  writes(isSpent = false): Write[] {
    const { scope, id } = this.site;
    const { name, epoch } = this;
    const parts = [...this.#parts].flatMap(([playerId, { stored, tables }]) => {
      if (tables === stored?.tables) return [];
      return Object.values(tables).some(({ entries }) => entries.length > 0)
        ? bests.put(scope, `${id}:${playerId}`, { name, epoch, tables }, stored)
        : bests.delete(scope, `${id}:${playerId}`, stored);
    });
    const periods = [...this.#rankings].flatMap(([period, { ranking }], index) => {
      const [table, old] = [this.tables[period], this.#stored[index]];
      const tables = table ? { [period]: { ...table, pages: ranking.pages } } : {};
      return [
        ...(isSpent
          ? tops.delete(scope, `${period}:${id}`, old)
          : tops.put(scope, `${period}:${id}`, { name, epoch, tables }, old)),
        ...pageWrites(this.site, period, ranking),
      ];
    });
    return [...parts, ...periods];
  }
}

export interface Entered {
  readonly writes: readonly Write[];
  readonly standing: Standing;
  readonly cut: [playerId: string, given: number][];
}

export async function enterResult(
  draft: BoardDraft,
  sessionId: string,
  result: Result,
  { at, today }: { readonly at: number; readonly today: string },
): Promise<Entered> {
  const { rules } = draft.site;
  // After the time zone is moved back, today's scores join those of the day that had begun.
  const begun = draft.tables.today?.label ?? '';
  const day = result.day && result.day < today ? result.day : begun > today ? begun : today;
  const cut: Entered['cut'] = [];
  draft.name = result.board;
  for (const score of result.scores) {
    const before = { board: draft.tables, own: await draft.partOf(score.player.id) };
    const { board, own, figures } = enter(before, rules, { ...score, id: sessionId, at }, day);
    draft.tables = board;
    await draft.setPart(score.player.id, own);
    for (const [figure, offered = 0] of Object.entries(score.figures)) {
      const given = figures[figure] ?? offered;
      if (given < offered) cut.push([score.player.id, given]);
    }
  }
  const top = (period: Period): BoardEntry[] => {
    const table = draft.tables[period];
    return table?.label === periodLabel(period, day) ? table.entries.slice(0, rules.shown) : [];
  };
  const standing = { all: top('all'), today: top('today') };
  return { writes: result.scores.length > 0 ? draft.writes() : [], standing, cut };
}
