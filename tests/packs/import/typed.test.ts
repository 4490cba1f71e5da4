import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cardsIn, choicesIn, problemOf, read } from './files.ts';

const GOOD = 'Capital?\nA) Hull\nB) Ottawa\nANSWER: B';
const QUIZ = [
  ['Which tree bears acorns?', 'Oak', 'Elm', 'Fir'],
  ['Name the bird that lays the largest egg.', 'Ostrich', 'Wren', 'Swan'],
  ['Which metal is liquid at home?', 'Mercury', 'Tin', 'Lead'],
];
const CARDS = QUIZ.map((each) => each.slice(0, 2));

/** The quiz with its right choice first, second and third in turn. `list` writes the choices. */
function typed(shape, between = '\n\n', quiz = QUIZ) {
  const blocks = quiz.map(([q, a, ...wrong], at) => {
    const place = at % (wrong.length + 1);
    const choices = wrong.toSpliced(place, 0, a);
    const list = (line, join = '\n') =>
      choices.map((text, i) => line(text, 'ABCDEFGHIJ'[i], text === a, i + 1)).join(join);
    return shape({ n: at + 1, q, a, key: 'ABCDEFGHIJ'[place], list });
  });
  return blocks.join(between);
}
const plain = (text) => text;
const lettered = (text, letter) => `${letter}) ${text}`;
const small = (text, letter) => `${letter.toLowerCase()}. ${text}`;
const marking = (mark) => (text, letter, isRight) =>
  isRight ? mark.replace('#', letter).replace('@', text) : `${letter}) ${text}`;
const unanswered = typed(({ n, q, list }) => `${n}. ${q}\n${list(lettered)}`);
const asked = typed(({ n, q }) => `${n}. ${q}`, '\n');

describe('choices', () => {
  test.each([
    ...[
      '*#) @',
      '#) *@',
      '#) @*',
      '#) @ *',
      '#) @ ✅',
      '✓ #) @',
      '#) @ (correct)',
      '#) @ - Correct answer',
      '#) @ <- correct',
      '#) **@**',
      '**#) @** ✅',
    ].map((mark) => [mark, typed(({ n, q, list }) => `${n}. ${q}\n${list(marking(mark))}`)]),
    ...[
      'ANSWER:#',
      'Answer : #',
      'Ans. #',
      'Ans - (#)',
      'Correct answer: #) @',
      'Correct: @',
      'The correct answer is #.',
      '**Answer: #**',
      '**Correct Answer:** #. @',
      '✅ **Answer:** # (@)',
      '> *Answer: Option #*',
      'Réponse : #',
      'Answer:\n#',
      'Answer: ||#||',
      '#',
      '@',
      '<details><summary>Answer</summary>#</details>',
      '<details>\n<summary><b>Show answer</b></summary>\n\n**#) @**\n\n</details>',
      '<details><summary><b>Answer</b></summary>\n<p>\n\n#### Answer: #\n\n</p>\n</details>',
    ].map((line) => [
      line,
      typed(
        ({ n, q, a, key, list }) =>
          `${n}. ${q}\n${list(lettered)}\n${line.replace(/(?<!#)#(?!#)/, key).replace('@', a)}`,
      ),
    ]),
    ...[
      '#. @',
      '#) @',
      '(#) @',
      '#:-@',
      '#-@',
      'Q#. @',
      'Q#: @',
      'Q: @',
      'Question #\n@',
      'Question # of 3: @',
      '**#. @**',
      '#. **@**',
      '**Question #:** @',
      '### #. @\n',
      '#### @\n',
      '## Question #\n\n**Question:** @\n\n**Options:**',
      '#\\. **@**',
    ].map((start) => [
      start,
      typed(
        ({ n, q, key, list }) =>
          `${start.replace(/(?<!#)#(?!#)/, n).replace('@', q)}\n${list(lettered)}\nAnswer: ${key}`,
      ),
    ]),
    ['boxes', typed(({ q, list }) => `${q}\n\n${list((t, _, r) => `- [${r ? 'x' : ' '}] ${t}`)}`)],
    ['bare boxes', typed(({ q, list }) => `${q}\n${list((t, _, r) => `[${r ? '*' : ' '}] ${t}`)}`)],
    [
      'boxes and letters',
      typed(({ q, list }) => `## ${q}\n${list((t, l, r) => `* [${r ? 'X' : ' '}] ${l}. ${t}`)}`),
    ],
    ['a plus', typed(({ q, list }) => `${q}\n${list((t, _, r) => `${r ? '+' : '-'} ${t}`)}`)],
    [
      'bullets',
      typed(({ n, q, a, list }) => `${n}. ${q}\n${list((t) => `  * ${t}`)}\n  Answer: ${a}`),
    ],
    [
      'bold bullets',
      typed(({ n, q, list }) => `${n}. ${q}\n${list((t, _, r) => (r ? `- **${t}**` : `- ${t}`))}`),
    ],
    [
      'bold letters',
      typed(({ q, a, list }) => `**${q}**\n${list((t, l) => `- **${l}.** ${t}`)}\n\nAnswer: ${a}`),
    ],
    ['a star after', typed(({ q, list }) => `${q}\n${list((t, _, r) => (r ? `${t}*` : t))}`)],
    ['a star before', typed(({ q, list }) => `${q}\n${list((t, _, r) => (r ? `*${t}` : t))}`)],
    ['no labels', typed(({ q, key, list }) => `${q}\n${list(plain)}\nAnswer: ${key}`)],
    ['no labels at all', typed(({ q, a, list }) => `${q}\n${list(plain)}\n${a}`)],
    ['no blank lines', typed(({ q, key, list }) => `${q}\n${list(small)}\n${key}`, '\n')],
    [
      'tabs',
      typed(({ n, q, list }) => `${n}.\t${q}\n${list(marking('*#) @')).replaceAll(' ', '\t')}`),
    ],
    [
      'one line',
      typed(({ n, q, key, list }) => `${n}. ${q} ${list(lettered, ' ')} Answer: ${key}`, '\n'),
    ],
    ['a row', typed(({ n, q, key, list }) => `${n}. ${q}\n${list(small, '    ')}\nKey: ${key}`)],
    [
      'numbers',
      typed(
        ({ n, q, list }) => `${n}. ${q}\n${list((t, _, __, i) => `  ${i}. ${t}`)}\nAnswer: ${n}`,
      ),
    ],
    [
      'named lines',
      typed(
        ({ q, list }) => `${q}\n${list((t, _, r) => `${r ? 'SOLUTION' : 'OPTION'}:${t}`)}`,
        '\n',
      ),
    ],
    [
      'a list of keys',
      `${unanswered}\n\n## Answer Key\n\n1. A\n2. **B** - It is huge.\n3. C) Mercury`,
    ],
    ['keys on a line', `${unanswered}\n\nAnswers: 1-A, 2-B, 3-C`],
    ['keys under a line', `${unanswered}\n\n**Answers**\n1a 2b 3c`],
    ['keys by name', `${unanswered}\n\nANSWERS\nQ1: A\nQ2: B\nQ3: C`],
    [
      'a table of keys',
      `${unanswered}\n\n### Answers\n| Question | Answer |\n|---|---|\n| 1 | A |\n| 2 | B |\n| 3 | C |`,
    ],
    [
      'a table in Markdown',
      `# Quiz\n\n| Question | A | B | C | Answer |\n|:--|---|---|---|---|\n${typed(({ q, key, list }) => `| ${q} | ${list(plain, ' | ')} | **${key}** |`, '\n')}`,
    ],
    [
      "an assistant's greetings",
      `Sure! Here is a short quiz on nature:\n\n---\n\n${typed(({ q, key, list }) => `${q}\n${list(lettered)}\nAnswer: ${key}`)}\n\nWould you like more questions?`,
    ],
  ])('are read with %j', (_, file) => {
    expect(choicesIn(file)).toEqual(QUIZ);
    const { skipped, warnings, questions } = read(file);
    expect([skipped, warnings, questions.at(-1).explanation]).toEqual([[], [], undefined]);
  });

  test.each([
    ['starts like a choice', 'J. Cartier sailed from?'],
    ['starts like the first choice', 'A. Y. Jackson painted?'],
    ['starts like the next choice', 'C. D. Howe was?'],
    ['starts like an answer', 'Answer: yes or no?'],
    ['starts with a number', '12 Angry Men is by?'],
    ['starts with a sum', '5 - 3 = ?'],
    ['has two lines', 'Read this.\nThen answer.'],
    ['lists statements', 'Which are true?\n1. Ice is hot.\n2. Snow is cold.'],
  ])('a question that %s needs no blank line above it', (_, question) => {
    expect(choicesIn(`${GOOD}\n${question}\nA. x\nB. y\nANSWER: A`)).toEqual([
      ['Capital?', 'Ottawa', 'Hull'],
      [question, 'x', 'y'],
    ]);
  });

  test.each([
    ['wrapped', 'q\nA) x\nmore\nB) y\nANSWER: A', ['q', 'x\nmore', 'y']],
    ['stars of their own', 'q\nA) char*\nB) int\nANSWER: B', ['q', 'int', 'char*']],
    ['letters', 'q\nA) C\nB) A\nC) B\nANSWER: A', ['q', 'C', 'A', 'B']],
    [
      'signs',
      '# T\n1. q\nA) 2*3*4\nB) __init__\nC) 2**3**4\nANSWER: A',
      ['q', '2*3*4', '__init__', '2**3**4'],
    ],
    ['named', 'Q: q\nCorrect: x\nWrong: y\nWrong: z', ['q', 'x', 'y', 'z']],
  ])('may be %s', (_, file, choices) => {
    expect(choicesIn(file)).toEqual([choices]);
  });

  test.each([
    'A) x\nB) y\nC) z\nAnswer: A and C',
    '- [x] x\n- [ ] y\n- [x] z',
    'a) x\nb) y\nc) z\nAnswers: a) x, c) z',
  ])('of which several are right: %j', (choices) => {
    expect(read(`Which?\n${choices}`).questions).toEqual([
      { question: 'Which?', kind: 'several', answer: 'x', also: ['z'], wrong: ['y'] },
    ]);
  });

  test.each([
    ['no answer', 'q\nA) x\nB) y', /No choice is marked/],
    ['an answer that is no choice', 'q\nA) x\nB) y\nANSWER: C', /“C” is not/],
    ['a missing letter', 'q\nA) x\nC) y\nANSWER: A', /in order/],
    ['a missing last letter but one', 'q\nA) x\nB) y\nD) z\nANSWER: A', /in order/],
    ['a letter beside the wrong text', 'q\nA) x\nB) y\nANSWER: A) y', /two different/],
    ['a tick that the key denies', 'q\nA) x ✅\nB) y\nANSWER: B', /two different/],
  ])('with %s are reported, and cost no other question', (_, text, cause) => {
    expect(read(`${text}\n${GOOD}`)).toMatchObject({
      questions: [{ question: 'Capital?', answer: 'Ottawa' }],
      skipped: [{ where: 'Line 1', cause: expect.stringMatching(cause) }],
    });
  });

  test('with no key anywhere are refused, and the first is never assumed', () => {
    expect(problemOf(unanswered)).toMatch(/No choice is marked/);
    expect(problemOf(typed(({ q, list }) => `${q}\n${list(plain)}`))).toMatch(/no right answer/);
    expect(read(`${GOOD}\n\nq\nA) x\nB) y`).skipped).toMatchObject([{ where: 'Line 6' }]);
  });
});

describe('answers to type', () => {
  test.each([
    ['Q and A', typed(({ q, a }) => `Q: ${q}\nA: ${a}`)],
    ['numbered Q and A', typed(({ n, q, a }) => `Q${n}. ${q}\nA${n}. ${a}`, '\n')],
    ['an answer line', typed(({ n, q, a }) => `${n}) ${q}\n\nAnswer: ${a}.`)],
    ['an answer on the line', typed(({ n, q, a }) => `${n}. ${q} **Answer:** ${a}`, '\n')],
    [
      'a list',
      `${asked}\n\nAnswers\n\n1. Oak.\n2. Ostrich (by far)\n3. Mercury — it melts at −39 °C`,
    ],
    [
      'a list that repeats',
      `${asked}\n\n## Answers\n${typed(({ n, q, a }) => `${n}. ${q} **${a}**`)}`,
    ],
    ['a list on a line', `${asked}\nAnswers:\n1. Oak 2. Ostrich 3. Mercury`],
  ])('are read from %s', (_, file) => {
    expect(cardsIn(file)).toEqual(CARDS);
    expect(read(file)).toMatchObject({
      skipped: [],
      warnings: [],
      questions: Array(3).fill({ kind: 'typed' }),
    });
  });

  test.each([
    ['the line under each', typed(({ n, q, a }) => `${n}. ${q}\n   - ${a}`)],
    ['pairs of lines', typed(({ q, a }) => `${q}\n${a}`)],
    ['the end of each line', typed(({ n, q, a }) => `${n}. ${q} – ${a}`, '\n')],
    ['a list with no heading', `${asked}\n\n1. Oak\n2. Ostrich\n3. Mercury`],
    ['a list with no numbers', `${asked}\n\nAnswers\nOak\nOstrich\nMercury`],
  ])('are taken from %s with a warning', (_, file) => {
    expect(cardsIn(file)).toEqual(CARDS);
    expect(read(file).warnings).toEqual([expect.stringMatching(/check/)]);
  });

  test('keep what else is accepted, their points and their remarks', () => {
    const file = `1. Land of tulips? (2 points)\nAnswer: Netherlands (also accept Holland)
2. Year of the Great Fire?\nAnswer: ~1666\n0 points\nDifficulty: hard\nExplanation: It began\nin a bakery.`;
    expect(read(file).questions).toEqual([
      {
        question: 'Land of tulips?',
        kind: 'typed',
        answer: 'Netherlands',
        also: ['Holland'],
        points: 2,
      },
      {
        question: 'Year of the Great Fire?',
        kind: 'number',
        answer: '~1666',
        points: 0,
        difficulty: 6,
        explanation: 'It began\nin a bakery.',
      },
    ]);
  });
});

describe('rounds', () => {
  const one = 'Round 1: Trees\n1. Acorns?\n2. Conkers?\n\n';
  const two = 'Round 2: Birds\n1. Largest?\n2. Smallest?\n\n';
  const [trees, birds] = ['1. Oak\n2. Chestnut\n\n', '1. Ostrich\n2. Hummingbird\n\n'];
  const rounds = (file) =>
    read(file).questions.map(({ category, answer }) => `${category} ${answer}`);
  const ALL = [
    'Round 1: Trees Oak',
    'Round 1: Trees Chestnut',
    'Round 2: Birds Ostrich',
    'Round 2: Birds Hummingbird',
  ];

  test.each([
    ['after each', `${one}Answers\n${trees}${two}Answers\n${birds}`],
    ['at the end', `${one}${two}ANSWERS\n\nRound 1\n${trees}Round 2\n${birds}`],
    ['at the end, unnamed', `${one}${two}Answers:\n${trees}${birds}`],
    ['out of order', `${one}${two}Round 2 answers\n${birds}Round 1 answers\n${trees}`],
    [
      'numbered straight through',
      `${one}Round 2: Birds\n3. Largest?\n4. Smallest?\n\nAnswers\n1. Oak\n2. Chestnut\n3. Ostrich\n4. Hummingbird`,
    ],
  ])('have their answers %s', (_, file) => {
    expect(rounds(file)).toEqual(ALL);
    expect(read(file)).toMatchObject({ skipped: [], warnings: [] });
  });

  test("never lend one round's answer to another", () => {
    const file = `${one}${two}Answers\n\nRound 1\n1. Oak\n\nRound 2\n${birds}`;
    expect(rounds(file)).toEqual(ALL.toSpliced(1, 1));
    expect(read(file).skipped).toMatchObject([{ where: 'Line 3' }]);
    expect(rounds(`${one}${two}Answers\n${birds}`)).toEqual(ALL.slice(2));
  });

  test.each(['## Towns', '**Towns**', 'Towns', 'Category: Towns', 'Towns\n====='])(
    'are named by %j',
    (heading) => {
      expect(rounds(`1. ${GOOD}\n\n${heading}\n\n2. q\nA) x\nB) y\nANSWER: A`)[1]).toBe('Towns x');
    },
  );
});

describe('the text around a question', () => {
  const CODE = '```py\nif x:\n\n    # a) no\n    print(2 * 3)\n```';

  test('keeps code as it was typed, in the question and its choices', () => {
    const file = `1. What prints?\n\n${CODE.replace(/^(?=.)/gm, '   ')}\n\n- [ ] \`**a**\`\n- [x]\n${CODE}\n- [ ] none`;
    expect(choicesIn(file)).toEqual([[`What prints?\n${CODE}`, CODE, '`**a**`', 'none']]);
  });

  test.each(['', '1. '])('keeps a paragraph of context above %j', (number) => {
    const file = ['A band is on tour.', 'A choir is late.'].map(
      (text, at) => `${text}\n\n${number && `${at + 1}. `}${GOOD}`,
    );
    expect(cardsIn(file.join('\n\n')).map(([question]) => question)).toEqual([
      'A band is on tour.\n\nCapital?',
      'A choir is late.\n\nCapital?',
    ]);
  });

  test('gives a passage to each of its questions', () => {
    const passage = 'Read the passage and answer the questions.\n\nThe ice broke.';
    const questions = cardsIn(
      `${passage}\n\n1. What broke?\nAnswer: Ice\n\n2. Did what?\nAnswer: Broke`,
    );
    expect(questions.map(([question]) => question)).toEqual([
      `${passage}\n\nWhat broke?`,
      `${passage}\n\nDid what?`,
    ]);
  });

  test.each([
    ['Feedback: Since 1857.', 'Since 1857.'],
    ['Since 1857.', 'Since 1857.'],
    [
      '\n**Explanation:**\n\n- A) is too small.\n- B) is right.',
      '- A) is too small.\n- B) is right.',
    ],
    ['Explanation:\n1. It is central.\n2. It is safe.', '1. It is central.\n2. It is safe.'],
  ])('takes %j for the explanation', (text, explanation) => {
    expect(read(`1. ${GOOD}\n${text}\n\n2. q\nA) x\nB) y\nANSWER: A`)).toMatchObject({
      questions: [{ question: 'Capital?', explanation }, { question: 'q' }],
      skipped: [],
    });
  });

  test('says where text is left out', () => {
    expect(read(`Answer them all, in ink.\n\n1. ${GOOD}`).notes).toContain(
      'Text that belongs to no question is left out (line 1).',
    );
  });
});

test.each([
  ['numbered boxes', '## q?\n1. [ ] x\n1. [x] y', [['q?', 'y', 'x']]],
  ['right and wrong', 'Q: q?\nWrong: x\nRight: y', [['q?', 'y', 'x']]],
  ['dashes before numbers', '1 – q?\n\n# Answers\n1 – 7', [['q?', '7']]],
  [
    'hard spaces',
    '1.\u00a0q?\na)\u00a0x\nb)\u00a0y\nBonne\u00a0réponse\u00a0: b',
    [['q?', 'y', 'x']],
  ],
  ['a choice of one letter', 'q?\n- [ ] R\n- [x] C\n- [ ] A dog', [['q?', 'C', 'R', 'A dog']]],
  ['a key in another language', 'Câu 1: q?\nA. x\nB. y\nĐáp án: B', [['q?', 'y', 'x']]],
  ['choices on one line', 'Question: q?\nOptions: x, y, z\nAnswer: y', [['q?', 'y', 'x', 'z']]],
  [
    'a kind in its title',
    '### Q1 — Multiple choice\n\nq?\n*   A) x\n*   B) y\n*   **Answer:** B',
    [['q?', 'y', 'x']],
  ],
  ['a tick and a remark', '1. q?\n- [ ] x\n- [x] y\n\nAnswer: It is so.', [['q?', 'y', 'x']]],
  [
    'places beside numbers',
    'q?\nAsh\nElm\n2\nr?\n3\n4\n5\n3',
    [
      ['q?', 'Elm', 'Ash'],
      ['r?', '5', '3', '4'],
    ],
  ],
  [
    'bullets for questions',
    '# T\n- q?\n  - Ash\n- r?\n  - Elm',
    [
      ['q?', 'Ash'],
      ['r?', 'Elm'],
    ],
  ],
  [
    'answers in italics',
    '1. q? *Ash*\n2. It flies. (False)',
    [
      ['q?', 'Ash'],
      ['It flies.', 'False', 'True'],
    ],
  ],
  [
    'a tie-break',
    '1. q?\nTie-break: r?\n\nAnswers\n1. Ash\nTie-break: 12',
    [
      ['q?', 'Ash'],
      ['r?', '12'],
    ],
  ],
  [
    'context for one question',
    '1. q?\nAnswer: Ash\n\nA bus left.\n\n2. r?\nAnswer: Elm',
    [
      ['q?', 'Ash'],
      ['A bus left.\n\nr?', 'Elm'],
    ],
  ],
])('a quiz with %s is read as meant', (_, file, rows) => {
  const { questions } = read(file);
  expect(questions.map(({ question, answer, wrong = [] }) => [question, answer, ...wrong])).toEqual(
    rows,
  );
});

test('points above a question are its own', () => {
  const file = 'Points: 2\n1. q?\nAnswer: Ash\n\nPoints: 3\n2. r?\nAnswer: Elm';
  expect(read(file).questions).toMatchObject([{ points: 2 }, { points: 3 }]);
});

test('any quiz, in any mix of styles, reads back as it was written', () => {
  const word = fc.stringMatching(/^[A-Z][bdfgmz][aeiou][bdfgmz]{1,4}( [a-z]{3,6}){0,2}$/);
  const row = fc.tuple(word, fc.uniqueArray(word, { minLength: 2, maxLength: 10 }));
  const quiz = fc
    .uniqueArray(row, { minLength: 1, maxLength: 6, selector: ([asked]) => asked })
    .map((rows) => rows.map(([asked, choices]) => [`${asked}?`, ...choices]));
  const style = fc.record({
    start: fc.constantFrom('', '#. ', 'Q#: ', '### #) ', 'Question #\n'),
    label: fc.constantFrom('#) ', '#. ', '(#) ', '- #: ', '  #.'),
    key: fc.constantFrom('star', 'tick', 'Answer: #', '**Answer:** #) @', 'Correct: @', 'list'),
    gap: fc.constantFrom('\n', '\n\n', '\r\n'),
    between: fc.constantFrom('\n', '\n\n', '\n\n---\n\n'),
  });
  fc.assert(
    fc.property(quiz, style, (rows, { start, label, key, gap, between }) => {
      const isListed = key === 'list' && start !== '';
      const body = typed(
        ({ n, q, a, key: letter, list }) => {
          const mark = (isRight) => (isRight && { star: '*', tick: ' ✅' }[key]) || '';
          const choices = list(
            (text, l, isRight) => label.replace('#', l) + text + mark(isRight),
            gap,
          );
          const line =
            isListed || mark(true)
              ? []
              : [key.replace('list', '#').replace('#', letter).replace('@', a)];
          return [start.replace(/(?<!#)#(?!#)/, n) + q, choices, ...line].join(gap);
        },
        between,
        rows,
      );
      const keys = isListed
        ? `\n\nAnswer key\n${typed(({ n, key: letter }) => `${n}. ${letter}`, gap, rows)}`
        : '';
      expect(choicesIn(body + keys)).toEqual(rows);
    }),
    { seed: 1, numRuns: 400 },
  );
});
