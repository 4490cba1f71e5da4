import type { Language, Phrase } from '../../text/language.ts';
import { READING_LIMITS } from './limits.ts';
import type { en } from './text/en.ts';
import { TEXT } from './text/index.ts';

/** Stops the reading of a whole file. Its phrase, in plain text, names the cause and the way out. */
export class Unreadable extends Error {
  readonly phrase: Phrase;

  constructor(phrase: Phrase) {
    super(phrase('en'));
    this.phrase = phrase;
  }
}

export function checkLimit(limit: keyof typeof en.overLimit, amount: number): void {
  if (amount > READING_LIMITS[limit]) throw new Unreadable((each) => TEXT(each).overLimit[limit]);
}

/** Where a question stands in its file. */
export interface Source {
  /** The line or row as the author's editor shows it, from 1. */
  readonly line: number;
  /** Only in a workbook with several sheets. */
  readonly sheet?: string;
  /** Where questions share a line, their number and their first words tell them apart. */
  readonly number?: number;
  readonly opening?: string;
}

/** Why one question can't be used. */
export interface Fault {
  readonly fault: Phrase;
}

export interface Skipped {
  /** Such as "Line 3". */
  readonly where: string;
  readonly cause: string;
}

/** What the author should hear about a file: the rows left out, and the guesses made. */
export class ReadingReport {
  readonly #skipped: (Source & Fault)[] = [];
  readonly #notes = new Map<string, { sentence: Phrase; sources: Source[]; isWarning: boolean }>();

  skip(source: Source, fault: Phrase): void {
    this.#skipped.push({ ...source, fault });
  }

  /** For `flatMap`: keeps a result, or skips its row. */
  unlessFaulty<T extends object>(source: Source, result: T | Fault | undefined): T[] {
    if (result && 'fault' in result) this.skip(source, result.fault);
    return !result || 'fault' in result ? [] : [result];
  }

  /** A note is said once, with the lines that it concerns. */
  note(sentence: Phrase, source?: Source, isWarning = false): void {
    const note = this.#notes.get(sentence('en')) ?? { sentence, sources: [], isWarning };
    if (source !== undefined) note.sources.push(source);
    this.#notes.set(sentence('en'), note);
  }

  /** A note that the pack may be wrong, which is said above all else. */
  warn(sentence: Phrase, source?: Source): void {
    this.note(sentence, source, true);
  }

  /** Which of the questions, by their starts, holds the first line with a warning. -1 for none. */
  firstWarnedOf(starts: readonly Source[]): number {
    const warned = [...this.#notes.values()].find(
      ({ isWarning, sources }) => isWarning && sources[0],
    );
    const [source] = warned?.sources ?? [];
    return starts.findLastIndex(
      (each) => source && each.sheet === source.sheet && positionOf(each) <= positionOf(source),
    );
  }

  skipped(language: Language): Skipped[] {
    const { where } = TEXT(language);
    const sheets = [...new Set(this.#skipped.map(({ sheet }) => sheet))];
    const sheetOf = ({ sheet }: Source): number => sheets.indexOf(sheet);
    return this.#skipped
      .toSorted((a, b) => sheetOf(a) - sheetOf(b) || positionOf(a) - positionOf(b))
      .map((each) => ({ where: where(each), cause: each.fault(language) }));
  }

  notes(language: Language, areWarnings = false): string[] {
    const notes = [...this.#notes.values()].filter(({ isWarning }) => isWarning === areWarnings);
    return notes.map(({ sentence, sources: [first, ...others] }) => {
      if (first === undefined) return sentence(language);
      const positions = [...new Set([first, ...others].map(positionOf))];
      const citing = first.number === undefined ? 'citingLines' : 'citingQuestions';
      return TEXT(language)[citing](sentence(language), positions);
    });
  }
}

function positionOf({ line, number }: Source): number {
  return number ?? line;
}
