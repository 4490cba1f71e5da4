import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { packagePath } from '../../../src/base/package.ts';
import { writePack } from '../../../src/packs/write-pack.ts';
import { choicesIn, PICTURE, problemOf, read } from './files.ts';

const GOOD = '{"question":"q","answer":"x","wrong":["y"]}';

describe('Quizeh JSON', () => {
  const text = fc
    .string({
      unit: fc.oneof(
        fc.constantFrom(...Array.from('"\\\n\t <>&%+*@`#;é😀')),
        fc.constantFrom('&amp;', '%20', 'a'),
      ),
    })
    .map((inner) => `(${inner})`);
  const question = fc
    .uniqueArray(text, {
      minLength: 2,
      maxLength: 4,
      selector: (each) => each.replace(/\s+/g, ' '),
    })
    .chain(([answer, ...wrong]) =>
      fc.record(
        {
          id: fc.uuid(),
          image: fc.constantFrom('https://example.org/a.png', PICTURE),
          question: text,
          answer: fc.constant(answer),
          wrong: fc.constant(wrong),
          difficulty: fc.integer({ min: 1, max: 7 }),
          explanation: text,
          category: text,
          place: fc.nat(wrong.length),
          pinned: fc
            .shuffledSubarray([answer, ...wrong])
            .map((some) => some.map((c, at) => [c, at])),
        },
        { requiredKeys: ['question', 'answer', 'wrong', 'difficulty'], noNullPrototype: true },
      ),
    );

  test('imports back unchanged, with nothing to remark on', () => {
    const pack = fc.uniqueArray(question, { minLength: 1, selector: (each) => each.question });
    fc.assert(
      fc.property(pack, (questions) => {
        expect(read(writePack(questions, 'By us'))).toEqual({
          credit: 'By us',
          tables: [expect.objectContaining({ doubts: [] })],
          ok: true,
          format: 'Quizeh JSON',
          questions,
          skipped: [],
          notes: [],
          warnings: [],
        });
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  test.each(['classic.json', 'canada.json', 'elements.json'])('%s imports unchanged', (name) => {
    const file = readFileSync(packagePath(`assets/packs/${name}`), 'utf8');
    const { questions, skipped } = read(file);
    expect(skipped).toEqual([]);
    // A server gives its own permanent numbers.
    expect(questions).toEqual(
      JSON.parse(file).questions.map((each) => ({ ...each, number: undefined })),
    );
  });

  test('is written one question to a line', () => {
    const each = JSON.parse(GOOD);
    expect(writePack([each, each])).toBe(`{"version":1,"questions":[\n${GOOD},\n${GOOD}\n]}\n`);
  });

  test('remembers which choices were borrowed', () => {
    const { questions } = read('q\tOslo\nr\tLima', {}, 'borrowed');
    expect(read(writePack(questions)).questions).toMatchObject([
      { borrowed: true },
      { borrowed: true },
    ]);
  });

  test.each([
    ['is not what it claims', PICTURE.replace('png', 'gif')],
    ['is a drawing', 'data:image/svg+xml;base64,PHN2Zz4='],
    ['is too large', `${PICTURE.slice(0, 38)}${'A'.repeat(1_400_000)}`],
  ])('skips a picture that %s', (_, image) => {
    expect(problemOf(writePack([{ ...JSON.parse(GOOD), image }]))).toMatch(/Its picture/);
  });

  test('on one line names a skipped question by its number and first words', () => {
    const long = '{"question":"Which of these rivers is the longest in the world?","wrong":["y"]}';
    expect(read(`[${GOOD},${long}]`).skipped).toMatchObject([
      { where: 'Question 2 (“Which of these rivers is the longest in…”)' },
    ]);
  });

  test('may be typed by hand', () => {
    const file = '// Mine\n[{"Question": "q", "answer": 1.10, "wrong": [true, 1e3,],},]';
    expect(choicesIn(file)).toEqual([['q', '1.10', 'true', '1e3']]);
  });

  test.each([
    ['"text"', /must be an object/],
    ['{"question":"r","wrong":["y"]}', /needs "answer"/],
    ['{"question":"r","answer":["x"],"wrong":["y"]}', /single text/],
    ['{"question":"r","answer":"B","options":["x","y"]}', /needs "wrong"/],
    ['{"question":"r","answer":"x","answer":"y","wrong":["z"]}', /twice/],
    ['{"question":"r","answer":"x","wrong":["y"],"difficulty":8}', /1 to 7/],
    ['{"question":"r","answer":"x","wrong":["y"],"place":2}', /`place`/],
    ['{"question":"r","answer":"x","wrong":["y"],"pinned":[["z",0]]}', /`pinned`|"pinned"/],
    ['{"question":"r","answer":"x","wrong":["y"],"pinned":[["x",0],["y",0]]}', /once/],
  ])('skips %s at its line', (entry, cause) => {
    const { skipped } = read(`{"version":1,"questions":[\r\n${GOOD},\r\n\r\n${entry}]}`);
    expect(skipped).toEqual([{ where: 'Line 4', cause: expect.stringMatching(cause) }]);
  });

  test.each([
    ['{"version":2,"questions":[]}', /version 2.*update Quizeh/],
    [`{"questions":[\n${GOOD}\n${GOOD}]}`, /broken on line 3/],
    [`{"questions":[\n${GOOD}`, /stops short on line 2/],
    ['{"name":"x"}', /no list of questions/],
    ['{"version":1,"questions":[]}', /no list of questions/],
  ])('refuses %j', (file, problem) => {
    expect(problemOf(file)).toMatch(problem);
  });
});

describe('Open Trivia DB', () => {
  const TEXTS = ['Is "C++" 100% é & π?', '1+1', 'a<b', 'Oslo'];
  const entities = { '"': '&quot;', '&': '&amp;', '<': '&lt;', é: '&eacute;', π: '&pi;' };
  const percent = (text) => encodeURIComponent(text);
  const ENCODINGS = Object.entries({
    entities: (text) => text.replace(/["&<éπ]/g, (mark) => entities[mark]),
    'percent with %20': percent,
    'percent with +': (text) => percent(text).replaceAll('%20', '+'),
    base64: (text) => Buffer.from(text).toString('base64'),
  });
  const resultOf = ([question, answer, ...wrong], encode = (text) => text) => ({
    type: encode('multiple'),
    difficulty: encode('hard'),
    category: encode('Science: Computers'),
    question: encode(question),
    correct_answer: encode(answer),
    incorrect_answers: wrong.map(encode),
  });

  test.each(ENCODINGS)('is decoded from %s', (_, encode) => {
    const [question, answer, ...wrong] = TEXTS;
    expect(read(JSON.stringify({ results: [resultOf(TEXTS, encode)] })).questions).toEqual([
      { question, answer, wrong, difficulty: 6, category: 'Science: Computers' },
    ]);
  });

  test('may join downloads in different encodings', () => {
    const rows = ENCODINGS.map(([name]) => [`Is it ${name}?`, ...TEXTS.slice(1)]);
    const results = rows.map((row, at) => resultOf(row, ENCODINGS[at][1]));
    expect(choicesIn(JSON.stringify(results))).toEqual(rows);
  });

  test.each([
    [['2+2', '4', '5']],
    [['Is %20 a space in C++?', 'True', 'False']],
    [['What', 'True', 'Oslo']],
    [['Is it AT&T or a&copy=1?', 'Yes', 'No']],
  ])('does not take %j for encoded', (texts) => {
    const [question, answer, ...wrong] = texts;
    const result = { question, correct_answer: answer, incorrect_answers: wrong };
    expect(choicesIn(JSON.stringify([result]))).toEqual([texts]);
  });

  test('explains an error response', () => {
    expect(problemOf('{"response_code":5,"results":[]}')).toMatch(/code 5.*Wait/);
  });
});
