import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../../src/base/package.ts';
import { PACK_LIMITS } from '../../../src/packs/pack.ts';
import { MEGABYTE, READING_LIMITS } from '../../../src/packs/import/limits.ts';
import { QUESTION_LIMITS } from '../../../src/questions/limits.ts';
import { read } from './files.ts';

const howTo = readFileSync(packagePath('docs/importing.md'), 'utf8').split(
  '## Check the preview',
)[0];
const page = readFileSync(packagePath('docs/import-formats.md'), 'utf8');
const megabytes = (bytes) => `${bytes / MEGABYTE} MB`;

test('each example is read as the format that it shows', () => {
  const examples = [...(howTo + page).matchAll(/^```(?!sh)\w+\n(.*?)^```/gms)];
  const readings = examples.map(([, example]) => read(example));
  expect(readings.map(({ format }) => format)).toEqual([
    'Typed quiz',
    'CSV table',
    'Typed quiz',
    'CSV table',
    'CSV table',
    'Kahoot table',
    'Quizlet export',
    'Anki text export',
    'JSON list',
    'Open Trivia DB JSON',
    'Red-DiscordBot YAML',
    'GIFT (Moodle)',
    'Quizeh JSON',
  ]);
  const answers = {
    'What is the capital of Canada?': 'Ottawa',
    'In 1867, how many provinces were there?': 'Four',
  };
  for (const { questions, skipped } of readings) {
    expect(skipped).toEqual([]);
    for (const { question, answer } of questions) expect(answer).toBe(answers[question]);
  }
});

test('the template is a whole game', () => {
  const reading = read(readFileSync(packagePath('docs/pack-template.csv')));
  expect(reading).toMatchObject({ skipped: [], notes: [] });
  expect(reading.questions.map(({ difficulty }) => difficulty)).toEqual([1, 2, 3, 4, 5, 6, 7]);
});

test('the limits are the real ones', () => {
  const stated = [...page.split('## Limits')[1].matchAll(/\| (\d[\d,]*(?: MB)?)/g)];
  expect(stated.map(([, figure]) => figure.replace(',', ''))).toEqual(
    [
      megabytes(PACK_LIMITS.bytes),
      PACK_LIMITS.questions,
      QUESTION_LIMITS.questionLength,
      QUESTION_LIMITS.choiceLength,
      QUESTION_LIMITS.choicesLength,
      QUESTION_LIMITS.alsoAccepted,
      QUESTION_LIMITS.explanationLength,
      READING_LIMITS.categoryLength,
      megabytes(READING_LIMITS.unzippedBytes),
      READING_LIMITS.zippedFiles,
      megabytes(READING_LIMITS.pictureBytes),
      megabytes(READING_LIMITS.albumBytes),
      READING_LIMITS.sheets,
      READING_LIMITS.columns,
      READING_LIMITS.nesting,
      READING_LIMITS.aliases,
    ].map(String),
  );
});
