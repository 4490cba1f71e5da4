import { Routes } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { button, connect, form, row } from './connect.ts';

const x = (length: number) => 'x'.repeat(length);
const many = <T>(count: number, make: (id: string) => T) =>
  Array.from({ length: count }, (_, index) => make(`n${index}`));
const embed = (fields: object) => ({ embeds: [fields] });
const control = (...controls: object[]) => ({ components: [row(...controls)] });
const select = (options: object[]) => ({ type: 3, custom_id: 'menu', options });
const choice = (value: string) => ({ label: value, value });

describe('a message', () => {
  it.each<[string, number, (n: number) => object]>([
    ['content', 2000, (n) => ({ content: x(n) })],
    ['content', 2000, (n) => ({ content: '🍁'.repeat(n) })],
    ['embeds', 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
    [
      'embeds',
      6000,
      (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] }),
    ],
    ['embeds.0.title', 256, (n) => embed({ title: x(n) })],
    ['embeds.0.description', 4096, (n) => embed({ description: x(n) })],
    ['embeds.0.color', 0xffffff, (color) => embed({ title: 'A', color })],
    ['embeds.0.author.name', 256, (n) => embed({ author: { name: x(n) } })],
    ['embeds.0.footer.text', 2048, (n) => embed({ footer: { text: x(n) } })],
    ['embeds.0.fields', 25, (n) => embed({ fields: many(n, (name) => ({ name, value: 'A' })) })],
    ['embeds.0.fields.0.name', 256, (n) => embed({ fields: [{ name: x(n), value: 'A' }] })],
    ['embeds.0.fields.0.value', 1024, (n) => embed({ fields: [{ name: 'A', value: x(n) }] })],
    ['components', 5, (n) => ({ components: many(n, (id) => row(button(id))) })],
    ['components.0', 5, (n) => control(...many(n, button))],
    ['components.0.components.0.label', 80, (n) => control(button('a', { label: x(n) }))],
    ['components.0.components.0.custom_id', 100, (n) => control(button(x(n), { label: 'A' }))],
    ['components.0.components.0.options', 25, (n) => control(select(many(n, choice)))],
  ])('has its %s limited to %i', async (path, limit, make) => {
    const { standIn, player, callback } = await connect();
    await callback(player.send('/ping'), 4, make(limit));
    await expect(callback(player.send('/ping'), 4, make(limit + 1))).rejects.toMatchObject({
      code: 50035,
    });
    expect(standIn.refusals).toMatchObject([{ message: expect.stringContaining(` ${path}: `) }]);
    expect(player.messages()).toHaveLength(1);
  });

  it.each([
    ['nothing in it', { content: ' ' }, /empty message/],
    ['an empty embed', embed({ color: 1 }), /required/],
    ['a blank field', embed({ fields: [{ name: 'A', value: ' ' }] }), /fields\[0\].value/],
    ['one custom id twice', control(button('a'), button('a', { disabled: true })), /duplicated/],
    ['one value twice', control(select([choice('a'), choice('a')])), /duplicated/],
    ['a button beside a select', control(button('a'), select([choice('a')])), /alone/],
    ['a link with a custom id', control(button('a', { style: 5, url: 'https://a.test' })), /link/],
    ['a picture that was not sent', embed({ image: { url: 'attachment://a.png' } }), /not among/],
    ['an SVG', embed({ image: { url: 'attachment://a.svg' } }), /well formed/],
    ['an unknown attachment', { content: 'A', attachments: [{ id: 0 }] }, /not found/],
    ['Components V2', { content: 'A', flags: 32768 }, /V2/],
  ])('is refused with %s', async (_, data, reason) => {
    const { player, callback } = await connect();
    await expect(callback(player.send('/ping'), 4, data)).rejects.toThrow(reason);
  });
});

describe('a form', () => {
  const ticks = (length: number, more = {}) =>
    form({ type: 22, options: many(length, (id) => ({ label: id, value: id })), ...more });

  it.each([
    ['a long title', { ...form(), title: x(46) }, /title/],
    ['no parts', { ...form(), components: [] }, /components/],
    [
      'six parts',
      { ...form(), components: many(6, (id) => form({ custom_id: id }).components[0]) },
      /1 and 5/,
    ],
    ['a prefill over its own limit', form({ max_length: 2, value: 'abc' }), /value/],
    ['a long placeholder', form({ placeholder: x(101) }), /placeholder/],
    ['eleven checkboxes', ticks(11), /1 and 10/],
    ['a required group that may be left empty', ticks(2, { min_values: 0 }), /min_values/],
    ['more ticks than checkboxes', ticks(2, { max_values: 3 }), /max_values/],
    ['an empty text', { ...form(), components: [{ type: 10, content: '' }] }, /content/],
    ['a button', { ...form(), components: [row(button('a'))] }, /type/],
  ])('is refused with %s', async (_, data, reason) => {
    const { player, callback } = await connect();
    await expect(callback(player.send('/ping'), 9, data)).rejects.toThrow(reason);
  });
});

describe('a command', () => {
  const option = (name: string, more = {}) => ({ type: 3, name, description: 'A', ...more });
  const choices = (count: number) => many(count, (name) => ({ name: x(100), value: name }));

  it.each([
    ['a space in its name', { name: 'a b' }, /lower case/],
    ['a capital in its name', { name: 'Ping' }, /lower case/],
    ['a long description', { description: x(101) }, /description/],
    ['26 options', { options: many(26, option) }, /0 and 25/],
    ['one option twice', { options: [option('a'), option('a')] }, /duplicated/],
    [
      'a required option last',
      { options: [option('a'), option('b', { required: true })] },
      /before/,
    ],
    [
      'an option beside a subcommand',
      { options: [option('a', { type: 1 }), option('b')] },
      /mixed/,
    ],
    ['26 choices', { options: [option('a', { choices: choices(26) })] }, /choices/],
    [
      'choices and autocomplete',
      { options: [option('a', { choices: choices(1), autocomplete: true })] },
      /combined/,
    ],
    [
      '8,000 characters',
      { options: many(4, (name) => option(name, { choices: choices(25) })) },
      /maximum size/,
    ],
  ])('is refused with %s, and the old list stays', async (_, fields, reason) => {
    const { standIn, client } = await connect();
    const before = standIn.commands();
    const body = [{ name: 'ping', description: 'Ping', ...fields }];
    const route = Routes.applicationCommands(standIn.applicationId);
    await expect(client.rest.put(route, { body })).rejects.toThrow(reason);
    expect(standIn.commands()).toBe(before);
  });

  it('registered in one server is offered nowhere else', async () => {
    const { standIn, client, player } = await connect();
    const route = Routes.applicationGuildCommands(standIn.applicationId, player.guildId!);
    await client.rest.put(route, { body: [{ name: 'local', description: 'Local' }] });
    expect(player.commands()[0]?.name).toBe('local');
    expect(() => standIn.signIn({ place: 'dm' }).send('/local')).toThrow('no /local command');
  });

  it('gets 25 suggestions at most', async () => {
    const { player, callback } = await connect();
    const suggest = callback(player.autocomplete('/import name:'), 8, { choices: choices(26) });
    await expect(suggest).rejects.toMatchObject({ code: 50035 });
  });
});
