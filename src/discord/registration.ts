import {
  type APIApplication,
  ApplicationIntegrationType as Install,
  DiscordAPIError,
  InteractionContextType as Context,
  RESTJSONErrorCodes,
  type RESTPostAPIChatInputApplicationCommandsJSONBody as CommandBody,
  Routes,
} from 'discord.js';
import * as v from 'valibot';
import type { Log } from '../base/log.ts';
import type { SlashCommand } from './command.ts';
import { messageOf, SetupError } from '../base/errors.ts';
import { collection } from '../store/collection.ts';
import type { RecordStore } from '../store/record-store.ts';
import type { Connection } from './connection.ts';

/** The one server that the commands were last registered in, unless that was everywhere. */
export const commandsServer = collection({
  name: 'commands-server',
  per: 'bot',
  shape: v.pipe(v.string(), v.digits()),
});

type Defined = Pick<SlashCommand<never>, 'definition'>;

/** The commands as Discord should list them. One server's list has no installs or contexts. */
export function commandBodies(
  commands: readonly Defined[],
  { integration_types_config: config }: APIApplication,
  guildId: string | undefined,
): CommandBody[] {
  const installs = [Install.GuildInstall, Install.UserInstall].filter((type) =>
    config ? type in config : type === Install.GuildInstall,
  );
  const everywhere = [Context.Guild, Context.BotDM];
  if (installs.includes(Install.UserInstall)) everywhere.push(Context.PrivateChannel);
  return commands.map(({ definition }) => {
    const { contexts = everywhere, ...body } = definition.toJSON();
    return guildId ? body : { ...body, contexts, integration_types: installs };
  });
}

/** Keeps the commands listed in one place: in the server that the settings name, or everywhere. */
export class Registration {
  readonly #connection: Connection;
  readonly #guildId: string | undefined;
  readonly #records: RecordStore;
  readonly #log: Log;
  readonly #cleared = new Set<string>();
  #isDone = false;

  constructor(connection: Connection, guildId: string | undefined, records: RecordStore, log: Log) {
    this.#connection = connection;
    this.#guildId = guildId;
    this.#records = records;
    this.#log = log;
  }

  /** Does nothing once it has succeeded. A refusal that will not pass is a `SetupError`. */
  async register(body: readonly CommandBody[]): Promise<void> {
    if (this.#isDone) return;
    const guildId = this.#guildId;
    try {
      await this.#list(guildId, body);
      if (guildId) await this.#list(undefined, []);
      const earlier = await this.#records.get(commandsServer, '');
      if (earlier !== guildId) {
        if (earlier) await this.#clear(earlier);
        await this.#records.update(commandsServer, '', '', () => guildId);
      }
      this.#isDone = true;
    } catch (err) {
      if (err instanceof DiscordAPIError) throw new SetupError(this.#explain(err));
      this.#log.warn(
        { err },
        'The commands could not be registered yet. Trying again in a minute.',
      );
    }
  }

  /** A command that belongs to some other server was registered before there was a record of it. */
  async noteUse(commandGuildId: string): Promise<void> {
    if (!this.#isDone || commandGuildId === this.#guildId || this.#cleared.has(commandGuildId))
      return;
    this.#cleared.add(commandGuildId);
    await this.#clear(commandGuildId);
  }

  async #clear(guildId: string): Promise<void> {
    try {
      await this.#list(guildId, []);
      this.#log.info({ guildId }, "Removed a server's own copy of the commands.");
    } catch (error) {
      if (!isAbsent(error)) throw error;
    }
  }

  #list(guildId: string | undefined, body: readonly object[]): Promise<unknown> {
    const { applicationId, client } = this.#connection;
    const path = guildId
      ? Routes.applicationGuildCommands(applicationId, guildId)
      : Routes.applicationCommands(applicationId);
    return client.rest.put(path, { body });
  }

  #explain(error: DiscordAPIError): string {
    return isAbsent(error)
      ? `The bot is not in the server that DISCORD_GUILD_ID names. Check the id, or invite it: ${this.#connection.inviteLink}`
      : `Discord did not accept the commands (${messageOf(error).replaceAll('\n', ' ')}).`;
  }
}

/** Whether an error says that the bot is not in the server. */
export function isAbsent(error: unknown): boolean {
  const code = error instanceof DiscordAPIError && error.code;
  return code === RESTJSONErrorCodes.MissingAccess || code === RESTJSONErrorCodes.UnknownGuild;
}
