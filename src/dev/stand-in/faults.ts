import type { Upload } from './body.ts';
import type { ApiErrorCode } from './api-error.ts';
import type { RequestKind } from './route.ts';

export interface RestRequest {
  readonly kind: RequestKind;
  /** The interaction's token, on the routes that have one. */
  readonly token: string | undefined;
  /** The channel, on the routes that name one. */
  readonly channelId: string | undefined;
  readonly body: unknown;
  readonly uploads: readonly Upload[];
}

/** `after` lets a request take effect, and only then holds or fails its response. */
export type Moment = 'before' | 'after';

export interface Fault {
  /** Waits for this to settle. */
  readonly hold?: Promise<unknown>;
  readonly fail?: ApiErrorCode;
  /** `before` unless given. */
  readonly when?: Moment;
  /** The seconds that a 429 asks the bot to wait. Next to none unless given; `null` says none. */
  readonly retryAfter?: number | null;
  /** What a 429 says that it covers. A ban says nothing. */
  readonly scope?: 'user' | 'shared' | 'global';
}

/** Sees each request, and returns nothing to let it through. */
export type Interceptor = (request: RestRequest) => Fault | undefined | void;

export type Match = RequestKind | ((request: RestRequest) => boolean);

export interface Hold {
  /** Settles once the request is being held. */
  readonly arrived: Promise<RestRequest>;
  readonly release: () => void;
}

export class Faults {
  readonly #interceptors = new Set<Interceptor>();

  /** The first interceptor to return a fault decides. Call the result to remove this one. */
  intercept(interceptor: Interceptor): () => void {
    this.#interceptors.add(interceptor);
    return () => void this.#interceptors.delete(interceptor);
  }

  /** Fails the next `times` requests that match, and settles with the last of them. */
  failNext(
    match: Match,
    code: ApiErrorCode,
    { times = 1, ...fault }: Pick<Fault, 'when' | 'retryAfter' | 'scope'> & { times?: number } = {},
  ): Promise<RestRequest> {
    return this.#next(match, times, { ...fault, fail: code });
  }

  /** Answers every request with a 429, as to a banned address. Call the result to lift the ban. */
  ban(retryAfter: number | null = null): () => void {
    return this.intercept(() => ({ fail: 429, retryAfter }));
  }

  holdNext(match: Match, when: Moment = 'before'): Hold {
    let release = (): void => {};
    const hold = new Promise<void>((resolve) => (release = resolve));
    return { arrived: this.#next(match, 1, { hold, when }), release };
  }

  faultFor(request: RestRequest): Fault | undefined {
    for (const interceptor of this.#interceptors) {
      const fault = interceptor(request);
      if (fault) return fault;
    }
    return undefined;
  }

  #next(match: Match, times: number, fault: Fault): Promise<RestRequest> {
    let left = times;
    return new Promise((resolve) => {
      const remove = this.intercept((request) => {
        if (typeof match === 'string' ? request.kind !== match : !match(request)) return undefined;
        left -= 1;
        if (left === 0) {
          remove();
          resolve(request);
        }
        return fault;
      });
    });
  }
}
