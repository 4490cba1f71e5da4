import { expect, test } from 'vitest';
import { PACK_LIMITS } from '../../../src/packs/pack.ts';
import { problemOf, read, workbook, zip } from './files.ts';

const lines = (count, line) => Array.from({ length: count }, (_, at) => line(at)).join('\n');
const table = (count) => `Question,Answer,Wrong\n${lines(count, (at) => `q${at},x,y`)}`;
const bytes = (text) => Buffer.from(text, 'latin1');
const PAST_UNZIPPED = ' '.repeat(41 * 1024 * 1024);

test.each([
  ['.xls', bytes('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), /\.xls.*Save it as \.xlsx/],
  ['.ods', zip({ mimetype: '', 'content.xml': '' }), /\.ods.*Save it as \.xlsx/],
  ['.docx', zip({ 'word/document.xml': '' }), /Word.*spreadsheet/],
  ['.apkg', zip({ 'collection.anki21b': '' }), /Notes in Plain Text/],
  ['.rar', 'Rar!\x1a', /Unpack it/],
  ['PDF', '%PDF-1.7', /PDF.*spreadsheet/],
  ['PNG', bytes('\x89PNG\r\n\x1a\n'), /picture/],
  ['JPEG', bytes('\xff\xd8\xff\xe0'), /picture/],
  ['a web page', '<!DOCTYPE html>\n<html>', /web page/],
  ['a program', bytes('\x7fELF\x02\x01\x01\0\0\0\0\0\0\0\0\0'), /not a text file/],
  ['prose', 'Dear class\nThe quiz is on Friday.', /not one that Quizeh reads/],
  ['nothing', '', /empty/],
  ['blank lines', ' \r\n\r\n', /empty/],
])('%s is refused with the way out', (_, file, problem) => {
  expect(problemOf(file)).toMatch(problem);
});

test('a pack at the limit is read, beside a row that is skipped', () => {
  const { questions, skipped } = read(`${table(PACK_LIMITS.questions)}\nbad,,`);
  expect([questions.length, skipped.length]).toEqual([PACK_LIMITS.questions, 1]);
});

test.each([
  ['size', () => Buffer.alloc(PACK_LIMITS.bytes + 1, 'a'), /limit of 5 MB/],
  ['questions', () => table(PACK_LIMITS.questions + 1), /20,000 questions/],
  ['rows', () => table(50_000), /20,000 questions/],
  ['exported size', () => lines(5000, (at) => `q${at}\t${'x'.repeat(290)}${at}`), /their export/],
  ['columns of CSV', () => `Question,Answer\n${'x,'.repeat(101)}`, /100 columns/],
  [
    'columns of a sheet',
    () => workbook({ a: '<row><c r="XFD1"><v>1</v></c></row>' }),
    /100 columns/,
  ],
  ['rows of a sheet', () => workbook({ a: '<row r="999999999"><c><v>1</v></c></row>' }), /damaged/],
  ['sheets', () => workbook(Object.fromEntries(Array(101).fill([]).entries())), /100 sheets/],
  ['declared unzipped size', () => workbook({ a: PAST_UNZIPPED }), /40 MB/],
  ['real unzipped size', () => workbook({ a: PAST_UNZIPPED }, { declaredSize: 999 }), /damaged/],
  [
    'text, by a shared string',
    () =>
      workbook(
        { a: '<row><c t="s"><v>0</v></c></row>'.repeat(50) },
        { parts: { 'xl/sharedStrings.xml': `<sst><si><t>${'x'.repeat(1e6)}</t></si></sst>` } },
      ),
    /40 MB/,
  ],
  [
    'text, by an alias',
    () => `a: &a [${'x'.repeat(1e6)}]\n${lines(50, (at) => `q${at}: *a`)}`,
    /40 MB/,
  ],
  ['JSON nesting', () => '['.repeat(100_000), /20 levels/],
  ['JSON values', () => `{"questions":[${'1,'.repeat(500_000)}1]}`, /500,000 values/],
  ['YAML nesting', () => `a: ${'['.repeat(100_000)}`, /20 levels/],
  ['YAML aliases', () => `a: &a [b]\n${lines(1001, (at) => `q${at}: *a`)}`, /1,000 \*references/],
])('a file past the limit on %s is refused', (_, file, problem) => {
  expect(problemOf(file())).toMatch(problem);
});

test('aliases of aliases are not expanded', () => {
  const chain = lines(
    30,
    (at) => `n${at + 1}: &n${at + 1} [${Array(9).fill(`*n${at}`).join(', ')}]`,
  );
  const { questions, skipped } = read(`n0: &n0 [x]\n${chain}\nlast: [y]`);
  expect([questions.length, skipped.length]).toEqual([2, 30]);
});
