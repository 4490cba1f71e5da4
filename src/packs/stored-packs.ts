import { setImmediate as nextTurn } from 'node:timers/promises';
import { Locks } from '../base/locks.ts';
import { isOurs, type Shards } from '../base/scope.ts';
import type { Collection } from '../store/collection.ts';
import type { RecordStore } from '../store/record-store.ts';
import type { Store, Write } from '../store/store.ts';
import { Refusal } from '../text/refusal.ts';
import { summaryOf } from './categories.ts';
import {
  chunkNumbers,
  digest,
  historyOf,
  indexOf,
  packId,
  type PackInfo,
  type Slot,
} from './edition.ts';
import type { UnsavedPack } from './import/unsaved-pack.ts';
import type { QuestionChange } from './matching.ts';
import { newEdition, type OldEdition, writesOf } from './new-edition.ts';
import {
  type Catalogue,
  catalogues,
  type Chunk,
  chunkId,
  chunks,
  indexes,
  isAddress,
  pictureId,
  pictures,
  type PictureSizes,
  type StoredIndex,
  type StoredPack,
} from './records.ts';
import { picturesInUse, sizesById } from './retired-pictures.ts';
import { requireRoom } from './room.ts';
import { TEXT } from './text/index.ts';

export interface NewPack {
  readonly name: string;
  readonly unsaved: UnsavedPack;
  /** The edition that the preview said it would replace. */
  readonly replaces: string | undefined;
  /** Left out, it stays as it was. */
  readonly isHidden?: boolean;
}

/** How an import differs from the pack that it would replace. */
export interface Comparison {
  readonly added: number;
  readonly changed: number;
  readonly gone: number;
  /** The pack has been changed in Discord since its last import. */
  readonly hasEdits: boolean;
}

/** A pack as it is to be, and those of its records that change with it. */
export interface Revision {
  readonly pack: StoredPack;
  readonly writes?: readonly Write[];
  /** By name, the pictures that it has no more use for. */
  readonly lost?: PictureSizes;
}

interface Parts {
  readonly store: Store;
  readonly records: RecordStore;
}

/** Each server's own packs, in the database. One server's changes take turns. */
export class StoredPacks {
  readonly #store: Store;
  readonly #records: RecordStore;
  readonly #referrers: readonly Pick<Collection, 'name'>[];
  readonly #limitMb: number;
  readonly #locks = new Locks();

  /** `referrers` are all the kinds of record that might refer to a picture. */
  constructor(parts: Parts, referrers: readonly Pick<Collection, 'name'>[], limitMb: number) {
    this.#store = parts.store;
    this.#records = parts.records;
    this.#referrers = referrers;
    this.#limitMb = limitMb;
  }

  async packs(scope: string): Promise<readonly StoredPack[]> {
    return (await this.#catalogue(scope)).packs;
  }

  async index(scope: string, pack: PackInfo): Promise<StoredIndex> {
    return present(await this.#index(scope, pack));
  }

  async chunk(scope: string, pack: PackInfo, number: number): Promise<Chunk> {
    return present(await this.#records.get(chunks, scope, chunkId(pack, number)));
  }

  /** As a `data:` address. Nothing, if it has been lost to damage. */
  async picture(scope: string, pack: PackInfo, name: string): Promise<string | undefined> {
    const address = await this.#records.get(pictures, scope, pictureId(pack, name));
    if (address === undefined)
      present((await this.packs(scope)).find(({ edition }) => edition === pack.edition));
    return address;
  }

  /** Nothing, if there is no pack of that id to replace. */
  async compare(scope: string, id: string, unsaved: UnsavedPack): Promise<Comparison | undefined> {
    const old = (await this.packs(scope)).find((pack) => pack.id === id);
    if (!old) return undefined;
    const { added, changes, gone } = await newEdition(unsaved, await this.#whole(scope, old));
    return { added, changed: changes.length, gone, hasEdits: old.isEdited ?? false };
  }

  /** Refuses if the pack of that name is no longer the edition `replaces`. */
  save(scope: string, wanted: NewPack): Promise<readonly QuestionChange[]> {
    const { name, unsaved, replaces, isHidden } = wanted;
    return this.#locks.hold(scope, async () => {
      const catalogue = await this.#tidied(scope);
      const { packs, loose } = catalogue;
      const old = packs.find(({ id }) => id === packId(name));
      const isSame = old?.edition === unsaved.edition;
      if (old && old.edition !== replaces && !isSame) throw new Refusal(TEXT.say('savedMeanwhile'));
      const edition = await newEdition(unsaved, await this.#whole(scope, old));
      const pack: StoredPack = {
        id: packId(name),
        name,
        // An edited pack no longer holds what its edition was named for, and must not be written over.
        edition: isSame && old.isEdited ? digest(old.edition) : unsaved.edition,
        history: old && historyOf(old),
        ...summaryOf(edition.index),
        credit: unsaved.credit,
        isHidden: isHidden ?? old?.isHidden,
        bytes: unsaved.chunks.reduce((sum, chunk) => sum + Buffer.byteLength(chunk), 0),
      };
      requireRoom(catalogue, pack, this.#limitMb);
      await this.#list(scope, { ...catalogue, loose: [...loose, pack] });
      // One save a record, so that other players' moves get in between.
      for (const writes of writesOf(scope, pack, edition)) await this.#store.save(writes);
      const others = packs.filter((each) => each !== old);
      await this.#switchTo(scope, catalogue, [...others, pack], old);
      return edition.changes;
    });
  }

  /** Saves all of what `plan` makes of the pack, or none. `blank` stands in if there is no pack. */
  revise<Plan extends Revision>(
    scope: string,
    id: string,
    plan: (pack: StoredPack) => Promise<Plan>,
    blank?: StoredPack,
  ): Promise<Plan> {
    return this.#locks.hold(scope, async () => {
      const catalogue = await this.#tidied(scope);
      const { packs, retired } = catalogue;
      const old = packs.find((pack) => pack.id === id);
      const current = old ?? blank;
      if (!current) throw new Refusal(TEXT.say('noSuchPack'));
      const planned = await plan(current);
      const { pack, writes = [], lost = {} } = planned;
      requireRoom(catalogue, pack, this.#limitMb);
      const next = {
        ...catalogue,
        packs: old ? packs.with(packs.indexOf(old), pack) : [...packs, pack],
        retired: { ...retired, ...sizesById(pack, lost) },
      };
      await this.#list(scope, next, writes);
      if (planned.lost) await this.#tidied(scope).catch(leaveToTheSweep);
      return planned;
    });
  }

  /** Resolves to whether that edition was still there to remove. */
  remove(scope: string, edition: string): Promise<boolean> {
    return this.#locks.hold(scope, async () => {
      const catalogue = await this.#catalogue(scope);
      const old = catalogue.packs.find((pack) => pack.edition === edition);
      const others = catalogue.packs.filter((pack) => pack !== old);
      if (old) await this.#switchTo(scope, catalogue, others, old);
      return old !== undefined;
    });
  }

  /** Deletes the pictures that nothing shows any more, in these shards' servers. */
  async sweep(shards: Shards): Promise<void> {
    for await (const { scope, record } of this.#records.scan(catalogues))
      if (isOurs(scope, shards) && !isTidy(record))
        await this.#locks.hold(scope, () => this.#tidied(scope));
  }

  async #switchTo(
    scope: string,
    catalogue: Catalogue,
    packs: readonly StoredPack[],
    old: StoredPack | undefined,
  ): Promise<void> {
    const loose = old ? [...catalogue.loose, old] : catalogue.loose;
    await this.#list(scope, { ...catalogue, packs, loose });
    await this.#tidied(scope).catch(leaveToTheSweep);
  }

  /** The catalogue, once loose editions and unused pictures are deleted. Needs the lock. */
  async #tidied(scope: string): Promise<Catalogue> {
    const catalogue = await this.#catalogue(scope);
    if (isTidy(catalogue)) return catalogue;
    const { packs, loose } = catalogue;
    const writes: Write[] = [];
    const unwanted = new Map(Object.entries(catalogue.retired ?? {}));
    for (const pack of loose) {
      if (packs.some(({ edition }) => edition === pack.edition)) continue;
      const index = await this.#index(scope, pack);
      for (const [id, bytes] of Object.entries(sizesById(pack, index?.pictures ?? {})))
        unwanted.set(id, bytes);
      for (const number of chunkNumbers(index?.ids ?? pack))
        writes.push(...chunks.delete(scope, chunkId(pack, number), undefined));
      writes.push(...indexes.delete(scope, pack.edition, undefined));
    }
    for (const pack of packs) {
      if (![...unwanted.keys()].some((id) => id.startsWith(pictureId(pack, '')))) continue;
      for (const name of Object.keys((await this.#index(scope, pack))?.pictures ?? {}))
        unwanted.delete(pictureId(pack, name));
    }
    const inUse = unwanted.size > 0 && (await picturesInUse(this.#store, this.#referrers, scope));
    const retired: Record<string, number> = {};
    for (const [id, bytes] of unwanted)
      if (inUse && inUse.has(id)) retired[id] = bytes;
      else writes.push(...pictures.delete(scope, id, undefined));
    const tidied = { packs, loose: [], retired };
    await this.#list(scope, tidied, writes);
    return tidied;
  }

  async #index(scope: string, pack: PackInfo): Promise<StoredIndex | undefined> {
    return (await this.#records.get(indexes, scope, pack.edition)) ?? this.#rebuilt(scope, pack);
  }

  /** It is not saved, since its edition may be on the way out. The next change to the pack is. */
  async #rebuilt(scope: string, pack: PackInfo): Promise<StoredIndex | undefined> {
    const slots = await this.#slots(scope, pack);
    if (slots.length === 0) return undefined;
    const sizes: Record<string, number> = {};
    for (const name of new Set(slots.map((slot) => slot?.image)))
      if (name && !isAddress(name))
        sizes[name] =
          (await this.#records.get(pictures, scope, pictureId(pack, name)))?.length ?? 0;
    return { ...indexOf(slots), pictures: sizes };
  }

  /** Whatever can still be read of an edition, by position. */
  async #slots(scope: string, pack: PackInfo): Promise<Slot[]> {
    const slots: Slot[] = [];
    for await (const { record } of this.#records.scan(chunks, scope, `${pack.edition}:`)) {
      for (const [position, question] of Object.entries(record)) slots[Number(position)] = question;
      await nextTurn();
    }
    return Array.from(slots, (slot) => slot ?? null);
  }

  async #whole(scope: string, pack: PackInfo | undefined): Promise<OldEdition> {
    if (!pack) return { questions: [], nextNumber: 0 };
    const slots = await this.#slots(scope, pack);
    const { numbers, nextNumber } = (await this.#index(scope, pack)) ?? indexOf([]);
    const questions = slots.flatMap((slot, position) =>
      slot ? [{ ...slot, number: numbers[position] }] : [],
    );
    return { questions, nextNumber };
  }

  async #catalogue(scope: string): Promise<Catalogue> {
    return (await this.#records.get(catalogues, scope)) ?? { packs: [], loose: [] };
  }

  #list(scope: string, catalogue: Catalogue, writes: readonly Write[] = []): Promise<void> {
    return this.#store.save([...writes, ...catalogues.put(scope, '', catalogue)]);
  }
}

function isTidy({ loose, retired = {} }: Catalogue): boolean {
  return loose.length + Object.keys(retired).length === 0;
}

/** The change itself is saved, and what it left behind stays listed. */
function leaveToTheSweep(): void {}

function present<T>(record: T | undefined): T {
  if (record === undefined) throw new Refusal(TEXT.say('changedJustNow'));
  return record;
}
