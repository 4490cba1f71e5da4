import { foldAccents } from '../../text/fold.ts';
import { FORMATS } from '../../text/formats.ts';
import { MOST_WRONG, QUESTION_LIMITS as LIMITS } from '../limits.ts';
import type { en } from './en.ts';

const { number } = FORMATS('fr');

export const fr: typeof en = {
  operations: {
    add: 'Addition',
    subtract: 'Soustraction',
    multiply: 'Multiplication',
    divide: 'Division',
  },
  of: (region) => (/^[aeiou]/.test(foldAccents(region)) ? `d’${region}` : `de ${region}`),
  capitalQuestion: (ofRegion) => `Quelle est la capitale ${ofRegion}?`,
  decks: {
    us: 'États américains',
    canada: 'Canada',
    europe: 'Europe',
    africa: 'Afrique',
    asia: 'Asie',
    americas: 'Amériques',
    oceania: 'Océanie',
  },

  typedHint: 'Majuscules, accents et ponctuation ne comptent pas.',
  exactHint: 'À la lettre près : majuscules, accents et signes comptent.',
  numberHint: 'Un nombre seul, comme 1234, 0,5 ou 1/2.',
  withinHint: (tolerance) => `Un nombre seul, à ${tolerance} près.`,
  closestHint: 'Un nombre seul. Le plus proche l’emporte.',
  tickHint: 'Cochez toutes les bonnes réponses.',
  emptyAnswer:
    'Cette réponse était vide et ne compte pas. Appuyez sur **Répondre** pour réessayer.',
  unreadableNumber:
    'Cette réponse n’est pas un nombre et ne compte pas. Appuyez sur **Répondre** et tapez-en un sans unité, comme `1234`, `0,5` ou `1/2`.',
  nothingTicked:
    'Rien n’était coché, donc rien ne compte. Appuyez sur **Répondre** pour réessayer.',

  badField: (field) => `Le champ \`${field}\` d’une question est mal écrit.`,
  faults: {
    needsText: 'Une question doit avoir un énoncé et une bonne réponse.',
    longQuestion: `Une question ne peut pas dépasser ${LIMITS.questionLength} caractères. Raccourcissez-la.`,
    longChoice: `Un choix ne peut pas dépasser ${LIMITS.choiceLength} caractères, ni une réponse. Raccourcissez-le.`,
    longChoices: `Les choix d’une question ne peuvent pas dépasser ${number(LIMITS.choicesLength)} caractères en tout. Raccourcissez-les.`,
    longExplanation: `Une explication ne peut pas dépasser ${LIMITS.explanationLength} caractères. Raccourcissez-la.`,
    emptyChoice: 'Un choix ou une réponse est vide. Remplissez ou retirez cet élément.',
    sameChoices: 'Deux des choix sont identiques. Changez-en un.',
    needsWrong: `Une question doit avoir de 1 à ${MOST_WRONG} mauvaises réponses.`,
    manyChoices: `Une question ne peut pas avoir plus de ${MOST_WRONG + 1} choix. Retirez-en.`,
    oneRightChoice: 'Une question qui a plus d’un bon choix doit être du type `several`.',
    needsTwoRight: 'Une question à plusieurs réponses doit avoir au moins deux bons choix.',
    manyAccepted: `Une question ne peut pas accepter plus de ${LIMITS.alsoAccepted} autres réponses. Retirez-en.`,
    takesNoWrong:
      'Une question à réponse écrite ou chiffrée n’a pas de mauvais choix. Retirez-les.',
    notANumber: 'Une réponse chiffrée s’écrit comme `42`, `0,5`, `3,14±0,01` ou `~1665`.',
    oneNumber:
      'Une question chiffrée n’a qu’une réponse. Pour en accepter plus, donnez une marge : `3,14±0,01`.',
    badPlaces:
      'Le champ `place` ou `pinned` désigne un choix ou une place que la question n’a pas.',
    badDifficulty: 'Une difficulté est un nombre entier de 1 à 7.',
    badPoints: `Une question vaut de 0 à ${LIMITS.points} points.`,
  },
};
