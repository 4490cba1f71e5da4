import { describe, expect, test } from 'vitest';
import { PICTURE, problemOf, read, workbook, zip } from './files.ts';

const ADDRESS = 'https://example.org/a.png?w=2';
const PNG = Buffer.from(PICTURE.split(',')[1], 'base64');
const padded = (bytes) => Buffer.concat([PNG, Buffer.alloc(bytes)]);
const naming = (...names) =>
  `Question,Answer,Image\n${names.map((name, at) => `Who ${at}?,x${at},${name}`).join('\n')}`;

test.each([
  `Question,Answer,Kuva\nWho?,Me,${ADDRESS}`,
  `Question,Answer,Source\nWho?,Me,${ADDRESS}`,
  `Question,Answer,answer_pic,pic\nWho?,Me,https://example.org/b.png,${ADDRESS}`,
  `[{"question":"Who?","answer":"Me","media":{"src":"${ADDRESS}"}}]`,
  `Question,Answer\nWho? ${ADDRESS},Me`,
  `Question,Answer\n(${ADDRESS}) Who?,Me`,
  `1. Who?\n\n![a face](${ADDRESS} "title")\n\nAnswer: Me`,
  `1. Who?\nImage: ${ADDRESS}\nAnswer: Me`,
  `#html:true\nWho?<img src='${ADDRESS}'>\tMe`,
])('the picture is found in %j', (file) => {
  expect(read(file).questions).toEqual([
    { question: 'Who?', kind: 'typed', answer: 'Me', image: ADDRESS },
  ]);
});

test('a picture with no words is asked about', () => {
  expect(read(`Image,Answer\n${ADDRESS},Me`).questions).toMatchObject([
    { question: 'What does the picture show?', image: ADDRESS },
  ]);
});

test('an address in code is no picture', () => {
  const question = `What does \`<img src="${ADDRESS}">\` show?`;
  expect(read(`1. ${question}\nAnswer: Me`).questions).toEqual([
    { question, kind: 'typed', answer: 'Me' },
  ]);
});

test.each(['Image', 'Kuva'])('file names under %s that lead nowhere get a warning', (heading) => {
  const { warnings } = read(naming('a.jpg', '').replace('Image', heading));
  expect(warnings).toEqual([expect.stringMatching(/can't be reached.*zip.*line 2/)]);
});

describe('a zip', () => {
  test.each([
    ['beside it', 'a.png', { 'a.png': PNG }],
    ['in another case, with no ending', 'A', { 'a.PNG': PNG }],
    ['in a folder', 'b/a.png', { 'b/a.png': PNG, 'c/a.png': 'other' }],
    ["by its author's own path", 'C:\\Users\\me\\a.png', { 'pictures/a.png': PNG }],
    ['with a space', 'a%20b.png', { 'a b.png': PNG }],
    [
      'with an accent, from a Mac',
      'été.png',
      { ['été.png'.normalize('NFD')]: PNG, '__MACOSX/._quiz.csv': '' },
    ],
    ['whose path climbs out', '../../a.png', { '../../a.png': PNG, 'README.md': '' }],
  ])('gives the picture %s', (_, name, files) => {
    expect(read(zip({ 'quiz.csv': naming(name), ...files }))).toMatchObject({
      questions: [{ image: PICTURE }],
      warnings: [],
    });
  });

  test.each([
    ['quiz.csv', 'Question,Answer\nWho? a.png,Me'],
    ['quiz.md', 'Who? ![](a.png)\n- [x] Me\n- [ ] You'],
    [
      'quiz.xlsx',
      workbook({
        a: [
          ['Question', 'Answer', 'Bild'],
          ['Who?', 'Me', 'a.png'],
        ],
      }),
    ],
  ])('may hold %s', (name, quiz) => {
    const file = zip({ [`mine/${name}`]: quiz, 'mine/a.png': PNG });
    expect(read(file).questions).toMatchObject([{ question: 'Who?', image: PICTURE }]);
  });

  test('skips only the questions whose picture is missing, too large or none', () => {
    const files = { 'a.png': PNG, 'big.png': padded(1024 * 1024), 'fake.png': 'text' };
    const { questions, skipped } = read(
      zip({ 'q.csv': naming('gone.png', ...Object.keys(files)), ...files }),
    );
    expect(questions).toHaveLength(1);
    expect(skipped.map(({ cause }) => cause).join()).toMatch(/gone.png.*1 MB.*1 MB/);
  });

  test('says when no picture of it is used', () => {
    expect(read(zip({ 'q.csv': naming(''), 'a.png': PNG })).warnings).toEqual([
      expect.stringMatching(/Image column/),
    ]);
  });

  test.each([
    ['no quiz', () => ({ 'a.png': PNG }), /no quiz file/],
    ['two quizzes', () => ({ 'a.csv': '', 'b.txt': '' }), /“a.csv” and “b.txt”/],
    ['a zip', () => ({ 'a.csv': zip({ 'b.csv': naming('') }) }), /archive/],
    ['too many files', () => Object.fromEntries(Array(1001).fill('').entries()), /1,000 files/],
    ['too much', () => ({ 'q.csv': naming(''), 'a.png': Buffer.alloc(41 * 1024 * 1024) }), /40 MB/],
    ['too large a quiz', () => ({ 'q.csv': Buffer.alloc(6 * 1024 * 1024) }), /5 MB/],
    [
      'one picture too often',
      () => ({ 'q.csv': naming(...Array(11).fill('a')), 'a.png': padded(1e6) }),
      /10 MB/,
    ],
  ])('with %s is refused', (_, files, problem) => {
    expect(problemOf(zip(files()))).toMatch(problem);
  });
});
