import * as v from 'valibot';
import { itemAt } from '../../src/base/lists.ts';
import type { Decks, Region } from '../../src/questions/capitals/deck.ts';
import type { Language } from '../../src/text/language.ts';
import { idOf, type MadeQuestion, readTable } from './pack-files.ts';
import { TEXT } from './text.ts';

const CONTINENTS = ['europe', 'africa', 'asia', 'americas', 'oceania'] as const;

/**
 * `country` is its id in the decks, and `wrong` holds the codes of three others. A fact about the
 * flag is for a country whose capital is no plain matter, which a line under a flag can't explain.
 */
export const FLAGS = readTable(
  'flags',
  v.object({
    country: v.string(),
    code: v.string(),
    difficulty: v.pipe(v.string(), v.toNumber()),
    wrong: v.pipe(
      v.string(),
      v.transform((codes) => codes.split(' ')),
    ),
    englishFact: v.string(),
    frenchFact: v.string(),
  }),
);

export function flagImage(code: string): string {
  return `flags/${idOf(`flag ${code}`)}.png`;
}

export function flagQuestions(decks: Readonly<Record<Language, Decks>>): MadeQuestion[] {
  const countryOf = (code: string, language: Language): Region => {
    const id = FLAGS.find((flag) => flag.code === code)?.country;
    const countries = CONTINENTS.flatMap((continent) => decks[language][continent].regions);
    const country = countries.find((region) => region.id === id);
    if (!country) throw new Error(`No deck has the country ${code} of flags.csv.`);
    return country;
  };
  return FLAGS.map(({ country, code, difficulty, wrong, englishFact, frenchFact }) => ({
    id: idOf(`flag ${code}`),
    difficulty,
    category: CONTINENTS.find((name) => decks.en[name].regions.some(({ id }) => id === country)),
    image: flagImage(code),
    wording(language) {
      const { name, capitals, note } = countryOf(code, language);
      const fact = { en: englishFact, fr: frenchFact }[language];
      if (note && !fact) throw new Error(`${country} needs a fact in flags.csv.`);
      return {
        question: TEXT(language).whoseFlag,
        answer: name,
        wrong: wrong.map((other) => countryOf(other, language).name),
        explanation: fact || TEXT(language).itsCapital(itemAt(capitals, 0)),
      };
    },
  }));
}
