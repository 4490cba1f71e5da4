import * as v from 'valibot';
import { PLACE, PLACES, TEXTS } from '../questions/kinds/kind.ts';
import { PackQuestion } from '../questions/trivia/pack-question.ts';
import { collection } from '../store/collection.ts';
import { part, partsById } from '../store/shape.ts';
import {
  CHUNK_LENGTH,
  chunkOf,
  digest,
  historyOf,
  type PackIndex,
  type PackInfo,
} from './edition.ts';

// The records of a server's own pack: an entry in its catalogue, an index, chunks and pictures.

export interface StoredPack extends PackInfo {
  readonly bytes: number;
  readonly isEdited?: boolean;
}

/** The bytes that each picture takes. */
export type PictureSizes = Readonly<Record<string, number>>;

/** A server's list of packs. An edition's records count only once this points at them. */
export interface Catalogue {
  readonly packs: readonly StoredPack[];
  /** Editions whose records may be in the database, unwanted: half saved, replaced or removed. */
  readonly loose: readonly StoredPack[];
  /** By `pictureId`, those that no pack has any more, but that a game may still show. */
  readonly retired?: PictureSizes;
}

export interface StoredIndex extends PackIndex {
  /** By name. */
  readonly pictures: PictureSizes;
}

/** Up to `CHUNK_LENGTH` questions, by their positions in the pack. */
export type Chunk = Readonly<Record<string, PackQuestion>>;

const STORED_PACKS = v.array(
  part<StoredPack>(
    v.object({
      id: v.string(),
      name: v.string(),
      edition: v.string(),
      history: v.optional(v.string()),
      length: PLACE,
      credit: v.optional(part(v.string())),
      isHidden: v.optional(v.boolean()),
      categories: v.optional(part(v.object({ first: TEXTS, count: PLACE }))),
      bytes: v.number(),
      isEdited: v.optional(v.boolean()),
      edits: v.optional(v.string()),
    }),
  ),
);

export const catalogues = collection<Catalogue>({
  name: 'packs',
  shape: v.object({
    packs: STORED_PACKS,
    loose: STORED_PACKS,
    retired: v.optional(partsById(v.number())),
  }),
});

/** By edition. One that is lost is made again from the questions. */
export const indexes = collection<StoredIndex>({
  name: 'pack-index',
  shape: v.pipe(
    v.object({
      ids: TEXTS,
      difficulties: v.pipe(v.string(), v.regex(/^[0-7]*$/)),
      categories: TEXTS,
      categoryAt: v.array(v.number()),
      numbers: PLACES,
      nextNumber: PLACE,
      kinds: v.string(),
      clashes: v.array(v.tuple([v.string(), v.string()])),
      pictures: v.record(v.string(), v.number()),
    }),
    v.check(({ ids, difficulties, categoryAt, numbers, kinds }) =>
      [difficulties, categoryAt, numbers, kinds].every(({ length }) => length === ids.length),
    ),
  ) as v.GenericSchema<StoredIndex>,
});

export const chunks = collection<Chunk>({
  name: 'pack-questions',
  shape: partsById<PackQuestion>(PackQuestion),
});

/** Each is a `data:` address. Games hold these records' keys, so a picture never moves. */
export const pictures = collection<string>({ name: 'pack', shape: v.string() });

export function placedChunk(questions: readonly PackQuestion[], number: number): Chunk {
  const first = number * CHUNK_LENGTH;
  return Object.fromEntries(chunkOf(questions, number).map((each, at) => [first + at, each]));
}

export function chunkId({ edition }: PackInfo, number: number): string {
  return `${edition}:${number}`;
}

/** Every edition of a pack shares its pictures. */
export function pictureId(pack: PackInfo, name: string): string {
  return `${historyOf(pack)}:${name}`;
}

/** Its question's `image` holds its name. */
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
  return Buffer.byteLength(JSON.stringify(value) ?? '');
}
