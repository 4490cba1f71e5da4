import * as v from 'valibot';
import type { Calendar } from '../base/calendar.ts';
import { type CheckedRecords, checkedRecords, OBJECT } from '../store/checked.ts';
import { keys } from '../store/keys.ts';
import type { Store } from '../store/store.ts';
import { PackMemories } from './learning/pack-memories.ts';
import {
  fold,
  NEW_RECORD,
  type Origin,
  type PendingProgress,
  type PlayerRecord,
} from './record.ts';

const SHAPE = v.object({ since: v.number(), folded: v.array(v.unknown()), totals: OBJECT });

/** Players' own records. Any shard may write one, so every write is a compare-and-set. */
export class Players {
  readonly packMemories: PackMemories;
  readonly #records: CheckedRecords<PlayerRecord>;
  readonly #calendar: Calendar;

  constructor(store: Store, calendar: Calendar, builtInPacks: readonly string[]) {
    this.packMemories = new PackMemories(store, builtInPacks);
    this.#records = checkedRecords(store, SHAPE);
    this.#calendar = calendar;
  }

  async read(playerId: string): Promise<PlayerRecord> {
    return (await this.#records.get(keys.player(playerId))) ?? NEW_RECORD;
  }

  async fold(origin: Origin, progress: PendingProgress): Promise<void> {
    await this.packMemories.learn(progress.playerId, origin.scope, progress.answers ?? []);
    await this.#records.update(keys.player(progress.playerId), (record) =>
      fold(record ?? NEW_RECORD, origin, progress, this.#calendar),
    );
  }

  /** Deletes the record, unless all of it comes from games begun after `askedAt`. */
  async forget(playerId: string, askedAt: number): Promise<void> {
    await this.packMemories.forget(playerId, askedAt);
    await this.#records.update(keys.player(playerId), (record) =>
      record && record.since > askedAt ? record : undefined,
    );
  }
}
