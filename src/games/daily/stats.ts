import { daysBefore } from '../../base/calendar.ts';
import { entryId } from '../../challenges/series.ts';
import type { GameStats, StatsView } from '../../players/stats.ts';
import { DAILIES } from './day.ts';
import { earlierDays, MOST_DAYS_MOVED, standingStreak } from './streak.ts';
import { TEXT } from './text/index.ts';

/** A try that is still open counts, and so does one on a day that the time zone has moved back from. */
export async function stats(view: StatsView): Promise<GameStats> {
  const { playerId, today, language } = view;
  const later = Array.from({ length: MOST_DAYS_MOVED }, (_, index) =>
    daysBefore(today, index - MOST_DAYS_MOVED),
  );
  const tries = [...later, today, ...earlierDays(today)].map(async (day) => ({
    day,
    entry: await view.read(DAILIES.entries, entryId(day, playerId)),
  }));
  const streak = standingStreak(await Promise.all(tries), view);
  return { line: streak > 0 ? TEXT(language).streakHere(streak) : undefined };
}
