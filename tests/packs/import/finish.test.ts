import { describe, expect, test } from 'vitest';
import { choicesIn, problemOf, read, readBorrowing } from './files.ts';

const WRONG = 'Question,Answer,Wrong 1,Wrong 2,Wrong 3\n';
const KEYED = 'Question,A,B,C,D,E,Correct\n';

describe('choices', () => {
  test('are kept up to ten, and cut past that with a note', () => {
    const { questions, notes } = read('Question,Options,Correct\nq,p|q|r|s|t|u|v|w|x|y|z,z');
    expect(questions).toEqual([{ question: 'q', answer: 'z', wrong: 'pqrstuvwx'.split('') }]);
    expect(notes).toContain('More than 10 choices are cut to that many (line 2).');
  });

  test('are distinct', () => {
    const file = `${WRONG}q,New York,New\u00a0York,y,y`;
    expect(choicesIn(file)).toEqual([['q', 'New York', 'y']]);
    expect(read(file).notes[0]).toMatch(/repeated choice/);
  });

  test.each([
    ['a summary', 'q,x,y,z,All of the above,,B', 1],
    ['a summary in fifth place', 'q,w,x,y,z,None of these.,E', 4],
    ['letters', 'q,x,y,Both A and B,,,C', 2],
    ['plain words', 'q,All of Me,Nothing,Option,,,B', undefined],
  ])('keep their written order, if it matters, with %s', (_, row, place) => {
    expect(read(KEYED + row).questions[0].place).toBe(place);
  });

  test('that name places which are lost are refused', () => {
    expect(problemOf(`${KEYED}q,w,w,y,z,A and D,E`)).toMatch(/refers to others by letter/);
  });
});

describe('a question', () => {
  test.each([
    [`${'q'.repeat(601)},x,y`, 'A question may be up to 600 characters. Shorten it.'],
    [
      `r,x,${'y'.repeat(301)}`,
      'A choice may be up to 300 characters, and so may an answer. Shorten it.',
    ],
    ['q,x,z', 'It repeats the question on line 2.'],
    ['q,y,x', 'It repeats the question on line 2, with another right answer.'],
  ])('is skipped with its cause (%#)', (row, cause) => {
    expect(read(`${WRONG}q,x,y\n${row}`).skipped).toEqual([{ where: 'Line 3', cause }]);
  });

  test('outlives an explanation that is too long', () => {
    const { questions, notes } = read(
      `Question,Answer,Wrong,Explanation\nq,x,y,${'e'.repeat(401)}`,
    );
    expect(questions).toEqual([{ question: 'q', answer: 'x', wrong: ['y'] }]);
    expect(notes).toContain('An explanation of over 400 characters is left out (line 2).');
  });

  test('may be asked again with other choices', () => {
    expect(choicesIn(`${WRONG}Mammal?,bat,cod\nMammal?,orca,eel`)).toHaveLength(2);
  });

  test.each([
    ['Who is in this picture?', /speak of a picture/],
    ['MontrÃ©al?', /garbled/],
    ['MontrŽal?', /garbled/],
  ])('such as %s gets a warning', (question, note) => {
    expect(read(`${WRONG}${question},x,y`).notes[0]).toMatch(note);
  });
});

test.each([
  ['words', ['Easy', 'medium', 'HARD.', 'very hard'], [2, 4, 6, 7], /^$/],
  ['rungs', ['1', '3.0', '7'], [1, 3, 7], /^$/],
  ['another scale', ['1', '5', '10'], [1, 4, 7], /from 1 to 10 are spread/],
  ['prizes', ['$100', '"$1,000"', '$500'], [1, 7, 4], /spread/],
  ['unknown words', ['easy', 'spicy'], [2, undefined], /ignored \(line 3\)/],
  ['nothing', ['', ''], [undefined, undefined], /no difficulties, so rungs are drawn at random/],
])('difficulties given as %s', (_, given, rungs, note) => {
  const rows = given.map((difficulty, at) => `q${at},x,y,${difficulty}`);
  const { questions, notes } = read(`Question,Answer,Wrong,Difficulty\n${rows.join('\n')}`);
  expect(questions.map(({ difficulty }) => difficulty)).toEqual(rungs);
  expect(notes.join()).toMatch(note);
});

describe('borrowed answers', () => {
  const years = Array.from({ length: 30 }, (_, at) => `When ${at}?\t${1900 + at}`);
  const names = Array.from({ length: 30 }, (_, at) => `Who ${at}?\tKing ${at}`);
  const file = [...years, ...names].join('\n');

  test('are of the same kind, and the same on every reading', () => {
    const { questions, notes } = readBorrowing(file);
    for (const { answer, wrong } of questions) {
      expect(new Set([answer, ...wrong]).size).toBe(4);
      expect(wrong.map((each) => each[0])).toEqual(Array(3).fill(answer[0]));
    }
    expect(notes[0]).toMatch(/^60 questions have wrong choices borrowed/);
    expect(readBorrowing(file).questions).toEqual(questions);
  });

  test.each([
    ['another accepted answer', 'q: [USA, America]\nr: [America]'],
    ['another case or accent', 'q: [Québec]\nr: [quebec]'],
    ['the same name with an article', 'q: [Beatles]\nr: [The Beatles]'],
    ['the same number', 'q: [07]\nr: [7.0]'],
    ['a synonym given elsewhere', 'q: [United States]\nr: [USA, United States]'],
    ['one of a list of synonyms', 'q: ["big, large"]\nr: [large]'],
    ['a choice that needs its own question', 'q: [x]\nr: [All of the above]\ns: [true]'],
  ])('are never %s', (_, entries) => {
    expect(readBorrowing(`${entries}\nlast: [other]`).questions[0].wrong).toEqual(['other']);
  });

  test('follow what is asked, and the shape of the answer', () => {
    const kinds = {
      'Which planet is number': ['Mars', 'Venus', 'Saturn', 'Neptune'],
      'Which river is number': ['Nile', 'Volga', 'Congo', 'Rhine'],
      'How many legs has number': ['Ten', 'Six', 'Eight', 'Four'],
      'Which game is number': [
        'Snakes and Ladders',
        'Hide and Seek',
        'Kick the Can',
        'Capture the Flag',
      ],
    };
    const cards = Object.entries(kinds).flatMap(([asked, answers]) =>
      answers.map((answer, at) => `${asked} ${at}?\t${answer}`),
    );
    const offered = choicesIn(cards.join('\n'), {}, 'borrowed').map(([, ...choices]) =>
      choices.sort(),
    );
    expect(offered).toEqual(Object.values(kinds).flatMap((all) => all.map(() => all.toSorted())));
  });

  test('come from the same category first', () => {
    const rows = ['Oak', 'Elm', 'Ash', 'Fir', 'Cod', 'Eel', 'Ray', 'Gar'].map(
      (answer, at) => `q${at},${answer},${at < 4 ? 'trees' : 'fish'}`,
    );
    const [{ wrong }] = readBorrowing(`Question,Answer,Category\n${rows.join('\n')}`).questions;
    expect(wrong.toSorted()).toEqual(['Ash', 'Elm', 'Fir']);
  });

  test.each([
    ['wrong answers', `${WRONG}q,Oslo,Bergen\nr,Lima`],
    ['choices', `${KEYED}q,Bergen,Oslo,,,,Oslo\nr,,,,,,Lima`],
    ['lettered choices', `${KEYED}q,Bergen,Oslo,,,,B\nr,,,,,,Lima\ns,,,,,,B`],
  ])('go to a row that has none, beside rows with %s', (_, file) => {
    expect(readBorrowing(file).questions).toEqual([
      { question: 'q', answer: 'Oslo', wrong: ['Bergen'] },
      { question: 'r', answer: 'Lima', wrong: ['Oslo'], borrowed: true },
    ]);
  });

  test('give True only False', () => {
    expect(choicesIn('q\tTrue\nr\tOttawa\ns\tHull')[0]).toEqual(['q', 'True', 'False']);
  });

  test('need a second question', () => {
    expect(problemOf('q\tx', 'borrowed')).toMatch(/no other answer to borrow/);
  });
});
