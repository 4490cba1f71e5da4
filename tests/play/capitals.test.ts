import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/base/clock.ts';
import { DECK_NAMES } from '../../src/questions/capitals/deck.ts';
import { answer, answerAll, regionIn } from './solver.ts';
import { openTable } from './table.ts';

async function started(options = '') {
  const table = await openTable();
  const game = await table.join().run(`/capitals ${options}`);
  await game.press('Start');
  return { table, game };
}

test('the welcome has the icon and the rules, and no version number', async () => {
  const game = await (await openTable()).join().run('/capitals');
  expect(game.text).not.toMatch(/\d\.\d/);
  expect(game.text).toContain('20 seconds');
  expect(game.files.map(({ filename }) => filename)).toEqual(['icon.png']);
  expect((await game.press('End Game')).text).toContain('**0%**');
  expect(game.files).toEqual([]);
});

describe('a turn', () => {
  test('shows a map and all 50 capitals in order, giving nothing away', async () => {
    const { game } = await started();
    const names = game.menus.flatMap(({ options }) => options!.map(({ label }) => label));
    expect(names).toEqual([...new Set(names)].sort((a, b) => a.localeCompare(b)));
    expect(names).toHaveLength(50);
    expect(game.menus.map(({ placeholder }) => placeholder)).toEqual([
      `Albany – ${names[24]}`,
      `${names[25]} – Trenton`,
    ]);
    expect(game.buttons).toEqual(['End Game']);
    const { name, capitals } = regionIn(game.text)!;
    expect(game.files).toMatchObject([{ description: `Map of ${name}` }]);
    expect(
      JSON.stringify([game.message.embeds, game.menus.map((menu) => menu.custom_id)]),
    ).not.toContain(capitals[0]);
  });

  test('counts down in the text line alone, and a timeout is an attempt', async () => {
    const { table, game } = await started();
    const shownAt = table.clock.now();
    const { capitals } = regionIn(game.text)!;
    const edits: unknown[] = [];
    table.standIn.faults.intercept(({ body, uploads }) => {
      const { content, embeds } = body as { content: string; embeds?: unknown };
      edits.push([
        (table.clock.now() - shownAt) / 1000,
        /\d+/.exec(content)?.[0],
        Boolean(embeds),
        uploads.length,
      ]);
    });
    await table.advance(60_000);
    const ticks = [15, 10, 5, 3, 2, 1].map((left) => [20 - left, String(left), false, 0]);
    expect(edits).toEqual([...ticks, [20, undefined, true, 0]]);
    expect(game.message.embeds.map(({ description }) => description)).toEqual([
      `⌛ Time's up! The capital is **${capitals[0]}**.`,
      expect.stringMatching(/^### What is the capital of .*\n-# Attempts: 1 · Correct: 0$/),
    ]);
    expect(game.menus).toEqual([]);
    expect(game.buttons).toEqual(['Next Question', 'End Game']);
    expect(game.files).toHaveLength(1);
  });

  test('ends at the pick, which stops the timer', async () => {
    const { table, game } = await started();
    await answerAll(table, game, '+-+', 6000);
    const before = table.standIn.requests.total;
    await table.advance(60_000);
    expect(table.standIn.requests.total).toBe(before);
    expect([game.message.content, game.menus]).toEqual(['', []]);
    expect((await game.press('End Game')).text).toMatch(
      /Goodbye[^]*\*\*67%\*\* correct[^]*Attempts: 3 · Correct: 2/,
    );
  });

  test('is timed from when the question was shown', async () => {
    const table = await openTable();
    const game = await table.join().run('/capitals');
    const slow = table.standIn.faults.holdNext('callback');
    game.click('Start');
    await slow.arrived;
    await table.clock.advance(1500);
    slow.release();
    await table.settle();
    await table.advance(19_999);
    expect(game.text).toContain('Attempts: 0');
    await table.advance(1);
    expect(game.text).toContain('Attempts: 1');
  });
});

test('no state repeats until all 50 have come up, and only those turns rank', async () => {
  const { table, game } = await started();
  const asked = [];
  for (let turn = 0; turn < 53; turn++) {
    asked.push(regionIn(game.text)!.name);
    await answerAll(table, game, turn === 7 ? '-' : '+');
    await game.press('Next Question');
  }
  expect(new Set(asked.slice(0, 50)).size).toBe(50);
  await game.press('End Game');
  expect((await game.player.run('/highscores')).text).toContain('49 of 50 · 50.0 s');
});

test.each(DECK_NAMES)('the %s deck plays, on a board of its own', async (deck) => {
  const { table, game } = await started(`deck:${deck}`);
  expect(game.files).toHaveLength(1);
  await answerAll(table, game, '+-');
  await game.press('End Game');
  expect(Object.keys(await table.records('best:'))).toEqual([
    expect.stringContaining(`:${deck}-list`),
  ]);
});

test('any of several capitals is right, and the reveal says so', async () => {
  const { table, game } = await started('deck:africa');
  while (regionIn(game.text)!.name !== 'South Africa') {
    await answerAll(table, game, '+');
    await game.press('Next Question');
  }
  await game.pick('Bloemfontein');
  expect(game.text).toMatch(/Correct! The capital is \*\*Pretoria\*\*.*Cape Town.*\n💡/);
});

test('buttons offer the traps, typing forgives a slip, and neither ranks with the list', async () => {
  const { table, game } = await started('input:buttons');
  expect(game.buttons.map((label) => label.slice(3))).toEqual(
    expect.arrayContaining(regionIn(game.text)!.traps.slice(0, 3)),
  );
  await answer(game);

  const typed = await game.player.run('/capitals input:typed');
  await typed.press('Start');
  await (
    await typed.press('Answer')
  ).submit(` ${regionIn(typed.text)!.capitals[0].toUpperCase()}! `);
  expect(typed.text).toContain('Correct: 1');
  await typed.press('Next Question');
  await (await typed.press('Answer')).submit('@everyone');
  expect(typed.text).toContain('Not \\@everyone.');
  await typed.press('End Game');
  expect(Object.keys(await table.records('best:')).map((key) => key.split(':')[3])).toEqual([
    'us-buttons',
    'us-typed',
  ]);
});

/** Plays a lesson from its welcome to its end, and gives the names of the regions it asked. */
async function takeLesson(table, game, isMissed = (_turn: number) => false) {
  const asked = [];
  await game.press('Start');
  for (;;) {
    asked.push(regionIn(game.text)!.name);
    await answerAll(table, game, isMissed(asked.length) ? '-' : '+');
    if (!game.buttons.includes('Next Question')) break;
    await game.press('Next Question');
  }
  await game.press('End Game');
  return asked;
}

describe('a lesson', () => {
  test('asks 20 different regions, then offers its misses, across a restart', async () => {
    const table = await openTable();
    const game = await table.join().run('/capitals learn:true');
    const asked = await takeLesson(table, game, (turn) => turn <= 2);
    expect([asked.length, new Set(asked).size]).toEqual([20, 20]);
    expect(game.text).toContain(`- ${asked[0]}: **`);
    expect(game.text).not.toContain(`- ${asked[2]}: **`);

    await table.restart(DAY);
    const retry = await game.press('Retry misses');
    expect((await takeLesson(table, retry)).sort()).toEqual(asked.slice(0, 2).sort());
    expect(retry.buttons).toEqual(['Play again', 'Play for the board']);
    expect(await table.records('board:')).toEqual({});
  });

  test('is the whole of a small deck, and starts with what was missed, in any place', async () => {
    const table = await openTable();
    const game = await table.join().run('/capitals deck:canada learn:true');
    const asked = await takeLesson(table, game, (turn) => turn === 5);
    expect([asked.length, new Set(asked).size]).toEqual([13, 13]);

    await table.restart(DAY);
    const next = await table
      .join('Player One', { userId: game.player.id, place: 'dm' })
      .run('/capitals deck:canada learn:true');
    expect(regionIn((await next.press('Start')).text)!.name).toBe(asked[4]);
  });
});
