import { SECOND } from '../base/clock.ts';
import { isOurs, shardOf, type Shards } from '../base/scope.ts';
import type { Game } from '../engine/game.ts';
import type { Write } from '../store/store.ts';
import { isSafeToSend } from './once.ts';
import { gamesUnderWay, heartbeats, keyOf } from './records.ts';
import type { Runtime } from './runtime.ts';
import { frameOf, type Session } from './session.ts';

// A killed process leaves no word, so a running one keeps noting the time: its heartbeat.
export const HEARTBEAT_PAUSE = SECOND;
const RESUMED_PER_SAVE = 500;

interface Resumable {
  readonly game: Game;
  readonly session: Session;
  /** Its turn ran out while the bot was down. */
  readonly isOverdue: boolean;
}

export function saveHeartbeat(shards: Shards, { store, clock, log }: Runtime): Promise<void> {
  return store
    .save(shards.ids.flatMap((shard) => heartbeats.put(String(shard), '', clock.now())))
    .catch((err: unknown) => log.debug({ err }, 'The heartbeat was not saved.'));
}

/** The stored games of these shards, with the downtime taken off their clocks. */
export async function resumableGames(
  games: ReadonlyMap<string, Game>,
  shards: Shards,
  { store, records, clock, decks }: Runtime,
): Promise<Resumable[]> {
  const lastBeats = new Map<number, number | undefined>();
  for (const shard of shards.ids)
    lastBeats.set(shard, await records.get(heartbeats, String(shard)));
  const now = clock.now();
  const found: Resumable[] = [];
  const writes: Write[] = [];
  for await (const { record: stored } of records.scan(gamesUnderWay)) {
    const key = keyOf(stored);
    const game = games.get(stored.game);
    if (!game || !isOurs(stored.scope, shards)) continue;
    if (stored.post && !stored.post.messageId && !isSafeToSend(stored.startedAt, now)) {
      writes.push([key, undefined]);
      continue;
    }
    try {
      const heartbeat = lastBeats.get(shardOf(stored.scope, shards)) ?? 0;
      const resumable = afterDowntime(game, stored, heartbeat, now);
      const { session } = resumable;
      // Drawn once now, so that a state that cannot be is set aside before anyone presses.
      game.screen(session.state, frameOf(session, decks));
      found.push(resumable);
      writes.push([key, session]);
    } catch {
      await store.setAside(key, 'Its game cannot read its state.');
    }
  }
  // Stored before the next heartbeat is, which would otherwise hide this downtime from a later start.
  while (writes.length > 0) await store.save(writes.splice(0, RESUMED_PER_SAVE));
  return found;
}

function afterDowntime(game: Game, session: Session, heartbeat: number, now: number): Resumable {
  const { state, paused, idleAt, savedAt } = session;
  // Or every restart would begin its day's wait for the closing screen anew, and it would never go.
  if (state.over) return { game, session, isOverdue: false };
  const downtime = Math.max(0, now - Math.max(heartbeat, savedAt));
  return {
    game,
    session: { ...session, paused: paused + downtime, idleAt: idleAt + downtime, savedAt: now },
    isOverdue: now - paused >= (game.timer?.deadline(state) ?? Infinity),
  };
}
