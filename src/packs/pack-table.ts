import { LETTERS } from '../questions/question.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import type { Cell } from '../text/csv.ts';
import type { Language } from '../text/language.ts';
import { TEXT } from './text/index.ts';

type Column = readonly [heading: string, cell: (question: PackQuestion) => Cell | undefined];

/** A pack as a spreadsheet that imports back. A column with nothing in it is left out. */
export function* packTable(
  questions: readonly PackQuestion[],
  credit: string | undefined,
  language: Language,
): Generator<Cell[]> {
  const { headings } = TEXT(language);
  const hasKinds = questions.some(({ kind, borrowed }) => kind ?? borrowed);
  const listed = (part: 'also' | 'wrong'): Column[] => {
    const length = questions.reduce((most, each) => Math.max(most, each[part]?.length ?? 0), 0);
    return Array.from({ length }, (_, at) => [headings[part](at + 1), (each) => each[part]?.[at]]);
  };
  const all: Column[] = [
    [headings.question, ({ question }) => question],
    [headings.answer, ({ answer }) => answer],
    ...listed('also'),
    ...listed('wrong'),
    [headings.kind, (each) => (hasKinds ? kindName(each) : undefined)],
    [headings.difficulty, ({ difficulty }) => difficulty],
    [headings.category, ({ category }) => category],
    [headings.points, ({ points }) => points],
    [headings.explanation, ({ explanation }) => explanation],
    [headings.image, ({ image }) => image],
    [headings.place, ({ place }) => (place === undefined ? undefined : LETTERS[place])],
    [headings.pinned, ({ pinned }) => pinned && JSON.stringify(pinned)],
    [headings.clashes, ({ clashes }) => clashes?.join(' ')],
    [headings.id, ({ id }) => id],
    [headings.credit, (question) => (question === questions[0] ? credit : undefined)],
  ];
  const columns = all.filter(([, cell]) => questions.some((each) => cell(each) !== undefined));
  yield columns.map(([heading]) => heading);
  for (const question of questions) yield columns.map(([, cell]) => cell(question) ?? '');
}

function kindName({ kind, borrowed }: PackQuestion): string {
  return kind ?? (borrowed ? 'borrowed' : 'choice');
}
