import { type Clock, MINUTE, SECOND, sleep } from './clock.ts';
import { Unreachable } from './errors.ts';
import type { Log } from './log.ts';

/** A second after the first failure, and twice as long after each of the next, up to a minute. */
export function waitAfter(earlierFailures: number): number {
  return Math.min(SECOND * 2 ** earlierFailures, MINUTE);
}

/** Outwaits whatever is `Unreachable`, however long that takes. Any other failure is passed on. */
export async function keepTrying<T>(attempt: () => Promise<T>, clock: Clock, log: Log): Promise<T> {
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Unreachable)) throw error;
      const wait = Math.max(waitAfter(failures), error.wait);
      log.warn(`${error.message} Trying again in ${Math.ceil(wait / SECOND)} s.`);
      await sleep(clock, wait);
    }
  }
}
