import { itemAt } from '../base/lists.ts';
import { Random } from '../base/random.ts';
import type { Players } from '../players/players.ts';
import { cutToFour } from '../questions/kinds/choice/four.ts';
import type { Question } from '../questions/question.ts';
import type { RecordStore } from '../store/record-store.ts';
import { type Language, LANGUAGES } from '../text/language.ts';
import { ask, type Chosen, randomFor, sightingOf } from './asking.ts';
import { type Availability, type Bars, isBarred } from './availability.ts';
import { withBorrowedChoices } from './borrowing.ts';
import { CLASSIC, WORLD } from './built-in.ts';
import { type Category, categoryNamed } from './categories.ts';
import { choose, type Drawing } from './choosing.ts';
import { clashingWith, type QuestionId } from './edition.ts';
import { Lexicons } from './lexicons.ts';
import type { OpenPack, PackLibrary } from './library.ts';
import { barsFor, narrow, type Playable, requireEnough, standInsFor } from './playable.ts';
import type { Selection } from './selection.ts';
import { extendHistory } from './server-history.ts';

interface PickerParts {
  readonly library: PackLibrary;
  readonly availability: Availability;
  readonly players: Players;
  readonly records: RecordStore;
  readonly settings: {
    of(scope: string): { readonly pack?: string };
    topicsOff(scope: string, packId: string): readonly string[];
  };
}

/** Draws a game's questions from a pack. */
export class QuestionPicker {
  readonly #parts: PickerParts;
  readonly #lexicons: Lexicons;

  constructor(parts: PickerParts) {
    this.#parts = parts;
    this.#lexicons = new Lexicons(parts.library);
  }

  /** Refuses a selection that has fewer than `needed` questions to play. */
  async open(scope: string, selection: Selection, needed: number): Promise<Playable> {
    const { availability, settings } = this.#parts;
    const { pack, packName, category, difficulty, use } = selection;
    const source = await this.source(scope, selection);
    const bars = await availability.of(scope, source.pack.id);
    const topicsOff = category || isPlanned(use) ? [] : settings.topicsOff(scope, source.pack.id);
    if (topicsOff.length > 0 && (await this.source(scope, {})).pack.id === source.pack.id) {
      const onTopic = narrow(source, selection, bars, needed, topicsOff);
      if (onTopic.ids.length >= Math.max(needed, 1)) return onTopic;
    }
    const playable = narrow(source, selection, bars, needed);
    const isUnasked = ![pack, packName, category, difficulty].some(Boolean);
    if (isUnasked && playable.ids.length < needed && source.pack.id !== WORLD)
      return { ...(await this.open(scope, { pack: WORLD, use }, needed)), isFallback: true };
    requireEnough(playable);
    return playable;
  }

  /** The pack that a selection means. */
  async source(scope: string, selection: Selection): Promise<OpenPack> {
    const { library, settings } = this.#parts;
    const { pack: id, packName, category, allowHidden = false } = selection;
    if (packName) return library.open(scope, await library.require(scope, packName, allowHidden));
    const pack = await library.byId(scope, id || (!category && settings.of(scope).pack) || WORLD);
    // A hidden pack is played only when it is asked for.
    if (pack && (!pack.isHidden || (id && allowHidden))) return library.open(scope, pack);
    return this.source(scope, id ? { packName: id, allowHidden } : { pack: WORLD });
  }

  /** Up to `length` questions, from the easiest up. */
  async pick(
    playable: Playable,
    length: number,
    drawing: Drawing & { readonly language: Language },
  ): Promise<Question[]> {
    const chosen = await this.#choose(playable, length, drawing);
    return this.#ask(playable, chosen, drawing.language, drawing.random);
  }

  /** One draw, with the same choices in the same places in each language. */
  async pickInEveryLanguage(
    playable: Playable,
    length: number,
    drawing: Drawing,
  ): Promise<Record<Language, Question[]>> {
    const chosen = await this.#choose(playable, length, drawing);
    const seed = drawing.random.between(0, 2 ** 32 - 1);
    const lists = LANGUAGES.map(async (language) => [
      language,
      await this.#ask(playable, chosen, language, new Random(seed)),
    ]);
    return Object.fromEntries(await Promise.all(lists)) as Record<Language, Question[]>;
  }

  /** Every question as it was written, each with its category. */
  async inWrittenOrder(
    playable: Playable,
    language: Language,
    random: Random,
  ): Promise<{ question: Question; category?: Category }[]> {
    const { library } = this.#parts;
    const { index, positions, bars } = playable;
    const wanted = positions.filter((position) => !isBarred(bars, itemAt(index.ids, position)));
    const found = await library.questionsAt(playable, wanted, language);
    const lexicons = await this.#lexicons.for(playable, found, language);
    return found.map((placed) => {
      const name = index.categories[itemAt(index.categoryAt, placed.position)];
      const category = name === undefined ? undefined : categoryNamed(name, playable.pack);
      return { question: ask(playable, placed, random, lexicons), category };
    });
  }

  /**
   * The questions of those ids, without any that are deleted or withheld. One `seed` gives a
   * question's choices one order, in any language and in any list.
   */
  async realise(
    scope: string,
    wanted: readonly QuestionId[],
    language: Language,
    seed: number,
    use?: Selection['use'],
  ): Promise<Question[]> {
    const { library, availability } = this.#parts;
    const found = new Map<string, Question>();
    for (const packId of new Set(wanted.map(({ pack }) => pack))) {
      const pack = await library.byId(scope, packId);
      if (!pack) continue;
      const source = await library.open(scope, pack);
      const bars = barsFor(use, await availability.of(scope, packId));
      const positions = wanted
        .filter(({ id }) => !bars.withheldFor(id))
        .map(({ id }) => source.index.ids.indexOf(id));
      const hasFour = use === 'fourChoices';
      const random = randomFor(seed, packId);
      const stored = await library.questionsAt(source, positions, language);
      const written = await withBorrowedChoices(
        library,
        { ...source, bars },
        stored,
        hasFour,
        language,
        random,
      );
      const lexicons = await this.#lexicons.for(source, written, language);
      for (const placed of written) {
        const id = itemAt(source.index.ids, placed.position);
        const question = ask(source, placed, randomFor(seed, id), lexicons);
        found.set(`${packId}:${id}`, hasFour ? withFour(question, random) : question);
      }
    }
    return wanted.flatMap(({ pack, id }) => found.get(`${pack}:${id}`) ?? []);
  }

  /**
   * Puts a like question in the place of each, from `from` on, that is switched off or withheld. One
   * `seed` gives the same ones in any language. If there is none to replace, the list comes back.
   */
  async replaceSwitchedOff(
    scope: string,
    questions: readonly Question[],
    language: Language,
    seed: number,
    from = 0,
    use?: Selection['use'],
  ): Promise<readonly Question[]> {
    const barsByPack = new Map<string, Bars>();
    let replaced = questions;
    for (const [place, { subject }] of questions.entries()) {
      if (place < from || subject.kind !== 'trivia') continue;
      const bars =
        barsByPack.get(subject.pack) ?? (await this.#parts.availability.of(scope, subject.pack));
      barsByPack.set(subject.pack, bars);
      if (!isBarred(bars, subject.id)) continue;
      const taken = [...questions, ...replaced].flatMap((each) =>
        each.subject.kind === 'trivia' ? [each.subject] : [],
      );
      const standIn = await this.#standIn(scope, subject, taken, seed, use);
      const [question] = await this.realise(scope, standIn ? [standIn] : [], language, seed, use);
      if (question) replaced = replaced.with(place, question);
    }
    return replaced;
  }

  /** From the question's own pack while that has any to spare, and otherwise from `world`. */
  async #standIn(
    scope: string,
    { pack: packId, id }: QuestionId,
    taken: readonly QuestionId[],
    seed: number,
    use: Selection['use'],
  ): Promise<QuestionId | undefined> {
    const { library, availability } = this.#parts;
    const pack = await library.byId(scope, packId);
    const world = await this.source(scope, { pack: WORLD });
    const home = pack ? await library.open(scope, pack) : world;
    const position = home.index.ids.indexOf(id);
    const rung = Number(home.index.difficulties[position] ?? 0);
    // The classic seven are a ladder, so none of them can stand in for another.
    for (const source of packId === CLASSIC ? [world] : [home, world]) {
      const bars = await availability.of(scope, source.pack.id);
      const ids = taken.filter((each) => each.pack === source.pack.id).map((each) => each.id);
      const used = new Set([...ids, ...clashingWith(source.index, ids)]);
      const category = source === home ? home.index.categoryAt[position] : undefined;
      const likest = standInsFor(
        source,
        { rung, category, use },
        (each) => used.has(each) || isBarred(bars, each),
      );
      if (likest.length > 0) return { pack: source.pack.id, id: randomFor(seed, id).pick(likest) };
    }
    return undefined;
  }

  async #choose(playable: Playable, length: number, drawing: Drawing): Promise<Chosen[]> {
    const { scope, pack, positions } = playable;
    const { records, players } = this.#parts;
    const { playerId, sharedBy } = drawing;
    if (pack.id === CLASSIC) return positions.slice(0, length).map((position) => ({ position }));
    let chosen: Chosen[] = [];
    if (sharedBy === 'server')
      await extendHistory(records, scope, (seen) => {
        chosen = choose(playable, length, drawing, [seen]);
        return chosen.map((each) => sightingOf(playable, each));
      });
    else {
      const reads = (sharedBy ?? (playerId ? [playerId] : [])).map((id) => players.read(id));
      const histories = (await Promise.all(reads)).map(({ seen }) => seen);
      chosen = choose(playable, length, drawing, histories);
    }
    // If a shared choice ran out, that is no reason for one player's history to start again.
    return sharedBy ? chosen.map(({ position }) => ({ position })) : chosen;
  }

  async #ask(
    playable: Playable,
    chosen: readonly Chosen[],
    language: Language,
    random: Random,
  ): Promise<Question[]> {
    const { scope, pack, use } = playable;
    const positions = chosen.map(({ position }) => position);
    const { library } = this.#parts;
    const written = await library.questionsAt(playable, positions, language);
    const hasFour = use === 'fourChoices';
    const found = await withBorrowedChoices(library, playable, written, hasFour, language, random);
    const lexicons = await this.#lexicons.for(playable, found, language);
    const questions = found.map((placed) => {
      const { restarts } = itemAt(chosen, positions.indexOf(placed.position));
      const question = ask(playable, { ...placed, restarts }, random, lexicons);
      return hasFour ? withFour(question, random) : question;
    });
    if (pack.id !== CLASSIC) return questions;
    return [...(await this.replaceSwitchedOff(scope, questions, language, random.seed, 0, use))];
  }
}

function withFour(question: Question, random: Random): Question {
  return question.kind ? question : { ...question, ...cutToFour(question, random) };
}

function isPlanned(use: Selection['use']): boolean {
  return use === 'study' || use === 'asWritten';
}
