import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/base/clock.ts';
import { serverId } from '../../src/dev/stand-in/stand-in.ts';
import { csv, json, letterOf, offer, save } from '../packs/files.ts';
import { unescaped } from './solver.ts';
import { openTable } from './table.ts';

describe('/pack import', () => {
  test('previews privately, stores nothing until Save, and then plays in that server only', async () => {
    const table = await openTable();
    const admin = table.admin();
    const preview = await offer(admin, 'Grade 5', `${csv(8)}\nNo answer?,,a,b,c`);
    expect(preview.isPrivate).toBe(true);
    expect(preview.text).toMatch(
      /8 questions\n-# Format: .*CSV[^]*at random[^]*Number 0\?[^]*1 row skipped: Line 10: /,
    );
    expect(await table.records('pack')).toEqual({});
    await preview.press('Save');

    const player = table.join();
    expect(await player.suggest('/millioneh pack:gra')).toEqual([
      { name: 'Grade 5 · 8 questions', value: 'Grade 5' },
    ]);
    const game = await player.millioneh('pack:grade 5');
    for (let rung = 0; rung < 7; rung++) await game.press(letterOf(game, 'Right'));
    expect((await player.run('/highscores game:grade')).text).toContain('$100,000');

    const stranger = table.admin({ guildId: serverId(1) });
    expect((await stranger.run('/pack list')).text).not.toContain('Grade');
    expect((await stranger.run('/pack export name:Grade 5')).text).toContain(
      'no pack of that name',
    );
  });

  test('says before it replaces a pack, and disturbs no game under way', async () => {
    const table = await openTable();
    const admin = table.admin();
    await save(admin, 'quiz', csv(250));
    const game = await table.join().millioneh('pack:quiz');
    const preview = await offer(admin, 'QUIZ', csv(7, 'New'));
    expect(preview.text).toContain(
      'will **replace** the pack of that name, which has 250 questions',
    );
    await preview.press('Save');
    expect(Object.keys(await table.records('pack-'))).toHaveLength(2);
    await game.press(letterOf(game, 'Right'));
    expect(game.text).toMatch(/Question 2[^]*Right/);
  });

  test('leaves the old pack whole when a save fails halfway', async () => {
    const table = await openTable();
    const admin = table.admin();
    await save(admin, 'quiz', csv(7));
    const preview = await offer(admin, 'quiz', csv(300, 'New'));
    table.onSave = ([[key]]) => (key.endsWith(':2') ? 'fail' : undefined);
    expect((await preview.press('Save')).text).toContain("wasn't saved");
    expect((await table.join().millioneh('pack:quiz')).text).toContain('Right');
    await (await admin.run('/pack remove quiz')).press('Y');
    expect(await table.records('pack-')).toEqual({});
  });

  test('refuses what is past a limit, or unreadable, with the cause', async () => {
    const table = await openTable();
    const admin = table.admin();
    expect((await offer(table.join(), 'quiz', csv(7))).text).toContain('Manage Server');
    expect((await offer(admin, 'big', Buffer.alloc(5 * 2 ** 20 + 1, 'a'))).text).toContain('5 MB');
    expect((await offer(admin, 'Canada', csv(7))).text).toContain('built-in');
    expect((await offer(admin, '`x`', csv(7))).text).toContain('letters, digits');
    expect((await offer(admin, 'paper', '%PDF-1.7\n')).text).toContain('PDF');

    const stale = await offer(admin, 'small', csv(4));
    await table.advance(15 * MINUTE);
    expect((await stale.press('Save')).text).toContain('expired');
    await save(admin, 'small', csv(4));
    expect((await admin.run('/millioneh pack:small')).text).toContain('needs 3 more questions');
  });

  test('stops at 50 packs, all of which can be listed', async () => {
    const table = await openTable();
    const admin = table.admin();
    const packs = Array.from({ length: 49 }, (_, n) => ({
      id: `p${n}`,
      name: `${n}`.padEnd(32, '_'),
      edition: `e${n}`,
      length: 20_000,
      bytes: 1,
    }));
    await table.store.save([[`packs:${admin.client.guildId}`, { packs, loose: [] }]]);
    const [fiftieth, tooMany] = [await offer(admin, 'a', csv(7)), await offer(admin, 'b', csv(7))];
    await fiftieth.press('Save');
    expect((await tooMany.press('Save')).text).toContain('50 packs');
    const list = await admin.run('/pack list');
    const firstPage = list.text;
    await list.press('Next');
    expect((firstPage + list.text).match(/ questions/g)).toHaveLength(55);
  });

  test('attaches the skipped rows when they are too many to show', async () => {
    const admin = (await openTable()).admin();
    const rows = Array.from({ length: 200 }, (_, n) => `Empty ${n}?,,a,b,c`);
    const preview = await offer(admin, 'quiz', [csv(300), ...rows].join('\n'));
    expect(preview.files[0].data.toString().split('\n')).toHaveLength(200);
  });
});

test('whatever imports also plays, as plain text', async () => {
  const table = await openTable();
  const answers = [
    'True',
    `T${'x'.repeat(80)}`,
    '2*3*4',
    '@everyone',
    '[a](http://b)',
    '# <@1> :eh:',
    '_'.repeat(300),
  ];
  const questions = answers.map((answer, rung) => ({
    question: rung === 6 ? '*'.repeat(600) : `Which ${rung}?`,
    answer,
    wrong:
      rung === 0 ? ['False'] : ['~', '|', '`'].map((mark) => mark.repeat(rung === 6 ? 300 : 2)),
    explanation: '['.repeat(400),
    difficulty: rung + 1,
  }));
  await save(table.admin(), 'odd', json(questions));
  const game = await table.join().millioneh('pack:odd');
  expect(game.buttons).toEqual(['A', 'B', 'Quit']);
  for (const answer of answers) {
    expect(game.text).not.toMatch(/2\*3|[^\\]@everyone|http:\/\/|[^\\]<@/);
    const line = unescaped(game.text)
      .split('\n')
      .find((each) => each.endsWith(` ${answer}`))!;
    await game.press(/[A-D]/.exec(line)![0]);
  }
  expect(game.text).toContain('champion');
});

test('an export imports back unchanged', async () => {
  const admin = (await openTable()).admin();
  const exported = async (name: string) =>
    (await admin.run(`/pack export ${name}`)).files[0].data.toString();
  const canada = await exported('canada');
  await save(admin, 'copy', canada);
  expect(await exported('copy')).toBe(canada);
});

test('a reported question can be switched off and on, in this server, across a new import', async () => {
  const table = await openTable();
  const [admin, player] = [table.admin(), table.join()];
  await save(admin, 'quiz', csv(7));
  const game = await player.millioneh('pack:quiz');
  const [flagged] = /Number \d\?/.exec(game.text)!;
  await game.press(letterOf(game, 'Nope'));
  expect((await game.press('Report')).isPrivate).toBe(true);
  await game.press('Report');
  expect((await player.run('/pack reports')).text).toContain('Manage Server');

  const reports = await admin.run('/pack reports');
  expect(reports.text).toContain(`Reported question 1 of 1\n**${flagged}`);
  await reports.press('Switch off');
  expect((await game.press('Play again')).text).toContain('needs 1 more question');

  await save(admin, 'quiz', csv(8));
  const again = await game.press('Play again');
  for (let rung = 0; rung < 7; rung++) {
    expect(again.text).not.toContain(flagged);
    await again.press(letterOf(again, 'Right'));
  }
  await reports.press('Switch on');
  const { ids } = await table.services.picker.open(admin.client.guildId, { packName: 'quiz' }, 1);
  expect(ids).toHaveLength(8);
  expect((await reports.press('Clear report')).text).toContain('None.');
});
