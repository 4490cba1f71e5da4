import { SECOND } from '../base/clock.ts';

/** The second tap of a double tap would land on the next screen, before anyone has read it. */
export const DOUBLE_TAP = 400;
// Two taps that were made together may arrive as far apart as an interaction lives.
const MEMORY = 4 * SECOND;

export interface Tap {
  readonly playerId: string;
  readonly messageId: string;
  /** By Discord's clock, so that a hold-up on the way neither joins two taps nor parts them. */
  readonly madeAt: number;
}

/** Remembers each player's last accepted press on each message, and forgets without a timer. */
export class DoubleTaps {
  #current = new Map<string, number>();
  #previous = new Map<string, number>();
  #startedAt = 0;

  /** Accepts the tap, unless it is the second half of one that was. */
  accept(tap: Tap): boolean {
    if (Math.abs(tap.madeAt - this.#startedAt) >= MEMORY) {
      [this.#previous, this.#current] = [this.#current, new Map<string, number>()];
      this.#startedAt = tap.madeAt;
    }
    const key = keyOf(tap);
    const last = this.#current.get(key) ?? this.#previous.get(key) ?? -Infinity;
    if (Math.abs(tap.madeAt - last) < DOUBLE_TAP) return false;
    this.#current.set(key, tap.madeAt);
    return true;
  }

  /** Takes back a tap that came to nothing, so that its player can try again at once. */
  withdraw(tap: Tap): void {
    const key = keyOf(tap);
    for (const taps of [this.#current, this.#previous])
      if (taps.get(key) === tap.madeAt) taps.delete(key);
  }
}

function keyOf({ playerId, messageId }: Tap): string {
  return [playerId, messageId].join();
}
