import type { Random } from '../base/random.ts';
import type { Decks } from '../questions/capitals/deck.ts';
import type { Kept } from '../store/collection.ts';
import type { Language, Phrase } from '../text/language.ts';
import type { BoardRules, Result, Standing } from './board.ts';
import type { Progress } from './progress.ts';
import type { Form, Screen } from './screen.ts';

export interface Player {
  readonly id: string;
  readonly name: string;
}

/** A game's state is JSON, and is never changed in place. It holds ids, never sentences. */
export interface GameState {
  /** Rises whenever the buttons on screen stop meaning what they meant. */
  readonly turn: number;
  readonly over: boolean;
}

/** Why a game was ended from outside: left alone, replaced by a new one, or its message gone. */
export type Interruption = 'idle' | 'replaced' | 'lost';

/** A press of a button, a pick in a menu, or a form that was sent. */
export interface Press {
  /** Which one, where several controls make the same move: 2 for answer C. */
  readonly index: number;
  /** What was picked in a menu or typed in a form. */
  readonly value: string;
  readonly player: Player;
  readonly isModerator: boolean;
}

/** The session around a game: what both its rules and its screens may know. */
export interface Frame {
  readonly id: string;
  /** In a channel's game, the id is `''` if the bot started it or its owner has been erased. */
  readonly owner: Player;
  readonly isPrivate: boolean;
  readonly inServer: boolean;
  /** A game keeps the language that it was started in. */
  readonly language: Language;
  readonly decks: Decks;
  /** The board as it stood after the game's `result`. */
  readonly standing: Standing | undefined;
}

export interface Context extends Frame {
  /** Game time, which stands still while the bot is down or a timed turn is on its way. */
  readonly now: number;
  /** The real time, for what outlives the game. */
  readonly date: number;
  readonly random: Random;
}

/** A new state, with all that has to be saved together with it. */
export interface Change<State> {
  readonly state: State;
  /** Told privately to whoever pressed. If the state is new, the line alone is redrawn. */
  readonly reply?: Phrase;
  /**
   * A private screen for whoever pressed, such as a question to the host. Its moves come back to
   * this game whatever the turn, and the aside that answers one takes its place.
   */
  readonly aside?: (language: Language) => Screen<string>;
  readonly form?: Form<string>;
  /** For the board whose standing the game then shows. */
  readonly result?: Result;
  /** For any further boards, such as the season's. */
  readonly otherResults?: readonly Result[];
  readonly progress?: readonly Progress[];
  /** Records of the game's scope, each from its collection's `keep`. */
  readonly keep?: readonly Kept[];
}

/** Why no answer could get through: the bot was `down`, or it ran but was `cut-off`. */
export type Outage = 'down' | 'cut-off';

export type Step<State> = Change<State> | { readonly refusal: Phrase };

export interface HelpEntry {
  readonly section: 'alone' | 'variety' | 'together' | 'learn' | 'admin' | 'data';
  /** A command that works as typed. A phrase, if an option holds words. */
  readonly example: string | Phrase;
  readonly summary: Phrase;
}

/** A method's type, so that a game of any state fits in a list of games. */
type Move<State> = { play(state: State, press: Press, context: Context): Step<State> }['play'];

export interface Game<
  State extends GameState = GameState,
  Options = unknown,
  MoveName extends string = string,
> {
  /** Part of stored sessions, boards and button ids, so it never changes. */
  readonly name: string;
  /** What to type to start one. */
  readonly command: string;
  /**
   * Who holds a game, and what starting another there does: a `player`'s is replaced, a
   * `channel`'s, in which anyone may press, is left to finish, and a player's try at a
   * `challenge` is picked up again.
   */
  readonly slot: 'player' | 'channel' | 'challenge';
  readonly idleLimit: number;
  /** A channel's game that waits if its message is lost, for its command to show it again. */
  readonly outlivesMessage?: boolean;
  /** What to say to someone who wants its channel for another game. */
  readonly whenTaken?: Phrase;
  readonly help: readonly HelpEntry[];
  readonly board?: BoardRules;

  start(options: Options, context: Context): State;
  /** A name that is not here is refused. Names are in button ids, so they never change. */
  readonly moves: Readonly<Record<MoveName, Move<State>>>;
  /** Moves that count from any screen, however old. */
  readonly anyTurn?: readonly NoInfer<MoveName>[];
  /** What to say about a move from an old turn, where a redraw alone would puzzle. */
  readonly tooLate?: Readonly<Partial<Record<NoInfer<MoveName>, Phrase>>>;
  /** What to say about a move in a game that is gone, where starting a new one is no way on. */
  readonly whenGone?: Phrase;
  interrupt(state: State, why: Interruption, context: Context): Change<State>;
  /** Follows a change that has a `result`, in the same save. */
  ranked?(state: State, place: number | undefined, context: Context): Change<State>;
  screen(state: State, frame: Frame): Screen<NoInfer<MoveName>>;

  readonly timer?: Timer<State>;

  /** What the state holds about a player, for their export. It must give no answer away. */
  about(state: State, playerId: string): unknown;
  /** For a game of several: the state with one erased. `about` must be `undefined` for strangers. */
  without?(state: State, playerId: string): State;
}

export interface Timer<State> {
  /** When `timeout` is due, in game time. */
  deadline(state: State): number | undefined;
  timeout(state: State, context: Context): Change<State>;
  /** The deadline has come, and answers could not always get through. Without this, it times out. */
  outage?(state: State, context: Context, outage: Outage): Change<State>;
  /** Redrawn every 10 seconds and at 15, 5, 3, 2 and 1, if it shows the time. */
  line?(state: State, secondsLeft: number, language: Language): string;
}
