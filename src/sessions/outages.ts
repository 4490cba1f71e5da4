import { SECOND } from '../base/clock.ts';
import type { LiveGame } from './live-game.ts';
import type { Runtime } from './runtime.ts';

// After a shorter drop, Discord sends the missed presses in time for them to be answered.
const HARMLESS_DROP = 2 * SECOND;

/** Tells each game whose clock is running when its players cannot reach the bot. */
export function watchOutages(
  games: () => Iterable<LiveGame>,
  { clock, tasks, isOnline }: Runtime,
): void {
  let offlineSince: number | undefined;
  tasks.repeat(SECOND, async () => {
    const now = clock.now();
    offlineSince = isOnline() ? undefined : (offlineSince ?? now);
    if (now - (offlineSince ?? now) < HARMLESS_DROP) return;
    for (const live of games()) {
      const deadline = live.game.timer?.deadline(live.session.state);
      if (deadline !== undefined && deadline !== live.session.cutOff)
        live.send({ kind: 'cut-off' });
    }
  });
}
