import type { Period } from '../base/calendar.ts';
import type { BoardEntry, BoardName } from '../engine/board.ts';
import { rankingOf } from './stored-board.ts';
import { bests } from './board-records.ts';
import { foldAccents } from '../text/fold.ts';
import { type Board, boardId, entriesIn, everyEntry, keyOf, placeAt, rankOf } from './board.ts';
import type { Boards } from './boards.ts';
import { compare, type Rank } from './ranking.ts';

/** Whose results, and where. */
interface Entrant {
  readonly playerId: string;
  readonly scope: string;
}

/** A player's best and its place. A board of runs places only those that it lists. */
export function placedBest(
  boards: Boards,
  { playerId, scope }: Entrant,
  name: BoardName,
  period: Period,
): Promise<{ entry: BoardEntry; place: number | undefined } | undefined> {
  const today = boards.today(scope);
  return boards.read(scope, boardId(name), period, async (board, site) => {
    const { records, id, rules } = site;
    const own = await records.get(bests, scope, `${id}:${playerId}`);
    const [entry] = own?.epoch === board.epoch ? entriesIn(own.tables, period, today) : [];
    if (!entry) return undefined;
    const entries = entriesIn(board.tables, period, today);
    const index = entries.findIndex((each) => each.id === entry.id && each.player.id === playerId);
    if (index >= 0) return { entry, place: placeAt(rules, entries, index) };
    if (rules.keeps === 'runs') return { entry, place: undefined };
    const [ranking, rank] = [rankingOf(site, board, period), rankOf(rules, entry)];
    return rules.keeps === 'total'
      ? { entry, place: (await ranking.ahead(figuresIn(rank))) + 1 }
      : { entry, place: Math.max(await ranking.ahead(rank), entries.length) + 1 };
  });
}

/** The all-time best of everyone who has the best figures, however many they are. */
export async function leaders(
  boards: Boards,
  scope: string,
  name: BoardName,
): Promise<BoardEntry[]> {
  const found = await boards.read(scope, boardId(name), 'all', async (board, site) => {
    const entries: BoardEntry[] = [];
    let best: Rank | undefined;
    for await (const [playerId, rank] of rankingOf(site, board, 'all').inOrder()) {
      if (compare(rank, (best ??= figuresIn(rank))) !== 0) break;
      const own = await site.records.get(bests, scope, `${site.id}:${playerId}`);
      entries.push(...(own?.tables.all?.entries.slice(0, 1) ?? []));
    }
    return entries;
  });
  return found ?? [];
}

/** The entry that an admin means: by its suggestion's value, a mention, its number or a name. */
export async function entryNamed(
  boards: Boards,
  scope: string,
  board: Board,
  typed: string,
): Promise<BoardEntry | undefined> {
  const entries = everyEntry(board);
  const playerId = /^<@!?(\d+)>$/.exec(typed)?.[1];
  if (playerId) return (await placedBest(boards, { playerId, scope }, board.name, 'all'))?.entry;
  const named = (name: string): BoardEntry | undefined =>
    entries.find(({ player }) => foldAccents(player.name) === foldAccents(name));
  return (
    entries.find((entry) => keyOf(entry) === typed || entry.id === typed) ??
    entries[Number(typed) - 1] ??
    named(typed) ??
    named(typed.replace(/^@/, ''))
  );
}

/** A player's all-time best on each of a scope's boards. */
export async function everyBest(
  boards: Boards,
  { playerId, scope }: Entrant,
): Promise<{ name: BoardName; entry: BoardEntry }[]> {
  const found: { name: BoardName; entry: BoardEntry }[] = [];
  for (const { record } of await boards.records.ofPlayer(bests, playerId, scope)) {
    const { name, epoch, tables } = record;
    const [entry] = tables.all?.entries ?? [];
    if (entry && (await boards.period(scope, boardId(name), 'all'))?.epoch === epoch)
      found.push({ name, entry });
  }
  return found;
}

/** Without the moment, which only breaks ties. */
function figuresIn(rank: Rank): Rank {
  return rank.slice(0, -1);
}
