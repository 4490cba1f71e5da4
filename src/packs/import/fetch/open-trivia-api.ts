import * as v from 'valibot';
import type { BackgroundTasks } from '../../../base/background-tasks.ts';
import { type Clock, SECOND } from '../../../base/clock.ts';
import { Refusal } from '../../../text/refusal.ts';
import { MEGABYTE } from '../limits.ts';
import { TEXT } from '../preview/text/index.ts';
import {
  type OpenTriviaDownload,
  RESPONSE,
  RESPONSE_CODES,
  type Response,
} from './open-trivia-download.ts';

export const OPEN_TRIVIA_CREDIT = 'Open Trivia DB (opentdb.com), CC BY-SA 4.0';

/** The API allows an address one call in five seconds, whichever server it is for. */
export const CALL_GAP = 5 * SECOND;
const TIME_LIMIT = 15 * SECOND;
// With the most questions each, they all end well within the 15 minutes that a token lasts.
const MOST_FETCHES = 4;
export const MOST_FETCHED = 1000;

export interface Fetch {
  readonly id: string;
  readonly scope: string;
  readonly download: OpenTriviaDownload;
  /** Called after each call to the API, and for the last time once the download has an ending. */
  readonly show: () => Promise<void>;
}

/** Every call to Open Trivia DB. Fetches take turns, and none is made without the host's address. */
export class OpenTriviaApi {
  readonly #url: string | undefined;
  readonly #clock: Clock;
  readonly #tasks: BackgroundTasks;
  /** In the order of their next turns. */
  readonly #fetches = new Set<Fetch>();
  #isPausing = false;

  constructor(url: string | undefined, clock: Clock, tasks: BackgroundTasks) {
    this.#url = url;
    this.#clock = clock;
    this.#tasks = tasks;
  }

  requireOn(): void {
    if (this.#url === undefined) throw new Refusal(TEXT.say('fetchIsOff'));
  }

  start(fetch: Fetch): void {
    this.requireOn();
    if ([...this.#fetches].some(({ scope }) => scope === fetch.scope))
      throw new Refusal(TEXT.say('fetchingAlready'));
    if (this.#fetches.size >= MOST_FETCHES) throw new Refusal(TEXT.say('botBusy'));
    this.#fetches.add(fetch);
    if (!this.#isPausing) this.#takeTurn();
  }

  /** Ends a fetch early, with what has arrived. Says whether it was still under way. */
  stop(id: string, scope: string): boolean {
    const fetch = [...this.#fetches].find((each) => each.id === id && each.scope === scope);
    if (fetch === undefined) return false;
    this.#fetches.delete(fetch);
    fetch.download.ending ??= 'stopped';
    this.#tasks.track(fetch.show());
    return true;
  }

  #takeTurn(): void {
    const [fetch] = this.#fetches;
    this.#isPausing = fetch !== undefined;
    if (fetch !== undefined && !this.#tasks.isStopping) this.#tasks.track(this.#advance(fetch));
  }

  async #advance(fetch: Fetch): Promise<void> {
    const response = await this.#call(fetch.download.nextPath());
    this.#clock.after(CALL_GAP, () => this.#takeTurn());
    // It may have been stopped meanwhile.
    if (!this.#fetches.delete(fetch)) return;
    fetch.download.take(response);
    if (fetch.download.ending === undefined) this.#fetches.add(fetch);
    await fetch.show();
  }

  async #call(path: string): Promise<Response | undefined> {
    const abort = new AbortController();
    const cancel = this.#clock.after(TIME_LIMIT, () => abort.abort());
    try {
      const options = { signal: abort.signal, redirect: 'error' } as const;
      const { status, body } = await globalThis.fetch(`${this.#url}${path}`, options);
      if (status === 429) return { response_code: RESPONSE_CODES.tooFast };
      const parts: Uint8Array[] = [];
      let size = 0;
      for await (const part of (body ?? []) as AsyncIterable<Uint8Array>) {
        if ((size += part.length) > MEGABYTE) return undefined;
        parts.push(part);
      }
      return v.parse(RESPONSE, JSON.parse(Buffer.concat(parts).toString()));
    } catch {
      return undefined;
    } finally {
      cancel();
      abort.abort();
    }
  }
}
