import { DAY } from '../base/clock.ts';
import type { Game } from '../engine/game.ts';
import type { GameMessage } from './game-message.ts';
import type { Session } from './session.ts';

export type Phase =
  | 'playing'
  /** A save failed but may have landed, so the game is read back before its next move. */
  | 'doubtful'
  /** It is over, `onFinished` has run, and its closing screen has yet to show. */
  | 'closing'
  /** It has left the database and the live games, at its player's request or not. */
  | 'erased'
  | 'removed';

interface Live {
  readonly game: Game;
  readonly session: Session;
  readonly message: GameMessage;
  readonly phase: Phase;
}

/** A closing screen that could not be drawn waits this long for a press to draw it. */
export const CLOSING_WAIT = DAY;

/** Nobody can see it any more. A try at a challenge can be asked for again, and so lives on. */
export function isLost({ game, session, message }: Live): boolean {
  const livesOn = game.slot === 'challenge' || game.outlivesMessage;
  return message.reach.isDeleted === true && !livesOn && !session.state.over;
}

export function isUnposted({ message: { reach } }: Live): boolean {
  return reach.post !== undefined && reach.post.messageId === undefined;
}

export function isPostUnsaved({ session, message }: Live): boolean {
  const { post, home } = message.reach;
  return (post ?? home)?.messageId !== (session.post ?? session.home)?.messageId;
}

/** Nothing more is owed: it is over and shown, or it will never be posted. */
export function isSpent(live: Live, now: number): boolean {
  const { message, session } = live;
  if (isUnposted(live)) return session.state.over || message.reach.denial !== undefined;
  return session.state.over && (message.isSettled || now >= session.savedAt + CLOSING_WAIT);
}

/** It has something to see to, though nobody presses and no deadline is due. */
export function hasChores(live: Live, now: number): boolean {
  if (live.phase === 'erased' || live.phase === 'removed') return false;
  const { state, pending } = live.session;
  const isFinishing = state.over && live.phase !== 'closing';
  return pending.length > 0 || isFinishing || isPostUnsaved(live) || isSpent(live, now);
}
