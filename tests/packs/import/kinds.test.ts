import { describe, expect, test } from 'vitest';
import { cardsIn, choicesIn, read, readBorrowing } from './files.ts';

const LONG = 'a definition that is too long for anyone to type';
const only = (file) => read(file).questions[0];

describe('a row with no wrong choices', () => {
  test.each([
    ['Oslo', { kind: 'typed' }],
    ['x'.repeat(40), { kind: 'typed' }],
    ['007', { kind: 'typed' }],
    ['`x = 1`', { kind: 'typed' }],
    ['42', { kind: 'number' }],
    ['3.14 +/- 0.01', { kind: 'number' }],
    ['~1665', { kind: 'number' }],
    ['True', { wrong: ['False'] }],
    ['x'.repeat(41), { wrong: ['other'], borrowed: true }],
  ])('and the answer %s', (answer, parts) => {
    expect(only(`Question,Answer\nq,${answer}\nr,other`)).toEqual({
      question: 'q',
      answer,
      ...parts,
    });
  });

  test('is counted either way, and can be switched', () => {
    const file = `Question,Answer\nq,Oslo\nr,${LONG}\ns,~1665`;
    expect(read(file).notes.join()).toMatch(
      /^1 question has no wrong.*1 question has wrong choices borrowed/,
    );
    expect(read(file).otherAnswering).toBe('borrowed');
    expect(readBorrowing(file)).toMatchObject({
      questions: [{ wrong: [LONG] }, { wrong: ['Oslo'] }, { kind: 'number' }],
      otherAnswering: 'typed',
    });
    const { questions } = read(`q\t${LONG}\nr\t${LONG} too`, {}, 'typed');
    expect(questions).toMatchObject([{ kind: 'typed' }, { kind: 'typed' }]);
  });
});

test.each([
  ['a column', 'Question,Answer,Also accept\nq,USA,"America, the States"'],
  ['a column with bars', 'Question,Answer,Accepted answers\nq,USA,America | the States'],
  ['a column each', 'Question,Réponse,Aussi accepté 1,Aussi accepté 2\nq,USA,America,the States'],
  ["Red's list", 'q: [USA, America, the States]'],
  ['GIFT', 'q {=USA =America =the States =%50%Canada}'],
  [
    'Quizizz',
    'Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer\nq,Fill-in-the-Blank,USA,America,the States,',
  ],
  [
    'Moodle XML',
    moodle('shortanswer', answer(100, 'USA') + answer(100, 'America') + answer(100, 'the States')),
  ],
])('accepted answers come from %s', (_, file) => {
  expect(only(file)).toEqual({
    question: 'q',
    kind: 'typed',
    answer: 'USA',
    also: ['America', 'the States'],
  });
});

test.each([
  ['q {#3.14:0.01}', '3.14±0.01'],
  ['q {#0.1..0.5}', '0.3±0.2'],
  ['q {#=%50%1822:2 =1822:0}', '1822'],
  [moodle('numerical', answer(100, '3.14', '<tolerance>0.01</tolerance>')), '3.14±0.01'],
  [moodle('numerical', answer(100, '7', '<tolerance>0</tolerance>')), '7'],
])('a number comes from %s', (file, answer) => {
  expect(only(file)).toEqual({ question: 'q', kind: 'number', answer });
});

test.each([
  'q {~%60%2 ~%40%3 ~%-100%4}',
  moodle('multichoice', `<single>false</single>${answer(60, 2)}${answer(40, 3)}${answer(-100, 4)}`),
  'Kind,Question,Answer,Also accept 1,Wrong 1\nseveral,q,2,3,4',
])('no right choice is lost from %s', (file) => {
  expect(only(file)).toEqual({
    question: 'q',
    kind: 'several',
    answer: '2',
    also: ['3'],
    wrong: ['4'],
  });
});

test("Quizizz's keys count from 1, also beside numbers", () => {
  const file = 'Question Text,Question Type,Option 1,Option 2,Option 3,Correct Answer\nq,,2,3,1,2';
  expect(only(file).answer).toBe('3');
});

test("Moodle's answers that heed case must match exactly", () => {
  expect(only(moodle('shortanswer', `<usecase>1</usecase>${answer(100, 'Co')}`)).answer).toBe(
    '`Co`',
  );
});

describe('code', () => {
  const CODE = '```\nif x:\n    y = {1}\n\n    z()\n```';

  test.each([
    `Question,Answer\n"Run\n${CODE}",1`,
    `Run\n${CODE} {=1}`,
    moodle(
      'shortanswer',
      answer(100, 1),
      `<![CDATA[<p>Run</p><pre><code>${CODE.slice(4, -4)}</code></pre>]]>`,
    ),
  ])('keeps its lines in %j', (file) => {
    expect(only(file).question).toBe(`Run\n${CODE}`);
  });

  test('tells choices apart by their indentation', () => {
    const [right, wrong] = ['```\nif x:\n  y\n```', '```\nif x:\ny\n```'];
    expect(choicesIn(`Question,Answer,Wrong\nq,"${right}","${wrong}"`)).toEqual([
      ['q', right, wrong],
    ]);
  });
});

test('a night keeps its rounds as they are named and ordered, and its points', () => {
  const file =
    'Round,Category,Question,Answer,Points\n2. Zoo,x,q,Ape,\n,x,r,Bat,2\nAll Sorts,,,,\n,y,s,~1665,0\n,y,t,Cod,lots';
  const { questions, notes, skipped } = read(file);
  expect(questions.map(({ category, points }) => [category, points])).toEqual([
    ['2. Zoo', undefined],
    ['2. Zoo', 2],
    ['All Sorts', 0],
    ['All Sorts', undefined],
  ]);
  expect([skipped, notes.filter((note) => /Points.*line 6/.test(note)).length]).toEqual([[], 1]);
});

test.each([
  ['of an export', ['aB3', 'c-4'], ['aB3', 'c-4']],
  ['of a copied row', ['aB3', 'aB3'], ['aB3', undefined]],
  ['that only count the rows', [1, 2], [undefined, undefined]],
])('ids %s', (_, [first, second], ids) => {
  const { questions } = read(`ID,Question,Answer\n${first},q,x\n${second},r,y`);
  expect(questions.map(({ id }) => id)).toEqual(ids);
});

describe('nothing is assumed in silence', () => {
  const rows = (row) => Array.from('abcde', row).join('\n');

  test.each([
    ['a list with no mark', '[{"q":"q","answers":["x","y","z"]}]', /first is taken as right/],
    ['a key that is a number', 'q?\na) x\nb) y\nAnswer: 2', /counted from 1/],
    ['short lists with no mark', '[{"q":"q","answers":["x","y"]}]', /Every listed answer/],
    ['a question under a key', 'q?\na) x\nb) y\nAnswer: b\nr?\nx\ny', /looks like a question/],
    [
      'addresses of any kind',
      'Question,Answer,Link\nq,x,https://example.org/1',
      /“Link” are not used/,
    ],
    ['a cell too many', 'Question,Answer,Note\nq?,x,y,z\nr?,w,', /last cell.*line 2/],
    ['bare numbers', rows((each, at) => `${at + 1}\t${each}`), /bare numbers/],
    ['one answer to all', rows((each) => `${each}\tnoun`), /Nearly every right answer is “noun”/],
    ['lost choices', 'Question,Answer\nWhich of these is a fish?,Cod', /have no choices/],
  ])('%s', (_, file, warning) => {
    expect(read(file).warnings).toEqual([expect.stringMatching(warning)]);
  });
});

test.each([
  ['a rank in front', '#separator:tab\n1\tdog?\tchien\n2\tcat?\tchat'],
  ['a wrapped choice', '- q: dog?\n  a: [x, correct: chien]\n- q: cat?\n  a: [correct: chat, x]'],
  ['tables side by side', 'Question,Answer,,Question,Answer\ndog?,chien,,cat?,chat'],
  ['a separator in a remark', 'Question;Answer;Note\ndog?;chien;see 1; and 2\ncat?;chat;'],
  [
    'instructions',
    'Question,Answer,Hint\nAsk (required),Say (required),Help (optional)\ndog?,chien\ncat?,chat',
  ],
  [
    'remarks on its keys',
    'Question,A,B,Answer\ndog?,x,chien,chien - a noun\ncat?,chat,x,"A, as in week 2"',
  ],
  [
    'stars in its lists',
    '[{"q":"dog?","answers":["x","chien*"]},{"q":"cat?","answers":["*chat","x"]}]',
  ],
  ['a star for separator', 'dog?*chien\ncat?*chat'],
  ["GIFT's ~=", 'dog? {~x~=chien}\n\ncat? {1:MC:~=chat~x}'],
])('a file with %s is read as meant', (_, file) => {
  expect(cardsIn(file)).toEqual([
    ['dog?', 'chien'],
    ['cat?', 'chat'],
  ]);
  expect(read(file)).toMatchObject({ skipped: [], warnings: [] });
});

test.each(['Who wrote "Emma", the novel?', '"Emma" is by whom?', 'Who wrote "Emma"'])(
  'quotation marks need not be doubled in %s',
  (question) => {
    expect(cardsIn(`Question,Answer\n"${question}","Austen, J."`)).toEqual([
      [question, 'Austen, J.'],
    ]);
  },
);

test('a list of words with "key" in it is no typed quiz', () => {
  expect(cardsIn('door - porte\nkey - clé\nanswer - réponse')).toHaveLength(3);
});

function answer(fraction, text, rest = '') {
  return `<answer fraction="${fraction}"><text>${text}</text>${rest}</answer>`;
}

function moodle(type, rest, text = 'q') {
  return `<quiz><question type="${type}"><questiontext><text>${text}</text></questiontext>${rest}</question></quiz>`;
}
