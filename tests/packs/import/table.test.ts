import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPack } from '../../../src/packs/import/read-pack.ts';
import { cardsIn, choicesIn, problemOf, read } from './files.ts';

const CAPITAL = [['Capital?', 'Ottawa', 'Hull', 'York']];
const WRONG = 'Question,Answer,Wrong 1,Wrong 2\n';
const KEYED = 'Question,A,B,C,Correct\n';

describe('headers', () => {
  test.each([
    ['in any case and order', 'WRONG_2,correct answer,wrong_1,QUESTION\nYork,Ottawa,Hull,Capital?'],
    [
      'in camel case',
      'questionText,rightAnswer,distractorA,distractorB\nCapital?,Ottawa,Hull,York',
    ],
    [
      'in French',
      'Énoncé;Bonne réponse;Mauvaise réponse 1;Mauvaise réponse 2\nCapital?;Ottawa;Hull;York',
    ],
    ['repeated', 'Question,Answer,Answer,Answer,Correct\nCapital?,Hull,Ottawa,York,2'],
    ['spelled out', 'Question,Choice one,Choice two,Choice three,Key\nCapital?,Hull,Ottawa,York,2'],
    [
      'of choices out of order',
      'Question,Option C,Option B,Option A,Answer\nCapital?,York,Ottawa,Hull,B',
    ],
    ['of choices from 0', 'Question,opt0,opt1,opt2,Correct\nCapital?,Hull,Ottawa,York,1'],
    [
      'beside question numbers',
      'Question,Question text,Answer,Wrong,Wrong\n1,Capital?,Ottawa,Hull,York',
    ],
    ['merged over columns', 'Question,Answer,Wrong answers,\nCapital?,Ottawa,Hull,York'],
    ['of a list of wrong answers', 'Question,Answer,Wrong answers\nCapital?,Ottawa,Hull | York'],
    ['of a list of choices', 'Question,Choices,Answer\nCapital?,Hull;Ottawa;York,Ottawa'],
    [
      'of options that are all wrong',
      'Question,Answer,Option 1,Option 2\nCapital?,Ottawa,Hull,York',
    ],
    ['under a title', `Quiz 3,,,\n,,,\n${WRONG}Capital?,Ottawa,Hull,York`],
    ['given twice', `${WRONG}${WRONG}Capital?,Ottawa,Hull,York`],
    ['under a sep= line', 'sep=~\nQuestion~Answer~Wrong~Wrong\nCapital?~Ottawa~Hull~York'],
    ['with spaces around quotes', `${WRONG}"Capital?" , "Ottawa", Hull, "York"`],
    ['over rows that end in a comma', `${WRONG}Capital?,Ottawa,Hull,York,`],
  ])('%s', (_, file) => {
    expect(choicesIn(file)).toEqual(CAPITAL);
    expect(read(file).skipped).toEqual([]);
  });

  test('that are not used are named', () => {
    const { notes } = read('No,Question,Answer,Wrong,Hint\n1,q,x,y,think');
    expect(notes).toContain('Columns not used: “Hint”.');
  });

  test('may change part-way down', () => {
    const file = `${WRONG}q,x,y,z\n${KEYED}Capital?,Hull,Ottawa,York,B`;
    expect(choicesIn(file)).toEqual([['q', 'x', 'y', 'z'], ...CAPITAL]);
  });
});

describe('the right choice', () => {
  test.each([
    'B',
    'b',
    '(B)',
    'B.',
    'Option B',
    '2',
    '2.0',
    'Ottawa',
    'OTTAWA',
    'Ottawa (see week 2)',
    'B (see week 2)',
    'B) Ottawa',
  ])('may be given as %s', (key) => {
    expect(choicesIn(`${KEYED}Capital?,Hull,Ottawa,York,${key}`)).toEqual(CAPITAL);
  });

  test.each(['"2,3"', 'B and C', 'Ottawa|York'])('may be several, as %s', (key) => {
    expect(read(`${KEYED}Capital?,Hull,Ottawa,York,${key}`).questions).toEqual([
      { question: 'Capital?', kind: 'several', answer: 'Ottawa', also: ['York'], wrong: ['Hull'] },
    ]);
  });

  test.each([
    ['numbers on other rows', `${KEYED}q,2,3,1,1\nr,x,y,z,3`, '2'],
    ['texts on other rows', `${KEYED}q,2,3,1,1\nr,x,y,z,z`, '1'],
    ['letters on other rows', `${KEYED}q,C,A,B,A\nr,x,y,z,B`, 'C'],
    ['a heading that says number', 'Question,A,B,C,Correct number\nq,2,3,1,1', '2'],
    ['a heading that says text', 'Question,A,B,C,Correct text\nq,C,A,B,A', 'A'],
    ['an index from 0', 'Question,A,B,C,Correct index\nq,x,y,z,1\nr,x,y,z,0', 'y'],
    ['choices that start at 2', 'Question,Correct,Answer 2,Answer 3\n1+1,2,3,5', '2'],
    ['a gap among the choices', `${KEYED}q,x,,z,3`, 'z'],
    ['case, where only case differs', `${KEYED}q,CO,Co,co,Co`, 'Co'],
  ])('is settled by %s', (_, file, answer) => {
    expect(read(file).questions[0].answer).toBe(answer);
  });

  test.each([
    ['a number that is also a choice', `${KEYED}q,2,3,1,1`, /text or its place/],
    ['a letter that is also a choice', `${KEYED}q,C,A,B,A`, /text or its place/],
    [
      'sums beside only wrong answers',
      'Question,Answer,Option 1,Option 2\n1+1,2,1,3\n0+1,1,2,3\n5+2,7,5,6',
      /text or its place/,
    ],
  ])('is not guessed from %s', (_, file, problem) => {
    expect(problemOf(file)).toMatch(problem);
  });

  test('is found or refused, never mistaken, among small numbers', () => {
    const row = fc.tuple(
      fc.uniqueArray(fc.integer({ min: 0, max: 6 }), { minLength: 4, maxLength: 4 }),
      fc.nat(3),
    );
    const style = fc.constantFrom('text', 'letter', 'number');
    fc.assert(
      fc.property(fc.array(row, { minLength: 1 }), style, (rows, by) => {
        const lines = rows.map(([choices, place], at) => {
          const key = { text: choices[place], letter: 'ABCD'[place], number: place + 1 }[by];
          return [`q${at}`, ...choices, key].join();
        });
        const reading = readPack(Buffer.from(`Question,A,B,C,D,Correct\n${lines.join('\n')}`));
        for (const { question, answer } of reading.questions ?? []) {
          const [choices, place] = rows[Number(question.slice(1))];
          expect(answer).toBe(String(choices[place]));
        }
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});

describe('rows', () => {
  test.each([
    ['an unquoted comma', `${WRONG}In 1867, who?,x,y,z`, /don't line up/],
    ['an unquoted comma in a short row', `${WRONG}In 1867, who?,x,y`, /don't line up/],
    ['an unclosed quote', `${WRONG}"Who?,x,y,z`, /never closed/],
    ['no answer', `${WRONG}Who?,,y,z`, /no right answer/],
    ['a link to a sound', `${WRONG}Who? https://example.org/a.mp3,x,y,z`, /picture or sound/],
    ['a key that is no choice', `${KEYED}Who?,x,y,z,E`, /“E” is not/],
    ['a list of large numbers', 'Question,Answer,Wrong answers\nq,5,"1,000, 2,000"', /own column/],
    ['no key', `${KEYED}Who?,x,y,z,`, /No choice is marked/],
    ['every choice right', `${KEYED}Who?,x,y,z,"A,B,C"`, /at least one wrong/],
    ['a slip among numbers', `${KEYED}Who?,10,20,30,3`, /text or its place/],
  ])('with %s are skipped, and cost no other row', (_, file, cause) => {
    const good = file.startsWith(KEYED) ? 'Hull,Ottawa,York,Ottawa' : 'Ottawa,Hull,York';
    const whole = `${file}\n"Capital?",${file.includes('answers') ? 'Ottawa,"Hull,York"' : good}`;
    expect(choicesIn(whole)).toEqual(CAPITAL);
    expect(read(whole).skipped).toEqual([{ where: 'Line 2', cause: expect.stringMatching(cause) }]);
  });

  test('keep the line numbers of a text editor', () => {
    const file = `sep=,\r\n${WRONG}"Two\r\nlines",x,y,z\r\n\r\nbad,,y,z`;
    expect(read(file)).toMatchObject({
      questions: [{ question: 'Two\nlines' }],
      skipped: [{ where: 'Line 6' }],
    });
  });

  test('that two stray quotes join get a warning', () => {
    const { notes } = read(`${WRONG}"Who,x,y,z\nA ruler of 12",x,y,z`);
    expect(notes[0]).toMatch(/seems to hold other rows.*line 2/);
  });

  test.each([
    'map.png',
    'http://example.org/a.png',
    'javascript:alert(1)',
    'https://u:p@example.org/',
  ])('with %s in an image column are skipped', (image) => {
    const file = `Question,Answer,Wrong,Image\nq,x,y,${image}\nr,x,y,\ns,x,y,https://example.org/é`;
    const { skipped, questions } = read(file);
    expect(skipped).toEqual([{ where: 'Line 2', cause: expect.stringMatching(/https address/) }]);
    expect(questions.map((each) => each.image)).toEqual([undefined, 'https://example.org/%C3%A9']);
  });

  test.each([
    'Question,Answer,Wrong 1,Wrong 2,Wrong 3,Difficulty,Category,Explanation,Image',
    'Question,Réponse,Mauvaise réponse 1,Mauvaise réponse 2,Mauvaise réponse 3,Difficulté,Catégorie,Explication,Image',
  ])('of an export lose the apostrophe that defused them: %s', (header) => {
    const row = `'=1+1 is?,'+2,'-2,''@2,'tis,3,Sums,'=Because,https://example.org/a.png`;
    expect(read(`\ufeff${header}\r\n${row}\r\n`).questions).toEqual([
      {
        question: '=1+1 is?',
        answer: '+2',
        wrong: ['-2', "'@2", "'tis"],
        difficulty: 3,
        category: 'Sums',
        explanation: '=Because',
        image: 'https://example.org/a.png',
      },
    ]);
  });

  test('lose the letters typed in front of their choices', () => {
    expect(choicesIn(`${KEYED}Capital?,A) Hull,B) Ottawa,C) York,B`)).toEqual(CAPITAL);
  });

  test('keep their text exactly', () => {
    const texts = [
      '2*3*4',
      '@everyone',
      '[a](http://b)',
      '07',
      'a<b',
      '&amp;',
      '=1+1',
      'x'.repeat(81),
    ];
    const rows = [...texts, '"Hamlet" is', '12" ruler'].map((text) => [text, text, 'other']);
    expect(choicesIn(WRONG + rows.join('\n'))).toEqual(rows);
  });

  test('come back from any quoted text, with any separator', () => {
    const inner = fc.string({ unit: fc.constantFrom(...Array.from('",;|\t\n a\\')) });
    const cell = (name) => inner.map((text) => `${name}${text}.`);
    const row = fc.tuple(cell('q'), cell('x'), cell('y'));
    fc.assert(
      fc.property(row, fc.constantFrom(...Array.from(',;\t|')), (cells, separator) => {
        const lines = [['Question', 'Answer', 'Wrong'], cells].map((each) =>
          each.map((text) => `"${text.replaceAll('"', '""')}"`).join(separator),
        );
        expect(choicesIn(lines.join('\n'))).toEqual([cells]);
      }),
      { seed: 1 },
    );
  });
});

describe('two columns', () => {
  test.each([
    ['with a header', 'Term,Definition\ndog,"chien, chienne"\ncat,chat'],
    ['headed Q and A', 'Q\tA\ndog\tchien, chienne\ncat\tchat'],
    ['with commas', 'dog,"chien, chienne"\ncat,chat'],
    ['with semicolons', 'dog;chien, chienne\ncat;chat'],
  ])('are cards %s', (_, file) => {
    expect(cardsIn(file)).toEqual([
      ['dog', 'chien, chienne'],
      ['cat', 'chat'],
    ]);
  });
});
