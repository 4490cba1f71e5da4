import { type Collection, mentionedKey, mentionKey, type Place } from '../store/collection.ts';
import { keysUnder } from '../store/damage.ts';
import type { Store } from '../store/store.ts';

/** Where a collection may hold something about a player. It reads only what lies under them. */
export async function placesOf(
  store: Store,
  collection: Collection,
  playerId: string,
): Promise<Place[]> {
  if (collection.per === 'player') {
    const places = (await keysUnder(store, collection.key(playerId))).map((key) =>
      collection.placeOf(key),
    );
    return places.filter(({ scope }) => scope === playerId);
  }
  if (!collection.players) return [];
  const mentions = await keysUnder(store, mentionKey(playerId, `${collection.name}:`));
  return mentions.map((mention) => collection.placeOf(mentionedKey(mention)));
}
