import { FORMATS } from '../../text/formats.ts';

const { number, plural } = FORMATS('en');

export const en = {
  privateOption: 'Only you see the game',
  minOption: 'The smallest number to use',
  maxOption: 'The largest number to use',
  badRange: (largest: number) =>
    `\`min\` and \`max\` must be whole numbers from 1 to ${number(largest)}.`,
  nothingToSubtract:
    'Subtraction always has an answer above zero, so it needs two different numbers. Make `max` larger than `min`.',
  inputs: { list: 'list', buttons: 'buttons', typed: 'typed' },

  start: 'Start',
  quit: 'Quit',
  endGame: 'End Game',
  playAgain: 'Play again',
  report: 'Report',
  answer: 'Answer',
  question: 'Question',
  yourAnswer: 'Your answer',
  right: (answer: string) => `✅ Right: ${answer}`,
  wrong: (answer: string) => `❌ Wrong. It was ${answer}`,
  late: (answer: string) => `⏰ Time’s up. It was ${answer}`,
  youSaid: (response: string) => `You said: ${response}`,
  learning: 'learning',
  previousPicture: 'The last question’s picture',
  mapOf: (region: string) => `Map of ${region}`,
  secondsLeft: (seconds: number) => `**${seconds}** ${plural(seconds, 'second')} left`,
  lostTurn: '⏸️ The bot could not take answers when that turn ran out, so it does not count.',
  endedIdle: 'Ended after ten idle minutes.',
  endedReplaced: 'Ended because a new game was started.',
  placed: (place: number) => `That is number ${place} on the board!`,
  missedMost: 'Missed most',
  misses: (misses: number) => `${number(misses)} ${plural(misses, 'miss', 'misses')}`,
  standIn:
    'This question stands in for one that is switched off, or kept for homework or a quiz night.',
  fallback:
    'The server’s pack had too few questions free. Some may be switched off, or kept for homework or a quiz night.',
  answersWithheld: (reason: string) =>
    `That would show answers that only staff may see just now. ${reason}`,
  hardest: 'Hardest questions',
  hardQuestion: (place: number, right: number, answered: number) =>
    `Question ${place} · ${number(right)} of ${number(answered)} right`,
  commonestWrong: (choice: string, picked: number) =>
    `Commonest wrong answer: ${choice} (${number(picked)})`,

  helpCommand: 'What Quizeh can do',
  helpTitles: {
    first: 'How to play Quizeh',
    more: 'More ways to play',
    admin: 'Running Quizeh here',
  },
  starts: {
    millioneh: 'millionEh',
    mathdrill: 'Math drill',
    capitals: 'Capitals',
    daily: 'Daily',
    quiz: 'Quiz',
    party: 'Party',
  },
  helpSections: {
    alone: 'Play alone',
    variety: 'Packs and decks',
    together: 'Compete',
    learn: 'Get better',
    admin: 'For admins',
    data: 'Your data',
  },
  helpOthers: 'And also',
  helpPages: { first: 'Back', more: 'More commands', admin: 'For admins' },
  policy: (url: string) => `Policy: <${url}>`,
  version: (version: string) => `Version ${version}`,
};
