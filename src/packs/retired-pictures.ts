import type { Collection } from '../store/collection.ts';
import type { Store } from '../store/store.ts';
import type { PackInfo } from './edition.ts';
import { chunks, pictureId, pictures, type PictureSizes } from './records.ts';

/** A pack's pictures, by their ids rather than their names. */
export function sizesById(pack: PackInfo, byName: PictureSizes): PictureSizes {
  const entries = Object.entries(byName).map(([name, bytes]) => [pictureId(pack, name), bytes]);
  return Object.fromEntries(entries) as PictureSizes;
}

/**
 * The ids of a server's pictures that its records refer to. Whatever holds a question holds its
 * picture's key, so they are found by that, and no feature has to keep count.
 */
export async function picturesInUse(
  store: Store,
  collections: readonly Pick<Collection, 'name'>[],
  scope: string,
): Promise<Set<string>> {
  const start = `${pictures.key(scope)}:`;
  const inUse = new Set<string>();
  for (const { name } of collections) {
    if (name === pictures.name || name === chunks.name) continue;
    for await (const [, record] of store.scan(`${name}:${scope}`, start))
      for (const rest of JSON.stringify(record).split(start).slice(1))
        inUse.add(rest.slice(0, rest.indexOf('"')));
  }
  return inUse;
}
