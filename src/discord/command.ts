import type {
  ChatInputCommandInteraction,
  RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Control } from '../engine/control.ts';
import type { HelpEntry } from '../engine/game.ts';
import type { Request } from '../sessions/request.ts';
import { TEXT as SESSIONS } from '../sessions/text/index.ts';
import type { Language } from '../text/language.ts';
import { Refusal } from '../text/refusal.ts';
import { TEXT } from './text/index.ts';

export type CommandOptions = ChatInputCommandInteraction['options'];

export interface Query {
  readonly scope: string;
  readonly language: Language;
  readonly canManageServer: boolean;
  readonly isStaff: boolean;
  /** The name of the option that wants suggestions, and what it holds so far. */
  readonly option: string;
  readonly typed: string;
  readonly options: Pick<
    CommandOptions,
    'get' | 'getBoolean' | 'getInteger' | 'getString' | 'getSubcommand' | 'getSubcommandGroup'
  >;
}

export interface Suggestion {
  readonly name: string;
  readonly value: string;
}

/** One slash command. `run` and each control must answer the request, or throw a `Refusal`. */
export interface SlashCommand<Services> {
  readonly definition: {
    readonly name: string;
    toJSON(): RESTPostAPIChatInputApplicationCommandsJSONBody;
  };
  /** For a command that starts no game. A game brings its own. */
  readonly help?: readonly HelpEntry[];
  run(request: Request, options: CommandOptions, services: Services): Promise<unknown>;
  /**
   * Everything that an option could be. The router keeps what matches the typing, and before `run`
   * it turns a label that was sent as a value back into the value.
   */
  suggest?(query: Query, services: Services): Promise<readonly Suggestion[]>;
  readonly controls?: readonly ControlHandler<Services>[];
}

export interface ControlHandler<Services> {
  readonly name: string;
  handle(request: Request, texts: readonly string[], services: Services): Promise<unknown>;
}

type Handle<Args, Services> = (
  request: Request,
  args: Args,
  services: Services,
) => Promise<unknown>;

export function on<Args, Services>(
  control: Control<Args>,
  handle: Handle<Args, Services>,
): ControlHandler<Services> {
  return {
    name: control.name,
    handle(request, texts, services) {
      const args = control.parse(texts);
      if (!args) throw new Refusal(TEXT.say('unknown'));
      return handle(request, args, services);
    },
  };
}

/** For a control that only its owner may use, if it has one. Others are told to type `command`. */
export function onOwner<Args extends { readonly ownerId?: string }, Services>(
  control: Control<Args>,
  command: string,
  handle: Handle<Args, Services>,
): ControlHandler<Services> {
  return on(control, (request, args, services) => {
    if (args.ownerId && args.ownerId !== request.player.id)
      throw new Refusal(SESSIONS.say('notYours', command));
    return handle(request, args, services);
  });
}

export function onManager<Args, Services>(
  control: Control<Args>,
  handle: Handle<Args, Services>,
): ControlHandler<Services> {
  return on(control, (request, args, services) => {
    requireManager(request);
    return handle(request, args, services);
  });
}

export function requireManager(request: Request): void {
  if (!request.canManageServer) throw new Refusal(TEXT.say('needsManager'));
}

export function onStaff<Args, Services>(
  control: Control<Args>,
  handle: Handle<Args, Services>,
): ControlHandler<Services> {
  return on(control, (request, args, services) => {
    requireStaff(request);
    return handle(request, args, services);
  });
}

export function requireStaff(request: Request): void {
  if (!request.isStaff) throw new Refusal(TEXT.say('needsStaff'));
}

/** For a game that others must see to play. */
export function requireAudience(request: Request): void {
  if (request.isForcedPrivate) throw new Refusal(TEXT.say('forcedPrivate'));
}
