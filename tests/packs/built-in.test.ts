import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as v from 'valibot';
import { Random } from '../../src/base/random.ts';
import { BUILT_IN_PACKS, builtInPack } from '../../src/packs/built-in.ts';
import { QUESTION_LIMITS } from '../../src/questions/limits.ts';
import { TEXT } from '../../src/packs/text/index.ts';
import { typed } from '../../src/questions/kinds/typed/index.ts';
import { Lexicon } from '../../src/questions/kinds/typed/lexicon.ts';
import { arrange, choiceKey } from '../../src/questions/trivia/order.ts';
import { faultIn } from '../../src/questions/trivia/pack-question.ts';
import { foldAccents } from '../../src/text/fold.ts';
import { LANGUAGES } from '../../src/text/language.ts';

const FILES = readdirSync('assets/packs', { recursive: true, encoding: 'utf8' }).filter(
  (path) => path.endsWith('.json') && !LANGUAGES.some((language) => path.startsWith(language)),
);
const read = (path: string) => JSON.parse(readFileSync(`assets/packs/${path}`, 'utf8'));
const questionsOf = (name: string, language = 'en') => builtInPack(name).questions(language);
const wordsOf = (text: string) =>
  ` ${foldAccents(text)
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()} `;
const repeats = (values: string[]) => values.filter((each, at) => values.indexOf(each) !== at);

const text = (limit: number) => v.pipe(v.string(), v.maxLength(limit), v.regex(/^\S(.*\S)?$/));
const WORDING = {
  question: text(QUESTION_LIMITS.questionLength),
  answer: text(QUESTION_LIMITS.choiceLength),
  also: v.optional(v.array(text(QUESTION_LIMITS.choiceLength))),
  wrong: v.optional(v.pipe(v.array(text(QUESTION_LIMITS.choiceLength)), v.length(3))),
  explanation: v.optional(text(QUESTION_LIMITS.explanationLength)),
};
const QUESTION = v.strictObject({
  ...WORDING,
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,24}$/)),
  number: v.pipe(v.number(), v.integer(), v.minValue(0)),
  kind: v.optional(v.picklist(['typed', 'number'])),
  clashes: v.optional(v.array(v.string())),
  difficulty: v.picklist([1, 2, 3, 4, 5, 6, 7]),
  category: v.optional(v.picklist(Object.keys(TEXT('en').categories))),
  image: v.optional(
    v.pipe(
      v.string(),
      v.check((path) => existsSync(`assets/${path}`)),
    ),
  ),
  place: v.optional(v.picklist([0, 1, 2, 3])),
});

describe.each(FILES)('%s', (path) => {
  test('has the shape of a pack, within its limits', () => {
    expect(v.safeParse(v.array(QUESTION), read(path).questions).issues).toBeUndefined();
  });

  test.each(LANGUAGES.slice(1))(
    'has every question and explanation in %s, and no other',
    (language) => {
      const translated = read(`${language}/${path}`).questions;
      const outline = (entries) =>
        Object.fromEntries(entries.map(([id, { explanation }]) => [id, Boolean(explanation)]));
      expect(outline(Object.entries(translated))).toEqual(
        outline(read(path).questions.map((each) => [each.id, each])),
      );
      expect(
        v.safeParse(v.record(v.string(), v.strictObject(WORDING)), translated).issues,
      ).toBeUndefined();
    },
  );
});

test('the packs have the questions that the docs say, under the editions that players remember', () => {
  expect(BUILT_IN_PACKS.map((name) => [name, builtInPack(name).info.length])).toEqual([
    ['classic', 7],
    ['world', 3100],
    ['flags', 195],
    ['elements', 160],
    ['canada', 230],
  ]);
  expect(BUILT_IN_PACKS.map((name) => builtInPack(name).info.edition)).toEqual([
    'o8dBjrNrtC',
    'mlwHnpI4iB',
    'VQD6eu472v',
    'CYOk6lpAJf',
    'QWpojTNzb5',
  ]);
});

test('world has 25 choice questions or more at each difficulty of each category', () => {
  const counts = new Map();
  for (const { category, difficulty } of questionsOf('world').filter(({ kind }) => !kind))
    counts.set(category + difficulty, (counts.get(category + difficulty) ?? 0) + 1);
  expect(counts.size).toBe(16 * 7);
  expect([...counts].filter(([, count]) => count < 25)).toEqual([]);
  const untitled = builtInPack('world').index.categories.filter((id) => !TEXT('en').categories[id]);
  expect(untitled).toEqual([]);
});

test.each(['number', 'typed'])('world has 100 %s questions, some in every category', (kind) => {
  const found = questionsOf('world').filter((each) => each.kind === kind);
  expect(found).toHaveLength(100);
  expect(new Set(found.map(({ category }) => category)).size).toBe(16);
});

test('world opens no more than 45% of its questions with any one word', () => {
  for (const language of LANGUAGES) {
    const openings = questionsOf('world', language).map(({ question }) => question.split(' ')[0]);
    const counts = [...new Set(openings)].map((word) => openings.filter((each) => each === word));
    expect(Math.max(...counts.map(({ length }) => length)) / openings.length).toBeLessThan(0.45);
  }
});

test('world numbers its first 2,100 questions as the stored histories do', () => {
  const first = questionsOf('world').filter(({ number }) => number < 2100);
  expect(first.map(({ number }) => number)).toEqual([...Array(2100).keys()]);
  expect(first.filter(({ id, number }) => Number(id.slice(-3)) !== (number % 175) + 1)).toEqual([]);
});

test.each(LANGUAGES.slice(1))('world keeps its numbers and kinds in %s', (language) => {
  const keys = (questions) =>
    questions.map(({ id, kind, answer, wrong }) => [
      id,
      kind === 'number' ? answer : wrong?.length,
    ]);
  expect(keys(questionsOf('world', language))).toEqual(keys(questionsOf('world')));
});

describe.each(BUILT_IN_PACKS.flatMap((name) => LANGUAGES.map((language) => [name, language])))(
  '%s in %s',
  (name, language) => {
    const questions = questionsOf(name, language);
    const idsWhere = (isFaulty) => questions.filter(isFaulty).map(({ id }) => id);

    test('holds only what an import would accept', () => {
      expect(idsWhere(faultIn)).toEqual([]);
    });

    test('has no typed answer that must match to the letter', () => {
      const lexicon = new Lexicon();
      for (const question of questions) lexicon.add(question);
      const isExact = (each) =>
        each.kind === 'typed' && typed.ask(each, { lexicons: [lexicon] }).exact.length > 0;
      expect(idsWhere(isExact)).toEqual([]);
    });

    test('repeats no id, number, question or choice', () => {
      expect(repeats(questions.map(({ number }) => number))).toEqual([]);
      expect(repeats(questions.map(({ id }) => id))).toEqual([]);
      expect(
        repeats(questions.map(({ question, image = '' }) => wordsOf(question) + image)),
      ).toEqual([]);
      expect(
        idsWhere(({ answer, wrong = [] }) => repeats([answer, ...wrong].map(choiceKey))[0]),
      ).toEqual([]);
    });

    test('has no question or file name that holds its answer and none of the wrong choices', () => {
      const givesAway = ({ question, image = '', answer, wrong = [] }) => {
        const holds = (choice) =>
          choice.length > 3 && wordsOf(`${question} ${image}`).includes(wordsOf(choice));
        return holds(answer) && !wrong.some(holds);
      };
      expect(idsWhere(givesAway)).toEqual([]);
    });

    test('puts the answer where English does, for one seed', () => {
      const places = (list) =>
        list
          .filter(({ wrong }) => wrong)
          .map((each, seed) => [each.id, arrange(each, new Random(seed)).indexOf(each.answer)]);
      expect(places(questions)).toEqual(places(questionsOf(name)));
    });

    // The classic seven are as they always were, and too few for a share to mean anything.
    test.skipIf(name === 'classic')('explains every answer, and rewards no guess by length', () => {
      expect(idsWhere(({ explanation }) => !explanation)).toEqual([]);
      for (const sign of [1, -1]) {
        const outliers = idsWhere(({ answer, wrong }) =>
          wrong?.every(({ length }) => Math.sign(answer.length - length) === sign),
        );
        expect(outliers.length / idsWhere(({ wrong }) => wrong).length).toBeLessThanOrEqual(0.3);
      }
    });
  },
);
