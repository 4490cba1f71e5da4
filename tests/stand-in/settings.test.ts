import { Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { HOUR, SECOND } from '../../src/base/clock.ts';
import { button, COMMANDS, connect, logIn, open, row } from './connect.ts';

describe('the application', () => {
  it('cannot register for user installs until they are switched on', async () => {
    const { standIn } = await open({ userInstall: false });
    const { rest } = await logIn(standIn);
    const register = () =>
      rest.put(Routes.applicationCommands(standIn.applicationId), { body: COMMANDS });
    expect(await rest.get(Routes.currentApplication())).toHaveProperty('integration_types_config', {
      0: expect.anything(),
    });
    await expect(register()).rejects.toMatchObject({ code: 50035 });
    standIn.settings.userInstall = true;
    await expect(register()).resolves.toHaveLength(COMMANDS.length);
  });

  it('lists a command twice if it is registered both globally and in the server', async () => {
    const { standIn, client, player } = await connect();
    const path = Routes.applicationGuildCommands(standIn.applicationId, player.guildId!);
    await client.rest.put(path, { body: [{ name: 'ping', description: 'Ping' }] });
    expect(player.commands().filter(({ name }) => name === 'ping')).toHaveLength(2);
  });

  it.each([
    [{ description_localizations: { fr: 'é'.repeat(101) } }, 'description_localizations.fr'],
    [{ description_localizations: { 'fr-CA': 'Salut' } }, 'not a locale'],
    [{ name_localizations: { fr: 'Deux Mots' } }, 'lower case'],
  ])('is refused the translation %j', async (more, problem) => {
    const { standIn, client } = await connect();
    const body = [{ name: 'ping', description: 'Ping', ...more }];
    const path = Routes.applicationCommands(standIn.applicationId);
    await expect(client.rest.put(path, { body })).rejects.toMatchObject({ code: 50035 });
    expect(standIn.refusals[0]?.message).toContain(problem);
  });
});

describe('a harsher Discord', () => {
  it('bans with no Retry-After, or with a long one', async () => {
    const { standIn } = await open();
    const answer = async () => {
      const { status, headers } = await fetch(`${standIn.apiUrl}/v10/gateway/bot`);
      return [status, headers.get('Retry-After')];
    };
    const lift = standIn.faults.ban();
    expect(await answer()).toEqual([429, null]);
    lift();
    standIn.faults.ban(HOUR / SECOND);
    expect(await answer()).toEqual([429, '3600']);
  });

  it('sends a suggestion’s label as the value', async () => {
    const { client, player } = await connect();
    client.on('interactionCreate', (interaction) => {
      if (interaction.isAutocomplete()) void interaction.respond([{ name: 'a · 2', value: 'a' }]);
      if (interaction.isChatInputCommand())
        void interaction.reply(interaction.options.getString('pack', true));
    });
    const { message } = await (await player.sendLabel('/admin pack:a')).response;
    expect(message?.content).toBe('a · 2');
  });

  it('makes a user install’s reply private without Use External Apps', async () => {
    const { standIn, heard } = await connect();
    const player = standIn.signIn({ userInstall: true, lacks: ['UseExternalApps'] });
    const interaction = await heard(player.send('/ping'));
    const result = await interaction.reply({ content: 'For all', withResponse: true });
    expect(interaction.memberPermissions?.has('UseExternalApps')).toBe(false);
    expect(result.interaction.responseMessageEphemeral).toBe(true);
  });

  it('drops the files at an update that does not list them', async () => {
    const { standIn, player, show, callback } = await connect({ updatesDropFiles: true });
    const files = [{ name: 'a.webp', attachment: Buffer.from('a') }];
    const { id } = await show({ content: 'Hi', files, components: [row(button('go'))] });
    expect(standIn.files(id)).toMatchObject([{ content_type: 'image/webp' }]);
    await callback(player.press(id, 'go'), 7, { content: 'Bye' });
    expect(standIn.files(id)).toEqual([]);
  });

  it('refuses a reply that a slow uplink makes late, but not a deferred one', async () => {
    const { player, heard } = await connect({ uplink: 5e6 });
    const files = [{ name: 'a.json', attachment: Buffer.alloc(3e6) }];
    const hasty = await heard(player.send('/ping'));
    await expect(hasty.reply({ files })).rejects.toMatchObject({ code: 10062 });
    const patient = await heard(player.send('/ping'));
    await patient.deferReply();
    expect((await patient.editReply({ files })).attachments.size).toBe(1);
  });

  it('holds an event for half the round trip, and its answer for the other half', async () => {
    const { clock, standIn, player, heard } = await connect();
    standIn.settings.latency = 300;
    const start = clock.now();
    const exchange = player.send('/ping');
    const arrival = heard(exchange);
    await clock.advance(150);
    void (await arrival).reply('Hi').catch(() => {});
    await expect.poll(() => clock.advance(150).then(() => exchange.original())).toBeDefined();
    expect(Date.parse(exchange.original()!.timestamp) - start).toBeGreaterThanOrEqual(300);
  });
});
