import { ReadingReport } from '../../report.ts';
import { type Contents, markedTable } from '../../table.ts';
import { withListedAnswers } from './answer-lists.ts';
import { type Block, blocksIn, has, isAnswered, isQuestion } from './blocks.ts';
import { settled } from './choices.ts';
import { withTextPlaced } from './context.ts';
import { labelled } from './labels.ts';
import { linesIn } from './lines.ts';
import { countingIn, questionIn } from './question.ts';

// A quiz typed as text or Markdown, Aiken and OpenTriviaQA among them. Each step has its file:
// lines as they show, their labels, the choices among them, a block for each question, the lists of
// answers, the text between questions, and at last each question with its key.

/** For each line of the text, how many questions it answers, and how many it numbers or letters. */
export function typedSigns(
  source: readonly string[],
): Record<'answered' | 'labelled' | 'asked', number> {
  const blocks = blocksOf(source, new ReadingReport());
  const lines = Math.max(1, blocks.flatMap((block) => block.lines).length);
  const perLine = (test: (block: Block) => unknown): number => blocks.filter(test).length / lines;
  return {
    answered: perLine(isAnswered),
    labelled: perLine(
      (block) => has(block, 'start') || block.lines.some(({ place }) => place === 1),
    ),
    asked: perLine(isQuestion),
  };
}

export function readTyped(source: readonly string[], report: ReadingReport): Contents {
  const asked = withTextPlaced(blocksOf(source, report), report);
  const counting = countingIn(asked);
  const questions = asked.map((block) => questionIn(block, counting, report));
  return { format: 'typed', tables: [markedTable(questions, 'text')] };
}

function blocksOf(source: readonly string[], report: ReadingReport): Block[] {
  return withListedAnswers(blocksIn(settled(labelled(linesIn(source)), report)), report);
}
