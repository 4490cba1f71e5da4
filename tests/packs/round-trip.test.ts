import { describe, expect, test } from 'vitest';
import { Random } from '../../src/base/random.ts';
import { packId } from '../../src/packs/edition.ts';
import { HeavyWork } from '../../src/packs/heavy-work.ts';
import { csvOf, longCsvOf, undefused } from '../../src/text/csv.ts';
import { openTable } from '../play/table.ts';
import { csv, exported, json, numbered, save } from './files.ts';

const EVERY_KIND = [
  {
    question: '=1+1, "quoted"\nand é?',
    answer: '-2',
    wrong: ['+2', '@two', '3/4'],
    explanation: 'a; =b\n- c',
    category: 'Sums',
    points: 0.5,
  },
  {
    question: "'Tis which?",
    answer: "'=x",
    wrong: ['B', '007', '生物'],
    image: 'https://pictures.invalid/a.png',
  },
  {
    question: 'Letter?',
    answer: 'B',
    wrong: ['A', 'D', 'C', 'E', 'F', 'G', 'H', 'I', 'J'],
    points: 100,
  },
  { question: 'Both?', answer: 'Both A and B', wrong: ['x', 'y', 'z'], place: 2 },
  { question: 'Last?', answer: 'x', wrong: ['y', 'Pass'], pinned: [['Pass', 2]] },
  { question: 'Is it?', answer: 'True', wrong: ['False'], id: 'is-it', clashes: ['lent'] },
  { question: 'Lent?', answer: 'Oslo', wrong: ['Rome', 'Lima'], borrowed: true, id: 'lent' },
  { kind: 'typed', question: 'Who?', answer: 'Holmes', also: ['Holmes, Sherlock', 'a|b'] },
  { kind: 'typed', question: 'Which novel?', answer: '1984' },
  { kind: 'typed', question: 'Say it?', answer: 'Yes' },
  { kind: 'typed', question: 'Long?', answer: 'a very long answer, of well over forty characters' },
  { kind: 'number', question: 'Pi?', answer: '3.14±0.01', points: 2, category: '1/2' },
  { kind: 'number', question: 'Thousands?', answer: '1,234' },
  { kind: 'number', question: 'Three quarters?', answer: '3/4' },
  { kind: 'number', question: 'Plague year?', answer: '~1665', points: 0 },
  { kind: 'several', question: 'Primes?', answer: '2', also: ['3', '5'], wrong: ['4'] },
  { kind: 'several', question: 'Evens?', answer: '2', also: ['4'] },
  { kind: 'typed', question: 'Prints?\n```py\nif x:\n    print("a, b")\n```', answer: '`a,  b`' },
  {
    question: 'Which `<b>` runs?',
    answer: '```py\nif x:\n  y\n```',
    wrong: ['```py\nif x:\ny\n```'],
  },
].map((each, at) => ({ ...each, difficulty: 1 + (at % 7) }));

describe('every kind of question', () => {
  test.each([
    ['json', 'en-US'],
    ['csv', 'en-US'],
    ['csv', 'fr'],
  ])('goes round through %s in %s unchanged', async (format, locale) => {
    const table = await openTable();
    const admin = table.admin();
    // A column is judged by its first rows, so what is rare comes late.
    const questions = [...numbered(200, () => ({ difficulty: 1 })), ...EVERY_KIND];
    await save(admin, 'quiz', json(questions));
    const other = table.admin({ locale });
    const [{ data }] = (await other.run(`/pack export name:quiz format:${format}`)).files;
    if (format === 'csv') expect(data.toString()).not.toMatch(/(^|[,;])[ "]*([=+\-@]|3\/4)/m);
    const preview = await other.run('/pack import name:copy', { name: 'quiz.txt', data });
    await preview.press(locale === 'fr' ? 'Enregistrer' : 'Save');
    expect(await exported(admin, 'copy')).toEqual(questions);
  });
});

test('a question that is edited, exported and rewritten in a sheet stays switched off', async () => {
  const table = await openTable();
  const admin = table.admin();
  const scope = admin.client.guildId;
  const { picker, reports } = table.services;
  const open = () => picker.open(scope, { packName: 'quiz' }, 1);
  await save(admin, 'quiz', csv(3));
  const [id, ...others] = (await open()).ids;
  await reports.flag(scope, { pack: packId('quiz'), id });
  await reports.settle(scope, { pack: packId('quiz'), id }, 'off');
  await (await admin.run('/pack edit name:quiz question:0?')).submit('Zero?');
  const [{ data }] = (await admin.run('/pack export name:quiz format:csv')).files;
  await save(admin, 'quiz', data.toString().replace('Zero?,Right 0', 'Nought?,None'));
  expect((await exported(admin, 'quiz'))[0].question).toBe('Nought?');
  expect((await open()).ids).toEqual(others);
});

describe('a sheet', () => {
  const written = (cell) =>
    csvOf([[cell]], 'en')
      .slice(1, -2)
      .replace(/^"|"$/g, '');

  const numbers = ['3/4', '1 1/2', '007', '1.50', '1,234', '1e5', '50%', '$5', '123456789012'];
  const dates = ['1-2', '12:30', '5 PM', '2027-03-25', 'May 4', '4-Mar', 'SEPT1', '14 juillet'];
  const others = ['True', 'faux', '#N/A', '(5)', '-3', "'3/4"];

  test.each([...numbers, ...dates, ...others])('keeps %s as text', (cell) => {
    expect([written(cell), undefused(written(cell))]).toEqual([`'${cell}`, cell]);
  });

  test.each(['42', '0', 'May', '7 × 8', "'90s", 'Apollo 11', 'A4', ''])(
    'leaves %j bare',
    (cell) => {
      expect([written(cell), undefused(cell)]).toEqual([cell, cell]);
    },
  );

  test('gives back any text', () => {
    const random = new Random(1);
    const pieces = ["'", '1', '0', '/', '-', '=', ';', ' ', 'e', 'may', 'true', '\t'];
    for (let run = 0; run < 2000; run++) {
      const cell = Array.from({ length: random.between(1, 5) }, () => random.pick(pieces)).join('');
      expect(undefused(written(cell))).toBe(cell);
    }
  });

  test('is the same when it is written in turns', async () => {
    const table = Array.from({ length: 1000 }, (_, n) => [n / 2, `${n}/4`]);
    expect(await longCsvOf(table, 'fr')).toBe(csvOf(table, 'fr'));
  });
});

describe('heavy work', () => {
  test('is done one at a time, by servers in turn, and refused past a share', async () => {
    const work = new HeavyWork();
    const done: string[] = [];
    const run = (scope) =>
      work
        .run(
          scope,
          () => Promise.resolve(done.push(scope)),
          () => Promise.resolve('sent'),
        )
        .catch(({ message }) => message);
    const others = Array.from({ length: 19 }, (_, n) => `other ${n}`);
    const replies = await Promise.all(['a', 'a', 'a', ...others].map(run));
    expect(replies[2]).toContain('This server has 2');
    expect(replies.at(-1)).toContain('The bot has many');
    expect(done).toEqual(['a', ...others.slice(0, -1), 'a']);
    expect(await run('a')).toBe('sent');
  });

  test('includes an export, which is refused while its server has no share left', async () => {
    const table = await openTable();
    const admin = table.admin();
    let finish;
    const held = new Promise((resolve) => (finish = resolve));
    const jobs = [1, 2].map(() =>
      table.services.heavyWork.withinShare(admin.client.guildId, () => held),
    );
    expect((await admin.run('/pack export classic')).text).toContain('Try again in a moment');
    finish();
    await Promise.all(jobs);
    expect((await admin.run('/pack export classic')).files).toHaveLength(1);
  });
});
