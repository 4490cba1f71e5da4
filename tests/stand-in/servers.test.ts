import { once } from 'node:events';
import { ChannelType, PermissionFlagsBits, REST, Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../src/base/clock.ts';
import { serverId, type Server } from '../../src/dev/stand-in/stand-in.ts';
import type { Message } from '../../src/dev/stand-in/wire.ts';
import { button, connect, logIn, open, row } from './connect.ts';

async function inServer() {
  const rig = await connect();
  const server = rig.standIn.server();
  const post = (body: object, channelId = rig.player.channelId) =>
    rig.client.rest.post(Routes.channelMessages(channelId), { body }) as Promise<Message>;
  return { ...rig, server, post };
}

describe('a post', () => {
  it('is seen, pressed, edited and deleted', async () => {
    const { standIn, client, player, heard, post } = await inServer();
    const { id } = await post({ content: 'Lobby', components: [row(button('join'))] });
    expect(player.messages().map(({ content }) => content)).toEqual(['Lobby']);
    await (await heard(player.press(id, 'join'))).update({ content: 'Joined' });
    expect(standIn.message(id)?.content).toBe('Joined');

    const path = Routes.channelMessage(player.channelId, id);
    await client.rest.patch(path, { body: { content: 'Round 1' } });
    expect(standIn.message(id)).toMatchObject({ content: 'Round 1', components: [{}] });
    await client.rest.delete(path);
    await expect(client.rest.get(path)).rejects.toMatchObject({ code: 10008 });
  });

  it('cannot reach an ephemeral reply', async () => {
    const { client, player, show } = await inServer();
    const { id } = await show({ content: 'Private', flags: 64 });
    const edit = client.rest.patch(Routes.channelMessage(player.channelId, id), { body: {} });
    await expect(edit).rejects.toMatchObject({ code: 10008 });
  });

  it('is made once for an enforced nonce, for a few minutes only', async () => {
    const { clock, player, post } = await inServer();
    const body = { content: 'Hi', nonce: 'run-1', enforce_nonce: true };
    expect((await post(body)).id).toBe((await post(body)).id);
    await clock.advance(3 * MINUTE);
    await post(body);
    await post({ ...body, enforce_nonce: false });
    expect(player.messages()).toHaveLength(3);
    await expect(post({ ...body, nonce: 'n'.repeat(26) })).rejects.toMatchObject({ code: 50035 });
  });

  it.each<[string, (server: Server) => unknown, number]>([
    ['cannot see', (server) => server.denyBot('general', ['ViewChannel']), 50001],
    ['cannot write', (server) => server.denyBot('general', ['SendMessages']), 50013],
    ['was removed', (server) => server.removeBot(), 50001],
    ['names a deleted channel', (server) => server.deleteChannel('general'), 10003],
  ])('is refused when the bot %s', async (_, change, code) => {
    const { server, post } = await inServer();
    change(server);
    await expect(post({ content: 'Hi' })).rejects.toMatchObject({ code });
  });

  it('is refused in a forum, a group DM and a server with only a user install', async () => {
    const { standIn, server, post } = await inServer();
    const codeIn = (id: string) => post({ content: 'Hi' }, id).catch(({ code }) => code);
    expect(await codeIn(server.addChannel('f', { type: ChannelType.GuildForum }).id)).toBe(40058);
    expect(await codeIn(standIn.signIn({ place: 'group' }).channelId)).toBe(50001);
    expect(await codeIn(standIn.signIn({ userInstall: true }).channelId)).toBe(50001);
  });

  it('loses its embeds without Embed Links, and is refused files without Attach Files', async () => {
    const { client, player, server, post } = await inServer();
    server.denyBot('general', ['EmbedLinks', 'AttachFiles']);
    expect((await post({ content: 'Hi', embeds: [{ title: 'Gone' }] })).embeds).toEqual([]);
    const files = [{ name: 'a.txt', data: 'a' }];
    const upload = client.rest.post(Routes.channelMessages(player.channelId), { body: {}, files });
    await expect(upload).rejects.toMatchObject({ code: 50013 });
  });

  it('pings only those allowed, and only a mentionable role', async () => {
    const { standIn, player, server, post } = await inServer();
    const [students, champion] = [server.role('Students').id, server.role('Champion').id];
    const content = `<@${player.userId}> <@&${students}> <@&${champion}> @everyone`;
    const pinged = async (allowed?: object) =>
      standIn.pinged((await post({ content, allowed_mentions: allowed })).id);
    expect(await pinged()).toEqual({ users: [player.userId], roles: [students], everyone: false });
    expect(await pinged({ parse: [] })).toEqual({ users: [], roles: [], everyone: false });
    server.addBot(PermissionFlagsBits.MentionEveryone);
    expect(await pinged({ roles: [champion] })).toMatchObject({ users: [], roles: [champion] });
    expect((await pinged()).everyone).toBe(true);
  });

  it('keeps a mention through an edit only if that edit allows it', async () => {
    const { standIn, client, player, post } = await inServer();
    const content = `<@${player.userId}>`;
    const { id } = await post({ content });
    const after = async (body: object) => {
      await client.rest.patch(Routes.channelMessage(player.channelId, id), { body });
      return standIn.mentioned(id).users;
    };
    expect(await after({ embeds: [], allowed_mentions: { parse: [] } })).toEqual([player.userId]);
    expect(await after({ content, allowed_mentions: { parse: [] } })).toEqual([]);
    expect(await after({ content })).toEqual([player.userId]);
  });

  it('counts toward 50 requests a second', async () => {
    const { standIn } = await open();
    const rest = new REST({
      api: standIn.apiUrl,
      globalRequestsPerSecond: Infinity,
      rejectOnRateLimit: () => true,
    }).setToken(standIn.token);
    const post = (index: number) =>
      rest.post(Routes.channelMessages(standIn.server(serverId(index)).channel('quiz').id), {
        body: { content: 'Hi' },
      });
    await Promise.allSettled(Array.from({ length: 200 }, (_, index) => post(index)));
    expect(standIn.refusals[0]).toMatchObject({ kind: 'post', status: 429 });
    expect(standIn.refusals.length).toBeLessThanOrEqual(150);
  });
});

describe('a role', () => {
  it('is given and taken, and shows in the member’s next interaction', async () => {
    const { client, player, server, heard } = await inServer();
    const { id } = server.role('Champion');
    const path = Routes.guildMemberRole(server.id, player.userId, id);
    await heard(player.send('/ping'));
    await client.rest.put(path);
    expect(server.holders('Champion')).toEqual([player.userId]);
    expect((await heard(player.send('/ping'))).member).toMatchObject({ _roles: [id] });
    await client.rest.delete(path);
    expect(server.rolesOf(player.userId)).toEqual([]);
  });

  it.each<[string, (server: Server, userId: string) => unknown, number]>([
    ['above the bot’s', (server) => server.editRole('Champion', { position: 7 }), 50013],
    ['managed', (server) => server.editRole('Champion', { managed: true }), 50013],
    ['given without Manage Roles', (server) => server.addBot(0n), 50013],
    ['gone', (server) => server.deleteRole('Champion'), 10011],
    ['for a member who left', (server, userId) => server.removeMember(userId), 10007],
  ])('is refused when it is %s', async (_, change, code) => {
    const { client, player, server } = await inServer();
    const path = Routes.guildMemberRole(server.id, player.userId, server.role('Champion').id);
    change(server, player.userId);
    await expect(client.rest.put(path)).rejects.toMatchObject({ code });
  });
});

describe('the Guilds intent', () => {
  it('gives discord.js enough to work out the bot’s permissions', async () => {
    const { standIn } = await open();
    standIn.server().denyBot('quiz', ['SendMessages']);
    const guild = (await logIn(standIn, { intents: ['Guilds'] })).guilds.cache.get(serverId(0))!;
    const maySend = guild.channels.cache.map((channel) => [
      channel.name,
      channel.permissionsFor(guild.members.me!).has('SendMessages'),
    ]);
    expect(Object.fromEntries(maySend)).toEqual({ general: true, quiz: false });
    expect(guild.roles.cache.find(({ name }) => name === 'Champion')?.editable).toBe(true);
  });

  it('tells an outage from a removal, and hears of a return', async () => {
    const { standIn } = await open();
    const client = await logIn(standIn, { intents: ['Guilds'] });
    const server = standIn.server();
    const steps = [
      ['startOutage', 'guildUnavailable'],
      ['endOutage', 'guildAvailable'],
      ['removeBot', 'guildDelete'],
      ['addBot', 'guildCreate'],
    ] as const;
    for (const [change, event] of steps) {
      const heard = once(client, event);
      server[change]();
      expect((await heard)[0].id).toBe(server.id);
    }
  });

  it('leaves a server out of READY once the bot is removed', async () => {
    const { standIn } = await open();
    standIn.server(serverId(1)).removeBot();
    standIn.server(serverId(50));
    const { cache } = (await logIn(standIn, { intents: ['Guilds'] })).guilds;
    expect([cache.has(serverId(1)), cache.has(serverId(50))]).toEqual([false, true]);
  });
});

describe('an interaction', () => {
  it('resolves users, roles and channels', async () => {
    const { standIn, player, server, heard } = await inServer();
    const two = standIn.signIn({ name: 'Player Two' });
    server.denyBot('quiz', ['SendMessages']);
    const { options } = await heard(player.send('/admin @Player Two role:@Students where:#quiz'));
    expect(options.getUser('who')?.id).toBe(two.userId);
    expect(options.getRole('role')).toMatchObject({ name: 'Students', rawPosition: 2 });
    expect(options.getChannel('where')?.id).toBe(server.channel('quiz').id);
    const bot = await heard(player.send(`/admin who:<@${standIn.applicationId}>`));
    expect(bot.options.getUser('who')?.bot).toBe(true);
    expect(() => player.send('/admin role:@Nobody')).toThrow('no role called “Nobody”');
  });

  it('carries the user’s language and the bot’s permissions as they are now', async () => {
    const { standIn, server, heard } = await inServer();
    const player = standIn.signIn({ locale: 'fr' });
    const before = await heard(player.send('/ping'));
    server.denyBot('general', ['SendMessages']);
    const after = await heard(player.send('/ping'));
    expect(before.locale).toBe('fr');
    expect([before, after].map((each) => each.appPermissions.has('SendMessages'))).toEqual([
      true,
      false,
    ]);
  });
});
