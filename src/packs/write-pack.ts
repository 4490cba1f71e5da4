import type { PackQuestion } from '../questions/trivia/pack-question.ts';

const FIELDS = [
  'id',
  'kind',
  'question',
  'answer',
  'also',
  'wrong',
  'difficulty',
  'explanation',
  'category',
  'image',
  'points',
  'clashes',
  'place',
  'pinned',
  'borrowed',
] satisfies (keyof PackQuestion)[];

/** Our JSON, one question to a line. The same questions always give the same text. */
export function writePack(questions: readonly PackQuestion[], credit?: string): string {
  return joinPack(questions.map(packLine), credit);
}

export function packLine(question: PackQuestion): string {
  return JSON.stringify(Object.fromEntries(FIELDS.map((field) => [field, question[field]])));
}

export function joinPack(lines: readonly string[], credit?: string): string {
  const credited = credit === undefined ? '' : `"credit":${JSON.stringify(credit)},`;
  return `{"version":1,${credited}"questions":[\n${lines.join(',\n')}\n]}\n`;
}
