import { readdirSync, readFileSync, statSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { elementQuestions } from '../../scripts/packs/elements.ts';
import { flagQuestions } from '../../scripts/packs/flags.ts';
import { packFiles } from '../../scripts/packs/pack-files.ts';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';
import { choiceKey } from '../../src/questions/trivia/order.ts';
import { referenceIn } from '../../src/questions/trivia/references.ts';

const read = (path: string) => JSON.parse(readFileSync(`assets/${path}`, 'utf8'));
const questionsOf = (name: string) => read(`packs/${name}.json`).questions;
const decks = loadDecks();

describe.each(['classic', 'canada', 'flags', 'elements'])('the %s pack', (name) => {
  const english = questionsOf(name);
  const french = read(`packs/fr/${name}.json`).questions;
  const both = [...english, ...english.map((each) => ({ ...each, ...french[each.id] }))];

  test('has an id for each question, and French for each id', () => {
    const ids = english.map(({ id }) => id);
    expect(ids.filter((id) => !/^[\w-]{10}$/.test(id))).toEqual([]);
    expect(Object.keys(french).toSorted()).toEqual(ids.toSorted());
    for (const { id, question, explanation } of english) {
      expect(french[id].question).not.toBe(question);
      expect(Boolean(french[id].explanation), question).toBe(Boolean(explanation));
    }
  });

  test('offers four different choices that fit a button and may be shuffled', () => {
    for (const { question, answer, wrong } of both) {
      const choices = [answer, ...wrong];
      expect([choices.length, new Set(choices.map(choiceKey)).size], question).toEqual([4, 4]);
      expect(choices.filter((each) => each.length > 70 || referenceIn(each))).toEqual([]);
    }
  });

  test('asks nothing twice, and fills every rung', () => {
    expect(new Set(both.map(({ question, image }) => question + image)).size).toBe(both.length);
    expect(new Set(english.map(({ difficulty }) => difficulty))).toEqual(
      new Set([1, 2, 3, 4, 5, 6, 7]),
    );
  });

  test('has French punctuation', () => {
    const texts = Object.values(french).flatMap((each) => Object.values(each).flat());
    expect(texts.filter((text) => /['"]| [?!:»%$]|« /.test(text))).toEqual([]);
  });
});

test('classic keeps the ids that stored reports hold', () => {
  const classic = read('packs/classic.json');
  expect(classic.questions.slice(5).map(({ id }) => id)).toEqual(['iOwahTA8Ps', 'Wkp5vt7dVB']);
});

test('the flags and elements packs are what their script makes', () => {
  const files = [
    ...packFiles('flags', flagQuestions(decks)),
    ...packFiles('elements', elementQuestions()),
  ];
  for (const [path, pack] of files) expect(read(path), path).toEqual(pack);
});

describe('flags', () => {
  const flags = questionsOf('flags');

  test('asks every country of the decks, under its continent', () => {
    const { us: _us, canada: _canada, ...continents } = decks.en;
    const countries = Object.values(continents).flatMap(({ name, regions }) =>
      regions.map((region) => `${name}: ${region.name}`),
    );
    expect(flags.map(({ category, answer }) => `${category}: ${answer}`).toSorted()).toEqual(
      countries.toSorted(),
    );
  });

  test('has one small picture a question, under a name that tells nothing', () => {
    const images = flags.map(({ image }) => image).toSorted();
    expect(readdirSync('assets/flags').map((file) => `flags/${file}`)).toEqual(images);
    expect(images.filter((image) => !/^flags\/[\da-f]{10}\.png$/.test(image))).toEqual([]);
    const bytes = images.reduce((sum, image) => sum + statSync(`assets/${image}`).size, 0);
    expect(bytes).toBeLessThan(2_000_000);
  });

  test('says nothing of a capital that is shared or disputed', () => {
    const regions = Object.values(decks.en).flatMap((deck) => deck.regions);
    const noted = flags.filter(({ answer }) =>
      regions.some(({ name, note }) => note && name === answer),
    );
    expect(noted.map(({ answer }) => answer)).toContain('Israel');
    expect(noted.filter(({ explanation }) => /capital|Jerusalem/.test(explanation))).toEqual([]);
  });

  test.each([
    ['Chad', 'Romania'],
    ['Indonesia', 'Monaco'],
    ['Indonesia', 'Poland'],
    ['Monaco', 'Poland'],
    ['Austria', 'Latvia'],
    ['Slovakia', 'Slovenia'],
    ['Netherlands', 'Luxembourg'],
    ['Netherlands', 'Paraguay'],
    ['Ireland', "Côte d'Ivoire"],
    ['Ireland', 'Italy'],
    ['Mali', 'Guinea'],
    ['Mali', 'Senegal'],
    ['Guinea', 'Senegal'],
    ['Bahrain', 'Qatar'],
    ['Andorra', 'Moldova'],
    ['Jordan', 'Palestine'],
    ['El Salvador', 'Nicaragua'],
  ])('never offers %s for %s, or the other way round', (...twins) => {
    const asked = flags.filter(({ answer }) => twins.includes(answer));
    expect(asked).toHaveLength(2);
    expect(asked.flatMap(({ wrong }) => wrong).filter((each) => twins.includes(each))).toEqual([]);
  });
});

describe('elements', () => {
  const asked = (questions) => Object.fromEntries(questions.map((q) => [q.question, q.answer]));

  test('asks the symbol of each of the 118 once', () => {
    const symbols = questionsOf('elements')
      .filter(({ question }) => question.includes('symbol'))
      .map(({ question, answer }) => /symbol (\w+)\?/.exec(question)?.[1] ?? answer);
    expect([symbols.length, new Set(symbols).size]).toEqual([118, 118]);
  });

  test('explains each answer by a fact of its own, which does not repeat the number', () => {
    const elements = questionsOf('elements');
    expect(new Set(elements.map(({ explanation }) => explanation)).size).toBe(elements.length);
    expect(elements.filter(({ explanation }) => /proton|atomic/.test(explanation))).toEqual([]);
  });

  test('has the right answers, and the right French articles', () => {
    expect(asked(questionsOf('elements'))).toMatchObject({
      'What is the chemical symbol of gold?': 'Au',
      'Which element has the symbol N?': 'Nitrogen',
      'What is the atomic number of iron?': '26',
    });
    expect(asked(Object.values(read('packs/fr/elements.json').questions))).toMatchObject({
      'Quel est le symbole chimique de l’or?': 'Au',
      'Quel est le symbole chimique du hafnium?': 'Hf',
      'Quel élément a pour symbole N?': 'Azote',
      'Quel est le numéro atomique de l’hélium?': '2',
    });
  });
});
