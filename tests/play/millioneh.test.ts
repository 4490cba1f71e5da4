import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/base/clock.ts';
import { answer, answerAll, triviaIn } from './solver.ts';
import { openTable } from './table.ts';

const OFFER = 'Would you like to use a lifeline (50-50)?';
const shownLetters = (text: string) =>
  [...text.matchAll(/^\*\*([A-D])\.\*\*/gm)].map((match) => match[1]);

describe('the year of birth', () => {
  test('gives the lucky number, and is neither shown, stored nor logged', async () => {
    const table = await openTable();
    const asked = await table.join().run('/millioneh');
    expect(asked.form?.components[0].label).toBe('Your year of birth (yyyy)');
    const game = await asked.submit('1987');

    const stars = '\\*'.repeat(25);
    expect(game.text).toContain(
      `${stars}\n**Welcome - Let us play millionEh!**\nYour lucky number is 25\n${stars}`,
    );
    expect(game.text).toContain('Question 1: Here is the $100 question');
    expect(game.isPrivate).toBe(false);
    expect(JSON.stringify([game.message, await table.records(), table.logged])).not.toMatch(
      /\b1987\b/,
    );
  });

  test('is asked for again, as often as it is wrong, keeping the options', async () => {
    const table = await openTable();
    let asked = await table.join().run('/millioneh pack:canada private:true');
    for (const year of ['99', '0999', '2027', 'abcd', '19 99', '1999.0', '-199', '19999']) {
      const refused = await asked.submit(year);
      expect(refused.text).toBe('A year of birth is four digits, from 1000 to 2026.');
      expect(refused.isPrivate).toBe(true);
      asked = await refused.press('Try again');
    }
    const game = await asked.submit(' 2026 ');
    const [error, ...others] = game.player.client.messages();
    expect([error.components, others]).toEqual([[], [game.message]]);
    expect(game.text).toContain('Your lucky number is 10');
    expect(game.text).toContain('canada pack');
    expect(game.isPrivate).toBe(true);
  });
});

test('the year form has an id for each language, and a second try can start a public game', async () => {
  const table = await openTable();
  const asked = await table.join().run('/millioneh');
  const french = await table.join('Autre', { locale: 'fr' }).run('/millioneh');
  expect(french.form?.custom_id).not.toBe(asked.form?.custom_id);
  const game = await (await (await asked.submit('19')).press('Try again')).submit('1999');
  await game.press('C');
  expect([game.isPrivate, game.text]).toEqual([false, expect.stringContaining('Question 2')]);
});

describe('the ladder', () => {
  test('is climbed with the classic letters, to $100,000 and the board', async () => {
    const table = await openTable();
    const player = table.join();
    const game = await player.millioneh();
    const awards = ['100', '500', '1,000', '5,000', '10,000', '50,000', '100,000'];
    for (const [rung, letter] of ['C', 'B', 'C', 'B', 'A', 'C', 'A'].entries()) {
      expect(game.text).toContain(`Question ${rung + 1}: Here is the $${awards[rung]} question`);
      expect(game.text).toContain(`-# ${'●'.repeat(rung)}◉${'○'.repeat(6 - rung)} `);
      await table.advance(2000);
      await game.press(letter);
      expect(game.text).toMatch(
        new RegExp(
          `(Bravo|Congrats|Well done|Very nice|Proud of you) - You just won \\$${awards[rung]}\\*`,
        ),
      );
    }
    expect(game.text).toContain('champion');
    expect(game.buttons).toEqual(['Play again', 'New questions', 'Report Q7']);
    expect(player.client.messages()).toHaveLength(1);
    expect((await player.run('/highscores')).text).toContain('**Player One** · $100,000 · 14.0 s');
    expect([table.bot.liveGames, await table.records('game:')]).toEqual([0, {}]);
  });

  test.each([
    [
      '-',
      'Oops - that was incorrect. You won zero dollars, but it was fun playing with you.',
      'C. C',
    ],
    [
      '+++-',
      'Oops - that was incorrect. You still won $1,000. Well done. It was fun playing with you.',
      'B. Ottawa',
    ],
  ])('ends at a wrong answer: %s', async (pattern, farewell, right) => {
    const table = await openTable();
    const game = await table.join().millioneh();
    await answerAll(table, game, pattern);
    expect(game.text).toContain(farewell);
    expect(game.text).toContain(`The right answer was **${right}**`);
  });

  test('keeps what is won on Quit, and nothing stays off the board', async () => {
    const table = await openTable();
    const player = table.join();
    expect((await (await player.millioneh()).press('Quit')).text).toContain('zero dollars');
    expect(await table.records('board:')).toEqual({});
    const game = await player.millioneh();
    await answerAll(table, game, '++');
    expect((await game.press('Quit')).text).toContain('You walk away with **$500**');
  });
});

describe('the lifeline', () => {
  test('leaves two answers under their own letters, once', async () => {
    const table = await openTable();
    const game = await table.join().millioneh();
    expect(game.text).toContain(OFFER);
    const before = new Map(['A', 'B', 'D'].map((letter) => [letter, game.idOf(letter)]));
    await game.press('Y');

    const left = shownLetters(game.text);
    expect(left).toHaveLength(2);
    expect(game.text).toContain('**C.** C');
    expect(game.text).toContain('only one lifeline');
    expect(game.buttons).toEqual([...left, 'Quit']);
    const [, removed] = [...before].find(([letter]) => !left.includes(letter))!;
    expect((await game.pressId(removed)).text).toContain('took that answer away');

    await game.press('C');
    expect(game.text).not.toContain('ifeline');
    expect(game.buttons).toEqual(['A', 'B', 'C', 'D', 'Report Q1', 'Quit']);
  });

  test('is put away by N for one question, and brought back by 50-50', async () => {
    const table = await openTable();
    const game = await table.join().millioneh();
    await game.press('N');
    expect(game.text).not.toContain(OFFER);
    await game.press('50-50');
    expect(game.text).toContain(OFFER);
    await game.press('N');
    await game.press('C');
    expect(game.text).toContain(OFFER);
  });
});

describe('every solo game', () => {
  test('tells a stranger privately how to start their own', async () => {
    const table = await openTable();
    const stranger = table.join('Stranger');
    const game = await table.join().millioneh();
    const told = await game.press('C', stranger);
    expect([told.isPrivate, told.text]).toEqual([true, expect.stringContaining('`/millioneh`')]);
    expect(game.text).toContain('Question 1');
    await game.press('Quit');
    expect((await game.press('Play again', stranger)).text).toContain("someone else's game");
  });

  test('is ended by the next in the same server only, and its score counts', async () => {
    const table = await openTable();
    const player = table.join();
    const game = await player.millioneh();
    await answer(game);
    await table.join('Player One', { userId: player.id, place: 'dm' }).run('/capitals');
    expect(game.text).toContain('Question 2');
    await player.run('/mathdrill add 10 20');
    expect(game.text).toContain('Ended because a new game was started');
    expect((await player.run('/highscores')).text).toContain('$100 ');
  });

  test('ends ten minutes after the last press, and its score counts', async () => {
    const table = await openTable();
    const game = await table.join().millioneh('private:true');
    await answerAll(table, game, '++', 9 * MINUTE);
    await table.advance(10 * MINUTE - 1);
    expect(game.text).toContain('Question 3');
    await table.advance(1);
    expect(game.text).toContain('Ended after ten idle minutes');
    expect((await game.player.run('/highscores')).text).toContain('$500 ');
  });

  test('can be played again for good, with its options and lucky number', async () => {
    const table = await openTable();
    const game = await table.join().millioneh('private:true');
    await game.press('Quit');
    await table.restart(400 * 24 * 60 * MINUTE);
    const again = await game.press('Play again');
    expect(again.text).toContain('Your lucky number is 28');
    expect(again.isPrivate).toBe(true);
    expect(game.text).toContain('zero dollars');
  });
});

test('New questions goes through the whole Canada pack before it repeats one', async () => {
  const table = await openTable();
  let game = await table.join().millioneh();
  await game.press('Quit');
  game = await game.press('New questions');
  const asked: string[] = [];
  while (asked.length < 240) {
    for (let rung = 0; rung < 7; rung++) {
      asked.push(triviaIn(game.text)!.question);
      await answer(game);
      expect(game.text).toContain('💡');
    }
    game = await game.press('Play again');
  }
  const size = new Set(asked).size;
  expect(size).toBeGreaterThanOrEqual(210);
  expect(new Set(asked.slice(0, size)).size).toBe(size);
  expect(new Set(asked.slice(size)).size).toBe(asked.length - size);
});
