import { Lexicon } from '../questions/kinds/typed/lexicon.ts';
import { type Language, LANGUAGES } from '../text/language.ts';
import type { OpenPack, PackLibrary } from './library.ts';

/** By pack and language. They never change, so each is read once, when it is first wanted. */
const builtIn = new Map<string, Promise<Lexicon>>();

/** A pack's own lexicon, and then every built-in pack's in every language. */
export async function lexiconsFor(
  library: PackLibrary,
  source: OpenPack,
  language: Language,
): Promise<Lexicon[]> {
  const lexicons = new Set([await lexiconOf(library, source, language)]);
  for (const pack of await library.list(source.scope)) {
    if (!pack.isBuiltIn) continue;
    const other = await library.open(source.scope, pack);
    for (const each of LANGUAGES) lexicons.add(await lexiconOf(library, other, each));
  }
  return [...lexicons];
}

function lexiconOf(library: PackLibrary, source: OpenPack, language: Language): Promise<Lexicon> {
  const key = `${source.pack.id} ${language}`;
  const lexicon = builtIn.get(key) ?? read(library, source, language);
  if (source.pack.isBuiltIn) builtIn.set(key, lexicon);
  return lexicon;
}

async function read(library: PackLibrary, source: OpenPack, language: Language): Promise<Lexicon> {
  const lexicon = new Lexicon();
  for await (const { question } of library.questions(source, language)) lexicon.add(question);
  return lexicon;
}
