import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { packagePath } from '../../src/base/package.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { englishIn, withoutCommands } from './english.ts';
import { botLinesIn, linesIn, sourceFiles } from './lines.ts';

/** What French and English spell alike. */
const TWINS =
  `Addition Aiken Art Arts BOT Bravo Canada Division Duel Europe GIFT Gadgets Image Moodle
  Multiplication Nature OpenTriviaQA Points Question Source Sports Sprint Suggestions Version
  millionEh point points question questions`.split(/\s+/);

const english = new Map(linesIn('en').map(({ name, texts }) => [name, texts]));

test('no French line is left in English', () => {
  const same = linesIn('fr').flatMap(({ name, texts }) =>
    texts.filter((text) => english.get(name)?.includes(text)),
  );
  const words = new Set(same.flatMap((text) => text.match(/\p{L}{2,}/gu) ?? []));
  expect([...words].filter((word) => !TWINS.includes(word))).toEqual([]);
});

test.each(LANGUAGES)('%s has as many items in each list as English', (language) => {
  const names = linesIn(language).map(({ name }) => name);
  expect(names.sort()).toEqual([...english.keys()].sort());
});

test.each([
  ['a straight apostrophe', /\p{L}'\p{L}/u],
  ['a space before ? ! or ;', /\p{L}\s[?!;](\s|$)/u],
  ['a colon without its no-break space', /[\p{Ll}*)§] ?:(\s|$)/u],
  ['« » without their no-break spaces', /«[^\u00A0]|[^\u00A0]»/],
  ['a space that can break an amount', /\d (\d{3}\b|[$%]|Mo\b)/],
  ['tu', /(?<![\p{L}’])(tu|toi|ton|ta|tes)(?![\p{L}’])/iu],
  [
    'another word for a settled term',
    /\b(bots?|packs?|pointages?|canal|leaderboard)\b(?<!option pack)/,
  ],
])('the French never has %s', (_fault, pattern) => {
  const faulty = linesIn('fr').filter(({ texts }) =>
    texts.some((text) => pattern.test(withoutCommands(text))),
  );
  expect(faulty).toEqual([]);
});

const sources = ['src', 'commands'].flatMap((folder) =>
  sourceFiles(folder)
    .filter((path) => !/^dev\/|(^|\/)text\//.test(path))
    .map((path) => readFileSync(packagePath(`${folder}/${path}`), 'utf8')),
);

/** The names of the lines that the code gives as a `property`, if `after` follows. */
function givenAs(property: string, after = '') {
  const values = sources.flatMap(
    (source) => source.match(new RegExp(`\\b${property}: [^,\\n]*(?=${after})`, 'g')) ?? [],
  );
  return new RegExp(`:(${(values.join().match(/(?<=\.)\w+/g) ?? []).join('|')})(\\.|$)`);
}

test.for([
  ['a button', 80, givenAs('label')],
  ['a form’s title', 45, givenAs('title', ',\\s*(?:.*\\s*)?boxes:')],
  ['a text box’s label', 45, /Label$|:yourAnswer$|^packs:parts\./],
  ['a text box’s hint', 100, givenAs('hint')],
  ['a command’s or an option’s description', 100, /(:c|C)ommand$|Option$/],
  ['a menu or one of its options', 100, /:(menus|keys|options)\.|:whichQuestion$/],
] as const)('the words for %s fit in %i characters', ([, limit, names]) => {
  const lines = LANGUAGES.flatMap(botLinesIn).filter(({ name }) => names.test(name));
  expect(lines).not.toEqual([]);
  expect(lines.filter(({ texts }) => texts.some(({ length }) => length > limit))).toEqual([]);
});

test('the search for English finds lines, names of packs and questions, and passes commands', () => {
  const french = botLinesIn('fr').flatMap(({ texts }) => texts);
  expect(englishIn(french)).toEqual([]);
  for (const text of ['Play again', '**Round 2 of 5**', 'millionEh · world', 'Carte : Germany'])
    expect(englishIn([text]), text).not.toEqual([]);
  expect(englishIn(['Tapez `/quiz pack:world`, ou /daily.'])).toEqual([]);
});

test('a French hint names its default by the French label, and not by the value', () => {
  const options = COMMANDS.flatMap(({ definition }) => definition.toJSON().options ?? []).flatMap(
    (option) => option.options ?? option,
  );
  const labelled = options.flatMap(({ description_localizations: { fr }, choices = [] }) => {
    const usual = /par défaut\s: ([^)]+)/.exec(fr)?.[1];
    const choice = choices.find(({ value }) => value === usual && value !== 'json');
    return choice?.name_localizations?.fr ? [[usual, choice.name_localizations.fr]] : [];
  });
  expect(options.length).toBeGreaterThan(50);
  expect(labelled.filter(([usual, label]) => label.split(' · ').at(-1) !== usual)).toEqual([]);
});
