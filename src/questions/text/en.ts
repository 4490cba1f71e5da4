import { FORMATS } from '../../text/formats.ts';
import { MOST_WRONG, QUESTION_LIMITS as LIMITS } from '../limits.ts';

const { number } = FORMATS('en');

export const en = {
  operations: {
    add: 'Addition',
    subtract: 'Subtraction',
    multiply: 'Multiplication',
    divide: 'Division',
  },
  /** For a region whose deck gives no form of its own. */
  of: (region: string) => `of ${region}`,
  capitalQuestion: (ofRegion: string) => `What is the capital ${ofRegion}?`,
  decks: {
    us: 'US states',
    canada: 'Canada',
    europe: 'Europe',
    africa: 'Africa',
    asia: 'Asia',
    americas: 'The Americas',
    oceania: 'Oceania',
  },

  typedHint: 'Capitals, accents and punctuation don’t matter.',
  exactHint: 'Type it exactly: capitals, accents and signs count.',
  numberHint: 'A number alone, such as 1234, 0.5 or 1/2.',
  withinHint: (tolerance: string) => `A number alone. You may be off by ${tolerance}.`,
  closestHint: 'A number alone. The closest wins.',
  tickHint: 'Tick all that are right.',
  emptyAnswer: 'That answer was empty, so it doesn’t count. Press **Answer** to try again.',
  unreadableNumber:
    'That can’t be read as a number, so it doesn’t count. Press **Answer** and type one with no unit, such as `1234`, `0.5` or `1/2`.',
  nothingTicked: 'Nothing was ticked, so that doesn’t count. Press **Answer** to try again.',

  badField: (field: string) => `A question’s \`${field}\` is not written as it should be.`,
  faults: {
    needsText: 'A question needs its text and a right answer.',
    longQuestion: `A question may be up to ${LIMITS.questionLength} characters. Shorten it.`,
    longChoice: `A choice may be up to ${LIMITS.choiceLength} characters, and so may an answer. Shorten it.`,
    longChoices: `A question’s choices may be up to ${number(LIMITS.choicesLength)} characters in all. Shorten them.`,
    longExplanation: `An explanation may be up to ${LIMITS.explanationLength} characters. Shorten it.`,
    emptyChoice: 'One of the choices or answers is empty. Fill it in or take it out.',
    sameChoices: 'Two of the choices are the same. Change one.',
    needsWrong: `A question needs 1 to ${MOST_WRONG} wrong choices.`,
    manyChoices: `A question may have up to ${MOST_WRONG + 1} choices. Take some out.`,
    oneRightChoice: 'A question with more than one right choice must be of the kind `several`.',
    needsTwoRight: 'A question with several answers needs two or more right choices.',
    manyAccepted: `A question may accept up to ${LIMITS.alsoAccepted} other answers. Take some out.`,
    takesNoWrong: 'A typed or number question has no wrong choices. Take them out.',
    notANumber: 'A number question’s answer is written like `42`, `0.5`, `3.14±0.01` or `~1665`.',
    oneNumber: 'A number question has one answer. To accept more, give a tolerance: `3.14±0.01`.',
    badPlaces: 'A question’s `place` or `pinned` names a choice or a place that it doesn’t have.',
    badDifficulty: 'A difficulty is a whole number from 1 to 7.',
    badPoints: `A question is worth 0 to ${LIMITS.points} points.`,
  },
};
