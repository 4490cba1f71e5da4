import { isOurs, type Shards } from '../base/scope.ts';
import { type Collection, collectionOf, mentionedKey, MENTIONS } from './collection.ts';
import { eraseDamaged } from './damage.ts';
import { PAGE_ROWS } from './database.ts';
import { check } from './shape.ts';
import type { Store, Write } from './store.ts';

/** Deletes what has expired in these shards' scopes, and the index rows that expire with it. */
export async function sweep(
  store: Store,
  collections: readonly Collection[],
  shards: Shards,
  now: number,
): Promise<void> {
  async function deleteExpired(
    prefix: string,
    isExpired: (key: string, stored: unknown) => boolean,
  ): Promise<void> {
    const due: string[] = [];
    // Each is judged again as it is deleted, since it may have been renewed since its page was read.
    const deleteDue = (): Promise<unknown> =>
      Promise.all(
        due
          .splice(0)
          .map((key) => store.update(key, (it) => (isExpired(key, it) ? undefined : it))),
      );
    for await (const [key, stored] of store.scan(prefix))
      if (isExpired(key, stored) && due.push(key) === PAGE_ROWS) await deleteDue();
    await deleteDue();
  }

  function isHere(key: string): boolean {
    const collection = collectionOf(collections, key);
    if (!collection || (collection.per ?? 'scope') !== 'scope') return shards.ids.includes(0);
    return isOurs(collection.placeOf(key).scope, shards);
  }

  for (const collection of collections.filter((each) => 'until' in each)) {
    await deleteExpired(`${collection.name}:`, (key, stored) => {
      const { record } = isHere(key) ? check(collection.shape, stored) : {};
      return record !== undefined && (collection.until?.(record) ?? Infinity) <= now;
    });
  }
  await deleteExpired(
    MENTIONS,
    (key, until) => typeof until === 'number' && until <= now && isHere(mentionedKey(key)),
  );
}

/** Deletes every record of these scopes. What lies under players takes one pass for them all. */
export async function deleteScopes(
  store: Store,
  collections: readonly Collection[],
  scopes: ReadonlySet<string>,
): Promise<void> {
  async function deleteUnder(
    prefix: string,
    scopeOf: (key: string, stored: unknown) => string | undefined,
  ): Promise<void> {
    const deletions: Write[] = [];
    for await (const [key, stored] of store.scan(prefix)) {
      if (scopes.has(scopeOf(key, stored) ?? '')) deletions.push([key, undefined]);
      if (deletions.length === PAGE_ROWS) await store.save(deletions.splice(0));
    }
    await store.save(deletions);
  }

  for (const collection of collections) {
    if (collection.serverOf) {
      await deleteUnder(`${collection.name}:`, (_key, stored) => {
        const { record } = check(collection.shape, stored);
        return record === undefined ? undefined : collection.serverOf?.(record);
      });
    }
    if ((collection.per ?? 'scope') !== 'scope') continue;
    for (const scope of scopes)
      await deleteUnder(collection.key(scope), (key) => collection.placeOf(key).scope);
  }
  // Last, so that an erasure meanwhile still finds what is left.
  await deleteUnder(MENTIONS, (key) => mentionedKey(key).split(':')[1]);
  for (const scope of scopes) await eraseDamaged(store, scope);
}
