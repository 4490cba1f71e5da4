import { createHash } from 'node:crypto';
import { fitsInFour } from '../questions/kinds/choice/four.ts';
import { formatOf, type PackQuestion } from '../questions/trivia/pack-question.ts';

export const CHUNK_LENGTH = 100;
const ID_LENGTH = 10;
const FITS_A_BUTTON = /^[\w.-]{1,24}$/;

export const KIND_MARKS = {
  choice: 'c',
  /** A choice that makes no sense once it is cut to four. */
  wide: 'w',
  typed: 't',
  number: 'n',
  closest: '~',
  several: 's',
};

/** A deleted question leaves a gap, so that no other moves to another chunk. */
export type Slot = PackQuestion | null;

/** All that drawing needs, without the questions. Its lists mostly go by position. */
export interface PackIndex {
  /** Empty at a gap. */
  readonly ids: readonly string[];
  /** One digit each, 0 for none. */
  readonly difficulties: string;
  readonly categories: readonly string[];
  /** A place in `categories`, or -1. */
  readonly categoryAt: readonly number[];
  /** What histories know each by. A question keeps its number for good, wherever it moves. */
  readonly numbers: readonly number[];
  /** The lowest number that no question has ever had. */
  readonly nextNumber: number;
  /** One of `KIND_MARKS` each. */
  readonly kinds: string;
  /** A question's id, and that of one which it names as giving its answer away, or the reverse. */
  readonly clashes: readonly (readonly [string, string])[];
}

export interface PackInfo {
  /** Follows from the name, so it outlasts a new import. Safe in keys and button ids. */
  readonly id: string;
  readonly name: string;
  /** Names one order of questions. An import makes a new one, and an edit does not. */
  readonly edition: string;
  /** Its first edition, if it has had another. Histories and its pictures go by that. */
  readonly history?: string;
  /** Changes with each edit of the edition. */
  readonly edits?: string;
  readonly length: number;
  readonly credit?: string;
  /** Kept from everyone but staff, except as homework or a party. */
  readonly isHidden?: boolean;
  readonly isBuiltIn?: boolean;
  /** The first few categories, and how many there are. */
  readonly categories?: { readonly first: readonly string[]; readonly count: number };
  /** What its questions and pictures take in the database. */
  readonly bytes?: number;
}

export interface QuestionId {
  readonly pack: string;
  readonly id: string;
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, ID_LENGTH);
}

/** Names that differ only by case are one pack. */
export function packId(name: string): string {
  return digest(name.normalize('NFC').toLowerCase());
}

/** Without a written id, a hash of the question and its answer, which survives a new import. */
export function idOf({ id, question, answer }: PackQuestion): string {
  return id === undefined ? digest(`${question}\n${answer}`) : shortId(id);
}

function shortId(id: string): string {
  return FITS_A_BUTTON.test(id) ? id : digest(id);
}

export function indexOf(questions: readonly Slot[]): PackIndex {
  const empty = {
    ids: [],
    difficulties: '',
    categories: [],
    categoryAt: [],
    numbers: [],
    nextNumber: 0,
    kinds: '',
    clashes: [],
  };
  return reindexed(empty, questions.entries());
}

/** Categories that differ only by case are one. */
export function reindexed(
  index: PackIndex,
  changes: Iterable<readonly [position: number, slot: Slot]>,
): PackIndex {
  const ids = [...index.ids];
  const difficulties = index.difficulties.split('');
  const categories = [...index.categories];
  const categoryAt = [...index.categoryAt];
  const numbers = [...index.numbers];
  const kinds = index.kinds.split('');
  const rewritten = new Set<string | undefined>();
  const clashes: (readonly [string, string])[] = [];
  let { nextNumber } = index;
  const places = new Map(categories.map((name, place) => [name.toLowerCase(), place]));
  const placeOf = (name: string): number => {
    const place = places.get(name.toLowerCase()) ?? categories.push(name) - 1;
    places.set(name.toLowerCase(), place);
    return place;
  };
  for (const [position, slot] of changes) {
    const id = slot ? idOf(slot) : '';
    const number = numbers[position] ?? slot?.number ?? nextNumber;
    rewritten.add(ids[position]);
    clashes.push(...(slot?.clashes ?? []).map((other) => [id, shortId(other)] as const));
    nextNumber = Math.max(nextNumber, number + 1);
    ids[position] = id;
    numbers[position] = number;
    kinds[position] = slot ? markOf(slot) : KIND_MARKS.choice;
    difficulties[position] = String(slot?.difficulty ?? 0);
    categoryAt[position] = slot?.category ? placeOf(slot.category) : -1;
  }
  return {
    ids,
    difficulties: difficulties.join(''),
    categories,
    categoryAt,
    numbers,
    nextNumber,
    kinds: kinds.join(''),
    clashes: [...index.clashes.filter(([id]) => !rewritten.has(id)), ...clashes],
  };
}

function markOf(question: PackQuestion): string {
  const format = formatOf(question);
  return KIND_MARKS[format === 'choice' && !fitsInFour(question) ? 'wide' : format];
}

export function isTypedAt({ kinds }: PackIndex, position: number): boolean {
  return kinds[position] === KIND_MARKS.typed || kinds[position] === KIND_MARKS.number;
}

/** The ids of the questions that may not share a game with any of `ids`. */
export function clashingWith({ clashes }: PackIndex, ids: readonly string[]): string[] {
  return clashes.flatMap(([one, other]) => {
    if (ids.includes(one)) return [other];
    return ids.includes(other) ? [one] : [];
  });
}

/** The first `length` of `ids`, passing over any that clashes with one already taken. */
export function firstUnclashing(
  index: PackIndex,
  ids: readonly string[],
  length: number,
): string[] {
  const taken: string[] = [];
  const barred = new Set<string>();
  for (const id of ids) {
    if (taken.length === length) break;
    if (barred.has(id)) continue;
    taken.push(id);
    for (const other of clashingWith(index, [id])) barred.add(other);
  }
  return taken;
}

export function historyOf({ history, edition }: PackInfo): string {
  return history ?? edition;
}

export function editionOf(id: string, questions: readonly PackQuestion[]): string {
  return digest(id + JSON.stringify(questions));
}

export function chunkNumbers({ length }: { readonly length: number }): number[] {
  return Array.from({ length: Math.ceil(length / CHUNK_LENGTH) }, (_, number) => number);
}

export function chunkNumberOf(position: number): number {
  return Math.floor(position / CHUNK_LENGTH);
}

export function chunkOf(questions: readonly PackQuestion[], number: number): PackQuestion[] {
  return questions.slice(number * CHUNK_LENGTH, (number + 1) * CHUNK_LENGTH);
}
