import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readPack } from '../../../src/packs/import/read-pack.ts';
import { writePack } from '../../../src/packs/write-pack.ts';
import { cardsIn, choicesIn, read, sample } from './files.ts';

const QUIZ = [
  ["Which city is Québec's largest?", 'Montréal', 'Laval', 'Gatineau', 'Lévis'],
  ['In 1867, who became prime minister?', 'Macdonald', 'Laurier', 'Cartier', 'Brown'],
  ['Who wrote "Anne of Green Gables"?', 'Montgomery', 'Atwood', 'Munro', 'Laurence'],
  ['What is 2*3*4?', '24', '9', '14', '234'],
  ['When did Nunavut become a territory?', '1999', '1949', '1982', '2005'],
];
const WITH_CHOICES = {
  'answers.csv': 'CSV table',
  'choices.csv': 'CSV table',
  'numbers.tsv': 'TSV table',
  'table.xlsx': 'Excel table',
  'kahoot.xlsx': 'Kahoot workbook',
  'open-trivia.json': 'Open Trivia DB JSON',
  'aiken.txt': 'Typed quiz',
  'quizeh.json': 'Quizeh JSON',
  'quiz-app.json': 'JSON list',
  'list.yaml': 'YAML list',
  'moodle.gift': 'GIFT (Moodle)',
  'moodle.xml': 'Moodle XML',
  'open-trivia-qa.txt': 'Typed quiz',
  'finnish.csv': 'CSV table',
  'no-header.csv': 'CSV table',
};
const CARDS = {
  'quizlet.txt': 'Quizlet export',
  'anki.txt': 'Anki text export',
  'red.yaml': 'Red-DiscordBot YAML',
};
const NAMES = Object.keys({ ...WITH_CHOICES, ...CARDS });

test.each(Object.entries(WITH_CHOICES))('%s is read as %s', (name, format) => {
  expect(read(sample(name))).toMatchObject({ format, skipped: [] });
  expect(choicesIn(sample(name))).toEqual(QUIZ);
});

test.each(Object.entries(CARDS))('%s is read as %s', (name, format) => {
  expect(read(sample(name))).toMatchObject({ format, skipped: [] });
  expect(cardsIn(sample(name))).toEqual(QUIZ.map((choices) => choices.slice(0, 2)));
});

describe.each(NAMES.filter((name) => !name.endsWith('.xlsx')))('%s reads the same', (name) => {
  test.each([
    ['with a byte order mark', (text) => `\ufeff${text}`],
    ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in Windows-1252', (text) => Buffer.from(text, 'latin1')],
    ['with accents apart from their letters', (text) => text.normalize('NFD')],
    ['with CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['with CR', (text) => text.replaceAll('\n', '\r')],
    ['double-spaced', (text) => `\n${text.replaceAll('\n', '\n\n')}`],
    ['with spaces at line ends', (text) => text.replaceAll('\n', '  \n')],
    ['with no last line break', (text) => text.trimEnd()],
    ['in a code fence', (text) => `\`\`\`text\n${text}\`\`\`\n`],
  ])('%s', (_, save) => {
    const { questions } = read(sample(name));
    expect(read(save(sample(name).toString()))).toMatchObject({ questions, skipped: [] });
  });
});

test.each(NAMES)('%s, damaged at random, gives a pack that exports, or a cause', (name) => {
  const bytes = sample(name);
  const edit = fc.tuple(
    fc.nat(bytes.length),
    fc.nat(12),
    fc.string({
      unit: fc.constantFrom(...Array.from('",;:\t\n\0 []{}<>&*#-|\\%A1é')),
      maxLength: 4,
    }),
  );
  fc.assert(
    fc.property(fc.array(edit, { minLength: 1, maxLength: 4 }), (edits) => {
      const damaged = edits.reduce(
        (file, [at, cut, text]) =>
          Buffer.concat([file.subarray(0, at), Buffer.from(text), file.subarray(at + cut)]),
        bytes,
      );
      const reading = readPack(damaged);
      expect(reading.problem ?? '').not.toMatch(/unexpectedly/);
      if (!reading.ok) return;
      expect(read(writePack(reading.questions)).questions).toEqual(reading.questions);
    }),
    { seed: 1, numRuns: 150 },
  );
});
