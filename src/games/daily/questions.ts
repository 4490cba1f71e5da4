import * as v from 'valibot';
import { itemAt } from '../../base/lists.ts';
import { Random } from '../../base/random.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { Draw } from '../../challenges/series.ts';
import { inEveryLanguage, inLanguage, type Translations } from '../../challenges/translations.ts';
import { CLASSIC, FLAGS, WORLD } from '../../packs/built-in.ts';
import { mathQuestions } from '../../questions/arithmetic/questions.ts';
import { DECK_NAMES, type DeckName, type Decks } from '../../questions/capitals/deck.ts';
import { capitalQuestion } from '../../questions/capitals/questions.ts';
import { collection } from '../../store/collection.ts';
import type { Write } from '../../store/store.ts';
import { currentQuestion } from '../quiz/walk.ts';
import { withStandIns } from '../tries.ts';
import type { State } from './rules.ts';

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
  { picker, records, settings, decks, newSeed }: Parts,
): Promise<{ draw: Draw; writes: Write[] }> {
  const random = new Random(newSeed());
  const pick = async (pack: string | undefined, count: number): Promise<Translations> =>
    picker.pickInEveryLanguage(await picker.open(scope, { pack }, count), count, {
      random,
      sharedBy: 'server',
    });
  // The classic seven always come in one order, so every day would get the same three.
  const trivia = await pick(settings.of(scope).pack === CLASSIC ? WORLD : undefined, ROUNDS);
  let tour = (await records.get(TOURS, scope)) ?? { next: 0, asked: [] };
  const stops: (Exclude<Stop, string> | Translations)[] = [];
  while (stops.length < ROUNDS) {
    let stop: Stop;
    [stop, tour] = nextStop(tour, decks.en, random);
    stops.push(stop === FLAGS ? await pick(FLAGS, 1) : stop);
  }
  const questions = await inEveryLanguage(newSeed(), (language, choices) => {
    const problems = mathQuestions(undefined, undefined, ROUNDS, language, choices);
    const geography = stops.flatMap((stop) => {
      if (!('deck' in stop)) return inLanguage(stop, language);
      const deck = decks[language][stop.deck];
      const regions = deck.regions.filter(({ id }) => id === stop.id);
      return regions.map((region) => capitalQuestion(deck, region, choices));
    });
    return inLanguage(trivia, language).flatMap((question, round) => [
      question,
      itemAt(geography, round),
      itemAt(problems, round),
    ]);
  });
  return { draw: { questions, seed: newSeed() }, writes: TOURS.put(scope, '', tour) };
}

/**
 * Replaces the questions to come that may not be asked. The one on screen can have lain there for a
 * day, so it goes too if it is now withheld: a new turn keeps a press from showing its answer.
 */
export async function withoutBarred(scope: string, state: State, parts: Parts): Promise<State> {
  const { subject } = currentQuestion(state);
  const isWithheld =
    subject.kind === 'trivia' && (await parts.availability.withheldFor(scope, subject));
  const from = state.answers.length + (isWithheld ? 0 : 1);
  const revised = await withStandIns(state, scope, from, parts.picker);
  return isWithheld && revised !== state ? { ...revised, turn: state.turn + 1 } : revised;
}

/** Each map in turn. A deck that has run out waits for the others, so that nothing comes twice. */
function nextStop({ next, asked }: Tour, decks: Decks, random: Random): [Stop, Tour] {
  const leftIn = (deck: DeckName): string[] =>
    decks[deck].regions.map(({ id }) => id).filter((id) => !asked.includes(`${deck}:${id}`));
  if (DECK_NAMES.every((deck) => leftIn(deck).length === 0))
    return nextStop({ next, asked: [] }, decks, random);
  const deck = itemAt(MAPS, next % MAPS.length);
  const later = { next: (next + 1) % MAPS.length, asked };
  if (deck === FLAGS) return [deck, later];
  if (leftIn(deck).length === 0) return nextStop(later, decks, random);
  const id = random.pick(leftIn(deck));
  return [
    { deck, id },
    { ...later, asked: [...asked, `${deck}:${id}`] },
  ];
}
