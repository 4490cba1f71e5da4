import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/base/clock.ts';
import type { Player } from './player.ts';
import { answer, answerAll, resultIn } from './solver.ts';
import { openTable, type Table } from './table.ts';

const [GREEN, RED] = [0x2ecc71, 0xe74c3c];

async function quitAfter(
  table: Table,
  player: Player,
  pattern: string,
  pause = 1000,
  line = 'add 10 20',
) {
  const game = await player.run(`/mathdrill ${line}`);
  await answerAll(table, game, pattern, pause);
  return { game, quit: await game.press('Quit') };
}

describe('a drill', () => {
  test('counts points, and shows right and wrong in words and colour', async () => {
    const table = await openTable();
    const game = await table.join().run('/mathdrill add 20 10');
    expect(game.text).toMatch(/10 to 20[^]*# (1\d|20) \+ (1\d|20) = \?\nPoints: 0/);
    expect(game.buttons.map((label) => label.replace(/\d+/, 'n'))).toEqual([
      'A. n',
      'B. n',
      'C. n',
      'D. n',
      'Quit',
    ]);

    await answer(game);
    expect([game.colour, game.text]).toEqual([GREEN, expect.stringMatching(/Right[^]*Points: 1/)]);
    await answer(game, false);
    const solution = /\d+ \+ \d+ = /.exec(game.text.split('#')[1])![0] + resultIn(game.text);
    await answer(game, false);
    expect(game.colour).toBe(RED);
    expect(game.text).toContain(`Wrong! -1 · **${solution}**`);
    expect(game.text).toContain('Points: -1');
  });

  test('costs one request to Discord a click', async () => {
    const table = await openTable();
    const game = await table.join().run('/mathdrill multiply 2 12');
    const before = table.standIn.requests.total;
    await answerAll(table, game, '+-'.repeat(15));
    expect(table.standIn.requests.total - before).toBe(30);
  });

  test('refuses to subtract with one number, and leaves the game under way alone', async () => {
    const table = await openTable();
    const game = await table.join().run('/mathdrill add 1 9');
    const refused = await game.player.run('/mathdrill subtract 5 5');
    expect([refused.isPrivate, refused.text]).toEqual([
      true,
      expect.stringContaining('two different numbers'),
    ]);
    expect(game.buttons).toContain('Quit');
  });

  test('says when the divisor and the answer come from the range', async () => {
    const player = (await openTable()).join();
    expect((await player.run('/mathdrill divide 10 20')).text).toContain(
      'the divisor and the answer are 10 to 20',
    );
    expect((await player.run('/mathdrill divide 2 100')).text).not.toContain('divisor');
  });

  test('takes typed answers, where a non-number or an old form costs nothing', async () => {
    const table = await openTable();
    const game = await table.join().run('/mathdrill add 1000 9000 input:typed');
    expect((await (await game.press('Answer')).submit('dunno')).text).toContain("isn't a number");
    const old = await game.press('Answer');
    await (await game.press('Answer')).submit(` ${resultIn(game.text)!.toLocaleString('en')} `);
    await old.submit('1');
    expect(game.text).toContain('Points: 1');
  });
});

describe('quitting', () => {
  const WAYS_ON = ['Play again', 'Practise misses', 'Sprint'];

  test.each([
    ['++', 'add 10 20', 'three right answers.'],
    ['+++---', 'add 10 20', 'points above zero.'],
    ['+++', 'add 1 4', 'a range of five numbers or more.'],
  ])(
    'after %s at %s shows the board for 5 seconds, and says what was missing',
    async (pattern, line, missing) => {
      const table = await openTable();
      const { game, quit } = await quitAfter(table, table.join(), pattern, 1000, line);
      expect(quit.form).toBeUndefined();
      await table.advance(4999);
      expect(game.text).toContain('High scores · Addition**\nNobody yet');
      await table.advance(1);
      expect(game.text).not.toContain('High scores');
      expect(game.text).toContain(`To rank, this run needed ${missing}`);
      expect(game.buttons).toEqual(WAYS_ON);
    },
  );

  test('saves a top run first, asks for a name, and counts 5 seconds from the form', async () => {
    const table = await openTable();
    const game = await table.join('Account', { nickname: 'Nick' }).run('/mathdrill add 10 14');
    await answerAll(table, game, '+++-', 500);
    await table.advance(30_000);
    const quit = await game.press('Quit');
    expect(quit.form?.components[0].component).toMatchObject({
      placeholder: 'Nick',
      required: false,
      max_length: 32,
    });
    expect(quit.form?.components[0].component.value).toBeUndefined();
    expect(game.text).toContain('__**Nick**__ · 1.50/s · 10–14 · 3 solved');

    await table.advance(58_000);
    await quit.submit('*Star* <@1>');
    await table.advance(4999);
    expect(game.text).toContain('**\\*Star\\* \\<\\@1>**__ · 1.50/s');
    await table.advance(1);
    expect(game.text).toContain('You solved 3 of 4 problems in 2.0 s');
    expect((await game.press('Play again')).text).toContain('Addition · 10 to 14');
  });

  test('shows the board for 5 seconds after a dismissed form too, which can still rename the entry', async () => {
    const table = await openTable();
    const { game, quit } = await quitAfter(table, table.join(), '+++');
    await table.advance(4999);
    expect(game.text).toContain('High scores');
    await table.advance(1);
    expect(game.text).not.toContain('High scores');
    expect(game.buttons).toContain('Change name');
    await table.advance(MINUTE);
    expect(game.buttons).toEqual(WAYS_ON);
    await table.restart(MINUTE);
    expect((await quit.submit('Late')).isPrivate).toBe(true);
    expect((await game.player.run('/highscores game:add period:today')).text).toContain('**Late**');
  });

  test('goes on at once after a dismissed form, and keeps the name that is left empty', async () => {
    const table = await openTable();
    const { game, quit } = await quitAfter(table, table.join('Zoe'), '+++');
    await game.press('Done');
    expect(game.buttons).toEqual(WAYS_ON);
    expect((await quit.submit('')).text).toContain('**Zoe**');
  });

  test('keeps the three best runs, of which one player may hold several', async () => {
    const table = await openTable();
    const [fast, slow] = [table.join('Fast'), table.join('Slow')];
    for (const pause of [1000, 400, 500]) await quitAfter(table, fast, '+++', pause);
    const { game, quit } = await quitAfter(table, slow, '+++', 2000);
    expect(quit.form).toBeUndefined();
    expect(game.text).toMatch(/High scores[^]*missed the top three/);
    await table.advance(5000);
    expect(game.text).toContain('missed the top three');
    const { text } = await slow.run('/highscores game:addition');
    expect(text.match(/\w+\*\* · [\d.]+/g)).toEqual([
      'Fast** · 2.50',
      'Fast** · 2.00',
      'Fast** · 1.00',
    ]);
    expect(text).toContain("'s best: 0.50/s");

    await (await table.admin().run('/scores remove game:add entry:1')).press('Y');
    expect((await fast.run('/highscores game:add')).text).toContain("'s best: 2.00/s");
  });
});

describe('a sprint', () => {
  test('lasts 60 seconds, and goes on a board of its own', async () => {
    const table = await openTable();
    const game = await table.join().run('/mathdrill sprint');
    expect(game.message.content).toContain('**60** seconds');
    await answerAll(table, game, '++++-+++++', 5000);
    await table.advance(9999);
    expect(game.message.content).toContain('**1** second');
    await table.advance(1);
    expect(game.text).toContain("Time's up!** 9 right, 1 wrong");
    expect((await game.player.run('/highscores game:sprint')).text).toContain(
      '8 points · 1 missed',
    );
    expect((await game.player.run('/highscores game:add')).text).not.toContain('Player One');
    expect((await game.press('Play again')).text).toContain('Math sprint');
  });

  test('keeps the time it had through a restart', async () => {
    const table = await openTable();
    const game = await table.join().run('/mathdrill sprint');
    await table.advance(20_000);
    await table.restart(3 * MINUTE);
    expect(game.message.content).toContain('**40** seconds');
  });
});

test('a learning drill leans towards what was missed before, and stays off the board', async () => {
  const table = await openTable();
  const player = table.join();
  const problemOf = (text: string) => /# (.+) =/.exec(text)![1];
  const first = await player.run('/mathdrill multiply 11 99');
  const missed = problemOf(first.text);
  await answerAll(table, first, '-');

  const game = await player.run('/mathdrill multiply 11 99 learn:true');
  const asked = [];
  for (let turn = 0; turn < 20; turn++) {
    asked.push(problemOf(game.text));
    await answerAll(table, game, '+');
  }
  expect(asked).toContain(missed);
  expect((await game.press('Quit')).text).toContain('stay off the boards');
  expect(await table.records('board:')).toEqual({});
});
