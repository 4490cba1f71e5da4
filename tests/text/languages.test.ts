import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/base/clock.ts';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';
import { csvOf } from '../../src/text/csv.ts';
import { FORMATS } from '../../src/text/formats.ts';
import { postOf } from '../play/classroom.ts';
import { openTable } from '../play/table.ts';
import { importPack, numbered } from '../play/teacher.ts';
import { openClub, stamp } from '../servers/club.ts';

const fr = { locale: 'fr' };

describe('who gets which language', () => {
  test.each([
    ['fr', 'Question 1 sur'],
    ['en-GB', 'Question 1 of'],
    ['de', 'Question 1 of'],
    ['pt-BR', 'Question 1 of'],
  ])('a solo game in %s says "%s"', async (locale, heading) => {
    const table = await openTable();
    expect((await table.join('A', { locale }).run('/quiz')).text).toContain(heading);
  });

  test('a shared message follows its starter, and a private reply to it the presser', async () => {
    const table = await openTable();
    const guest = table.join('Guest');
    const party = await table.join('Hôte', fr).run('/party game:math');
    await party.press('Commencer');
    const letter = party.buttons.find((label) => label.startsWith('A'))!;
    await table.advance(1000);
    expect((await party.press(letter, guest)).text).toContain('locked in');
    expect(party.text).toContain('Manche 1');
  });

  test('the post of a duel or of homework follows its starter, and each try its player', async () => {
    const table = await openTable();
    const pupil = table.join('Pupil');
    const teacher = table.admin(fr);
    const homework = postOf(await teacher.run('/homework set pack:world due:vendredi'));
    expect((await homework.press('Commencer', pupil)).text).toContain('Question 1 of');
    expect(homework.text).toContain('Devoir 1 · Monde');
    const duel = await teacher.run('/duel opponent:@Pupil');
    const turn = await duel.press('Jouer', pupil);
    await table.advance(5000);
    expect(turn.text).toMatch(/Question \d of/);
    expect(duel.text).toContain('vous provoque en duel');
  });

  test('a language that is set holds for everyone, in that server alone', async () => {
    const { table, say } = await openClub();
    await say('/settings language:en');
    expect((await table.join('A', fr).run('/quiz')).text).toContain('Question 1 of');
    await say('/settings language:fr');
    await table.restart();
    const player = table.join('B');
    expect((await player.run('/party')).text).toContain('Place au tournoi');
    expect((await player.run('/quiz pack:absent')).text).toContain('Aucun questionnaire');
    expect((await player.suggest('/quiz pack:wor'))[0].name).toContain('Monde');
    expect((await table.join('B', { place: 'dm' }).run('/help')).text).toContain('How to play');
  });

  test('a schedule follows whoever added it, until the server sets a language', async () => {
    const { table, say, reach, texts } = await openClub();
    await table.admin(fr).run('/schedule add kind:daily time:midi et demi');
    await reach('2026-03-04T12:30');
    await say('/settings language:en');
    await reach('2026-03-05T12:30');
    expect(texts()).toEqual([
      expect.stringContaining('Défi du jour · 4 mars 2026'),
      expect.stringContaining('Daily challenge'),
    ]);
  });

  test('a game keeps its language through a change of setting and a restart', async () => {
    const { table, say } = await openClub();
    const quiz = await table.join('A', fr).run('/quiz');
    await say('/settings language:en');
    await table.restart(MINUTE);
    await quiz.press(quiz.buttons[0]);
    expect(quiz.text).toContain('Question 2 sur');
    await quiz.press('Quitter');
    expect(quiz.buttons).toContain('Rejouer');
  });
});

describe('French', () => {
  test('writes amounts, decimals, dates and lists its own way', () => {
    const { dollars, decimal, day, allOf, count } = FORMATS('fr');
    expect(dollars(1000)).toMatch(/^1[\u00A0\u202F]000\u00A0\$$/);
    expect([decimal(0.75, 2), day('2026-03-04')]).toEqual(['0,75', '4 mars 2026']);
    expect(day('2026-03-01')).toBe('1er mars 2026');
    expect(FORMATS('fr').shortDay('2026-03-01', false)).toBe('1er mars');
    expect(allOf([count(0, 'point'), count(2, 'point')])).toBe('0 point et 2 points');
  });

  test('sorts an accented letter with its plain one', () => {
    const names = loadDecks().fr.africa.regions.map(({ name }) => name);
    expect(names[names.indexOf('Djibouti') + 1]).toBe('Égypte');
  });

  test('offers the lifeline with O and N, and asks for 100 $', async () => {
    const table = await openTable();
    const game = await table.join('A', fr).millioneh();
    expect(game.text).toContain('100\u00A0$');
    if (game.buttons.includes('Joker')) await game.press('Joker');
    expect(game.buttons).toEqual(expect.arrayContaining(['O · 50-50', 'N · Plus tard']));
  });

  test('is understood in due:', async () => {
    const table = await openTable();
    const post = postOf(await table.admin().run('/homework set pack:world due:demain 18 h'));
    expect(post.text).toContain(stamp('2026-03-05T18:00').slice(0, -2));
  });

  test('gets spreadsheets with semicolons and decimal commas', () => {
    const table = [['Léa; Max', 1.5, -2, 'a, b']];
    expect(csvOf(table, 'fr')).toBe('\uFEFF"Léa; Max";1,5;-2;a, b\r\n');
    expect(csvOf(table, 'en')).toBe('\uFEFFLéa; Max,1.5,-2,"a, b"\r\n');
  });

  test('names a built-in pack by its title, unless the server has a pack of that name', async () => {
    const table = await openTable();
    const player = table.join('A', fr);
    expect((await player.run('/quiz pack:éléments')).text).toContain('· Éléments');
    await importPack(table, 'Monde', numbered(10));
    expect((await player.run('/quiz pack:monde')).text).toContain('Number');
    expect((await player.run('/quiz pack:world')).text).not.toContain('Number');
  });
});
