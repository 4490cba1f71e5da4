import * as v from 'valibot';
import type { Answer } from '../../engine/progress.ts';
import { collection } from '../../store/collection.ts';
import type { RecordStore } from '../../store/record-store.ts';
import { part } from '../../store/shape.ts';
import { type AttemptAt, COLUMNS, memoriesOf, MemoryRow, rowsAfter } from './memory-rows.ts';
import type { Memories } from './memory.ts';

export const MOST_PACKS = 30;

/** A pack, told apart from another server's of the same name. */
export interface PackHome {
  readonly pack: string;
  /** Absent for a built-in pack, which is the same everywhere. */
  readonly scope?: string;
}

/** What one player remembers of one pack. */
export const packsMet = collection({
  name: 'memory',
  per: 'player',
  shape: v.object({
    pack: v.string(),
    scope: v.optional(v.string()),
    /** When the pack was first answered, which tells an erasure whether it is meant. */
    since: v.number(),
    latest: v.number(),
    rows: v.array(part(MemoryRow)),
  }),
  serverOf: ({ scope }) => scope,
  section: 'packsMet',
  about: ({ pack, rows }) => ({
    pack,
    columns: COLUMNS,
    questions: rows.map((row) => row.join(' ')),
  }),
  without: (met, _playerId, askedAt) => (met.since > askedAt ? met : undefined),
});

/** What players remember of packs. It is too large to be part of their records. */
export class PackMemories {
  readonly #records: RecordStore;
  readonly #builtInPacks: readonly string[];

  constructor(records: RecordStore, builtInPacks: readonly string[]) {
    this.#records = records;
    this.#builtInPacks = builtInPacks;
  }

  async read(playerId: string, scope: string, pack: string): Promise<Memories> {
    const met = await this.#records.get(packsMet, playerId, idOf(this.#homeOf(scope, pack)));
    return memoriesOf(met?.rows ?? []);
  }

  /** The packs that a player has met, the most lately played first. */
  async list(playerId: string): Promise<PackHome[]> {
    return (await this.#records.list(packsMet, playerId))
      .sort((a, b) => b.record.latest - a.record.latest)
      .map(({ record: { pack, scope } }) => ({ pack, scope }));
  }

  /** Takes in those of `answers` that are to a pack's questions. It is safe to repeat. */
  async learn(playerId: string, scope: string, answers: readonly Answer[]): Promise<void> {
    const byPack = new Map<string, AttemptAt[]>();
    for (const { subject, ...attempt } of answers) {
      if (subject.kind !== 'trivia') continue;
      const attempts = byPack.get(subject.pack) ?? [];
      attempts.push({ ...attempt, id: subject.id });
      byPack.set(subject.pack, attempts);
    }
    for (const [pack, attempts] of byPack)
      await this.#add(playerId, this.#homeOf(scope, pack), attempts);
  }

  async #add(playerId: string, home: PackHome, attempts: readonly AttemptAt[]): Promise<void> {
    const times = attempts.map(({ at }) => at);
    const met = await this.#records.update(packsMet, playerId, idOf(home), (stored) => ({
      ...home,
      since: Math.min(stored?.since ?? Infinity, ...times),
      latest: Math.max(stored?.latest ?? 0, ...times),
      rows: rowsAfter(stored?.rows ?? [], attempts),
    }));
    const isNewPack = met !== undefined && times.includes(met.since);
    if (!isNewPack) return;
    for (const oldest of (await this.list(playerId)).slice(MOST_PACKS))
      await this.#records.update(packsMet, playerId, idOf(oldest), () => undefined);
  }

  #homeOf(scope: string, pack: string): PackHome {
    return this.#builtInPacks.includes(pack) ? { pack } : { pack, scope };
  }
}

function idOf({ scope = '', pack }: PackHome): string {
  return `${scope}:${pack}`;
}
