import type { Question } from '../questions/question.ts';
import type { Phrase } from '../text/language.ts';
import { BUILT_IN_PACKS } from './built-in.ts';
import type { QuestionId } from './edition.ts';
import type { Reports } from './reports.ts';

/** Questions of a server's own pack that a feature keeps from every other, for now. */
export interface Withheld {
  readonly pack: string;
  /** Left out, the whole pack. */
  readonly ids?: readonly string[];
  /** A sentence that tells a player what they are kept for. */
  readonly reason: Phrase;
}

/** What may not be asked of one pack in one server. */
export interface Bars {
  readonly isOff: (id: string) => boolean;
  /** Why a question is withheld, if it is. */
  readonly withheldFor: (id: string) => Phrase | undefined;
  /** Why the whole pack is, if it is. */
  readonly inUse?: Phrase;
}

/**
 * Which questions a server's games may ask. Nothing is stored about those that are withheld: the
 * features are asked each time, so the answer can't outlast its cause or be lost before it.
 */
export class Availability {
  readonly #reports: Reports;
  readonly #withheldIn: (scope: string) => Promise<readonly Withheld[]>;

  constructor(reports: Reports, withheldIn: (scope: string) => Promise<readonly Withheld[]>) {
    this.#reports = reports;
    this.#withheldIn = withheldIn;
  }

  async of(scope: string, pack: string): Promise<Bars> {
    const reports = await this.#reports.list(scope);
    const off = new Set(
      reports.filter((each) => each.isOff && each.pack === pack).map(({ id }) => id),
    );
    // Anyone can look a built-in pack up, so there is nothing to keep from them.
    const withheld = BUILT_IN_PACKS.includes(pack) ? [] : await this.#withheldIn(scope);
    const here = withheld.filter((each) => each.pack === pack);
    const whole = here.find(({ ids }) => !ids)?.reason;
    const reasons = new Map(here.flatMap(({ ids = [], reason }) => ids.map((id) => [id, reason])));
    return {
      isOff: (id) => off.has(id),
      withheldFor: (id) => reasons.get(id) ?? whole,
      inUse: whole,
    };
  }

  async withheldFor(scope: string, { pack, id }: QuestionId): Promise<Phrase | undefined> {
    return (await this.of(scope, pack)).withheldFor(id);
  }

  /** Why each of those that are withheld is, by its place in the list. */
  async withheldAmong(scope: string, questions: readonly Question[]): Promise<Map<number, Phrase>> {
    const barsByPack = new Map<string, Bars>();
    const reasons = new Map<number, Phrase>();
    for (const [place, { subject }] of questions.entries()) {
      if (subject.kind !== 'trivia' || BUILT_IN_PACKS.includes(subject.pack)) continue;
      const bars = barsByPack.get(subject.pack) ?? (await this.of(scope, subject.pack));
      barsByPack.set(subject.pack, bars);
      const reason = bars.withheldFor(subject.id);
      if (reason) reasons.set(place, reason);
    }
    return reasons;
  }
}

export function isBarred({ isOff, withheldFor }: Bars, id: string): boolean {
  return isOff(id) || withheldFor(id) !== undefined;
}
