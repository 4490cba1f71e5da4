import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { systemClock, type Clock } from '../../base/clock.ts';
import type { Store } from '../../store/store.ts';
import { APPLICATION_ID } from './application.ts';
import { Faults } from './faults.ts';
import { Files, type StoredFile } from './files.ts';
import { Gateway } from './gateway.ts';
import { Interactions } from './interactions.ts';
import { remember } from './memory.ts';
import { Messages, type Change } from './messages.ts';
import { Identity, type UserOptions } from './identity.ts';
import type { Pings } from './pings.ts';
import { Registry } from './registry.ts';
import { Rest, type RefusedRequest, type RequestCounts } from './rest.ts';
import { routes } from './routes.ts';
import type { Server } from './server.ts';
import { Servers } from './servers.ts';
import { LENIENT, type Settings } from './settings.ts';
import { UserClient } from './user-client.ts';
import { serverId, snowflakes } from './snowflakes.ts';
import type { Command, Message } from './wire.ts';

export type { Fault, RestRequest } from './faults.ts';
export type { BotResponse } from './interactions.ts';
export type { UserOptions } from './identity.ts';
export type { Server } from './server.ts';
export type { Exchange, UserClient } from './user-client.ts';
export { serverId, shardOf } from './snowflakes.ts';

export interface StandInOptions extends Partial<Readonly<Settings>> {
  readonly clock?: Clock;
  /** How many shards the bot is advised to run. */
  readonly shards?: number;
  /** How many messages each channel keeps. All of them unless given. */
  readonly historyLimit?: number;
  /** Where messages, tokens and roles are kept, so that a later stand-in can carry on. */
  readonly store?: Store;
}

/** A local Discord. Point discord.js's `rest.api` at `apiUrl`, and log in with `token`. */
export interface StandIn {
  readonly apiUrl: string;
  readonly token: string;
  readonly applicationId: string;
  readonly settings: Settings;
  readonly faults: Pick<Faults, 'ban' | 'intercept' | 'failNext' | 'holdNext'>;
  readonly gateway: Pick<
    Gateway,
    'shards' | 'drop' | 'goAway' | 'closeWith' | 'askToReconnect' | 'counts'
  >;
  /** Running totals of REST requests, by kind. */
  readonly requests: Readonly<RequestCounts>;
  /** The latest requests that broke one of Discord's rules. */
  readonly refusals: readonly RefusedRequest[];
  signIn(options?: UserOptions): UserClient;
  /** `serverId(0)` unless given. A new id makes a server, with the bot in it. */
  server(guildId?: string): Server;
  /** Hears of each role that is given or taken. Call the result to unsubscribe. */
  onRolesChanged(listener: (server: Server) => void): () => void;
  /** The global commands, or those registered in one server. */
  commands(guildId?: string): readonly Command[];
  message(id: string): Message | undefined;
  /** A channel's messages, oldest first, whoever may see them. */
  messages(channelId: string): Message[];
  /** A message's files with their bytes, those shown in its embeds included. */
  files(messageId: string): readonly StoredFile[];
  fileAt(url: string): StoredFile | undefined;
  pinged(messageId: string): Pings;
  /** Whom it mentions now, and is highlighted for. An edit of its content works that out anew. */
  mentioned(messageId: string): Pings;
  /** Deletes a message, as a moderator would. */
  deleteMessage(id: string): void;
  /** Sets `historyLimit` anew. */
  limitHistory(limit: number): void;
  /** Call the result to unsubscribe. */
  subscribe(listener: (change: Change) => void): () => void;
  close(): Promise<void>;
}

export async function startStandIn(options: StandInOptions = {}): Promise<StandIn> {
  const { clock = systemClock, shards = 1, historyLimit = Infinity, store, ...chosen } = options;
  const settings = { ...LENIENT, ...chosen };
  // Idle connections stay open, because closing one can race with the bot's next request.
  const server = createServer({ keepAliveTimeout: 0 });
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const gatewayUrl = `ws://${host}`;
  const botToken = [Buffer.from(APPLICATION_ID), randomBytes(4), randomBytes(28)]
    .map((part) => part.toString('base64url'))
    .join('.');

  const nextId = snowflakes(clock);
  const files = new Files(`http://${host}`, nextId);
  const servers = new Servers((guildId, event, data) => gateway.announce(guildId, event, data));
  const gateway: Gateway = new Gateway(server, { clock, settings, servers, gatewayUrl, botToken });
  servers.populate();
  const messages = new Messages(clock, nextId, files, servers, historyLimit);
  const registry = new Registry(nextId, settings);
  const interactions = new Interactions(clock);
  const faults = new Faults();
  const people = new Map<string, Identity>();
  const world = { clock, settings, nextId, files, servers, people, messages };
  const parts = { ...world, registry, interactions, gateway, faults };
  const rest = new Rest({ ...parts, routes: routes({ ...parts, botToken, gatewayUrl, shards }) });
  const stopRemembering = store && (await remember(store, parts));
  server.on('request', (request, response) => void rest.serve(request, response));

  return {
    apiUrl: `http://${host}/api`,
    token: botToken,
    applicationId: APPLICATION_ID,
    settings,
    faults,
    gateway,
    requests: rest.counts,
    refusals: rest.refusals,
    signIn(userOptions = {}) {
      const identity = new Identity(userOptions, servers, nextId);
      people.set(identity.user.id, identity);
      return new UserClient(identity, parts);
    },
    server: (guildId = serverId(0)) => servers.open(guildId),
    onRolesChanged: (listener) => servers.onRolesChanged(listener),
    commands: (guildId) => registry.in(guildId),
    message: (id) => messages.get(id),
    messages: (channelId) => messages.inChannel(channelId),
    files: (messageId) => messages.contentOf(messageId)?.files ?? [],
    fileAt: (url) => files.at(url),
    pinged: (messageId) => messages.pingsOf(messageId),
    mentioned: (messageId) => messages.mentionsOf(messageId),
    deleteMessage: (id) => messages.delete(id),
    limitHistory: (limit) => messages.limitHistory(limit),
    subscribe: (listener) => messages.subscribe(listener),
    async close() {
      stopRemembering?.();
      interactions.close();
      gateway.close();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
