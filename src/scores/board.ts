import { type Calendar, type Period, periodLabel, PERIODS } from '../base/calendar.ts';
import { firstOfEach, itemAt } from '../base/lists.ts';
import type { BoardEntry, BoardName, BoardRules, Figures } from '../engine/board.ts';
import { compare, type Page, type Rank } from './ranking.ts';

export interface Table {
  readonly label: string;
  readonly entries: readonly BoardEntry[];
  /** The pages that rank all of a board's players. A player's part has none. */
  readonly pages?: readonly Page[];
}

/** Entries for each period. A new period overwrites the last, so old ones never pile up. */
export type Tables = Partial<Record<Period, Table>>;

/** A server's board or, holding only their best few, one player's part of it. */
export interface Board {
  readonly name: BoardName;
  /** Rises at each reset, which thereby voids every player's part at once. */
  readonly epoch: number;
  readonly tables: Tables;
}

/** How many of a player's entries are kept for each period, to stand in for one that is removed. */
const OWN_ENTRIES = 3;

export function boardId({ game, variant }: BoardName): string {
  return `${game}:${variant}`;
}

/** Those who played together share an `id`. */
export function keyOf({ id, player }: BoardEntry): string {
  return `${id}:${player.id}`;
}

/** A table from a later day still stands: the time zone has been moved back since. */
export function entriesIn(tables: Tables, period: Period, day: string): readonly BoardEntry[] {
  const table = tables[period];
  return table && table.label >= periodLabel(period, day) ? table.entries : [];
}

/** Adds a score to each period of a board and of its player's part, unless that period is past. */
export function enter(
  before: { readonly board: Tables; readonly own: Tables },
  rules: BoardRules,
  scored: BoardEntry,
  day: string,
): { board: Tables; own: Tables; figures: Figures } {
  const [board, own] = [{ ...before.board }, { ...before.own }];
  const figures = rules.cap?.(scored.figures, entriesIn(own, 'today', day)[0]?.figures ?? {});
  const entry = figures ? { ...scored, figures } : scored;
  for (const period of PERIODS) {
    const label = periodLabel(period, day);
    if (label < (board[period]?.label ?? '')) continue;
    const earlier = entriesIn(own, period, day);
    const entries =
      rules.keeps === 'total' ? [added(earlier[0], entry)] : bestFew(rules, [...earlier, entry]);
    own[period] = { label, entries };
    board[period] = {
      label,
      entries: listed(rules, [...entries, ...entriesIn(board, period, day)]),
    };
  }
  return { board, own, figures: entry.figures };
}

function added(previous: BoardEntry | undefined, entry: BoardEntry): BoardEntry {
  const figures = { ...previous?.figures };
  for (const [figure, amount = 0] of Object.entries(entry.figures))
    figures[figure] = amount + (figures[figure] ?? 0);
  return { ...entry, id: entry.player.id, figures };
}

function bestFew(rules: BoardRules, entries: readonly BoardEntry[]): BoardEntry[] {
  return ranked(rules, entries).slice(0, rules.keeps === 'runs' ? rules.stored : OWN_ENTRIES);
}

/** What a board stores of these entries. */
export function listed(rules: BoardRules, entries: readonly BoardEntry[]): BoardEntry[] {
  const all = ranked(rules, entries);
  const eligible = rules.keeps === 'runs' ? all : firstOfEach(all, ({ player }) => player.id);
  return eligible.slice(0, rules.stored);
}

function ranked(rules: BoardRules, entries: readonly BoardEntry[]): BoardEntry[] {
  return firstOfEach(entries, keyOf)
    .map((entry) => ({ entry, rank: rankOf(rules, entry) }))
    .sort((a, b) => compare(a.rank, b.rank))
    .map(({ entry }) => entry);
}

/** Its figures, and then its moment: a tie goes to whoever got there first. */
export function rankOf({ order }: BoardRules, { figures, at }: BoardEntry): Rank {
  return [
    ...order.map(([wanted, figure]) =>
      wanted === 'most' ? 0 - (figures[figure] ?? 0) : (figures[figure] ?? 0),
    ),
    at,
  ];
}

/** Above zero when `a` has the better figures. */
function lead(rules: BoardRules, a: BoardEntry, b: BoardEntry): number {
  return compare(rankOf(rules, b), rankOf(rules, a).slice(0, -1));
}

/** The place of the entry at `index`, from 1. Equal totals share one. */
export function placeAt(rules: BoardRules, entries: readonly BoardEntry[], index: number): number {
  const entry = itemAt(entries, index);
  return (
    1 +
    (rules.keeps === 'total' ? entries.findIndex((each) => lead(rules, each, entry) === 0) : index)
  );
}

export type Revision = (entry: BoardEntry, period: Period, label: string) => BoardEntry | undefined;

/** Changes every period's entries. Those for which `change` gives `undefined` are dropped. */
export function revise(board: Board, change: Revision): Board {
  return withEntries(board, (period, { label, entries }) =>
    entries.flatMap((entry) => change(entry, period, label) ?? []),
  );
}

/** A player's part, each period filled up with what the others hold of it. */
export function refillOwn(
  own: Board,
  rules: BoardRules,
  known: readonly BoardEntry[],
  calendar: Calendar,
): Board {
  if (rules.keeps === 'total') return own;
  return withEntries(own, (period, { label, entries }) =>
    bestFew(rules, [
      ...entries,
      ...known.filter(({ at }) => periodLabel(period, calendar(at)) === label),
    ]),
  );
}

function withEntries(
  board: Board,
  entriesOf: (period: Period, table: Table) => readonly BoardEntry[],
): Board {
  const tables = { ...board.tables };
  for (const period of PERIODS) {
    const table = tables[period];
    if (table) tables[period] = { label: table.label, entries: entriesOf(period, table) };
  }
  return { ...board, tables };
}

/** Each entry once, whichever periods it stands in, the all-time ones first. */
export function everyEntry({ tables: { all, month, week, today } }: Board): BoardEntry[] {
  return firstOfEach(
    [all, month, week, today].flatMap((table) => table?.entries ?? []),
    keyOf,
  );
}
