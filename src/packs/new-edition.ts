import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import type { Write } from '../store/store.ts';
import { chunkNumbers, indexOf, type PackInfo } from './edition.ts';
import type { UnsavedPack } from './import/unsaved-pack.ts';
import { type Matched, matched } from './matching.ts';
import {
  chunkId,
  chunks,
  indexes,
  pictureId,
  pictures,
  placedChunk,
  type StoredIndex,
  storedPicture,
} from './records.ts';

/** An import, as it would be stored. */
export interface NewEdition extends Matched {
  readonly index: StoredIndex;
  /** The pictures' addresses, by name. */
  readonly addresses: ReadonlyMap<string, string>;
}

/** The questions that an import replaces, each with its number. */
export interface OldEdition {
  readonly questions: readonly PackQuestion[];
  readonly nextNumber: number;
}

export async function newEdition(unsaved: UnsavedPack, old: OldEdition): Promise<NewEdition> {
  const addresses = new Map<string, string>();
  const withPictureNamed = (question: PackQuestion): PackQuestion => {
    if (!question.image?.startsWith('data:')) return question;
    const { name, address } = storedPicture(question.image);
    addresses.set(name, address);
    return { ...question, image: name };
  };
  const imported: PackQuestion[] = [];
  for (const chunk of unsaved.chunks) {
    imported.push(...(JSON.parse(chunk) as PackQuestion[]).map(withPictureNamed));
    await nextTurn();
  }
  const result = await matched(old.questions, imported, old.nextNumber);
  const index = indexOf(result.questions);
  const sizes = Object.fromEntries([...addresses].map(([name, { length }]) => [name, length]));
  const nextNumber = Math.max(index.nextNumber, old.nextNumber);
  return { ...result, addresses, index: { ...index, nextNumber, pictures: sizes } };
}

/** One for each record. The index comes first: it names the others, should the save be cut short. */
export function* writesOf(scope: string, pack: PackInfo, edition: NewEdition): Generator<Write[]> {
  const { questions, index, addresses } = edition;
  yield indexes.put(scope, pack.edition, index);
  for (const number of chunkNumbers(questions))
    yield chunks.put(scope, chunkId(pack, number), placedChunk(questions, number));
  for (const [name, address] of addresses)
    yield pictures.put(scope, pictureId(pack, name), address);
}
