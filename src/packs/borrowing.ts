import { itemAt } from '../base/lists.ts';
import type { Random } from '../base/random.ts';
import { isRight, kindOf, readEntry } from '../questions/kinds/index.ts';
import { centreOf } from '../questions/kinds/number/notation.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import { type Language, LANGUAGES } from '../text/language.ts';
import type { Bars } from './availability.ts';
import { CHUNK_LENGTH, chunkNumberOf, chunkNumbers } from './edition.ts';
import { AnswerPool, type Borrower } from './import/questions/answer-pool.ts';
import type { OpenPack, PackLibrary, Placed } from './library.ts';

/** Lenders come from this many chunks at most, so that a large pack starts as quickly as a small. */
const LENDING_CHUNKS = 7;

/**
 * Lends other questions' answers as wrong choices, but never those of one that is withheld. With
 * `needsChoices`, each typed or number question borrows. While any is withheld, so do those that
 * borrowed at import, afresh. A question that finds none to borrow stays as it is.
 */
export async function withBorrowedChoices(
  library: PackLibrary,
  source: OpenPack & { readonly bars: Bars },
  found: readonly Placed[],
  needsChoices: boolean,
  language: Language,
  random: Random,
): Promise<readonly Placed[]> {
  const { index, bars } = source;
  const isAnyWithheld =
    found.some(({ question }) => question.borrowed) && index.ids.some(bars.withheldFor);
  const borrowers = found.filter(({ question: { kind, borrowed } }) =>
    kind === undefined ? borrowed && isAnyWithheld : needsChoices,
  );
  if (borrowers.length === 0) return found;
  const near = borrowers.map(({ position }) => chunkNumberOf(position));
  const chunks = [...new Set([...near, ...random.shuffle(chunkNumbers(source.index.ids))])];
  const positions = chunks
    .slice(0, Math.max(LENDING_CHUNKS, near.length))
    .flatMap((chunk) => Array.from({ length: CHUNK_LENGTH }, (_, at) => chunk * CHUNK_LENGTH + at));
  const lenders = (await library.questionsAt(source, positions, language)).filter(
    ({ position }) => !bars.withheldFor(itemAt(index.ids, position)),
  );
  const pool = new AnswerPool(random.shuffle(lenders).map(({ question }) => borrowerOf(question)));
  return found.map((placed) =>
    borrowers.includes(placed) ? { ...placed, question: asChoice(placed.question, pool) } : placed,
  );
}

function asChoice(question: PackQuestion, pool: AnswerPool): PackQuestion {
  const asked = kindOf({ kind: question.kind ?? 'typed' }).ask(question, {});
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
