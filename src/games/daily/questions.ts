import * as v from 'valibot';
import { itemAt } from '../../base/lists.ts';
import { Random } from '../../base/random.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { Draw } from '../../challenges/series.ts';
import { inEveryLanguage, inLanguage, type Translations } from '../../challenges/translations.ts';
import { CLASSIC, FLAGS, WORLD } from '../../packs/built-in.ts';
import type { Playable } from '../../packs/playable.ts';
import { mathQuestions } from '../../questions/arithmetic/questions.ts';
import {
  DECK_NAMES,
  type Deck,
  type DeckName,
  type Decks,
  type Region,
} from '../../questions/capitals/deck.ts';
import { capitalQuestion } from '../../questions/capitals/questions.ts';
import { describeKey } from '../../questions/kinds/index.ts';
import { collection } from '../../store/collection.ts';
import type { Write } from '../../store/store.ts';
import { LANGUAGES } from '../../text/language.ts';
import type { Daily } from './day.ts';

const ROUNDS = 3;
const MAPS = [...DECK_NAMES, FLAGS] as const;

const Tour = v.object({
  /** Its place in `MAPS`. */
  next: v.number(),
  /** The regions whose capitals have been asked, as `deck:id`. */
  asked: v.array(v.string()),
});
type Tour = v.InferOutput<typeof Tour>;

/** How far a server's dailies have come through the capitals and the flags. */
export const TOURS = collection<Tour>({ name: 'daily-tour', shape: Tour });

type Stop = { readonly deck: DeckName; readonly id: string } | typeof FLAGS;

/** Three rounds of trivia, geography and a problem, the trivia getting harder. */
export async function drawDaily(
  scope: string,
  { picker, records, decks, newSeed }: Parts,
): Promise<Pick<Daily, 'passedOver'> & { draw: Draw; writes: Write[] }> {
  const random = new Random(newSeed());
  const pick = (playable: Playable): Promise<Translations> =>
    picker.pickInEveryLanguage(playable, playable.needed, { random, sharedBy: 'server' });
  const usual = (await picker.source(scope, {})).pack.id;
  // The classic seven always come in one order, so every day would get the same three.
  const playable = await picker.open(scope, usual === CLASSIC ? { pack: WORLD } : {}, ROUNDS);
  const trivia = await pick(playable);
  let said = textOf(trivia);
  const isGivenAway = (deck: DeckName, id: string): boolean =>
    LANGUAGES.some((language) =>
      regionOf(decks[language][deck], id).capitals.some((capital) => said.includes(capital)),
    );
  let tour = (await records.get(TOURS, scope)) ?? { next: 0, asked: [] };
  const stops: (Exclude<Stop, string> | Translations)[] = [];
  while (stops.length < ROUNDS) {
    let stop: Stop;
    [stop, tour] = nextStop(tour, decks.en, isGivenAway, random);
    const next = stop === FLAGS ? await pick(await picker.open(scope, { pack: FLAGS }, 1)) : stop;
    if (!('deck' in next)) said += textOf(next);
    stops.push(next);
  }
  const questions = await inEveryLanguage(newSeed(), (language, choices) => {
    const problems = mathQuestions(undefined, undefined, ROUNDS, language, choices);
    const geography = stops.flatMap((stop) => {
      if (!('deck' in stop)) return inLanguage(stop, language);
      const deck = decks[language][stop.deck];
      return capitalQuestion(deck, regionOf(deck, stop.id), choices);
    });
    return inLanguage(trivia, language).flatMap((question, round) => [
      question,
      itemAt(geography, round),
      itemAt(problems, round),
    ]);
  });
  const why = usual === CLASSIC ? 'classic' : 'short';
  return {
    draw: { questions, seed: newSeed() },
    writes: TOURS.put(scope, '', tour),
    passedOver: playable.pack.id === usual ? undefined : why,
  };
}

/** Each map in turn. A deck with nothing to ask waits for the others, so that nothing comes twice. */
function nextStop(
  { next, asked }: Tour,
  decks: Decks,
  isGivenAway: (deck: DeckName, id: string) => boolean,
  random: Random,
): [Stop, Tour] {
  const leftIn = (deck: DeckName): string[] =>
    decks[deck].regions.map(({ id }) => id).filter((id) => !asked.includes(`${deck}:${id}`));
  if (DECK_NAMES.every((deck) => leftIn(deck).length === 0))
    return nextStop({ next, asked: [] }, decks, isGivenAway, random);
  const deck = itemAt(MAPS, next % MAPS.length);
  const later = { next: (next + 1) % MAPS.length, asked };
  if (deck === FLAGS) return [deck, later];
  const id = random.shuffle(leftIn(deck)).find((each) => !isGivenAway(deck, each));
  if (!id) return nextStop(later, decks, isGivenAway, random);
  return [
    { deck, id },
    { ...later, asked: [...asked, `${deck}:${id}`] },
  ];
}

function regionOf({ regions }: Deck, id: string): Region {
  return itemAt(
    regions,
    regions.findIndex((region) => region.id === id),
  );
}

/** What a player has read of these questions once they are marked, but for the wrong choices. */
function textOf(translations: Translations): string {
  return LANGUAGES.flatMap((language) =>
    inLanguage(translations, language).flatMap((question) => [
      question.prompt,
      describeKey(question, language),
      question.explanation,
    ]),
  ).join('\n');
}
