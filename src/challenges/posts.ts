import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { MINUTE } from '../base/clock.ts';
import { Locks } from '../base/locks.ts';
import { isOurs, type Shards } from '../base/scope.ts';
import type { Screen } from '../engine/screen.ts';
import type { Denial, Outcome } from '../sessions/channels.ts';
import { pathTo, type Reach, reachAfter, sendScreen } from '../sessions/reach.ts';
import type { Request } from '../sessions/request.ts';
import type { Runtime } from '../sessions/runtime.ts';
import { withToken } from '../sessions/session.ts';
import { collection } from '../store/collection.ts';
import { type Language, LANGUAGES } from '../text/language.ts';

/** Which post: that of one of a game's challenges. */
export interface PostName {
  readonly scope: string;
  readonly game: string;
  readonly id: string;
}

/** What a post has to show just now. */
export interface PostView {
  readonly screen: Screen;
  /** When it is to be looked at again, though nobody presses. */
  readonly changesAt?: number;
  /** How long it can still be changed, once nothing is due. Without this it is then let go. */
  readonly keptUntil?: number;
}

/** The ways to a public message that has no live game. */
interface Post extends Reach, Omit<PostView, 'screen'> {
  readonly language: Language;
  /** A digest of what the message is known to show. */
  readonly shown?: string;
}

export const POSTS = collection<Post>({
  name: 'post',
  shape: v.object({
    language: v.picklist(LANGUAGES),
    tokens: v.array(v.object({ value: v.string(), at: v.number() })),
    post: v.optional(v.object({ channelId: v.string(), messageId: v.optional(v.string()) })),
    isDeleted: v.optional(v.boolean()),
    denial: v.optional(v.custom<Denial>((denial) => typeof denial === 'string')),
    shown: v.optional(v.string()),
    changesAt: v.optional(v.number()),
    keptUntil: v.optional(v.number()),
  }),
  until: ({ keptUntil }) => keptUntil,
  withoutSecrets: (post) => ({ ...post, tokens: [] }),
});

/** `language` is the post's own. Nothing, for a post that is to be left as it is, and let go. */
type ViewOf = (name: PostName, language: Language) => Promise<PostView | undefined>;

/** Keeps public posts true: through a press's token while one is fresh, else through the channel. */
export class Posts {
  readonly #runtime: Runtime;
  readonly #viewOf: ViewOf;
  /** A post's writes to Discord wait here too, so that they land in order. */
  readonly #locks = new Locks();
  readonly #alarms = new Map<string, { readonly name: PostName; readonly at: number }>();

  constructor(runtime: Runtime, viewOf: ViewOf) {
    this.#runtime = runtime;
    this.#viewOf = viewOf;
  }

  /** Picks up the posts that may still change by themselves, and sees to them from then on. */
  async watch(shards: Shards): Promise<void> {
    for await (const { scope, id: both, record } of this.#runtime.records.scan(POSTS)) {
      const [game = '', id = ''] = both.split(':');
      if (record.changesAt !== undefined && isOurs(scope, shards))
        this.#ringAt({ scope, game, id }, 0);
    }
    this.#runtime.tasks.repeat(MINUTE, () => this.#ring(), 0);
  }

  /** Makes the post, in answer to a request. One that takes a deleted one's place pings nobody. */
  publish(request: Request, name: PostName): Promise<void> {
    return this.#hold(name, async (old) => {
      const { language = request.language } = old ?? {};
      const view = await this.#viewOf(name, language);
      if (!view) return;
      const screen = old?.isDeleted ? { ...view.screen, pings: undefined } : view.screen;
      if ((await request.reply(screen, false)) !== 'shown') return;
      const messageId = await this.#runtime.editor.messageIdOf(request.token);
      const post = reachedBy(request, messageId, { language, tokens: [] });
      await this.#save(name, { ...post, shown: digestOf(view.screen) }, view);
    });
  }

  /** Makes the post with the bot's own token, where no request has come from. */
  publishIn(channelId: string, name: PostName, language: Language): Promise<Outcome> {
    return this.#hold(name, async () => {
      const view = await this.#viewOf(name, language);
      if (!view) return 'refused';
      const drawing = { nonce: keyOf(name), scope: name.scope, language };
      const posting = await this.#runtime.channels.post(channelId, view.screen, drawing);
      if (posting.outcome !== 'done') return posting.outcome;
      const post = { channelId, messageId: posting.messageId };
      await this.#save(name, { language, tokens: [], post, shown: digestOf(view.screen) }, view);
      return 'done';
    });
  }

  /** For a press that has been acknowledged. Anyone's brings a token that can put the post right. */
  pressed(request: Request, name: PostName): Promise<void> {
    const { language, messageId } = request;
    return this.#hold(name, async (post = { language, tokens: [] }) => {
      await this.#show(name, reachedBy(request, messageId, post));
    });
  }

  /** Whether that message is the post, and shows something else than it should. */
  async isStale(name: PostName, messageId: string): Promise<boolean> {
    const post = await this.#runtime.records.get(POSTS, name.scope, idOf(name));
    if (post?.post?.messageId !== messageId) return false;
    const view = await this.#viewOf(name, post.language);
    return view !== undefined && digestOf(view.screen) !== post.shown;
  }

  /** Brings the post up to date. After a failure that may pass, that is tried again each minute. */
  refresh(name: PostName): Promise<void> {
    return this.#hold(name, async (post) => {
      if (post) await this.#show(name, post);
      else this.#alarms.delete(keyOf(name));
    }).catch((err: unknown) => {
      this.#runtime.log.warn({ err }, 'A post could not be brought up to date yet.');
      this.outdate(name);
    });
  }

  /** As `refresh`, but within a minute, for a caller that must not wait for Discord. */
  outdate(name: PostName): void {
    this.#ringAt(name, 0);
  }

  /** Redraws the post, to learn whether it was deleted or never got out. */
  isLost(name: PostName): Promise<boolean> {
    return this.#hold(name, async (stored) => {
      const post = stored && (await this.#show(name, { ...stored, shown: undefined }));
      return !post?.post || post.isDeleted === true;
    });
  }

  #hold<T>(name: PostName, task: (post: Post | undefined) => Promise<T>): Promise<T> {
    return this.#locks.hold(keyOf(name), async () =>
      task(await this.#runtime.records.get(POSTS, name.scope, idOf(name))),
    );
  }

  async #show(name: PostName, before: Post): Promise<Post> {
    const view = await this.#viewOf(name, before.language);
    const { post, isOwed } = view
      ? await draw(before, view.screen, this.#runtime)
      : { post: before, isOwed: false };
    await this.#save(name, post, isOwed ? { changesAt: 0 } : (view ?? {}));
    return post;
  }

  async #save(name: PostName, post: Post, view: Omit<PostView, 'screen'>): Promise<void> {
    const { changesAt, keptUntil } = view;
    if (changesAt === undefined) this.#alarms.delete(keyOf(name));
    else this.#ringAt(name, changesAt);
    const isKept = (changesAt ?? keptUntil) !== undefined;
    await this.#runtime.store.save([
      [keyOf(name), isKept ? { ...post, changesAt, keptUntil } : undefined],
    ]);
  }

  #ringAt(name: PostName, at: number): void {
    this.#alarms.set(keyOf(name), { name, at });
  }

  async #ring(): Promise<void> {
    const { clock, tasks } = this.#runtime;
    for (const { name, at } of this.#alarms.values()) {
      if (tasks.isStopping) return;
      if (at <= clock.now()) await this.refresh(name);
    }
  }
}

function idOf({ game, id }: PostName): string {
  return `${game}:${id}`;
}

function keyOf(name: PostName): string {
  return POSTS.key(name.scope, idOf(name));
}

/** For a request that has drawn the message, or pressed it and been acknowledged. */
function reachedBy(request: Request, messageId: string | undefined, old: Post): Post {
  const { channelId, isBotHere } = request;
  const isSame = messageId === old.post?.messageId;
  return {
    language: old.language,
    tokens: withToken(isSame ? old.tokens : [], request),
    shown: isSame ? old.shown : undefined,
    post: messageId ? { channelId, messageId } : undefined,
    denial: isBotHere ? undefined : 'no-access',
  };
}

function digestOf(screen: Screen): string {
  return createHash('sha256').update(JSON.stringify(screen)).digest('base64url');
}

/** It is owed after a failure that may pass. With no way left, it waits for its next press. */
async function draw(
  post: Post,
  screen: Screen,
  runtime: Runtime,
): Promise<{ post: Post; isOwed: boolean }> {
  const shown = digestOf(screen);
  const path = post.shown !== shown && pathTo(post, runtime.clock.now());
  if (!path) return { post, isOwed: false };
  const receipt = await sendScreen(path, screen, { nonce: '' }, runtime);
  if (receipt === 'shown') return { post: { ...post, shown }, isOwed: false };
  if (receipt === 'failed') return { post: { ...post, shown: undefined }, isOwed: true };
  return draw({ ...post, ...reachAfter(post, path, receipt) }, screen, runtime);
}
