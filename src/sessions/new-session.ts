import { Random } from '../base/random.ts';
import type { Game, GameState } from '../engine/game.ts';
import type { Runtime } from './runtime.ts';
import { frameOf, type Session } from './session.ts';

/**
 * Runs once the game that this one replaces has been recorded. It gives `undefined` if no game is
 * to start, having answered the request itself.
 */
export type Prepare<Options> = (
  random: Random,
) => Options | undefined | Promise<Options | undefined>;

type Origin = Pick<
  Session,
  'id' | 'scope' | 'slot' | 'owner' | 'isPrivate' | 'language' | 'startedAt' | 'post'
>;

export async function newSession<State extends GameState, Options>(
  game: Game<State, Options>,
  origin: Origin,
  prepare: Prepare<Options>,
  { decks, newSeed }: Runtime,
): Promise<Session | undefined> {
  const random = new Random(newSeed());
  const options = await prepare(random);
  if (options === undefined) return undefined;
  const now = origin.startedAt;
  const state = game.start(options, { ...frameOf(origin, decks), now, date: now, random });
  return {
    ...origin,
    game: game.name,
    state,
    seed: random.seed,
    paused: 0,
    idleAt: now + game.idleLimit,
    revision: 0,
    savedAt: now,
    tokens: [],
    pending: [],
    serial: 0,
  };
}
