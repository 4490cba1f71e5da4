import { itemAt } from '../../base/lists.ts';
import { describeResponse, hasForm, type Response } from '../../questions/kinds/index.ts';
import { LETTERS, type Question } from '../../questions/question.ts';
import type { Cell } from '../../text/csv.ts';
import type { Language } from '../../text/language.ts';
import { boldPackText, clip } from '../../text/markdown.ts';

const LENGTH = 100;

/** An answer in bold, for a private confirmation: its letter, or what was read from its form. */
export function givenText(question: Question, response: Response, language: Language): string {
  if (!hasForm(question)) return `**${itemAt(LETTERS, Number(response))}**`;
  return boldPackText(clip(describeResponse(question, response, language), LENGTH));
}

/** An answer for a spreadsheet, in which a number is a number and all else is text. */
export function givenCell(question: Question, response: Response, language: Language): Cell {
  if (question.kind === 'number') return Number(response);
  return describeResponse(question, response, language);
}
