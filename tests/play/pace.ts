import type { Clock } from '../../src/base/clock.ts';
import { DOUBLE_TAP } from '../../src/discord/double-taps.ts';

/** Keeps a player's presses far enough apart that each counts. */
export class Pace {
  readonly #clock: Clock;
  readonly #advance: (ms: number) => Promise<void>;
  readonly #pressedAt = new Map<string, number>();
  /** Players who wait together move the clock one at a time. */
  #waiting = Promise.resolve();

  constructor(clock: Clock, advance: (ms: number) => Promise<void>) {
    this.#clock = clock;
    this.#advance = advance;
  }

  note(playerId: string) {
    this.#pressedAt.set(playerId, this.#clock.now());
  }

  isTooSoon(playerId: string) {
    return this.#left(playerId) > 0;
  }

  waitOut(playerId: string) {
    this.#waiting = this.#waiting.then(async () => {
      const left = this.#left(playerId);
      if (left > 0) await this.#advance(left);
    });
    return this.#waiting;
  }

  #left(playerId: string) {
    const last = this.#pressedAt.get(playerId) ?? -Infinity;
    return last + DOUBLE_TAP - this.#clock.now();
  }
}
