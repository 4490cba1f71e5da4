import { ChannelType, GatewayDispatchEvents as Event } from 'discord.js';
import { InputError } from './api-error.ts';
import { TEXT } from './text/index.ts';
import { BOT_USER } from './application.ts';
import { bitsOf, effective, EVERYDAY_PERMISSIONS, INVITED_PERMISSIONS } from './permissions.ts';
import type { Permission } from './permissions.ts';
import { channelJson, roleJson, serverJson } from './server-json.ts';
import { channelId, roleId } from './snowflakes.ts';

export interface Channel {
  readonly id: string;
  readonly name: string;
  readonly type: ChannelType;
  /** What the channel takes away from the bot. */
  readonly denied: bigint;
  /** For a private thread: someone has mentioned the bot there, which lets it in. */
  readonly hasBot?: boolean;
}

export interface Role {
  readonly id: string;
  readonly name: string;
  readonly position: number;
  readonly permissions: bigint;
  readonly managed: boolean;
  readonly mentionable: boolean;
}

export interface ServerListener {
  /** An event for the bots that have the Guilds intent. */
  announce(event: Event, data: object): void;
  channelAdded(server: Server, id: string): void;
  rolesChanged(server: Server): void;
}

/** A server, and what its admins can do to it. Channels and roles go by name or by id. */
export class Server {
  readonly id: string;
  readonly channels = new Map<string, Channel>();
  readonly roles = new Map<string, Role>();
  /** Each member's role ids. */
  readonly members = new Map<string, readonly string[]>();
  hasBot = false;
  isAvailable = true;
  /** Discord takes this away from a server that it suspects of abuse. */
  mayUpload = true;
  /** Rises with each change that an interaction would show. */
  version = 0;
  readonly #listener: ServerListener;
  readonly #botRoleId: string;
  #made = 0;

  constructor(id: string, listener: ServerListener) {
    this.id = id;
    this.#listener = listener;
    this.addChannel('general');
    this.addChannel('quiz');
    this.addRole('@everyone', { id, position: 0, permissions: EVERYDAY_PERMISSIONS });
    this.addRole('Champion');
    this.addRole('Students', { position: 2, mentionable: true });
    this.#botRoleId = this.addRole(BOT_USER.username, { position: 5, managed: true }).id;
    this.addRole('Moderators', { position: 9 });
  }

  channel(nameOrId: string): Channel {
    return named(this.channels, nameOrId, 'unknownChannel');
  }

  role(nameOrId: string): Role {
    return named(this.roles, nameOrId, 'unknownRole');
  }

  addChannel(name: string, more: Partial<Channel> = {}): Channel {
    const id = channelId(this.id, this.#made++);
    const channel = { id, name, type: ChannelType.GuildText, denied: 0n, ...more };
    this.channels.set(channel.id, channel);
    this.#listener.channelAdded(this, channel.id);
    this.#tellBot(Event.ChannelCreate, channelJson(this, channel));
    return channel;
  }

  deleteChannel(nameOrId: string): void {
    const channel = this.channel(nameOrId);
    this.channels.delete(channel.id);
    this.#tellBot(Event.ChannelDelete, channelJson(this, channel));
  }

  /** Replaces what a channel denies the bot, so an empty list gives everything back. */
  denyBot(channelNameOrId: string, permissions: readonly Permission[]): void {
    const channel = { ...this.channel(channelNameOrId), denied: bitsOf(permissions) };
    this.channels.set(channel.id, channel);
    this.#tellBot(Event.ChannelUpdate, channelJson(this, channel));
  }

  addRole(name: string, more: Partial<Role> = {}): Role {
    const id = roleId(this.id, this.#made++);
    const plain = { position: 1, permissions: 0n, managed: false, mentionable: false };
    return this.#putRole(Event.GuildRoleCreate, { id, name, ...plain, ...more });
  }

  editRole(nameOrId: string, changes: Partial<Omit<Role, 'id'>>): Role {
    return this.#putRole(Event.GuildRoleUpdate, { ...this.role(nameOrId), ...changes });
  }

  deleteRole(nameOrId: string): void {
    const { id } = this.role(nameOrId);
    for (const [userId, held] of this.members) if (held.includes(id)) this.takeRole(userId, id);
    this.roles.delete(id);
    this.#tellBot(Event.GuildRoleDelete, { guild_id: this.id, role_id: id });
  }

  /** A member's roles, without @everyone. */
  rolesOf(userId: string): Role[] {
    return (this.members.get(userId) ?? []).map((id) => this.role(id));
  }

  /** The ids of the members who have a role. */
  holders(roleNameOrId: string): string[] {
    const { id } = this.role(roleNameOrId);
    return [...this.members].flatMap(([userId, held]) => (held.includes(id) ? [userId] : []));
  }

  giveRole(userId: string, roleNameOrId: string): void {
    const { id } = this.role(roleNameOrId);
    const held = this.members.get(userId) ?? [];
    if (!held.includes(id)) this.#setRoles(userId, [...held, id]);
  }

  takeRole(userId: string, roleNameOrId: string): void {
    const { id } = this.role(roleNameOrId);
    const kept = this.members.get(userId)?.filter((each) => each !== id);
    if (kept) this.#setRoles(userId, kept);
  }

  removeMember(userId: string): void {
    this.members.delete(userId);
    this.version += 1;
  }

  /** What @everyone and a member's roles grant. */
  grantedTo(userId: string): bigint {
    const everyone = this.role(this.id).permissions;
    return this.rolesOf(userId).reduce((bits, role) => bits | role.permissions, everyone);
  }

  /** In a channel, or in the server as a whole. Where the bot is absent, @everyone's. */
  botPermissions(channel?: Channel): bigint {
    return effective(this.grantedTo(BOT_USER.id), channel?.denied ?? 0n);
  }

  /** As an invite link with these `permissions` would. If the bot is here, its role changes. */
  addBot(permissions: bigint = INVITED_PERMISSIONS): void {
    this.editRole(this.#botRoleId, { permissions });
    if (this.hasBot) return;
    this.giveRole(BOT_USER.id, this.#botRoleId);
    this.hasBot = true;
    this.#tellBot(Event.GuildCreate, serverJson(this));
  }

  removeBot(): void {
    this.#tellBot(Event.GuildDelete, { id: this.id });
    this.removeMember(BOT_USER.id);
    this.hasBot = false;
  }

  startOutage(): void {
    this.isAvailable = false;
    this.#tellBot(Event.GuildDelete, { id: this.id, unavailable: true });
  }

  endOutage(): void {
    this.isAvailable = true;
    this.#tellBot(Event.GuildCreate, serverJson(this));
  }

  #putRole(event: Event, role: Role): Role {
    this.roles.set(role.id, role);
    this.#tellBot(event, { guild_id: this.id, role: roleJson(role) });
    return role;
  }

  #setRoles(userId: string, roleIds: readonly string[]): void {
    this.members.set(userId, roleIds);
    this.version += 1;
    this.#listener.rolesChanged(this);
  }

  #tellBot(event: Event, data: object): void {
    this.version += 1;
    if (this.hasBot) this.#listener.announce(event, data);
  }
}

function named<T extends Channel | Role>(
  byId: ReadonlyMap<string, T>,
  wanted: string,
  whenMissing: 'unknownChannel' | 'unknownRole',
): T {
  const plain = (name: string): string => name.replace(/^[@#]/, '').toLowerCase();
  const found =
    byId.get(wanted) ?? [...byId.values()].find(({ name }) => plain(name) === plain(wanted));
  if (!found) throw new InputError(TEXT.say(whenMissing, wanted));
  return found;
}
