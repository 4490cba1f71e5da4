import { folded, placeOfLetter, share } from '../cells.ts';
import { labelsIn } from './answer-key.ts';
import { type Column, holdsLists, meanLength, MOSTLY, mostly } from './contents.ts';

/** How a column points at others, from no sign that it does to the surest sign. */
export const POINTS = { nowhere: 0, byNumber: 1, byLetter: 2, byText: 3 } as const;

/** Whether the column's cells are the texts, letters, headings or numbers of the others. */
export function pointing(key: Column, others: readonly Column[]): number {
  const lists = others.filter(holdsLists);
  if (others.length < 2 && lists.length === 0) return POINTS.nowhere;
  const textsAt = (other: Column, at: number): (string | undefined)[] =>
    lists.includes(other) ? (other.texts[at] ?? '').split(/ ?[|;\n] ?/) : [other.texts[at]];
  const echoes = key.texts.map(
    (text, at) => text && others.some((c) => textsAt(c, at).includes(text)),
  );
  const most = lists.length > 0 ? 8 : others.length;
  const headings = others.map(({ heading }) => folded(heading));
  const areLabels = (test: (label: string) => boolean): boolean =>
    share(key.texts.filter(Boolean), (text) => labelsIn(text)?.every(test)) > 0.5;
  if (areLabels((label) => /^\d$/.test(label) && Number(label) <= most)) return POINTS.byNumber;
  if (share(echoes, Boolean) >= MOSTLY && !key.isEmpty) return POINTS.byText;
  const isLettered =
    areLabels((label) => /^[a-h]$/.test(label) && placeOfLetter(label) < most) ||
    mostly(key, (text) => headings.includes(folded(text)));
  return isLettered ? POINTS.byLetter : POINTS.nowhere;
}

/** The most columns whose headings differ only by a last letter or number: "Valinta A", "a1". */
export function seriesIn(columns: readonly Column[]): Column[] {
  const labelled = columns.filter(({ stem }) => stem !== undefined);
  const series = longest(labelled.map(({ stem }) => labelled.filter((each) => each.stem === stem)));
  return series.length > 1 ? series : [];
}

/** The most columns that stand side by side, without an explanation at their end. */
export function runIn(columns: readonly Column[]): Column[] {
  const runs = columns.map((first, from) =>
    columns.slice(from).filter(({ index }, at) => index === first.index + at),
  );
  const run = longest(runs);
  const most = 2 * Math.max(...run.slice(0, 2).map(meanLength)) + 10;
  return run.slice(0, run.findLastIndex((column) => meanLength(column) <= most) + 1);
}

function longest(groups: readonly Column[][]): Column[] {
  return groups.reduce((best, each) => (each.length > best.length ? each : best), []);
}
