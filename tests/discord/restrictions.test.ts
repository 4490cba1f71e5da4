import { ChannelType } from 'discord.js';
import { expect, test } from 'vitest';
import { HOUR, SECOND } from '../../src/base/clock.ts';
import { answer } from '../play/solver.ts';
import { openTable } from '../play/table.ts';

test('a server that may not upload plays without pictures, and is told why', async () => {
  const table = await openTable();
  table.allowed.refusals = [400001];
  table.standIn.server().mayUpload = false;
  const player = table.join();
  const game = await player.run('/capitals');
  await game.press('Start');
  await table.advance(6 * SECOND);
  expect(game.text).toMatch(/\*\*15\*\* seconds[^]*The picture is left out/);
  await table.advance(15 * SECOND);
  expect([game.files, game.menus.length + game.buttons.length > 0]).toEqual([[], true]);
  expect((await player.run('/privacy export')).text).toContain("The file can't be sent");
  expect(table.standIn.refusals).toHaveLength(1);

  table.standIn.server().mayUpload = true;
  await table.advance(HOUR);
  expect((await player.run('/privacy export')).files).toHaveLength(1);
});

test.each([
  [ChannelType.PublicThread, 'SendMessages', false],
  [ChannelType.PublicThread, 'SendMessagesInThreads', true],
  [ChannelType.GuildText, 'SendMessages', true],
  [ChannelType.GuildText, 'SendMessagesInThreads', false],
])('in a channel of type %i, lacking %s hides a party: %s', async (type, lacks, isHidden) => {
  const table = await openTable();
  const guildId = table.join('First', { userInstall: true }).client.guildId;
  const channelId = table.standIn.server(guildId).addChannel('here', { type }).id;
  const host = table.join('Host', { userInstall: true, channelId, lacks: [lacks] });
  expect((await host.run('/party math')).text.includes('Nobody else could see')).toBe(isHidden);
});

test('where Discord refuses a press on a button that has gone, one that beats the edit counts once', async () => {
  const table = await openTable();
  table.standIn.settings.refusesStalePresses = true;
  const game = await table.join().run('/mathdrill add 10 20');
  const label = game.buttons[0];
  const id = game.idOf(label);
  const taps = [game.click(label), game.click(label)];
  expect(await Promise.all(taps.map(async ({ outcome }) => (await outcome).refusal))).toEqual([
    undefined,
    undefined,
  ]);
  await table.settle();
  const shown = game.text;
  expect((await game.clickId(id).outcome).refusal).toMatchObject({ code: 50035 });
  expect(game.text).toBe(shown);
  await answer(game);
  expect(game.text).toMatch(/Points: (0|2)\b/);
});
