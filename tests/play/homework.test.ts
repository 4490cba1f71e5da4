import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/base/clock.ts';
import { ASSIGNMENTS } from '../../src/games/homework/assignment.ts';
import { classroom, close, exported, numberIn, postOf, sheetOf, work } from './classroom.ts';
import { openTable } from './table.ts';
import { importPack, numbered } from './teacher.ts';

test('gives each pupil the same questions in an order of their own, across restarts', async () => {
  const { table, post } = await classroom('count:8', 30);
  const friday = Date.parse('2026-03-06T23:59Z') / 1000;
  expect([post.isPrivate, post.buttons]).toEqual([false, ['Start']]);
  expect(post.text).toContain(`8 questions, 1 try\n**Due <t:${friday}:F>**`);
  const [ann, ben] = [table.join('Ann'), table.join('Ben')];
  const anns = await work(await post.press('Start', ann), 8);

  const left = await post.press('Start', ben);
  expect([left.isPrivate, left.exchange.followUps()]).toEqual([true, []]);
  const bens = await work(left, 3);
  const waiting = numberIn(left);
  await table.advance(11 * MINUTE);
  expect([left.buttons, table.bot.liveGames]).toEqual([['Continue'], 0]);
  await table.restart(DAY);
  const resumed = await post.press('Start', ben);
  expect([resumed.text.includes('Question 4 of 8'), numberIn(resumed)]).toEqual([true, waiting]);
  bens.push(...(await work(resumed, 5)));
  expect(resumed.text).toContain('8 of 8');
  expect(bens).not.toEqual(anns);
  expect(new Set(bens)).toEqual(new Set(anns));
  expect((await post.press('Start', ben)).text).toMatch(/8 of 8[^]*after the deadline/);
});

test('tells a pupil nothing but their score before the deadline, and everything after', async () => {
  const { table, post } = await classroom('tries:2');
  const [sharp, slack] = [table.join('Same'), table.join('Same')];
  const traces = [];
  for (const [pupil, word] of [
    [sharp, 'right'],
    [slack, 'wrong'],
  ] as const) {
    const game = await post.press('Start', pupil);
    await work(game, 3, () => word);
    const { text } = await pupil.run('/stats');
    const data = await exported(pupil);
    expect(game.text + data).not.toMatch(/✅|❌|Because|"right"|"marks"|true/);
    traces.push({ colour: game.colour, buttons: game.buttons, text });
    await work(game, 1);
  }
  expect(traces[0]).toEqual(traces[1]);
  expect(traces[0].buttons).toEqual(['A', 'B', 'C']);

  const second = await post.press('Start', slack);
  expect(second.text).toMatch(/^(?![^]*(✅|❌|Because))[^]*Question 1 of 4/);
  await work(second, 4, (number) => (number === 2 ? 'worse' : 'right'));
  expect(second.text).toContain('3 of 4');
  const early = await second.press('See answers');
  expect([early.isPrivate, early.buttons]).toEqual([true, []]);
  expect(early.text).toMatch(/^The right answers show after the deadline/);
  expect(early.text + (await exported(slack))).not.toMatch(/✅|Because|Number/);
  expect((await post.press('Start', slack)).text).toContain('Your best try counts');

  await table.restart(3 * DAY);
  await table.advance(MINUTE);
  expect([post.text, post.buttons]).toEqual([expect.stringContaining('**Closed'), ['See answers']]);
  const answers = await post.press('See answers', slack);
  expect(answers.isPrivate).toBe(true);
  expect((await second.press('See answers')).text).toBe(answers.text);
  expect(answers.text).toMatch(
    /3 of 4[^]*Number 2\?\n❌ You said: worse 2\n✅ \*\*right 2\*\*\n💡 Because/,
  );
  expect((await post.press('See answers', table.join('Absent'))).text).toContain(
    'only to those who began',
  );
});

test('reports on everyone who began, each as far as they got by the deadline', async () => {
  const { table, teacher, post } = await classroom();
  expect((await teacher.run('/homework report')).text).toContain('**0** pupils began');
  const play = async (name: string, length: number, choose?: (number: number) => string) => {
    const game = await post.press('Start', table.join(name));
    await work(game, length, choose);
    return game;
  };
  await play('=cmd|calc', 4, (number) => (number === 1 ? 'worse' : 'right'));
  await play('Zoé', 4, (number) => (number === 1 ? 'worse' : number === 3 ? 'wrong' : 'right'));
  await play('Idle', 0);
  await table.restart(Date.parse('2026-03-06T23:58Z') - table.clock.now());
  const late = await play('Late', 2);
  await table.advance(MINUTE);
  await work(late, 1);
  expect([late.text, late.buttons]).toEqual([
    expect.stringContaining('has closed'),
    ['See answers'],
  ]);
  expect((await late.press('See answers')).text).toMatch(/2 of 4[^]*Not answered/);

  const report = await teacher.run('/homework report');
  expect(report.isPrivate).toBe(true);
  expect(report.text).toMatch(/\*\*4\*\* pupils began, and \*\*2\*\* finished/);
  expect(report.text).toMatch(/of 4\n`3` ▰+▱+ 1\n`2` ▰+ 2\n`1` ▱+ 0\n`0` ▰+▱+ 1/);
  expect(report.text).toMatch(
    /Hardest questions\n.*Number 1\?\n✅ right 1\n❌ .*worse 1 \(2\)\n.*Number 3/,
  );
  const [header, ...rows] = sheetOf(report);
  expect(rows.map((row) => [row[0], ...row.slice(3, 6)])).toEqual([
    ["'=cmd|calc", '3', '4', '1'],
    ['Idle', '0', '0', '1'],
    ['Late', '2', '2', '1'],
    ['Zoé', '2', '4', '1'],
  ]);
  expect([header.length, rows[3][header.findIndex((cell) => cell.includes('Number 3?'))]]).toEqual([
    10,
    '✗ wrong 3',
  ]);

  await table.restart(399 * DAY);
  expect((await teacher.run('/homework report')).text).toContain('**4** pupils');
  await table.restart(DAY);
  await table.advance(2 * MINUTE);
  expect((await post.press('See answers')).text).toContain('kept for 400 days');
  expect(JSON.stringify(await table.records())).not.toContain('Zoé');
});

test('lists, suggests and closes assignments, and logs each action without names', async () => {
  const { table, teacher, post } = await classroom();
  await teacher.run('/homework set pack:canada due:3 days');
  await table.advance(HOUR);
  const game = await post.press('Start', table.join('Ann'));
  await work(game, 1);
  expect((await teacher.run('/homework list')).text).toMatch(/Open\*\*\n`2` canada\n.*\n`1` Exam/);
  expect(await teacher.suggest('/homework close which:ex')).toMatchObject([
    { name: '1 · Exam · due Mar 6', value: '1' },
  ]);
  expect(await table.join().suggest('/homework report which:')).toEqual([]);
  const asks = [await teacher.run('/homework close'), await teacher.run('/homework close')];
  for (const { text, buttons, isPrivate } of asks)
    expect([text, buttons, isPrivate]).toEqual([
      expect.stringContaining('Close **Homework 2 · canada**'),
      ['N · Keep', 'Y · Close'],
      true,
    ]);
  expect((await asks[0].press('Y')).text).toContain('Homework 2 is closed');
  expect((await asks[1].press('Y')).text).toContain('Homework 2 is closed already');
  await (await teacher.run('/homework close')).press('N');
  expect(post.buttons).toEqual(['Start']);
  expect((await close(teacher)).text).toContain('Homework 1 is closed');
  expect([post.text, game.buttons]).toEqual([expect.stringContaining('**Closed'), ['See answers']]);
  expect((await game.press('See answers')).text).toMatch(/1 of 4[^]*Because/);
  expect((await teacher.run('/homework close which:1')).text).toContain('closed already');
  expect((await teacher.run('/homework close')).text).toContain('No assignment is open');
  expect((await teacher.run('/homework report which:9')).text).toContain('no such assignment');
  expect((await teacher.run('/homework report which:1')).text).toContain('**1** pupil began');

  const actions = table.logged.filter((line) => line.includes('"action":"homework'));
  expect(actions.map((line) => JSON.parse(line).action.slice(9)).join()).toBe(
    'set,set,close,close,report',
  );
  expect(actions.join()).not.toMatch(/Ann|Admin|Exam/);
});

test('lets only a role’s members start, and pings nobody', async () => {
  const { table, post } = await classroom('role:@Students');
  expect(table.standIn.pinged(post.message.id)).toMatchObject({ roles: [], users: [] });
  const outsider = await post.press('Start', table.join('Outsider'));
  expect([outsider.isPrivate, outsider.text]).toEqual([
    true,
    expect.stringContaining('is for <@&'),
  ]);
  const pupil = table.join('Pupil', { roles: ['Students'] });
  expect((await post.press('Start', pupil)).text).toContain('Question 1 of 4');
});

test('reads the deadline in the server’s time zone, and refuses what it cannot set', async () => {
  const table = await openTable({ TIME_ZONE: 'Asia/Tokyo' });
  const teacher = table.admin();
  const set = (options: string, by = teacher) => by.run(`/homework set pack:classic ${options}`);
  const due = Date.parse('2026-03-05T18:00+09:00') / 1000;
  const first = await set('due:tomorrow 18:00');
  expect(postOf(first).text).toContain(`<t:${due}:F>`);
  expect([first.isPrivate, first.text]).toEqual([true, expect.stringContaining('can look up')]);
  for (const [options, cause, by] of [
    ['due:01/02', 'not clear. Try `due:friday`'],
    ['due:yesterday', 'passed already, in Asia/Tokyo. Try `due:friday`'],
    ['due:2040-01-01', 'at most 366 days'],
    ['due:friday count:8', '7'],
    ['due:friday', 'Manage Server', table.join()],
  ] as const) {
    const refusal = await set(options, by);
    expect([refusal.isPrivate, refusal.text]).toEqual([true, expect.stringContaining(cause)]);
  }
  const posts = await Promise.all(Array.from({ length: 26 }, () => set('due:friday')));
  expect(posts.filter(({ text }) => text.includes('25 open assignments'))).toHaveLength(2);
});

test('admits 1,000 pupils and no more, and an answer writes nothing that they share', async () => {
  const { table, post } = await classroom();
  const [scope, id] = [table.standIn.server().id, post.idOf('Start').split(':')[2]];
  const others = Array.from({ length: 998 }, (_, n) =>
    ASSIGNMENTS.entries.put(scope, `${id}:${n}`, {
      player: { id: `${n}`, name: 'Pupil' },
      tries: [{ language: 'en', order: [0, 1, 2, 3], answers: [] }],
      keptUntil: table.clock.now() + DAY,
    }),
  );
  await table.store.save(others.flat());
  const pupils = ['A', 'B', 'C', 'D'].map((name) => table.join(name));
  const games = await Promise.all(pupils.map((pupil) => post.press('Start', pupil)));
  expect(games.filter(({ text }) => text.includes('1,000 pupils have begun'))).toHaveLength(2);

  const game = games.find(({ buttons }) => buttons.includes('A'))!;
  const written: string[] = [];
  table.onSave = (writes) => void written.push(...writes.map(([key]) => key));
  await game.press('A');
  const shared = written.filter((key) => key.includes('homework') && !key.endsWith(game.player.id));
  expect([written.some((key) => key.startsWith('homework-answers:')), shared]).toEqual([true, []]);

  await (await game.player.run('/privacy delete')).press('Y');
  expect((await post.press('Start', table.join('Newcomer'))).text).toContain('Question 1 of 4');
});

test('a damaged entry costs the report only that pupil', async () => {
  const { table, teacher, post } = await classroom();
  const [ann, ben] = [table.join('Ann'), table.join('Ben')];
  for (const pupil of [ann, ben]) await work(await post.press('Start', pupil), 4);
  const keys = Object.keys(await table.records('homework-answers:'));
  await table.store.save([[keys.find((key) => key.endsWith(ann.id))!, {}]]);
  table.allowed.errors = true;
  const report = await teacher.run('/homework report');
  expect(report.text).toContain('**1** pupil began');
  expect(report.files[0].data.toString()).toContain('Ben');
});

test('an erasure gives no tries back', async () => {
  const { table, post } = await classroom('tries:2');
  const ann = table.join('Ann');
  for (let tries = 0; tries < 2; tries++) {
    await work(await post.press('Start', ann), 4);
    await (await ann.run('/privacy delete')).press('Y');
    await table.restart(MINUTE);
  }
  expect((await post.press('Start', ann)).text).toContain('erased');
  expect(JSON.stringify(await table.records())).not.toContain(ann.id);
});

test('marks a pupil who works in French like any other', async () => {
  const table = await openTable();
  const post = postOf(await table.admin().run('/homework set pack:canada due:demain count:5'));
  const game = await post.press('Start', table.join('Zoé', { locale: 'fr' }));
  expect(game.text).toMatch(/Devoir 1[^]*Question 1 sur 5/);
  for (const letter of 'ABABA') await game.press(letter);
  const [, right] = /(\d) sur 5/.exec(game.text)!;
  expect((await table.admin().run('/homework report')).text).toContain(`average ${right}.0 of 5`);
});

test('exports and erases one pupil’s answers, and nobody else’s', async () => {
  const { table, teacher, post } = await classroom();
  const [ann, ben] = [table.join('Ann'), table.join('Ben')];
  for (const pupil of [ann, ben]) await work(await post.press('Start', pupil), 2);
  expect(await exported(ann)).toMatch(/^(?![^]*Ben)[^]*homework-answers[^]*"pick"/);
  await (await ann.run('/privacy delete')).press('Y');
  expect(JSON.stringify(await table.records())).not.toMatch(new RegExp(`Ann|${ann.id}`));
  const report = async () => (await teacher.run('/homework report')).text;
  expect(await report()).toMatch(/\*\*1\*\* pupil began.*\n.*erased their answers 1 time\./);

  await table.restart(3 * DAY);
  await (await ben.run('/privacy delete')).press('Y');
  expect(await report()).toMatch(/\*\*0\*\* pupils began.*\n.*erased their answers 2 times/);
});

test('gives a pupil no other way into a hidden pack, even if it is the server’s default', async () => {
  const table = await openTable();
  const [teacher, pupil, friend] = [table.admin(), table.join('Ann'), table.join('Ben')];
  await importPack(table, 'Exam', numbered(10));
  await teacher.run('/settings pack:Exam');
  const practice = await pupil.run('/quiz count:1');
  await work(practice, 1, () => 'wrong');
  await importPack(table, 'Exam', numbered(10), 'hidden:true');
  await work(
    await (await teacher.run('/homework set pack:Exam due:friday')).press('Start', pupil),
    1,
  );

  const seen = [await practice.press('Retry misses'), await practice.press('Play again')].map(
    ({ text }) => text,
  );
  for (const line of [
    '/quiz pack:Exam',
    '/party pack:Exam',
    `/duel opponent:${friend.id} pack:Exam`,
    '/pack export name:Exam',
    '/pack list',
    '/quiz learn:true',
    '/daily',
    '/stats',
  ])
    seen.push((await pupil.run(line)).text);
  expect(seen.join()).not.toMatch(/Number \d|right \d|\*\*Exam\*\* ·|· Exam/);
  for (const line of ['/quiz pack:Ex', '/pack edit name:Exam question:Number'])
    expect(JSON.stringify(await pupil.suggest(line))).not.toMatch(/Exam|Number/);
});

test('sends a pupil who comes back to an old question to the post, where their try goes on', async () => {
  const { table, post } = await classroom();
  const pupil = table.join();
  const game = await post.press('Start', pupil);
  await work(game, 2);
  const stale = game.idOf('A');
  await table.advance(20 * MINUTE);
  expect((await game.pressId(stale)).text).toMatch(/answers are saved. Press \*\*Start/);
  expect((await post.press('Start', pupil)).text).toContain('Question 3 of 4');
});
