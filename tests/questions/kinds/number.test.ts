import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  describeKey,
  describeResponse,
  isRight,
  markTogether,
} from '../../../src/questions/kinds/index.ts';
import { number } from '../../../src/questions/kinds/number/index.ts';
import { numberAnswer, readAmount } from '../../../src/questions/kinds/number/notation.ts';
import { LANGUAGES } from '../../../src/text/language.ts';

const asked = (answer: string) => number.ask({ answer }, {});

test.each([
  ['1,234', 1234, 1.234],
  ['3.142', 3.142, 3.142],
  ['1 234', 1234, 1234],
  ['1\u202F234,5', 1234.5, 1234.5],
  ['1,234,567', 1234567, 1234567],
  ['1,234.5', 1234.5, 1234.5],
  ['0,5', 0.5, 0.5],
  ['0,125', 0.125, 0.125],
  ['.5', 0.5, 0.5],
  ['1/2', 0.5, 0.5],
  ['-1 1/2', -1.5, -1.5],
  ['2½', 2.5, 2.5],
  ['−3', -3, -3],
  ['٤٢', 42, 42],
])('%s is %d in English and %d in French', (text, english, french) => {
  expect([readAmount(text, 'en'), readAmount(text, 'fr')]).toEqual([english, french]);
});

test.each([
  '',
  'ten',
  '12 34',
  '1/0',
  '0/0',
  '5²',
  '3 km',
  '1.2.3',
  '--3',
  '1e999',
  '9'.repeat(30),
])('%j is no number', (text) => expect(readAmount(text, 'en')).toBeUndefined());

test.each([
  ['42', [42], [42.0001, -42]],
  ['3.14±0.01', [3.13, 3.15, 3.142], [3.1299, 3.1501]],
  ['3.14 +/- 0.01', [3.15], [3.16]],
  ['0', [0], [1e-20]],
  ['0.1±0.2', [0.3, -0.1], [0.31]],
  ['1/3', [2 / 6], [0.333]],
  ['0.000000000000000000016', [1.6e-20], [1.7e-20, 0]],
  ['9007199254740990', [9007199254740990], [9007199254740991]],
])('%s', (answer, right, wrong) => {
  expect([...right, ...wrong].filter((guess) => isRight(asked(answer), guess))).toEqual(right);
});

test.each([
  ['~1665', '1665', '1665'],
  ['3.14 +/- 0.01', '3.14 ± 0.01', '3,14 ± 0,01'],
  ['384400', '384,400', '384\u00A0400'],
  ['1/3', '1/3', '1/3'],
])('the key %s reads %s, and %s in French', (answer, ...keys) => {
  expect(LANGUAGES.map((language) => describeKey(asked(answer), language))).toEqual(keys);
});

test.each([
  ['3,142', 'en', '3,142'],
  ['3,142 ± 0,005', 'fr', '3.142 ± 0.005'],
  ['0,5', 'fr', '0,5'],
  ['007', 'en', undefined],
  ['~5±1', 'en', undefined],
  ['5±-1', 'en', undefined],
  ['1914-1918', 'en', undefined],
] as const)('an author’s %s in %s is kept as %s', (written, language, kept) => {
  expect(numberAnswer(written, language)).toBe(kept);
});

test('the closest wins, and all who are equally near', () => {
  expect(markTogether(asked('~3.14'), [3.15, undefined, 3.13, 4])).toEqual([
    true,
    false,
    true,
    false,
  ]);
  expect(markTogether(asked('~1665'), [undefined])).toEqual([false]);
  expect(markTogether(asked('1665'), [1664, 1665])).toEqual([false, true]);
});

const thousandths = fc.integer({ min: -1e9, max: 1e9 });
const check = (property: fc.IProperty<unknown[]>) =>
  fc.assert(property, { seed: 24, numRuns: 300 });

test('the number that a verdict shows reads back as itself', () => {
  check(
    fc.property(
      thousandths,
      fc.constantFrom(1, 1000),
      fc.constantFrom(...LANGUAGES),
      (size, scale, language) => {
        const shown = describeResponse(asked('0'), size / scale, language);
        expect(readAmount(shown, language)).toBe(size / scale);
      },
    ),
  );
});

test('both ends of a range are in it, and nothing beyond them', () => {
  check(
    fc.property(thousandths, fc.nat(5000), fc.constantFrom(1, -1), (value, tolerance, side) => {
      const question = asked(`${value / 1000}±${tolerance / 1000}`);
      const marks = [0, 1].map((past) =>
        isRight(question, (value + side * (tolerance + past)) / 1000),
      );
      expect(marks).toEqual([true, false]);
    }),
  );
});
