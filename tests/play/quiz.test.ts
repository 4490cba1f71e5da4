import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/base/clock.ts';
import { QUESTION_LIMITS } from '../../src/questions/limits.ts';
import { answerAll, triviaIn, unescaped } from './solver.ts';
import { openTable } from './table.ts';
import { importPack, numbered, pressChoice } from './teacher.ts';

test('asks ten, marks each above the next, and goes over the misses', async () => {
  const table = await openTable();
  const player = table.join();
  const game = await player.run('/quiz pack:canada');
  expect([game.isPrivate, game.buttons]).toEqual([false, ['A', 'B', 'C', 'D', 'Quit']]);
  const missed = [];
  for (const mark of '+-++-++++-') {
    const { question, answer, explanation } = triviaIn(game.text)!;
    await answerAll(table, game, mark, MINUTE);
    const verdict = mark === '+' ? '✅ Right:' : '❌ Wrong. It was';
    const [above] = game.message.embeds;
    expect(unescaped(above.description!)).toBe(`${verdict} **${answer}**\n💡 ${explanation}`);
    expect(above.color).toBe(mark === '+' ? 0x2ecc71 : 0xe74c3c);
    if (mark === '-') missed.push({ question, answer });
    if (missed.length === 1 && mark === '-') await table.restart(DAY);
  }
  expect(game.text).toContain('**7 of 10**');
  expect(game.buttons).toEqual(['Retry misses', 'Play again', 'Next', 'Report Q10']);
  let review = unescaped(game.text);
  while (game.buttons.includes('Next')) review += unescaped((await game.press('Next')).text);
  for (const { question, answer } of missed) {
    expect(review).toContain(`${question}\n❌ You said: `);
    expect(review).toContain(`✅ **${answer}**`);
  }
  expect((await player.run('/stats')).text).toMatch(/Quizzes.*70%/);

  await table.restart(DAY);
  expect((await game.press('Retry misses', table.join('Other'))).text).toContain('`/quiz`');
  const retry = await game.press('Retry misses');
  const asked = [];
  for (const mark of '+++') {
    asked.push(triviaIn(retry.text)!.question);
    await answerAll(table, retry, mark);
  }
  expect(asked.sort()).toEqual(missed.map(({ question }) => question).sort());
  expect([retry.text, retry.buttons[0]]).toEqual([expect.stringContaining('3 of 3'), 'Play again']);
  expect((await retry.press('Play again')).text).toMatch(/canada[^]*Question 1 of 10/);

  await table.restart(7 * DAY);
  expect((await game.press('Retry misses')).text).toContain('kept for 7 days');
});

test('takes a category, a count and privacy, and refuses more than there are', async () => {
  const player = (await openTable()).join();
  const game = await player.run('/quiz pack:canada category:sport count:3 private:true');
  expect([game.isPrivate, game.text]).toEqual([true, expect.stringMatching(/Sport[^]*1 of 3/)]);
  await game.press('Quit');
  expect(game.text).toContain('before its first answer');
  expect((await game.press('Play again')).text).toMatch(/Sport[^]*1 of 3/);
  expect((await player.run('/quiz')).text).toContain('Quiz · world');
  expect((await player.run('/quiz pack:classic')).text).toContain('1 of 7');
  const refusal = await player.run('/quiz pack:classic count:8');
  expect([refusal.isPrivate, refusal.text]).toEqual([true, expect.stringContaining('7')]);
});

test('pages through fifty of the longest misses, each in full', async () => {
  const table = await openTable();
  const long = (start: string, length: number) => start.padEnd(length, '*');
  const questions = Array.from({ length: 50 }, (_, n) => ({
    question: long(`Number ${n}?`, QUESTION_LIMITS.questionLength),
    answer: long('right', QUESTION_LIMITS.choiceLength),
    wrong: ['wrong', 'worse', 'worst'].map((word) => long(word, QUESTION_LIMITS.choiceLength)),
    explanation: long('Since', QUESTION_LIMITS.explanationLength),
  }));
  await importPack(table, 'Long', questions);
  const game = await table.join().run('/quiz pack:Long count:50');
  for (const _ of questions) await pressChoice(game, 'wrong');
  expect(game.text).toMatch(/\*\*0 of 50\*\*[^]*Page 1 of 50/);
  let read = game.text;
  while (game.buttons.includes('Next')) read += (await game.press('Next')).text;
  expect(questions.filter(({ question }) => !unescaped(read).includes(question))).toEqual([]);
  expect((await game.press('Retry misses')).text).toContain('Question 1 of 50');
});

test('shows each missed flag beside its answer', async () => {
  const game = await (await openTable()).join().run('/quiz pack:flags count:20');
  const flag = game.files[0].filename;
  await game.press('A');
  const [verdict, next] = game.message.embeds;
  expect([verdict.thumbnail?.url, next.image?.url]).toEqual([
    expect.stringContaining(flag),
    expect.not.stringContaining(flag),
  ]);
  for (let asked = 1; asked < 20; asked++) await game.press('A');
  const icons = () => game.message.embeds.flatMap(({ thumbnail }) => thumbnail?.url ?? []);
  const first = icons();
  expect([first.length, game.files.length]).toEqual([2, 2]);
  await game.press('Next');
  expect(icons().filter((url) => !first.includes(url))).toHaveLength(game.files.length);
});

test('keeps a hidden pack to managers, and to their private games', async () => {
  const table = await openTable();
  await importPack(table, 'Exam', numbered(4), 'hidden:true');
  expect((await table.join().run('/quiz pack:Exam')).text).not.toContain('Number');
  const game = await table.admin().run('/quiz pack:Exam');
  expect([game.isPrivate, game.text]).toEqual([true, expect.stringContaining('Number')]);
});
