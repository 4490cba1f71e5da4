import * as v from 'valibot';

/** The API's own limit on one call. */
const MOST_PER_CALL = 50;
const MOST_RETRIES = 3;

export const RESPONSE_CODES = { success: 0, tooFew: 1, noToken: 3, tokenSpent: 4, tooFast: 5 };

export const RESPONSE = v.object({
  response_code: v.number(),
  token: v.optional(v.string()),
  results: v.optional(v.array(v.unknown())),
});

export type Response = v.InferOutput<typeof RESPONSE>;

/** Why a download is over. */
export type Ending = 'complete' | 'exhausted' | 'unreachable' | 'refused' | 'tooFast' | 'stopped';

/** One download from Open Trivia DB: what to ask next, and what each answer means. It does no I/O. */
export class OpenTriviaDownload {
  readonly results: unknown[] = [];
  readonly wanted: number;
  ending: Ending | undefined;
  readonly #category: number | undefined;
  #token: string | undefined;
  /** The API never says how many are left, only that a call asked for too many. */
  #mostLeft = Infinity;
  #retries = 0;

  constructor(category: number | undefined, wanted: number) {
    this.#category = category;
    this.wanted = wanted;
  }

  nextPath(): string {
    if (this.#token === undefined) return '/api_token.php?command=request';
    const query = new URLSearchParams({ amount: String(this.#amount()), token: this.#token });
    if (this.#category !== undefined) query.set('category', String(this.#category));
    return `/api.php?${query.toString()}`;
  }

  /** Takes the answer to `nextPath`, or `undefined` if none came. */
  take(response: Response | undefined): void {
    const { response_code: code, token, results = [] } = response ?? {};
    if (code === undefined) return this.#retry('unreachable');
    if (code === RESPONSE_CODES.tooFast) return this.#retry('tooFast');
    if (this.#token === undefined) {
      if (!token) this.ending ??= 'refused';
      this.#token = token;
    } else if (code === RESPONSE_CODES.noToken) {
      this.#token = undefined;
      this.#retry('refused');
    } else if (code === RESPONSE_CODES.tooFew || code === RESPONSE_CODES.tokenSpent) {
      this.#mostLeft = this.#amount() - 1;
    } else if (code === RESPONSE_CODES.success && results.length > 0) {
      const asked = this.#amount();
      this.results.push(...results.slice(0, asked));
      this.#mostLeft = results.length < asked ? 0 : this.#mostLeft - asked;
      this.#retries = 0;
    } else this.ending ??= 'refused';

    if (this.results.length >= this.wanted) this.ending = 'complete';
    else if (this.#mostLeft === 0) this.ending ??= 'exhausted';
  }

  /** Halving finds the last questions of a small category in six calls. */
  #amount(): number {
    const missing = this.wanted - this.results.length;
    return Math.min(MOST_PER_CALL, missing, Math.ceil(this.#mostLeft / 2));
  }

  #retry(otherwise: Ending): void {
    if (++this.#retries >= MOST_RETRIES) this.ending ??= otherwise;
  }
}
