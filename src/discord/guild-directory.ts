import {
  type APIChannel,
  type APIGuild,
  type APIGuildMember,
  type APIRole,
  type ChannelType,
  DiscordAPIError,
  GatewayDispatchEvents as Event,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
  PermissionFlagsBits,
  PermissionsBitField,
  RESTJSONErrorCodes as Code,
  type RouteLike,
  Routes,
} from 'discord.js';
import type { Log } from '../base/log.ts';
import { shardOf, type Shards } from '../base/scope.ts';
import type { Guilds, Presence } from '../servers/guilds.ts';
import type { Giver, Role } from '../servers/seasons/role-obstacle.ts';
import type { Request } from '../sessions/request.ts';
import type { Connection } from './connection.ts';
import { isAbsent } from './registration.ts';

type GuildEvent = GatewayGuildDeleteDispatchData;

/** Which servers the bot is in, by the gateway's word. Anything more is asked for when needed. */
export class GuildDirectory implements Guilds {
  readonly #connection: Connection;
  readonly #log: Log;
  readonly #presences = new Map<string, Exclude<Presence, 'absent'>>();
  readonly #listeners: ((guildIds: readonly string[]) => void)[] = [];

  constructor(connection: Connection, shards: Shards, log: Log) {
    this.#connection = connection;
    this.#log = log;
    const { ws } = connection.client;
    // A removal while a shard was away shows only as a server that its new session does not name.
    ws.on(Event.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
      const before = [...this.ids()].filter((id) => shardOf(id, shards) === shard);
      for (const id of before) this.#presences.delete(id);
      for (const { id } of guilds) this.#presences.set(id, 'unavailable');
      this.#tell([...new Set([...before, ...guilds.map(({ id }) => id)])]);
    });
    ws.on(Event.GuildCreate, ({ id, unavailable }: GuildEvent) => {
      this.#presences.set(id, unavailable ? 'unavailable' : 'present');
      this.#tell([id]);
    });
    ws.on(Event.GuildDelete, ({ id, unavailable }: GuildEvent) => {
      if (unavailable) this.#presences.set(id, 'unavailable');
      else this.#presences.delete(id);
      this.#tell([id]);
    });
  }

  get applicationId(): string {
    return this.#connection.applicationId;
  }

  get inviteLink(): string {
    return this.#connection.inviteLink;
  }

  ids(): Iterable<string> {
    return this.#presences.keys();
  }

  presenceIn(guildId: string): Presence {
    return this.#presences.get(guildId) ?? 'absent';
  }

  onChange(listener: (guildIds: readonly string[]) => void): void {
    this.#listeners.push(listener);
  }

  confirmAbsence(guildId: string): Promise<boolean> {
    return this.#connection.client.rest.get(Routes.guild(guildId)).then(() => false, isAbsent);
  }

  /** A private thread is `hidden` until the bot is let in, whatever its permissions there. */
  async typeOf(channelId: string): Promise<ChannelType | 'hidden' | undefined> {
    const channel = await this.#get<APIChannel>(Routes.channel(channelId), Code.MissingAccess);
    return channel === null ? 'hidden' : channel?.type;
  }

  async roleIdsOf(guildId: string, userId: string): Promise<readonly string[] | undefined> {
    const route = Routes.guildMember(guildId, userId);
    const member = await this.#get<APIGuildMember>(route, Code.UnknownMember);
    return member === null ? [] : member?.roles;
  }

  /** By the role's id. It needs no privileged intent, but the bot must be in the server. */
  async roleSizesIn(guildId: string): Promise<Readonly<Record<string, number>>> {
    if (this.presenceIn(guildId) !== 'present') return {};
    const route = `${Routes.guildRoles(guildId)}/member-counts` as const;
    return (await this.#get<Record<string, number>>(route)) ?? {};
  }

  /** False only if a mention of the role is known to ping nobody. */
  async canPing({ scope, permissions }: Request, roleId: string): Promise<boolean> {
    const mayPingAny = new PermissionsBitField(permissions.bot).has('MentionEveryone');
    if (mayPingAny || this.presenceIn(scope) !== 'present') return true;
    const roles = await this.#get<APIRole[]>(Routes.guildRoles(scope));
    return roles?.find(({ id }) => id === roleId)?.mentionable ?? true;
  }

  /** A server's roles, and where one member stands among them: the bot, unless another is named. */
  async rolesIn(
    guildId: string,
    userId: string = this.#connection.client.user?.id ?? '',
  ): Promise<{ roles: Role[]; giver: Giver } | undefined> {
    if (this.presenceIn(guildId) !== 'present') return undefined;
    const [guild, member] = await Promise.all([
      this.#get<APIGuild>(Routes.guild(guildId)),
      this.#get<APIGuildMember>(Routes.guildMember(guildId, userId)),
    ]);
    if (!guild || !member) return undefined;
    const roleOf = ({ id, managed, position }: APIRole): Role => ({
      id,
      isEveryone: id === guildId,
      isManaged: managed,
      position,
    });
    const held = guild.roles.filter(({ id }) => id === guildId || member.roles.includes(id));
    const granted = new PermissionsBitField(held.map(({ permissions }) => BigInt(permissions)));
    return {
      roles: guild.roles.map(roleOf),
      giver: {
        canManageRoles: granted.has(PermissionFlagsBits.ManageRoles),
        isOwner: guild.owner_id === userId,
        roles: held.map(roleOf),
      },
    };
  }

  /** `null` if Discord refuses with the `expected` code. */
  async #get<Found>(route: RouteLike, expected?: Code): Promise<Found | null | undefined> {
    try {
      return (await this.#connection.client.rest.get(route)) as Found;
    } catch (err) {
      if (err instanceof DiscordAPIError && err.code === expected) return null;
      this.#log.warn({ err }, 'Discord did not describe a server or a channel.');
      return undefined;
    }
  }

  #tell(guildIds: readonly string[]): void {
    for (const listener of this.#listeners) listener(guildIds);
  }
}
