import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/base/clock.ts';
import type { PackQuestion } from '../../src/questions/trivia/pack-question.ts';
import { classroom, close, exported, numberIn, work } from './classroom.ts';
import { openTable } from './table.ts';
import { importAgain, importPack, numbered, pressChoice } from './teacher.ts';

const SECRET = /Number \d|right \d|Because/;

test('an open homework’s questions are in no game, review or export, until it closes', async () => {
  const table = await openTable();
  const [teacher, pupil, friend] = [table.admin(), table.join('Ann'), table.join('Ben')];
  await importPack(table, 'Unit', numbered(8));
  await teacher.run('/settings pack:Unit');
  const practice = await pupil.run('/quiz count:8');
  await work(practice, 8, () => 'wrong');
  await teacher.run('/homework set pack:Unit due:1 hour');
  await table.restart(MINUTE);

  const refused = [await practice.press('Next'), await practice.press('Retry misses')];
  for (const line of [
    '/quiz',
    '/quiz learn:true',
    '/millioneh',
    '/party',
    `/duel opponent:${friend.id}`,
  ])
    refused.push(await pupil.run(`${line} pack:Unit`));
  for (const { text, isPrivate } of refused)
    expect([text, isPrivate]).toEqual([expect.stringContaining('set as homework until'), true]);
  const seen = [await exported(pupil)];
  for (const line of ['/quiz', '/daily', '/stats', '/pack export name:Unit', '/homework list'])
    seen.push((await pupil.run(line)).text);
  expect(seen.join()).not.toMatch(SECRET);
  for (const line of ['/quiz', '/party'])
    expect((await friend.run(line)).text).toMatch(/world[^]*too few questions free/);

  await table.restart(HOUR);
  expect((await practice.press('Next')).text).toMatch(SECRET);
  expect((await pupil.run('/quiz pack:Unit')).text).toMatch(SECRET);
});

test('a quiz or a millionEh that was kept waiting gives no answer away', async () => {
  const table = await openTable();
  await importPack(table, 'Unit', numbered(8));
  const quiz = await table.join().run('/quiz pack:Unit');
  const millioneh = await table.join().millioneh('pack:Unit');
  await table.admin().run('/homework set pack:Unit due:friday');
  await pressChoice(quiz, 'wrong');
  expect(quiz.text).toMatch(/^(?![^]*(Number \d|right \d))[^]*Question 1 of 8/);
  for (const label of ['A', 'Y'])
    expect((await millioneh.press(label)).text).toContain('kept for homework');
  expect((await millioneh.press('Quit')).text).not.toMatch(SECRET);
});

test.for([
  ['at import', '/quiz pack:Unit', { wrong: ['Secret 0', 'Secret 1'], borrowed: true }],
  ['in millionEh', '', { kind: 'typed' }],
] as const)('its answers are lent to no other question %s', async ([, line, shape]) => {
  const table = await openTable();
  const questions = ['Secret', 'Open'].flatMap((category) =>
    Array.from({ length: 7 }, (_, n) => ({
      question: `Which ${category === 'Open' ? n : n + 7}?`,
      answer: `${category} ${n}`,
      category,
      ...(category === 'Open' ? shape : { kind: 'typed' }),
    })),
  );
  await importPack(table, 'Unit', questions as PackQuestion[]);
  await table.admin().run('/homework set pack:Unit category:Secret due:friday');
  const pupil = table.join();
  const game = await (line ? pupil.run(line) : pupil.millioneh('pack:Unit'));
  for (let asked = 0; asked < 6; asked++) {
    expect(game.text).toMatch(/^(?![^]*Secret)[^]*\*\*D\.\*\* Open/);
    await pressChoice(game, `Open ${/Which (\d)/.exec(game.text)![1]}`);
  }
});

test('a party’s sheet is for staff alone while it holds homework’s answers', async () => {
  const table = await openTable();
  await importPack(table, 'Unit', numbered(4));
  const [host, teacher] = [table.join('Host'), table.admin()];
  const party = await host.run('/party pack:Unit rounds:3');
  await party.press('Start');
  await pressChoice(party, 'wrong');
  await table.advance(5 * MINUTE);
  await teacher.run('/homework set pack:Unit due:friday');
  const download = party.buttons.find((label) => party.idOf(label).startsWith('party:sheet'))!;
  expect((await party.press(download)).text).toContain('only staff may see');
  expect((await party.press(download, teacher)).files).toHaveLength(1);
});

test('a pack that a quiz night is playing can’t be set or reopened', async () => {
  const table = await openTable();
  await importPack(table, 'Unit', numbered(4));
  const teacher = table.admin();
  await teacher.run('/homework set pack:Unit due:friday');
  await close(teacher);
  await teacher.run('/quiznight pack:Unit');
  for (const action of ['set pack:Unit', 'extend']) {
    const { isPrivate, text } = await teacher.run(`/homework ${action} due:friday`);
    expect([isPrivate, text]).toEqual([true, expect.stringContaining('quiz night')]);
  }
});

test('one class sees a question’s answer only once the last class to have it has closed', async () => {
  const { table, teacher, post } = await classroom('', 3);
  const second = await teacher.run('/homework set pack:Exam due:friday count:1');
  const ann = table.join('Ann');
  await work(await post.press('Start', ann), 3, () => 'wrong');
  const shared = numberIn(await second.press('Start', table.join('Ben')));
  await close(teacher);
  const answers = await post.press('See answers', ann);
  expect(answers.text).toContain('1 question is not shown yet');
  expect(answers.text.match(/Number \d/g)).toHaveLength(2);
  expect(answers.text).not.toContain(`Number ${shared}`);

  await close(teacher, 2);
  const all = await post.press('See answers', ann);
  expect(all.text).toContain(`right ${shared}`);
  expect((await teacher.run('/homework extend due:friday which:2')).text).toContain(
    'shown already',
  );
  await all.press('Report Q2');
  expect((await teacher.run('/pack reports')).text).toContain(
    /\*\*2\.\*\* (Number \d)/.exec(all.text)![1],
  );
});

test('games under way when it is set end without its answers', async () => {
  const table = await openTable();
  await importPack(table, 'Unit', numbered(4));
  const quiz = await table.join().run('/quiz pack:Unit');
  await work(quiz, 2, () => 'wrong');
  const party = await table.join('Host').run('/party pack:Unit rounds:3');
  await party.press('Start');
  await table.admin().run('/homework set pack:Unit due:friday');
  await quiz.press('Quit');
  expect(quiz.text).toMatch(/0 of 2[^]*kept for homework/);
  await table.advance(MINUTE / 2);
  expect(party.text).toContain('Round 1 of 3');
  expect(quiz.text + party.text).not.toMatch(SECRET);
});

test('Report does not quote what has taken a question’s place in a hidden pack', async () => {
  const table = await openTable();
  const [teacher, ann] = [table.admin(), table.join('Ann')];
  const [old, next] = numbered(2).map((question) => ({ ...question, id: '1' }));
  await importPack(table, 'Exam', [old], 'hidden:true');
  const post = await teacher.run('/homework set pack:Exam due:friday');
  await work(await post.press('Start', ann), 1);
  await close(teacher);
  await importAgain(table, 'Exam', [next]);
  const thanks = await (await post.press('See answers', ann)).press('Report Q1');
  expect(thanks.text).toMatch(/^Thanks[^?]*$/);
});

test('a corrected question stays withheld when an inserted row takes its ID', async () => {
  const table = await openTable();
  const [teacher, ann] = [table.admin(), table.join('Ann')];
  const [set, added] = numbered(2).map((question) => ({ ...question, id: '1' }));
  await importPack(table, 'Unit', [set]);
  const post = await teacher.run('/homework set pack:Unit due:friday');
  await work(await post.press('Start', ann), 1, () => 'wrong');
  const corrected = { ...set, id: '2', answer: 'wrong 0', wrong: ['right 0'] };
  expect((await importAgain(table, 'Unit', [added, corrected])).text).toContain('1 mark changed');
  expect((await ann.run('/quiz pack:Unit')).text).toMatch(/Number 1[^]*Question 1 of 1/);
});

test('a question that is deleted and added again is still withheld, and corrects the marks', async () => {
  const table = await openTable();
  const [teacher, ann] = [table.admin(), table.join('Ann')];
  const [set, other] = numbered(2);
  await importPack(table, 'Unit', [{ ...set, category: 'Set' }, other]);
  const post = await teacher.run('/homework set pack:Unit category:Set due:friday');
  await work(await post.press('Start', ann), 1, () => 'wrong');
  await importAgain(table, 'Unit', [other]);
  const added = await teacher.run(
    '/pack add name:Unit question:Number 0? answer:wrong 0 wrong1:right 0 wrong2:worse 0',
  );
  expect(added.text).toContain('1 mark changed');
  expect((await ann.run('/quiz pack:Unit')).text).toMatch(/Number 1[^]*Question 1 of 1/);
});

test('a reworded question stays withheld when an inserted row takes its ID', async () => {
  const table = await openTable();
  const [set, added] = numbered(2).map((question) => ({ ...question, id: '1' }));
  await importPack(table, 'Unit', [set]);
  await table.admin().run('/homework set pack:Unit due:friday');
  await importAgain(table, 'Unit', [added, { ...set, id: '2', question: 'Which is number 0?' }]);
  expect((await table.join().run('/quiz pack:Unit')).text).toContain('set as homework until');
});
