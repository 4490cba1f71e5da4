import {
  type Client,
  Events,
  GatewayCloseCodes,
  PermissionsBitField,
  SimpleShardingStrategy,
  type WebSocketOptions,
} from 'discord.js';
import { type Clock, sleep } from '../base/clock.ts';
import { messageOf, SetupError, Unreachable } from '../base/errors.ts';
import type { Log } from '../base/log.ts';
import { waitAfter } from '../base/retry.ts';
import { type Shards, shareOf } from '../base/scope.ts';
import { withinAllowance } from './allowance.ts';
import type { BackOff } from './back-off.ts';
import { REFUSED_TOKEN } from './installation.ts';
import { leanClient } from './lean-client.ts';
import { restOptions } from './rest-options.ts';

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

export function inviteLinkOf(applicationId: string): string {
  return `https://discord.com/oauth2/authorize?client_id=${applicationId}&scope=bot+applications.commands&permissions=${PERMISSIONS}`;
}

/** The gateway connection, which comes back from any outage unless Discord says that it may not. */
export class Connection {
  readonly client: Client;
  /** Resolves to the reason if the gateway is lost for good. */
  readonly lost: Promise<string>;
  /** Each shard that is not ready, with how often it has dialled again since it last was. */
  readonly #down: Map<number, number>;
  /** The shards whose connection has failed, and that have yet to dial again. */
  readonly #failed = new Set<number>();
  readonly #clock: Clock;
  readonly #log: Log;
  #isClosed = false;

  constructor(
    apiUrl: string | undefined,
    shards: Shards,
    backOff: BackOff,
    clock: Clock,
    log: Log,
  ) {
    this.#clock = clock;
    this.#log = log;
    this.#down = new Map(shards.ids.map((shard) => [shard, 0]));
    // The limit is the bot's, so each of its processes takes its shards' share.
    const calls = shareOf(CALLS_A_SECOND, shards);
    this.client = leanClient({
      shards: [...shards.ids],
      shardCount: shards.count,
      rest: {
        ...restOptions(apiUrl, withinAllowance(calls, backOff)),
        globalRequestsPerSecond: calls,
      },
      ws: { buildStrategy: this.#pacedStrategy },
    });
    const markUp = (shard: number): void => {
      if (this.client.isReady() && this.#down.has(shard))
        log.info({ shard }, 'The gateway is back.');
      this.#down.delete(shard);
      this.#failed.delete(shard);
    };
    this.client
      .on(Events.Error, (err) => log.error({ err }, 'The Discord client failed.'))
      .on(Events.ShardReady, markUp)
      .on(Events.ShardResume, markUp)
      .on(Events.ShardReconnecting, (shard) => this.#markDown(shard))
      .on(Events.ShardError, (err, shard) => {
        log.debug({ err, shard }, 'The gateway failed.');
        if (this.#down.has(shard)) this.#failed.add(shard);
      });
    this.lost = new Promise((lose) => {
      // After this discord.js never reconnects, yet goes on saying that it is ready.
      this.client.on(Events.ShardDisconnect, ({ code }, shard) => {
        this.#down.set(shard, 0);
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
    return inviteLinkOf(this.applicationId);
  }

  async logIn(token: string): Promise<void> {
    const ready = new Promise<void>((resolve) =>
      this.client.once(Events.ClientReady, () => resolve()),
    );
    const failure = await Promise.race([
      this.lost.then((reason) => new SetupError(reason)),
      this.client.login(token).then(
        () => ready,
        (error: unknown) => new Unreachable(`Could not log in to Discord (${messageOf(error)}).`),
      ),
    ]);
    if (failure) throw failure;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.client.destroy();
  }

  #markDown(shard: number): void {
    this.#failed.add(shard);
    if (this.#isClosed || this.#down.has(shard)) return;
    this.#log.warn({ shard }, 'The gateway dropped. Reconnecting.');
    this.#down.set(shard, 0);
  }

  /**
   * discord.js dials again every half second for ever, even once it is destroyed. It asks for the
   * shard's session just before it does, which is the one place to hold it back.
   */
  readonly #pacedStrategy: WebSocketOptions['buildStrategy'] = (manager) => {
    const { options } = manager;
    const sessionOf = options.retrieveSessionInfo.bind(options);
    options.retrieveSessionInfo = async (shard) => {
      if (this.#failed.delete(shard)) await this.#turnToDial(shard);
      return sessionOf(shard);
    };
    return new SimpleShardingStrategy(manager);
  };

  async #turnToDial(shard: number): Promise<void> {
    const dialled = this.#down.get(shard) ?? 0;
    this.#down.set(shard, dialled + 1);
    if (dialled > 0 && !this.#isClosed) {
      const wait = waitAfter(dialled - 1);
      this.#log.warn({ shard, wait }, 'The gateway is out of reach. Check the network.');
      await sleep(this.#clock, wait);
    }
    if (this.#isClosed) await new Promise<never>(() => {});
  }
}
