import { SnowflakeUtil } from 'discord.js';
import { SECOND } from '../base/clock.ts';

/** The second tap of a double tap would land on the next screen, before anyone has read it. */
export const DOUBLE_TAP = 400;
// Two taps that were made together may arrive as far apart as an interaction lives.
const MEMORY = 4 * SECOND;

export interface Tap {
  /** The interaction's. It holds Discord's time, which no hold-up on the way can change. */
  readonly id: string;
  readonly playerId: string;
  readonly messageId: string;
}

/**
 * `redelivered`: the very tap that was last accepted. `surplus`: the second half of a double tap,
 * or one that its player's later tap has overtaken.
 */
export type Verdict = 'accepted' | 'redelivered' | 'surplus';

/** Remembers each player's last accepted press on each message, and forgets without a timer. */
export class DoubleTaps {
  #current = new Map<string, string>();
  #previous = new Map<string, string>();
  #startedAt = 0;

  judge(tap: Tap): Verdict {
    const madeAt = SnowflakeUtil.timestampFrom(tap.id);
    if (Math.abs(madeAt - this.#startedAt) >= MEMORY) {
      [this.#previous, this.#current] = [this.#current, new Map<string, string>()];
      this.#startedAt = madeAt;
    }
    const key = keyOf(tap);
    const last = this.#current.get(key) ?? this.#previous.get(key);
    if (last === tap.id) return 'redelivered';
    if (last && madeAt - SnowflakeUtil.timestampFrom(last) < DOUBLE_TAP) return 'surplus';
    this.#previous.delete(key);
    this.#current.set(key, tap.id);
    return 'accepted';
  }

  /** Takes back a tap that came to nothing, so that its player can try again at once. */
  withdraw(tap: Tap): void {
    const key = keyOf(tap);
    for (const taps of [this.#current, this.#previous])
      if (taps.get(key) === tap.id) taps.delete(key);
  }
}

function keyOf({ playerId, messageId }: Tap): string {
  return [playerId, messageId].join();
}
