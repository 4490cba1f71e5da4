import { createHash } from 'node:crypto';
import {
  type APIMessage,
  DiscordAPIError,
  type REST,
  RESTJSONErrorCodes as Code,
  Routes,
} from 'discord.js';
import type { Log } from '../base/log.ts';
import type { Screen } from '../engine/screen.ts';
import type {
  ChannelMessage,
  Channels,
  Denial,
  MemberRole,
  Outcome,
  Post,
  Posting,
} from '../sessions/channels.ts';
import type { Drawing } from '../sessions/request.ts';
import { type Bodies, type Body, sendBody } from './bodies.ts';
import { NO_MENTIONS } from './message-body.ts';
import { isRefusal } from './wire.ts';

const NONCE_LENGTH = 25;
// Half a second's worth. A line that would wait behind more would be stale, and hold up posts.
const MOST_AHEAD_OF_A_LINE = 25;

const DENIALS: Readonly<Partial<Record<number | string, Denial>>> = {
  [Code.MissingAccess]: 'no-access',
  [Code.UnknownGuild]: 'no-access',
  [Code.MissingPermissions]: 'no-permission',
  [Code.TwoFactorAuthenticationIsRequired]: 'two-factor',
  [Code.UnknownChannel]: 'channel-gone',
  [Code.CannotSendAMessageInAForumChannel]: 'channel-closed',
  [Code.CannotSendMessagesInNonTextChannel]: 'channel-closed',
  [Code.InvalidActionOnArchivedThread]: 'channel-closed',
  [Code.ThreadLocked]: 'channel-closed',
  [Code.UnknownMessage]: 'message-gone',
  [Code.UnknownRole]: 'role-gone',
  [Code.UnknownMember]: 'member-gone',
  [Code.UnknownUser]: 'member-gone',
};

/** The calls that take the bot's token. `rest` holds them to Discord's 50 a second. */
export class BotCalls implements Channels {
  readonly #rest: REST;
  readonly #bodies: Bodies;
  readonly #log: Log;
  #underWay = 0;

  constructor(rest: REST, bodies: Bodies, log: Log) {
    this.#rest = rest;
    this.#bodies = bodies;
    this.#log = log;
  }

  async post(channelId: string, screen: Screen<string>, post: Post): Promise<Posting> {
    this.#underWay++;
    try {
      const once = {
        nonce: createHash('sha256').update(post.nonce).digest('base64url').slice(0, NONCE_LENGTH),
        enforce_nonce: true,
      };
      const message = await sendBody(await this.#bodies.of(screen, post), ({ data, files }) =>
        this.#rest.post(Routes.channelMessages(channelId), { body: { ...data, ...once }, files }),
      );
      return { outcome: 'done', messageId: (message as APIMessage).id };
    } catch (error) {
      return { outcome: this.#read(error) };
    } finally {
      this.#underWay--;
    }
  }

  redraw(message: ChannelMessage, screen: Screen<string>, drawing: Drawing): Promise<Outcome> {
    return this.#outcomeOf(async () => this.#edit(message, await this.#bodies.of(screen, drawing)));
  }

  rewriteLine(message: ChannelMessage, content: string): Promise<Outcome> {
    if (this.#underWay >= MOST_AHEAD_OF_A_LINE) return Promise.resolve('failed');
    const data = { content, allowed_mentions: NO_MENTIONS };
    return this.#outcomeOf(() => this.#edit(message, { data, files: undefined }));
  }

  giveRole({ guildId, userId, roleId }: MemberRole): Promise<Outcome> {
    return this.#outcomeOf(() => this.#rest.put(Routes.guildMemberRole(guildId, userId, roleId)));
  }

  takeRole({ guildId, userId, roleId }: MemberRole): Promise<Outcome> {
    return this.#outcomeOf(() =>
      this.#rest.delete(Routes.guildMemberRole(guildId, userId, roleId)),
    );
  }

  #edit({ channelId, messageId }: ChannelMessage, body: Body): Promise<unknown> {
    const path = Routes.channelMessage(channelId, messageId);
    return sendBody(body, ({ data, files }) => this.#rest.patch(path, { body: data, files }));
  }

  async #outcomeOf(call: () => Promise<unknown>): Promise<Outcome> {
    this.#underWay++;
    try {
      await call();
      return 'done';
    } catch (error) {
      return this.#read(error);
    } finally {
      this.#underWay--;
    }
  }

  #read(err: unknown): Exclude<Outcome, 'done'> {
    this.#log.warn({ err }, "A call with the bot's token did not succeed.");
    if (!(err instanceof DiscordAPIError && isRefusal(err))) return 'failed';
    return DENIALS[err.code] ?? 'refused';
  }
}
