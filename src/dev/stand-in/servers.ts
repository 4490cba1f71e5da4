import { ChannelType } from 'discord.js';
import { ApiError } from './api-error.ts';
import { allows, DM_PERMISSIONS } from './permissions.ts';
import { Server, type Channel } from './server.ts';
import { serverId } from './snowflakes.ts';

const SERVERS_AT_START = 16;

/** A channel, and what the bot may do in it. A DM has no server. */
export interface Access {
  readonly server: Server | undefined;
  readonly channel: Channel;
  readonly permissions: bigint;
}

type Announce = (guildId: string, event: string, data: object) => void;

/** Every server and DM, and which of them the bot's token reaches. */
export class Servers {
  readonly #announce: Announce;
  readonly #byId = new Map<string, Server>();
  readonly #byChannel = new Map<string, Server>();
  readonly #privateChannels = new Map<string, Channel>();
  readonly #roleListeners = new Set<(server: Server) => void>();

  constructor(announce: Announce) {
    this.#announce = announce;
  }

  /** discord.js shapes `interaction.member` one way in the servers it heard of at login. */
  populate(): void {
    for (let index = 0; index < SERVERS_AT_START; index++) this.open(serverId(index));
  }

  /** The server with this id, which is made if it is new. */
  open(id: string, withBot = true): Server {
    const known = this.#byId.get(id);
    if (known) return known;
    const server = new Server(id, {
      announce: (event, data) => this.#announce(id, event, data),
      channelAdded: (owner, channelId) => void this.#byChannel.set(channelId, owner),
      rolesChanged: (owner) => this.#roleListeners.forEach((listener) => listener(owner)),
    });
    this.#byId.set(id, server);
    if (withBot) server.addBot();
    return server;
  }

  openPrivateChannel(id: string, type: ChannelType): void {
    this.#privateChannels.set(id, { id, type, name: '', denied: 0n });
  }

  withBot(): Server[] {
    return [...this.#byId.values()].filter(({ hasBot }) => hasBot);
  }

  around(channelId: string): Server | undefined {
    return this.#byChannel.get(channelId);
  }

  onRolesChanged(listener: (server: Server) => void): () => void {
    this.#roleListeners.add(listener);
    return () => void this.#roleListeners.delete(listener);
  }

  /** A server that the bot names in a request. */
  reach(id: string): Server {
    const server = this.#byId.get(id);
    if (!server?.hasBot) throw new ApiError(10004);
    if (!server.isAvailable) throw new ApiError(503);
    return server;
  }

  /** A channel that the bot names in a request. */
  reachChannel(id: string): Access {
    const server = this.around(id);
    const channel = (server?.channels ?? this.#privateChannels).get(id);
    if (!channel) throw new ApiError(10003);
    if (server?.isAvailable === false) throw new ApiError(503);
    const permissions = server?.botPermissions(channel) ?? DM_PERMISSIONS;
    const isIn = server?.hasBot ?? channel.type === ChannelType.DM;
    const isShutOut = channel.type === ChannelType.PrivateThread && !channel.hasBot;
    if (isShutOut && !allows(permissions, 'ManageThreads')) throw new ApiError(50001);
    if (!isIn || !allows(permissions, 'ViewChannel')) throw new ApiError(50001);
    return { server, channel, permissions };
  }
}
