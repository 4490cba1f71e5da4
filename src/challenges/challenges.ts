import { createHmac, randomBytes } from 'node:crypto';
import { DAY } from '../base/clock.ts';
import type { Question } from '../questions/question.ts';
import type { Request } from '../sessions/request.ts';
import type { Runtime } from '../sessions/runtime.ts';
import type { Write } from '../store/store.ts';
import type { Language, Phrase } from '../text/language.ts';
import { Refusal } from '../text/refusal.ts';
import type { Posts } from './posts.ts';
import { TryRanking } from './ranking.ts';
import {
  type Challenge,
  type Draw,
  type Entry,
  entryId,
  placingOf,
  scoreOf,
  type Series,
  type Spent,
} from './series.ts';
import { inLanguage } from './translations.ts';
import type { Try } from './try.ts';

/** In memory. That covers a day and the podium that follows it. */
const RANKING_LIFE = 2 * DAY;

/** On what terms a player may try a challenge. */
export interface Admission<Notes> {
  readonly tries: number;
  /** For a new try. Without it, the questions come as they were drawn. */
  readonly order?: (indexes: number[]) => number[];
  /** For a player's first try. */
  readonly notes?: Notes;
  readonly limit?: { readonly players: number; readonly refusal: Phrase };
  readonly whenGone: Phrase;
}

/** A try that is new or was left, with all that its game needs to go on writing the entry. */
export interface Begun<Notes = unknown> {
  readonly challengeId: string;
  readonly keptUntil: number;
  readonly notes?: Notes;
  readonly earlierTries: readonly Try[];
  readonly current: Try;
  /** In the challenge's own order. */
  readonly questions: readonly Question[];
  readonly seed: number;
}

/** Keeps every game's challenges and their tries. A game says who is admitted, and settles them. */
export class Challenges {
  readonly #runtime: Runtime;
  /** By the key of a challenge's terms, the oldest first. */
  readonly #rankings = new Map<string, { until: number; ranking: Promise<TryRanking> }>();

  constructor(runtime: Runtime, everySeries: readonly Series[], posts: Posts) {
    this.#runtime = runtime;
    for (const series of everySeries) {
      runtime.records.onErase(series.entries, ({ scope, id }, playerId) =>
        this.#erase(series, scope, id.slice(0, -entryId('', playerId).length), playerId),
      );
      // Its post may name the player.
      runtime.records.onErase(series.terms, async (place) =>
        posts.outdate({ ...place, game: series.name }),
      );
    }
  }

  /** What saves a new challenge. */
  writesOf<Terms extends Challenge>(
    series: Series<Terms>,
    scope: string,
    terms: Terms,
    draw: Draw,
  ): Write[] {
    const { id, keptUntil } = terms;
    return [
      ...series.terms.put(scope, id, terms),
      ...series.draws.put(scope, id, { ...draw, keptUntil }),
    ];
  }

  /** Runs `task` in turn with every other change to that challenge, and with erasures. */
  hold<Terms extends Challenge, T>(
    series: Series<Terms>,
    scope: string,
    id: string,
    task: (terms: Terms | undefined) => Promise<T>,
  ): Promise<T> {
    const { records, clock } = this.#runtime;
    return new Promise((resolve, reject) => {
      records
        .updateStored(series.terms, scope, id, async (stored) => {
          resolve(await task(stored && clock.now() < stored.keptUntil ? stored : undefined));
          return stored;
        })
        .catch(reject);
    });
  }

  /**
   * Changes a challenge's terms, and saves what `alongside` gives with them. Its `keptUntil` must
   * stay, since each of its entries has a copy.
   */
  change<Terms extends Challenge>(
    series: Series<Terms>,
    scope: string,
    id: string,
    change: (terms: Terms) => Terms,
    alongside?: (terms: Terms) => readonly Write[],
  ): Promise<Terms | undefined> {
    const { records, store } = this.#runtime;
    return this.hold(series, scope, id, async (old) => {
      if (!old) return undefined;
      const terms = change(old);
      const spent = await records.get(series.spent, scope, id);
      await store.save([
        ...series.terms.put(scope, id, terms, old),
        ...(alongside?.(terms) ?? []),
        ...(spent ? series.spent.put(scope, id, { ...spent, until: series.closesAt(terms) }) : []),
      ]);
      this.#rankings.delete(series.terms.key(scope, id));
      return terms;
    });
  }

  entry<Notes>(
    series: Series<Challenge, Notes>,
    scope: string,
    id: string,
    playerId: string,
  ): Promise<Entry<Notes> | undefined> {
    return this.#runtime.records.get(series.entries, scope, entryId(id, playerId));
  }

  async entries<Notes>(
    series: Series<Challenge, Notes>,
    scope: string,
    id: string,
  ): Promise<Entry<Notes>[]> {
    const found = await this.#runtime.records.list(series.entries, scope, entryId(id));
    return found.map(({ record }) => record);
  }

  /** How many tries a player had made before they were erased, if the challenge is still open. */
  async erasedTries(series: Series, scope: string, id: string, playerId: string): Promise<number> {
    const spent = await this.#runtime.records.get(series.spent, scope, id);
    return spent?.tries[hashOf(playerId, spent)] ?? 0;
  }

  /** The requester's unfinished try, or else a new one, which is saved. Nothing, if none is left. */
  async begin<Terms extends Challenge, Notes>(
    series: Series<Terms, Notes>,
    { scope, player, language }: Request,
    terms: Terms,
    admission: Admission<Notes>,
  ): Promise<Begun<Notes> | undefined> {
    const { records, store } = this.#runtime;
    const { id, keptUntil } = terms;
    const entry = await this.entry(series, scope, id, player.id);
    const { tries = [], notes = admission.notes } = entry ?? {};
    const earlierTries = tries.filter(({ isOver }) => isOver);
    const left = tries.find(({ isOver }) => !isOver);
    const used = tries.length + (await this.erasedTries(series, scope, id, player.id));
    if (!left && used >= admission.tries) return undefined;

    const draw = await records.get(series.draws, scope, id);
    if (!draw) throw new Refusal(admission.whenGone);
    if (!entry && admission.limit) {
      const ranking = await this.ranking(series, scope, id);
      if (!ranking.has(player.id) && ranking.entrants >= admission.limit.players)
        throw new Refusal(admission.limit.refusal);
      ranking.set(player.id);
    }
    const current = left ?? newTry(draw, language, admission.order);
    if (!left) {
      const begun = { player, tries: [...tries, current], keptUntil, notes };
      await store.save(series.entries.put(scope, entryId(id, player.id), begun));
    }
    const questions = inLanguage(draw.questions, current.language);
    return { challengeId: id, keptUntil, notes, earlierTries, current, questions, seed: draw.seed };
  }

  /** Built from the entries when it is first wanted. From then on, its game keeps it up. */
  ranking(series: Series, scope: string, id: string): Promise<TryRanking> {
    const key = series.terms.key(scope, id);
    const now = this.#runtime.clock.now();
    for (const [other, { until }] of this.#rankings) {
      if (now < until) break;
      this.#rankings.delete(other);
    }
    const known = this.#rankings.get(key);
    if (known) return known.ranking;
    const ranking = this.#rebuild(series, scope, id);
    ranking.catch(() => this.#rankings.delete(key));
    this.#rankings.set(key, { until: now + RANKING_LIFE, ranking });
    return ranking;
  }

  async #rebuild(series: Series, scope: string, id: string): Promise<TryRanking> {
    const { records } = this.#runtime;
    const terms = await records.get(series.terms, scope, id);
    const draw = await records.get(series.draws, scope, id);
    const ranking = new TryRanking();
    for await (const { record: entry } of records.scan(series.entries, scope, entryId(id))) {
      const {
        player,
        tries: [own],
      } = entry;
      const isPlaced = terms && own?.isOver && series.isRanked?.(entry, terms);
      ranking.set(
        player.id,
        isPlaced ? placingOf(player, scoreOf(entry, draw), own.answers) : undefined,
      );
    }
    return ranking;
  }

  /** Deletes an entry. While its challenge is open, a hash keeps the tries from being given back. */
  #erase(series: Series, scope: string, id: string, playerId: string): Promise<void> {
    const { records, store, clock } = this.#runtime;
    return this.hold(series, scope, id, async (terms) => {
      const entry = await this.entry(series, scope, id, playerId);
      if (terms && entry) {
        const writes = series.entries.delete(scope, entryId(id, playerId), entry);
        if (series.afterErasure)
          writes.push(...series.terms.put(scope, id, series.afterErasure(terms), terms));
        const until = series.closesAt(terms);
        if (clock.now() < until) {
          const { key = randomBytes(16).toString('base64url'), tries = {} } =
            (await records.get(series.spent, scope, id)) ?? {};
          const hash = hashOf(playerId, { key });
          const more = { ...tries, [hash]: (tries[hash] ?? 0) + entry.tries.length };
          writes.push(...series.spent.put(scope, id, { key, tries: more, until }));
        }
        await store.save(writes);
      }
      (await this.#rankings.get(series.terms.key(scope, id))?.ranking)?.delete(playerId);
    });
  }
}

function newTry({ questions }: Draw, language: Language, order?: Admission<unknown>['order']): Try {
  const indexes = [...questions.en.keys()];
  return { language, order: order?.(indexes) ?? indexes, answers: [] };
}

function hashOf(playerId: string, { key }: Pick<Spent, 'key'>): string {
  return createHmac('sha256', key).update(playerId).digest('base64url').slice(0, 22);
}
