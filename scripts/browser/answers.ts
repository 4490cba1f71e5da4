// Works out answers from what is on the screen, as a well-read player would.
import { readdirSync, readFileSync } from 'node:fs';
import { packagePath } from '../../src/base/package.ts';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';

const REGIONS = Object.values(loadDecks().en).flatMap(({ regions }) => regions);
const WORLD = readdirSync(packagePath('assets/packs/world')).map((name) => `world/${name}`);
const TRIVIA = ['classic.json', 'canada.json', ...WORLD].flatMap((name) => {
  const json = readFileSync(packagePath(`assets/packs/${name}`), 'utf8');
  return (JSON.parse(json) as { questions: { question: string; answer: string }[] }).questions;
});

const OPERATORS: Readonly<Record<string, (a: number, b: number) => number>> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '−': (a, b) => a - b,
  '×': (a, b) => a * b,
  '÷': (a, b) => a / b,
};

export function answerTo(screen: string): string {
  const [, a, sign = '', b] = /(\d+) (.) (\d+) = \?/.exec(screen.replaceAll(',', '')) ?? [];
  const region = /capital of (.+)\?/.exec(screen)?.[1];
  const answer =
    OPERATORS[sign]?.(Number(a), Number(b)).toLocaleString('en-CA') ??
    TRIVIA.find(({ question }) => screen.includes(question))?.answer ??
    REGIONS.find(({ name }) => name === region)?.capitals[0];
  if (answer === undefined) throw new Error(`No known question is on this screen:\n${screen}`);
  return answer;
}

/** What to type into a question's form. A number's tolerance is left off. */
export function textFor(screen: string, isRight: boolean): string {
  return isRight ? answerTo(screen).replace(/±.*/, '') : '0';
}

/** The letter beside the right answer, or else beside a wrong one. */
export function letterFor(screen: string, isRight: boolean): string {
  const answer = answerTo(screen);
  const choices = [...screen.matchAll(/^([A-D])\. (.+)$/gm)];
  const letter = choices.find(([, , text]) => (text === answer) === isRight)?.[1];
  if (!letter) throw new Error(`“${answer}” is not among the choices:\n${screen}`);
  return letter;
}
