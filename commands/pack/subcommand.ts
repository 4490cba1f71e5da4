import type { SlashCommandSubcommandBuilder } from 'discord.js';
import type { Command, Services } from '../../src/app/services.ts';
import { logAdmin } from '../../src/discord/admin-log.ts';
import type { CommandOptions, Query, Suggestion } from '../../src/discord/command.ts';
import { suggestedOption } from '../../src/discord/definitions.ts';
import { packSuggestions } from '../../src/discord/pack-options.ts';
import type { Screen } from '../../src/engine/screen.ts';
import { type PackChanges, type Remark, withRemarks } from '../../src/packs/changes.ts';
import type { PackInfo } from '../../src/packs/edition.ts';
import { TEXT } from '../../src/packs/text/index.ts';
import type { Request } from '../../src/sessions/request.ts';
import { Refusal } from '../../src/text/refusal.ts';

/** One of `/pack`'s subcommands, with the controls on its screens. */
export interface Subcommand extends Pick<Command, 'run' | 'suggest' | 'controls'> {
  readonly definition: SlashCommandSubcommandBuilder;
  /** Otherwise it is for staff. */
  readonly isForEveryone?: boolean;
}

export const nameOption = suggestedOption('name', TEXT.say('nameOption')).setRequired(true);

export async function suggestOwnPacks(
  { scope, language }: Query,
  { storedPacks }: Services,
): Promise<Suggestion[]> {
  return packSuggestions(await storedPacks.packs(scope), language);
}

/** The pack that the `name` option names. Refuses a built-in one. */
export async function ownPack(
  scope: string,
  options: Pick<CommandOptions, 'getString'>,
  { library }: Services,
): Promise<PackInfo> {
  const pack = await library.require(scope, options.getString('name') ?? '', true);
  if (pack.isBuiltIn) throw new Refusal(TEXT.say('builtInStays'));
  return pack;
}

/** Tells every game of questions that were changed, and adds what they say to `screen`. */
export async function announced(
  screen: Screen,
  { scope, language }: Request,
  changed: Pick<PackChanges, 'pack' | 'by' | 'questions'>,
  services: Services,
): Promise<Screen> {
  // An import that matched nothing may still have brought questions back under new ids.
  if (changed.questions.length === 0 && changed.by === 'edit') return screen;
  const changes = { ...changed, scope, language };
  const remarks = services.games.map(async (game): Promise<Remark> => {
    try {
      return (await game.onPackChanged?.(changes, services)) ?? {};
    } catch (error) {
      // The pack is saved by now, which the usual apology would deny.
      services.log.error({ err: error, scope }, 'A game could not follow a change to a pack.');
      return { line: TEXT(language).marksNotUpdated };
    }
  });
  return withRemarks(screen, await Promise.all(remarks));
}

export function logAction(
  request: Request,
  action: string,
  ids: { readonly packId: string; readonly questionId?: string },
  { log }: Pick<Services, 'log'>,
): void {
  logAdmin(log, request, `pack ${action}`, ids);
}
