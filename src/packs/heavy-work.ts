import { Locks } from '../base/locks.ts';
import type { Phrase } from '../text/language.ts';
import { Refusal } from '../text/refusal.ts';
import { TEXT } from './text/index.ts';

/** Jobs under way or waiting. Each server has a share, so that none can shut the others out. */
export const HEAVY_LIMITS = { perServer: 2, inAll: 20 } as const;

interface Refusals {
  readonly serverBusy: Phrase;
  readonly botBusy: Phrase;
}

const FOR_FILES = {
  serverBusy: TEXT.say('serverBusy', HEAVY_LIMITS.perServer),
  botBusy: TEXT.say('botBusy'),
};

/** Caps the jobs that take much time or memory, such as making a large file. */
export class HeavyWork {
  readonly #refusals: Refusals;
  readonly #turns = new Locks();
  /** The scope of each job. */
  readonly #busy: string[] = [];

  constructor(refusals: Refusals = FOR_FILES) {
    this.#refusals = refusals;
  }

  /** `send` still counts against the share, since it holds the file, but nobody waits for it. */
  run<Made, Sent>(
    scope: string,
    make: () => Promise<Made>,
    send: (made: Made) => Promise<Sent>,
  ): Promise<Sent> {
    return this.withinShare(scope, async () => send(await this.inTurn(scope, make)));
  }

  /** Refuses at once if the server's share, or the bot's, is taken. */
  async withinShare<T>(scope: string, work: () => Promise<T>): Promise<T> {
    if (this.#busy.filter((each) => each === scope).length >= HEAVY_LIMITS.perServer)
      throw new Refusal(this.#refusals.serverBusy);
    if (this.#busy.length >= HEAVY_LIMITS.inAll) throw new Refusal(this.#refusals.botBusy);
    this.#busy.push(scope);
    try {
      return await work();
    } finally {
      this.#busy.splice(this.#busy.indexOf(scope), 1);
    }
  }

  /** One at a time, and the servers take turns. */
  inTurn<T>(scope: string, work: () => Promise<T>): Promise<T> {
    return this.#turns.hold(`server:${scope}`, () => this.#turns.hold('all', work));
  }
}
