import { ChemElements } from '@chemistry/elements';
import * as v from 'valibot';
import { Random } from '../../src/base/random.ts';
import { RUNGS } from '../../src/questions/trivia/questions.ts';
import { foldAccents } from '../../src/text/fold.ts';
import type { Language } from '../../src/text/language.ts';
import { idOf, type MadeQuestion, readTable } from './pack-files.ts';
import { TEXT } from './text.ts';

/** The number is asked through the fourth period, and then only of the best-known elements. */
const LAST_NUMBER_ASKED = 36;
const WELL_KNOWN = 2;

interface Element {
  readonly number: number;
  readonly symbol: string;
  readonly difficulty: number;
  /** Chosen for it, where the letters of its name make no good ones. */
  readonly wrongSymbols: readonly string[];
  /** As in a sentence: "iron", "le fer". */
  readonly names: Readonly<Record<Language, string>>;
  readonly facts: Readonly<Record<Language, string>>;
  /** Another, for an element whose number is asked too. */
  readonly numberFacts: Readonly<Record<Language, string>>;
}

const row = v.object({
  symbol: v.string(),
  difficulty: v.pipe(v.string(), v.toNumber()),
  wrongSymbols: v.string(),
  frenchName: v.string(),
  englishFact: v.string(),
  frenchFact: v.string(),
  englishNumberFact: v.string(),
  frenchNumberFact: v.string(),
});

// Our table says which elements there are, since the package has rows that are none.
const ELEMENTS = readTable('elements', row).map((own): Element => {
  const known = ChemElements.getBySymbol(own.symbol);
  if (!known) throw new Error(`${own.symbol}, in elements.csv, is no element.`);
  return {
    number: known.id,
    symbol: known.symbol,
    difficulty: own.difficulty,
    wrongSymbols: own.wrongSymbols.split(' ').filter(Boolean),
    names: { en: known.name.toLowerCase(), fr: own.frenchName },
    facts: { en: own.englishFact, fr: own.frenchFact },
    numberFacts: { en: own.englishNumberFact, fr: own.frenchNumberFact },
  };
});

export function elementQuestions(): MadeQuestion[] {
  const numbered = ELEMENTS.filter(
    ({ number, difficulty }) => number <= LAST_NUMBER_ASKED || difficulty <= WELL_KNOWN,
  );
  return [...ELEMENTS.map(symbolQuestion), ...numbered.map(numberQuestion)];
}

/** From name to symbol or back, but never both: one would give the other away. */
function symbolQuestion(element: Element): MadeQuestion {
  const { symbol, number, difficulty, names, facts, wrongSymbols } = element;
  const rivals = rivalsOf(element);
  const symbols = wrongSymbols.length > 0 ? wrongSymbols : likelySymbols(element);
  const asksName = wrongSymbols.length === 0 && isClose(rivals, symbol);
  return {
    id: idOf(`symbol ${number}`),
    difficulty,
    wording: (language) => ({
      ...(asksName
        ? {
            question: TEXT(language).withSymbol(symbol),
            answer: label(element, language),
            wrong: rivals.map((rival) => label(rival, language)),
          }
        : { question: TEXT(language).symbolOf(names[language]), answer: symbol, wrong: symbols }),
      explanation: facts[language],
    }),
  };
}

function numberQuestion(element: Element): MadeQuestion {
  const { number, names, numberFacts } = element;
  // The four are laid out first, so that the answer is not always the one in the middle.
  const step = number <= 10 ? 1 : 2;
  const lowest = number - step * new Random(number).between(0, Math.min(3, number - 1));
  const near = [0, 1, 2, 3].map((index) => lowest + step * index);
  const others = ELEMENTS.filter((other) => other !== element && near.includes(other.number));
  return {
    id: idOf(`number ${number}`),
    // Pupils learn the table from the top.
    difficulty: Math.min(RUNGS, element.difficulty + Math.min(4, Math.floor(Math.log2(number)))),
    wording: (language) => ({
      ...(number % 2 === 1
        ? {
            question: TEXT(language).withNumber(number),
            answer: label(element, language),
            wrong: others.map((other) => label(other, language)),
          }
        : {
            question: TEXT(language).numberOf(names[language]),
            answer: String(number),
            wrong: others.map((other) => String(other.number)),
          }),
      explanation: numberFacts[language],
    }),
  };
}

function label({ names }: Element, language: Language): string {
  const name = names[language].replace(/^(le |l’)/, '');
  return name.charAt(0).toUpperCase() + name.slice(1);
}

function spellings(element: Element): string[] {
  return [label(element, 'en'), label(element, 'fr')].map(foldAccents);
}

/** In how many languages the symbol could be short for the element's name. */
function fit(symbol: string, element: Element): number {
  const pattern = new RegExp(`^${symbol.toLowerCase().split('').join('.*')}`);
  return spellings(element).filter((name) => pattern.test(name)).length;
}

/** The three other elements whose names suit this one's symbol best. */
function rivalsOf(element: Element): Element[] {
  const { symbol, difficulty } = element;
  const likeness = (other: Element): number =>
    RUNGS * (fit(symbol, other) + fit(symbol.charAt(0), other)) -
    Math.abs(other.difficulty - difficulty);
  return ELEMENTS.filter((other) => other !== element)
    .sort((a, b) => likeness(b) - likeness(a))
    .slice(0, 3);
}

/** Whether the spelling alone leaves a player in doubt. */
function isClose(rivals: readonly Element[], symbol: string): boolean {
  return rivals.every((rival) => fit(symbol, rival) === 2);
}

/** Three other ways to shorten its name, with other elements' real symbols first. */
function likelySymbols(element: Element): string[] {
  const initial = element.symbol.charAt(0);
  const letters = ['', ...spellings(element).flatMap((name) => name.slice(1).split(''))];
  const isReal = (symbol: string): boolean => ELEMENTS.some((other) => other.symbol === symbol);
  const worth = (symbol: string): number =>
    isReal(symbol) ? 2 + fit(symbol, element) : fit(symbol, element) * (symbol.length - 1);
  return [...new Set(letters.map((letter) => initial + letter))]
    .filter((symbol) => symbol !== element.symbol)
    .sort((a, b) => worth(b) - worth(a))
    .slice(0, 3);
}
