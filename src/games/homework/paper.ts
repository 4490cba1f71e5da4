import { itemAt } from '../../base/lists.ts';
import { inLanguage, type Translations } from '../../challenges/translations.ts';
import type { Try } from '../../challenges/try.ts';
import { isRight, type Response } from '../../questions/kinds/index.ts';
import type { Question } from '../../questions/question.ts';
import type { Language } from '../../text/language.ts';
import {
  type Assignment,
  droppedFrom,
  dueFor,
  MARKING,
  type PupilEntry,
  totalOf,
} from './assignment.ts';
import { ruled } from './keys.ts';

export interface MarkedTry extends Try {
  readonly right: number;
}

/** An assignment's questions under its teacher's rulings, and the marks that follow from them. */
export class Paper {
  readonly assignment: Assignment;
  /** As the pack gave them. */
  readonly drawn: Translations;
  readonly total: number;
  readonly #dropped: ReadonlySet<number>;
  /** A class gives few different answers, so each is judged once. */
  readonly #versions = new Map<
    Language,
    { question: Question; verdicts: Map<unknown, boolean> }[]
  >();

  constructor(assignment: Assignment, drawn: Translations) {
    this.assignment = assignment;
    this.drawn = drawn;
    this.total = totalOf(assignment);
    this.#dropped = new Set(droppedFrom(assignment));
  }

  questions(language: Language): Question[] {
    return this.#in(language).map(({ question }) => question);
  }

  counts(index: number): boolean {
    return !this.#dropped.has(index);
  }

  isRight(language: Language, index: number, pick: Response | undefined): boolean {
    const version = this.#in(language)[index];
    if (!version) return false;
    const key = typeof pick === 'object' ? pick.join() : pick;
    let verdict = version.verdicts.get(key);
    if (verdict === undefined)
      version.verdicts.set(key, (verdict = isRight(version.question, pick, MARKING)));
    return verdict;
  }

  /** The try that counts: the best, as far as it had got by the deadline. Of equals, the first. */
  best({ player, tries }: PupilEntry): MarkedTry {
    const dueAt = dueFor(this.assignment, player.id);
    const marked = tries.map(({ order, language, answers: all }): MarkedTry => {
      // An answer may have been on its way while the assignment was being closed.
      const answers = all.filter(({ at }) => at <= dueAt);
      const right = answers.filter(({ pick }, place) => {
        const index = order[place] ?? -1;
        return this.counts(index) && this.isRight(language, index, pick);
      }).length;
      return { order, language, answers, right };
    });
    return marked.reduce((best, each) => (each.right > best.right ? each : best));
  }

  #in(language: Language): { question: Question; verdicts: Map<unknown, boolean> }[] {
    const { rulings = {} } = this.assignment;
    const versions =
      this.#versions.get(language) ??
      this.drawn.en.map((_, index) => {
        const inEach = (each: Language): Question => itemAt(inLanguage(this.drawn, each), index);
        return { question: ruled(inEach, rulings[index] ?? {}, language), verdicts: new Map() };
      });
    this.#versions.set(language, versions);
    return versions;
  }
}

/** What a try gave to the question of that index. */
export function pickIn({ order, answers }: Try, index: number): Response | undefined {
  return answers[order.indexOf(index)]?.pick;
}
