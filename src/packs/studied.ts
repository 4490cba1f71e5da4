import type { PackMemories } from '../players/learning/pack-memories.ts';
import type { StudiedPacks } from '../players/stats.ts';
import type { PackLibrary } from './library.ts';
import type { QuestionPicker } from './question-picker.ts';

interface Sources {
  readonly library: PackLibrary;
  readonly picker: QuestionPicker;
  readonly players: { readonly packMemories: PackMemories };
}

/** The packs that a player has met and may play in `scope`, the most lately played first. */
export async function studiedPacks(
  { library, picker, players: { packMemories } }: Sources,
  playerId: string,
  scope: string,
  allowHidden: boolean,
): Promise<StudiedPacks> {
  const met = await packMemories.list(playerId);
  const metHere = met.filter((home) => (home.scope ?? scope) === scope);
  const visible = await library.list(scope, allowHidden);
  const here: StudiedPacks['here'][number][] = [];
  for (const { pack } of metHere) {
    if (!visible.some(({ id }) => id === pack)) continue;
    const playable = await picker.open(scope, { pack, allowHidden, use: 'study' }, 0);
    const memories = await packMemories.read(playerId, scope, pack);
    here.push({ id: pack, name: playable.pack.name, ids: playable.ids, memories });
  }
  return { here, elsewhere: met.length - metHere.length };
}
