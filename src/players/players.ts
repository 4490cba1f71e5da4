import type { Calendar } from '../base/calendar.ts';
import { collection } from '../store/collection.ts';
import type { RecordStore } from '../store/record-store.ts';
import { PackMemories } from './learning/pack-memories.ts';
import {
  fold,
  NEW_RECORD,
  type Origin,
  type PendingProgress,
  type PlayerRecord,
  StoredRecord,
} from './record.ts';

export const playerRecords = collection({
  name: 'player',
  per: 'player',
  shape: StoredRecord,
  without: (record, _playerId, askedAt) => (record.since > askedAt ? record : undefined),
});

/** Players' own records, and what they remember of packs. */
export class Players {
  readonly packMemories: PackMemories;
  readonly #records: RecordStore;
  readonly #calendar: Calendar;

  constructor(records: RecordStore, calendar: Calendar, builtInPacks: readonly string[]) {
    this.packMemories = new PackMemories(records, builtInPacks);
    this.#records = records;
    this.#calendar = calendar;
  }

  async read(playerId: string): Promise<PlayerRecord> {
    return { ...NEW_RECORD, ...(await this.#records.get(playerRecords, playerId)) };
  }

  async fold(origin: Origin, progress: PendingProgress): Promise<void> {
    await this.packMemories.learn(progress.playerId, origin.scope, progress.answers ?? []);
    await this.#records.update(playerRecords, progress.playerId, '', (stored) =>
      fold({ ...NEW_RECORD, ...stored }, origin, progress, this.#calendar),
    );
  }
}
