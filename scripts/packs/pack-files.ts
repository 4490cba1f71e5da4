import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import * as v from 'valibot';
import { packagePath } from '../../src/base/package.ts';
import { type Language, LANGUAGES } from '../../src/text/language.ts';

const ID_LENGTH = 10;

export interface Wording {
  readonly question: string;
  readonly answer: string;
  readonly wrong: readonly string[];
  readonly explanation: string;
}

export interface MadeQuestion {
  readonly id: string;
  readonly difficulty: number;
  readonly category?: string;
  readonly image?: string;
  readonly wording: (language: Language) => Wording;
}

/** Follows from the fact that is asked, so it outlasts any change of wording, and tells nothing. */
export function idOf(fact: string): string {
  return createHash('sha256').update(fact).digest('hex').slice(0, ID_LENGTH);
}

/** The rows of a table in this folder. */
export function readTable<Row>(name: string, row: v.GenericSchema<unknown, Row>): Row[] {
  const text = readFileSync(packagePath(`scripts/packs/${name}.csv`), 'utf8');
  return v.parse(v.array(row), Papa.parse(text, { header: true, skipEmptyLines: true }).data);
}

/** A question keeps the number that the pack's file gave it, and a new one gets the next unused. */
function numbering(name: string): (id: string) => number {
  const { questions } = v.parse(
    v.object({ questions: v.array(v.object({ id: v.string(), number: v.number() })) }),
    JSON.parse(readFileSync(packagePath(`assets/packs/${name}.json`), 'utf8')),
  );
  const numbers = new Map(questions.map(({ id, number }) => [id, number]));
  let next = Math.max(-1, ...numbers.values()) + 1;
  return (id) => numbers.get(id) ?? next++;
}

/** A pack and its translations, by their paths under `assets/`. */
export function packFiles(name: string, made: readonly MadeQuestion[]): Map<string, object> {
  const numberOf = numbering(name);
  const questions = made.map(({ id, wording, ...rest }) => ({
    id,
    number: numberOf(id),
    ...wording('en'),
    ...rest,
  }));
  const files = new Map<string, object>([[`packs/${name}.json`, { version: 1, questions }]]);
  for (const language of LANGUAGES.slice(1)) {
    const translated = Object.fromEntries(made.map(({ id, wording }) => [id, wording(language)]));
    files.set(`packs/${language}/${name}.json`, { version: 1, questions: translated });
  }
  return files;
}
