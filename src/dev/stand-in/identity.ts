// Who a user is and where, and how an interaction's payload says so.
import { ChannelType, InteractionContextType as Context } from 'discord.js';
import { APPLICATION_ID } from './application.ts';
import {
  allows,
  bitsOf,
  DM_PERMISSIONS,
  effective,
  maySend,
  type Permission,
} from './permissions.ts';
import { memberJson } from './server-json.ts';
import type { Server } from './server.ts';
import type { Servers } from './servers.ts';
import { channelId, serverId } from './snowflakes.ts';
import { MAX_FILE_BYTES, type User } from './wire.ts';

const PLACES = {
  server: { context: Context.Guild, channelType: ChannelType.GuildText },
  dm: { context: Context.BotDM, channelType: ChannelType.DM },
  group: { context: Context.PrivateChannel, channelType: ChannelType.GroupDM },
};

const GROUP_CHANNEL_ID = '300000000000000001';
const SERVER_WITHOUT_BOT = serverId(999_999);

export interface UserOptions {
  /** A new user unless given. */
  readonly userId?: string;
  readonly name?: string;
  /** What this server calls the user. */
  readonly nickname?: string;
  /** The language of the user's Discord, such as `fr`. `en-US` unless given. */
  readonly locale?: string;
  /** What the user may do beyond what everyone may. */
  readonly permissions?: readonly Permission[];
  /** What everyone may do and this user may not. */
  readonly lacks?: readonly Permission[];
  /** Roles to give the user, by name or id. */
  readonly roles?: readonly string[];
  /** A server (the default), a DM with the bot, or a group DM. */
  readonly place?: keyof typeof PLACES;
  /** Unless given: `serverId(0)`, or for a user install a server that the bot is not in. */
  readonly guildId?: string;
  /** The server's #general, the user's DM or the one group, unless given. A new id makes one. */
  readonly channelId?: string;
  /** Only this user's install authorises the bot. Always so in a group DM. */
  readonly userInstall?: boolean;
}

export class Identity {
  readonly user: User;
  readonly server: Server | undefined;
  readonly channelId: string;
  readonly context: number;
  readonly userInstall: boolean;
  readonly owners: Readonly<Record<string, string>>;
  /** A user install's replies are private where its user may not use it in public. */
  readonly isForcedPrivate: boolean;
  readonly #options: UserOptions;
  #shared = { version: -1, json: '' };

  constructor(options: UserOptions, servers: Servers, nextId: () => string) {
    const { userId: id = nextId(), name = 'Player', place = 'server', roles = [] } = options;
    const username = `user${id.slice(-6)}`;
    this.#options = options;
    this.user = { id, username, global_name: name, discriminator: '0', avatar: null };
    this.context = PLACES[place].context;
    this.userInstall = place === 'group' || options.userInstall === true;

    const guildId = options.guildId ?? (this.userInstall ? SERVER_WITHOUT_BOT : serverId(0));
    const server = place === 'server' ? servers.open(guildId, !this.userInstall) : undefined;
    this.server = server;
    this.owners = this.userInstall ? { 1: id } : { 0: server?.id ?? '0' };
    this.channelId =
      options.channelId ?? (place === 'group' ? GROUP_CHANNEL_ID : channelId(server?.id ?? id, 0));

    if (!server) servers.openPrivateChannel(this.channelId, PLACES[place].channelType);
    else {
      if (servers.around(this.channelId) !== server) {
        server.addChannel(`channel-${server.channels.size + 1}`, { id: this.channelId });
      }
      if (!server.members.has(id)) server.members.set(id, []);
      for (const role of roles) server.giveRole(id, role);
    }
    const own = this.#permissions();
    const type = server?.channels.get(this.channelId)?.type;
    this.isForcedPrivate =
      this.userInstall && !(allows(own, 'UseExternalApps') && maySend(own, type));
  }

  /** The user's standing in the server, if this is one. */
  member(): object | undefined {
    if (!this.server) return undefined;
    const member = memberJson(this.server, this.user.id, this.#options.nickname);
    return { ...member, permissions: String(this.#permissions()) };
  }

  appPermissions(): bigint {
    return this.server?.botPermissions(this.server.channels.get(this.channelId)) ?? DM_PERMISSIONS;
  }

  /** The fields that every interaction from this user carries, as JSON without its braces. */
  sharedJson(): string {
    const version = this.server?.version ?? 0;
    if (this.#shared.version !== version) {
      this.#shared = { version, json: JSON.stringify(this.#sharedFields()).slice(1, -1) };
    }
    return this.#shared.json;
  }

  #sharedFields(): object {
    const { user, server, channelId: id } = this;
    const { place = 'server', locale = 'en-US' } = this.#options;
    const { type = PLACES[place].channelType, name } = server?.channels.get(id) ?? {};
    return {
      application_id: APPLICATION_ID,
      version: 1,
      context: this.context,
      channel_id: id,
      channel: { id, type, name },
      ...(server
        ? { guild_id: server.id, guild_locale: 'en-US', member: { ...this.member(), user } }
        : { user }),
      authorizing_integration_owners: this.owners,
      app_permissions: String(this.appPermissions()),
      attachment_size_limit: MAX_FILE_BYTES,
      entitlements: [],
      locale,
    };
  }

  #permissions(): bigint {
    const { permissions = [], lacks = [] } = this.#options;
    const granted = this.server?.grantedTo(this.user.id) ?? DM_PERMISSIONS;
    return effective(granted | bitsOf(permissions), bitsOf(lacks));
  }
}
