import { ApplicationIntegrationType, OAuth2Scopes } from 'discord.js';
import { HOUR } from '../../base/clock.ts';
import type { Installation } from '../../discord/installation.ts';
import type { Check } from './check.ts';

/** Fewer than this means that something has used nine tenths of the usual thousand. */
const FEW_LOGINS = 100;

/** The application's settings in the Developer Portal, which the bot also checks as it starts. */
export function applicationChecks(installation: Installation): Check[] {
  return [endpoint, codeGrant, installs, logins].map((check) => check(installation));
}

function endpoint({ application }: Installation): Check {
  // The address is not repeated, since it may hold a secret.
  return application.interactions_endpoint_url
    ? {
        says: 'An Interactions Endpoint URL is set, so Discord sends every click there and none here.',
        remedy: "Empty it, on the Developer Portal's General Information page.",
      }
    : { says: 'No Interactions Endpoint URL takes the clicks.' };
}

function codeGrant({ application }: Installation): Check {
  return application.bot_require_code_grant
    ? {
        says: "The application requires an OAuth2 code grant, so its invite link can't add the bot.",
        remedy: "Turn Requires OAuth2 Code Grant off, on the Developer Portal's Bot page.",
      }
    : { says: 'The invite link needs no code grant.' };
}

function installs({ application }: Installation): Check {
  const config = application.integration_types_config;
  const inServers = config?.[ApplicationIntegrationType.GuildInstall];
  if (config && !inServers) {
    return {
      says: "Guild Install is off, so the bot can't be added to a server.",
      remedy: "Tick it, on the Developer Portal's Installation page.",
    };
  }
  const scopes = (inServers?.oauth2_install_params ?? application.install_params)?.scopes;
  if (!scopes) return { says: 'There are no Default Install Settings, so use the invite link.' };
  return scopes.includes(OAuth2Scopes.Bot)
    ? { says: 'The Default Install Settings add the bot.' }
    : {
        says: 'The Default Install Settings lack the bot scope, so Add App gives a server the commands, but no bot to post or give roles.',
        remedy: "Add bot to Guild Install's scopes, on the Developer Portal's Installation page.",
      };
}

function logins({ logins: { remaining, total, reset_after }, shards }: Installation): Check {
  const says = `${remaining} of the day's ${total} logins are left.`;
  if (remaining >= Math.max(FEW_LOGINS, shards.count)) return { says };
  return {
    says,
    remedy:
      'Look for a copy of the bot that keeps restarting, since Discord resets the token of one ' +
      `that uses them all. More come in ${Math.ceil(reset_after / HOUR)} h.`,
  };
}
