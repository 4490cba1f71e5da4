import * as v from 'valibot';
import { markSeen, type SeenPacks } from '../players/seen.ts';
import type { Sighting } from '../questions/question.ts';
import { type CheckedRecords, checkedRecords } from '../store/checked.ts';
import { keys } from '../store/keys.ts';
import type { Store } from '../store/store.ts';

const SHAPE = v.array(v.strictTuple([v.string(), v.string()]));

/** The questions that were drawn for each channel's parties. It says nothing of any player. */
export class ChannelHistory {
  readonly #records: CheckedRecords<SeenPacks>;

  constructor(store: Store) {
    this.#records = checkedRecords(store, SHAPE);
  }

  async read(scope: string, channelId: string): Promise<SeenPacks> {
    return (await this.#records.get(keys.drawnIn(scope, channelId))) ?? [];
  }

  async add(scope: string, channelId: string, sightings: readonly Sighting[]): Promise<void> {
    await this.#records.update(keys.drawnIn(scope, channelId), (seen = []) =>
      markSeen(seen, sightings),
    );
  }
}
