import { DefaultRestOptions, type RESTOptions, type ResponseLike } from 'discord.js';
import type { Log } from '../base/log.ts';
import { type Clock, MINUTE, SECOND, sleep } from '../base/clock.ts';
import { Recent } from '../base/recent.ts';
import { waitAfter } from '../base/retry.ts';

export type RequestInit = Parameters<RESTOptions['makeRequest']>[1];

/** The longest that a call waits at a time. Its three tries fit in a token's last half minute. */
export const LONGEST_WAIT = 10 * SECOND;
const MOST_TRIES = 3;
const LONGEST_PAUSE = MINUTE;
const BOT_TOKEN = 'token';

/** A call that was given up, because it could not have reached Discord in time. */
export class Dropped extends Error {
  /** How long Discord wants to be left alone. */
  readonly wait: number;

  constructor(wait: number) {
    super(wait > 0 ? `Discord asks for a wait of ${Math.ceil(wait / SECOND)} s.` : 'Too late.');
    this.wait = wait;
  }
}

/**
 * Stands between discord.js and the network. discord.js retries a 429 for ever: at once if it names
 * no wait, which gets an address banned, and in silence if it names hours. So it is shown only the
 * short waits of one route. The rest are waited out here, by every call that they cover.
 */
export class BackOff {
  readonly #clock: Clock;
  readonly #log: Log;
  readonly #limitedUrls: Recent;
  /** Until when a route, or every call with the `BOT_TOKEN`, must wait. */
  readonly #limits = new Map<string, number>();
  /** Until when every call must. */
  #pausedUntil = 0;
  /** The pauses since a call last got through. */
  #strikes = 0;
  /** After a pause, one call finds out whether it is over, while the others wait. */
  #scout: Promise<unknown> | undefined;

  constructor(clock: Clock, log: Log) {
    this.#clock = clock;
    this.#log = log;
    this.#limitedUrls = new Recent(clock, MINUTE);
  }

  get isPaused(): boolean {
    return this.#clock.now() < this.#pausedUntil;
  }

  /** Makes the request, unless it would have to wait past `deadline`. Then it is `Dropped`. */
  async send(
    url: string,
    init: RequestInit,
    deadline: number = this.#clock.now() + LONGEST_WAIT,
  ): Promise<ResponseLike> {
    for (;;) {
      const pause = Math.max(0, this.#blockedUntil(url, init) - this.#clock.now());
      if (this.#clock.now() + pause > deadline) throw new Dropped(pause);
      if (pause > 0) await sleep(this.#clock, pause);
      else if (this.#scout) await this.#scout;
      else {
        const attempt = this.#attempt(url, init, deadline);
        if (this.#strikes > 0)
          this.#scout = Promise.allSettled([attempt]).then(() => (this.#scout = undefined));
        const response = await attempt;
        if (response) return response;
      }
    }
  }

  #blockedUntil(url: string, init: RequestInit): number {
    if (this.#limits.size === 0) return this.#pausedUntil;
    const covering = [routeOf(url, init), ...(hasBotToken(init) ? [BOT_TOKEN] : [])];
    for (const [key, until] of this.#limits)
      if (until <= this.#clock.now()) this.#limits.delete(key);
    return Math.max(this.#pausedUntil, ...covering.map((key) => this.#limits.get(key) ?? 0));
  }

  /** Gives nothing if the request must wait with others, and be made again. */
  async #attempt(
    url: string,
    init: RequestInit,
    deadline: number,
  ): Promise<ResponseLike | undefined> {
    const isScout = this.#strikes > 0;
    const response = await DefaultRestOptions.makeRequest(url, init);
    if (response.status !== 429) {
      if (isScout) this.#resume();
      return response;
    }
    await response.arrayBuffer();
    const wait = Number(response.headers.get('Retry-After')) * SECOND;
    const scope = response.headers.get('X-RateLimit-Scope');
    const isGlobal = scope === 'global' || response.headers.has('X-RateLimit-Global');
    if (!(wait > 0)) return this.#pause(waitAfter(this.#strikes));
    // A ban on the address names no scope. Answers to clicks don't count against the bot's token.
    if (isGlobal ? !hasBotToken(init) : scope === null && wait > LONGEST_PAUSE)
      return this.#pause(wait);

    this.#log.warn(
      { url, isGlobal, seconds: wait / SECOND },
      'Discord put a rate limit on a call.',
    );
    const until = this.#clock.now() + wait;
    const isHopeless = until > deadline || this.#limitedUrls.count(url) >= MOST_TRIES;
    if (isGlobal || isHopeless) this.#limits.set(isGlobal ? BOT_TOKEN : routeOf(url, init), until);
    if (isHopeless) throw new Dropped(wait);
    return isGlobal ? undefined : response;
  }

  #pause(wait: number): undefined {
    const until = this.#clock.now() + wait;
    // The calls that were already on their way all bring the same news.
    if (this.isPaused && until < this.#pausedUntil + LONGEST_PAUSE) return;
    this.#pausedUntil = until;
    this.#strikes++;
    this.#log.warn(
      `Discord is rate limiting this address. Nothing is sent until ${new Date(until).toISOString()}.`,
    );
  }

  #resume(): void {
    this.#strikes = 0;
    this.#log.info('Discord takes calls again.');
  }
}

function hasBotToken({ headers }: RequestInit): boolean {
  return headers !== undefined && 'Authorization' in headers;
}

/** Discord limits a route for each channel, server or webhook, whichever message or member it names. */
function routeOf(url: string, { method }: RequestInit): string {
  return `${method} ${url.replace(/\/(messages|members|roles)\/[^/]+/g, '/$1')}`;
}
