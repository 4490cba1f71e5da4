import { MINUTE } from '../../base/clock.ts';
import { missedFacts } from '../../players/learning/fact-memory.ts';
import { type GameStats, listField, MISSES_SHOWN, type StatsView } from '../../players/stats.ts';
import type { Operation } from '../../questions/arithmetic/operation.ts';
import { solvedText } from '../../questions/arithmetic/problem.ts';
import { TEXT as QUESTIONS } from '../../questions/text/index.ts';
import { lines } from '../../text/markdown.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { drawSpeedChart } from './speed-chart.ts';
import { TEXT } from './text/index.ts';

export async function stats({ playerId, record, language }: StatsView): Promise<GameStats> {
  const words = TEXT(language);
  const series = Object.entries(record.pace).map(([operation, days]) => {
    const speeds = days.map(({ day, solved, ms }) => ({
      day,
      perMinute: (solved * MINUTE) / Math.max(ms, 1),
    }));
    return [operation, speeds] as const;
  });
  const missed = missedFacts(record.facts, MISSES_SHOWN).map(
    ({ problem, misses }) => `${solvedText(problem, language)} · ${GAMES(language).misses(misses)}`,
  );
  const panel = { title: words.speed, fields: listField(GAMES(language).missedMost, missed) };
  if (series.length === 0) return { panel: missed.length > 0 ? panel : undefined };
  // A chart of single dots would say no more than these lines do.
  if (series.every(([, speeds]) => speeds.length < 2)) {
    const rows = series.flatMap(([operation, speeds]) =>
      speeds.map(({ perMinute }) =>
        words.latestSpeed(
          QUESTIONS(language).operations[operation as Operation],
          Math.round(perMinute),
        ),
      ),
    );
    return { panel: { ...panel, text: lines(...rows, `-# ${words.chartLater}`) } };
  }
  const { png, alt } = await drawSpeedChart(Object.fromEntries(series), language, playerId);
  return { panel: { ...panel, picture: { name: 'speed.png', alt, source: png } } };
}
