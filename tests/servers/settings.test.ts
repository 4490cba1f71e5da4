import { expect, test } from 'vitest';
import { startStandIn } from '../../src/dev/stand-in/stand-in.ts';
import { leanClient } from '../../src/discord/lean-client.ts';
import { answerAll } from '../play/solver.ts';
import { type Club, openClub, OWN_PACK } from './club.ts';

const EVERYTHING =
  '/settings timezone:montreal pack:canada channel:#quiz champion:@Champion language:en';

test('settings are shown in private, kept across a restart, logged by id and reset one by one', async () => {
  const { table, admin, server, say } = await openClub();
  const bare = await admin.run('/settings');
  expect([bare.isPrivate, bare.buttons]).toEqual([true, ['Topics']]);
  expect(bare.text).toMatch(
    /zone:\*\* UTC \(default\) · 12:00\sp\.m\.\n.*pack:\*\* world \(default\)[^]*Integrations/,
  );

  await admin.run(EVERYTHING);
  const [channel, champion] = [server.channel('quiz').id, server.role('Champion').id];
  expect(
    table.logged.filter((line) => line.includes('An admin acted')).map((line) => JSON.parse(line)),
  ).toMatchObject([
    { action: 'settings', scope: server.id, userId: admin.id, channel, champion, pack: 'canada' },
  ]);
  await table.restart();
  const view = await admin.run('/settings');
  expect(view.text).toContain(
    `\n**Default pack:** canada\n**Season announcements:** <#${channel}>\n**Champion's role:** <@&${champion}>\n**Staff:** None\n**Language:** English`,
  );
  expect(await say('/party')).toContain('canada');

  const resets = () => view.buttons.filter((label) => label.startsWith('Reset'));
  expect(resets()).toHaveLength(5);
  await view.press('Reset pack');
  expect(view.text).toMatch(/Toronto · 7:00\sa\.m\.\n.*pack:\*\* world/);
  for (const label of resets()) await view.press(label);
  expect(view.text).toBe(`Saved.\n${bare.text.replace(/\n\n-# To change[^]*/, '')}`);
});

test('only a manager may see or change them', async () => {
  const { table } = await openClub();
  for (const line of ['/settings', '/settings language:fr', '/schedule list'])
    expect((await table.join().run(line)).text).toContain('Manage Server');
  const alone = table.admin({ place: 'dm' });
  const sent = await alone.await(alone.client.sendRaw({ name: 'settings' }));
  expect(sent.text).toContain('in a server');
  expect(await table.records('settings:')).toEqual({});
});

test('the staff role runs packs, homework and games and nothing else, until it is reset', async () => {
  const { table, admin, server } = await openClub();
  server.addRole('Teachers');
  const teacher = table.join('Teacher', { roles: ['Teachers'] });
  const say = async (line: string) => (await teacher.run(line)).text;
  expect(await say('/homework report')).toContain('That is for staff');
  const settings = await admin.run('/settings staff:@Teachers');

  await (await teacher.run('/pack import name:test hidden:true', OWN_PACK)).press('Save');
  expect((await teacher.suggest('/quiz pack:tes')).map(({ value }) => value)).toEqual(['test']);
  expect(await table.join().suggest('/quiz pack:tes')).toEqual([]);
  expect((await teacher.run('/homework set pack:test due:friday')).buttons).toContain('Start');
  const party = await table.join('Host').run('/party');
  await party.press('Start', teacher);
  expect(party.buttons).toContain('A');
  for (const line of ['/settings', '/schedule list', '/scores reset game:season'])
    expect(await say(line)).toContain('needs the **Manage Server**');

  await settings.press('Reset staff');
  expect(await say('/pack export name:test')).toContain('That is for staff');
});

test.each([
  ['en', ['Anime and manga', 'Internet culture', 'Television', 'Video games']],
  ['fr', ['Anime et manga', 'Culture Internet', 'Télévision', 'Jeux vidéo']],
])('the topics of world are all on at first, and named in %s', async (language, names) => {
  const { admin } = await openClub();
  const view = await admin.run(`/settings language:${language}`);
  await view.press(view.buttons[0]);
  const on = view.menus[0].options!.filter((option) => option.default).map(({ label }) => label);
  expect(on).toHaveLength(16);
  expect(on).toEqual(expect.arrayContaining(names));
});

test('topics are picked a page at a time, for each pack apart, and one added later is on', async () => {
  const { table, admin, server } = await openClub();
  const importTopics = async (count: number) => {
    const rows = Array.from({ length: count }, (_, n) => `Question ${n}?,yes,no,Topic ${n}\n`);
    const file = { name: 'a.csv', data: `question,answer,wrong,category\n${rows.join('')}` };
    const preview = await admin.run('/pack import name:many', file);
    await preview.press(preview.buttons[0]);
  };
  await importTopics(27);
  const view = await admin.run('/settings pack:many');
  const pick = async (count: number) => {
    await table.advance(1000);
    const [{ custom_id: id, options }] = view.menus;
    const values = options!.slice(0, count).map(({ value }) => value);
    await admin.await(admin.client.pick(view.message.id, id!, ...values));
    await table.advance(1000);
  };
  await view.press('Topics');
  await pick(0);
  expect(view.text).toContain('2 of 27 topics on');
  await view.press('More topics');
  await pick(0);
  expect(view.text).toContain('at least one topic');
  await pick(1);
  expect(view.text).toMatch(/1 of 27 topics on\*\*\nOff: Topic 26/);

  await importTopics(28);
  await pick(1);
  expect(view.text).toMatch(/Pick again[^]*2 of 28 topics on/);
  await view.press('Done');
  await view.press('Reset pack');
  expect(view.text).not.toContain('topics on');
  expect(table.services.settings.topicsOff(server.id, 'world')).toEqual([]);
  await table.restart();
  const again = await admin.run('/settings pack:many');
  expect(again.text).toContain('2 of 28 topics on');
  await again.press('Topics');
  await again.press('Turn all on');
  expect(again.text).toContain('28 of 28 topics on');
});

test('a language holds for everyone from its own confirmation on, until it is auto again', async () => {
  const { table, say } = await openClub();
  expect(await say('/settings language:fr')).toContain('Paramètres');
  expect((await table.join().run('/settings')).text).toContain('Gérer le serveur');
  expect(await say('/settings language:auto')).toContain('Settings');
});

test.each([
  ['Pacific/Pago_Pago', 'Pacific/Kiritimati'],
  ['Pacific/Kiritimati', 'Pacific/Pago_Pago'],
  ['UTC', 'Asia/Tokyo'],
])(
  'a move from %s to %s loses no score and no streak',
  async (from, to) => {
    const { table, admin, say, reach } = await openClub();
    const playDaily = async () => {
      const game = await admin.run('/daily');
      if (!game.buttons.includes('Share')) await answerAll(table, game, '+++++++++', 0);
      return Number(/(\d+)[- ]day/.exec(game.text)?.[1]);
    };
    await say(`/settings timezone:${from}`);
    await playDaily();
    await reach('2026-03-05T12:00');
    expect(await playDaily()).toBe(2);
    await reach('2026-03-06T10:30');
    const boards = () => Promise.all(['/season', '/highscores game:daily'].map(say));
    const scores = async () => (await boards()).map((text) => /🥇.*/.exec(text)![0]);
    const before = await scores();
    await say(`/settings timezone:${to}`);
    expect(await scores()).toEqual(before);
    const streaks = [];
    for (const day of ['06', '07', '08']) {
      await reach(`2026-03-${day}T12:00`);
      streaks.push(await playDaily());
    }
    expect(streaks).toEqual(streaks.toSorted((a, b) => a - b));
    expect(streaks.at(-1)).toBeGreaterThanOrEqual(4);
  },
  30_000,
);

test('time zones are suggested by city, and a suggestion works as its label too', async () => {
  const { admin } = await openClub();
  const values = async (typed: string) =>
    (await admin.suggest(`/settings timezone:${typed}`)).map(({ value }) => value);
  expect(await values('MONTREAL')).toEqual(['America/Toronto']);
  expect(await values('são pau')).toEqual(['America/Sao_Paulo']);
  const first = async (typed: string) => (await admin.suggest(`/settings timezone:${typed}`))[0];
  for (const [typed, id, time] of [
    ['EST', 'America/Toronto', '7:00'],
    ['Eastern', 'America/Toronto', '7:00'],
    ['Pacific', 'America/Los_Angeles', '4:00'],
    ['India', 'Asia/Kolkata', '5:30'],
    ['CET', 'Europe/Paris', '1:00'],
  ])
    expect(await first(typed)).toEqual({
      value: id,
      name: expect.stringContaining(`${id} · ${time}`),
    });
  const view = await admin.await(await admin.client.sendLabel('/settings timezone:geneve'));
  expect(view.text).toContain('Europe/Zurich · 1:00');
});

test.each<[string, string, (club: Club) => unknown]>([
  ['timezone:Atlantis', 'not a time zone', () => {}],
  ['pack:nothing', 'pack', () => {}],
  ['channel:#quiz', '**Embed Links**', ({ server }) => server.denyBot('quiz', ['EmbedLinks'])],
  ['champion:@everyone', 'Everyone has that role', () => {}],
  ['staff:@everyone', 'Make a role for staff', () => {}],
  ['champion:@Quizeh', 'belongs to a bot', () => {}],
  ['champion:@Moderators', 'could not give that role yourself', () => {}],
  ['champion:@Champion', 'try again', ({ server }) => server.startOutage()],
])('%s is refused with "%s", and nothing is saved', async (option, words, spoil) => {
  const club = await openClub();
  spoil(club);
  expect(await club.say(`/settings language:fr ${option}`)).toContain(words);
  expect(await club.table.records('settings:')).toEqual({});
});

test('an admin without Manage Roles cannot have the bot give a role', async () => {
  const { table } = await openClub();
  const view = await table.admin({ roles: ['Moderators'] }).run('/settings champion:@Champion');
  expect(view.text).toContain('could not give that role yourself');
});

test('a user install can set neither a channel nor a role, and is given the link', async () => {
  const { table } = await openClub();
  const visitor = table.admin({ userInstall: true });
  for (const option of ['channel:#quiz', 'champion:@Champion'])
    expect((await visitor.run(`/settings ${option}`)).text).toContain(table.bot.inviteLink);
});

test('a role that the bot cannot give is explained for as long as that lasts', async () => {
  const { server, say } = await openClub();
  server.addBot(0n);
  expect(await say('/settings champion:@Champion')).toMatch(
    /without \*\*Manage Roles.*permissions=275146394624/,
  );
  server.addBot();
  expect(await say('/settings')).not.toContain('⚠️');
  server.editRole('Quizeh', { position: 1 });
  expect(await say('/settings')).toContain("drag the bot's role above it");
  server.addRole('Newer');
  expect(await say('/settings champion:@Newer')).not.toContain('⚠️');
  await say('/settings champion:@Champion');
  server.editRole('Champion', { position: 7 });
  expect(await say('/settings')).toContain("drag the bot's role above it");
  server.deleteRole('Champion');
  expect(await say('/settings')).toContain('was deleted');
});

test.each([[[]], [{ timeZone: 'Mars/Olympus' }], [{ language: 'xx' }], [{ channel: 5 }]])(
  'the settings %j are set aside',
  async (row) => {
    const { table, server, say } = await openClub();
    table.allowed.errors = true;
    await table.store.save([[`settings:${server.id}`, row]]);
    await table.restart();
    expect(await say('/settings')).toContain('UTC (default)');
    expect(Object.keys(await table.records('damaged:'))).toEqual([`damaged:settings:${server.id}`]);
  },
);

test("the client keeps none of a server's channels and roles", async ({ onTestFinished }) => {
  const standIn = await startStandIn();
  const client = leanClient({ rest: { api: standIn.apiUrl } });
  onTestFinished(() => client.destroy().then(() => standIn.close()));
  let heard = '';
  client.on('raw', ({ t }) => (heard = t));
  await client.login(standIn.token);
  standIn.server('900000000000000000').addChannel('late');
  standIn.server().addRole('late');
  await expect.poll(() => heard === 'GUILD_ROLE_CREATE' && client.isReady()).toBe(true);
  expect([client.guilds.cache.size, client.channels.cache.size]).toEqual([0, 0]);
});
