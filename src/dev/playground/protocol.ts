// What the page and its server say to each other.
import type { Choice, Command, Message, Modal } from '../stand-in/wire.ts';
import type { en } from './text/en.ts';

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly admin?: boolean;
  /** The names of the roles that the player starts with. */
  readonly roles?: readonly string[];
}

export interface Place {
  /** What the page's address calls it. */
  readonly key: string;
  readonly name: keyof typeof en.places;
  /** Both are absent outside a server. */
  readonly guildId?: string;
  readonly channel?: string;
}

export interface Named {
  readonly id: string;
  readonly name: string;
}

/** What can be mentioned in a place. */
export interface Directory {
  readonly user: readonly Named[];
  readonly role: readonly (Named & { readonly holders: readonly string[] })[];
  readonly channel: readonly Named[];
}

/** What the playground's clock can skip to: a server's next scheduled run, or its season's end. */
export const MILESTONES = ['run', 'season'] as const;
export type Milestone = (typeof MILESTONES)[number];

/** Sent over the page's WebSocket: a snapshot first, and then each change. */
export type FeedEvent =
  | { readonly kind: 'snapshot'; readonly snapshot: Snapshot }
  | { readonly kind: 'show'; readonly message: Message }
  | { readonly kind: 'remove'; readonly id: string }
  | { readonly kind: 'directory'; readonly directory: Directory }
  | { readonly kind: 'clock'; readonly ahead: number }
  | { readonly kind: 'unread'; readonly place: string };

export interface Snapshot {
  readonly players: readonly Player[];
  readonly places: readonly Place[];
  readonly player: Player;
  readonly place: Place;
  readonly directory: Directory;
  /** The keys of the other places where the bot has posted since the page opened. */
  readonly unread: readonly string[];
  /** How far the playground's clock is in front of the real one, if it can skip. */
  readonly ahead?: number | undefined;
  readonly commands: readonly Command[];
  readonly messages: readonly Message[];
}

export interface EncodedFile {
  readonly name: string;
  readonly base64: string;
}

export type Action =
  | { kind: 'send'; line: string; files?: Record<string, EncodedFile> }
  | { kind: 'autocomplete'; line: string }
  | { kind: 'press'; messageId: string; customId: string }
  | { kind: 'pick'; messageId: string; customId: string; values: readonly string[] }
  | { kind: 'submit'; form: OpenForm; values: Record<string, string | string[]> }
  | { kind: 'skip'; to: Milestone }
  | { kind: 'dismiss'; messageId: string };

/** The page keeps it and sends it back, so an open form outlives a restart. */
export interface OpenForm {
  readonly id: string;
  /** The message whose control opened it. */
  readonly sourceId?: string | undefined;
  readonly modal: Modal;
}

/** The answer to an action. Messages come by the feed instead. */
export interface Reply {
  readonly problem?: string;
  readonly form?: OpenForm;
  readonly choices?: readonly Choice[];
}
