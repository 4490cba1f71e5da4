import { expect, test } from 'vitest';
import { openTable } from '../play/table.ts';

const namesIn = (text: string) => [...text.matchAll(/`\/(\w+)/g)].map(([, name]) => name);

test('/help leads with the three main games, and mentions trivia, packs and decks', async () => {
  const table = await openTable({ PRIVACY_URL: 'https://example.org/privacy' });
  const { text } = await table.join().run('/help');
  expect(namesIn(text).slice(0, 3)).toEqual(['millioneh', 'mathdrill', 'capitals']);
  expect(text).toMatch(/`\/millioneh` Trivia/);
  expect(text).toContain('Packs and decks');
  expect(text).toContain('https://example.org/privacy');
});

test('its first page names every command, and its other pages say what each does', async () => {
  const table = await openTable();
  const all = table.standIn.commands().flatMap(({ name }) => (name === 'help' ? [] : name));
  const help = await table.admin().run('/help');
  expect(new Set(namesIn(help.text))).toEqual(new Set(all));
  const explained = namesIn(help.text.split('And also')[0]);
  for (const page of ['More commands', 'For admins']) {
    await help.press(page);
    explained.push(...namesIn(help.text));
  }
  expect(new Set(explained)).toEqual(new Set(all));
  await help.press('Back');
  expect(help.text).toContain('How to play');
});

test('a player is not offered what only admins can use', async () => {
  const table = await openTable();
  const help = await table.join().run('/help');
  expect(help.buttons.slice(6)).toEqual(['More commands']);
  expect(help.text).toContain('`/privacy`');
  expect(help.text).not.toMatch(/settings|schedule|homework set/);
  await help.press('More commands');
  for (const example of ['/privacy delete', '/quiz learn:true', '/capitals learn:true'])
    expect(help.text).toMatch(new RegExp(`\`${example}\` \\w`));
});

test('its buttons start the three games, the daily, a quiz and a party, and leave it be', async () => {
  const table = await openTable();
  const help = await table.join().run('/help');
  expect(help.buttons.slice(0, 6).join()).toBe('millionEh,Math drill,Capitals,Daily,Quiz,Party');
  const error = await (await help.press('millionEh')).submit('99');
  expect([error.isPrivate, error.buttons]).toEqual([true, ['Try again']]);
  const games = [await (await help.press('millionEh')).submit('1999')];
  const texts = [games[0].text];
  for (const label of help.buttons.slice(1, 6)) {
    await table.advance(2000);
    games.push(await help.press(label));
    texts.push(games.at(-1)!.text);
  }
  expect(texts).toEqual(
    [
      'lucky number is 28',
      'Addition · 10 to 20',
      'Capitals!',
      '1 of 9',
      'Quiz · world',
      'Party',
    ].map((text) => expect.stringContaining(text)),
  );
  expect(games.filter(({ isPrivate }) => isPrivate)).toEqual([games[3]]);
  expect(help.text).toContain('How to play');
});
