import { SnowflakeUtil } from 'discord.js';
import { SECOND } from '../base/clock.ts';

/** A double tap's second half lands on whatever has taken the button's place, on any message. */
export const DOUBLE_TAP = 400;
// Two taps that were made together may arrive as far apart as an interaction lives.
const MEMORY = 4 * SECOND;

export interface Tap {
  /** The interaction's. It holds Discord's time, which no hold-up on the way can change. */
  readonly id: string;
  readonly playerId: string;
  readonly messageId: string;
  /** Of the live game whose screen it was made on, if any. */
  readonly turn?: number;
  /** An answer that races other players'. */
  readonly isRacing?: boolean;
}

/**
 * `redelivered`: the very tap that was last accepted. `surplus`: the second half of a double tap,
 * or one that its player's later tap has overtaken.
 */
export type Verdict = 'accepted' | 'redelivered' | 'surplus';

/** Remembers each player's last accepted press, and forgets without a timer. */
export class DoubleTaps {
  #current = new Map<string, Tap>();
  #previous = new Map<string, Tap>();
  #startedAt = 0;

  judge(tap: Tap): Verdict {
    const madeAt = SnowflakeUtil.timestampFrom(tap.id);
    if (Math.abs(madeAt - this.#startedAt) >= MEMORY) {
      [this.#previous, this.#current] = [this.#current, new Map<string, Tap>()];
      this.#startedAt = madeAt;
    }
    const last = this.#current.get(tap.playerId) ?? this.#previous.get(tap.playerId);
    if (last?.id === tap.id) return 'redelivered';
    const isTooSoon = last && madeAt - SnowflakeUtil.timestampFrom(last.id) < DOUBLE_TAP;
    if (isTooSoon && !answersOwnRound(tap, last)) return 'surplus';
    this.#previous.delete(tap.playerId);
    this.#current.set(tap.playerId, tap);
    return 'accepted';
  }

  /** Takes back a tap that came to nothing, so that its player can try again at once. */
  withdraw({ id, playerId }: Tap): void {
    for (const taps of [this.#current, this.#previous])
      if (taps.get(playerId)?.id === id) taps.delete(playerId);
  }
}

/** Whoever opens a round may be as quick to answer it as everyone else. */
function answersOwnRound(tap: Tap, last: Tap): boolean {
  const isLaterScreen =
    tap.messageId === last.messageId && (tap.turn ?? 0) > (last.turn ?? Infinity);
  return isLaterScreen && tap.isRacing === true && !last.isRacing;
}
