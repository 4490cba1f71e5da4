import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/base/clock.ts';
import { dailyInvitation } from '../../src/games/daily/standings.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { sqliteAt } from '../store/site.ts';
import { controlsOf, type Player } from './player.ts';
import { answer, answerAll, answerIn, labelFor, regionIn, triviaIn } from './solver.ts';
import { openTable, scratchFolder, type Table } from './table.ts';
import { EVERY_KIND, importPack, numbered, answerOwn, withhold } from './teacher.ts';

const ONWARD = ['Share', 'Play a quiz', 'Start a duel'];

async function questionsFor(player: Player) {
  const game = await player.run('/daily');
  const asked = [];
  while (!game.buttons.includes('Share')) {
    const kind = triviaIn(game.text) ? 'trivia' : regionIn(game.text) ? 'capital' : 'math';
    asked.push({ kind, text: game.text.split('### ')[1] });
    await answer(game);
  }
  return asked;
}

test('everyone in a server gets the same nine, three of each kind, also after a restart', async () => {
  const table = await openTable();
  const first = await questionsFor(table.join());
  expect(first.map(({ kind }) => kind).join()).toBe(Array(3).fill('trivia,capital,math').join());
  await table.restart(HOUR);
  expect(await questionsFor(table.join('Second'))).toEqual(first);
  expect(await questionsFor(table.join('Elsewhere', { guildId: serverId(1) }))).not.toEqual(first);
  await table.restart(DAY);
  expect(await questionsFor(table.join('Tomorrow'))).not.toEqual(first);
});

test('there is one private try, picked up again with its clock still running', async () => {
  const table = await openTable();
  const player = table.join();
  const drill = await player.run('/mathdrill add 1 9');
  const first = await player.run('/daily');
  expect([first.isPrivate, drill.buttons.at(-1)]).toEqual([true, 'Quit']);
  await answerAll(table, first, '+');
  await table.advance(20 * MINUTE);

  const second = await player.run('/daily');
  expect(second.text).toContain('Question 2 of 9');
  expect(second.files).toHaveLength(1);
  await answerAll(table, second, '-++++-++');
  expect(second.text).toContain('**7 of 9** right in 20 min 9 s');

  await answerAll(table, await table.join('Rival').run('/daily'), '+++++++++');
  const third = await player.run('/daily');
  expect(third.buttons).toEqual(ONWARD);
  expect(third.text).toMatch(/🥇 \*\*Rival\*\* · 9 of 9.*\n🥈 __\*\*Player One\*\*__ · 7 of 9/);
  expect((await first.press('A')).text).toContain('`/daily` shows your result');

  const shared = await third.press('Share');
  expect(shared.isPrivate).toBe(false);
  expect((await third.press('Share')).text).toContain('shared this one already');
  expect(shared.message.embeds[0].description).toBe(
    '**Player One**\n🟩⬛🟩\n🟩🟩🟩\n⬛🟩🟩\n**7 of 9** right in 20 min 9 s\n🔥 Streak: 1 day',
  );
});

test('a streak follows the days of TIME_ZONE, counts an unfinished try, and breaks on a missed day', async () => {
  const table = await openTable({ TIME_ZONE: 'Pacific/Auckland' });
  const player = table.join();
  const textAfter = async (pattern: string) => (await play(table, player, pattern)).text;
  expect(await textAfter('+++++++++')).toMatch(/March 5, 2026[^]*Streak: 1 day/);
  await table.restart(23 * HOUR);
  expect(await textAfter('++')).toContain('March 6, 2026');
  await table.restart(DAY);
  expect((await player.run('/stats')).text).toContain('streak here: **2 days**');
  expect(await textAfter('+--------')).toContain('Streak: 3 days');
  expect((await player.run('/highscores game:daily period:today')).text).toContain('1 of 9');
  await table.restart(2 * DAY);
  expect(await textAfter('+++++++++')).toContain('Streak: 1 day');
});

const NINE = '+++++++++';

async function play(table: Table, player: Player, pattern = NINE) {
  const game = await player.run('/daily');
  await answerAll(table, game, pattern);
  return game;
}

test('asks the same nine in French, with the same right letters', async () => {
  const table = await openTable();
  const french = await table.join('Zoé', { locale: 'fr' }).run('/daily');
  const english = await table.join().run('/daily');
  const texts = [];
  while (!english.buttons.includes('Share')) {
    texts.push([english, french].map(({ text }) => text.split('### ')[1]));
    if (english.buttons.includes('Answer')) {
      const typed = answerIn(english.text).replace(/±.*/, '');
      for (const game of [english, french]) await (await game.press(game.buttons[0])).submit(typed);
    } else {
      const label = labelFor(english.text, english.buttons, true);
      for (const game of [english, french]) await game.press(label);
    }
  }
  expect(french.text).toContain('**9 sur 9**');
  expect([0, 1].map((place) => texts[place][0] === texts[place][1])).toEqual([false, false]);
  expect(texts[1][1]).toContain('Quelle est la capitale');
});

test('takes trivia of every kind from the server’s default pack, and marks it again from the tries', async () => {
  const table = await openTable();
  await importPack(table, 'Own', EVERY_KIND.slice(0, 3));
  await table.admin().run('/settings pack:Own');
  const game = await table.join().run('/daily');
  for (let round = 0; round < 3; round++) {
    await answerOwn(game, round !== 1);
    await answerAll(table, game, '++');
  }
  expect(game.text).toContain('🟩🟩🟩\n⬛🟩🟩\n🟩🟩🟩');
  await table.restart();
  expect((await game.player.run('/daily')).text).toMatch(/🟩\n⬛🟩🟩[^]*One\*\*__ · 8 of 9/);
});

test('asks no question that has been withheld since the draw, even one on screen, and says so', async () => {
  const table = await openTable();
  await importPack(table, 'Own', numbered(3));
  await table.admin().run('/settings pack:Own');
  const reading = await table.join('Reading').run('/daily');
  expect(reading.text).toMatch(/Number \d/);
  await withhold(table, 'Own');
  await reading.press('A');
  const fresh = await table.join('Fresh').run('/daily');
  expect([reading.text, fresh.text]).toEqual([fresh.text, expect.stringContaining('for homework')]);
  for (const mark of NINE) {
    expect(reading.text).not.toMatch(/Number \d|right \d/);
    await answerAll(table, reading, mark);
  }
  await table.restart();
  expect((await reading.player.run('/daily')).text).toContain('**9 of 9**');
});

test('says why its trivia is not from the server’s pack', async () => {
  const table = await openTable();
  await importPack(table, 'Own', numbered(3));
  await table.admin().run('/settings pack:Own');
  await withhold(table, 'Own');
  await table.join('First').run('/daily');
  await table.restart();
  const game = await table.join('Second').run('/daily');
  expect(game.text).toMatch(/^(?![^]*Number \d)[^]*pack has too few questions free/);
  await table.admin().run('/settings pack:classic');
  await table.restart(DAY);
  expect((await table.join().run('/daily')).text).toContain('the classic seven never change');
});

test('speaks of its own day when it is finished after midnight', async () => {
  const table = await openTable();
  const player = table.join();
  await play(table, table.join('Early'));
  const game = await play(table, player, '++++++++');
  await table.restart(13 * HOUR);
  await play(table, table.join('Tomorrow'));
  await answerAll(table, game, '-');
  expect(game.text).toMatch(
    /Standings of March 4, 2026: 🥇 \*\*Early.*\n🥈 __\*\*Player One.*\nThat was your try for March 4, 2026/,
  );
  expect(game.text).not.toMatch(/today|Tomorrow/i);
  expect((await play(table, player)).text).toMatch(/March 5, 2026[^]*Streak: 2 days/);
});

test('tells a player below the top five their place, and invites with yesterday’s top three', async () => {
  const table = await openTable();
  const invitation = () => dailyInvitation(table.standIn.server().id, 'en', table.services);
  for (const misses of [5, 0, 3, 1, 4, 2])
    await play(table, table.join(`Missed ${misses}`), '-'.repeat(misses).padEnd(9, '+'));
  const player = table.join();
  expect((await play(table, player, '+--------')).text).toMatch(
    /Missed 4.*\nYou are number \*\*7\*\* of 7/,
  );
  await play(table, table.join('Last'), '---------');
  expect((await player.run('/daily')).text).toContain('number **7** of 8');
  expect((await invitation()).fields).toEqual([]);

  await table.restart(DAY);
  const screen = await invitation();
  expect(screen.fields?.[0].value).toMatch(
    /^🥇 \*\*Missed 0.*\n🥈 \*\*Missed 1.*\n🥉 \*\*Missed 2.*$/,
  );
  const channelId = table.standIn.server().channel('general').id;
  await table.services.channels.post(channelId, screen, { nonce: 'invitation' });
  const post = table.standIn.messages(channelId).at(-1)!;
  await table.restart(30 * DAY);
  const game = await player.await(player.client.press(post.id, controlsOf(post)[0].custom_id!));
  expect([game.isPrivate, game.text]).toEqual([
    true,
    expect.stringMatching(/April 4, 2026[^]*1 of 9/),
  ]);
});

test('replaces a switched-off question for all who have not met it, with the same one', async () => {
  const table = await openTable();
  const midway = await play(table, table.join('Midway'), '++');
  const reporter = await play(table, table.join('Reporter'), '+++');
  const off = triviaIn(reporter.text)!.question;
  const reading = await play(table, table.join('Reading'), '+++');
  await answerAll(table, reporter, '+');
  await reporter.press('Report Q4');
  await (await table.admin().run('/pack reports')).press('Switch off');

  await answerAll(table, midway, '+');
  const fresh = await play(table, table.join('Fresh'), '+++');
  expect(triviaIn(fresh.text)!.question).not.toBe(off);
  expect(midway.text).toBe(fresh.text);
  await answerAll(table, reading, '++++++');
  expect(reading.text).toContain('**9 of 9**');
});

test('keeps a streak, and gives no second try, when the time zone moves', async () => {
  const table = await openTable({ TIME_ZONE: 'Pacific/Pago_Pago' });
  const player = table.join();
  const moveTo = (timeZone: string) =>
    table.services.settings.change(table.standIn.server().id, { timeZone });
  expect((await play(table, player)).text).toMatch(/March 4, 2026[^]*Streak: 1 day/);
  await table.restart(DAY);
  await moveTo('Pacific/Kiritimati');
  expect((await player.run('/stats')).text).toContain('streak here: **1 day**');
  expect((await play(table, player)).text).toMatch(/March 6, 2026[^]*Streak: 2 days/);

  await moveTo('Pacific/Pago_Pago');
  expect((await player.run('/stats')).text).toContain('streak here: **2 days**');
  await table.restart(DAY);
  const again = await player.run('/daily');
  expect([again.text.includes('March 6, 2026'), again.buttons]).toEqual([true, ONWARD]);
  await table.restart(DAY);
  expect((await play(table, player)).text).toMatch(/March 7, 2026[^]*Streak: 3 days/);
  await table.restart(2 * DAY);
  await moveTo('America/Toronto');
  await table.restart(DAY);
  expect((await play(table, player)).text).toContain('Streak: 1 day');
});

test('shows no standings while nobody has got one right', async () => {
  const table = await openTable();
  const game = await play(table, table.join(), '---------');
  expect(game.text).toMatch(/0 of 9.*\n.*Streak: 1 day\nThat was your try/);
});

test('gives season points for turning up and for each right answer', async () => {
  const table = await openTable();
  await play(table, table.join(), '+++------');
  expect((await table.join().run('/season')).text).toMatch(/Player One.* 8 points/);
});

test('asks the questions that format 1 stored for the day, and builds on its streaks', async () => {
  const path = join(scratchFolder(), 'quizeh.sqlite');
  sqliteAt(path, readFileSync(new URL('../formats/1.sql', import.meta.url), 'utf8')).close();
  const table = await openTable({}, path);
  expect((await table.join('New').run('/daily')).text).toContain('Which Arctic whale');
  const player = table.join('Player 1', { userId: '100000000000000001' });
  expect((await player.run('/daily')).text).toMatch(/8 of 9[^]*🥇 __\*\*Player 1/);
  await table.restart(DAY);
  expect((await play(table, player)).text).toContain('Streak: 2 days');
});

const yesterdaysBest = async (table: Table) =>
  (await dailyInvitation(table.standIn.server().id, 'en', table.services)).fields?.[0]?.value;

test('names those whose results format 1 stored in their day’s table', async () => {
  const path = join(scratchFolder(), 'quizeh.sqlite');
  sqliteAt(path, readFileSync(new URL('../formats/1.sql', import.meta.url), 'utf8')).close();
  const table = await openTable({}, path);
  const late = await play(table, table.join('Late'), '+-------');
  await table.restart(13 * HOUR);
  await answerAll(table, late, '-');
  expect(late.text).toContain('Standings of March 4, 2026: 🥇 **Player 1**');
  expect(await yesterdaysBest(table)).toContain('🥇 **Player 1**');
});

test('an entry that an admin removes leaves its day’s standings, and is still the one try', async () => {
  const table = await openTable();
  const [rude, fair, admin] = [table.join('Rude'), table.join('Fair'), table.admin()];
  await play(table, rude);
  await play(table, fair, '+++++----');
  const late = await play(table, table.join('Late'), '--------');
  await (await admin.run('/scores remove game:daily entry:Rude')).press('Y');
  expect((await fair.run('/season')).text).not.toContain('Rude');
  const again = await rude.run('/daily');
  expect([again.buttons, again.text]).toEqual([ONWARD, expect.not.stringMatching(/Rude|number/)]);

  await table.restart(13 * HOUR);
  await answerAll(table, late, '-');
  expect(late.text).toMatch(/4, 2026: 🥇 \*\*Fair.*\nYou are number \*\*2\*\* of 2/);
  expect(await yesterdaysBest(table)).toMatch(/^🥇 \*\*Fair.*$/);
  expect((await play(table, rude)).text).toContain('Streak: 2 days');

  await (await admin.run('/scores reset game:daily')).press('Y');
  expect(await yesterdaysBest(table)).toBeUndefined();
  expect((await rude.run('/daily')).text).toMatch(/Streak: 2 days\nThat was your try/);
});

test('an erasure gives no second try, and leaves only a hash, until the day has closed', async () => {
  const table = await openTable();
  const player = table.join('Ann');
  await play(table, player, '+++');
  await (await player.run('/privacy delete')).press('Y');
  await table.restart(HOUR);
  const again = await player.run('/daily');
  expect([again.isPrivate, again.text]).toEqual([true, expect.stringContaining('had your try')]);
  expect((await table.join('Ben').run('/daily')).text).toContain('Question 1 of 9');
  expect(JSON.stringify(await table.records())).not.toMatch(new RegExp(`"Ann"|${player.id}`));
  const [spent] = Object.values(await table.records('daily-spent:'));
  expect(Object.values(spent.tries)).toEqual([1]);

  await table.restart(DAY);
  await table.advance(MINUTE);
  expect(await table.records('daily-spent:')).toEqual({});
  expect((await player.run('/daily')).text).toContain('Question 1 of 9');
});

test('damage to one entry, or to the day’s terms, costs nobody else their result', async () => {
  const table = await openTable();
  const [ann, ben] = [table.join('Ann'), table.join('Ben')];
  for (const player of [ann, ben]) await play(table, player);
  const damaged = Object.keys(await table.records('daily-')).filter(
    (key) => key.endsWith(ann.id) || key.startsWith('daily-terms'),
  );
  await table.store.save(damaged.map((key) => [key, {}]));
  table.allowed.errors = true;
  await table.restart();
  expect((await ben.run('/daily')).text).toMatch(/standings: 🥇 __\*\*Ben\*\*__ · 9 of 9.*\nThat/);
});

test('leads on to a quiz, a duel and, from a shared grid, anyone’s own daily', async () => {
  const table = await openTable();
  const game = await play(table, table.join('Ann'));
  const shared = await game.press('Share');
  const other = await shared.press('Play', table.join('Ben'));
  expect([other.isPrivate, other.text]).toEqual([true, expect.stringContaining('Question 1 of 9')]);
  const duel = await game.press('Start a duel');
  expect([duel.isPrivate, duel.buttons]).toEqual([false, ['Play', 'Withdraw']]);
  expect((await game.press('Play a quiz')).text).toContain('Question 1 of 10');

  const alone = await play(table, table.join('Cam', { place: 'dm' }));
  expect(alone.buttons).toEqual(['Share', 'Play a quiz']);
});
