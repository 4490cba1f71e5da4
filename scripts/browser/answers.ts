// Works out answers from what is on the screen, as a well-read player would.
import { basename } from 'node:path';
import { BUILT_IN_PACKS, builtInPack } from '../../src/packs/built-in.ts';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';
import { ofRegion } from '../../src/questions/capitals/questions.ts';
import { centreOf } from '../../src/questions/kinds/number/notation.ts';
import { TEXT } from '../../src/questions/text/index.ts';
import type { PackQuestion } from '../../src/questions/trivia/pack-question.ts';
import { LANGUAGES } from '../../src/text/language.ts';
import { SAMPLER } from './sampler.ts';

const DECKS = loadDecks();
const KNOWN: readonly PackQuestion[] = [
  ...SAMPLER,
  ...LANGUAGES.flatMap((language) => [
    ...BUILT_IN_PACKS.flatMap((id) => builtInPack(id)?.questions(language) ?? []),
    ...Object.values(DECKS[language])
      .flatMap(({ regions }) => regions)
      .map((region) => ({
        question: TEXT(language).capitalQuestion(ofRegion(region, language)),
        answer: region.capitals[0] ?? '',
      })),
  ]),
];

const OPERATORS: Readonly<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '−': (a, b) => a - b,
  '×': (a, b) => a * b,
  '÷': (a, b) => a / b,
};

/** Every right answer. A question with a picture is known by the picture's name. */
export function answersTo(screen: string): string[] {
  const [, a, sign = '', b] = /(\d+) (.) (\d+) = \?/.exec(ungrouped(screen)) ?? [];
  const result = OPERATORS[sign]?.(Number(a), Number(b));
  if (result !== undefined) return [String(result)];
  const found = KNOWN.find(
    ({ question, image = '' }) =>
      screen.includes(question.split('\n')[0] ?? '') && screen.includes(basename(image)),
  );
  if (!found) throw new Error(`No known question is on this screen:\n${screen}`);
  const { kind, answer, also = [] } = found;
  return kind === 'number' ? [centreOf(answer)] : [answer, ...also];
}

export function answerTo(screen: string): string {
  return answersTo(screen)[0] ?? '';
}

/** The letter beside the right answer, or else beside a wrong one. */
export function letterFor(screen: string, isRight: boolean): string {
  const answer = ungrouped(answerTo(screen));
  const choices = [...ungrouped(screen).matchAll(/^([A-J])\. (.+)$/gm)];
  const letter = choices.find(([, , text]) => (text === answer) === isRight)?.[1];
  if (!letter) throw new Error(`“${answer}” is not among the choices:\n${screen}`);
  return letter;
}

function ungrouped(text: string): string {
  return text.replace(/(?<=\d)[,\u00A0\u202F](?=\d{3})/g, '');
}
