import { daysBefore } from '../../base/calendar.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { TryRanking } from '../../challenges/ranking.ts';
import { entryId, placingOf, scoreOf } from '../../challenges/series.ts';
import type { BoardEntry, Standing } from '../../engine/board.ts';
import type { Screen } from '../../engine/screen.ts';
import type { Session } from '../../sessions/session.ts';
import type { Language } from '../../text/language.ts';
import { marksOf, rightIn } from '../quiz/walk.ts';
import { DAILIES } from './day.ts';
import { DAILY_LENGTH, type State } from './rules.ts';
import { invitationScreen } from './screen.ts';

const SHOWN = 5;
const PODIUM = 3;

/** How a day stands, with a player's place if that is not among those shown. */
export async function standingOf(
  scope: string,
  day: string,
  playerId: string,
  parts: Parts,
): Promise<Standing> {
  const ranking = await parts.challenges.ranking(DAILIES, scope, day);
  const top = topOf(ranking, SHOWN);
  const place = ranking.placeOf(playerId) ?? 0;
  const own = place > top.length ? { place, of: ranking.placed } : undefined;
  return { all: [], today: top, isPastDay: day < parts.boards.today(scope), own };
}

/** Adds a try that has just ended to its day's ranking. */
export async function ranked(
  { scope, owner, state }: Session<State>,
  parts: Parts,
): Promise<Standing> {
  const { challengeId: day, answers } = state;
  const ranking = await parts.challenges.ranking(DAILIES, scope, day);
  ranking.set(owner.id, placingOf(owner, marksOf(state), answers));
  return standingOf(scope, day, owner.id, parts);
}

/** What a schedule posts: a `Play` button that works for anyone and for good, and yesterday's best. */
export async function dailyInvitation(
  scope: string,
  language: Language,
  parts: Parts,
): Promise<Screen> {
  const today = parts.boards.today(scope);
  const yesterday = await parts.challenges.ranking(DAILIES, scope, daysBefore(today, 1));
  return invitationScreen(today, topOf(yesterday, PODIUM), language);
}

/** Takes a board's entry out of its day's standings too or, given none, every result so far. */
export async function unlist(
  scope: string,
  listed: BoardEntry | undefined,
  parts: Parts,
): Promise<void> {
  const { records, challenges, clock } = parts;
  if (!listed) {
    for (const { id } of await records.list(DAILIES.terms, scope))
      await challenges.change(DAILIES, scope, id, (day) => ({ ...day, clearedAt: clock.now() }));
    return;
  }
  const { player, figures } = listed;
  for (const { id, record } of await records.ofPlayer(DAILIES.entries, player.id, scope)) {
    const day = id.slice(0, -entryId('', player.id).length);
    const score = scoreOf(record, await records.get(DAILIES.draws, scope, day));
    if (rightIn(score) !== figures['right'] || score.ms !== figures['ms']) continue;
    await records.update(
      DAILIES.entries,
      scope,
      id,
      (entry) => entry && { ...entry, notes: { streak: 0, ...entry.notes, isRemoved: true } },
    );
    (await challenges.ranking(DAILIES, scope, day)).delete(player.id);
  }
}

function topOf(ranking: TryRanking, length: number): BoardEntry[] {
  return ranking
    .top(length)
    .filter(({ right }) => right > 0)
    .map(({ player, right, ms, at }) => {
      return { id: player.id, at, player, figures: { right, asked: DAILY_LENGTH, ms } };
    });
}
