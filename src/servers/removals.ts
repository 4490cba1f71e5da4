import * as v from 'valibot';
import { DAY, HOUR, MINUTE } from '../base/clock.ts';
import { Locks } from '../base/locks.ts';
import { isOurs, type Shards } from '../base/scope.ts';
import type { Runtime } from '../sessions/runtime.ts';
import { collection } from '../store/collection.ts';
import { deleteScopes } from '../store/upkeep.ts';
import type { Guilds } from './guilds.ts';

const GRACE = 30 * DAY;

const Membership = v.object({
  /** Another application's bot being absent says nothing about this one. */
  applicationId: v.string(),
  absentSince: v.optional(v.number()),
});
type Membership = v.InferOutput<typeof Membership>;

/** That a bot has been in a server. One that only ever used a user install has no such record. */
export const memberships = collection({ name: 'membership', per: 'bot', shape: Membership });

interface RemovalParts extends Runtime {
  readonly guilds: Guilds;
  readonly shards: Shards;
}

/** Deletes a server's data 30 days after it removed the bot, unless the bot is back. */
export class Removals {
  readonly #parts: RemovalParts;
  readonly #memberships = new Map<string, Membership>();
  readonly #locks = new Locks();

  constructor(parts: RemovalParts) {
    this.#parts = parts;
  }

  async start(): Promise<void> {
    const { records, guilds, shards, tasks, log } = this.#parts;
    for await (const { scope, record } of records.scan(memberships))
      if (isOurs(scope, shards)) this.#memberships.set(scope, record);

    const inTurn = (task: () => Promise<void>): Promise<void> =>
      this.#locks
        .hold('memberships', task)
        .catch((err: unknown) => log.warn({ err }, 'Removals will be checked again in an hour.'));
    guilds.onChange((guildIds) => tasks.track(inTurn(() => this.#note(guildIds))));
    await inTurn(() => this.#noteAll());
    tasks.repeat(HOUR, () => inTurn(() => this.#deleteOverdue()), MINUTE);
  }

  #noteAll(): Promise<void> {
    return this.#note(new Set([...this.#memberships.keys(), ...this.#parts.guilds.ids()]));
  }

  async #note(guildIds: Iterable<string>): Promise<void> {
    const { store, guilds, clock, log } = this.#parts;
    const { applicationId } = guilds;
    const changes = [...guildIds].flatMap((id): (readonly [string, Membership])[] => {
      const known = this.#memberships.get(id);
      const wasIn = known?.applicationId === applicationId && known.absentSince === undefined;
      const isIn = guilds.presenceIn(id) !== 'absent';
      if (wasIn === isIn) return [];
      return [[id, { applicationId, absentSince: isIn ? undefined : clock.now() }]];
    });
    if (changes.length === 0) return;
    await store.save(changes.flatMap(([id, membership]) => memberships.put(id, '', membership)));
    for (const [scope, membership] of changes) {
      this.#memberships.set(scope, membership);
      if (membership.absentSince !== undefined)
        log.info({ scope }, 'A server removed the bot. Its data is deleted in 30 days.');
    }
  }

  async #deleteOverdue(): Promise<void> {
    const { guilds, clock, tasks, log } = this.#parts;
    await this.#noteAll();
    const gone = new Set<string>();
    for (const [scope, { applicationId, absentSince = Infinity }] of this.#memberships) {
      const isOverdue =
        applicationId === guilds.applicationId && clock.now() - absentSince >= GRACE;
      if (isOverdue && !tasks.isStopping && (await guilds.confirmAbsence(scope))) gone.add(scope);
    }
    if (gone.size === 0) return;
    for (const scope of gone) {
      if (tasks.isStopping || guilds.presenceIn(scope) !== 'absent') continue;
      await this.#delete(scope);
      log.info({ scope }, "Deleted a server's data.");
    }
  }

  /** The membership goes last, so that a deletion that is cut short is taken up again. */
  async #delete(scope: string): Promise<void> {
    const { store, records, collections } = this.#parts;
    await records.announceRemoval(scope);
    await deleteScopes(store, collections, new Set([scope]));
    await store.save([[memberships.key(scope), undefined]]);
    this.#memberships.delete(scope);
  }
}
