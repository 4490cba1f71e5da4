import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/base/clock.ts';
import { csv, letterOf, save } from '../packs/files.ts';
import { endGame } from './hosting.ts';
import { type Player, View } from './player.ts';
import { openTable } from './table.ts';

/** The sample night in its lobby, with Ann and Bob in one team and Cy in another. */
async function opened(options = '') {
  const table = await openTable();
  const host = table.admin();
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => table.join(name));
  await save(host, 'pub', readFileSync('docs/quiz-night.csv'));
  const night = await host.run(`/quiznight pack:pub ${options}`);
  await (await night.press('New team', ann)).submit('Owls');
  await (await night.press('New team', cy)).submit('=**@everyone**');
  await new View(bob, night.exchange).pick('1');
  const say = async (by: Player, answer: string | string[]) =>
    (await night.press('Answer', by)).submit(answer);
  return { table, night, host, ann, bob, cy, say };
}

const valueOf = (view: View, label: string) =>
  view.menus.flatMap(({ options }) => options!).find((each) => each.label === label)!.value;

test('the sample night is played as written, from its lobby to its sheet', async () => {
  const { table, night, host, ann, bob, cy, say } = await opened();
  expect(night.text).toContain('3 rounds · 9 questions\n\n**Owls** · Ann, Bob\n**=\\*\\*\\@every');
  await night.press('Start');

  expect(night.text).toMatch(/Round 1 · Around the world\n### Which is the largest ocean/);
  const [wrong, right] = [letterOf(night, 'Arctic'), letterOf(night, 'Pacific')];
  await night.press(wrong, ann);
  const changed = await night.press(right, bob);
  expect([changed.isPrivate, changed.text]).toEqual([
    true,
    `✍️ Round 1, question 1: your team’s answer is **${right}**, given by **Bob**.\nIt replaces **${wrong}**, given by **Ann**.`,
  ]);
  expect((await night.press('My team', ann)).text).toContain(`**${right}**, given by **Bob**`);
  await table.advance(3000);
  expect(night.message.content).toBe('1 of 2 teams answered\n-# ✍️ Owls');
  await night.press('Next');
  await say(ann, 'canberra');
  await say(cy, 'Kanbra');
  const late = await night.press('Answer', cy);
  await night.press('Next');
  expect((await late.submit('Sydney')).text).toContain('did not count');
  const ticks = ['Peru', 'Uruguay'].map((it) => `${'ABCD'.indexOf(letterOf(night, it))}`);
  await say(cy, ticks);
  await say(ann, ticks.slice(1));
  await night.press('Next');
  const marking = await night.press('Mark');
  expect(marking.isPrivate).toBe(true);
  await marking.pick(valueOf(marking, '❌ Kanbra'));
  await night.press('Show answers');
  expect(night.text).toMatch(/Pacific\*\* · 1 of 2 teams[^]*Canberra\*\* · 2 of 2 teams had it/);
  expect(night.text).not.toContain('Kanbra');

  await table.restart(12 * MINUTE);
  await table.advance(20 * MINUTE);
  await night.press('Next round');
  for (const answer of ['206', '8,800', 'def']) {
    await say(bob, answer);
    await night.press('Next');
  }
  const points = await night.press('Mark');
  await (await points.pick(valueOf(points, 'Owls'))).submit('-1');
  await night.press('Show answers');
  expect(night.text).toMatch(/🥇 \*\*Owls\*\* · \*\*5\*\* \(2 \+ 4 − 1★\)\n🥈 .* \(3 \+ 0\)/);

  await night.press('Next round');
  for (const [owls, others] of [
    ['da vinci', 'Raphael'],
    ['1066', '1700'],
    ['1000', '40,000'],
  ]) {
    await say(ann, owls);
    await say(cy, others);
    await night.press('Next');
  }
  await night.press('Show answers');
  await night.press('Podium');
  expect(night.text).toMatch(/goes to \*\*=.*\n\n🥇 .* \*\*6\*\*.*\n🥈 \*\*Owls\*\* · \*\*6\*\*/);
  expect(night.files).toMatchObject([{ description: expect.stringContaining('2: Owls, with 6') }]);
  expect(table.standIn.pinged(night.message.id).everyone).toBe(false);
  expect((await ann.run('/season')).text).not.toContain('Ann**');

  expect((await night.press('Download answers', ann)).text).toContain('Only the night’s host');
  await (await ann.run('/privacy delete')).press('Y');
  await table.advance(MINUTE);
  expect(JSON.stringify(await table.records('night:'))).not.toMatch(new RegExp(`${ann.id}|Ann`));
  const [header, first, second] = (await night.press('Download answers', host)).files[0].data
    .toString()
    .split('\r\n');
  expect(header).toContain('Total,From the host,Round 1 · Around the world,Round 2 · Science,');
  expect(first).toMatch(/^1,'=\*\*@everyone\*\*,Cy,6,0,3,0,3,,0,Kanbra,1,/);
  expect(second).toMatch(/^2,Owls,Bob,6,-1,2,4,1,Pacific,1,canberra,1,.*,8800,2,/);
  expect(first).toMatch(/,1700,3,40000,0$/);
  expect((await night.press('Party', cy)).text).toContain('Hosted by Cy');
  expect(night.buttons).toEqual(['Download answers', 'Daily', 'Party']);
});

test('with seconds a question closes by itself, and has its time again after an outage', async () => {
  const { table, night, ann, say } = await opened('seconds:20');
  await night.press('Start');
  await table.advance(20_000);
  expect([night.message.content, night.buttons[0]]).toEqual([
    '🔒 Time’s up · 0 of 2 teams answered',
    'Next',
  ]);
  await night.press('Next');
  await table.advance(25_000);
  await table.restart(MINUTE);
  expect(night.message.content).toContain('**30** seconds');
  await table.advance(29_000);
  expect((await say(ann, 'Canberra')).text).toContain('**Canberra**');
});

test('a latecomer joins, and the host renames and removes, in private', async () => {
  const { table, night, cy } = await opened();
  await night.press('Start');
  const joining = await night.press('A', table.join('Di'));
  await (await joining.press('New team')).submit('Rude');
  expect([joining.isPrivate, joining.text]).toEqual([true, expect.stringContaining('**Rude**')]);

  const panel = await night.press('Manage');
  await panel.pick(valueOf(panel, 'Rude'));
  await (await panel.press('Rename')).submit('Larks');
  await panel.press('Teams');
  expect(panel.menus[0].options!.map(({ label }) => label)).toContain('Larks');
  await panel.pick('2');
  await panel.press('Remove');
  await panel.press('Y');
  expect(night.message.content).toBe('0 of 2 teams answered');
  expect((await night.press('A', cy)).text).toContain('in no team yet');
});

test('an erasure in the night takes a name out, and a moderator carries on for the host', async () => {
  const { table, night, host, ann, bob } = await opened();
  await night.press('Start');
  await night.press(letterOf(night, 'Pacific'), ann);
  expect((await ann.run('/privacy export')).files[0].data.toString()).toContain('"Owls"');
  for (const player of [ann, host]) await (await player.run('/privacy delete')).press('Y');
  await table.advance(MINUTE);
  const stored = JSON.stringify(await table.records('game:'));
  expect(stored).not.toMatch(new RegExp(`${ann.id}|${host.id}|"Ann"|"Admin"`));
  expect(night.text).toContain('a moderator can take over');
  expect((await night.press('My team', bob)).text).toContain('given by a former player');

  const mod = table.join('Mod', { permissions: ['ManageMessages'] });
  await (await night.press('Next', mod)).press('Y');
  for (const label of ['Next', 'Next', 'Next', 'Show answers']) await night.press(label, mod);
  expect(night.text).toMatch(/🥇 \*\*Owls\*\* · \*\*1\*\*[^]*Hosted by Mod/);
});

test('keeps its pack from other games, and waits three hours for its host', async () => {
  const { table, night, host, ann } = await opened();
  const quiz = async () => (await ann.run('/quiz pack:pub')).text;
  await table.restart(HOUR);
  expect(await quiz()).toContain('being played at a quiz night');
  expect((await host.run('/party')).text).toContain('has a quiz night already');
  table.clock.jump(3 * HOUR - MINUTE);
  await table.advance(0);
  expect(night.buttons).toContain('Start');
  await table.advance(2 * MINUTE);
  expect(night.text).toContain('three hours');
  expect(night.buttons).toEqual(['Daily', 'Party']);
  expect(await quiz()).toContain('Question 1');
});

test('is shown again if its message is deleted, and a moderator can end it', async () => {
  const { table, night, host } = await opened();
  table.allowed.refusals = [10008];
  table.standIn.deleteMessage(night.message.id);
  const again = await host.run('/quiznight pack:pub');
  expect(again.text).toContain('**Owls**');
  await endGame(again, table.join('Mod', { permissions: ['ManageMessages'] }));
  expect(again.text).toContain('The quiz night is over');
});

test('is for staff and moderators, a hidden pack for staff, and 200 questions at most', async () => {
  const table = await openTable();
  const [admin, mod] = [table.admin(), table.join('Mod', { permissions: ['ManageMessages'] })];
  await save(admin, 'long', csv(201));
  await save(admin, 'secret', csv(200));
  await admin.run('/pack hide name:secret');
  expect((await table.join().run('/quiznight pack:classic')).text).toContain('staff or a mod');
  expect((await mod.run('/quiznight pack:long')).text).toContain('up to 200 questions');
  expect((await mod.run('/quiznight pack:secret')).isPrivate).toBe(true);
  expect((await admin.run('/quiznight pack:secret')).text).toContain('1 round · 200 questions');
});
