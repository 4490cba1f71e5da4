import { masteryOf } from '../../players/learning/memory.ts';
import { deckMemories, type PlayerRecord } from '../../players/record.ts';
import { type GameStats, listField, MISSES_SHOWN, type StatsView } from '../../players/stats.ts';
import { DECK_NAMES, type DeckName } from '../../questions/capitals/deck.ts';
import { TEXT as QUESTIONS } from '../../questions/text/index.ts';
import { literal } from '../../text/markdown.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { drawMasteryMap } from './mastery-map.ts';
import { TEXT } from './text/index.ts';

export async function stats({
  playerId,
  record,
  decks,
  deck: wanted,
  now,
  language,
}: StatsView): Promise<GameStats> {
  const deck = decks[wanted ?? favouriteDeck(record)];
  const title = TEXT(language).deckTitle(QUESTIONS(language).decks[deck.name]);
  const memories = deckMemories(record, deck.name);
  if (memories.size === 0)
    return { panel: wanted && { title, text: TEXT(language).startMap(deck.name) } };

  const mastery = new Map([...memories].map(([id, memory]) => [id, masteryOf(memory, now)]));
  const { png, alt } = await drawMasteryMap(deck, mastery, language, playerId);
  const missed = deck.regions
    .map(({ id, name }) => ({ name, misses: memories.get(id)?.misses ?? 0 }))
    .filter(({ misses }) => misses > 0)
    .sort((a, b) => b.misses - a.misses)
    .slice(0, MISSES_SHOWN)
    .map(({ name, misses }) => `${literal(name)} · ${GAMES(language).misses(misses)}`);
  const fields = listField(GAMES(language).missedMost, missed);
  return { panel: { title, fields, picture: { name: 'map.png', alt, source: png } } };
}

function favouriteDeck({ regions }: PlayerRecord): DeckName {
  const attempts = (deck: DeckName): number =>
    Object.values(regions[deck] ?? {}).reduce((sum, memory) => sum + memory.attempts, 0);
  return DECK_NAMES.reduce((best, deck) => (attempts(deck) > attempts(best) ? deck : best));
}
