import * as v from 'valibot';
import { Random } from '../base/random.ts';
import { Question } from '../questions/question.ts';
import { type Language, LANGUAGES } from '../text/language.ts';

/**
 * A challenge's questions, with the same choices in the same places in each language. They are
 * stored whole, so that no later edit of a pack changes what was asked.
 */
export type Translations = { readonly en: readonly Question[] } & {
  readonly [Each in Language]?: readonly Question[];
};

export const Translations = v.objectWithRest(
  { en: v.array(Question) },
  v.array(Question),
) as unknown as v.GenericSchema<Translations>;

/** `draw` is given the same randomness each time. */
export async function inEveryLanguage(
  seed: number,
  draw: (language: Language, random: Random) => readonly Question[] | Promise<readonly Question[]>,
): Promise<Translations> {
  const lists = LANGUAGES.map(async (each) => [each, await draw(each, new Random(seed))]);
  return Object.fromEntries(await Promise.all(lists)) as Translations;
}

/** English stands in for a language that was added after they were stored. */
export function inLanguage(translations: Translations, language: Language): readonly Question[] {
  return translations[language] ?? translations.en;
}
