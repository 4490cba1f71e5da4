import { expect, test } from 'vitest';
import { DAY } from '../../src/base/clock.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import type { View } from './player.ts';
import { endGame } from './hosting.ts';
import { answerAll } from './solver.ts';
import { openTable } from './table.ts';
import { importPack, numbered, pressChoice } from './teacher.ts';

/** Answers numbered questions by a pattern such as "++-", and gives their numbers. */
async function take(game: View, pattern: string) {
  const asked = [];
  for (const mark of pattern) {
    asked.push(Number(/Number (\d+)/.exec(game.text)![1]));
    await pressChoice(game, mark === '+' ? 'right' : 'wrong');
  }
  return asked;
}

async function withPack(length: number, more = '') {
  const table = await openTable();
  await importPack(table, 'Unit', numbered(length), more);
  return table;
}

test('lessons go through a pack without repeats, then back to what was missed', async () => {
  const table = await withPack(6);
  const game = await table.join().run('/quiz pack:Unit count:3 learn:true');
  expect(game.text).toContain('Lesson · Unit');
  const first = await take(game, '+-+');
  expect(game.buttons).toContain('Retry misses');
  const again = await game.press('Play again');
  expect(new Set([...first, ...(await take(again, '+++'))]).size).toBe(6);

  await table.restart(DAY);
  expect(await take(await again.press('Play again'), '+')).toEqual([first[1]]);
});

test('a memory outlasts an edit of its question', async () => {
  const table = await withPack(5);
  const player = table.join();
  const [missed] = await take(await player.run('/quiz pack:Unit count:5'), '-++++');
  const admin = table.admin();
  const form = await admin.run(`/pack edit name:Unit question:Number ${missed}`);
  await admin.await(admin.client.submit(form.exchange, { question: 'Reworded?' }));
  expect((await player.run('/stats')).text).toContain(
    '**Unit** · 5/5 met\n🟨 4 learning · 🟥 1 weak',
  );
  expect((await player.run('/quiz pack:Unit count:1 learn:true')).text).toContain('Reworded?');
});

test('millionEh and a party teach, and a built-in pack is one in every server and language', async () => {
  const table = await openTable();
  const player = table.join();
  await answerAll(table, await player.millioneh(), '++-');
  const party = await player.run('/party pack:canada');
  await answerAll(table, await party.press('Start'), '-');
  await party.press('Reveal');
  await endGame(party);
  expect((await player.run('/stats')).text).toMatch(/\*\*canada\*\* · 1\/\d+ met\n🟥 1 weak/);

  const abroad = table.join('Same', { userId: player.id, guildId: serverId(1), locale: 'fr' });
  expect((await abroad.run('/stats')).text).toContain('**Classique** · 3/7 vues');
  const lesson = await abroad.run('/quiz pack:classic count:5 learn:true');
  for (let turn = 0; turn < 5; turn++) await lesson.press('A');
  expect((await abroad.run('/stats')).text).toContain('**Classique** · 7/7 vues');
});

test("/stats keeps apart two servers' packs of one name, and two players", async () => {
  const table = await withPack(4);
  const player = table.join();
  await take(await player.run('/quiz pack:Unit count:2'), '++');
  const abroad = table.admin({ userId: player.id, guildId: serverId(1) });
  const file = { name: 'pack.json', data: JSON.stringify({ version: 1, questions: numbered(4) }) };
  await (await abroad.run('/pack import name:Unit', file)).press('Save');
  await take(await abroad.run('/quiz pack:Unit count:1'), '-');
  expect((await abroad.run('/stats')).text).toMatch(/1\/4 met\n.*\n.*1 pack elsewhere/);
  expect((await player.run('/stats')).text).toContain('2/4 met\n🟨 2 learning\n');
  expect((await table.join('Other').run('/stats')).text).not.toContain('Unit');
});

test('/stats names a hidden pack only to a manager', async () => {
  const table = await withPack(4, 'hidden:true');
  const admin = table.admin();
  await take(await admin.run('/quiz pack:Unit count:1 learn:true'), '+');
  expect((await admin.run('/stats')).text).toContain('**Unit** · 1/4 met');
  const demoted = table.join('Demoted', { userId: admin.id, lacks: ['ManageGuild'] });
  expect((await demoted.run('/stats')).text).not.toMatch(/Unit|Packs/);
});

test("/privacy exports a player's memory of a pack, and erases only theirs", async () => {
  const table = await withPack(4);
  const [player, friend] = [table.join(), table.join('Friend')];
  for (const each of [player, friend]) await take(await each.run('/quiz pack:Unit count:2'), '+-');
  const { packsMet } = JSON.parse((await player.run('/privacy export')).files[0].data.toString());
  expect(packsMet).toMatchObject([
    {
      place: serverId(0),
      columns: expect.stringMatching(/right attempts misses$/),
      questions: [expect.stringMatching(/ true 1 0$/), expect.stringMatching(/ false 1 1$/)],
    },
  ]);
  await (await player.run('/privacy delete')).press('Y');
  expect(Object.keys(await table.records('memory:'))).toEqual([expect.stringContaining(friend.id)]);
});

test('homework teaches nothing before its deadline, and once after it', async () => {
  const table = await withPack(3);
  const post = await table.admin().run('/homework set pack:Unit due:tomorrow');
  const pupil = table.join('Pupil');
  await take(await post.press('Start', pupil), '+-+');
  await post.press('Start', pupil);
  expect(await table.records('memory:')).toEqual({});

  const button = post.idOf('Start');
  await table.restart(3 * DAY);
  await post.pressId(button, pupil);
  const taught = await table.records('memory:');
  await post.pressId(button, pupil);
  expect(await table.records('memory:')).toEqual(taught);
  expect((await pupil.run('/stats')).text).toContain('3/3 met\n🟨 2 learning · 🟥 1 weak');
});

test('a lesson that replaces an unfinished one is planned with that one’s answers', async () => {
  const table = await withPack(30);
  const player = table.join();
  const lesson = () => player.run('/quiz pack:Unit count:30 learn:true');
  const known = await take(await lesson(), '+'.repeat(20));
  expect(new Set([...known, ...(await take(await lesson(), '+'.repeat(10)))]).size).toBe(30);
});
