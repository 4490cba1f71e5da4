import * as v from 'valibot';
import { Locks } from '../base/locks.ts';
import { markSeen, type SeenPacks } from '../players/seen.ts';
import type { Sighting } from '../questions/question.ts';
import { type CheckedRecords, checkedRecords } from '../store/checked.ts';
import { keys } from '../store/keys.ts';
import type { Store } from '../store/store.ts';

const SHAPE = v.array(v.strictTuple([v.string(), v.string()]));

/** The questions that were drawn for a whole server to play. It says nothing of any player. */
export class ServerHistory {
  readonly #store: Store;
  readonly #records: CheckedRecords<SeenPacks>;
  readonly #locks = new Locks();

  constructor(store: Store) {
    this.#store = store;
    this.#records = checkedRecords(store, SHAPE);
  }

  /** Adds what `draw` makes of the history. Draws take turns, so two at once share nothing. */
  extend(scope: string, draw: (seen: SeenPacks) => Sighting[]): Promise<Sighting[]> {
    return this.#locks.hold(scope, async () => {
      const seen = (await this.#records.get(keys.drawnIn(scope))) ?? [];
      const drawn = draw(seen);
      await this.#store.save([[keys.drawnIn(scope), markSeen(seen, drawn)]]);
      return drawn;
    });
  }
}
