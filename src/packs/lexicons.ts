import { Lexicon } from '../questions/kinds/typed/lexicon.ts';
import { type Language, LANGUAGES } from '../text/language.ts';
import type { OpenPack, PackLibrary, Placed } from './library.ts';

/** Of servers' own packs. The largest pack's lexicon takes a few megabytes. */
const MOST_KEPT = 16;

/** Reads each pack's lexicon when a typed question first needs it, and keeps it. */
export class Lexicons {
  readonly #library: PackLibrary;
  readonly #builtIn = new Map<string, Promise<Lexicon>>();
  /** The most lately used comes last. */
  readonly #servers = new Map<string, Promise<Lexicon>>();

  constructor(library: PackLibrary) {
    this.#library = library;
  }

  /** The pack's own, and then every built-in pack's in every language. None if nothing is typed. */
  async for(source: OpenPack, found: readonly Placed[], language: Language): Promise<Lexicon[]> {
    if (!found.some(({ question }) => question.kind === 'typed')) return [];
    const lexicons = new Set([await this.#of(source, language)]);
    for (const pack of await this.#library.list(source.scope)) {
      if (!pack.isBuiltIn) continue;
      const other = await this.#library.open(source.scope, pack);
      for (const each of LANGUAGES) lexicons.add(await this.#of(other, each));
    }
    return [...lexicons];
  }

  #of(source: OpenPack, language: Language): Promise<Lexicon> {
    const { scope, pack } = source;
    const [kept, key] = pack.isBuiltIn
      ? [this.#builtIn, `${pack.id} ${language}`]
      : [this.#servers, `${scope} ${pack.edition} ${pack.edits}`];
    const lexicon =
      kept.get(key) ??
      this.#read(source, language).catch((error: unknown) => {
        kept.delete(key);
        throw error;
      });
    kept.delete(key);
    kept.set(key, lexicon);
    for (const old of [...this.#servers.keys()].slice(0, -MOST_KEPT)) this.#servers.delete(old);
    return lexicon;
  }

  async #read(source: OpenPack, language: Language): Promise<Lexicon> {
    const lexicon = new Lexicon();
    for await (const { question } of this.#library.questions(source, language))
      lexicon.add(question);
    return lexicon;
  }
}
