import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE, SECOND } from '../../src/base/clock.ts';
import { nameOf, usagesOf } from '../../src/dev/stand-in/command-line.ts';
import type { Command, CommandOption } from '../../src/dev/stand-in/wire.ts';
import { GAMES } from '../../src/games/index.ts';
import { postOf } from '../play/classroom.ts';
import type { View } from '../play/player.ts';
import { openClub } from '../servers/club.ts';
import { CONTROLS, Crawler } from './crawler.ts';
import { englishIn } from './english.ts';

const MISSING_PERMISSIONS = 50013;
const rows = Array.from({ length: 8 }, (_, n) => `Numéro ${n}?;vrai ${n};faux ${n};pire ${n}`);
const csv = (...lines: string[]) => ({ name: 'cours.csv', data: lines.join('\n') });
const PACK = csv('Question;Réponse;Mauvaise réponse 1;Mauvaise réponse 2', ...rows);
const UNCLEAR_PACK = csv(
  'Question;A;B;C;Réponse',
  'Un?;x;y;z;1',
  'Deux?;x;y;z;2',
  ...Array(30).fill('Trois?;x;y;z;'),
);

const REFUSED = ['/millioneh pack:absent', '/pack export name:classic', '/settings'];
const BAD_DUE = '/homework set pack:world due:01/02';

/** Run by a player alone. Each is played until it has no control left to try. */
const ALONE = [
  '/help',
  '/stats',
  '/highscores',
  '/millioneh',
  '/millioneh pack:flags',
  '/millioneh category:histoire',
  '/mathdrill add 10 20',
  '/mathdrill subtract 2 20 input:typed',
  '/mathdrill multiply 2 12 learn:true',
  '/mathdrill divide 7 9',
  '/mathdrill sprint',
  '/capitals',
  '/capitals deck:europe input:typed',
  '/capitals deck:canada input:buttons learn:true',
  '/quiz pack:monde count:5',
  '/quiz pack:elements count:5 learn:true',
  '/daily',
  '/pack list',
  ...REFUSED,
];

/** Run by an admin, with a player who presses whatever they can see. */
const TOGETHER = [
  '/help',
  '/pack add name:Cours question:Deux et deux? answer:4 wrong1:5',
  '/pack add name:Cour question:Trois et trois? answer:6',
  '/pack edit name:Cours question:Numéro',
  '/pack export name:Cours format:csv',
  '/pack export name:classic format:csv',
  '/pack hide name:Cours',
  '/pack reports',
  '/pack list',
  '/pack remove name:Cours',
  '/duel opponent:@Noé game:capitals',
  '/homework set pack:world due:demain 18h count:5 tries:2',
  BAD_DUE,
  '/homework list',
  '/homework extend due:3 jours',
  '/homework grades',
  '/homework report',
  '/homework close',
  '/schedule list',
  '/highscores period:week',
  '/highscores game:millioneh',
  '/season',
  '/stats',
  '/scores remove game:add entry:1',
  '/scores reset game:sprint',
  '/schedule remove schedule:1',
  '/settings timezone:Montréal pack:flags',
];

/** Each has a channel of its own, since the last may still be running. */
const PARTIES = [
  '/party rounds:5 pace:manual',
  '/party game:math rounds:2 teams:2 pace:manual',
  '/party game:capitals deck:asia rounds:1',
];

const LAST = ['/stats', '/stats deck:canada', '/privacy export', '/privacy delete'];

/** Controls that this sweep does not reach, each with what it would take. */
const UNREACHED = [
  'homework:list', // More homework than a page holds.
  'homework:more-answers', // More wrong answers than a menu holds.
  'pack:list', // More packs than a page holds.
  'pack:export', // A pack of over 5 MB.
];

/** A mock of Open Trivia DB that has nothing to give. */
async function emptyOpenTrivia() {
  const server = createServer(({ url = '' }, response) =>
    response.end(
      JSON.stringify({ response_code: url.includes('api_token') ? 0 : 1, token: 't', results: [] }),
    ),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

async function guess(game: View) {
  if (game.buttons.includes('A')) await game.press('A');
  else await (await game.press('Répondre')).submit('1999');
}

async function guessThrough(game: View) {
  while (game.buttons.some((label) => ['A', 'Répondre'].includes(label))) await guess(game);
}

test('every command and game plays in French, within limits', { timeout: 3 * MINUTE }, async () => {
  const { table, server, reach, texts } = await openClub({ OPENTDB_URL: await emptyOpenTrivia() });
  const crawler = new Crawler(table);
  const player = table.join('Léa', { locale: 'fr' });
  table.join('Noé');
  const admin = table.join('Madame Roy', {
    locale: 'fr',
    permissions: ['ManageGuild', 'ManageRoles'],
    roles: ['Moderators'],
  });
  const usages = usagesOf(table.standIn.commands());
  const games = new Set<string>();
  table.onSave = (writes) => {
    for (const [key, value] of writes)
      if (key.startsWith('game:') && value) games.add((value as { game: string }).game);
    return undefined;
  };

  for (const line of ALONE) await crawler.exhaust([player], line);
  const quiz = await crawler.run(player, '/quiz count:25');
  await guessThrough(quiz);
  await crawler.explore([player]);
  await crawler.press(await crawler.run(admin, '/pack import name:Cours', PACK), 'Enregistrer');
  await crawler.run(admin, '/settings channel:#quiz champion:@Champion');
  await crawler.run(admin, '/schedule add kind:daily time:20 h 30 ping:@Students');
  await crawler.run(admin, '/schedule add kind:party time:21h pack:flags rounds:1');
  // Time zones are suggested by their names, which no language changes.
  const isWorded = ({ autocomplete, name }: CommandOption) => autocomplete && name !== 'timezone';
  for (const usage of usages)
    for (const { name } of usage.options.filter(isWorded))
      await admin.suggest(`${nameOf(usage)} ${name}:`);
  await reach('2026-03-04T20:30');
  await crawler.explore([admin]);
  await reach('2026-03-04T21:00');
  await table.advance(MINUTE);
  await crawler.explore([admin, player]);
  await table.advance(2 * MINUTE);
  expect(texts().join()).toMatch(/Défi du jour.*Drapeaux/s);
  table.allowed.refusals = [MISSING_PERMISSIONS];
  server.denyBot('general', ['SendMessages']);
  await reach('2026-03-05T20:30');
  server.denyBot('general', []);

  // Each change of columns reads the file again, which is too slow to leave to the crawler.
  await crawler.run(admin, '/pack import name:Vide', csv('%PDF-1.7'));
  const preview = await crawler.run(admin, '/pack import name:Doute', UNCLEAR_PACK);
  for (const label of ['Compter', 'Changer', undefined, 'La 1re', 'La 1re', 'Autres', 'Annuler'])
    await crawler.press(preview, label);
  const cards = await crawler.run(admin, '/pack import name:Cartes', csv('Un?\tx', 'Deux?\ty'));
  for (const label of ['Emprunter', 'Changer', 'Terminé', 'Annuler'])
    await crawler.press(cards, label);
  const settings = await crawler.run(admin, '/settings');
  for (const label of ['Thèmes', undefined, 'Tout activer']) await crawler.press(settings, label);
  for (const line of TOGETHER) await crawler.exhaust([admin, player], line);
  const rivals = ['Maé', 'Luc'].map((name) => table.join(name, { locale: 'fr' }));
  const duel = await crawler.run(rivals[0], '/duel');
  for (const rival of rivals) {
    const turn = await duel.press('Jouer', rival);
    await table.advance(5 * SECOND);
    while (/^(A|Répondre)$/.test(turn.buttons[0]))
      await (turn.buttons[0] === 'A'
        ? turn.press('A')
        : (await turn.press('Répondre')).submit('1'));
  }
  await crawler.explore(rivals);
  for (const [index, line] of PARTIES.entries()) {
    const here = { locale: 'fr', channelId: server.addChannel(`salon-${index}`).id };
    await crawler.exhaust([table.join('Zoé', here), table.join('Éloi', here)], line);
  }
  const pub = { locale: 'fr', channelId: server.addChannel('bistro').id };
  const night = await crawler.run(table.admin(pub), '/quiznight pack:classic');
  const regular = table.join('Zoé', pub);
  await (await night.press('Nouvelle équipe', regular)).submit('Les Hiboux');
  await night.press('Commencer');
  for (const label of ['A', 'B', 'Mon équipe']) await night.press(label, regular);
  await crawler.press(await night.press('Gérer'));
  while (night.buttons.includes('Suivant')) await night.press('Suivant');
  for (const label of ['Corriger', 'Dévoiler', 'Voir le podium', 'Télécharger'])
    await crawler.press(night, label);
  await crawler.run(admin, '/settings channel:#quiz champion:@Champion');
  const homework = postOf(await admin.run('/homework set pack:world due:vendredi count:25'));
  await guess(await homework.press('Commencer', player));
  await crawler.press(await crawler.run(admin, '/homework report'), 'Rappeler');
  await crawler.press(await crawler.run(admin, '/homework close'), 'O');
  await crawler.revisit([player], homework.message);
  await crawler.press(await crawler.run(player, '/homework list'));
  await crawler.press(await crawler.run(admin, '/homework extend due:lundi'), 'O');
  await crawler.press(await crawler.run(admin, '/homework close'), 'N');
  await crawler.press(
    await crawler.run(admin, '/pack import name:Mots', csv('Question;Réponse', 'Un?;x')),
    'Enregistrer',
  );
  await guess(
    await (await admin.run('/homework set pack:Mots due:lundi')).press('Commencer', player),
  );
  const fix = await (await admin.run('/homework report')).press('Corriger une question');
  for (const label of [undefined, undefined, 'Changer', 'Rétablir', 'Autres questions'])
    await crawler.press(fix, label);
  const edit = await admin.run('/pack edit name:Mots question:Un?');
  await crawler.press(
    await admin.await(admin.client.submit(edit.exchange, { question: 'Deux?', answer: 'y' })),
    'O',
  );
  const fetching = await crawler.run(admin, '/pack fetch name:Toile');
  await expect.poll(() => fetching.buttons).toContain('Arrêter');
  await crawler.explore([admin]);
  table.clock.jump(28 * DAY);
  await table.advance(MINUTE);
  expect(texts('quiz').join()).toContain('La saison de mars 2026 est terminée');
  await crawler.exhaust([player], '/season');
  for (const line of LAST) await crawler.exhaust([player], line);

  const confirmed = ['/pack hide name:Cours', '/homework extend due:3 jours'];
  expect.soft(crawler.curtlyAnswered.sort()).toEqual([...REFUSED, BAD_DUE, ...confirmed].sort());
  expect.soft(englishIn(crawler.texts)).toEqual([]);
  expect
    .soft(table.standIn.refusals.filter(({ code }) => code !== MISSING_PERMISSIONS))
    .toEqual([]);
  expect.soft(usages.map(nameOf).filter((name) => !crawler.commands.has(name))).toEqual([]);
  expect.soft([...games].sort()).toEqual(GAMES.map(({ name }) => name).sort());
  expect.soft(CONTROLS.filter((name) => !crawler.controls.has(name))).toEqual(UNREACHED);
});

test('every command, option and choice is described in French', async () => {
  const { table } = await openClub();
  const under = (node: Command | CommandOption): (Command | CommandOption)[] => [
    node,
    ...(node.options ?? []).flatMap(under),
  ];
  const nodes = table.standIn.commands().flatMap(under);
  const choices = nodes.flatMap((node) => ('choices' in node && node.choices) || []);
  expect(nodes.filter((node) => !node.description_localizations?.fr)).toEqual([]);
  expect(choices.filter((choice) => !choice.name_localizations?.fr)).toEqual([]);
  expect(englishIn(nodes.map((node) => node.description_localizations?.fr ?? ''))).toEqual([]);
});
