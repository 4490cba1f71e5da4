import type { Clock } from '../base/clock.ts';

/**
 * One timer that may ring early: every click pushes a game's idle time back, and leaving the timer
 * be is simpler than setting it again. Whoever it wakes looks at the time and sets it anew.
 */
export class Alarm {
  readonly #clock: Clock;
  readonly #ring: () => void;
  #at = Infinity;
  #cancel: (() => void) | undefined;

  constructor(clock: Clock, ring: () => void) {
    this.#clock = clock;
    this.#ring = ring;
  }

  ringBy(at: number): void {
    if (at >= this.#at) return;
    this.#cancel?.();
    this.#at = at;
    this.#cancel = this.#clock.after(at - this.#clock.now(), () => {
      this.#at = Infinity;
      // Node's timers can fire a millisecond before the clock says that it is time.
      if (this.#clock.now() < at) this.ringBy(at);
      else this.#ring();
    });
  }

  /** For good. */
  stop(): void {
    this.#cancel?.();
    this.#at = -Infinity;
  }
}
