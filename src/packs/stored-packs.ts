import { setImmediate as nextTurn } from 'node:timers/promises';
import { Locks } from '../base/locks.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import { type CheckedRecords, checkedRecords } from '../store/checked.ts';
import { keys } from '../store/keys.ts';
import type { Store, Write } from '../store/store.ts';
import { Refusal } from '../text/refusal.ts';
import { summaryOf } from './categories.ts';
import { chunkNumbers, digest, packId, type PackInfo, type Slot } from './edition.ts';
import type { UnsavedPack } from './import/unsaved-pack.ts';
import { requireRoom } from './room.ts';
import {
  type Catalogue,
  CATALOGUE_SHAPE,
  fromFormat1,
  isFormat1,
  keysOf,
  type StoredIndex,
  type StoredPack,
  storedPicture,
} from './records.ts';
import { TEXT } from './text/index.ts';

export interface NewPack {
  readonly name: string;
  readonly unsaved: UnsavedPack;
  /** The edition that the preview said it would replace. */
  readonly replaces: string | undefined;
  /** Left out, it stays as it was. */
  readonly isHidden?: boolean;
}

/** A pack as it is to be, and those of its records that change with it. */
export interface Revision {
  readonly pack: StoredPack;
  readonly parts: readonly (readonly [part: string | number, value: unknown])[];
}

/** Each server's own packs, in the database. One server's changes take turns. */
export class StoredPacks {
  readonly #store: Store;
  readonly #catalogues: CheckedRecords<Catalogue>;
  readonly #limitMb: number;
  readonly #locks = new Locks();

  constructor(store: Store, limitMb: number) {
    this.#store = store;
    this.#catalogues = checkedRecords(store, CATALOGUE_SHAPE);
    this.#limitMb = limitMb;
  }

  async packs(scope: string): Promise<readonly StoredPack[]> {
    return (await this.#catalogue(scope)).packs;
  }

  /** Gives packs of format 1 their sizes and categories, which can take a while, once. */
  async upgrade(scope: string): Promise<void> {
    await this.#locks.hold(scope, () => this.#upgraded(scope));
  }

  async index(scope: string, pack: PackInfo): Promise<StoredIndex> {
    if (isFormat1(pack)) await this.#locks.hold(scope, () => this.#upgraded(scope, pack.id));
    const index = await this.#part<StoredIndex>(scope, pack, 'index');
    const { length } = index.ids;
    const unnumbered = { numbers: [...index.ids.keys()], nextNumber: length };
    return Object.assign({ ...unnumbered, kinds: 'c'.repeat(length), clashes: [] }, index);
  }

  chunk(scope: string, pack: PackInfo, number: number): Promise<readonly Slot[]> {
    return this.#part<Slot[]>(scope, pack, number);
  }

  /** As a `data:` address. */
  picture(scope: string, pack: PackInfo, name: string): Promise<string> {
    return this.#part<string>(scope, pack, name);
  }

  /** Refuses if the pack of that name is no longer the edition `replaces`. */
  save(scope: string, { name, unsaved, replaces, isHidden }: NewPack): Promise<void> {
    return this.#locks.hold(scope, async () => {
      const { packs, loose } = await this.#upgraded(scope);
      const old = packs.find(({ id }) => id === packId(name));
      const isSame = old?.edition === unsaved.edition;
      if (old && old.edition !== replaces && !isSame) throw new Refusal(TEXT.say('savedMeanwhile'));
      const pack: StoredPack = {
        id: packId(name),
        name,
        // An edited pack no longer holds what its edition was named for, and must not be written over.
        edition: isSame && old.isEdited ? digest(old.edition) : unsaved.edition,
        ...summaryOf(unsaved.index),
        credit: unsaved.credit,
        isHidden: isHidden ?? old?.isHidden,
        bytes: unsaved.chunks.reduce((sum, chunk) => sum + Buffer.byteLength(chunk), 0),
      };
      requireRoom(packs, pack, this.#limitMb);
      const parts = await partsOf(unsaved);
      await this.#store.save([[keys.packs(scope), { packs, loose: [...loose, pack] }]]);
      // One save a part, so that other players' moves get in between.
      for (const [part, value] of parts)
        await this.#store.save([[keys.packPart(scope, pack.edition, part), value]]);
      const others = packs.filter((each) => each !== old);
      await this.#switchTo(scope, [...others, pack], old ? [...loose, old] : loose);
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
      const { packs, loose } = await this.#upgraded(scope);
      const old = packs.find((pack) => pack.id === id);
      const current = old ?? blank;
      if (!current || isFormat1(current)) throw new Refusal(TEXT.say('noSuchPack'));
      const planned = await plan(current);
      const { pack, parts } = planned;
      requireRoom(packs, pack, this.#limitMb);
      const next = old ? packs.with(packs.indexOf(old), pack) : [...packs, pack];
      await this.#store.save([
        ...parts.map(([part, value]): Write => [keys.packPart(scope, pack.edition, part), value]),
        [keys.packs(scope), { packs: next, loose }],
      ]);
      return planned;
    });
  }

  /** Resolves to whether that edition was still there to remove. */
  remove(scope: string, edition: string): Promise<boolean> {
    return this.#locks.hold(scope, async () => {
      const { packs, loose } = await this.#catalogue(scope);
      const old = packs.find((pack) => pack.edition === edition);
      const others = packs.filter((pack) => pack !== old);
      if (old) await this.#switchTo(scope, others, [...loose, old]);
      return old !== undefined;
    });
  }

  async #switchTo(
    scope: string,
    packs: readonly StoredPack[],
    leftOver: readonly StoredPack[],
  ): Promise<void> {
    const loose = leftOver.filter(({ edition }) => !packs.some((pack) => pack.edition === edition));
    await this.#store.save([[keys.packs(scope), { packs, loose }]]);
    // The switch has been made. Should this fail, the editions stay listed for the next change.
    if (loose.length > 0) await this.#discard(scope, { packs, loose }).catch(() => {});
  }

  async #discard(scope: string, { packs, loose }: Catalogue): Promise<void> {
    const writes: Write[] = [[keys.packs(scope), { packs, loose: [] }]];
    for (const pack of loose) {
      const index = await this.#store.get<StoredIndex>(keys.packPart(scope, pack.edition, 'index'));
      for (const key of keysOf(scope, pack, index)) writes.push([key, undefined]);
    }
    await this.#store.save(writes);
  }

  /** The catalogue, once its packs of format 1, or just one, are rewritten. Needs the lock. */
  async #upgraded(scope: string, onlyId?: string): Promise<Catalogue> {
    let catalogue = await this.#catalogue(scope);
    for (const [place, old] of catalogue.packs.entries()) {
      if (!isFormat1(old) || (onlyId ?? old.id) !== old.id) continue;
      const questions = await this.#questionsOfFormat1(scope, old);
      if (!questions) continue;
      const { pack, index } = fromFormat1(old, questions);
      catalogue = { ...catalogue, packs: catalogue.packs.with(place, pack) };
      await this.#store.save([
        [keys.packPart(scope, pack.edition, 'index'), index],
        [keys.packs(scope), catalogue],
      ]);
    }
    return catalogue;
  }

  /** Nothing if a chunk is lost, which must not stand in the way of the server's other packs. */
  async #questionsOfFormat1(scope: string, pack: PackInfo): Promise<PackQuestion[] | undefined> {
    const questions: PackQuestion[] = [];
    for (const number of chunkNumbers(pack)) {
      const key = keys.packPart(scope, pack.edition, number);
      const chunk = await this.#store.get<PackQuestion[]>(key);
      if (!chunk) return undefined;
      questions.push(...chunk);
      await nextTurn();
    }
    return questions;
  }

  async #catalogue(scope: string): Promise<Catalogue> {
    return (await this.#catalogues.get(keys.packs(scope))) ?? { packs: [], loose: [] };
  }

  async #part<T>(scope: string, { edition }: PackInfo, part: number | string): Promise<T> {
    const value = await this.#store.get<T>(keys.packPart(scope, edition, part));
    if (value === undefined) throw new Refusal(TEXT.say('changedJustNow'));
    return value;
  }
}

/** The index comes first, since it names the others should the save be cut short. */
async function partsOf(unsaved: UnsavedPack): Promise<Revision['parts']> {
  const addresses = new Map<string, string>();
  const withPictureNamed = (question: PackQuestion): PackQuestion => {
    if (!question.image?.startsWith('data:')) return question;
    const { name, address } = storedPicture(question.image);
    addresses.set(name, address);
    return { ...question, image: name };
  };
  const chunks: PackQuestion[][] = [];
  for (const chunk of unsaved.chunks) {
    chunks.push((JSON.parse(chunk) as PackQuestion[]).map(withPictureNamed));
    await nextTurn();
  }
  const pictures = Object.fromEntries([...addresses].map(([name, { length }]) => [name, length]));
  const index: StoredIndex = { ...unsaved.index, pictures, dropped: [] };
  return [['index', index], ...chunks.entries(), ...addresses];
}
