import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/base/clock.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { endGame, finishRound } from './hosting.ts';
import { answer, answerAll, answerIn, regionIn } from './solver.ts';
import { openTable } from './table.ts';

/** A player who has left something in every kind of record, beside a friend. */
async function busyPlayer() {
  const table = await openTable();
  const [player, friend] = [table.join('Leaver'), table.join('Friend')];
  const away = table.join('Leaver', { userId: player.id, guildId: serverId(1) });
  await answerAll(table, await player.run('/daily'), '+++++++++');
  await answerAll(table, await away.millioneh('pack:canada'), '++-');
  await answerAll(table, await friend.millioneh(), '+-');
  const finished = await player.run('/party math rounds:5');
  await finished.press('Start');
  for (let round = 0; round < 5; round++) {
    await answer(finished, true, player);
    await answer(finished, false, friend);
    await finishRound(table, () => finished.text);
  }

  const drill = await away.run('/mathdrill add 10 20');
  await answerAll(table, drill, '++++');
  const party = await friend.run('/party trivia');
  await party.press('Start');
  await answer(party, true, player);
  await answer(party, true, friend);
  return { table, player, friend, drill, party };
}

describe('/privacy', () => {
  test('exports every record that names the player, and no token, friend or answer', async () => {
    const { table, player, friend, party } = await busyPlayer();
    const sent = await player.run('/privacy export');
    const text = sent.files[0].data.toString();
    const { record, packsMet, bests, boardEntries, finishedGames, gamesUnderWay } =
      JSON.parse(text);
    const naming = Object.entries(await table.records()).filter(
      (entry) => !/^(rank|mention):/.test(entry[0]) && JSON.stringify(entry).includes(player.id),
    );
    expect(sent.isPrivate).toBe(true);
    expect([
      record,
      ...packsMet,
      ...bests,
      ...boardEntries,
      ...finishedGames,
      ...gamesUnderWay,
    ]).toHaveLength(naming.length);
    expect(record.totals.millioneh).toEqual({ games: 1, asked: 3, right: 2 });
    for (const secret of [
      friend.id,
      'Friend',
      party.exchange.token.slice(0, 16),
      `"${answerIn(party.text)}"`,
    ]) {
      expect(text).not.toContain(secret);
    }
  });

  test('erases the player everywhere after Y, and games under way bring nothing back', async () => {
    const { table, player, friend, drill, party } = await busyPlayer();
    const stored = async () => JSON.stringify(await table.records());
    await (await player.run('/privacy delete')).press('N');
    expect(await stored()).toContain('Leaver');

    const quit = drill.idOf('Quit');
    expect((await (await player.run('/privacy delete')).press('Y')).text).toContain('is erased');
    expect(drill.text).toContain('erased');
    await drill.pressId(quit);
    await endGame(party);
    await table.restart();
    await table.advance(11 * MINUTE);
    expect(await stored()).not.toMatch(new RegExp(`Leaver|${player.id}`));
    expect(party.text).toContain('**Friend** · 990');
    expect((await friend.run('/highscores')).text).toContain('**Friend** · $100');
    await table.kill();
    expect(readFileSync(table.path, 'latin1').includes('Leaver')).toBe(false);
  });

  test("lets a party outlive its erased host, keeping the others' results", async () => {
    const { table, player, friend, party } = await busyPlayer();
    await (await friend.run('/privacy delete')).press('Y');
    await endGame(party, table.admin());
    expect(party.text).toMatch(/Leaver[^]*Hosted by a former player/);
    expect(JSON.stringify(await table.records())).not.toMatch(new RegExp(`Friend|${friend.id}`));
    expect((await player.run('/stats')).text).toContain('Parties: 2 games');
  });

  test('finishes an erasure that a crash cut short', async () => {
    const { table, player } = await busyPlayer();
    table.onSave = (writes) =>
      writes.some(([key]) => key.startsWith('board:')) ? 'fail' : undefined;
    expect((await (await player.run('/privacy delete')).press('Y')).text).toContain(
      'is being erased',
    );
    table.onSave = undefined;
    await table.restart();
    expect(JSON.stringify(await table.records())).not.toContain(player.id);
  });
});

describe('/stats', () => {
  test('invites a new player to play', async () => {
    const stats = await (await openTable()).join().run('/stats');
    expect([stats.text, stats.files]).toEqual([expect.stringContaining('Try one'), []]);
    expect((await stats.press('Capitals')).text).toContain('Welcome to Capitals');
  });

  test('shows games, bests, streak, misses, a map and from the second day a chart, in any server', async () => {
    const table = await openTable();
    const player = table.join();
    const capitals = await player.run('/capitals deck:canada');
    await capitals.press('Start');
    const missed = regionIn(capitals.text)!.name;
    await answerAll(table, capitals, '-+++');
    await answerAll(table, await player.run('/mathdrill add 10 20'), `-${'+'.repeat(29)}`, 2000);
    await table.restart(DAY);
    await answerAll(table, await player.millioneh(), '+-');
    await answerAll(table, await player.run('/daily'), '+++++++++');

    const stats = await player.run('/stats');
    expect(stats.text).toContain('**4 games** · accuracy **93%**\n🔥 Daily streak here: **1 day**');
    expect(stats.text).toContain('Addition: **0.48/s');
    expect(stats.text).toContain(`Missed most: ${missed} · 1 miss`);
    expect(stats.text).toMatch(/Missed most: \d+ \+ \d+ = \d+ · 1 miss/);
    expect([stats.text, stats.files.length]).toEqual([
      expect.stringContaining('Addition: **29** right a minute'),
      1,
    ]);

    const drill = await player.run('/mathdrill add 10 20');
    await answerAll(table, drill, '++');
    await drill.press('Quit');
    const { files } = await player.run('/stats');
    expect(files.map(({ data }) => data.subarray(1, 4).toString())).toEqual(['PNG', 'PNG']);
    expect(files[0].description).toContain('Addition: from 29 on Mar 4');
    expect(
      (await table.join('Player One', { userId: player.id, place: 'dm' }).run('/stats')).text,
    ).toContain('5 games');
  });
});
