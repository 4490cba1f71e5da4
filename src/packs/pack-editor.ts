import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import { Refusal } from '../text/refusal.ts';
import { summaryOf } from './categories.ts';
import {
  CHUNK_LENGTH,
  chunkNumberOf,
  digest,
  idOf,
  indexOf,
  packId,
  type QuestionId,
  reindexed,
  type Slot,
} from './edition.ts';
import type { Found, OpenPack, PackLibrary, Placed } from './library.ts';
import { PACK_LIMITS } from './pack.ts';
import { faultIn, merged, withLoanCorrected, type Wording } from './revision.ts';
import type { Revision, StoredPacks } from './stored-packs.ts';
import {
  bytesOf,
  type StoredIndex,
  type StoredPack,
  type StoredPicture,
  storedPicture,
} from './records.ts';
import { TEXT } from './text/index.ts';

const DROPPED_PICTURES_KEPT = 10;

interface OwnPack extends OpenPack {
  readonly pack: StoredPack;
  readonly index: StoredIndex;
}

export interface Edited {
  readonly found: Found;
  /** How many other questions had borrowed its answer, and were corrected with it. */
  readonly borrowers: number;
}

/** Changes single questions of a server's own packs, in place, each keeping its id and position. */
export class PackEditor {
  readonly #storedPacks: StoredPacks;
  readonly #library: PackLibrary;

  constructor(storedPacks: StoredPacks, library: PackLibrary) {
    this.#storedPacks = storedPacks;
    this.#library = library;
  }

  /** Makes the pack if it is new, with `nonce` as the source of any id that has to be fresh. */
  async add(scope: string, name: string, written: PackQuestion, nonce: string): Promise<Found> {
    requirePlayable(written);
    const picture = written.image === undefined ? undefined : storedPicture(written.image);
    const added = { ...written, image: picture?.name };
    const blank = { id: packId(name), name, edition: digest(nonce), length: 0, bytes: 0 };
    const plan = async (pack: StoredPack): Promise<Revision & { found: Found }> => {
      const index =
        pack === blank
          ? { ...indexOf([]), pictures: {}, dropped: [] }
          : await this.#storedPacks.index(scope, pack);
      if (await this.#has({ scope, pack, index }, added))
        throw new Refusal(TEXT.say('hasItAlready'));
      // Its usual id is taken if another picture has the same words, or a question once had them.
      const question = index.ids.includes(idOf(added)) ? { ...added, id: digest(nonce) } : added;
      if (pack.length >= PACK_LIMITS.questions)
        throw new Refusal(TEXT.say('packFull', PACK_LIMITS.questions));
      const position = index.ids.length;
      const source = withPicture({ scope, pack, index }, picture);
      const revision = await this.#revision(source, [{ position, question }]);
      const parts = picture ? [[picture.name, picture.address] as const] : [];
      const found = { ...source, pack: revision.pack, position, question };
      return { pack: revision.pack, parts: [...revision.parts, ...parts], found };
    };
    return (await this.#storedPacks.revise(scope, blank.id, plan, blank)).found;
  }

  /** `marks` are those of the wording that the form opened on. */
  edit(scope: string, wanted: QuestionId, marks: string, typed: Wording): Promise<Edited> {
    return this.#storedPacks.revise(scope, wanted.pack, async (pack) => {
      const { source, position, question: old } = await this.#locate(scope, pack, wanted.id);
      const question = merged(old, marks, typed);
      if (!question) throw new Refusal(TEXT.say('editedMeanwhile'));
      requirePlayable(question);
      const borrowers = await this.#borrowers(source, { position, question: old }, question.answer);
      const revision = await this.#revision(source, [{ position, question }, ...borrowers]);
      return { ...revision, found: { ...source, position, question }, borrowers: borrowers.length };
    });
  }

  async delete(scope: string, wanted: QuestionId): Promise<void> {
    await this.#storedPacks.revise(scope, wanted.pack, async (pack) => {
      const { source, position, question } = await this.#locate(scope, pack, wanted.id);
      const isLastUse = await this.#isLastUse(source, { position, question });
      const next = isLastUse ? withoutPicture(source, question.image ?? '') : source;
      const gone = source.index.dropped.filter((name) => !next.index.dropped.includes(name));
      const revision = await this.#revision(next, [{ position, question: null }]);
      const parts = gone.map((name) => [name, undefined] as const);
      return { pack: revision.pack, parts: [...revision.parts, ...parts] };
    });
  }

  async #locate(
    scope: string,
    pack: StoredPack,
    id: string,
  ): Promise<Placed & { source: OwnPack }> {
    const source = { scope, pack, index: await this.#storedPacks.index(scope, pack) };
    const [placed] = await this.#library.questionsAt(source, [source.index.ids.indexOf(id)], 'en');
    if (!placed) throw new Refusal(TEXT.say('questionGone'));
    return { ...placed, source };
  }

  async #others(source: OwnPack, { position }: Placed): Promise<Placed[]> {
    const others: Placed[] = [];
    for await (const placed of this.#library.questions(source, 'en'))
      if (placed.position !== position) others.push(placed);
    return others;
  }

  async #has(source: OwnPack, added: PackQuestion): Promise<boolean> {
    const parts = ['question', 'answer', 'image'] as const;
    for await (const { question } of this.#library.questions(source, 'en'))
      if (parts.every((part) => question[part] === added[part])) return true;
    return false;
  }

  async #isLastUse(source: OwnPack, placed: Placed): Promise<boolean> {
    const { image = '' } = placed.question;
    if (!Object.hasOwn(source.index.pictures, image)) return false;
    return (await this.#others(source, placed)).every(({ question }) => question.image !== image);
  }

  /** The questions that borrowed the lender's answer, with `corrected` in its place. */
  async #borrowers(source: OwnPack, lender: Placed, corrected: string): Promise<Placed[]> {
    const lent = lender.question.answer;
    if (lent === corrected) return [];
    const others = await this.#others(source, lender);
    const answers = new Set(others.map(({ question }) => question.answer));
    // It is still another question's answer, and as good a wrong choice as it was.
    if (answers.has(lent)) return [];
    const hasBorrowed = ({ borrowed, wrong = [] }: PackQuestion): boolean | undefined =>
      borrowed ??
      (source.index.hidesBorrowing && wrong.every((each) => each === lent || answers.has(each)));
    return others
      .filter(({ question }) => question.wrong?.includes(lent) && hasBorrowed(question))
      .map(({ position, question }) => ({
        position,
        question: withLoanCorrected(question, lent, corrected),
      }));
  }

  async #revision(
    { scope, pack, index: old }: OwnPack,
    changes: readonly { readonly position: number; readonly question: Slot }[],
  ): Promise<Revision> {
    const chunks = new Map<number, Slot[]>();
    let bytes = pack.bytes ?? 0;
    for (const { position, question } of changes) {
      const number = chunkNumberOf(position);
      const isNew = number * CHUNK_LENGTH === old.ids.length;
      const chunk =
        chunks.get(number) ??
        (isNew ? [] : [...(await this.#storedPacks.chunk(scope, pack, number))]);
      bytes += bytesOf(question) - bytesOf(chunk[position % CHUNK_LENGTH] ?? null);
      chunk[position % CHUNK_LENGTH] = question;
      chunks.set(number, chunk);
    }
    const slots = changes.map(({ position, question }) => [position, question] as const);
    const index: StoredIndex = { ...old, ...reindexed(old, slots) };
    return {
      pack: { ...pack, ...summaryOf(index), bytes, isEdited: true },
      parts: [['index', index], ...chunks],
    };
  }
}

function requirePlayable(question: PackQuestion): void {
  const fault = faultIn(question);
  if (fault) throw new Refusal(fault);
}

function withPicture(source: OwnPack, picture: StoredPicture | undefined): OwnPack {
  const { scope, pack, index } = source;
  if (!picture || index.pictures[picture.name]) return source;
  const { name, address } = picture;
  return {
    scope,
    pack: { ...pack, bytes: (pack.bytes ?? 0) + address.length },
    index: {
      ...index,
      pictures: { ...index.pictures, [name]: address.length },
      dropped: index.dropped.filter((each) => each !== name),
    },
  };
}

function withoutPicture({ scope, pack, index }: OwnPack, name: string): OwnPack {
  const { [name]: bytes = 0, ...pictures } = index.pictures;
  const dropped = [...index.dropped, name].slice(-DROPPED_PICTURES_KEPT);
  return {
    scope,
    pack: { ...pack, bytes: (pack.bytes ?? 0) - bytes },
    index: { ...index, pictures, dropped },
  };
}
