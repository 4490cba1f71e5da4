import type { ResponseLike } from 'discord.js';
import pLimit from 'p-limit';
import { errors } from 'undici';
import type { Log } from '../base/log.ts';
import { type Clock, MINUTE, SECOND } from '../base/clock.ts';
import type { BackOff, RequestInit } from './back-off.ts';
import { DiscordTime } from './discord-time.ts';
import { CONNECTIONS } from './rest-options.ts';

const TIME_TO_ANSWER = 3 * SECOND;
/** A bot that has fallen behind starts on nothing older, which leaves time to save and send. */
const OLDEST_WHEN_BEHIND = SECOND;
/** It has fallen behind when a whole second's interactions, and this many, have all been held up. */
const CROWD = 100;
const OVERFLOW_MEMORY = 3 * SECOND;

/**
 * Answers, waiting for a connection. A bot that works through a backlog in order answers everyone
 * too late, so an interaction is turned away on arrival, at no cost, if its answer would be.
 */
export class AnswerQueue {
  readonly #backOff: BackOff;
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #time: DiscordTime;
  readonly #connections = pLimit(CONNECTIONS);
  /** The interactions whose answers are still being worked out. */
  readonly #unanswered = new Set<string>();
  #fullAt = -Infinity;
  /** The unbroken run of interactions that were held up: when the first was made, and how many. */
  #heldUp: { readonly since: number; count: number } | undefined;
  #dropped = 0;
  #reportedAt = -Infinity;

  constructor(backOff: BackOff, clock: Clock, log: Log) {
    this.#backOff = backOff;
    this.#clock = clock;
    this.#log = log;
    this.#time = new DiscordTime(clock);
  }

  /** Does the `work` of an interaction that has just arrived, unless it must be dropped. */
  async admit(id: string, work: () => Promise<void>): Promise<void> {
    const age = this.#time.noteArrival(id, this.#underWay >= CROWD);
    const oldest = this.#isBehind(age) ? OLDEST_WHEN_BEHIND : TIME_TO_ANSWER;
    if (age > oldest || this.#isFull()) return this.noteDropped();
    this.#unanswered.add(id);
    try {
      await work();
    } finally {
      this.#unanswered.delete(id);
    }
  }

  ageOf(id: string): number {
    return this.#clock.now() - this.#time.madeAt(id);
  }

  /** Sends a callback when a connection is free, if that is in time. Otherwise it is `Dropped`. */
  send(url: string, init: RequestInit): Promise<ResponseLike> {
    const [, id = ''] = /\/interactions\/(\d+)/.exec(url) ?? [];
    this.#unanswered.delete(id);
    const deadline = this.#time.madeAt(id) + TIME_TO_ANSWER;
    const send = (): Promise<ResponseLike> => this.#backOff.send(url, init, deadline);
    return this.#connections(() =>
      send().catch((error: unknown) => {
        // A kept connection can close just as it is used. Discord knows an answer that comes twice.
        if (error instanceof errors.SocketError) return send();
        throw error;
      }),
    );
  }

  /** Logs once a minute at most, since a line for each would add to the load. */
  noteDropped(): void {
    this.#dropped++;
    if (this.#clock.now() - this.#reportedAt < MINUTE) return;
    this.#reportedAt = this.#clock.now();
    this.#log.warn(
      { sinceStart: this.#dropped },
      'Interactions that cannot be answered within 3 seconds are being dropped.',
    );
  }

  get #underWay(): number {
    return this.#unanswered.size + this.#connections.activeCount + this.#connections.pendingCount;
  }

  /**
   * A burst may wait for connections. Under a lasting load the wait would never clear, and would
   * only make every answer later, so once it has overflowed nobody is kept waiting.
   */
  #isFull(): boolean {
    const now = this.#clock.now();
    const room = now - this.#fullAt < OVERFLOW_MEMORY ? CONNECTIONS : 2 * CONNECTIONS;
    if (this.#underWay >= room) this.#fullAt = now;
    return this.#underWay >= room;
  }

  /** A burst, such as a party's answers, is made in a moment, and is worked through. */
  #isBehind(age: number): boolean {
    const madeAt = this.#clock.now() - age;
    if (age < OLDEST_WHEN_BEHIND / 2) this.#heldUp = undefined;
    else this.#heldUp ??= { since: madeAt, count: 0 };
    const run = this.#heldUp;
    return run !== undefined && ++run.count >= CROWD && madeAt - run.since >= SECOND;
  }
}
