import {
  type Client,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  PermissionsBitField,
  REST,
  type RESTGetAPIGatewayBotResult,
  Routes,
} from 'discord.js';
import { type Clock, MINUTE, SECOND } from '../base/clock.ts';
import { messageOf, SetupError } from '../base/errors.ts';
import type { Log } from '../base/log.ts';
import { type Shards, shareOf } from '../base/scope.ts';
import { withinAllowance } from './allowance.ts';
import { type BackOff, Dropped } from './back-off.ts';
import { leanClient } from './lean-client.ts';
import { restOptions } from './rest-options.ts';

interface Config {
  readonly apiUrl: string | undefined;
  readonly shardIds: readonly number[] | undefined;
  readonly shardCount: number | undefined;
}

const REFUSED_TOKEN =
  'Discord refused DISCORD_TOKEN. Copy a new one from the Bot page of the Developer Portal (Reset Token).';
const LONGEST_OUTAGE = 5 * MINUTE;
const CALLS_A_SECOND = 50;
/** For schedules, a season's announcement and its champion's role. Commands need none. */
const PERMISSIONS = PermissionsBitField.resolve([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'EmbedLinks',
  'AttachFiles',
  'ManageRoles',
]);

const CLOSE_REASONS: Readonly<Partial<Record<number, string>>> = {
  [GatewayCloseCodes.AuthenticationFailed]: REFUSED_TOKEN,
  [GatewayCloseCodes.InvalidShard]: 'Discord refused the shard. Check SHARD_IDS and SHARD_COUNT.',
  [GatewayCloseCodes.ShardingRequired]:
    'Discord wants more shards. Raise SHARD_COUNT, or unset it.',
};

/**
 * The shards to run: those in the settings, or as many as Discord asks for. Also tries the token.
 * It outwaits a rate limit, since a process that gave up would only be started again.
 */
export async function findShards(
  config: Config,
  token: string,
  backOff: BackOff,
  clock: Clock,
): Promise<Shards> {
  const rest = new REST({
    ...restOptions(config.apiUrl, backOff),
    hashSweepInterval: 0,
    handlerSweepInterval: 0,
  });
  try {
    const { shards } = (await rest
      .setToken(token)
      .get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult;
    if (!Number.isInteger(shards)) throw new Error('something else answered');
    const count = config.shardCount ?? shards;
    return { count, ids: config.shardIds ?? Array.from({ length: count }, (_, id) => id) };
  } catch (error) {
    if (error instanceof Dropped) {
      await new Promise<void>((resolve) => clock.after(Math.max(error.wait, SECOND), resolve));
      return findShards(config, token, backOff, clock);
    }
    if (error instanceof DiscordAPIError && error.status === 401)
      throw new SetupError(REFUSED_TOKEN);
    const check = config.apiUrl ? 'DISCORD_API_URL and the network' : 'the network';
    throw new SetupError(`Discord could not be reached (${messageOf(error)}). Check ${check}.`);
  }
}

/** The gateway connection, which either comes back or says that it will not. */
export class Connection {
  readonly client: Client;
  /** Resolves to the reason if the gateway is lost for good. */
  readonly lost: Promise<string>;
  /** Each shard that is not ready, with how to call off its time limit. */
  readonly #down = new Map<number, () => void>();
  #isClosed = false;

  constructor(config: Config, shards: Shards, backOff: BackOff, clock: Clock, log: Log) {
    // The limit is the bot's, so each of its processes takes its shards' share.
    const calls = shareOf(CALLS_A_SECOND, shards);
    this.client = leanClient({
      shards: [...shards.ids],
      shardCount: shards.count,
      rest: {
        ...restOptions(config.apiUrl, withinAllowance(calls, backOff)),
        globalRequestsPerSecond: calls,
      },
    });
    this.client.on(Events.Error, (err) => log.error({ err }, 'The Discord client failed.'));
    this.client.on(Events.ShardError, (err, shard) =>
      log.debug({ err, shard }, 'The gateway failed.'),
    );
    this.lost = new Promise((lose) => {
      const markDown = (shard: number, limit: number): void => {
        if (this.#isClosed || this.#down.has(shard)) return;
        const reason = `The gateway has been out of reach for ${Math.round(limit / MINUTE)} minutes. Check the network.`;
        this.#down.set(
          shard,
          clock.after(limit, () => lose(reason)),
        );
      };
      const markUp = (shard: number): void => {
        if (this.client.isReady() && this.#down.has(shard))
          log.info({ shard }, 'The gateway is back.');
        this.#down.get(shard)?.();
        this.#down.delete(shard);
      };
      // Discord lets one shard log in every five seconds or so.
      for (const shard of shards.ids)
        markDown(shard, LONGEST_OUTAGE + (shards.ids.length * MINUTE) / 10);
      this.client.on(Events.ShardReady, markUp).on(Events.ShardResume, markUp);
      this.client.on(Events.ShardReconnecting, (shard) => {
        if (!this.#isClosed && !this.#down.has(shard))
          log.warn({ shard }, 'The gateway dropped. Reconnecting.');
        markDown(shard, LONGEST_OUTAGE);
      });
      // After this discord.js never reconnects, yet goes on saying that it is ready.
      this.client.on(Events.ShardDisconnect, ({ code }, shard) => {
        markDown(shard, LONGEST_OUTAGE);
        if (!this.#isClosed)
          lose(CLOSE_REASONS[code] ?? `Discord closed the gateway for good (code ${code}).`);
      });
    });
  }

  get isUp(): boolean {
    return !this.#isClosed && this.#down.size === 0;
  }

  get applicationId(): string {
    return this.client.application?.id ?? '';
  }

  get inviteLink(): string {
    return `https://discord.com/oauth2/authorize?client_id=${this.applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
  }

  async logIn(token: string): Promise<void> {
    const ready = new Promise<void>((resolve) =>
      this.client.once(Events.ClientReady, () => resolve()),
    );
    const failure = await Promise.race([
      this.lost,
      this.client.login(token).then(
        () => ready,
        (error: unknown) => `Could not log in to Discord (${messageOf(error)}).`,
      ),
    ]);
    if (failure) throw new SetupError(failure);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    for (const cancel of this.#down.values()) cancel();
    await this.client.destroy();
  }
}
