import { itemAt } from '../base/lists.ts';
import { RUNGS } from '../questions/trivia/questions.ts';
import { clip, literal } from '../text/markdown.ts';
import { Refusal } from '../text/refusal.ts';
import { type Bars, isBarred } from './availability.ts';
import { CLASSIC } from './built-in.ts';
import {
  categoriesOf,
  type Category,
  categoryNamed,
  categoryTitle,
  type CountedCategory,
  findCategory,
} from './categories.ts';
import { KIND_MARKS, type PackInfo } from './edition.ts';
import type { OpenPack } from './library.ts';
import { type Difficulty, isOfDifficulty, type Selection } from './selection.ts';
import { TEXT } from './text/index.ts';
import { packTitle } from './title.ts';

const CATEGORIES_NAMED = 12;

/** The questions that a selection leaves of a pack, as one server may play them. */
export interface Playable extends OpenPack {
  readonly category?: Category;
  readonly difficulty?: Difficulty;
  /** Of those that a game draws on. One of `classic` is replaced, not left out, if it is off. */
  readonly positions: readonly number[];
  /** Of those that are not switched off. */
  readonly ids: readonly string[];
  readonly use?: Selection['use'];
  readonly bars: Bars;
  /** The ids of the questions that would suit, but are switched off or withheld. */
  readonly barred: readonly string[];
  /** The selection leaves out none of the pack. */
  readonly isWhole: boolean;
  readonly needed: number;
  /** The server's default pack had too few to ask, so this one took its place. */
  readonly isFallback?: boolean;
}

export function narrow(
  source: OpenPack,
  selection: Selection,
  allBars: Bars,
  needed: number,
  topicsOff: readonly string[] = [],
): Playable {
  const { pack, index } = source;
  const { difficulty, use } = selection;
  const bars = barsFor(use, allBars);
  const found = selection.category ? requireCategory(source, selection.category) : undefined;
  const offTopic = new Set(
    index.categories.flatMap((name, place) =>
      topicsOff.includes(categoryNamed(name, pack).id) ? [place] : [],
    ),
  );
  const kinds = kindsFor(use, pack);
  const chosen = [...index.ids.keys()].filter(
    (position) =>
      index.ids[position] &&
      (!found || index.categoryAt[position] === found.place) &&
      !offTopic.has(itemAt(index.categoryAt, position)) &&
      kinds.includes(index.kinds.charAt(position)) &&
      isOfDifficulty(Number(index.difficulties[position]), difficulty),
  );
  const idAt = (position: number): string => itemAt(index.ids, position);
  const on = chosen.filter((position) => !isBarred(bars, idAt(position)));
  return {
    ...source,
    category: found?.category,
    difficulty,
    use,
    positions: pack.id === CLASSIC ? chosen : on,
    ids: on.map(idAt),
    bars,
    barred: on.length < chosen.length ? chosen.map(idAt).filter((id) => isBarred(bars, id)) : [],
    isWhole: chosen.length === pack.length,
    needed,
  };
}

export function barsFor(use: Selection['use'], bars: Bars): Bars {
  return use === 'study' ? { ...bars, withheldFor: () => undefined } : bars;
}

function kindsFor(use: Selection['use'], { isBuiltIn }: PackInfo): string[] {
  const { choice, typed, number, closest } = KIND_MARKS;
  if (use === 'fourChoices') return isBuiltIn ? [choice] : [choice, typed, number];
  return Object.values(KIND_MARKS).filter((mark) => mark !== closest || use === 'asWritten');
}

function requireCategory({ pack, index }: OpenPack, typed: string): CountedCategory {
  const categories = categoriesOf(pack, index);
  const found = findCategory(categories, typed);
  if (found) return found;
  if (categories.length === 0)
    throw new Refusal((language) =>
      TEXT(language).noCategories(literal(packTitle(pack, language))),
    );
  throw new Refusal((language) =>
    TEXT(language).noSuchCategory(
      literal(packTitle(pack, language)),
      categories
        .slice(0, CATEGORIES_NAMED)
        .map(({ category }) => literal(clip(categoryTitle(category, language), 50))),
    ),
  );
}

export function requireEnough(playable: Playable): void {
  const { pack, index, category, difficulty, positions, bars, barred, needed } = playable;
  if (positions.length >= needed) return;
  if (difficulty && !/[1-9]/.test(index.difficulties))
    throw new Refusal((language) =>
      TEXT(language).noDifficulties(literal(packTitle(pack, language))),
    );
  throw new Refusal((language) => {
    const words = TEXT(language);
    const name = [
      packTitle(pack, language),
      category && categoryTitle(category, language),
      difficulty && words.difficulties[difficulty],
    ];
    const counts = [literal(name.filter(Boolean).join(' · ')), positions.length, needed] as const;
    const reason = barred.map(bars.withheldFor).find(Boolean);
    if (reason) return words.tooManyWithheld(...counts, reason(language));
    if (barred.length > 0) return words.tooManyOff(...counts);
    if (category || difficulty) return words.tooNarrow(...counts);
    return playable.isWhole ? words.tooFew(...counts) : words.tooFewOfItsKind(...counts);
  });
}

/** The ids of the questions most like one: of its category if any is, then nearest its rung. */
export function standInsFor(
  { pack, index: { ids, difficulties, categoryAt, kinds } }: OpenPack,
  { rung, category, use }: { rung: number; category: number | undefined; use: Selection['use'] },
  isTaken: (id: string) => boolean,
): string[] {
  const marks = kindsFor(use, pack);
  const unlikeness = ids.map((id, position) => {
    if (!id || isTaken(id) || !marks.includes(kinds.charAt(position))) return Infinity;
    const isElsewhere = category !== undefined && categoryAt[position] !== category;
    return Math.abs(Number(difficulties[position]) - rung) + (isElsewhere ? RUNGS + 1 : 0);
  });
  const least = unlikeness.reduce((a, b) => Math.min(a, b), Number.MAX_VALUE);
  return ids.filter((_, position) => unlikeness[position] === least);
}
