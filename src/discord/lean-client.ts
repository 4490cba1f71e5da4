import {
  type APIInteraction,
  type BaseInteraction,
  Client,
  type ClientOptions,
  Constants,
  Events,
  GatewayDispatchEvents,
  GatewayIntentBits,
  Options,
} from 'discord.js';

const THREADS: readonly unknown[] = Constants.ThreadChannelTypes;
const fromThreads = new WeakSet<BaseInteraction>();

/** With no channels in its cache, discord.js can't say. */
export function isInThread(interaction: BaseInteraction): boolean {
  return fromThreads.has(interaction);
}

/** A client that asks Discord for little, and keeps none of it. */
export function leanClient(options: Omit<ClientOptions, 'intents'>): Client {
  const client = new Client({
    // This one tells of a removal from a server. The bot is sent nobody's chat.
    intents: [GatewayIntentBits.Guilds],
    // Otherwise one server's outage would hold every interaction for 15 seconds at each start.
    waitGuildTimeout: 0,
    makeCache: Options.cacheWithLimits({
      UserManager: 0,
      GuildMemberManager: 0,
      MessageManager: 0,
    }),
    ...options,
  });
  // Servers, channels and roles cannot be given a limit, so each is dropped once it has arrived.
  const drop = (): void => {
    client.guilds.cache.clear();
    client.channels.cache.clear();
  };
  const arriving = new Set<string>();
  client.ws.on(GatewayDispatchEvents.InteractionCreate, ({ id, channel }: APIInteraction) => {
    if (THREADS.includes(channel?.type)) arriving.add(id);
  });
  client.on(Events.InteractionCreate, (interaction) => {
    if (arriving.delete(interaction.id)) fromThreads.add(interaction);
  });
  return client.on(Events.ShardReady, drop).on(Events.GuildCreate, drop);
}
