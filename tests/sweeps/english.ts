import { BUILT_IN_PACKS, builtInPack } from '../../src/packs/built-in.ts';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';
import type { Language } from '../../src/text/language.ts';
import { botLinesIn, EXAMPLE, GAP } from './lines.ts';

/** Commands and their options are the same in every language. */
export const withoutCommands = (text: string) =>
  text
    .replace(/`[^`]*`|<[^<>\s]+>|https?:\S+/g, GAP)
    .replace(EXAMPLE, GAP)
    .replace(/\\(\W|_)/g, '$1');

const wordsOf = (text: string) => ` ${text.match(/[\p{L}\p{M}'’]+/gu)?.join(' ') ?? ''} `;

/** The runs of words between a line's arguments, numbers and punctuation. */
const runsIn = (text: string) =>
  withoutCommands(text)
    .split(/[^\p{L}\p{M}'’ ,-]/u)
    .map(wordsOf)
    .filter((run) => run.trim().length > 1);

function questionsIn(language: Language) {
  const trivia = BUILT_IN_PACKS.flatMap((id) => builtInPack(id)!.questions(language));
  const regions = Object.values(loadDecks()[language]).flatMap((deck) => deck.regions);
  return [
    ...trivia.flatMap((each) => [
      each.question,
      each.answer,
      ...(each.wrong ?? []),
      ...(each.also ?? []),
      each.explanation,
    ]),
    ...regions.flatMap(({ name, capitals, traps, note }) => [name, ...capitals, ...traps, note]),
  ].flatMap((text) => (text ? wordsOf(text) : []));
}

const french = botLinesIn('fr')
  .flatMap(({ texts }) => texts.map((text) => wordsOf(withoutCommands(text))))
  .join('\n');
const frenchQuestions = [...new Set(questionsIn('fr'))];
const isFrenchQuestion = new Set(frenchQuestions);
const english = new Set(
  [
    ...botLinesIn('en').flatMap(({ texts }) => texts.flatMap(runsIn)),
    ...questionsIn('en').filter((text) => !isFrenchQuestion.has(text)),
  ].filter((run) => run.trim().length > 1),
);

/** Each piece of an English line or question that `texts` hold, with a text that holds it. */
export function englishIn(texts: Iterable<string>) {
  const all = [...new Set([...texts].map((text) => wordsOf(withoutCommands(text))))];
  const vocabulary = new Set(all.flatMap((text) => text.split(' ')));
  return [...english]
    .filter((run) => run.split(' ').every((word) => vocabulary.has(word)) && !french.includes(run))
    .flatMap((run) => {
      // A French question may quote English, as in the name of a band.
      const quoting = frenchQuestions.filter((question) => question.includes(run));
      const isQuoted = (text: string) => quoting.some((question) => text.includes(question));
      const found = all.find((text) => text.includes(run) && !isQuoted(text));
      return found ? `"${run.trim()}" in: ${found.trim().slice(0, 200)}` : [];
    });
}
