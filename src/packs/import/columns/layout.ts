import { placeOfLetter, share } from '../cells.ts';
import type { ColumnChoice } from '../table.ts';
import { asks, type Column, holdsLists, meanLength, mostly, wordsIn } from './contents.ts';
import type { Role } from './headings.ts';
import { pointing, POINTS, runIn, seriesIn } from './neighbours.ts';

/** What the file leaves unproven. `counting` is whether its numbered choices start at 0 or 1. */
export type Doubt = 'question' | 'answer' | 'choices' | 'counting';

/** Which column is which. */
export interface Layout {
  readonly question: Column | undefined;
  /** More than one only under "Correct 1", "Correct 2". */
  readonly answers: readonly Column[];
  readonly choices: readonly Column[];
  /** Whether the choices are only the wrong ones. */
  readonly areWrong: boolean;
  readonly others: readonly Column[];
  readonly doubts: readonly Doubt[];
}

/** Some columns, and whether they are only the likeliest. */
type Candidates = { columns: readonly Column[]; isGuess?: boolean; areWrong?: boolean };

/** What was chosen comes first, then known headings, then what the cells hold. */
export function layoutOf(all: readonly Column[], chosen: ColumnChoice): Layout {
  const pick = (...indexes: readonly (number | undefined)[]): Candidates => ({
    columns: all.filter(({ index }) => indexes.includes(index)),
  });
  const without = (from: readonly Column[], { columns }: Candidates): Column[] =>
    from.filter((column) => !columns.includes(column));
  let open = without(all, pick(chosen.question, chosen.answer, ...(chosen.choices ?? [])));

  const question = chosen.question === undefined ? findQuestion(open) : pick(chosen.question);
  const [asked] = question.columns;
  open = without(open, question);
  const given =
    chosen.choices && without(pick(...chosen.choices).columns, pick(chosen.answer, asked?.index));
  const answer =
    chosen.answer === undefined ? findAnswer(open, given, asked?.index ?? 0) : pick(chosen.answer);
  const choices: Candidates = given
    ? { columns: given }
    : findChoices(without(open, answer), answer);
  const found = { question, answer, choices };
  return {
    question: asked,
    answers: answer.columns,
    choices: choices.columns,
    areWrong: choices.areWrong ?? choices.columns.every(({ role }) => role === 'wrong'),
    others: without(without(open, answer), choices),
    doubts: (['question', 'answer', 'choices'] as const).filter((part) => found[part].isGuess),
  };
}

function withRole(columns: readonly Column[], wanted: Role): Column[] {
  return columns.filter(({ role }) => role === wanted);
}

function firstOf(...lists: readonly Column[][]): Column[] {
  return lists.find((list) => list.length > 0) ?? [];
}

/** Nearly the same on every row. */
function isTag({ texts, index }: Column): boolean {
  return index > 0 && texts.length > 3 && new Set(texts).size <= texts.length / 3;
}

function findQuestion(open: readonly Column[]): Candidates {
  const named = withRole(open, 'question');
  const worded = named.filter((column) => !mostly(column, (text) => /^q? ?\d+\.?$/i.test(text)));
  const plainlyNamed = worded.filter(({ heading }) => /question/i.test(heading));
  const headed = firstOf(plainlyNamed, worded, named);
  if (headed.length > 0) return { columns: headed.slice(0, 1), isGuess: headed.length > 1 };

  const unknown = withRole(open, 'unknown');
  const asking = unknown.filter(({ texts }) => share(texts, asks) > 0.3);
  const sentences = unknown
    .filter((column) => mostly(column, (text) => wordsIn(text) > 2))
    .filter(({ texts }) => new Set(texts).size > texts.length / 2);
  // Of two columns, the first is asked, whatever they hold.
  const isPair = unknown.filter((each) => !isTag(each)).length <= 2 && !asking[0];
  const [column] = unknown.length <= 2 || isPair ? unknown : firstOf(asking, sentences, unknown);
  if (column === undefined)
    return { columns: open.slice(0, 1), isGuess: open[0]?.role !== 'image' };
  const hasRivals = unknown.length - seriesIn(unknown).length > 3;
  return { columns: [column], isGuess: hasRivals && !asking[0] && !sentences[0] };
}

function findAnswer(
  open: readonly Column[],
  given: Column[] | undefined,
  asked: number,
): Candidates {
  const named = withRole(open, 'right');
  const unknown = withRole(open, 'unknown');
  const headed = given ?? withRole(open, 'choice');
  const series = seriesIn(unknown);
  const loose = unknown.filter((column) => !series.includes(column) && !column.hasLists);
  // In "answers: […], gabarito: 2", the list is the choices.
  const lists = named.filter(({ hasLists }) => hasLists && headed.length === 0);
  const strength = (key: Column): number => {
    const others = firstOf(headed, lists, series, unknown).filter((column) => column !== key);
    return pointing(key, others);
  };
  // Of equals, the last: a key mostly follows its choices.
  const best = (columns: readonly Column[]): Column | undefined =>
    columns.toSorted((a, b) => strength(a) - strength(b)).findLast(strength);

  if (named.length > lists.length && named.filter(({ place }) => place === undefined).length > 1) {
    const key = best(named);
    return { columns: key ? [key] : named.slice(0, 1), isGuess: !key };
  }
  const key = named.length > lists.length ? undefined : best(loose);
  if (key !== undefined && strength(key) !== POINTS.byNumber) return { columns: [key] };
  if (key !== undefined) {
    // Small numbers may as well be levels, with the answer standing before three wrong ones.
    const first = loose.find(({ index }) => series.length === 3 && series[0]?.index === index + 1);
    const isGuess = loose.length > 1 || !(headed[0] ?? series[0] ?? open.find(holdsLists));
    return { columns: [first ?? key], isGuess };
  }
  if (named.length > 0) return { columns: named };
  if (given === undefined && headed.length > 1) return { columns: [], isGuess: true };

  const following = loose.filter(({ index }) => index > asked);
  const columns = firstOf(following, loose, unknown).slice(0, 1);
  const full = loose.filter(({ texts }) => share(texts, Boolean) > 0.5);
  return { columns, isGuess: columns.length === 0 || full.length > 1 };
}

function findChoices(open: readonly Column[], { columns: [key] }: Candidates): Candidates {
  const [wrong, headed] = [withRole(open, 'wrong'), withRole(open, 'choice')];
  if (wrong.length > 0) return { columns: wrong, isGuess: headed.length > 0 };
  const unknown = withRole(open, 'unknown');
  const [list] = [...headed, ...withRole(open, 'right'), ...unknown].filter(holdsLists);
  if (list?.hasLists && (list.role === 'choice' || !headed[1]) && list.role !== 'unknown')
    return { columns: [list] };
  // "Answer, Answer 2" may be two right answers, or a right one and a wrong one.
  const [only] = headed;
  const isList =
    only?.place === undefined && only?.texts.some((text) => /[,;|\n]|b[.)]/i.test(text));
  if (headed.length === 1 && !isList && !only?.isEmpty) return { columns: [], isGuess: true };
  if (headed.length > 0 || key === undefined) {
    const places = headed.flatMap(({ place }) => place ?? []).sort((a, b) => a - b);
    return { columns: headed, isGuess: places.some((place, at) => place - at !== places[0]) };
  }

  const series = seriesIn(unknown);
  const columns = firstOf(series, list ? [list] : [], runIn(unknown));
  const points = pointing(key, columns);
  if (points !== POINTS.nowhere) {
    const last = Math.max(...key.texts.filter((text) => text.length === 1).map(placeOfLetter));
    const fillsThem = points === POINTS.byLetter && last === columns.length - 1;
    const isProven = points === POINTS.byText || fillsThem || series.length > 0 || list?.hasLists;
    return { columns, isGuess: !isProven && !(list && points === POINTS.byLetter) };
  }
  // An answer that points nowhere has only wrong ones beside it, or none.
  if (unknown.length > 1 && mostly(key, (text) => /^[a-f]$/i.test(text)))
    return { columns, isGuess: true };
  const isAlike = (column: Column): boolean => meanLength(column) < 2 * meanLength(key) + 3;
  const areWrong =
    key.role === 'right'
      ? series.length > 2 && series.every(isAlike)
      : columns.length > 1 || list?.hasLists;
  return areWrong ? { columns, areWrong, isGuess: true } : { columns: [] };
}
