import type { Parts } from '../challenges/parts.ts';
import type { PostView } from '../challenges/posts.ts';
import type { Series } from '../challenges/series.ts';
import type { BoardEntry, Standing } from '../engine/board.ts';
import type { Game, GameState } from '../engine/game.ts';
import type { Screen } from '../engine/screen.ts';
import type { Withheld } from '../packs/availability.ts';
import type { PackChanges, Remark } from '../packs/changes.ts';
import type { StatsSource } from '../players/stats.ts';
import type { SeasonRules } from '../scores/season.ts';
import type { Schedulable } from '../servers/schedules/posts.ts';
import type { Session } from '../sessions/session.ts';
import type { Collection } from '../store/collection.ts';
import type { Language } from '../text/language.ts';

/** All that there is to say about a game. The rest of the bot reads this, and names no game. */
export interface GameDefinition<
  State extends GameState = GameState,
  Options = unknown,
  MoveName extends string = string,
>
  extends Game<State, Options, MoveName>, StatsSource {
  /** Its challenges, if it is played in tries at those. */
  readonly series?: Series;
  /** Whatever else it stores. */
  readonly collections?: readonly Collection[];
  readonly season?: SeasonRules;
  readonly schedule?: Schedulable<Parts, NoInfer<Options>>;
  /** Brings in what the pure rules cannot read, before they take a press or a timeout. */
  beforeStep?(session: Session<NoInfer<State>>, parts: Parts): Promise<NoInfer<State>>;
  /** Takes the place of the board's standing. The change that has the `result` is not saved yet. */
  standing?(session: Session<NoInfer<State>>, parts: Parts): Promise<Standing>;
  /**
   * Runs at least once after each finish is saved, and may give a screen to close with instead. It
   * must not wait for that game or its slot.
   */
  onFinished?(session: Session<NoInfer<State>>, parts: Parts): Promise<Screen | void>;
  /** What the public post of one of its challenges has to show just now. */
  post?(scope: string, id: string, language: Language, parts: Parts): Promise<PostView | undefined>;
  /** Staff have changed questions that it may have asked. What it gives is added to their reply. */
  onPackChanged?(changes: PackChanges, parts: Parts): Promise<Remark | undefined>;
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
