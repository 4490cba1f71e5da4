import type { Random } from '../../base/random.ts';
import type { Game } from '../../engine/game.ts';
import type { Screen } from '../../engine/screen.ts';
import type { Runtime } from '../../sessions/runtime.ts';
import type { Sessions } from '../../sessions/sessions.ts';
import type { Phrase } from '../../text/language.ts';
import { lines } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import type { Fate, Schedule } from './schedule.ts';

/** How a game is scheduled: by an invitation to play it, or live in the channel with no host. */
export type Schedulable<Parts, Options = unknown> = { readonly title: Phrase } & (
  | { invitation(run: DueRun, parts: Parts): Promise<Screen> }
  | {
      /** Only a live game's schedule may choose a pack, a category and a number of rounds. */
      readonly usualRounds: number;
      prepare(run: DueRun, random: Random, parts: Parts): Promise<Options>;
    }
);

export interface DueRun extends Schedule {
  readonly scope: string;
  /** The same for every try at one run. */
  readonly name: string;
  /** Saves that a post may be out, so that it is not simply made again. */
  readonly markBegun: () => Promise<void>;
}

/** Resolves to nothing if Discord did not answer. */
export async function postInvitation(
  run: DueRun,
  invitation: Screen,
  { channels }: Runtime,
): Promise<Fate | undefined> {
  const { channelId, pingRoleId, name } = run;
  const ping = pingRoleId && {
    line: lines(`<@&${pingRoleId}>`, invitation.line),
    pings: { roles: [pingRoleId] },
  };
  await run.markBegun();
  const posting = await channels.post(channelId, { ...invitation, ...ping }, { nonce: name });
  if (posting.outcome === 'failed') return undefined;
  return posting.outcome === 'done' ? 'posted' : posting.outcome;
}

/** Resolves to nothing while the game is saved, but not yet posted. */
export async function startGame(
  run: DueRun,
  game: Game,
  prepare: (random: Random) => Promise<unknown>,
  sessions: Sessions,
): Promise<Fate | undefined> {
  await run.markBegun();
  try {
    const outcome = await sessions.startInChannel({ ...run, id: run.name }, game, prepare);
    if (outcome === 'started') return 'posted';
    if (outcome === 'failed') return undefined;
    return outcome === 'unprepared' ? 'no-questions' : outcome;
  } catch (error) {
    if (error instanceof Refusal) return 'no-questions';
    throw error;
  }
}
