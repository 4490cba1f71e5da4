import { expect, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/base/clock.ts';
import { answerAll } from '../play/solver.ts';
import { killAtStep, openClub } from './club.ts';

async function openSeason(settings = '/settings channel:#quiz champion:@Champion') {
  const club = await openClub();
  await club.say(settings);
  const [ada, bob] = [club.table.join('Ada'), club.table.join('Bob')];
  await club.score(ada, 'Ada', 9);
  await club.score(bob, 'Bob', 3);
  return { ...club, ada, bob, holders: (role = 'Champion') => club.server.holders(role) };
}

test("at the server's midnight the podium is announced once, and the role moves", async () => {
  const { table, ada, bob, say, score, texts, reach, holders } = await openSeason();
  await say('/settings timezone:Toronto');
  await reach('2026-04-01T03:59:30');
  expect(texts('quiz')).toEqual([]);
  await table.advance(MINUTE);
  await table.restart(DAY);
  expect(texts('quiz')).toEqual([
    expect.stringMatching(
      /March 2026 is over\n### 🏆 \*\*Ada\*\* is the champion!\n\n🥇 .*14 points\n🥈 \*\*Bob/,
    ),
  ]);
  expect(holders()).toEqual([ada.id]);
  expect(
    Object.keys(await table.records()).filter((key) => key.includes('season:2026-03')),
  ).toEqual([]);
  expect(await say('/season')).toMatch(/Ada.*March 2026/);

  const cy = table.join('Cy');
  await score(bob, 'Bob', 5);
  await table.advance(SECOND);
  await score(cy, 'Cy', 5);
  await table.restart(70 * DAY);
  expect(texts('quiz')[1]).toMatch(/April 2026[^]*\*\*Bob\*\* and \*\*Cy\*\* share the title/);
  expect([texts('quiz').length, holders()]).toEqual([2, [bob.id, cy.id]]);
});

test('a season closes once, wherever the bot is killed', { timeout: 60_000 }, async () => {
  const { table, ada, bob, score, posts, holders } = await openSeason();
  let month = 0;
  for (let isKilled = true; isKilled;) {
    const [winner, name] = month++ % 2 ? [bob, 'Bob'] : [ada, 'Ada'];
    await score(winner, name, 9);
    const end = Date.UTC(2026, 2 + month) + 5 * SECOND;
    isKilled = await killAtStep(table, month, end - table.clock.now());
    await table.restart(20 * SECOND);
    const [champions] = Object.values(
      await table.records(`board:${ada.client.guildId}:all:champions`),
    );
    expect([posts('quiz').length, champions.tables.all.entries.length, holders()]).toEqual([
      month,
      month,
      [winner.id],
    ]);
    expect(Object.keys(await table.records()).join()).not.toContain(':season:');
  }
  expect(month).toBeGreaterThan(13);
});

test('anyone can start earning points from the season’s post', async () => {
  const { table, ada } = await openSeason('/settings');
  const daily = await (await ada.run('/season')).press('Daily', table.join('Ben'));
  expect([daily.text, daily.isPrivate]).toEqual([expect.stringContaining('1 of 9'), true]);
});

test('a server with no settings and a conversation have champions too', async () => {
  const { table, ada, score, reach, say } = await openSeason('/settings');
  const inPrivate = table.join('Ada', { place: 'dm' });
  await score(ada, 'Ada', 1, `dm-${inPrivate.client.channelId}`);
  await reach('2026-04-01T00:01');
  for (const text of [await say('/season'), (await inPrivate.run('/season')).text])
    expect(text).toMatch(/Ada.*March 2026/);
  expect([table.standIn.requests.post, table.standIn.requests.role]).toEqual([0, 0]);
});

test('a changed or reset setting takes the old role back', async () => {
  const { admin, ada, say, reach, holders } = await openSeason();
  await reach('2026-04-01T00:01');
  await say('/settings champion:@Students');
  expect([holders(), holders('Students')]).toEqual([[], [ada.id]]);
  await (await admin.run('/settings')).press('Reset role');
  expect(holders('Students')).toEqual([]);
});

test('a role that the champion had already is never taken away', async () => {
  const { server, ada, say, reach, holders } = await openSeason();
  server.giveRole(ada.id, 'Students');
  await reach('2026-04-01T00:01');
  await say('/settings champion:@Students');
  await say('/settings champion:@Champion');
  expect([holders(), holders('Students')]).toEqual([[ada.id], [ada.id]]);
});

test('thirty who tie are all crowned, and the one who is removed loses the role', async () => {
  const { table, admin, score, texts, reach, holders, say } = await openSeason();
  for (let number = 1; number < 30; number++)
    await score(table.join(`P${number}`), `P${number}`, 9);
  await reach('2026-04-01T00:01');
  await expect.poll(() => holders().length).toBe(30);
  expect(texts('quiz')[0]).toContain('and 20 others share the title');
  expect(await say('/season')).toMatch(/and 27 others · March 2026 · 14 points/);

  const cheat = table.join('Cheat', { userId: holders()[17] });
  await (await admin.run(`/scores remove game:champions entry:<@${cheat.id}>`)).press('Y');
  expect(holders()).toHaveLength(29);
  expect(holders()).not.toContain(cheat.id);
  await (await admin.run('/scores reset game:champions')).press('Y');
  expect(holders()).toEqual([]);
});

test("a removed daily takes its season points with it, and no other day's", async () => {
  const { table, admin, say } = await openSeason();
  const cheat = table.join('Cheat');
  await answerAll(table, await cheat.run('/daily'), '+--------');
  await table.advance(DAY);
  await answerAll(table, await cheat.run('/daily'), '+++++++++');
  expect(await say('/season')).toContain('**Cheat** · 20 points');
  const asked = await admin.run('/scores remove game:daily entry:@cheat');
  expect(asked.buttons).toEqual(['N · Cancel', 'Y · Remove']);
  const yes = asked.idOf('Y');
  await asked.pressId(yes);
  await asked.pressId(yes);
  expect(await say('/season')).toContain('**Cheat** · 6 points');
});

test("a holder's damaged record does not stop their erasure", async () => {
  const { table, server, ada, reach } = await openSeason();
  table.allowed.errors = true;
  await reach('2026-04-01T00:01');
  await table.store.save([[`champion-role:${server.id}:${ada.id}`, {}]]);
  expect((await (await ada.run('/privacy delete')).press('Y')).text).toContain('is erased');
  expect(JSON.stringify(await table.records())).not.toContain(ada.id);
});

test('refusals are explained and not repeated, and the result stands', async () => {
  const { table, server, ada, say, reach, holders } = await openSeason();
  table.allowed.refusals = [50013];
  server.denyBot('quiz', ['SendMessages']);
  server.editRole('Champion', { position: 7 });
  await reach('2026-04-01T00:01');
  await table.restart(DAY);
  expect([table.standIn.requests.post, table.standIn.requests.role]).toEqual([1, 1]);
  expect(await say('/season')).toMatch(/Ada.*March 2026/);
  server.editRole('Champion', { position: 1 });
  expect(await say('/settings')).toMatch(
    /may not have been announced[^]*refused to move the role last time/,
  );
  expect(await say('/settings champion:@Champion')).not.toContain('refused');
  expect(holders()).toEqual([ada.id]);
});

test("a server's outage only delays its announcement and its role", async () => {
  const { table, server, ada, say, texts, reach, holders } = await openSeason();
  server.startOutage();
  await say('/help');
  await reach('2026-04-01T00:01');
  await reach('2026-04-01T05:01');
  server.endOutage();
  await say('/help');
  await table.advance(MINUTE);
  expect([texts('quiz').length, holders()]).toEqual([1, [ada.id]]);
});

test('a champion who has left does not keep the role from the next', async () => {
  const { table, server, ada, bob, score, reach, holders } = await openSeason();
  table.allowed.refusals = [10007];
  await reach('2026-04-01T00:01');
  server.removeMember(ada.id);
  await score(bob, 'Bob', 0);
  await reach('2026-05-01T00:01');
  expect(holders()).toEqual([bob.id]);
  expect(JSON.stringify(await table.records('champion-role:'))).not.toContain(ada.id);
});

test('/privacy exports the role, and erasing takes it back', async () => {
  const { table, server, ada, reach, holders } = await openSeason();
  await reach('2026-04-01T00:01');
  expect(String((await ada.run('/privacy export')).files[0].data)).toContain(
    server.role('Champion').id,
  );
  await (await ada.run('/privacy delete')).press('Y');
  expect(holders()).toEqual([]);
  expect(JSON.stringify(await table.records())).not.toContain(ada.id);
});

test('a move west just after midnight does not open the old month again', async () => {
  const { table, bob, say, score, texts, reach, holders } = await openSeason();
  await reach('2026-04-01T00:01');
  await say('/settings timezone:Vancouver');
  await table.restart();
  await score(bob, 'Bob', 2);
  await reach('2026-04-01T08:00');
  expect(await say('/season')).toMatch(/April 2026[^]*Bob\*\* · 7 points/);
  await reach('2026-05-01T08:00');
  expect([texts('quiz').length, holders()]).toEqual([2, [bob.id]]);
});
