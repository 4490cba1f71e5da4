import { FORMATS } from '../../../text/formats.ts';

const { dollars, duration } = FORMATS('en');

export const en = {
  command: 'Trivia: seven questions and one lifeline, from $100 to $100,000',
  packOption: 'Which questions (default: classic)',
  help: 'Trivia, up to $100,000',
  packHelp: 'Another pack',
  invitation: 'Win a prize in `/millioneh`.',
  packInvitation: 'Win a prize in `/millioneh` with this pack.',

  yearLabel: 'Your year of birth (yyyy)',
  yearHint: 'It only makes your lucky number, and is never stored or shown.',
  badYear: (thisYear: number) => `A year of birth is four digits, from 1000 to ${thisYear}.`,
  tryAgain: 'Try again',
  nothingToBorrow:
    'millionEh needs choices, and this pack has too few different answers to make them from. Play it with `/quiz`.',

  pack: (name: string) => `${name} pack`,
  welcome: 'Welcome - Let us play millionEh!',
  lucky: (lucky: number) => `Your lucky number is ${lucky}`,
  heading: (place: number, award: number) =>
    `Question ${place}: Here is the ${dollars(award)} question`,
  praises: ['Bravo', 'Congrats', 'Well done', 'Very nice', 'Proud of you'],
  justWon: (praise: string, award: number) => `${praise} - You just won ${dollars(award)}`,
  explained: (answer: string, explanation: string) => `💡 ${answer}: ${explanation}`,
  won: (award: number) => `${dollars(award)} won`,
  topPrize: (award: number) => `top prize ${dollars(award)}`,
  lifelineOffer: 'Would you like to use a lifeline (50-50)?',
  lifelineUsed: 'Two answers are left. Remember, there is only one lifeline, and that was it.',
  yes: 'Y · 50-50',
  no: 'N · Not now',
  spent: '50-50 used',
  withheld:
    'That question has since been kept for homework or a quiz night, so it can’t be answered. Press **Quit** to keep your winnings.',
  takenAway: 'The 50-50 took that answer away. Pick one of the two that are left.',

  champion: (ms: number) =>
    `**You are a millionEh champion!** All seven right in ${duration(ms)}. Beauty, eh? 🍁`,
  unaidedChampion: (ms: number) =>
    `**You are a millionEh champion!** All seven right in ${duration(ms)}, with no lifeline. Beauty, eh? 🍁`,
  incorrect: '❌ Oops - that was incorrect.',
  wonNothing: 'You won zero dollars, but it was fun playing with you.',
  stillWon: (award: number) =>
    `You still won ${dollars(award)}. Well done. It was fun playing with you.`,
  walkAway: (award: number) =>
    `You walk away with **${dollars(award)}**. It was fun playing with you.`,
  rightAnswer: (answer: string) => `The right answer was ${answer}`,
  newQuestions: 'New questions',
};
