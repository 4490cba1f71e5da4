import { describe, expect, test } from 'vitest';
import { choicesIn, problemOf, read } from './files.ts';

const GOOD = 'Capital?\nA) Hull\nB) Ottawa\nANSWER: B';
const TREES = 'Which?\nA. Oak\nB. Cod\nC. Elm';

describe('a typed quiz', () => {
  test.each([
    [
      'an answer that wraps',
      '1. q?\nAnswer: Ash, beech and\nSilver Birch\n\n2. r?\nAnswer: It sheds its bark\nin strips',
      [{ answer: 'Ash, beech and Silver Birch' }, { answer: 'It sheds its bark in strips' }],
    ],
    [
      'a last choice that wraps',
      '1. q?\nA) Ash\nB) The one that sheds its\nbark in strips\nAnswer: B',
      [{ answer: 'The one that sheds its\nbark in strips' }],
    ],
    [
      'the part that is enough',
      'Question: q?\nAnswer: Silver #birch#\n\nQuestion: r?\nAnswer: C# and F#',
      [{ answer: 'Silver birch', also: ['birch'] }, { answer: 'C# and F#' }],
    ],
    ['answers side by side', '1. q?\nAnswer: Lime / Linden', [{ also: ['Lime', 'Linden'] }]],
    [
      'a quotation that trails in',
      '1. q?\n... and so on\n*a) Oak\nb) Cod',
      [{ question: 'q?\n... and so on' }],
    ],
    [
      'a verdict on each choice',
      '1. q?\nA) Oak ✅ (Correct)\nB) Cod - Incorrect',
      [{ answer: 'Oak', wrong: ['Cod'] }],
    ],
    [
      'true or false, in short or with a reason',
      '1. Oaks swim.\nAnswer: F\n2. Cod swim.\nAnswer: T\n3. Elms fly.\nAnswer: False, they stand.',
      [{ answer: 'False' }, { answer: 'True' }, { wrong: ['True'], explanation: 'they stand.' }],
    ],
    ['a letter that is no verdict', '1. Fluorine?\nAnswer: F', [{ kind: 'typed', answer: 'F' }]],
    ...['Answer: A (Oak), C (Elm)', '\nCorrect answers:\nA. Oak\nC. Elm'].map((key) => [
      JSON.stringify(key),
      `${TREES}\n${key}`,
      [{ kind: 'several', answer: 'Oak', also: ['Elm'] }],
    ]),
    [
      'an answer to refuse',
      '1. q?\nAnswer: Lime (accept Linden, not Lemon)',
      [{ also: ['Linden'] }],
    ],
    [
      'rounds named by their titles among the answers',
      '## Round 1: Trees\n1. q?\n## Round 2: Birds\n1. r?\n## Answers\n### Birds\n1. Wren\n### Trees\n1. Ash',
      [{ answer: 'Ash' }, { answer: 'Wren' }],
    ],
    [
      'a passage for some questions',
      'Questions 1-2 refer to Bo.\n\n1. q?\nAns: Ash\n\n2. r?\nAns: Elm\n\n3. s?\nAns: Oak',
      [{}, { question: 'Questions 1-2 refer to Bo.\n\nr?' }, { question: 's?' }],
    ],
    ['a marked attempt', `${TREES}\nYour answer: B\nCorrect answer: A`, [{ answer: 'Oak' }]],
    [
      'a question that starts like a detail',
      `${GOOD}\n\nType: one word\nA) x\nB) y\nANSWER: A`,
      [{}, { question: 'Type: one word', answer: 'x' }],
    ],
    [
      'hard line breaks',
      '1. **Question: q?**\nA) Cod\\\n**B) Oak**\\\nC) Eel',
      [{ question: 'q?', answer: 'Oak', wrong: ['Cod', 'Eel'] }],
    ],
    [
      'a picture above the key',
      `${TREES}\n![](https://example.org/a.png)\nAnswer: A`,
      [{ question: 'Which?', image: 'https://example.org/a.png' }],
    ],
    [
      'parts in bold among the answers',
      '## Part A\n1. q?\n## Part B\n2. r?\n\n## Answers\n**Part A**\n1. Ash\n**Part B**\n2. Elm',
      [{ answer: 'Ash', explanation: undefined }, { answer: 'Elm' }],
    ],
    [
      'a remark with a title',
      `1. ${GOOD}\n\n**Why not A:**\nIt is small.\n\n2. ${TREES}\nAnswer: A`,
      [{ explanation: 'Why not A:\nIt is small.' }, { category: undefined }],
    ],
  ])('with %s is read as meant', (_, file, questions) => {
    expect(read(file)).toMatchObject({ questions, skipped: [], warnings: [] });
  });

  test.each([
    ['a star that is its own', '2. q?\na) int*\nb) int', /No choice is marked/],
    ['choices in columns', '2. q?\nA. Oak    C. Elm\nB. Cod    D. Eel\nAnswer: A', /in order/],
    ['two keys', `${TREES}\nAnswer: A\nCorrect: B`, /two different/],
    [
      'pairs to match',
      '2. Match them.\n   1. Oak a. Fish\n   2. Cod b. Tree\nAnswer: 1-b, 2-a',
      /matching/,
    ],
  ])('skips a question with %s', (_, text, cause) => {
    expect(read(`${GOOD}\n\n${text}`).skipped).toMatchObject([
      { cause: expect.stringMatching(cause) },
    ]);
  });
});

test.each([
  ['an answer that may go on', '1. q?\nAnswer: Royal Botanic\nGardens Kew', /answer is whole/],
  ['a paragraph between questions', '1. q?\nAns: Ash\n\nA bus left.\n\n2. r?\nAns: Elm', /kept/],
  ['code in a column of its own', 'Question,Answer,Code\nWhat prints?,2,print(1 + 1)', /not used/],
  ['a list for an answer', '1. q?\nAnswer:\n- Ash\n- Elm', /Every listed/],
  ['one answer too few', '1. q?\n2. r?\n3. s?\n\nAnswers\n1. Ash\n2. Elm', /by its position/],
  ['choices in unknown labels', '1. q?\n① Ash\n② Elm\nAnswer: ②', /a letter for an answer/],
  ['choices inside a cell', 'Question,Answer\nq? a) Ash b) Elm,b', /a letter for an answer/],
  ['a picture after its answer', '1. q?\nAnswer: Ash\n![](https://example.org/a.png)', /picture/],
  ['a row for each choice', 'Question,Answer,OK\nq?,Ash,0\nq?,Elm,1\nq?,Oak,0', /Half the file/],
])('a file with %s gets a warning', (_, file, warning) => {
  expect(read(file).warnings).toContainEqual(expect.stringMatching(warning));
});

test.each([
  '::Q1 Short Answer:: q? {=Oak ~Cod}\n\n::Q2:: r? {=Elm ~Eel}',
  '1. q? {\n= Oak\n~ Cod\n}\n\n2. r? {\n= Elm\n~ Eel\n}',
])('GIFT is not taken for a typed quiz: %j', (file) => {
  expect(choicesIn(file).map((each) => each.slice(1))).toEqual([
    ['Oak', 'Cod'],
    ['Elm', 'Eel'],
  ]);
});

test.each([
  'A) Cod B) Oak, or ash C) Eel',
  'a. Cod<br>b. Oak, or ash<br>c. Eel',
  'a-> Cod || b-> Oak, or ash || c-> Eel',
  "{'A': 'Cod', 'B': 'Oak, or ash', 'C': 'Eel'}",
])('lettered choices in one cell are split at their letters: %s', (cell) => {
  expect(choicesIn(`Question,Options,Answer\nq?,"${cell}",B`)).toEqual([
    ['q?', 'Oak, or ash', 'Cod', 'Eel'],
  ]);
});

test('a key names a choice by its own letter, not its place', () => {
  const choices = [
    { id: 'b', text: 'Oak' },
    { id: 'a', text: 'Cod' },
  ];
  expect(choicesIn(JSON.stringify([{ question: 'q?', choices, correct: 'b' }]))).toEqual([
    ['q?', 'Oak', 'Cod'],
  ]);
});

test('a flag for each choice is not taken for their places', () => {
  const file = '[{ "question": "q?", "options": ["Oak", "Cod", "Eel"], "correct": [1, 0, 0] }]';
  expect(problemOf(file)).toMatch(/is not the letter, number or text/);
});

test('feedback joins no question or choice', () => {
  const file = '1. q?\n... Think.\n+   Good.\n*a) Oak\n... Yes.\nb) Cod\nIncorrect. It swims.';
  expect(choicesIn(file)).toEqual([['q?', 'Oak', 'Cod']]);
  expect(read(file).warnings).toEqual([expect.stringMatching(/feedback.*lines 2, 3, 5 and 7/)]);
});

test('initials in a cell are not letters', () => {
  const file = 'Question,Options,Answer\nq?,A. Ash|B. Birch|G. Gum,G. Gum';
  expect(choicesIn(file)).toEqual([['q?', 'G. Gum', 'A. Ash', 'B. Birch']]);
});
