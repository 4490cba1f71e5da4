import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType as OptionType,
} from 'discord.js';
import { foldAccents } from '../text/fold.ts';
import { clip } from '../text/markdown.ts';
import type { Suggestion } from './command.ts';

export const MOST_SUGGESTIONS = 25;
const LONGEST_LABEL = 100;

export function matching(suggestions: readonly Suggestion[], typed: string): Suggestion[] {
  const words = foldAccents(typed).split(/\s+/);
  return suggestions
    .filter(({ name, value }) => {
      const text = foldAccents(`${name} ${value}`);
      return words.every((word) => text.includes(word));
    })
    .slice(0, MOST_SUGGESTIONS)
    .map(({ name, value }) => ({ name: clip(name, LONGEST_LABEL), value }));
}

/** After a paste or a change of channel, Discord's client sends a label in place of its value. */
export function valueMeant(suggestions: readonly Suggestion[], typed: string): string {
  if (suggestions.some(({ value }) => value === typed)) return typed;
  const labelled = suggestions.find(({ name }) => clip(name, LONGEST_LABEL) === typed);
  if (labelled || !typed.includes(' · ')) return labelled?.value ?? typed;
  // What follows the last dot is a detail, such as a count, that may have changed since.
  const [only, other] = suggestions.filter(({ name }) => headOf(name) === headOf(typed));
  return only && !other ? only.value : typed;
}

/** The names of the options that have suggestions, in the subcommand that was used. */
export function suggestedNames(
  options: readonly APIApplicationCommandOption[] = [],
  path: readonly (string | null)[],
): string[] {
  return options.flatMap((option) => {
    if (option.type === OptionType.String) return option.autocomplete ? [option.name] : [];
    return 'options' in option && path.includes(option.name)
      ? suggestedNames(option.options, path)
      : [];
  });
}

function headOf(label: string): string {
  return label.replace(/ · [^·]*$/, '');
}
