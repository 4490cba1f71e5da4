import { packTitle } from '../../packs/title.ts';
import { masteryOf } from '../../players/learning/memory.ts';
import type { GameStats, StatsView } from '../../players/stats.ts';
import { lines, literal } from '../../text/markdown.ts';
import { TEXT } from './text/index.ts';

/** Even with the longest names and counts, these leave room for the rest of the message. */
const MOST_PACKS = 20;
const LEVELS = ['known', 'learning', 'weak'] as const;

export async function stats(view: StatsView): Promise<GameStats> {
  const words = TEXT(view.language);
  const { here, elsewhere } = await view.studiedPacks();
  if (here.length + elsewhere === 0) return {};
  const rows = here.slice(0, MOST_PACKS).map(({ ids, memories, ...pack }) => {
    const met = ids.flatMap((id) => memories.get(id) ?? []).map((it) => masteryOf(it, view.now));
    const counts = LEVELS.flatMap((level) => {
      const { length } = met.filter((each) => each === level);
      return length > 0 ? words.levels[level](length) : [];
    });
    const title = literal(packTitle(pack, view.language));
    return lines(words.packProgress(title, met.length, ids.length), counts.join(' · '));
  });
  const text = lines(
    ...rows,
    here.length > MOST_PACKS && words.olderPacks(here.length - MOST_PACKS),
    elsewhere > 0 && words.packsElsewhere(elsewhere),
    words.studyMore,
  );
  return { progress: { title: words.packs, text } };
}
