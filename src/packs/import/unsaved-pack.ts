import { firstOfEach } from '../../base/lists.ts';
import { formatOf, type PackQuestion } from '../../questions/trivia/pack-question.ts';
import type { Language } from '../../text/language.ts';
import { chunkNumbers, chunkOf, editionOf } from '../edition.ts';
import { type ReadingOptions, readPack } from './read-pack.ts';
import type { TableReading } from './read-table.ts';
import type { Answering } from './table.ts';
import { TEXT } from './text/index.ts';

/** A file, and how to read it. */
export interface Upload extends ReadingOptions {
  readonly language: Language;
  readonly packId: string;
  readonly bytes: Uint8Array;
  /** Where the file itself names no source. */
  readonly credit?: string;
}

/** A pack that has been read but not saved. It is mostly strings, which cross threads quickly. */
export interface UnsavedPack {
  readonly format: string;
  readonly notes: readonly string[];
  readonly samples: readonly PackQuestion[];
  readonly credit?: string;
  readonly edition: string;
  readonly length: number;
  /** How many of them millionEh can ask. */
  readonly ladderLength: number;
  /** Whether it gives points, which only a quiz night counts. */
  readonly hasPoints: boolean;
  /** Each is the JSON of up to `CHUNK_LENGTH` questions. */
  readonly chunks: readonly string[];
}

/** `skipped` has a line for each row that was left out. */
export type ImportOutcome = {
  readonly skipped: string;
  readonly skippedCount: number;
  readonly tables: readonly TableReading[];
  readonly warnings: readonly string[];
  readonly otherAnswering?: Answering;
} & ({ readonly unsaved: UnsavedPack } | { readonly problem: string });

const SAMPLES = 3;
const SKIPPED_LENGTH = 2_000_000;

/** One that is in doubt, and one of each kind, so that every way of reading the file is seen. */
function samplesOf(questions: readonly PackQuestion[], doubted?: PackQuestion): PackQuestion[] {
  const kinds = firstOfEach(questions, ({ kind, borrowed }) => kind ?? borrowed);
  const chosen = [
    ...new Set([doubted ?? questions[0], ...kinds, ...questions.slice(0, SAMPLES)]),
  ].slice(0, SAMPLES);
  return questions.filter((question) => chosen.includes(question));
}

export function importOutcome(upload: Upload): ImportOutcome {
  const reading = readPack(upload.bytes, upload);
  const skipped = reading.skipped
    .map(TEXT(upload.language).skipped)
    .join('\n')
    .slice(0, SKIPPED_LENGTH);
  const { tables, warnings, otherAnswering } = reading;
  const common = {
    skipped,
    skippedCount: reading.skipped.length,
    tables,
    warnings,
    otherAnswering,
  };
  if (!reading.ok) return { ...common, problem: reading.problem };
  const { format, notes, questions } = reading;
  const unsaved = {
    format,
    notes,
    credit: reading.credit ?? upload.credit,
    samples: samplesOf(questions, reading.doubted),
    ladderLength: questions.filter((each) => !['several', 'closest'].includes(formatOf(each)))
      .length,
    hasPoints: questions.some(({ points }) => points !== undefined),
    edition: editionOf(upload.packId, questions),
    length: questions.length,
    chunks: chunkNumbers(questions).map((number) => JSON.stringify(chunkOf(questions, number))),
  };
  return { ...common, unsaved };
}
