import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/base/clock.ts';
import { classroom, close, exported, marksIn, sheetOf, work } from './classroom.ts';
import { type Player, textOf } from './player.ts';

const MISSING_ACCESS = 50001;
const STUDENT = { roles: ['Students'] };
const usernameOf = ({ id }: Player) => `user${id.slice(-6)}`;

test('a term: lists, absentees and grades, class by class', async () => {
  const { table, teacher, post } = await classroom('role:@Students title:=Week *1*');
  const set = (options: string) => teacher.run(`/homework set pack:Exam due:friday ${options}`);
  const ann = table.join('ann', { ...STUDENT, nickname: '=Annie' });
  const [ben, cy] = [table.join('ben', STUDENT), table.join('cy', { roles: ['Champion'] })];
  table.join('Never', STUDENT);
  await work(await post.press('Start', ann), 4, (number) => (number ? 'right' : 'wrong'));
  await work(await post.press('Start', ben), 1);
  await work(await (await set('role:@Students count:3')).press('Start', ann), 3);
  await work(await (await set('role:@Champion count:2')).press('Start', cy), 2);
  for (const which of [1, 2, 3]) await close(teacher, which);
  await set('role:@Students count:2 title:Last');

  const todo = await ben.run('/homework list');
  expect([todo.isPrivate, todo.buttons]).toEqual([true, ['Start 4']]);
  expect(todo.text).toMatch(
    /To do\*\*\n`4` Last\n.*\n.*marks\*\*\n`2` Exam\n-# not done\n`1`.*\n-# \*\*1 of 4\*\*$/,
  );
  const game = await todo.press('Start 4');
  await work(game, 1);
  expect((await ben.run('/homework list')).text).toBe(todo.text);
  await work(game, 1);
  expect((await todo.pick(todo.menus[0].options![0].value)).text).toContain('1 of 4');

  const list = await teacher.run('/homework list');
  expect(list.text).toMatch(/`1` =Week \\\*1\\\*\n-# <@&\d+> · 1 of 3 handed in/);
  const report = await list.pick(
    list.menus[0].options!.find(({ label }) => label[0] === '2')!.value,
  );
  expect(report.text).toContain('**Not begun (1):** ben');

  const grades = await teacher.run('/homework grades');
  const [header, ...rows] = sheetOf(grades);
  expect([grades.isPrivate, header.slice(3)]).toEqual([
    true,
    [
      '1 · =Week *1* (out of 4)',
      '2 · Exam (out of 3)',
      '3 · Exam (out of 2)',
      '4 · Last (out of 2, still open)',
      'Mean %',
      'Missed',
    ],
  ]);
  expect(rows).toEqual([
    ["'=Annie", usernameOf(ann), `<@${ann.id}>`, '3', '3', '', '', '87.5', '0'],
    ['ben', usernameOf(ben), `<@${ben.id}>`, '1', '', '', '2', '25', '1'],
    ['cy', usernameOf(cy), `<@${cy.id}>`, '', '', '2', '', '100', '0'],
  ]);
  const [, ...champions] = sheetOf(await teacher.run('/homework grades role:@Champion'));
  expect(champions).toEqual([['cy', usernameOf(cy), `<@${cy.id}>`, '2', '100', '0']]);
  expect(await exported(ann)).toContain(`"username": "${usernameOf(ann)}"`);
  for (const line of ['grades', 'report', 'close', 'extend due:friday'])
    expect((await ann.run(`/homework ${line}`)).text).toContain('Manage Server');
});

test('a long list turns its pages, with what is due soonest first', async () => {
  const { table, teacher } = await classroom();
  for (let days = 12; days > 3; days--)
    await teacher.run(`/homework set pack:Exam due:${days} days`);
  const list = await table.join().run('/homework list');
  expect(list.buttons.slice(0, 3)).toEqual(['Start 1', 'Start 10', 'Start 9']);
  await list.press('Next');
  expect(list.buttons).toEqual(['Start 3', 'Start 2', 'Previous']);
});

test('a moved deadline reaches the post, and a try under way', async () => {
  const { table, teacher, post } = await classroom();
  await teacher.run('/homework extend due:5 minutes');
  const game = await post.press('Start', table.join('Ann'));
  await work(game, 1);
  expect((await teacher.run('/homework extend due:1 hour')).text).toContain('is now due');
  await table.advance(7 * MINUTE);
  await work(game, 3);
  expect([game.text, post.buttons]).toEqual([expect.stringContaining('4 of 4'), ['Start']]);
  await table.restart(HOUR);
  await table.advance(MINUTE);
  expect(post.buttons).toEqual(['See answers']);

  await teacher.run('/homework extend due:1 hour');
  expect(post.buttons).toEqual(['Start']);
  await close(teacher);
  await post.press('See answers', game.player);
  const ask = await teacher.run('/homework extend due:1 hour');
  expect([ask.text, post.buttons]).toEqual([
    expect.stringContaining('shown already'),
    ['See answers'],
  ]);
  await ask.press('Y');
  expect([post.buttons, await marksIn(teacher)]).toEqual([['Start'], { Ann: 4 }]);
  await table.restart(100 * DAY);
  expect((await teacher.run('/homework extend due:300 days')).text).toContain('at the latest');
});

test('one pupil’s extension admits only them, and holds the answers back for all', async () => {
  const { table, teacher, post } = await classroom('role:@Students');
  const [ann, ben, cy] = ['Ann', 'Ben', 'Cy'].map((name) => table.join(name, STUDENT));
  const extend = async (due: string, { id } = ben) =>
    (await teacher.run(`/homework extend due:${due} pupil:${id}`)).text;
  expect(await extend('1 hour')).toContain('can’t be given less');
  expect(await extend('9 days', table.join('Outsider'))).toContain('does not have');
  await extend('9 days');
  await work(await post.press('Start', ann), 3);
  expect(JSON.stringify(await table.records('game:')) + (await exported(ann))).not.toContain(
    ben.id,
  );
  expect(await exported(ben)).toContain('extendedTo');

  await table.restart(4 * DAY);
  await table.advance(MINUTE);
  expect(post.buttons).toEqual(['See answers', 'I was given longer']);
  expect((await post.press('I was given longer', cy)).text).toContain('has closed');
  expect((await post.press('See answers', ann)).text).toMatch(/^The right answers show after/);
  await work(await post.press('I was given longer', ben), 4);
  expect(await marksIn(teacher)).toEqual({ Ann: 3, Ben: 4 });
  await close(teacher);
  expect((await post.press('See answers', ann)).text).toContain('Because');
  expect([post.buttons, await marksIn(teacher)]).toEqual([['See answers'], { Ann: 3, Ben: 4 }]);

  await (await ben.run('/privacy delete')).press('Y');
  expect(JSON.stringify(await table.records())).not.toContain(ben.id);
});

test('a reminder pings the role where the homework was set, once an hour, and closes too', async () => {
  const { table, teacher, post } = await classroom('role:@Students');
  const server = table.standIn.server();
  const report = await teacher.run('/homework report');
  const presses = await Promise.all(
    [report, await teacher.run('/homework report')].map((each) => each.press('Remind')),
  );
  const reminder = presses.find(({ isPrivate }) => !isPrivate)!;
  expect(table.standIn.pinged(reminder.message.id).roles).toEqual([server.role('Students').id]);
  await table.restart(59 * MINUTE);
  expect((await report.press('Remind')).text).toContain('one reminder an hour');

  await table.advance(MINUTE);
  const channelId = server.channel('quiz').id;
  const elsewhere = table.join('Head', { permissions: ['ManageGuild'], channelId });
  const told = await (await elsewhere.run('/homework report')).press('Remind');
  expect([told.isPrivate, told.text]).toEqual([
    true,
    expect.stringContaining(post.message.channel_id),
  ]);
  const { id } = table.standIn.messages(post.message.channel_id).at(-1)!;
  expect(table.standIn.pinged(id).roles).toHaveLength(1);
  await close(teacher);
  for (const text of [reminder.text, textOf(table.standIn.message(id))])
    expect(text).toMatch(/Reminder[^]*Closed/);
});

test('says so when a reminder could ping nobody', async () => {
  const { teacher } = await classroom('role:@Champion');
  const told = await (await teacher.run('/homework report')).press('Remind');
  expect([told.isPrivate, told.text]).toEqual([true, expect.stringContaining('did not ping')]);
});

test('reopening asks first if an erasure would give tries back', async () => {
  const { table, teacher, post } = await classroom();
  const ann = table.join();
  await work(await post.press('Start', ann), 4);
  await (await ann.run('/privacy delete')).press('Y');
  await close(teacher);
  const ask = await teacher.run('/homework extend due:friday');
  expect([ask.text, ask.buttons]).toEqual([
    expect.stringContaining('new tries'),
    ['N · Keep', 'Y · Extend'],
  ]);
});

test('a press puts right a post that the bot cannot reach', async () => {
  const { table, teacher, post } = await classroom();
  table.allowed.refusals = [MISSING_ACCESS];
  table.standIn.server().denyBot('general', ['ViewChannel']);
  await table.restart(HOUR);
  await teacher.run('/homework extend due:1 hour');
  const before = post.text;
  const game = await post.press('Start', table.join());
  expect([post.text === before, game.isPrivate]).toEqual([false, true]);
  await work(game, 4);
  await table.restart(2 * HOUR);
  await table.advance(MINUTE);
  expect((await post.press('Start', game.player)).text).toMatch(/4 of 4[^]*Because/);
  expect(post.buttons).toEqual(['See answers']);
});

test('thirty reports at once are all answered', async () => {
  const { table, post } = await classroom();
  await work(await post.press('Start', table.join()), 1);
  const reports = await Promise.all(
    Array.from({ length: 30 }, () => table.admin().run('/homework report')),
  );
  const refused = reports.filter(({ files }) => files.length === 0);
  expect(refused.length).toBeLessThan(30);
  for (const { text } of refused) expect(text).toMatch(/again/);
});
