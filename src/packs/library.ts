import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { packagePath } from '../base/package.ts';
import type { Image } from '../questions/question.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import type { Language } from '../text/language.ts';
import { Refusal } from '../text/refusal.ts';
import { BUILT_IN_PACKS, builtInPack } from './built-in.ts';
import {
  chunkNumberOf,
  chunkNumbers,
  packId,
  type PackIndex,
  type PackInfo,
  type QuestionId,
} from './edition.ts';
import type { QuestionChange } from './matching.ts';
import { type Chunk, isAddress, pictureId, pictures, placedChunk } from './records.ts';
import { requirePlace } from './room.ts';
import type { NewPack, StoredPacks } from './stored-packs.ts';
import { TEXT } from './text/index.ts';
import { builtInTitled } from './title.ts';

const NAME_LENGTH = 32;
// No backtick, colon or slash, so that a name can stand in an example of a command.
const PACK_NAME = /^(?=.*[\p{L}\p{N}])[\p{L}\p{M}\p{N} _.,'’&+#!?()-]+$/u;
/** Before its name, asks for a built-in pack where a server has an older one of that name. */
export const BUILT_IN_MARK = '*';

/** A pack as one server has it. */
export interface OpenPack {
  readonly scope: string;
  readonly pack: PackInfo;
  readonly index: PackIndex;
}

export interface Placed {
  readonly position: number;
  readonly question: PackQuestion;
}

export type Found = OpenPack & Placed;

/** The built-in packs and each server's own, read alike. */
export class PackLibrary {
  readonly #storedPacks: StoredPacks;

  constructor(storedPacks: StoredPacks) {
    this.#storedPacks = storedPacks;
  }

  async list(scope: string, allowHidden = false): Promise<PackInfo[]> {
    const builtIn = BUILT_IN_PACKS.flatMap((id) => builtInPack(id)?.info ?? []);
    const own = await this.#storedPacks.packs(scope);
    return [...builtIn, ...own.filter(({ isHidden }) => allowHidden || !isHidden)];
  }

  async byId(scope: string, id: string): Promise<PackInfo | undefined> {
    return (
      builtInPack(id)?.info ?? (await this.#storedPacks.packs(scope)).find((pack) => pack.id === id)
    );
  }

  /** By what someone typed. A server's own pack comes before a built-in one that took its name. */
  async find(scope: string, typed: string, allowHidden = true): Promise<PackInfo | undefined> {
    const name = nameIn(typed);
    const wanted = [typed, packId(name)];
    const own = (await this.#storedPacks.packs(scope)).find(
      ({ id, isHidden }) => wanted.includes(id) && (allowHidden || !isHidden),
    );
    return own ?? builtInPack(name.toLowerCase().replace(BUILT_IN_MARK, ''))?.info;
  }

  /** Also by a built-in pack's title. A hidden pack is refused as if it were not there. */
  async require(scope: string, typed: string, allowHidden: boolean): Promise<PackInfo> {
    const pack =
      (await this.find(scope, typed, allowHidden)) ??
      builtInPack(builtInTitled(nameIn(typed)) ?? '')?.info;
    if (!pack) throw new Refusal(TEXT.say('noSuchPack'));
    return pack;
  }

  /** The name that a pack would be saved under. Refuses a bad one, or a pack too many. */
  async admit(scope: string, typed: string): Promise<string> {
    const name = tidyName(typed);
    if (name.length > NAME_LENGTH || !PACK_NAME.test(name))
      throw new Refusal(TEXT.say('badName', NAME_LENGTH));
    if ((await this.find(scope, name))?.isBuiltIn) throw new Refusal(TEXT.say('builtInName'));
    requirePlace(await this.#storedPacks.packs(scope), packId(name));
    return name;
  }

  save(scope: string, pack: NewPack): Promise<readonly QuestionChange[]> {
    return this.#storedPacks.save(scope, pack);
  }

  async open(scope: string, pack: PackInfo): Promise<OpenPack> {
    const index = builtInPack(pack.id)?.index ?? (await this.#storedPacks.index(scope, pack));
    return { scope, pack, index };
  }

  /** In the order of `positions`, without those that hold no question. */
  async questionsAt(
    source: OpenPack,
    positions: readonly number[],
    language: Language,
  ): Promise<Placed[]> {
    const chunks = new Map<number, Chunk>();
    for (const number of new Set(positions.filter((each) => each >= 0).map(chunkNumberOf)))
      chunks.set(number, await this.#chunk(source, number, language));
    return positions.flatMap((position) => {
      const question = chunks.get(chunkNumberOf(position))?.[position];
      return question ? [{ position, question }] : [];
    });
  }

  /** With its pack, if both are still there. */
  async question(
    scope: string,
    { pack: wanted, id }: QuestionId,
    language: Language,
  ): Promise<Found | undefined> {
    const pack = await this.byId(scope, wanted);
    if (!pack) return undefined;
    const source = await this.open(scope, pack);
    const [found] = await this.questionsAt(source, [source.index.ids.indexOf(id)], language);
    return found && { ...source, ...found };
  }

  /** Every question, a chunk at a time so that other players' moves get in between. */
  async *questions(source: OpenPack, language: Language): AsyncGenerator<Placed> {
    for (const number of chunkNumbers(source.index.ids)) {
      const chunk = await this.#chunk(source, number, language);
      for (const [position, question] of Object.entries(chunk))
        yield { position: Number(position), question };
      await nextTurn();
    }
  }

  /** A question's `image` as a file can hold it: an https address, or a `data:` one. */
  async addressOf({ scope, pack }: OpenPack, image: string): Promise<string | undefined> {
    if (isAddress(image)) return image;
    if (!pack.isBuiltIn) return this.#storedPacks.picture(scope, pack, image);
    return `data:image/png;base64,${await readFile(packagePath(`assets/${image}`), 'base64')}`;
  }

  async #chunk(source: OpenPack, number: number, language: Language): Promise<Chunk> {
    const builtIn = builtInPack(source.pack.id);
    if (builtIn) return placedChunk(builtIn.questions(language), number);
    return this.#storedPacks.chunk(source.scope, source.pack, number);
  }
}

export function imageOf(
  { scope, pack }: Omit<OpenPack, 'index'>,
  { image }: PackQuestion,
): Image | undefined {
  if (image === undefined) return undefined;
  if (isAddress(image)) return { name: image, source: { address: image } };
  if (pack.isBuiltIn) return { name: basename(image), source: image };
  return { name: image, source: { storeKey: pictures.key(scope, pictureId(pack, image)) } };
}

function tidyName(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ');
}

/** While other options are being typed, one picked from the suggestions holds its whole label. */
function nameIn(typed: string): string {
  return tidyName(typed).replace(/ · .*/, '');
}
