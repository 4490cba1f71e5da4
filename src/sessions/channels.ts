import type { Screen } from '../engine/screen.ts';
import type { Drawing } from './request.ts';

/** Why Discord said no. Asking again would get the same answer, and count towards a ban. */
export const DENIALS = [
  /** The bot is not in the server, or cannot see the channel. */
  'no-access',
  /** It lacks a permission, or the role is not below its own highest. */
  'no-permission',
  /** The server wants two-factor authentication of the bot's owner. */
  'two-factor',
  'channel-gone',
  /** A forum, a category, or a thread that is locked or archived. */
  'channel-closed',
  'message-gone',
  'role-gone',
  'member-gone',
  /** Anything else, such as AutoMod. */
  'refused',
] as const;
export type Denial = (typeof DENIALS)[number];

/** `failed` may pass: an outage or a long rate limit. The call may even have taken effect. */
export type Outcome = 'done' | 'failed' | Denial;

export type Posting =
  | { readonly outcome: 'done'; readonly messageId: string }
  | { readonly outcome: Exclude<Outcome, 'done'> };

export interface Post extends Drawing {
  /** Any text that names this post. For a few minutes, posting it again gives the first message. */
  readonly nonce: string;
}

export interface ChannelMessage {
  readonly channelId: string;
  readonly messageId: string;
}

export interface MemberRole {
  readonly guildId: string;
  readonly userId: string;
  readonly roleId: string;
}

/** What the bot does with its own token, at up to 50 calls a second. No method ever rejects. */
export interface Channels {
  post(channelId: string, screen: Screen<string>, post: Post): Promise<Posting>;
  redraw(message: ChannelMessage, screen: Screen<string>, drawing: Drawing): Promise<Outcome>;
  /** It fails at once, rather than wait behind many other calls. */
  rewriteLine(message: ChannelMessage, line: string): Promise<Outcome>;
  giveRole(role: MemberRole): Promise<Outcome>;
  takeRole(role: MemberRole): Promise<Outcome>;
}
