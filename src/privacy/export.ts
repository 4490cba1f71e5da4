import type { Game } from '../engine/game.ts';
import { playerRecords } from '../players/players.ts';
import type { Boards } from '../scores/boards.ts';
import type { Sessions } from '../sessions/sessions.ts';
import type { Collection, ExportView } from '../store/collection.ts';
import type { RecordStore } from '../store/record-store.ts';
import type { Store } from '../store/store.ts';
import type { Language } from '../text/language.ts';
import { placesOf } from './own-records.ts';

interface Sources {
  readonly store: Store;
  readonly records: RecordStore;
  readonly collections: readonly Collection[];
  readonly games: readonly Game[];
  readonly sessions: Sessions;
  readonly boards: Boards;
}

/**
 * Everything stored about a player, on every shard. It leaves out other players, tokens, and
 * whatever would give away the answers of a game under way.
 */
export async function exportPlayer(
  sources: Sources,
  playerId: string,
  language: Language = 'en',
): Promise<object> {
  const { store, records, collections, boards } = sources;
  const sections: Record<string, object[]> = {};
  for (const collection of collections.filter((each) => 'about' in each)) {
    const entries = (sections[collection.section ?? 'finishedGames'] ??= []);
    for (const place of await placesOf(store, collection, playerId)) {
      const record = await records.stored(collection, place.scope, place.id);
      if (record === undefined || collection.players?.(record).includes(playerId) === false)
        continue;
      const view: ExportView = {
        ...place,
        language,
        boardTitle: (name) => boards.titleOf(name, language),
      };
      const details = collection.about?.(record, playerId, view);
      if (details !== undefined) entries.push(entryOf(collection, record, view, details));
    }
  }
  return {
    version: 1,
    playerId,
    record: (await records.get(playerRecords, playerId)) ?? null,
    ...sections,
    gamesUnderWay: await gamesUnderWay(sources, playerId),
  };
}

function entryOf(
  collection: Collection,
  record: unknown,
  { scope, id }: ExportView,
  details: unknown,
): object {
  const place = collection.per === 'player' ? collection.serverOf?.(record) : scope;
  if (collection.section) return Object.assign({ place }, details);
  const until = collection.until?.(record);
  const keptUntil = until === undefined ? undefined : new Date(until).toISOString();
  return { place, name: collection.key(id), keptUntil, details };
}

async function gamesUnderWay({ sessions, games }: Sources, playerId: string): Promise<object[]> {
  const found: object[] = [];
  for (const session of await sessions.everyGameOf(playerId)) {
    const { scope: place, game: name, owner, startedAt, state, pending } = session;
    const game = games.find((each) => each.name === name);
    const isOwner = owner.id === playerId;
    const details = isOwner || game?.without ? game?.about(state, playerId) : undefined;
    if (!isOwner && details === undefined) continue;
    found.push({
      place,
      game: name,
      startedAt: new Date(startedAt).toISOString(),
      startedAs: isOwner ? owner.name : undefined,
      details,
      progress: pending.filter((each) => each.playerId === playerId),
    });
  }
  return found;
}
