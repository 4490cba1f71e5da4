import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { packagePath } from '../../base/package.ts';
import { foldAccents } from '../../text/fold.ts';
import { FORMATS } from '../../text/formats.ts';
import { type Language, LANGUAGES } from '../../text/language.ts';
import { DECK_NAMES, type DeckName, type Decks, type Region } from './deck.ts';
import { byName, hostsState } from './hosts-state.ts';
import { readStates } from './states-file.ts';

const wording = v.strictObject({
  name: v.string(),
  of: v.optional(v.string()),
  capitals: v.pipe(v.array(v.string()), v.nonEmpty()),
  spellings: v.optional(v.array(v.string()), []),
  traps: v.optional(v.array(v.string()), []),
  note: v.optional(v.string()),
});
const englishFile = v.array(wording);
const translationFile = v.record(v.string(), wording);

/**
 * Reads every deck, in every language. `statesFile` decides what the `us` deck asks;
 * `decks/us.json` only adds maps, spellings, traps and translations to the states that it knows.
 *
 * @throws SetupError if `statesFile` can't be read or has a bad line.
 */
export function loadDecks(
  statesFile = packagePath('assets/capitals/states.txt'),
): Readonly<Record<Language, Decks>> {
  const shipped = recordOf(DECK_NAMES, readRegions);
  const lines = readStates(statesFile);
  const english = { states: byName(shipped.us.en), asia: byName(shipped.asia.en) };
  return recordOf(LANGUAGES, (language) =>
    recordOf(DECK_NAMES, (name) => {
      const regions =
        name === 'us'
          ? lines.map((line) => hostsState(line, english, shipped.us[language], statesFile))
          : shipped[name][language];
      const { compare } = FORMATS(language);
      return { name, language, regions: regions.toSorted((a, b) => compare(a.name, b.name)) };
    }),
  );
}

function readRegions(deck: DeckName): Record<Language, Region[]> {
  const english = v.parse(englishFile, readJson(deck));
  const files = recordOf(LANGUAGES, (language) =>
    language === 'en'
      ? Object.fromEntries(english.map((region) => [region.name, region]))
      : v.parse(translationFile, readJson(`${language}/${deck}`)),
  );
  const wordingOf = (id: string, language: Language): v.InferOutput<typeof wording> => {
    const found = files[language][id];
    if (!found) throw new Error(`decks/${language}/${deck}.json lacks ${id}.`);
    return found;
  };
  return recordOf(LANGUAGES, (language) =>
    english.map(({ name: id }) => {
      const own = wordingOf(id, language);
      const all = LANGUAGES.map((each) => wordingOf(id, each));
      const accepted = new Set(
        all.flatMap(({ capitals, spellings }) => [...capitals, ...spellings]),
      );
      return {
        id,
        ...own,
        aliases: [...new Set(all.map(({ name }) => name))],
        spellings: [...accepted].filter((spelling) => !own.capitals.includes(spelling)),
        map: `capitals/maps/${deck}/${fileName(id)}.png`,
      };
    }),
  );
}

function readJson(name: string): unknown {
  return JSON.parse(readFileSync(packagePath(`assets/capitals/decks/${name}.json`), 'utf8'));
}

function recordOf<Key extends string, Value>(
  keys: readonly Key[],
  valueOf: (key: Key) => Value,
): Record<Key, Value> {
  return Object.fromEntries(keys.map((key) => [key, valueOf(key)])) as Record<Key, Value>;
}

function fileName(id: string): string {
  return foldAccents(id)
    .replace(/[^a-z]+/g, '-')
    .replace(/-$/, '');
}
