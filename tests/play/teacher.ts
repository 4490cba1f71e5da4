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

export async function importAgain(table: Table, name: string, questions: object[]) {
  const file = { name: 'pack.json', data: JSON.stringify({ version: 1, questions }) };
  const preview = await table.admin().run(`/pack import name:${name}`, file);
  return preview.press(preview.buttons.find((label) => /Save|Replace/.test(label))!);
}

/** Presses the letter of the choice that begins with `word`. */
export function pressChoice(view: View, word: string) {
  const [, inText, inField] = new RegExp(
    `\\*\\*([A-J])\\.\\*\\* ${word}|^([A-J])\\.: ${word}`,
    'm',
  ).exec(view.text)!;
  return view.press(inText ?? inField);
}

/** Seven questions, of which the first three each open a different form. */
export const EVERY_KIND = [
  { kind: 'typed', question: 'Typed?', answer: 'Canberra' },
  { kind: 'number', question: 'Counted?', answer: '3.14±0.01' },
  { kind: 'several', question: 'Ticked?', answer: 'right a', also: ['right b'], wrong: ['wrong'] },
  ...numbered(4),
] as PackQuestion[];

/** Answers one of `EVERY_KIND`. */
export async function answerOwn(view: View, isRight = true) {
  if (!view.buttons.includes('Answer')) return pressChoice(view, isRight ? 'right' : 'wrong');
  const { text } = view;
  const form = await view.press('Answer');
  if (text.includes('Typed?')) return form.submit(isRight ? 'canbera' : 'Sydney');
  if (text.includes('Counted?')) return form.submit(isRight ? '3.141' : '3');
  const rights = [...text.matchAll(/\*\*([A-C])\.\*\* right/g)];
  const ticks = rights.map(([, letter]) => String('ABC'.indexOf(letter)));
  return form.submit(isRight ? ticks : ticks.slice(1));
}

/** Sets a small pack as homework, which keeps all of it from every other game. */
export function withhold(table: Table, name: string) {
  return table.admin().run(`/homework set pack:${name} due:friday`);
}
