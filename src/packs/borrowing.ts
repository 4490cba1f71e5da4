import type { Random } from '../base/random.ts';
import { isRight, kindOf, readEntry } from '../questions/kinds/index.ts';
import { centreOf } from '../questions/kinds/number/notation.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import { type Language, LANGUAGES } from '../text/language.ts';
import { CHUNK_LENGTH, chunkNumberOf, chunkNumbers } from './edition.ts';
import { AnswerPool, type Borrower } from './import/questions/answer-pool.ts';
import type { OpenPack, PackLibrary, Placed } from './library.ts';

/** Lenders come from this many chunks at most, so that a large pack starts as quickly as a small. */
const LENDING_CHUNKS = 7;

/**
 * Makes a choice of each typed or number question, with other questions' answers as the wrong
 * ones. A question that finds none to borrow stays as it is.
 */
export async function withBorrowedChoices(
  library: PackLibrary,
  source: OpenPack,
  found: readonly Placed[],
  language: Language,
  random: Random,
): Promise<readonly Placed[]> {
  const borrowers = found.filter(({ question }) => question.kind !== undefined);
  if (borrowers.length === 0) return found;
  const near = borrowers.map(({ position }) => chunkNumberOf(position));
  const chunks = [...new Set([...near, ...random.shuffle(chunkNumbers(source.index.ids))])];
  const positions = chunks
    .slice(0, Math.max(LENDING_CHUNKS, near.length))
    .flatMap((chunk) => Array.from({ length: CHUNK_LENGTH }, (_, at) => chunk * CHUNK_LENGTH + at));
  const lenders = await library.questionsAt(source, positions, language);
  const pool = new AnswerPool(random.shuffle(lenders).map(({ question }) => borrowerOf(question)));
  return found.map((placed) =>
    borrowers.includes(placed) ? { ...placed, question: asChoice(placed.question, pool) } : placed,
  );
}

function asChoice(question: PackQuestion, pool: AnswerPool): PackQuestion {
  const asked = kindOf(question).ask(question, {});
  const isAccepted = (value: string): boolean =>
    LANGUAGES.some((language) => {
      const reading = readEntry(asked, { index: 0, value }, language);
      return reading !== undefined && 'response' in reading && isRight(asked, reading.response);
    });
  const wrong = pool.lendTo(borrowerOf(question), isAccepted);
  if (wrong.length === 0) return question;
  return { ...question, kind: undefined, answer: shownAnswer(question), also: undefined, wrong };
}

function borrowerOf(question: PackQuestion): Borrower {
  return { ...question, right: [shownAnswer(question), ...(question.also ?? [])] };
}

/** A tolerance would mark the right choice out. */
function shownAnswer({ kind, answer }: PackQuestion): string {
  return kind === 'number' ? centreOf(answer) : answer;
}
