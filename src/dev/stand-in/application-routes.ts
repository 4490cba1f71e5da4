// The application itself: its gateway, its settings and its commands.
import { HOUR } from '../../base/clock.ts';
import { APPLICATION_ID, BOT_USER } from './application.ts';
import { ApiError } from './api-error.ts';
import type { Registry } from './registry.ts';
import { api, type Call, type Route } from './route.ts';
import type { Servers } from './servers.ts';
import type { Settings } from './settings.ts';

export interface ApplicationParts {
  readonly gatewayUrl: string;
  readonly shards: number;
  readonly settings: Readonly<Settings>;
  readonly registry: Registry;
  readonly servers: Servers;
}

const COMMANDS = api('/applications/(?<app>\\d+)(/guilds/(?<guild>\\d+))?/commands');
const APPLICATION = api('(/oauth2)?/applications/(@|%40)me');
const SERVERS = api('/users/(@|%40)me/guilds');
const SERVERS_A_PAGE = 200;

export function applicationRoutes(parts: ApplicationParts): Route[] {
  const { gatewayUrl, shards, settings, registry, servers } = parts;

  function describeGateway(): object {
    // The high concurrency spares a sharded bot its five seconds' wait between shards.
    const limit = {
      total: 1000,
      remaining: settings.loginsLeft,
      reset_after: HOUR,
      max_concurrency: 64,
    };
    return { url: gatewayUrl, shards, session_start_limit: limit };
  }

  function describeApplication(): object {
    const defaults = {
      oauth2_install_params: { scopes: settings.installScopes, permissions: '0' },
    };
    return {
      id: APPLICATION_ID,
      name: BOT_USER.username,
      bot: BOT_USER,
      bot_require_code_grant: settings.requiresCodeGrant,
      interactions_endpoint_url: settings.interactionsEndpoint,
      integration_types_config: Object.fromEntries(
        registry.installTypes().map((type) => [type, type === 0 ? defaults : {}]),
      ),
    };
  }

  function listServers({ query }: Call): object {
    const after = BigInt(/\bafter=(\d+)/.exec(query)?.[1] ?? 0);
    const ids = servers.withBot().map(({ id }) => BigInt(id));
    const page = ids.filter((id) => id > after).sort((a, b) => Number(a - b));
    return page.slice(0, SERVERS_A_PAGE).map((id) => ({ id: String(id), name: 'Server' }));
  }

  /** The server whose commands are meant, or nothing for the global ones. */
  function scope({ params: { app, guild } }: Call): string | undefined {
    if (app !== APPLICATION_ID || (guild && !servers.open(guild).hasBot)) throw new ApiError(50001);
    return guild;
  }

  const register = (call: Call): object => registry.overwrite(scope(call), call.body.json);

  return [
    { kind: 'gateway', method: 'GET', path: api('/gateway/bot'), apply: describeGateway },
    { kind: 'register', method: 'PUT', path: COMMANDS, apply: register },
    { kind: 'read', method: 'GET', path: COMMANDS, apply: (call) => registry.in(scope(call)) },
    { kind: 'read', method: 'GET', path: APPLICATION, apply: describeApplication },
    { kind: 'read', method: 'GET', path: api('/users/(@|%40)me'), apply: () => BOT_USER },
    { kind: 'read', method: 'GET', path: SERVERS, apply: listServers },
  ];
}
