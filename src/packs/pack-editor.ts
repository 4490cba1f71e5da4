import { targetOf } from '../questions/kinds/number/notation.ts';
import { faultIn, type PackQuestion } from '../questions/trivia/pack-question.ts';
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
import { isSame, type QuestionChange } from './matching.ts';
import { PACK_LIMITS } from './pack.ts';
import {
  bytesOf,
  chunkId,
  chunks,
  indexes,
  pictureId,
  pictures,
  type StoredIndex,
  type StoredPack,
  type StoredPicture,
  storedPicture,
} from './records.ts';
import { merged, type SentForm, withLoanCorrected } from './revision.ts';
import type { Revision, StoredPacks } from './stored-packs.ts';
import { TEXT } from './text/index.ts';

interface OwnPack extends OpenPack {
  readonly pack: StoredPack;
  readonly index: StoredIndex;
}

export interface Edited {
  readonly found: Found;
  readonly changes: readonly QuestionChange[];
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
          ? { ...indexOf([]), pictures: {} }
          : await this.#storedPacks.index(scope, pack);
      if (await this.#has({ scope, pack, index }, added))
        throw new Refusal(TEXT.say('hasItAlready'));
      // Its usual id is taken if another picture has the same words, or a question once had them.
      const id = index.ids.includes(idOf(added)) ? digest(nonce) : undefined;
      const question = { ...added, id, number: index.nextNumber };
      if (pack.length >= PACK_LIMITS.questions)
        throw new Refusal(TEXT.say('packFull', PACK_LIMITS.questions));
      const position = index.ids.length;
      const source = withPicture({ scope, pack, index }, picture);
      const revision = await this.#revision(source, [{ position, question }]);
      const upload = picture
        ? pictures.put(scope, pictureId(pack, picture.name), picture.address)
        : [];
      const found = { ...source, pack: revision.pack, position, question };
      return { pack: revision.pack, writes: [...revision.writes, ...upload], found };
    };
    return (await this.#storedPacks.revise(scope, blank.id, plan, blank)).found;
  }

  edit(scope: string, wanted: QuestionId, form: SentForm): Promise<Edited> {
    return this.#storedPacks.revise(scope, wanted.pack, async (pack) => {
      const { source, position, question: old } = await this.#locate(scope, pack, wanted.id);
      const question = merged(old, form);
      if (!question) throw new Refusal(TEXT.say('editedMeanwhile'));
      requirePlayable(question);
      const borrowers = await this.#borrowers(source, { position, question: old }, question.answer);
      const revision = await this.#revision(source, [{ position, question }, ...borrowers]);
      const changes = isSame(old, question) ? [] : [{ id: wanted.id, old, next: question }];
      const found = { ...source, position, question };
      return { ...revision, found, changes, borrowers: borrowers.length };
    });
  }

  async delete(scope: string, wanted: QuestionId): Promise<void> {
    await this.#storedPacks.revise(scope, wanted.pack, async (pack) => {
      const { source, position, question } = await this.#locate(scope, pack, wanted.id);
      const deletion = [{ position, question: null }];
      if (!(await this.#isLastUse(source, { position, question })))
        return this.#revision(source, deletion);
      const { image = '' } = question;
      const { [image]: bytes = 0, ...left } = source.index.pictures;
      const lighter = {
        scope,
        pack: { ...pack, bytes: pack.bytes - bytes },
        index: { ...source.index, pictures: left },
      };
      return { ...(await this.#revision(lighter, deletion)), lost: { [image]: bytes } };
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
    const target = targetOf(corrected);
    // A range such as `~1665` would make no sense among choices.
    if (lent === corrected || target?.isClosest || target?.tolerance) return [];
    const others = await this.#others(source, lender);
    const answers = new Set(others.map(({ question }) => question.answer));
    // It is still another question's answer, and as good a wrong choice as it was.
    if (answers.has(lent)) return [];
    return others
      .filter(({ question }) => question.borrowed && question.wrong?.includes(lent))
      .map(({ position, question }) => ({
        position,
        question: withLoanCorrected(question, lent, corrected),
      }));
  }

  async #revision(
    { scope, pack, index: old }: OwnPack,
    changes: readonly { readonly position: number; readonly question: Slot }[],
  ): Promise<Required<Pick<Revision, 'pack' | 'writes'>>> {
    const changed = new Map<number, Record<string, PackQuestion>>();
    let { bytes } = pack;
    for (const { position, question } of changes) {
      const number = chunkNumberOf(position);
      const isNew = number * CHUNK_LENGTH === old.ids.length;
      const chunk =
        changed.get(number) ??
        (isNew ? {} : { ...(await this.#storedPacks.chunk(scope, pack, number)) });
      bytes += bytesOf(question) - bytesOf(chunk[position]);
      if (question) chunk[position] = question;
      else delete chunk[position];
      changed.set(number, chunk);
    }
    const slots = changes.map(({ position, question }) => [position, question] as const);
    const index: StoredIndex = { ...old, ...reindexed(old, slots) };
    const edits = digest(JSON.stringify([pack.edits, slots]));
    return {
      pack: { ...pack, ...summaryOf(index), bytes, isEdited: true, edits },
      writes: [
        ...indexes.put(scope, pack.edition, index),
        ...[...changed].flatMap(([at, chunk]) => chunks.put(scope, chunkId(pack, at), chunk)),
      ],
    };
  }
}

export function requirePlayable(question: PackQuestion): void {
  const fault = faultIn(question);
  if (fault) throw new Refusal(fault);
}

function withPicture(source: OwnPack, picture: StoredPicture | undefined): OwnPack {
  const { scope, pack, index } = source;
  if (!picture || index.pictures[picture.name]) return source;
  const { name, address } = picture;
  return {
    scope,
    pack: { ...pack, bytes: pack.bytes + address.length },
    index: { ...index, pictures: { ...index.pictures, [name]: address.length } },
  };
}
