import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { Screen } from '../engine/screen.ts';
import { pathTo, type Reach, reachAfter, sendScreen } from '../sessions/reach.ts';
import type { Request } from '../sessions/request.ts';
import type { Runtime } from '../sessions/runtime.ts';
import { withToken } from '../sessions/session.ts';
import { OBJECT } from '../store/checked.ts';
import type { Language } from '../text/language.ts';

/** The ways to a duel's public message. It is stored for as long as that may have to change. */
export interface DuelPost extends Reach {
  readonly language: Language;
  /** A digest of what the message is known to show. */
  readonly shown?: string;
}

export const POST_SHAPE = v.object({ language: v.string(), tokens: v.array(OBJECT) });

/** For a request that has drawn the message, or pressed it and been acknowledged. */
export function reachedBy(
  request: Request,
  messageId: string | undefined,
  { language, tokens, shown, post }: DuelPost,
): DuelPost {
  const { channelId, isBotHere } = request;
  const isSame = messageId === post?.messageId;
  return {
    language,
    tokens: withToken(isSame ? tokens : [], request),
    shown: isSame ? shown : undefined,
    post: messageId ? { channelId, messageId } : undefined,
    denial: isBotHere ? undefined : 'no-access',
  };
}

export function digestOf(screen: Screen): string {
  return createHash('sha256').update(JSON.stringify(screen)).digest('base64url');
}

/**
 * Brings the message up to date, by a token while one is fresh and otherwise through the channel.
 * It is `owed` after a failure that may pass. With no way left, it waits for its next press.
 */
export async function draw(
  post: DuelPost,
  screen: Screen,
  runtime: Runtime,
): Promise<{ post: DuelPost; isOwed: boolean }> {
  const shown = digestOf(screen);
  const path = post.shown !== shown && pathTo(post, runtime.clock.now());
  if (!path) return { post, isOwed: false };
  const receipt = await sendScreen(path, screen, { nonce: '' }, runtime);
  if (receipt === 'shown') return { post: { ...post, shown }, isOwed: false };
  if (receipt === 'failed') return { post: { ...post, shown: undefined }, isOwed: true };
  return draw({ ...post, ...reachAfter(post, path, receipt) }, screen, runtime);
}
