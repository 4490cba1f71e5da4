import type { GameState, Interruption } from '../../engine/game.ts';
import type { Category } from '../../packs/categories.ts';
import type { Question } from '../../questions/question.ts';
import type { Settings } from './settings.ts';
import { picksIn, type Scorecard } from './standings.ts';

export interface Options {
  readonly settings: Settings;
  readonly questions: readonly Question[];
  readonly packName?: string;
  readonly isPackHidden?: boolean;
  readonly isFallback?: boolean;
  readonly category?: Category;
  /** For a party that has no host, and starts by itself. */
  readonly scheduled?: { readonly pingRoleId?: string };
}

export interface State extends GameState, Options, Scorecard {
  readonly phase: 'lobby' | 'asking' | 'revealed' | 'void';
  readonly round: number;
  /** When this phase began. */
  readonly since: number;
  /** How many rounds running nobody has answered. */
  readonly silent: number;
  /** How far into the open round the last answer came that it was waiting for. */
  readonly allInAfter?: number;
  /** A void round has been given its new question. */
  readonly isRedrawn?: boolean;
  /** The ids of those who have cut a round short. */
  readonly revealers?: readonly string[];
  /** Someone who played and revealed has since been erased. */
  readonly wasRushed?: boolean;
  /** The party was last moved on by a moderator, in its host's place. */
  readonly hasStandIn?: boolean;
  readonly ending?: 'played' | 'silence' | 'stopped' | Interruption;
}

/** The scores that anyone may know: an open round's would give its answer away. */
export function scorecardOf(state: State): Scorecard {
  const { questions, guests, phase, over } = state;
  // Nor does a round count that the party's end closed before anyone had answered.
  const isOpen = phase === 'asking' && (!over || picksIn(state, state.round).length === 0);
  const closed = isOpen || phase === 'lobby' || phase === 'void' ? state.round : state.round + 1;
  return { questions: questions.slice(0, closed), guests };
}
