import type { Clock } from '../base/clock.ts';

export interface Sleeper {
  ring(): void;
}

/**
 * One timer that may ring early: every click pushes a game's idle time back, and leaving the timer
 * be is cheaper than setting it again. Whoever it wakes looks at the time and sets it anew.
 */
export class Alarm {
  readonly #clock: Clock;
  readonly #sleeper: Sleeper;
  readonly #horizon: number;
  #at = Infinity;
  #cancel: (() => void) | undefined;

  /** It holds no timer while its time is beyond `horizon`, and must then be wound more often. */
  constructor(clock: Clock, sleeper: Sleeper, horizon = Infinity) {
    this.#clock = clock;
    this.#sleeper = sleeper;
    this.#horizon = horizon;
  }

  ringBy(at: number): void {
    if (at >= this.#at) return;
    this.#setTo(at);
    this.wind();
  }

  /** Starts the timer, if its time has come within the horizon. */
  wind(): void {
    const at = this.#at;
    const wait = at - this.#clock.now();
    if (this.#cancel || !Number.isFinite(at) || wait > this.#horizon) return;
    this.#cancel = this.#clock.after(wait, () => {
      this.#setTo(Infinity);
      // Node's timers can fire a millisecond before the clock says that it is time.
      if (this.#clock.now() < at) this.ringBy(at);
      else this.#sleeper.ring();
    });
  }

  /** For good. */
  stop(): void {
    this.#setTo(-Infinity);
  }

  #setTo(at: number): void {
    this.#cancel?.();
    this.#cancel = undefined;
    this.#at = at;
  }
}
