import * as v from 'valibot';
import type { Answer } from '../../engine/progress.ts';
import { type CheckedRecords, checkedRecords } from '../../store/checked.ts';
import { keys, prefixes } from '../../store/keys.ts';
import type { Store } from '../../store/store.ts';
import { type AttemptRow, COLUMNS, memoriesOf, type MemoryRow, rowsAfter } from './memory-rows.ts';
import type { Memories } from './memory.ts';

export const MOST_PACKS = 30;
export const MOST_RECENT = 200;

/** A pack, told apart from another server's of the same name. */
export interface PackHome {
  readonly pack: string;
  /** Absent for a built-in pack, which is the same everywhere. */
  readonly scope?: string;
}

interface Part<Row> extends PackHome {
  /** When the pack was first answered, which tells an erasure whether it is meant. */
  readonly since: number;
  readonly latest: number;
  readonly rows: readonly Row[];
}

const SHAPE = v.object({
  pack: v.string(),
  since: v.number(),
  latest: v.number(),
  rows: v.custom(Array.isArray),
});

/**
 * What players remember of packs, stored apart from their records. A game only adds to a short list
 * of `recent` answers, so its cost doesn't depend on how much is known. A full list is worked into
 * the `settled` memories. Each step is safe to repeat, and to race with another process.
 */
export class PackMemories {
  readonly #recent: CheckedRecords<Part<AttemptRow>>;
  readonly #settled: CheckedRecords<Part<MemoryRow>>;
  readonly #builtInPacks: readonly string[];

  constructor(store: Store, builtInPacks: readonly string[]) {
    this.#recent = checkedRecords(store, SHAPE);
    this.#settled = checkedRecords(store, SHAPE);
    this.#builtInPacks = builtInPacks;
  }

  async read(playerId: string, scope: string, pack: string): Promise<Memories> {
    return memoriesOf(await this.#rows(playerId, this.#homeOf(scope, pack)));
  }

  /** The packs that a player has met, the most lately played first. */
  async list(playerId: string): Promise<PackHome[]> {
    const found: Part<AttemptRow>[] = [];
    for await (const [, part] of this.#recent.scan(prefixes.memoriesOf(playerId, 'recent')))
      found.push(part);
    return found.sort((a, b) => b.latest - a.latest).map(({ pack, scope }) => ({ pack, scope }));
  }

  /** Takes in those of `answers` that are to a pack's questions. It is safe to repeat. */
  async learn(playerId: string, scope: string, answers: readonly Answer[]): Promise<void> {
    const byPack = new Map<string, AttemptRow[]>();
    for (const { subject, at, right, ms, input } of answers) {
      if (subject.kind !== 'trivia') continue;
      const rows = byPack.get(subject.pack) ?? [];
      rows.push([subject.id, at, right, Math.round(ms), input]);
      byPack.set(subject.pack, rows);
    }
    for (const [pack, rows] of byPack) await this.#add(playerId, this.#homeOf(scope, pack), rows);
  }

  async export(playerId: string): Promise<object[]> {
    const packs: object[] = [];
    for (const { pack, scope } of await this.list(playerId)) {
      const rows = await this.#rows(playerId, this.#homeOf(scope ?? '', pack));
      const questions = rows.map((row) => row.join(' '));
      packs.push({ place: scope, pack, columns: COLUMNS, questions });
    }
    return packs;
  }

  /** Deletes each pack's memories, unless all of them were made after `askedAt`. */
  async forget(playerId: string, askedAt: number): Promise<void> {
    for (const part of ['settled', 'recent'] as const) {
      const records: CheckedRecords<Part<unknown>> =
        part === 'recent' ? this.#recent : this.#settled;
      for await (const [key] of records.scan(prefixes.memoriesOf(playerId, part)))
        await records.update(key, (kept) => (kept && kept.since > askedAt ? kept : undefined));
    }
  }

  async #rows(playerId: string, home: PackHome): Promise<MemoryRow[]> {
    // In this order, no answer is missed while it moves from one to the other.
    const recent = await this.#recent.get(keyOf(playerId, 'recent', home));
    const settled = await this.#settled.get(keyOf(playerId, 'settled', home));
    return rowsAfter(settled?.rows ?? [], recent?.rows ?? []);
  }

  async #add(playerId: string, home: PackHome, rows: readonly AttemptRow[]): Promise<void> {
    const times = rows.map(([, at]) => at);
    const recent = await this.#recent.update(keyOf(playerId, 'recent', home), (stored) => ({
      ...home,
      since: Math.min(stored?.since ?? Infinity, ...times),
      latest: Math.max(stored?.latest ?? 0, ...times),
      rows: [...(stored?.rows ?? []), ...without(rows, stored?.rows ?? [])],
    }));
    if (!recent) return;
    if (recent.rows.length >= MOST_RECENT) await this.#settle(playerId, recent);
    const isNewPack = times.includes(recent.since);
    if (isNewPack) await this.#dropOldest(playerId);
  }

  async #settle(playerId: string, recent: Part<AttemptRow>): Promise<void> {
    await this.#settled.update(keyOf(playerId, 'settled', recent), (stored) => ({
      ...recent,
      since: Math.min(stored?.since ?? Infinity, recent.since),
      rows: rowsAfter(stored?.rows ?? [], recent.rows),
    }));
    await this.#recent.update(
      keyOf(playerId, 'recent', recent),
      (stored) => stored && { ...stored, rows: without(stored.rows, recent.rows) },
    );
  }

  async #dropOldest(playerId: string): Promise<void> {
    for (const home of (await this.list(playerId)).slice(MOST_PACKS)) {
      await this.#settled.update(keyOf(playerId, 'settled', home), () => undefined);
      await this.#recent.update(keyOf(playerId, 'recent', home), () => undefined);
    }
  }

  #homeOf(scope: string, pack: string): PackHome {
    return this.#builtInPacks.includes(pack) ? { pack } : { pack, scope };
  }
}

function keyOf(playerId: string, part: 'recent' | 'settled', home: PackHome): string {
  return keys.memory(playerId, part, home.scope ?? '', home.pack);
}

function without(rows: readonly AttemptRow[], others: readonly AttemptRow[]): AttemptRow[] {
  return rows.filter(([id, at]) => !others.some((other) => other[1] === at && other[0] === id));
}
