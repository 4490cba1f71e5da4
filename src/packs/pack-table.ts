import { itemAt } from '../base/lists.ts';
import { Random } from '../base/random.ts';
import { LETTERS } from '../questions/question.ts';
import { arrange, asWritten } from '../questions/trivia/order.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import { referenceIn } from '../questions/trivia/references.ts';
import type { Cell } from '../text/csv.ts';
import type { Language } from '../text/language.ts';
import { TEXT } from './text/index.ts';

type Column = readonly [heading: string, cell: (question: PackQuestion) => Cell | undefined];

/** A pack as a spreadsheet that imports back. A column with nothing in it is left out. */
export function packTable(
  questions: readonly PackQuestion[],
  credit: string | undefined,
  language: Language,
): Cell[][] {
  const { headings } = TEXT(language);
  const hasOrder = questions.some(({ place }) => place !== undefined);
  const all: Column[] = [
    [headings.question, ({ question }) => question],
    ...(hasOrder ? letteredChoices(language) : sortedChoices(language)),
    [headings.difficulty, ({ difficulty }) => difficulty],
    [headings.category, ({ category }) => category],
    [headings.explanation, ({ explanation }) => explanation],
    [headings.image, ({ image }) => image],
    [headings.credit, (question) => (question === questions[0] ? credit : undefined)],
  ];
  const columns = all.filter(([, cell]) => questions.some((each) => cell(each) !== undefined));
  return [
    columns.map(([heading]) => heading),
    ...questions.map((question) => columns.map(([, cell]) => cell(question) ?? '')),
  ];
}

function sortedChoices(language: Language): Column[] {
  const { headings } = TEXT(language);
  return [
    [headings.answer, ({ answer }) => answer],
    ...[0, 1, 2].map((at): Column => [headings.wrong(at + 1), ({ wrong }) => wrong?.[at]]),
  ];
}

/** For choices such as "Both A and B", which mean something only in their order. */
function letteredChoices(language: Language): Column[] {
  const { headings } = TEXT(language);
  return [
    ...LETTERS.map((letter, at): Column => [headings.choice(letter), (each) => inOrder(each)[at]]),
    [headings.letter, (each) => itemAt(LETTERS, inOrder(each).indexOf(each.answer))],
  ];
}

function inOrder(question: PackQuestion): string[] {
  const isFree = !question.pinned && !asWritten(question).some(referenceIn);
  return isFree ? asWritten(question) : arrange(question, new Random(0));
}
