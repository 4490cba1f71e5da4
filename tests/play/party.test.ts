import Papa from 'papaparse';
import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE } from '../../src/base/clock.ts';
import { party as partyGame } from '../../src/games/party/index.ts';
import { prepareScheduledParty } from '../../src/games/party/prepare.ts';
import { pictureType } from '../../src/packs/picture-type.ts';
import { draw } from '../../src/pictures/picture.ts';
import { LETTERS } from '../../src/questions/question.ts';
import { csv, json, save } from '../packs/files.ts';
import { endGame, finishRound } from './hosting.ts';
import { controlsOf, type Player, textOf, type View } from './player.ts';
import { answer, labelFor } from './solver.ts';
import { openTable, type Table } from './table.ts';

async function started(options: string) {
  const table = await openTable();
  const [host, ann, bob] = ['Host', 'Quick', 'Steady'].map((name) => table.join(name));
  const party = await host.run(`/party ${options}`);
  await party.press('Start');
  return { table, party, host, ann, bob };
}

async function playRounds(
  table: Table,
  party: View,
  rounds: number,
  right: Player[],
  wrong: Player[],
) {
  for (let round = 0; round < rounds; round++) {
    for (const player of [...right, ...wrong]) await answer(party, right.includes(player), player);
    await finishRound(table, () => party.text);
  }
}

const moderatorAt = (table: Table) => table.join('Moderator', { permissions: ['ManageMessages'] });

describe('a round', () => {
  test('takes first answers privately, counts them, and reveals at zero', async () => {
    const { table, party, host, ann, bob } = await started('trivia pack:canada');
    expect(party.text).toMatch(/Round 1 of 10[^]*canada pack/);
    const confirmed = await answer(party, true, ann);
    expect([confirmed.isPrivate, confirmed.text]).toEqual([
      true,
      expect.stringContaining('locked in'),
    ]);
    expect((await answer(party, false, ann)).text).toContain('first answer stands');
    // Her second press came 400 ms after her first.
    await table.advance(9600);
    await answer(party, true, bob);
    await answer(party, false, host);
    await table.advance(3000);
    expect(party.message.content).toMatch(/\*\*\d+\*\* seconds left · 3 answered/);
    expect(party.text).not.toContain('Quick');

    await table.advance(7000);
    const bars = party.text.split('\n').filter((line) => /^(🟩|🟥|⬛){5} /u.test(line));
    expect(bars.sort()).toEqual([
      expect.stringMatching(/^⬛{5} \*\*[A-D]\.\*\* /),
      expect.stringMatching(/^⬛{5} \*\*[A-D]\.\*\* /),
      expect.stringMatching(/^🟥🟥⬛{3} \*\*[A-D]\.\*\* .+ \(1\)$/),
      expect.stringMatching(/^🟩🟩🟩⬛{2} \*\*[A-D]\.\*\* \*\*.+\*\* ✅ \(2\)$/),
    ]);
    expect(party.text).toContain(
      '**Quick** · 1,000 (+1,000)\n🥈 **Steady** · 750 (+750)\n▫️ **Host** · 0',
    );
    await table.advance(5000);
    expect(party.text).toContain('Round 2 of 10');
  });

  test('tells a late answer that it did not count', async () => {
    const { table, party, ann } = await started('capitals deck:europe seconds:5');
    const [map] = party.files;
    const late = party.idOf('A');
    table.clock.jump(5000);
    expect((await party.pressId(late, ann)).text).toContain('did not count');
    expect([party.text.includes('✅'), party.files]).toEqual([true, [map]]);
    await table.advance(5000);
    expect((await party.pressId(late, ann)).text).toContain('did not count');
    expect(party.message.content).toContain('0 answered');
  });

  test('counts 500 answers in a few edits', async () => {
    const { table, party } = await started('math rounds:1');
    const label = labelFor(party.text, party.buttons, true);
    const clicks = Array.from({ length: 500 }, (_, index) =>
      party.click(label, table.join(`Pupil ${index}`)),
    );
    const responses = await Promise.all(clicks.map(({ response }) => response));
    expect(responses.filter(({ message }) => message?.content.includes('locked in'))).toHaveLength(
      500,
    );
    await table.advance(3000);
    expect(party.message.content).toContain('500 answered');
    expect(table.standIn.requests.edit).toBe(1);
    await table.advance(22_000);
    expect(party.text).toContain('500 players share the win');
    expect(Object.keys(await table.records('player:'))).toHaveLength(500);
  });
});

describe('a round with a form', () => {
  async function withForms() {
    const table = await openTable();
    const [admin, ann, bob] = [table.admin(), table.join('Ann'), table.join('Bob')];
    const typed = (n: number) => ({ kind: 'typed', question: `Capital ${n}?`, answer: 'Canberra' });
    await save(admin, 'quiz', json([typed(1), typed(2)]));
    const party = await (await admin.run('/party pack:quiz')).press('Start');
    return { table, party, ann, bob };
  }

  test('lasts ten seconds more, and shows what was typed only to its player and as text', async () => {
    const { table, party, ann, bob } = await withForms();
    expect(party.message.content).toContain('**30** seconds');
    const sent = await (await party.press('Answer', ann)).submit('canberra');
    expect([sent.isPrivate, sent.text]).toEqual([true, expect.stringContaining('**canberra**')]);
    await (await party.press('Answer', bob)).submit('=SECRET()');
    expect((await party.press('Answer', bob)).text).toContain('first answer stands');
    await table.advance(30_000);
    expect(party.text).toMatch(/✅ \*\*Canberra\*\*\n.* 1 of 2 had it/);
    expect(party.text).not.toContain('SECRET');
    await endGame(party);
    const sheet = (await party.press('Download answers')).files[0].data.toString();
    expect(sheet).toContain(",'=SECRET(),0,");
  });

  test('tells a late form so, and never counts it for the next question', async () => {
    const { table, party, ann } = await withForms();
    const form = await party.press('Answer', ann);
    await table.advance(35_000);
    expect((await form.submit('Canberra')).text).toContain('did not count');
    expect(party.text).toMatch(/0 answered\nRound 2/);
  });
});

describe('running a party', () => {
  test('is not for its guests, though a moderator may end it', async () => {
    const { table, party, ann } = await started('math pace:manual');
    expect((await party.press('Reveal', ann)).text).toContain('for the host');
    expect((await party.press('End Game', ann)).text).toContain('host or a moderator');
    await party.press('Reveal');
    expect(party.buttons).toContain('Reveal');
    await table.advance(1000);
    await party.press('Reveal');
    await table.advance(MINUTE);
    await party.press('Next');
    expect(party.text).toContain('Round 2');
    await endGame(party, moderatorAt(table));
    expect(party.text).toContain('The party is over');
  });

  test('allows one to a channel, beside solo games, unless its message was deleted', async () => {
    const table = await openTable();
    table.allowed.refusals = [10008];
    const host = table.join();
    const drill = await host.run('/mathdrill add 1 9');
    const party = await host.run('/party trivia');
    expect(drill.buttons).toContain('Quit');
    await host.run('/capitals');
    expect(party.buttons).toContain('Start');

    const other = table.join('Other');
    expect((await other.run('/party math')).text).toContain('has a party already');
    table.standIn.deleteMessage(party.message.id);
    await table.advance(5000);
    expect((await other.run('/party math')).buttons).toContain('Start');
  });

  test('is not taken for lost when the receipt for its first screen is', async () => {
    const { table, party, ann } = await started('math');
    table.allowed.refusals = [40060];
    await endGame(party);
    void table.standIn.faults.failNext('callback', 500, { when: 'after' });
    await party.press('Play again');
    expect((await ann.run('/party math')).text).toContain('has a party already');
  });

  test.each(['auto', 'manual'])('ends after three silent rounds at %s pace', async (pace) => {
    const { table, party } = await started(`math pace:${pace}`);
    for (let round = 0; round < 3; round++) {
      expect(party.text).toContain(`Round ${round + 1}`);
      await table.advance(25_000);
      if (party.buttons.includes('Next')) await party.press('Next');
    }
    expect(party.text).toContain('three rounds without an answer');
  });

  test('takes the buttons off a lobby that timed out after its token did', async () => {
    const table = await openTable();
    const party = await table.join().run('/party');
    await table.restart(20 * MINUTE);
    await table.advance(10 * MINUTE);
    expect([party.buttons, party.text]).toEqual([['Play again'], expect.stringContaining('idle')]);
    expect(await table.records('game:')).toEqual({});
  });

  test('outlasts any one token', async () => {
    const { table, party, ann, bob } = await started('math rounds:25 seconds:60');
    for (let round = 1; round <= 25; round++) {
      expect(party.text).toContain(`Round ${round} of 25`);
      expect((await answer(party, true, ann)).text).toContain('locked in');
      await table.advance(50_000);
      await answer(party, round > 1, bob);
      await finishRound(table, () => party.text);
    }
    expect(party.text).toContain('**Quick** wins!');
    // Only the latest confirmation is left, whichever way it was sent.
    expect([ann, bob].map(({ client }) => client.messages().length)).toEqual([2, 2]);
  });

  test('is shortened by a small pack, and refuses options of another game', async () => {
    const host = (await openTable()).join();
    expect((await host.run('/party math pack:canada')).text).toContain(
      '`pack` goes with `game:trivia`',
    );
    expect((await host.run('/party math min:3')).text).toContain('needs a `max`');
    expect((await host.run('/party trivia pack:classic')).text).toContain('7 rounds');
  });

  test('keeps confirmed answers through a short restart', async () => {
    const { table, party, ann } = await started('math');
    await answer(party, true, ann);
    await table.restart(5000);
    await table.advance(20_000);
    expect(party.text).toContain('**Quick** · 1,000');
  });

  test.each(['math', 'capitals', 'pack:canada'])(
    'voids a round of %s that ran out while the bot was down, and asks another',
    async (options) => {
      const { table, party, ann, bob } = await started(`${options} rounds:1`);
      const asked = () => /^### .*/m.exec(party.text)![0];
      const lost = asked();
      await answer(party, true, ann);
      await table.restart(MINUTE);
      expect(party.text).toContain('does not count for anyone');
      await table.advance(5000);
      expect([party.text.includes('Round 1 of 1'), asked() === lost]).toEqual([true, false]);
      await answer(party, true, bob);
      expect((await answer(party, false, ann)).text).toContain('locked in');
      await table.advance(25_000);
      expect(party.text).toContain('🥇 **Steady** · 1,000\n▫️ **Quick** · 0');
    },
  );

  test('asks the void round again where the pack has no other question', async () => {
    const table = await openTable();
    await save(table.admin(), 'quiz', csv(1));
    const party = await (await table.join().run('/party pack:quiz')).press('Start');
    await table.restart(MINUTE);
    await table.advance(5000);
    expect(party.text).toMatch(/Round 1 of 1\n### Number 0/);
  });

  test('ends a round early once the regulars are in, with no screen to wait for', async () => {
    const { table, party, ann, bob } = await started('math');
    await playRounds(table, party, 1, [ann, bob], []);
    await answer(party, true, ann);
    await table.advance(8000);
    await answer(party, true, bob);
    await table.advance(1999);
    expect(party.buttons).toContain('A');
    await table.advance(1);
    expect(party.text).toContain('✅ (2)');
  });

  test('asks before it ends, on a row of its own, and N leaves it running', async () => {
    const { table, party } = await started('math');
    const rows = party.message.components.map((row) => row.components.map(({ label }) => label));
    expect(rows).toEqual([['A', 'B', 'C', 'D'], ['Reveal', 'My score'], ['End Game']]);
    const asking = await party.press('End Game');
    expect([asking.isPrivate, asking.buttons]).toEqual([true, ['N · Cancel', 'Y · End Game']]);
    const yes = asking.idOf('Y');
    expect((await asking.press('N')).text).toContain('goes on');
    expect(party.buttons).toContain('A');

    const again = await party.press('End Game');
    await table.restart();
    expect((await again.press('Y')).text).toContain('You have ended');
    expect(party.text).toContain('The party is over');
    expect((await again.pressId(yes)).text).toContain('That game is over');
  });
});

describe('the podium', () => {
  test("names those whom the day's limit gave less than the season promises", async () => {
    const { table, party, ann, bob } = await started('math rounds:5 seconds:5');
    await playRounds(table, party, 5, [ann], [bob]);
    expect(party.text).not.toContain('gave less');
    const again = await (await party.press('Play again')).press('Start');
    await playRounds(table, again, 5, [ann], [bob]);
    expect(again.text).toContain('15 season points a day, so this one gave less: **Quick** +5.');
  });

  test('shares ties, and adds up wins and season points', async () => {
    const { table, party, host, ann, bob } = await started('math rounds:5 operation:multiply');
    await playRounds(table, party, 5, [ann, bob], [host]);
    expect(party.text).toMatch(
      /🥇 \*\*Quick\*\* · (.+)\n🥇 \*\*Steady\*\* · \1\n▫️ \*\*Host\*\* · 0/,
    );

    const again = await party.press('Play again', bob);
    expect(again.text).toContain('Multiplication · 2 to 12');
    await again.press('Start');
    await playRounds(table, again, 5, [bob], [ann]);
    expect((await host.run('/highscores game:party')).text).toContain(
      '**Steady** · 2 wins\n🥈 **Quick** · 1 win',
    );
    expect((await host.run('/season')).text).toMatch(/Steady.* 15 [^]*Quick.* 12 [^]*Host.* 2 /);
  });

  test('says that a short party counts for nothing, and still tells anyone their place', async () => {
    const { table, party, host, ann, bob } = await started('math rounds:1');
    await answer(party, true, ann);
    await answer(party, false, bob);
    await table.advance(20_000);
    expect((await party.press('My score', bob)).text).toContain('number **2** of 2');
    await table.advance(5000);
    expect(party.text).toContain('No win on the board and no season points');
    expect(await table.records('best:')).toEqual({});

    await table.restart();
    const own = await party.press('My score', ann);
    expect([own.isPrivate, own.text]).toEqual([true, expect.stringContaining('**1,000 points**')]);
    expect((await party.press('My score', host)).text).toContain('did not play');
  });

  test('answers in words while its picture waits to be drawn, and adds it even after a restart', async () => {
    const { table, party, ann } = await started('math');
    await answer(party, true, ann);
    await table.advance(1000);
    let release = () => {};
    const held = new Promise<void>((resolve) => (release = resolve));
    const other = draw('other', () => held.then(() => ({ height: 1, elements: [], alt: '' })));
    onTestFinished(release);
    const asking = await party.press('End Game');
    await table.advance(1000);
    await asking.click('Y').response;
    await expect.poll(() => party.text).toContain('🥇 **Quick**');
    expect(party.files).toEqual([]);

    await table.kill();
    release();
    await other;
    await table.restart();
    expect(party.files).toMatchObject([
      { description: 'The podium. Number 1: Quick, with 1,000 points.' },
    ]);
    expect(pictureType(party.files[0].data)).toBeDefined();
    expect(await table.records('game:')).toEqual({});
  });

  test('gives the host a spreadsheet in which no name runs as a formula, for 30 days', async () => {
    const { table, party, ann } = await started('trivia pack:classic rounds:2');
    await party.press('C', table.join('=1+1'));
    await table.advance(25_000);
    await party.press('A', table.join('Zoë, "Z";@SUM(A1)'));
    await table.advance(25_000);
    expect((await party.press('Download answers', ann)).text).toContain("Only the party's host");

    const sent = await party.press('Download answers');
    expect(sent.isPrivate).toBe(true);
    expect(sent.text).toMatch(/Hardest questions\nQuestion 2 · 0 of 1 right[^]*McDonalds \(1\)/);
    const [header, ...rows] = Papa.parse<string[]>(sent.files[0].data.toString().trim()).data;
    expect(header[7]).toBe(
      'Q2: Which Canadian chain first opened in Hamilton in 1964? (answer: Tim Hortons)',
    );
    expect(rows).toEqual([
      ['1', "'=1+1", '1000', '1', 'C', '1000', '0', '', '0', ''],
      ['2', 'Zoë, "Z";\'@SUM(A1)', '0', '0', '', '0', '', 'McDonalds', '0', '0'],
    ]);

    await table.restart(30 * DAY);
    await table.advance(60 * MINUTE);
    expect(await table.records('party:')).toEqual({});
    expect((await party.press('Download answers')).text).toContain('kept for 30 days');
  });
});

describe('without its host', () => {
  test('a moderator carries on and downloads the answers, and everyone is told', async () => {
    const { table, party, host, ann } = await started('math pace:manual rounds:2');
    const moderator = moderatorAt(table);
    await answer(party, true, ann);
    await table.advance(20_000);
    expect(party.text).toContain('If they have gone, a moderator can');
    await (await host.run('/privacy delete')).press('Y');
    expect(party.text).toContain('The host has left');
    expect((await party.press('Next', ann)).text).toContain('host or a moderator');

    await party.press('Next', moderator);
    expect(party.text).toMatch(/Round 2[^]*A moderator is carrying on/);
    await table.advance(1000);
    await party.press('Reveal', moderator);
    await party.press('Next', moderator);
    const sent = await party.press('Download answers', moderator);
    expect(sent.files[0].data.toString()).toContain('Quick');
  });

  test('a scheduled party pings once, starts a minute later, and runs to its podium', async () => {
    const table = await openTable();
    const [ann, bob, moderator] = [table.join('Ann'), table.join('Bob'), moderatorAt(table)];
    const server = table.standIn.server();
    const [channelId, pingRoleId] = [server.channel('general').id, server.role('Students').id];
    const venue = { scope: ann.client.guildId!, channelId, language: 'en' } as const;
    const booking = { pack: 'canada', rounds: 5, pingRoleId };
    await table.services.sessions.startInChannel({ ...venue, id: 'run' }, partyGame, (random) =>
      prepareScheduledParty(venue, booking, random, table.services),
    );
    const { id } = table.standIn.messages(channelId)[0];
    const post = () => table.standIn.message(id)!;
    const press = (label: string, by: Player) =>
      by.await(
        by.client.press(id, controlsOf(post()).find((each) => each.label === label)!.custom_id!),
      );
    expect(table.standIn.pinged(id)).toEqual({ users: [], roles: [pingRoleId], everyone: false });
    expect(textOf(post())).toContain('Scheduled party · Trivia · canada pack');
    expect(controlsOf(post()).map(({ label }) => label)).toEqual(["I'm in", 'Rules', 'End Game']);
    expect((await press('Rules', bob)).text).toContain('Your first answer stands');
    await press("I'm in", ann);
    expect(textOf(post())).toContain('Ready · 1 player: **Ann**');

    await table.advance(30_000);
    await table.restart();
    await table.advance(29_000);
    expect(textOf(post())).toContain('starts in less than a minute');
    await table.advance(1000);
    for (let round = 1; round <= 5; round++) {
      expect(textOf(post())).toContain(`Round ${round} of 5`);
      expect(textOf(post())).not.toMatch(/host|<@&/i);
      await press(labelFor(textOf(post()), [...LETTERS], true), ann);
      await press(labelFor(textOf(post()), [...LETTERS], false), bob);
      await finishRound(table, () => textOf(post()));
    }
    expect(textOf(post())).toContain('**Ann** wins!');
    expect(table.standIn.files(id)).toHaveLength(1);
    expect((await press('Download answers', ann)).text).toContain("Only the party's host");
    expect((await press('Download answers', moderator)).files).toHaveLength(1);
  });
});

describe('its questions', () => {
  const numberIn = ({ text }: View) => /Number (\d+)\?/.exec(text)![1];

  test('follow the category and difficulty, which Play again carries with the teams', async () => {
    const host = (await openTable()).join();
    const party = await host.run('/party category:literature difficulty:hard teams:3 rounds:25');
    await endGame(party);
    const again = await party.press('Play again');
    expect(again.text).toMatch(/world pack · Literature · hard\n25 rounds/i);
    expect(again.buttons).toContain('Join Diamonds 🔶');
  });

  test('are refused where the choice is too narrow, or is not for that game', async () => {
    const host = (await openTable()).join();
    const narrow = await host.run('/party pack:flags category:oceania rounds:25');
    expect([narrow.isPrivate, narrow.text]).toEqual([true, expect.stringContaining('14')]);
    expect((await host.run('/party math difficulty:easy')).text).toContain('`game:trivia`');
  });

  test('do not repeat in a channel, whoever hosts, until they run out', async () => {
    const table = await openTable();
    await save(table.admin(), 'quiz', csv(4));
    const asked = [];
    for (const name of ['A', 'B', 'C', 'D', 'E']) {
      const party = await table.join(name).run('/party pack:quiz rounds:1');
      asked.push(numberIn(await party.press('Start')));
      await endGame(party);
    }
    expect(asked.slice(0, 4).sort()).toEqual(['0', '1', '2', '3']);
  });

  test('leave out one that was switched off while the lobby was open', async () => {
    const table = await openTable();
    const admin = table.admin();
    await save(admin, 'quiz', csv(2));
    const party = await admin.run('/party pack:quiz rounds:1');
    const [{ scope, state }] = Object.values(await table.records('game:'));
    const [{ prompt, subject }] = state.questions;
    await table.services.reports.flag(scope, subject);
    await (await admin.run('/pack reports')).press('Switch off');
    await party.press('Start');
    expect(party.text).toMatch(/Number \d\?/);
    expect(party.text).not.toContain(prompt);
  });

  test('come from a hidden pack only for someone with Manage Server', async () => {
    const table = await openTable();
    const [admin, pupil] = [table.admin(), table.join()];
    await save(admin, 'exam hidden:true', csv(8));
    expect((await pupil.run('/party pack:exam')).isPrivate).toBe(true);
    const party = await admin.run('/party pack:exam');
    await party.press('Start');
    expect((await party.press('A', pupil)).text).toContain('locked in');
    await endGame(party);
    expect((await party.press('Play again', pupil)).isPrivate).toBe(true);
    expect((await party.press('Play again')).buttons).toContain('Start');
  });
});

test('teams are picked in the lobby, lead the standings and the podium, and are in the sheet', async () => {
  const table = await openTable();
  const [host, ann, bob] = ['Host', 'Ann', 'Bob'].map((name) => table.join(name));
  const party = await host.run('/party math teams:2 rounds:1');
  const join = party.idOf('Join Squares 🟦');
  await party.pressId(join, ann);
  await party.pressId(join, host);
  expect(party.text).toMatch(/Start\.\nSquares 🟦 · 2 players: \*\*/);
  expect((await party.press('Rules', bob)).text).toContain('average of its members');
  await table.restart();
  await party.press('Start');
  expect((await answer(party, true, bob)).text).toContain('You play for the Circles');
  await answer(party, true, ann);
  expect((await party.pressId(join, bob)).text).toContain('teams are set');
  await table.advance(20_000);
  expect(party.text).toMatch(/Teams: 🥇 \*\*Circles 🔴\*\* · .*\n🥈 \*\*Squares.*\nBest players: /);
  await table.advance(5000);
  expect(party.text).toContain('The Circles 🔴 win!');
  expect(party.files[0].description).toMatch(/Number 1: Circles.*Number 2: Squares/);

  const sheet = (await party.press('Download answers')).files[0].data.toString().trim();
  expect(Papa.parse<string[]>(sheet).data.map((row) => `${row[1]} ${row[4]}`)).toEqual([
    'Player Team',
    'Ann Squares',
    'Bob Circles',
    'Host Squares',
  ]);
});
