import type { Period } from '../base/calendar.ts';
import { firstOfEach } from '../base/lists.ts';
import type { BoardEntry, BoardName } from '../engine/board.ts';
import type { Player } from '../engine/game.ts';
import type { Field, Screen } from '../engine/screen.ts';
import type { Language } from '../text/language.ts';
import { literal } from '../text/markdown.ts';
import { placedBest } from './bests.ts';
import type { Boards } from './boards.ts';
import type { BoardDirectory } from './directory.ts';
import { SEASON_BOARD, CHAMPIONS_BOARD } from './season.ts';
import { figuresText, namesOf, tableText } from './table.ts';
import { TEXT } from './text/index.ts';

interface Viewer {
  readonly scope: string;
  readonly player: Player;
  readonly language: Language;
}

const TOP = 3;
const BOARDS_SHOWN = 10;

/** The season's leaders, the boards that were played on last, and how to get on the main ones. */
export async function overviewScreen(
  { scope, language }: Viewer,
  period: Period,
  boards: Boards,
  directory: BoardDirectory,
): Promise<Screen> {
  const games = [...boards.rules.keys()];
  const latest = (entries: readonly BoardEntry[]): number =>
    Math.max(...entries.map(({ at }) => at));
  const isPublic = await directory.publicIn(scope);
  const played = (await boards.played(scope, period))
    .filter(({ name }) => isPublic(name))
    .filter(({ name }) => ![SEASON_BOARD, CHAMPIONS_BOARD].some((each) => each.game === name.game))
    .sort((a, b) => latest(b.entries) - latest(a.entries));
  const recent = played.slice(0, BOARDS_SHOWN);
  const main = directory
    .featured()
    .filter(({ game }) => !recent.some(({ name }) => name.game === game))
    .map((name) => played.find((each) => each.name.game === name.game) ?? { name, entries: [] });
  const shown = [...recent, ...main].sort(
    (a, b) => games.indexOf(a.name.game) - games.indexOf(b.name.game),
  );
  const unshown = played.filter((each) => !shown.includes(each)).length;

  const season = boards.current(scope, SEASON_BOARD);
  const leaders = await boards.entries(scope, season, 'all');
  if (leaders.length > 0) shown.unshift({ name: season, entries: leaders });
  return {
    fields: shown.map(({ name, entries }) => ({
      name: literal(boards.titleOf(name, language)),
      value: tableText(boards.rulesOf(name), name, entries.slice(0, TOP), language),
    })),
    footer: unshown > 0 ? TEXT(language).moreBoards(unshown) : TEXT(language).more,
  };
}

/** One board's top, and the viewer's own best. */
export async function boardScreen(
  { scope, player, language }: Viewer,
  name: BoardName,
  period: Period,
  boards: Boards,
): Promise<{ text: string; fields: Field[] }> {
  const words = TEXT(language);
  const rules = boards.rulesOf(name);
  const entries = await boards.entries(scope, name, period);
  const best = await placedBest(boards, { playerId: player.id, scope }, name, period);
  const own = best
    ? [
        ...rules.describe(best.entry.figures, language),
        ...(best.place ? [words.place(best.place)] : []),
      ].join(' · ')
    : `${words.noneYet} ${rules.invitation(name, language)}`;
  // Everyone sees the post, so it says whose these are.
  const heading = (rules.keeps === 'total' ? words.totalOf : words.bestOf)(literal(player.name));
  return {
    text: tableText(rules, name, entries.slice(0, rules.shown), language, best?.entry.id),
    fields:
      best || (entries.length > 0 && name.game !== SEASON_BOARD.game)
        ? [{ name: heading, value: own }]
        : [],
  };
}

/** A line for each of the last seasons, however many shared its title. */
export async function championLines(
  { scope, language }: Viewer,
  boards: Boards,
): Promise<string[]> {
  const rules = boards.rulesOf(CHAMPIONS_BOARD);
  const entries = await boards.entries(scope, CHAMPIONS_BOARD, 'all');
  const seasons = firstOfEach(entries, ({ id }) => id).slice(0, rules.shown);
  return seasons.map(({ id, figures }) => {
    const sharing = entries.filter((entry) => entry.id === id);
    const isCutOff = entries[rules.stored - 1]?.id === id;
    return `👑 ${namesOf(sharing, TOP, language, isCutOff)} · ${figuresText(rules, figures, language)}`;
  });
}
