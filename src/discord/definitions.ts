import {
  InteractionContextType,
  Locale,
  type LocalizationMap,
  type SharedNameAndDescription,
  SlashCommandBooleanOption,
  SlashCommandBuilder,
  SlashCommandIntegerOption,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
} from 'discord.js';
import { type Language, languageOf, type Phrase } from '../text/language.ts';

// Commands and options, described in every language. Their names are the same in all of them.

/** By Discord's locales, of which a language may have several. */
export function translations(phrase: Phrase): LocalizationMap {
  const locales = Object.values(Locale).filter((locale) => languageOf(locale) !== 'en');
  return Object.fromEntries(locales.map((locale) => [locale, phrase(languageOf(locale))]));
}

export function described<Builder extends SharedNameAndDescription>(
  builder: Builder,
  name: string,
  description: Phrase,
): Builder {
  return builder
    .setName(name)
    .setDescription(description('en'))
    .setDescriptionLocalizations(translations(description));
}

export function slashCommand(name: string, description: Phrase): SlashCommandBuilder {
  return described(new SlashCommandBuilder(), name, description);
}

/** One that only works in a server, and so is offered nowhere else. */
export function serverCommand(name: string, description: Phrase): SlashCommandBuilder {
  return slashCommand(name, description).setContexts(InteractionContextType.Guild);
}

export function subcommand(name: string, description: Phrase): SlashCommandSubcommandBuilder {
  return described(new SlashCommandSubcommandBuilder(), name, description);
}

export function textOption(name: string, description: Phrase): SlashCommandStringOption {
  return described(new SlashCommandStringOption(), name, description);
}

export function flagOption(name: string, description: Phrase): SlashCommandBooleanOption {
  return described(new SlashCommandBooleanOption(), name, description);
}

export function numberOption(
  name: string,
  description: Phrase,
  min: number,
  max: number,
): SlashCommandIntegerOption {
  return described(new SlashCommandIntegerOption(), name, description)
    .setMinValue(min)
    .setMaxValue(max);
}

export function suggestedOption(name: string, description: Phrase): SlashCommandStringOption {
  return textOption(name, description).setAutocomplete(true).setMaxLength(100);
}

/** A translated choice still begins with its value, so that examples work in every language. */
export function choiceOption<Value extends string>(
  name: string,
  description: Phrase,
  values: readonly Value[],
  labels: (language: Language) => Readonly<Record<Value, string>>,
): SlashCommandStringOption {
  return textOption(name, description).addChoices(
    values.map((value) => ({
      name: value,
      name_localizations: translations((language) => `${value} · ${labels(language)[value]}`),
      value,
    })),
  );
}

/** Narrows an option to the values that it can have. */
export function oneOf<T extends string>(values: readonly T[], text: string | null): T | undefined {
  return values.find((value) => value === text);
}
