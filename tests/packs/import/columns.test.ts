import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeColumns } from '../../../src/packs/import/describe.ts';
import { readPack } from '../../../src/packs/import/read-pack.ts';
import { cardsIn, choicesIn, read, workbook } from './files.ts';

const QUIZ = [
  ['Which tree bears acorns?', 'Oak', 'Elm', 'Fir'],
  ['Which bird lays the largest egg?', 'Ostrich', 'Wren', 'Swan'],
  ['Which metal is liquid at home?', 'Mercury', 'Tin', 'Lead'],
];

/** The quiz as lines, with the right choice first, second and third in turn. */
function lines(shape) {
  const rows = QUIZ.map(([question, answer, ...wrong], at) =>
    shape({
      question,
      answer,
      wrong,
      at,
      choices: wrong.toSpliced(at, 0, answer),
      letter: 'ABC'[at],
    }),
  );
  return rows.map((cells) => cells.flat().join()).join('\n');
}

const byLetter = lines(({ question, choices, letter }) => [question, choices, letter]);
const byText = lines(({ question, choices, answer }) => [question, choices, answer]);
const apart = lines(({ question, answer, wrong }) => [question, answer, wrong]);
const listed = (join) =>
  lines(({ question, choices, letter }) => [question, join(choices), letter]);
const doubtsIn = (file) => readPack(Buffer.from(file)).tables.flatMap(({ doubts }) => doubts);

describe('the cells settle', () => {
  test.each([
    ['a key of letters with no header', byLetter],
    ['an answer that repeats a neighbour', byText],
    ['unknown headings', `Pytanie,Raz,Dwa,Trzy,Dobra\n${byLetter}`],
    ['one unknown heading', `Item,Option 1,Option 2,Option 3,Correct\n${byLetter}`],
    ['spelled numbers', `question,option_one,option_two,option_three,answer\n${byLetter}`],
    ['spelled numbers of wrong answers', `question,answer,wrong_one,wrongTwo\n${apart}`],
    ['one heading over several cells', `Question,Answer,Wrong answers\n${apart}`],
    [
      'a running number',
      lines(({ at, question, choices, letter }) => [at + 1, question, choices, letter]),
    ],
    [
      'a key that comes first',
      lines(({ question, choices, letter }) => [letter, question, choices]),
    ],
    [
      'a topic before the question',
      lines(({ question, choices, answer }) => ['Nature', question, choices, answer]),
    ],
    [
      'a key that names a column',
      `question,x1,x2,x3,correct\n${lines(({ question, choices, at }) => [question, choices, `x${at + 1}`])}`,
    ],
    [
      'a key given twice over',
      `Question,A,B,C,Correct,Answer\n${lines(({ question, choices, letter, answer }) => [question, choices, letter, answer])}`,
    ],
    ['a list with no header', listed((choices) => choices.join(' | '))],
    [
      "Python's list",
      `Question,Options,Answer\n${listed((choices) => `"['${choices.join("', '")}']"`)}`,
    ],
    ['whole rows in quotes', `Question,Answer,Wrong,Wrong\n${apart}`.replace(/.+/g, '"$&"')],
    [
      'unknown headings in a workbook',
      workbook({
        a: `Pytanie,Raz,Dwa,Trzy,Dobra\n${byText}`.split('\n').map((line) => line.split(',')),
      }),
    ],
  ])('%s', (_, file) => {
    expect(choicesIn(file)).toEqual(QUIZ);
    expect(read(file).skipped).toEqual([]);
    expect(doubtsIn(file)).toEqual([]);
  });

  test.each([
    [
      'under an unknown header',
      `Pytanie,Wynik\n${lines(({ question, answer }) => [question, answer])}`,
    ],
    ['after their numbers', lines(({ at, question, answer }) => [at + 1, question, answer])],
  ])('cards %s', (_, file) => {
    expect(cardsIn(file)).toEqual(QUIZ.map((row) => row.slice(0, 2)));
    expect(doubtsIn(file)).toEqual([]);
  });

  test.each([
    ['a first card of words that could be headings', 'subject\tsujet\ndog\tchien\ncat\tchat'],
    [
      'remarks beside the answers',
      'Question,Answer,Aside 1,Aside 2\na,sujet,w,x\nb,chien,y,z\nc,chat,,',
    ],
  ])('nothing from %s', (_, file) => {
    expect(choicesIn(file, {}, 'borrowed')[0].slice(1).sort()).toEqual(['chat', 'chien', 'sujet']);
  });

  test('that levels beside an answer and its three wrong ones are no key', () => {
    const rows = lines(({ question, answer, wrong, at }) => [
      question,
      answer,
      wrong,
      'Ice',
      at + 1,
    ]);
    const file = `Pytanie,Dobra,Zla 1,Zla 2,Zla 3,Poziom\n${rows}`;
    expect(choicesIn(file)).toEqual(QUIZ.map((choices) => [...choices, 'Ice']));
    expect(doubtsIn(file)).toContain('answer');
  });

  test('the places of unknown choices by their letters', () => {
    const rows = lines(({ question, choices, letter }) => [question, choices.toReversed(), letter]);
    expect(choicesIn(`Pytanie,Opcja C,Opcja B,Opcja A,Dobra\n${rows}`)).toEqual(QUIZ);
  });

  test('that a total under numbered keys is no question', () => {
    const { skipped } = read('Question,A,B,Correct\nq,x,y,2\nTotal,,,12');
    expect(skipped).toMatchObject([{ where: 'Line 3' }]);
  });

  test('that a key with one slip in it is still a key', () => {
    const rows = lines(({ question, choices, at }) => [question, choices, [1, 9, 3][at]]);
    expect(choicesIn(`Pytanie,Opcja A,Opcja B,Opcja C,Dobra\n${rows}`)).toEqual([QUIZ[0], QUIZ[2]]);
  });

  test("a source as the pack's credit, unless each question has its own", () => {
    const file = 'Question,Answer,Wrong,Source\nq,x,y,Our class\nr,x,y,';
    expect(read(file).credit).toBe('Our class');
    expect(read(`${file}An atlas`).credit).toBeUndefined();
  });

  test('that a colon does not make YAML', () => {
    expect(cardsIn('One?,a\nWho said this?: Eureka,b\nThree?,c')).toHaveLength(3);
  });

  test("that an entity's semicolon parts nothing", () => {
    expect(choicesIn('Question,Options,Correct\nq,"R&amp;B,Jazz",B')).toEqual([
      ['q', 'Jazz', 'R&amp;B'],
    ]);
  });
});

describe('a doubt is raised', () => {
  test.each([
    ['no key', 'Question,A,B\nq,x,y', ['answer']],
    ['two keys', 'Question,Answer,Correct\nq,x,TRUE', ['answer']],
    ['two questions', 'Question (en),Question (fr),Answer\nwho,qui,x', ['question']],
    ['a missing choice', 'Question,A,B,D,Correct\nq,w,x,y,B', ['choices']],
    ['a second answer', 'Question,Answer,Answer 2\nUS?,USA,America', ['choices']],
    ['no key and no header', apart, ['answer', 'choices']],
    [
      'numbers beside unknown headings',
      'Question,Up,Down,Left,Correct\nq,x,y,z,3\nr,x,y,z,"1,2"',
      ['choices'],
    ],
  ])('by %s', (_, file, doubts) => {
    expect(doubtsIn(file)).toEqual(doubts);
  });
});

describe('numbered choices', () => {
  const numbered = (...keys) =>
    `Question,Option 1,Option 2,Option 3,Correct\n${keys.map((key, at) => `q${at},x,y,z,${key}`).join('\n')}`;

  test.each([
    [[0, 1], 'xy', []],
    [[3, 1], 'zx', []],
    [[1, 2], 'xy', ['counting']],
    [[0, 0, 3], 'xx', ['counting']],
  ])('keyed %j read as %s', (keys, answers, doubts) => {
    expect(
      cardsIn(numbered(...keys))
        .map(([, answer]) => answer)
        .join(''),
    ).toBe(answers);
    expect(doubtsIn(numbered(...keys))).toEqual(doubts);
  });

  test('count from 0 where the only 0 is also a choice', () => {
    const file = `${numbered(1, 2)}\nnothing,0,5,9,0`;
    expect(cardsIn(file).map(([, answer]) => answer)).toEqual(['y', 'z', '0']);
    expect(doubtsIn(file)).toEqual([]);
  });

  test('are read rightly or with a warning, from 0 or from 1', () => {
    const places = fc.array(fc.nat(2), { minLength: 1 });
    fc.assert(
      fc.property(places, fc.nat(1), (all, first) => {
        const file = numbered(...all.map((place) => place + first));
        const key = doubtsIn(file).includes('counting') ? { key: `from${first}` } : {};
        const answers = read(file, key).questions.map(({ answer }) => answer);
        expect(answers).toEqual(all.map((place) => 'xyz'[place]));
      }),
      { seed: 1 },
    );
  });
});

describe("the admin's choice", () => {
  test('overrules the headings, and ends the doubt', () => {
    const file = `Question,A,B,C\n${apart}`;
    expect(choicesIn(file, { answer: 1, key: 'apart' })).toEqual(QUIZ);
    expect(read(file, { answer: 1, key: 'apart' }).tables[0].doubts).toEqual([]);
  });

  test('turns cards round, and takes their first row for headings', () => {
    const file = 'English,French\ndog,chien\ncat,chat';
    expect(choicesIn(file, { hasHeader: true, question: 1 }, 'borrowed')).toEqual([
      ['chien', 'dog', 'cat'],
      ['chat', 'cat', 'dog'],
    ]);
  });

  test('whatever it is, never breaks the reading', () => {
    const column = fc.nat(5);
    const key = fc.constantFrom('text', 'letter', 'from0', 'from1', 'apart');
    const choice = fc.record(
      {
        hasHeader: fc.boolean(),
        question: column,
        answer: column,
        choices: fc.uniqueArray(column),
        key,
      },
      { requiredKeys: [] },
    );
    fc.assert(
      fc.property(choice, (chosen) => {
        const reading = readPack(Buffer.from(byLetter), { changes: { 0: chosen } });
        expect(reading.tables).toHaveLength(1);
      }),
      { seed: 1, numRuns: 300 },
    );
  });
});

test.each([
  ['en', 'Question: column B. Choices: C to F. Right answer: G, counted from 1.'],
  ['fr', 'Question : colonne B. Choix : C à F. Bonne réponse : G, comptée à partir de 1.'],
] as const)('the reading is put into words in %s', (language, sentence) => {
  const [table] = read('No,Question,A,B,C,D,Correct\n1,q,w,x,y,z,4').tables;
  expect(describeColumns(table, language).replaceAll('\u00a0', ' ')).toBe(sentence);
});
