import type { Period } from '../base/calendar.ts';
import type { BoardEntry, BoardName } from '../engine/board.ts';
import { type Board, boardId, entriesIn, lead, placeAt } from './board.ts';
import type { Boards } from './boards.ts';

/** Whose results, and where. */
interface Entrant {
  readonly playerId: string;
  readonly scope: string;
}

/** A player's best and its place. Below the listed entries, that means reading every entrant's. */
export async function placedBest(
  boards: Boards,
  entrant: Entrant,
  name: BoardName,
  period: Period,
): Promise<{ entry: BoardEntry; place: number | undefined } | undefined> {
  const found = await best(boards, entrant, name, period);
  if (!found) return undefined;
  const { board, entry } = found;
  const [rules, today] = [boards.rulesOf(name), boards.today(entrant.scope)];
  const entries = entriesIn(board.tables, period, today);
  const index = entries.findIndex(({ id }) => id === entry.id);
  if (index >= 0) return { entry, place: placeAt(rules, entries, index) };
  if (rules.keeps === 'runs') return { entry, place: undefined };
  const ahead = (await boards.records.partsOfBoard(entrant.scope, board)).filter(({ tables }) =>
    entriesIn(tables, period, today).some((other) => lead(rules, other, entry) > 0),
  );
  return {
    entry,
    place: rules.keeps === 'total' ? ahead.length + 1 : Math.max(ahead.length, entries.length) + 1,
  };
}

/** A player's all-time best on each of a scope's boards. */
export async function everyBest(
  { records }: Boards,
  { playerId, scope }: Entrant,
): Promise<{ name: BoardName; entry: BoardEntry }[]> {
  const bests: { name: BoardName; entry: BoardEntry }[] = [];
  for (const { name, epoch, tables } of await records.partsOfPlayer(playerId, scope)) {
    const [entry] = tables.all?.entries ?? [];
    if (entry && (await records.period(scope, boardId(name), 'all'))?.epoch === epoch)
      bests.push({ name, entry });
  }
  return bests;
}

async function best(
  boards: Boards,
  { playerId, scope }: Entrant,
  name: BoardName,
  period: Period,
): Promise<{ board: Board; entry: BoardEntry } | undefined> {
  const board = await boards.records.period(scope, boardId(name), period);
  const own = board && (await boards.records.part(playerId, scope, boardId(name), board.epoch));
  const [entry] = entriesIn(own?.tables ?? {}, period, boards.today(scope));
  return board && entry && { board, entry };
}
