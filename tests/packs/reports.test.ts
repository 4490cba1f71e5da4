import { expect, test } from 'vitest';
import { answer, triviaIn } from '../play/solver.ts';
import { openTable } from '../play/table.ts';
import { csv, letterOf, save } from './files.ts';

/** Answers `count` questions of the classic game, and reports each. */
async function reportClassic(table, count: number) {
  const game = await table.join().millioneh();
  const thanks = [];
  for (let place = 1; place <= count; place++) {
    await answer(game);
    thanks.push(await game.press(`Report Q${place}`));
  }
  return { game, thanks };
}

test('Report names the question that it flags, and quotes it without its answer', async () => {
  const { thanks } = await reportClassic(await openTable(), 2);
  expect(thanks[1].isPrivate).toBe(true);
  expect(thanks[1].text).toMatch(
    /\n\*\*Which Canadian chain first opened in Hamilton in 1964\?\*\*$/,
  );
});

test('a classic question that is switched off is replaced at its rung', async () => {
  const table = await openTable();
  await reportClassic(table, 2);
  const reports = await table.admin().run('/pack reports');
  await reports.press('Next');
  await reports.press('Switch off');
  const game = await table.join().millioneh();
  const asked = [];
  for (let rung = 0; rung < 7; rung++) {
    asked.push(triviaIn(game.text));
    await answer(game);
  }
  expect(asked.map(({ difficulty }) => difficulty)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(asked.map(({ place }) => place === undefined).lastIndexOf(true)).toBe(1);
  expect(game.text).toContain('champion');
});

test('clearing a report leaves its question off, and new reports come first', async () => {
  const table = await openTable();
  const admin = table.admin();
  const { game } = await reportClassic(table, 1);
  const reports = await admin.run('/pack reports');
  await reports.press('Switch off');
  await reports.press('Clear report');
  expect(reports.text).toContain('the question stays off');
  expect(reports.buttons).toEqual(['Switch on']);
  expect((await admin.millioneh()).text).not.toContain('CIS1300');

  await answer(game);
  await game.press('Report Q2');
  const later = await admin.run('/pack reports');
  expect(later.text).toMatch(/1 of 2\n\*\*Which Canadian chain/);
  await later.press('Next');
  await later.press('Switch on');
  expect(later.text).toMatch(/1 of 1\n\*\*Which Canadian chain/);
  expect((await admin.millioneh()).text).toContain('CIS1300');
});

test("a report on a server's own question offers Edit, and goes when the question does", async () => {
  const admin = (await openTable()).admin();
  await save(admin, 'quiz', csv(7));
  const game = await admin.millioneh('pack:quiz');
  await game.press(letterOf(game, 'Nope'));
  await game.press('Report');
  const saved = await (await (await admin.run('/pack reports')).press('Edit')).submit('Mended?');
  expect((await admin.run('/pack reports')).text).toContain('Mended?');
  await (await saved.press('Delete')).press('Y');
  expect((await admin.run('/pack reports')).text).toContain('None.');
  expect((await game.press('Report')).text).toContain('no longer in its pack');
});

test.each(['packs', 'reports'])(
  'a damaged %s record is set aside, and games go on',
  async (kind) => {
    const table = await openTable();
    table.allowed.errors = true;
    const player = table.join();
    await table.store.save([[`${kind}:${player.client.guildId}`, { not: 'it' }]]);
    expect((await player.millioneh('pack:world')).text).toContain('Question 1');
    expect(Object.keys(await table.records('damaged:'))).toHaveLength(1);
  },
);
