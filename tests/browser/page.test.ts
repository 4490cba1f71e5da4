// The page on its own, with each test playing the bot through discord.js.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Routes } from 'discord.js';
import { describe, expect, it, onTestFinished } from 'vitest';
import { PHONE } from '../../scripts/browser/chromium.ts';
import { box, button, newest, send, shows } from '../../scripts/browser/page.ts';
import { packagePath } from '../../src/base/package.ts';
import { startPlayground } from '../../src/dev/playground/server.ts';
import { button as buttonOf, connect, form, row } from '../stand-in/connect.ts';
import { focusedName, openTab, outOfView, overflowing, withChromium } from './tab.ts';

withChromium();

async function start(options = {}) {
  const { standIn, client } = await connect();
  const playground = await startPlayground({ standIn, port: 0 });
  onTestFinished(() => playground.close());
  const page = await openTab(playground.url, options);
  /** Does something on the page, and returns the interaction that the bot gets for it. */
  const cause = async (action: () => Promise<unknown>) =>
    (await Promise.all([once(client, 'interactionCreate'), action()]))[0][0];
  const show = async (reply: object) => {
    const interaction = await cause(() => send(page, '/ping'));
    await interaction.reply(reply);
    await newest(page).waitFor();
    return interaction;
  };
  return { standIn, client, page, cause, show };
}

const menu = (more = {}) => ({
  type: 3,
  custom_id: 'menu',
  placeholder: 'Capitals',
  options: ['Salem', 'Salt Lake City', 'Topeka'].map((label) => ({ label, value: label })),
  ...more,
});

const everything = () => ({
  content: '## Heading\n**bold** ~~gone~~ `code` <t:1772625600:D>\n-# small\n> quote\n- item',
  embeds: [
    {
      title: 'First',
      color: 0x00ff00,
      description: `[link](https://a.test) ${'long'.repeat(40)}\n\`\`\`\n${'wide '.repeat(30)}\n\`\`\``,
      fields: ['One', 'Two', 'Three', 'Four'].map((name) => ({ name, value: 'x', inline: true })),
      image: { url: 'attachment://icon.png' },
      footer: { text: '*plain*' },
    },
    { title: 'Second', thumbnail: { url: 'https://elsewhere.test/a.png' } },
  ],
  components: [
    row(...['A', 'B', 'C', 'D'].map((letter) => buttonOf(`${letter}. 1,000,000`))),
    row(menu()),
  ],
  files: [
    {
      name: 'icon.png',
      description: 'A leaf',
      attachment: readFileSync(packagePath('assets/icon.png')),
    },
    { name: 'answers.csv', attachment: Buffer.from('a,b') },
  ],
});

const topsOf = (items: Element[]) =>
  new Set(items.map((item) => item.getBoundingClientRect().top)).size;

describe('a message', () => {
  it('is drawn with its markdown, embeds, pictures and downloads', async () => {
    const { page, show } = await start({ locale: 'en-CA', timezoneId: 'UTC' });
    await show(everything());
    const message = newest(page);
    expect(await message.getByRole('heading').allTextContents()).toEqual([
      'Heading',
      'First',
      'Second',
    ]);
    expect(
      await message
        .locator('.markdown :is(strong, s, code, time, small, blockquote, li, a)')
        .allTextContents(),
    ).toEqual(['bold', 'gone', 'code', 'March 4, 2026', 'small', 'quote', 'item', 'link']);
    const outside = message.getByRole('link', { name: 'Picture at elsewhere.test' });
    expect(await outside.getAttribute('href')).toBe('https://elsewhere.test/a.png');
    await shows(page, '*plain*');
    const stripe = (embed: Element) => getComputedStyle(embed).borderLeftColor;
    expect(await message.locator('.embed').first().evaluate(stripe)).toBe('rgb(0, 255, 0)');
    expect(await message.locator('dt').evaluateAll(topsOf)).toBe(2);
    const picture = message.getByRole('img', { name: 'A leaf' });
    expect(
      await picture.evaluate((image: HTMLImageElement) => image.decode().then(() => image.width)),
    ).toBe(300);

    const [download] = await Promise.all([
      page.waitForEvent('download'),
      message.getByRole('link', { name: 'answers.csv' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('answers.csv');
    expect(readFileSync(await download.path(), 'utf8')).toBe('a,b');
  });

  it('fits 375 px, with its fields stacked and its buttons wrapped', async () => {
    const { page, show } = await start({ viewport: { ...PHONE, height: 740 } });
    await show(everything());
    expect(await overflowing(page)).toEqual([]);
    expect(await newest(page).locator('dt').evaluateAll(topsOf)).toBe(4);
    expect(await newest(page).getByRole('button').evaluateAll(topsOf)).toBe(2);
  });
});

describe('a live edit', () => {
  it('leaves an open menu open, and then a pick can be typed', async () => {
    const { page, show, cause } = await start();
    const interaction = await show({ content: '20', components: [row(menu())] });
    await page.getByRole('combobox', { name: 'Capitals' }).click();
    await page.keyboard.press('ArrowDown');
    await interaction.editReply({ content: '15', components: [row(menu({ custom_id: 'newer' }))] });
    await shows(page, '15');
    expect(await page.getByRole('option', { selected: true }).innerText()).toBe('Salem');

    await page.keyboard.type('salt l');
    const pick = await cause(() => page.keyboard.press('Enter'));
    expect(pick).toMatchObject({ customId: 'newer', values: ['Salt Lake City'] });
  });

  it('keeps focus on a button that stays, and never moves it to another', async () => {
    const { page, show } = await start();
    const edit = async (content: string, ...buttons: object[]) => {
      await interaction.editReply({ content, components: [row(...buttons)] });
      await shows(page, content);
    };
    const interaction = await show({
      content: 'One',
      components: [row(buttonOf('A. 1'), buttonOf('N'))],
    });
    await button(page, 'A. 1').focus();
    await edit('Second', buttonOf('A. 2'), buttonOf('N'));
    expect(await focusedName(page)).toBe('A. 2');

    await button(page, 'N').focus();
    await edit('Third', buttonOf('A. 3'), buttonOf('Quit'));
    expect(await focusedName(page)).toBe('Quizeh, answering Player One');

    await box(page).fill('/dri');
    await edit('Fourth', buttonOf('Quit'));
    expect([await focusedName(page), await box(page).inputValue()]).toEqual(['Command', '/dri']);
  });
});

describe('the message box', () => {
  it('completes a command, its options and their values', async () => {
    const { page, cause } = await start();
    for (const start of ['/dr', '1 2 in', 't']) {
      await page.keyboard.type(start);
      await page.keyboard.press('Tab');
    }
    expect(await box(page).inputValue()).toBe('/drill add 1 2 input:typed ');
    const interaction = await cause(() => page.keyboard.press('Enter'));
    expect(interaction.options.getString('input')).toBe('typed');
  });

  it('offers the bot’s own suggestions', async () => {
    const { page, cause } = await start();
    const asked = await cause(() => box(page).fill('/import name:u'));
    await asked.respond([{ name: 'Unit three', value: 'unit 3' }]);
    await page.getByRole('option', { name: 'Unit three' }).click();
    expect(await box(page).inputValue()).toBe('/import name:"unit 3" ');
  });

  it('offers the users, roles and channels that are here', async () => {
    const { standIn, page, cause } = await start();
    await page.keyboard.type('/admin ');
    for (const [typed, name] of [
      ['who:pl', '@Player Two'],
      ['role:', '@Champion'],
      ['where:', '#quiz'],
    ] as const) {
      await page.keyboard.type(typed);
      await page.getByRole('option', { name }).click();
    }
    const { options } = await cause(() => page.keyboard.press('Enter'));
    expect(options.data.map(({ value }: { value: string }) => value)).toEqual([
      '400000000000000002',
      standIn.server().role('Champion').id,
      standIn.server().channel('quiz').id,
    ]);
  });

  it('explains a mistake, and keeps the line for mending', async () => {
    const { page } = await start();
    await send(page, '/drill add 1 2.5');
    await page.getByRole('alert').filter({ hasText: 'max must be a whole number' }).waitFor();
    expect(await box(page).inputValue()).toBe('/drill add 1 2.5');
  });

  it('refuses a file over the limit', async () => {
    const { page } = await start();
    await box(page).fill('/import');
    const buffer = Buffer.alloc(10 * 2 ** 20 + 1);
    await page
      .getByLabel('Attach file')
      .setInputFiles({ name: 'big.csv', mimeType: 'text/csv', buffer });
    await box(page).press('Enter');
    await page.getByRole('alert').filter({ hasText: 'big.csv is over the upload limit' }).waitFor();
  });
});

describe('a letter key', () => {
  it('presses its button, but never a red one, and is plain text otherwise', async () => {
    const { page, show, cause } = await start();
    await show({ components: [row(buttonOf('Y', { style: 4 }), buttonOf('B. 27'))] });
    await page.keyboard.type('yb');
    expect(await box(page).inputValue()).toBe('yb');
    await page.keyboard.press('Escape');
    expect((await cause(() => page.keyboard.press('b'))).customId).toBe('B. 27');
    expect(await box(page).inputValue()).toBe('');
  });

  it.each(['capitals', 'stats'])('is text in the word %s, wherever the focus is', async (word) => {
    const { page, client, show } = await start();
    await show({ components: [row(buttonOf('A'), buttonOf('C'))] });
    const pressed: unknown[] = [];
    client.on('interactionCreate', ({ id }) => pressed.push(id));
    for (const place of [box(page), button(page, 'A')]) {
      await box(page).fill('');
      await place.focus();
      await page.keyboard.type(word);
      expect(await box(page).inputValue()).toBe(word);
    }
    await page.waitForTimeout(600);
    expect(pressed).toEqual([]);
  });

  it('goes to the game on screen, not to the player’s own that is out of sight', async () => {
    const { standIn, client, page, show, cause } = await start();
    await show({ components: [row(buttonOf('daily', { label: 'A' }))] });
    const party = {
      content: 'Party\n'.repeat(40),
      components: [row(buttonOf('party', { label: 'A' }))],
    };
    await client.rest.post(Routes.channelMessages(standIn.server().channel('general').id), {
      body: party,
    });
    await shows(page, 'Party');
    await button(page, 'A').scrollIntoViewIfNeeded();
    expect((await cause(() => page.keyboard.press('a'))).customId).toBe('party');
  });
});

describe('a menu', () => {
  it('sends nothing for a name that it does not have', async () => {
    const { page, show, cause } = await start();
    await show({ components: [row(menu())] });
    await page.getByRole('combobox', { name: 'Capitals' }).focus();
    await page.keyboard.type('St. Paul\n');
    await shows(page, 'Nothing here starts with “St. Paul”');
    await page.keyboard.press('Escape');
    expect((await cause(() => page.keyboard.type('top\n'))).values).toEqual(['Topeka']);
  });

  it('sends several picks together', async () => {
    const { page, show, cause } = await start();
    await show({ components: [row(menu({ max_values: 2 }))] });
    const control = page.getByRole('combobox', { name: 'Capitals' });
    await control.click();
    for (const name of ['Salem', 'Topeka']) await page.getByRole('option', { name }).click();
    expect((await cause(() => control.click())).values).toEqual(['Salem', 'Topeka']);
  });
});

describe('a refusal', () => {
  it('that lands out of sight is quoted, and the game stays on screen', async () => {
    const { page, show, cause } = await start();
    await show({ content: 'Game', components: [row(buttonOf('Go'))] });
    await show({ content: 'Chatter\n'.repeat(60) });
    await shows(page, 'Chatter');
    const press = await cause(() => button(page, 'Go').click());
    await press.reply({ content: 'Not your turn', flags: 64 });
    const quote = page.getByRole('button', { name: 'Not your turn' });
    await quote.waitFor();
    expect(await outOfView(button(page, 'Go'))).toEqual([]);
    await quote.click();
    expect(await outOfView(newest(page))).toEqual([]);
  });
});

describe('a post', () => {
  it('takes the screen from a player who is only reading', async () => {
    const { standIn, client, page, show } = await start();
    await show({ content: 'Help\n'.repeat(60) });
    const body = { content: 'Lobby', components: [row(buttonOf('Join'))] };
    await client.rest.post(Routes.channelMessages(standIn.server().channel('general').id), {
      body,
    });
    await shows(page, 'Lobby');
    expect(await outOfView(newest(page))).toEqual([]);
  });
});

describe('the sidebar', () => {
  it('shows roles as they are given, and posts in another channel', async () => {
    const { standIn, client, page } = await start();
    const server = standIn.server();
    const [three, champion, quiz] = [
      '400000000000000003',
      server.role('Champion'),
      server.channel('quiz'),
    ];
    await client.rest.put(Routes.guildMemberRole(server.id, three, champion.id));
    await page.getByRole('link', { name: 'Player Three Champion' }).waitFor();
    const content = `<@${three}> is <@&${champion.id}> in <#${quiz.id}>`;
    await client.rest.post(Routes.channelMessages(quiz.id), { body: { content } });
    await page.getByRole('link', { name: '#quiz New post' }).click();
    await shows(page, '@Player Three is @Champion in #quiz');
  });

  it('closes on a phone by Esc, or by a tap outside', async () => {
    const { page } = await start({ viewport: PHONE, hasTouch: true });
    for (const close of [
      () => page.keyboard.press('Escape'),
      () => page.getByRole('heading', { level: 1 }).tap(),
    ]) {
      await page.getByRole('button', { name: 'switch player' }).tap();
      await page.getByRole('navigation').waitFor();
      await close();
      await page.getByRole('navigation').waitFor({ state: 'hidden' });
    }
  });

  it('starts in the browser’s language, and switches it for one player', async () => {
    const { page, cause } = await start({ locale: 'fr-CA', timezoneId: 'UTC' });
    const field = page.getByRole('combobox', { name: 'Commande' });
    await field.fill('/pi');
    await page.getByRole('option', { name: 'Coucou' }).click();
    const interaction = await cause(() => field.press('Enter'));
    expect(interaction.locale).toBe('fr');
    await interaction.reply('<t:1772625600:D>');
    await shows(page, /a utilisé.*4 mars 2026/);

    await page.getByRole('button', { name: 'English' }).click();
    await shows(page, /used.*March 4, 2026/);
    await page.getByRole('link', { name: 'Player Two' }).click();
    await field.waitFor();
  });
});

describe('a form', () => {
  it('sends several boxes, and leaves the focus on its message when its button has gone', async () => {
    const { page, show, cause } = await start();
    await show({ components: [row(buttonOf('Edit'))] });
    const why = { type: 4, custom_id: 'why', style: 2, required: false };
    const components = [...form().components, { type: 18, label: 'Why', component: why }];
    await (await cause(() => button(page, 'Edit').click())).showModal({ ...form(), components });
    await page.getByLabel('Why (optional)').fill('One\nTwo');
    await page.getByLabel('Year').fill('1999');
    const submitted = await cause(() => page.keyboard.press('Enter'));
    expect(submitted.fields.getTextInputValue('why')).toBe('One\nTwo');
    await submitted.update({ content: 'Saved', components: [] });
    await expect.poll(() => focusedName(page)).toBe('Quizeh, answering Player One');
  });

  it('opens prefilled, takes letters as text, and sends nothing when closed', async () => {
    const { page, show, cause } = await start();
    await show({ components: [row(buttonOf('A'))] });
    const open = async () => {
      await (await cause(() => page.keyboard.press('a'))).showModal(form({ value: '19' }));
      await page.getByRole('dialog', { name: 'Form' }).waitFor();
    };
    await open();
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await open();
    await page.keyboard.press('End');
    await page.keyboard.type('a');
    const submitted = await cause(() => page.keyboard.press('Enter'));
    expect(submitted.fields.getTextInputValue('year')).toBe('19a');
    await submitted.deferUpdate();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
  });
});
