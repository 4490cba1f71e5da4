import {
  type APIApplication,
  DiscordAPIError,
  REST,
  type RESTGetAPIGatewayBotResult,
  Routes,
} from 'discord.js';
import type { Clock } from '../base/clock.ts';
import { messageOf, SetupError, Unreachable } from '../base/errors.ts';
import type { Log } from '../base/log.ts';
import { keepTrying } from '../base/retry.ts';
import type { Shards } from '../base/scope.ts';
import { type BackOff, Dropped } from './back-off.ts';
import { restOptions } from './rest-options.ts';

export interface DiscordConfig {
  readonly token: string;
  readonly apiUrl: string | undefined;
  readonly shardIds: readonly number[] | undefined;
  readonly shardCount: number | undefined;
}

/** What Discord says of the bot, without one of the day's logins being spent. */
export interface Installation {
  readonly application: APIApplication;
  /** Those in the settings, or as many as Discord asks for. */
  readonly shards: Shards;
  readonly logins: RESTGetAPIGatewayBotResult['session_start_limit'];
}

export const REFUSED_TOKEN =
  'Discord refused DISCORD_TOKEN. Copy a new one from the Bot page of the Developer Portal (Reset Token).';

/** Waits until Discord answers, and has a login left for each shard. */
export function awaitDiscord(
  config: DiscordConfig,
  backOff: BackOff,
  clock: Clock,
  log: Log,
): Promise<Installation> {
  const rest = briefRest(config, backOff);
  async function ask(): Promise<Installation> {
    const installation = await describeInstallation(config, rest);
    const { logins, shards } = installation;
    if (logins.remaining >= shards.ids.length) return installation;
    throw new Unreachable("The day's logins are used up.", logins.reset_after);
  }
  return keepTrying(ask, clock, log);
}

/** For a few calls with the bot's token, before or without the gateway. */
export function briefRest({ apiUrl, token }: DiscordConfig, backOff: BackOff): REST {
  const options = { hashSweepInterval: 0, handlerSweepInterval: 0 };
  return new REST({ ...restOptions(apiUrl, backOff), ...options }).setToken(token);
}

export async function describeInstallation(
  config: DiscordConfig,
  rest: REST,
): Promise<Installation> {
  try {
    const gateway = (await rest.get(Routes.gatewayBot())) as RESTGetAPIGatewayBotResult;
    if (!Number.isInteger(gateway.shards)) throw new Error('something else answered');
    const count = config.shardCount ?? gateway.shards;
    return {
      application: (await rest.get(Routes.currentApplication())) as APIApplication,
      shards: { count, ids: config.shardIds ?? Array.from({ length: count }, (_, id) => id) },
      logins: gateway.session_start_limit,
    };
  } catch (error) {
    if (error instanceof Dropped) throw new Unreachable(error.message, error.wait);
    if (error instanceof DiscordAPIError && error.status === 401)
      throw new SetupError(REFUSED_TOKEN);
    const check = config.apiUrl ? 'DISCORD_API_URL and the network' : 'the network';
    throw new Unreachable(`Discord could not be reached (${messageOf(error)}). Check ${check}.`);
  }
}
