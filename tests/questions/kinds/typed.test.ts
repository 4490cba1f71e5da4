import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gistOf, isRight, readEntry } from '../../../src/questions/kinds/index.ts';
import { typed } from '../../../src/questions/kinds/typed/index.ts';
import { Lexicon } from '../../../src/questions/kinds/typed/lexicon.ts';

function lexicon(...questions) {
  const all = new Lexicon();
  for (const question of questions) all.add(question);
  return all;
}

/** In a pack whose other questions have the answers `others`. */
const asked = (answer: string, others: string[] = [], also: string[] = []) =>
  typed.ask(
    { answer, also },
    { lexicons: [lexicon({ answer, also }, ...others.map((other) => ({ answer: other })))] },
  );

test.each([
  [
    'Canberra',
    [' CANBERRA! ', 'canbera', 'Cnaberra', 'Canberras'],
    ['Canbra', 'Canberra2', 'Canberra+'],
  ],
  ['The Beatles', ['beatles', 'thebeatles', '"The Beatles"', 'les Beatles'], ['The', 'Beat']],
  ['L’Île-du-Prince-Édouard', ['ile du prince edouard', "l'ile du prince edouard"], ['Édouard']],
  ['La Paz', ['lapaz', 'Paz'], ['La Pas']],
  ['Paris', ['ｐａｒｉｓ'], ['Pari', 'Pariss']],
  ['Simon & Garfunkel', ['simon and garfunkel', 'Simon et Garfunkel'], ['Simon']],
  ['AC/DC', ['acdc', 'ac-dc'], ['AC']],
  ['R2-D2', ['r2d2', 'R2 D2'], ['R2-D3']],
  ['Apollo 11', ['apollo-11', 'Apollo11'], ['Apolo 11', 'Apollo 12', 'Apollo 1 1']],
  ['C', ['c', 'C.'], ['C++', 'C#', 'C-']],
  ['C++', ['c ++'], ['C', 'C+']],
  ['x-1', ['X − 1', 'x–1'], ['x+1', 'x1', 'x 1']],
  ['-x', ['−x'], ['x']],
  ['2(x+1)', ['2 (x + 1)'], ['2x+1']],
  ['x²', ['x^2'], ['x2', 'x']],
  ['H₂O', ['h2o'], ['HO']],
  ['a ≠ b', ['a≠b'], ['a = b']],
  ['3.14 m', ['3.14m'], ['314 m', '3:14 m']],
  ['.5 kg', ['.5kg'], ['5 kg']],
  ['O-', ['o-'], ['O', 'O+']],
  ['Henry VIII', ['henri viii'], ['Henry VII']],
  ['Vitamin C', ['vitamine c'], ['Vitamin A', 'Vitamin']],
  ['B major', ['b major'], ['A major']],
  ['?', ['?'], ['!', '.']],
  ['...', [' ... '], ['..', '?']],
  ['東京', ['東京。'], ['京都']],
  [
    '`print("a")`',
    ['print("a")', '`print("a")`', 'print(“a”)'],
    ['Print("a")', 'print(a)', 'print( "a")'],
  ],
  ['`necessary`', ['necessary'], ['Necessary', 'neccessary']],
  ['```py\nif a:\n  b\n```', ['if a:\r\n  b'], ['if a:\nb']],
])('%s', (answer, right, wrong) => {
  const marked = [...right, ...wrong].filter((text) => isRight(asked(answer), text));
  expect(marked).toEqual(right);
});

test('accepts the others too, each with its own slip', () => {
  const question = asked('Mumbai', [], ['Bombay']);
  expect(['bombai', 'Mumbay', 'Bombei'].map((text) => isRight(question, text))).toEqual([
    true,
    true,
    false,
  ]);
});

test('forgives no slip that is an answer or a choice elsewhere, nor any in homework', () => {
  const lexicons = [
    lexicon({ answer: 'x', wrong: ['Zambia'] }),
    lexicon({ answer: 'Gambier' }, { answer: 'Gambie' }),
  ];
  const question = typed.ask({ answer: 'The Gambia' }, { lexicons });
  expect(['zambia', 'Gambie', 'Gambya'].map((text) => isRight(question, text))).toEqual([
    false,
    false,
    true,
  ]);
  expect(
    ['Gambya', 'gambia'].map((text) => isRight(question, text, { forgivesSlips: false })),
  ).toEqual([false, true]);
});

test.each([
  ['où', 'ou', false],
  ['Co', 'CO', false],
  ['la tour', 'le tour', false],
  ['Moon', 'The Moon', true],
  ['Apple', 'An apple', true],
  ['Eau', 'L’eau', true],
])('%s beside %s', (answer, other, isLenient) => {
  const question = asked(answer, [other]);
  expect([isRight(question, answer), isRight(question, other)]).toEqual([true, isLenient]);
  expect(gistOf(question, answer) === gistOf(question, other)).toBe(isLenient);
});

test.each(['', '  ', '\u200B'])('%j is no answer', (value) => {
  expect(readEntry(asked('Paris'), { index: -1, value }, 'en')).toHaveProperty('refusal');
});

const check = (property: fc.IProperty<unknown[]>) =>
  fc.assert(property, { seed: 24, numRuns: 300 });
const anyText = fc.string({
  unit: fc.constantFrom(...Array.from('abeé AL’-+/.,1²`(&')),
  minLength: 1,
  maxLength: 12,
});
const word = fc.stringMatching(/^[b-h]{6,12}$/);

test('every answer accepts itself, whatever else its pack holds', () => {
  check(
    fc.property(fc.oneof(anyText, fc.string({ unit: 'grapheme' })), anyText, (answer, other) => {
      expect(isRight(asked(answer, [other]), answer, { forgivesSlips: false })).toBe(true);
    }),
  );
});

test('one changed letter is forgiven unless the pack has that word, and two never are', () => {
  check(
    fc.property(word, fc.nat(5), (answer, at) => {
      const slipped = answer.slice(0, at) + 'z' + answer.slice(at + 1);
      expect(isRight(asked(answer), slipped)).toBe(true);
      expect(isRight(asked(answer, [slipped]), slipped)).toBe(false);
      expect(isRight(asked(answer), `${slipped}z`)).toBe(false);
    }),
  );
});

test('answers with one gist get one mark', () => {
  const spelling = fc
    .array(fc.constantFrom('Henry', 'henri', 'V', 'the', 'A', 'major', '-', ' ', ' ', '!'), {
      minLength: 1,
      maxLength: 4,
    })
    .map((parts) => parts.join(''));
  check(
    fc.property(spelling, fc.array(spelling, { minLength: 40, maxLength: 40 }), (answer, texts) => {
      const question = asked(answer);
      const marks = new Map();
      for (const text of texts) {
        const gist = gistOf(question, text);
        expect(isRight(question, text)).toBe(marks.get(gist) ?? isRight(question, text));
        marks.set(gist, isRight(question, text));
      }
    }),
  );
});
