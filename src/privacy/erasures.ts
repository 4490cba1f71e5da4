import * as v from 'valibot';
import { SECOND } from '../base/clock.ts';
import { Locks } from '../base/locks.ts';
import { isOurs, type Shards } from '../base/scope.ts';
import type { Runtime } from '../sessions/runtime.ts';
import type { Sessions } from '../sessions/sessions.ts';
import { type Collection, collection, mentionKey } from '../store/collection.ts';
import { eraseDamaged } from '../store/damage.ts';
import { part } from '../store/shape.ts';
import { placesOf } from './own-records.ts';

const Erasure = v.object({
  playerId: v.string(),
  askedAt: v.number(),
  shardCount: v.number(),
  doneShards: v.array(part(v.number())),
});
type Erasure = v.InferOutput<typeof Erasure>;

/** Requests to erase a player. Each is deleted once every shard has carried it out. */
export const erasureRequests = collection({ name: 'erasure', per: 'bot', shape: Erasure });

const POLL_PAUSE = 2 * SECOND;

/** Erases players. Each process does its own servers, since only it may write their records. */
export class Erasures {
  readonly #runtime: Runtime;
  readonly #sessions: Sessions;
  readonly #shards: Shards;
  readonly #locks = new Locks();

  constructor(runtime: Runtime, sessions: Sessions, shards: Shards) {
    this.#runtime = runtime;
    this.#sessions = sessions;
    this.#shards = shards;
  }

  /** Resolves to whether it is done everywhere. If not, the request is stored and the rest follows. */
  erase(playerId: string): Promise<boolean> {
    const { records, clock } = this.#runtime;
    return this.#locks.hold('erasing', async () => {
      const erasure = {
        playerId,
        askedAt: clock.now(),
        shardCount: this.#shards.count,
        doneShards: [],
      };
      await records.update(erasureRequests, playerId, '', () => erasure);
      return this.#attempt(erasure);
    });
  }

  /** Carries out the requests that other processes took, or that a failure cut short. */
  catchUp(): Promise<void> {
    return this.#locks.hold('erasing', async () => {
      for await (const { record: erasure } of this.#runtime.records.scan(erasureRequests)) {
        const done = this.#doneShards(erasure);
        if (this.#shards.ids.some((shard) => !done.includes(shard))) await this.#attempt(erasure);
      }
    });
  }

  watch(): void {
    const { tasks, log } = this.#runtime;
    tasks.repeat(POLL_PAUSE, () =>
      this.catchUp().catch((err: unknown) =>
        log.warn({ err }, 'Requests for erasure could not be checked.'),
      ),
    );
  }

  #attempt(erasure: Erasure): Promise<boolean> {
    return this.#carryOut(erasure).catch((err: unknown) => {
      this.#runtime.log.warn({ err }, 'An erasure was cut short, and will be tried again.');
      return false;
    });
  }

  async #carryOut({ playerId, askedAt }: Erasure): Promise<boolean> {
    const { store, records, collections } = this.#runtime;
    // Games go first, so that none can bring back what is erased after them.
    await this.#sessions.forget(playerId, askedAt);
    for (const collection of collections) await this.#eraseFrom(collection, playerId, askedAt);
    await eraseDamaged(store, playerId);

    const { ids, count } = this.#shards;
    const left = await records.update(erasureRequests, playerId, '', (erasure) => {
      if (erasure?.askedAt !== askedAt) return erasure;
      const doneShards = [...new Set([...this.#doneShards(erasure), ...ids])];
      return doneShards.length < count ? { ...erasure, shardCount: count, doneShards } : undefined;
    });
    return left === undefined;
  }

  async #eraseFrom(collection: Collection, playerId: string, askedAt: number): Promise<void> {
    const { store, records } = this.#runtime;
    const isOwn = collection.per === 'player';
    for (const { scope, id } of await placesOf(store, collection, playerId)) {
      if (!isOwn && !isOurs(scope, this.#shards)) continue;
      await records.announceErasure(collection, { scope, id }, playerId);
      await records.updateStored(collection, scope, id, (record) =>
        record !== undefined && (isOwn || collection.players?.(record).includes(playerId))
          ? collection.without?.(record, playerId, askedAt)
          : record,
      );
      if (!isOwn) await store.save([[mentionKey(playerId, collection.key(scope, id)), undefined]]);
    }
  }

  /** Shard numbers mean other servers once their count has changed. */
  #doneShards({ shardCount, doneShards }: Erasure): readonly number[] {
    return shardCount === this.#shards.count ? doneShards : [];
  }
}
