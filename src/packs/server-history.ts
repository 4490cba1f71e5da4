import * as v from 'valibot';
import { markSeen, type SeenPacks } from '../players/seen.ts';
import type { Sighting } from '../questions/question.ts';
import { collection } from '../store/collection.ts';
import type { RecordStore } from '../store/record-store.ts';
import { part } from '../store/shape.ts';

/** The questions that were drawn for a whole server to play. It says nothing of any player. */
export const serverHistories = collection<SeenPacks>({
  name: 'drawn',
  shape: v.array(part(v.strictTuple([v.string(), v.string()]))),
});

/** Adds what `draw` makes of a server's history. Draws take turns, so two at once share nothing. */
export async function extendHistory(
  records: RecordStore,
  scope: string,
  draw: (seen: SeenPacks) => readonly Sighting[],
): Promise<void> {
  await records.update(serverHistories, scope, '', (seen = []) => markSeen(seen, draw(seen)));
}
