import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  type Interaction,
  InteractionResponseType,
} from 'discord.js';
import { MINUTE } from '../base/clock.ts';
import { Recent } from '../base/recent.ts';
import { scopeOf } from '../base/scope.ts';
import { readMoveId } from '../engine/move-id.ts';
import type { Settings } from '../servers/settings.ts';
import type { Request } from '../sessions/request.ts';
import type { Runtime } from '../sessions/runtime.ts';
import { Sessions } from '../sessions/sessions.ts';
import { StoreError } from '../store/store.ts';
import type { Language, Phrase } from '../text/language.ts';
import { Refusal } from '../text/refusal.ts';
import type { ControlHandler, SlashCommand, Suggestion } from './command.ts';
import { DoubleTaps, type Tap } from './double-taps.ts';
import { type Answerable, Responder } from './responder.ts';
import { type Rights, rightsOf } from './rights.ts';
import { matching, suggestedNames, valueMeant } from './suggestions.ts';
import { TEXT } from './text/index.ts';
import type { Wire } from './wire.ts';

const COMMANDS_A_MINUTE = 60;

type RouterServices = Pick<Runtime, 'clock' | 'tasks' | 'log'> & {
  readonly sessions: Sessions;
  readonly settings: Settings;
};

/** Takes each interaction to its command or game, and sees that it gets an answer. */
export class Router<Services extends RouterServices> {
  readonly #commands: ReadonlyMap<string, SlashCommand<Services>>;
  readonly #controls: ReadonlyMap<string, ControlHandler<Services>>;
  readonly #services: Services;
  readonly #wire: Wire;
  /** Until the stored games are back, interactions wait on this. */
  #opening: Promise<void> | undefined;
  #open: (() => void) | undefined;
  /** The commands and forms that have come. `#taps` knows a press that comes twice. */
  readonly #seen: Recent;
  readonly #users: Recent;
  readonly #taps = new DoubleTaps();

  constructor(commands: readonly SlashCommand<Services>[], services: Services, wire: Wire) {
    this.#commands = new Map(commands.map((command) => [command.definition.name, command]));
    this.#controls = new Map(
      commands.flatMap(({ controls = [] }) => controls.map((each) => [each.name, each])),
    );
    this.#services = services;
    this.#wire = wire;
    this.#opening = new Promise((resolve) => (this.#open = resolve));
    this.#seen = new Recent(services.clock, 5 * MINUTE);
    this.#users = new Recent(services.clock, MINUTE);
  }

  open(): void {
    this.#open?.();
    this.#opening = undefined;
  }

  async route(interaction: Interaction): Promise<void> {
    if (interaction.isAutocomplete()) return this.#suggest(interaction);
    if (interaction.isContextMenuCommand() || interaction.isPrimaryEntryPointCommand()) return;
    const tap = tapOf(interaction, this.#services.sessions);
    const verdict = tap && this.#taps.judge(tap);
    if (tap ? verdict === 'redelivered' : this.#seen.isRepeat(interaction.id)) return;

    const { clock, tasks, log } = this.#services;
    const request = new Responder(
      interaction,
      this.#languageOf(interaction),
      this.#rightsOf(interaction),
      this.#wire,
      clock,
      tasks,
    );
    if (verdict === 'surplus') return tasks.track(request.acknowledge());
    try {
      if (this.#opening) await this.#opening;
      await this.#dispatch(interaction, request);
    } catch (err) {
      if (tap && !(err instanceof Refusal)) this.#taps.withdraw(tap);
      if (err instanceof StoreError) log.warn({ err }, 'The database failed a request.');
      else if (!(err instanceof Refusal)) log.error({ err }, 'A request failed.');
      const text = (err instanceof Refusal ? err.phrase : apology(err))(request.language);
      await (err instanceof StoreError ? request.tellApart(text) : request.tell(text));
    }
  }

  #dispatch(interaction: Answerable, request: Request): Promise<unknown> {
    if (interaction.isChatInputCommand()) return this.#run(interaction, request);
    const services = this.#services;
    const moveId = readMoveId(interaction.customId);
    if (moveId) return services.sessions.press(request, moveId);
    const parts = interaction.customId.split(':');
    const control = this.#controls.get(parts.slice(0, 2).join(':'));
    if (!control) throw new Refusal(TEXT.say('unknown'));
    return control.handle(request, parts.slice(2), services);
  }

  async #run(interaction: ChatInputCommandInteraction, request: Request): Promise<unknown> {
    if (this.#users.count(request.player.id) > COMMANDS_A_MINUTE)
      throw new Refusal(TEXT.say('tooFast', COMMANDS_A_MINUTE));
    const command = this.#commands.get(interaction.commandName);
    if (!command) throw new Refusal(TEXT.say('unknown'));
    const { options } = interaction;
    const path = [options.getSubcommandGroup(), options.getSubcommand(false)];
    const names = command.suggest ? suggestedNames(command.definition.toJSON().options, path) : [];
    // In order, since one option's suggestions can depend on the value of an earlier one.
    for (const option of names.map((name) => options.get(name))) {
      if (typeof option?.value !== 'string') continue;
      const suggestions = await this.#lookUp(interaction, option.name, option.value);
      option.value = valueMeant(suggestions, option.value);
    }
    return command.run(request, options, this.#services);
  }

  #languageOf({ guildId, channelId, locale }: Interaction): Language {
    return this.#services.settings.languageFor(scopeOf(guildId, channelId ?? ''), locale);
  }

  #rightsOf(interaction: Interaction): Rights {
    return rightsOf(interaction, this.#services.settings.of(interaction.guildId ?? '').staff);
  }

  async #lookUp(
    interaction: AutocompleteInteraction | ChatInputCommandInteraction,
    option: string,
    typed: string,
  ): Promise<readonly Suggestion[]> {
    const { guildId, channelId, commandName, options } = interaction;
    const query = {
      scope: scopeOf(guildId, channelId),
      language: this.#languageOf(interaction),
      ...this.#rightsOf(interaction),
      option,
      typed,
      options,
    };
    try {
      return (await this.#commands.get(commandName)?.suggest?.(query, this.#services)) ?? [];
    } catch (err) {
      if (!(err instanceof Refusal))
        this.#services.log.warn({ err }, 'Suggestions could not be read.');
      return [];
    }
  }

  /** Autocomplete cannot be deferred, so a slow look-up suggests nothing. */
  async #suggest(interaction: AutocompleteInteraction): Promise<void> {
    const { name, value } = interaction.options.getFocused(true);
    const found = await new Promise<readonly Suggestion[]>((resolve) => {
      const cancel = this.#services.clock.after(this.#wire.patienceFor(interaction.id), () =>
        resolve([]),
      );
      void this.#lookUp(interaction, name, value).then(resolve).finally(cancel);
    });
    const choices = matching(found, value);
    await this.#wire.answer(
      interaction,
      InteractionResponseType.ApplicationCommandAutocompleteResult,
      { choices },
    );
  }
}

/** A press or a pick. Neither a command nor a form's submit can be half of a double tap. */
function tapOf(interaction: Answerable, sessions: Sessions): Tap | undefined {
  if (!interaction.isMessageComponent()) return undefined;
  const { id, user, message, customId } = interaction;
  const moveId = readMoveId(customId);
  const isRacing = moveId && sessions.isRacing(moveId);
  return { id, playerId: user.id, messageId: message.id, turn: moveId?.turn, isRacing };
}

function apology(error: unknown): Phrase {
  return TEXT.say(error instanceof StoreError ? 'databaseDown' : 'fault');
}
