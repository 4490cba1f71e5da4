import * as v from 'valibot';
import { HOUR, MINUTE } from '../../base/clock.ts';
import type { Parts } from '../../challenges/parts.ts';
import { collection } from '../../store/collection.ts';
import type { Found } from '../../store/record-store.ts';
import type { Write } from '../../store/store.ts';
import { boldName, timestamp } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import type { Duel } from './duel.ts';
import { TEXT } from './text/index.ts';

// Who may duel whom: the limits that hold across every server.

const MOST_OPEN = 5;
/** Before the same challenger may ping the same person again. */
const PAUSE_AFTER = { declined: HOUR, withdrawn: 10 * MINUTE };

const OpenDuel = v.object({
  /** The challenger first. */
  playerIds: v.array(v.string()),
  until: v.number(),
  /** It was called off, and stays only to make its challenger wait. */
  isPause: v.optional(v.boolean()),
});
export type OpenDuel = v.InferOutput<typeof OpenDuel>;

/** By the duel's id, while it may be played. */
export const OPEN_DUELS = collection<OpenDuel>({
  name: 'duel-open',
  shape: OpenDuel,
  players: ({ playerIds }) => playerIds,
  until: ({ until }) => until,
  about: ({ playerIds, isPause }, playerId) => ({
    isChallenger: playerIds[0] === playerId,
    isCalledOff: isPause,
  }),
});

export function openWrites(scope: string, duel: Duel, now: number): Write[] {
  const { id, sides, dueAt, ending } = duel;
  const open = { playerIds: sides.map((side) => side.id), until: dueAt };
  if (!ending) return OPEN_DUELS.put(scope, id, open);
  return (ending === 'declined' || ending === 'withdrawn') && sides[1]
    ? OPEN_DUELS.put(scope, id, { ...open, until: now + PAUSE_AFTER[ending], isPause: true })
    : OPEN_DUELS.delete(scope, id, open);
}

/**
 * Saves a duel that `askerId` has just made or taken, if the limits allow it. Where its players
 * have another open already, that is what it resolves to, and nothing is saved.
 */
export function openDuel(
  scope: string,
  duel: Duel,
  askerId: string,
  writes: readonly Write[],
  { records, store, locks, clock }: Parts,
): Promise<Found<OpenDuel> | undefined> {
  const ids = duel.sides.map(({ id }) => id);
  const other = duel.sides.find(({ id }) => id !== askerId);
  const openOf = async (playerId: string): Promise<Found<OpenDuel>[]> =>
    (await records.ofPlayer(OPEN_DUELS, playerId)).filter(({ id }) => id !== duel.id);
  const isFull = (found: readonly Found<OpenDuel>[]): boolean =>
    found.filter(({ record }) => !record.isPause).length >= MOST_OPEN;

  async function save(): Promise<Found<OpenDuel> | undefined> {
    const own = await openOf(askerId);
    const alike = own.filter(
      ({ record: { playerIds } }) =>
        playerIds.length === ids.length && ids.every((id) => playerIds.includes(id)),
    );
    const existing = alike.find(({ record }) => !record.isPause);
    if (existing) return existing;
    if (isFull(own)) throw new Refusal(TEXT.say('tooManyOwn', MOST_OPEN));
    if (other && ids[0] === askerId) {
      const pause = alike.find(({ record }) => record.playerIds[0] === askerId)?.record;
      if (pause)
        throw new Refusal(TEXT.say('tooSoon', boldName(other.name), timestamp(pause.until, 'R')));
      if (isFull(await openOf(other.id)))
        throw new Refusal(TEXT.say('tooManyTheirs', boldName(other.name), MOST_OPEN));
    }
    await store.save([...writes, ...openWrites(scope, duel, clock.now())]);
    return undefined;
  }

  // Always in the same order, so that two challenges cannot wait for each other.
  const [low = '', high] = ids.map((id) => `duellist ${id}`).sort();
  return locks.hold(low, () => (high ? locks.hold(high, save) : save()));
}
