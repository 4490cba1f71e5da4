import * as v from 'valibot';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import { keys } from '../store/keys.ts';
import { summaryOf } from './categories.ts';
import { chunkNumbers, digest, indexOf, type PackIndex, type PackInfo } from './edition.ts';

// The records of a server's own pack: an entry in its catalogue, an index, chunks and pictures.

export interface StoredPack extends PackInfo {
  readonly isEdited?: boolean;
}

/** A server's list of packs. An edition's records count only once this points at them. */
export interface Catalogue {
  readonly packs: readonly StoredPack[];
  /** Editions whose records may be in the database, unwanted: half saved, replaced or removed. */
  readonly loose: readonly StoredPack[];
}

const PACKS_SHAPE = v.array(
  v.object({ id: v.string(), name: v.string(), edition: v.string(), length: v.number() }),
);
export const CATALOGUE_SHAPE = v.object({ packs: PACKS_SHAPE, loose: PACKS_SHAPE });

export interface StoredIndex extends PackIndex {
  /** The bytes that each picture takes, by its name. */
  readonly pictures: Readonly<Partial<Record<string, number>>>;
  /** The pictures of the questions deleted last, which a live game may yet show. */
  readonly dropped: readonly string[];
  /** Its questions do not say which of them borrowed their wrong choices. */
  readonly hidesBorrowing?: boolean;
}

/** A picture is stored as a `data:` address, and its question's `image` holds its name. */
export interface StoredPicture {
  readonly name: string;
  readonly address: string;
}

export function storedPicture(address: string): StoredPicture {
  const type = /^data:image\/(\w+)/.exec(address)?.[1];
  return { name: `picture-${digest(address)}.${type}`, address };
}

export function isAddress(image: string): boolean {
  return /^https:/i.test(image);
}

export function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}

export function keysOf(scope: string, pack: PackInfo, index: Partial<StoredIndex> = {}): string[] {
  const chunks = chunkNumbers({ length: index.difficulties?.length ?? pack.length });
  const pictures = [...Object.keys(index.pictures ?? {}), ...(index.dropped ?? [])];
  return [...chunks, ...pictures, 'index'].map((part) => keys.packPart(scope, pack.edition, part));
}

/** Format 1 kept no sizes, categories or pictures. */
export function isFormat1({ bytes }: StoredPack): boolean {
  return bytes === undefined;
}

export function fromFormat1(
  pack: StoredPack,
  questions: readonly PackQuestion[],
): { pack: StoredPack; index: StoredIndex } {
  const index = { ...indexOf(questions), pictures: {}, dropped: [], hidesBorrowing: true };
  return { pack: { ...pack, ...summaryOf(index), bytes: bytesOf(questions) }, index };
}
