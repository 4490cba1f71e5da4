import { MINUTE } from '../base/clock.ts';
import { isServer } from '../base/scope.ts';
import type { BoardEntry, Standing } from '../engine/board.ts';
import type { Frame, Game, GameState, Player } from '../engine/game.ts';
import { movePrefix } from '../engine/move-id.ts';
import type { PendingProgress } from '../players/record.ts';
import type { Decks } from '../questions/capitals/deck.ts';
import type { Language } from '../text/language.ts';
import type { Request } from './request.ts';

/** An interaction's token, through which the game's message can be edited for 15 minutes. */
export interface Token {
  readonly value: string;
  readonly at: number;
}

/** The tokens to keep once `request` has drawn the message: its own, and the one before. */
export function withToken(
  tokens: readonly Token[],
  { token, receivedAt }: Request,
): [Token, ...Token[]] {
  return [{ value: token, at: receivedAt }, ...tokens.slice(0, 1)];
}

// Discord allows 15. Using an expired token counts towards a ban, so stop short.
export const TOKEN_LIFE = 14.5 * MINUTE;

/** The owner of a game that the bot started, or whose owner has been erased. */
export const NOBODY: Player = { id: '', name: '' };

/** One game as it is stored. Times are real unless they say otherwise. */
export interface Session<State = GameState> {
  readonly id: string;
  readonly game: string;
  readonly scope: string;
  readonly slot: string;
  readonly owner: Player;
  readonly isPrivate: boolean;
  readonly language: Language;
  readonly startedAt: number;
  readonly state: State;
  readonly seed: number;
  /** How far game time is behind real time. */
  readonly paused: number;
  readonly idleAt: number;
  /** Rises with each save, which tells whether one that seemed to fail has landed. */
  readonly revision: number;
  readonly savedAt: number;
  /** The newest first. It is saved before it is answered, so the one before stands behind it. */
  readonly tokens: readonly Token[];
  /** Where the bot posts the message itself, and once it has, which message that is. */
  readonly post?: { readonly channelId: string; readonly messageId?: string };
  /** The message of a channel's game that a command began, for when its tokens have expired. */
  readonly home?: { readonly channelId: string; readonly messageId: string };
  /** A deadline, in game time, on the way to which no press could get through for a while. */
  readonly cutOff?: number;
  /** Progress that may not have reached its players' own records yet. */
  readonly pending: readonly PendingProgress[];
  /** The number that the next progress will have. */
  readonly serial: number;
  readonly standing?: Standing;
}

export function slotOf(
  { slot, name }: Pick<Game, 'slot' | 'name'>,
  { scope, player, channelId }: Pick<Request, 'scope' | 'player' | 'channelId'>,
  challenge = '',
): string {
  if (slot === 'channel') return `${scope}:channel:${channelId}`;
  return slot === 'challenge'
    ? `${scope}:${name}:${challenge}:${player.id}`
    : `${scope}:player:${player.id}`;
}

export function mentions(session: Session, game: Game, playerId: string): boolean {
  const { owner, state, standing } = session;
  const isTheirs = ({ player }: BoardEntry): boolean => player.id === playerId;
  if (owner.id === playerId || standing?.all.some(isTheirs) || standing?.today.some(isTheirs))
    return true;
  return game.without !== undefined && game.about(state, playerId) !== undefined;
}

export function withoutPlayer(session: Session, game: Game, playerId: string): Session {
  const { owner, state, pending, standing } = session;
  const isOthers = ({ player }: BoardEntry): boolean => player.id !== playerId;
  return {
    ...session,
    owner: owner.id === playerId ? NOBODY : owner,
    state: game.without?.(state, playerId) ?? state,
    pending: pending.filter((progress) => progress.playerId !== playerId),
    standing: standing && {
      ...standing,
      all: standing.all.filter(isOthers),
      today: standing.today.filter(isOthers),
      cut:
        standing.cut &&
        Object.fromEntries(Object.entries(standing.cut).filter(([id]) => id !== playerId)),
    },
  };
}

export function frameOf(
  session: Pick<Session, 'id' | 'owner' | 'isPrivate' | 'scope' | 'language' | 'standing'>,
  decks: Readonly<Record<Language, Decks>>,
): Frame {
  const { id, owner, isPrivate, scope, language, standing } = session;
  return {
    id,
    owner,
    isPrivate,
    inServer: isServer(scope),
    language,
    decks: decks[language],
    standing,
  };
}

export function movePrefixOf({ game, id, state }: Session, isAside = false): string {
  return movePrefix(game, id, state.turn, isAside);
}
