import { catalogue } from '../../src/text/catalogue.ts';

// An element comes with its article, in a language that gives it one: "le fer", "l’or".
const en = {
  whoseFlag: 'Which country has this flag?',
  itsCapital: (capital: string): string => `Its capital is ${capital}.`,
  symbolOf: (element: string): string => `What is the chemical symbol of ${element}?`,
  withSymbol: (symbol: string): string => `Which element has the symbol ${symbol}?`,
  numberOf: (element: string): string => `What is the atomic number of ${element}?`,
  withNumber: (number: number): string => `Which element has the atomic number ${number}?`,
};

const de = (element: string): string => `de ${element}`.replace(/^de le /, 'du ');

const fr: typeof en = {
  whoseFlag: 'À quel pays appartient ce drapeau?',
  itsCapital: (capital) => `Capitale : ${capital}.`,
  symbolOf: (element) => `Quel est le symbole chimique ${de(element)}?`,
  withSymbol: (symbol) => `Quel élément a pour symbole ${symbol}?`,
  numberOf: (element) => `Quel est le numéro atomique ${de(element)}?`,
  withNumber: (number) => `Quel élément a le numéro atomique ${number}?`,
};

export const TEXT = catalogue({ en, fr });
