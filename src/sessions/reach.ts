import type { Screen } from '../engine/screen.ts';
import type { ChannelMessage, Denial, Outcome, Post } from './channels.ts';
import type { Delivery } from './request.ts';
import type { Runtime } from './runtime.ts';
import { type Session, type Token, TOKEN_LIFE } from './session.ts';

/** The ways to a game's message. */
export interface Reach extends Pick<Session, 'tokens' | 'post' | 'home'> {
  readonly isDeleted?: boolean;
  /** Why the channel is not to be tried again. */
  readonly denial?: Denial;
}

export type Path =
  | { readonly via: 'token'; readonly token: Token }
  | { readonly via: 'channel'; readonly message: ChannelMessage }
  | { readonly via: 'post'; readonly channelId: string };

/** How a write went, by any path. A post that was made gives its message. */
export type Receipt = Delivery | Denial | ChannelMessage;

/** A token comes first, since all calls through channels share 50 a second. */
export function pathTo(reach: Reach, now: number): Path | undefined {
  const { tokens, post, home, isDeleted, denial } = reach;
  if (isDeleted) return undefined;
  const token = tokens.find(({ at }) => now - at < TOKEN_LIFE);
  if (token) return { via: 'token', token };
  if (denial) return undefined;
  if (!post) return home && { via: 'channel', message: home };
  const { channelId, messageId } = post;
  return messageId
    ? { via: 'channel', message: { channelId, messageId } }
    : { via: 'post', channelId };
}

export function reachAfter(reach: Reach, path: Path, receipt: Receipt): Reach {
  if (receipt === 'shown' || receipt === 'failed') return reach;
  if (typeof receipt === 'object') return { ...reach, post: receipt };
  if (receipt === 'gone') return { ...reach, isDeleted: true };
  if (receipt !== 'spent')
    return { ...reach, denial: receipt, isDeleted: receipt.endsWith('-gone') };
  const spent = path.via === 'token' && path.token;
  return { ...reach, tokens: reach.tokens.filter((token) => token !== spent) };
}

/** An edit notifies nobody, and needs the screen's `pings` all the same to keep its mentions. */
export async function sendScreen(
  path: Path,
  screen: Screen<string>,
  drawing: Post,
  { editor, channels }: Runtime,
): Promise<Receipt> {
  if (path.via === 'token') return editor.redraw(path.token.value, screen, drawing);
  if (path.via === 'channel')
    return receiptOf(await channels.redraw(path.message, screen, drawing));
  const { channelId } = path;
  const posting = await channels.post(channelId, screen, drawing);
  return posting.outcome === 'done' ? { channelId, messageId: posting.messageId } : posting.outcome;
}

export async function sendLine(
  path: Path,
  line: string,
  { editor, channels }: Runtime,
): Promise<Receipt> {
  if (path.via === 'token') return editor.rewriteLine(path.token.value, line);
  return path.via === 'post' ? 'failed' : receiptOf(await channels.rewriteLine(path.message, line));
}

function receiptOf(outcome: Outcome): Receipt {
  return outcome === 'done' ? 'shown' : outcome;
}
