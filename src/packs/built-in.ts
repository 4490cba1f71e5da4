import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { packagePath } from '../base/package.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import type { Language } from '../text/language.ts';
import { summaryOf } from './categories.ts';
import { indexOf, type PackIndex, type PackInfo } from './edition.ts';
import type { PackFile } from './pack.ts';

export const CLASSIC = 'classic';
export const WORLD = 'world';
export const FLAGS = 'flags';

/** Stored histories know each pack by these, so they never change. */
const EDITIONS: Readonly<Record<string, string>> = {
  classic: 'o8dBjrNrtC',
  world: 'mlwHnpI4iB',
  flags: 'VQD6eu472v',
  elements: 'CYOk6lpAJf',
  canada: 'QWpojTNzb5',
};
export const BUILT_IN_PACKS: readonly string[] = Object.keys(EDITIONS);

type Wording = Pick<PackQuestion, 'question' | 'answer' | 'also' | 'wrong' | 'explanation'>;

interface TranslationFile {
  readonly questions: Readonly<Partial<Record<string, Wording>>>;
}

/** A pack that comes with the bot. Its files are read when it is first wanted. */
export class BuiltInPack {
  readonly info: PackInfo;
  readonly index: PackIndex;
  readonly #files: readonly string[];
  readonly #english: readonly PackQuestion[];
  readonly #translations = new Map<Language, readonly PackQuestion[]>();

  constructor(name: string) {
    const isFolder = name === WORLD;
    this.#files = isFolder
      ? readdirSync(packagePath(`assets/packs/${name}`))
          .sort()
          .map((file) => `${name}/${file}`)
      : [`${name}.json`];
    const files = this.#files.map((path) => ({
      ...(read(path) as PackFile),
      category: basename(path, '.json'),
    }));
    this.#english = files.flatMap(({ questions, category }) =>
      isFolder ? questions.map((question) => ({ ...question, category })) : questions,
    );
    this.index = indexOf(this.#english);
    const edition = EDITIONS[name] ?? name;
    this.info = { id: name, name, edition, isBuiltIn: true, ...summaryOf(this.index) };
  }

  questions(language: Language): readonly PackQuestion[] {
    if (language === 'en') return this.#english;
    const questions = this.#translations.get(language) ?? this.#translate(language);
    this.#translations.set(language, questions);
    return questions;
  }

  #translate(language: Language): PackQuestion[] {
    const wordings = new Map(
      this.#files.flatMap((path) =>
        Object.entries((read(`${language}/${path}`) as TranslationFile).questions),
      ),
    );
    return this.#english.map((question) => ({ ...question, ...wordings.get(question.id ?? '') }));
  }
}

const loaded = new Map<string, BuiltInPack>();

export function builtInPack(id: string): BuiltInPack | undefined {
  if (!BUILT_IN_PACKS.includes(id)) return undefined;
  const pack = loaded.get(id) ?? new BuiltInPack(id);
  loaded.set(id, pack);
  return pack;
}

function read(path: string): unknown {
  return JSON.parse(readFileSync(packagePath(`assets/packs/${path}`), 'utf8'));
}
