import { describe, expect, test } from 'vitest';
import type { View } from '../play/player.ts';
import { answer, answerAll, labelFor } from '../play/solver.ts';
import { openTable, type Table } from '../play/table.ts';

const ACKNOWLEDGED = 6;

/** Taps what the last press brought on screen, 399 ms after that press, and sees nothing change. */
async function expectIgnored(table: Table, view: View, label: string) {
  await table.advance(399);
  const all = async () => [view.player.client.messages(), await table.records()];
  const before = structuredClone(await all());
  const { type } = await view.click(view.buttons.find((each) => each.startsWith(label))!).response;
  await table.settle();
  expect(type).toBe(ACKNOWLEDGED);
  expect(await all()).toEqual(before);
}

describe('the second half of a double tap', () => {
  test.each([
    ['loses no millionEh game', 'C', 'A'],
    ['files no report', 'C', 'Report'],
    ['starts no new game after Quit', 'Quit', 'Play again'],
  ])('%s', async (_harm, first, second) => {
    const table = await openTable();
    const game = await table.join().millioneh();
    await game.press(first);
    await expectIgnored(table, game, second);
  });

  test('does not quit the game that Play again began', async () => {
    const table = await openTable();
    const old = await table.join().run('/mathdrill sprint');
    await old.press('Quit');
    await expectIgnored(table, await old.press('Play again'), 'Quit');
  });

  test('does not quit the quiz that Retry misses began', async () => {
    const table = await openTable();
    const old = await table.join().run('/quiz');
    await answer(old, false);
    await old.press('Quit');
    await expectIgnored(table, await old.press('Retry misses'), 'Quit');
  });

  test('spends no daily answer, and shares no private result', async () => {
    const table = await openTable();
    const game = await table.join().run('/daily');
    await answer(game);
    await expectIgnored(table, game, 'A');
    await answerAll(table, game, '++++++++');
    await expectIgnored(table, game, 'Share');
  });

  test('reveals no party round, and keeps nobody else from answering', async () => {
    const table = await openTable();
    const party = await table.join('Host').run('/party math');
    await party.press('Start');
    await expectIgnored(table, party, 'Reveal');
    const guest = table.join('Guest');
    expect((await guest.await(party.click('A', guest))).text).toContain('locked in');
  });

  test('picks nothing in a menu', async () => {
    const table = await openTable();
    const game = await table.join().run('/capitals');
    await game.press('Start');
    await game.player.await(game.choose(game.menus[0].options![0].value));
    expect(game.text).toContain('Attempts: 0');
  });
});

test("a host's quick answer to the round that they opened counts", async () => {
  const table = await openTable();
  const party = await table.join('Host').run('/party math pace:manual');
  const answerAtOnce = async () => (await party.player.await(party.click('A'))).text;
  await party.press('Start');
  expect(await answerAtOnce()).toContain('locked in');
  await table.advance(30_000);
  await party.press('Next');
  expect(await answerAtOnce()).toContain('locked in');
});

test('the 400 ms run from the last press that counted', async () => {
  const table = await openTable();
  const game = await table.join().run('/mathdrill add 10 20');
  const tap = (view: View) =>
    view.player.await(view.click(labelFor(view.text, view.buttons, true)));
  await tap(game);
  for (const [pause, points] of [
    [200, 1],
    [199, 1],
    [1, 2],
  ]) {
    await table.advance(pause);
    await tap(game);
    expect(game.text).toContain(`Points: ${points}`);
  }
});

test('taps that were made apart both count, though they arrive together', async () => {
  const table = await openTable();
  const game = await table.join().millioneh();
  table.standIn.gateway.drop();
  const taps = [game.click('C')];
  table.clock.jump(400);
  taps.push(game.click('Quit'));
  await Promise.all(taps.map(({ response }) => response));
  await table.settle();
  expect(game.text).toContain('You walk away with **$100**');
});

test('a form may be sent straight after the press that opened it', async () => {
  const game = await (await openTable()).join().run('/mathdrill add 10 20 input:typed');
  await (await game.press(game.buttons[0])).submit('0');
  expect(game.text).toContain('Points: -1');
});

test('a press that could not be saved may be made again at once', async () => {
  const table = await openTable();
  const game = await table.join().millioneh();
  table.onSave = () => 'fail';
  expect((await game.press('C')).text).toContain("wasn't saved");
  table.onSave = undefined;
  await game.player.await(game.click('C'));
  expect(game.text).toContain('Question 2');
});
