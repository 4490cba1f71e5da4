import type { PackQuestion } from '../../src/questions/trivia/pack-question.ts';
import type { View } from './player.ts';
import type { Table } from './table.ts';

/** Questions whose choices say which they are. */
export function numbered(length: number): PackQuestion[] {
  return Array.from({ length }, (_, n) => ({
    question: `Number ${n}?`,
    answer: `right ${n}`,
    wrong: [`wrong ${n}`, `worse ${n}`],
    explanation: `Because of ${n}.`,
  }));
}

export async function importPack(table: Table, name: string, questions: PackQuestion[], more = '') {
  const file = { name: 'pack.json', data: JSON.stringify({ version: 1, questions }) };
  await (await table.admin().run(`/pack import name:${name} ${more}`, file)).press('Save');
}

/** Presses the letter of the choice that begins with `word`. */
export function pressChoice(view: View, word: string) {
  const [, inText, inField] = new RegExp(
    `\\*\\*([A-J])\\.\\*\\* ${word}|^([A-J])\\.: ${word}`,
    'm',
  ).exec(view.text)!;
  return view.press(inText ?? inField);
}
