import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '../../src/base/package.ts';
import type { Language } from '../../src/text/language.ts';

/** Stands for any text that a line is given. */
export const GAP = '§';

/** A command in backticks or, where there is no markdown, a bare one with any options. */
export const EXAMPLE = /(?<=`)\/[^`]+(?=`)|(?<=^|[ (])\/[a-z]+(?:(?: [a-z]+)?(?: [a-z]+:\S+)+)?/gm;

const DAY = '2026-03-04';
const GUESSES = [1, GAP, [GAP, GAP], DAY];
const SKIPPED = { where: GAP, cause: GAP };
const PLACES = [[{ line: 1 }], [{ line: 1, sheet: GAP }], [{ number: 1, opening: GAP }]];

/** For lines whose arguments cannot be guessed, or end up in an example of a command. */
const SAMPLES: Record<string, unknown[][]> = {
  'games/capitals:startMap': [['europe']],
  'games/duel:wrongGame': [['deck', 'capitals']],
  'games/party:wrongGame': [['deck', 'capitals']],
  'games/homework:closedAlready': [[1]],
  'games/homework:closedNow': [[1]],
  'games/homework:gradeColumn': [[1, GAP, 1, true]],
  'packs:noRoom': [[1, 1, [[GAP, 1]]]],
  'packs/import:where': PLACES,
  'packs/import:repeats': PLACES,
  'packs/import:contradicts': PLACES,
  'packs/import:skipped': [[SKIPPED]],
  'packs/import:nothingPlayable': [[GAP, SKIPPED]],
  'packs/import:badField': [['question'], ['answer'], ['wrong'], ['difficulty'], ['pinned']],
  'servers/schedules:liveOnly': [['pack', ['party']]],
};

export interface Line {
  /** Such as `games/party:lobby`. */
  name: string;
  isFixed: boolean;
  /** A function gives one for each set of sample arguments. */
  texts: string[];
}

export const sourceFiles = (folder: string) =>
  readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => path.replaceAll('\\', '/'));

const catalogues = await Promise.all(
  sourceFiles('src')
    .filter((path) => path.endsWith('/text/index.ts'))
    .map(async (path) => ({
      folder: path.replace('/text/index.ts', ''),
      words: (await import(join(packagePath('src'), path))).TEXT as (language: Language) => object,
    })),
);

/** Every line of every catalogue. */
export function linesIn(language: Language): Line[] {
  return catalogues.flatMap(({ folder, words }) => linesUnder(`${folder}:`, words(language)));
}

/** Without those of the playground and the stand-in, which the bot never says. */
export function botLinesIn(language: Language) {
  return linesIn(language).filter(({ name }) => !name.startsWith('dev/'));
}

function linesUnder(prefix: string, words: object): Line[] {
  return Object.entries(words).flatMap(([key, line]) => {
    const name = prefix + key;
    if (typeof line === 'string') return { name, isFixed: true, texts: [line] };
    if (typeof line === 'object') return linesUnder(`${name}.`, line);
    const texts = SAMPLES[name]?.flatMap((args) => line(...args)) ?? guessed(name, line);
    return { name, isFixed: false, texts };
  });
}

/** Calls a line with the first arguments that it can use, and again with plurals. */
function guessed(name: string, line: (...args: unknown[]) => string | string[]) {
  let tries: unknown[][] = [[]];
  for (let n = 0; n < line.length; n++)
    tries = tries.flatMap((args) => GUESSES.map((guess) => [...args, guess]));
  for (const args of tries) {
    try {
      const plural = args.map((arg) => (arg === 1 ? 2 : arg));
      const texts = [line(...args), line(...plural)].flat().map(String);
      if (!/undefined|NaN|\[object|Invalid/.test(texts.join())) return texts;
    } catch {
      // Not these arguments.
    }
  }
  throw new Error(`${name} needs sample arguments, in SAMPLES.`);
}
