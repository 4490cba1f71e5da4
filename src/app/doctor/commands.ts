import { isDeepStrictEqual } from 'node:util';
import {
  type APIApplication,
  type APIApplicationCommand,
  type REST,
  type RESTGetAPICurrentUserGuildsResult,
  Routes,
} from 'discord.js';
import { COMMANDS } from '../../../commands/index.ts';
import { inviteLinkOf } from '../../discord/connection.ts';
import { commandBodies, isAbsent } from '../../discord/registration.ts';
import type { Check } from './check.ts';

/** One page of them. Each costs a call, and a running bot needs its share of the rate limit. */
const MOST_SERVERS = 200;

interface Described {
  readonly name: string;
  readonly description: string;
  readonly required?: boolean;
  readonly choices?: readonly { readonly value: string | number }[];
  readonly options?: readonly Described[];
  readonly contexts?: readonly number[] | null;
}

/** Whether Discord lists this release's commands, and each of them once. */
export async function commandChecks(
  rest: REST,
  application: APIApplication,
  guildId: string | undefined,
): Promise<Check[]> {
  const listedIn = (server?: string): Promise<APIApplicationCommand[] | undefined> =>
    rest
      .get(
        server
          ? Routes.applicationGuildCommands(application.id, server)
          : Routes.applicationCommands(application.id),
      )
      .then(
        (listed) => listed as APIApplicationCommand[],
        (error: unknown) => (isAbsent(error) ? undefined : Promise.reject(error)),
      );

  const listed = await listedIn(guildId);
  if (!listed) {
    const says = 'The bot is not in the server that DISCORD_GUILD_ID names.';
    return [{ says, remedy: `Check the id, or invite it: ${inviteLinkOf(application.id)}` }];
  }
  const servers = (await rest.get(Routes.userGuilds())) as RESTGetAPICurrentUserGuildsResult;
  const places = [undefined, ...servers.slice(0, MOST_SERVERS).map(({ id }) => id)];
  const others: string[] = [];
  for (const place of places)
    if (place !== guildId && (await listedIn(place))?.length)
      others.push(place ? `server ${place}` : 'every server');
  return [
    freshness(listed, commandBodies(COMMANDS, application, guildId), guildId === undefined),
    doubles(others, servers.length >= MOST_SERVERS),
  ];
}

function freshness(listed: Described[], wanted: Described[], isGlobal: boolean): Check {
  if (listed.length === 0)
    return { says: 'No commands are registered yet. The bot does that as it starts.' };
  const outlineIn = (commands: Described[], name: string): unknown => {
    const command = commands.find((each) => each.name === name);
    return command && [outline(command), isGlobal && command.contexts];
  };
  const stale = [...new Set([...wanted, ...listed].map(({ name }) => name))].filter(
    (name) => !isDeepStrictEqual(outlineIn(listed, name), outlineIn(wanted, name)),
  );
  if (stale.length === 0) return { says: `All ${wanted.length} commands are up to date.` };
  return {
    says: `These commands are stale: ${stale.map((name) => `/${name}`).join(', ')}.`,
    remedy: 'Stop any other program that uses this token, and restart the bot to register them.',
  };
}

function doubles(places: readonly string[], isPartial: boolean): Check {
  if (places.length === 0)
    return {
      says: `No command is doubled${isPartial ? ` in the first ${MOST_SERVERS} servers` : ''}.`,
    };
  return {
    says: `The commands are doubled by a second list, in ${places.join(', ')}.`,
    remedy: 'Restart the bot. If a copy stays, use it once in that server, and the bot removes it.',
  };
}

/** What a player sees of a command. Discord leaves out or fills in the rest as it likes. */
function outline({ name, description, required, choices, options }: Described): unknown {
  return [
    name,
    description,
    required ?? false,
    choices?.map(({ value }) => value) ?? [],
    options?.map(outline) ?? [],
  ];
}
