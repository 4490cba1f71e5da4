import type { Parts } from '../challenges/parts.ts';
import type { BoardEntry } from '../engine/board.ts';
import type { Game, GameState } from '../engine/game.ts';
import type { Withheld } from '../packs/availability.ts';
import type { StatsSource } from '../players/stats.ts';
import type { SeasonRules } from '../scores/season.ts';
import type { Schedulable } from '../servers/schedules/posts.ts';
import type { Session } from '../sessions/session.ts';

/** All that there is to say about a game. The rest of the bot reads this, and names no game. */
export interface GameDefinition<
  State extends GameState = GameState,
  Options = unknown,
  MoveName extends string = string,
>
  extends Game<State, Options, MoveName>, StatsSource {
  readonly season?: SeasonRules;
  readonly schedule?: Schedulable<Parts, NoInfer<Options>>;
  /** Brings in what the pure rules cannot read, before they take a press or a timeout. */
  beforeStep?(session: Session<NoInfer<State>>, parts: Parts): Promise<NoInfer<State>>;
  /** Runs at least once after each finish is saved. It must not wait for that game or its slot. */
  onFinished?(session: Session<NoInfer<State>>, parts: Parts): Promise<void>;
  /** The questions of a server's own packs that no other game may ask just now. */
  withholds?(scope: string, parts: Parts): Promise<readonly Withheld[]>;
  /** An admin has taken an entry off its board or, given none, cleared the board. */
  onUnlisted?(scope: string, entry: BoardEntry | undefined, parts: Parts): Promise<void>;
}

/** Infers the state, the options and the moves' names, so that a screen can only use those. */
export function defineGame<State extends GameState, Options, MoveName extends string>(
  game: GameDefinition<State, Options, MoveName>,
): GameDefinition<State, Options, MoveName> {
  return game;
}
