import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { DAY } from '../../base/clock.ts';
import { collection } from '../../store/collection.ts';
import { partsById } from '../../store/shape.ts';
import { type Side, winnerOf } from './duel.ts';

// What is kept of duels beyond each one: who has won how many.

const KEPT_SINCE_LAST_DUEL = 365 * DAY;

const Tally = v.object({
  playerId: v.string(),
  until: v.number(),
  wins: v.number(),
  losses: v.number(),
  draws: v.number(),
});
type Tally = v.InferOutput<typeof Tally>;

/** By the player's id. */
export const TALLIES = collection<Tally>({
  name: 'duel-tally',
  shape: Tally,
  players: ({ playerId }) => [playerId],
  until: ({ until }) => until,
  about: ({ wins, losses, draws }) => ({ wins, losses, draws }),
});

const Rivalry = v.object({
  until: v.number(),
  rivals: partsById(
    v.object({
      wins: v.number(),
      /** The last day on which a win over the other gave season points. */
      paidOn: v.optional(v.string()),
    }),
  ),
});
type Rivalry = v.InferOutput<typeof Rivalry>;

/** By `pairId`. If one of the two is erased, they start again from nothing. */
export const RIVALRIES = collection<Rivalry>({
  name: 'duel-rivalry',
  shape: Rivalry,
  players: ({ rivals }) => Object.keys(rivals),
  until: ({ until }) => until,
  about: ({ rivals }, playerId) => rivals[playerId],
});

/** A digest, since a record's id is in the export of each of the two. */
export function pairId(pair: readonly Side[]): string {
  const ids = pair.map(({ id }) => id).sort();
  return createHash('sha256').update(ids.join()).digest('base64url').slice(0, 16);
}

export interface History {
  readonly rivalry: Rivalry | undefined;
  /** Each side's. */
  readonly tallies: readonly (Tally | undefined)[];
}

/** Adds a duel to its players' history. A player's first win of the day over the other is paid. */
export function historyAfter(
  sides: readonly Side[],
  before: History,
  today: string,
  now: number,
): { rivalry: Rivalry; tallies: Tally[]; isPaid: boolean } {
  const winner = winnerOf(sides);
  const until = now + KEPT_SINCE_LAST_DUEL;
  const isPaid = winner !== undefined && (before.rivalry?.rivals[winner.id]?.paidOn ?? '') < today;
  const rivals = sides.map(({ id }) => {
    const old = before.rivalry?.rivals[id] ?? { wins: 0 };
    const won = { wins: old.wins + 1, paidOn: isPaid ? today : old.paidOn };
    return [id, id === winner?.id ? won : old] as const;
  });
  const tallies = sides.map(({ id }, index) => {
    const old = before.tallies[index] ?? { playerId: id, wins: 0, losses: 0, draws: 0 };
    const outcome = winner ? (winner.id === id ? 'wins' : 'losses') : 'draws';
    return { ...old, until, [outcome]: old[outcome] + 1 };
  });
  return { rivalry: { until, rivals: Object.fromEntries(rivals) }, tallies, isPaid };
}
