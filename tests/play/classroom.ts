import Papa from 'papaparse';
import { type Player, View } from './player.ts';
import { openTable } from './table.ts';
import { importPack, numbered, pressChoice } from './teacher.ts';

export async function classroom(options = '', length = 4) {
  const table = await openTable();
  await importPack(table, 'Exam', numbered(length), 'hidden:true');
  const teacher = table.admin();
  const post = await teacher.run(`/homework set pack:Exam due:friday ${options}`);
  return { table, teacher, post };
}

export const numberIn = (game: View) => Number(/Number (\d+)\?/.exec(game.text)![1]);

/** Gives the questions as they came. `choose` says which choice to press for each. */
export async function work(game: View, length: number, choose = (_number: number) => 'right') {
  const asked = [];
  while (asked.length < length) {
    asked.push(numberIn(game));
    await pressChoice(game, choose(numberIn(game)));
  }
  return asked;
}

export const exported = async (player: Player) =>
  (await player.run('/privacy export')).files[0].data.toString();

export const close = async (teacher: Player, which = 1) =>
  (await teacher.run(`/homework close which:${which}`)).press('Y');

export const sheetOf = ({ files }: View) =>
  Papa.parse<string[]>(files[0].data.toString().trim()).data;

/** Each pupil's mark, by their name. */
export async function marksIn(teacher: Player, which = 1) {
  const [, ...rows] = sheetOf(await teacher.run(`/homework report which:${which}`));
  return Object.fromEntries(rows.map(([name, , , right]) => [name, Number(right)]));
}

/** A public post, without the private word that may have followed it. */
export function postOf({ player, exchange }: View) {
  return new View(player, { ...exchange, followUps: () => [] });
}
