import { FORMATS } from '../../../text/formats.ts';

const { allOf, count, decimal, duration, number } = FORMATS('en');

export const en = {
  command: 'Mental arithmetic, as fast as you can',
  operationCommand: (operation: string) => `${operation} with numbers from min to max`,
  inputOption: 'How you answer (default: buttons)',
  learnOption: 'Practise the facts that you miss',
  help: 'Quick sums',
  learnHelp: 'The facts that you miss',
  games: 'Drills',

  span: (min: number, max: number) => `${number(min)} to ${number(max)}`,
  widened: (min: number, max: number) =>
    `Few exact divisions fit, so the divisor and the answer are ${number(min)} to ${number(max)}.`,
  go: '+1 for right, -1 for wrong. Go!',
  right: '✅ Right! +1',
  wrong: (solved: string) => `❌ Wrong! -1 · **${solved}**`,
  points: (points: number) => `Points: ${points}`,
  notANumber:
    "That isn't a number, so it cost you nothing. Press **Answer** and type digits, such as 1,250.",
  noAnswers: 'No problems answered. Come back any time!',
  summary: (solved: number, asked: number, ms: number, rate: number) =>
    `You solved ${solved} of ${count(asked, 'problem')} in ${duration(ms)}: **${decimal(rate, 2)} per second**.`,
  learningIsUnranked: 'Learning drills stay off the boards. `/stats` shows your progress.',
  needs: {
    answers: 'three right answers',
    points: 'points above zero',
    range: 'a range of five numbers or more',
  },
  needed: (needs: readonly string[]) => `To rank, this run needed ${allOf(needs)}.`,
  missedBoard: 'This run missed the top three.',
  practise: 'Practise misses',
  playRanked: 'Play for the board',
  sprint: 'Sprint',

  boardTitle: (operation: string) => `Drill · ${operation}`,
  invitation: (command: string) => `Solve three in \`${command}\`.`,
  figures: (rate: number, min: number, max: number, solved: number) => [
    `${decimal(rate, 2)}/s`,
    `${number(min)}–${number(max)}`,
    `${solved} solved`,
  ],
  highScores: (operation: string) => `High scores · ${operation}`,
  topThree: 'You made the top three!',
  nameLabel: 'Name to show on the board',
  nameHint: 'Your score is saved already. Leave this empty to keep your name.',
  done: 'Done',
  changeName: 'Change name',
  renamed: (name: string) => `Done. Your run now shows as **${name}**.`,
  nothingToRename: 'That run is no longer on the board, so there is nothing to rename.',

  speed: 'Drill speed',
  latestSpeed: (operation: string, speed: number) =>
    `${operation}: **${number(speed)}** right a minute`,
  chartLater: 'The same drill on another day starts your chart.',
  chartTitle: 'Right answers per minute',
  chartEmpty: 'No drills yet',
  chartAlt: (lines: string) => `A chart of right answers per minute over time. ${lines}`,
  speedOn: (speed: number, day: string) => `${number(speed)} on ${day}`,
  oneSpeed: (operation: string, speed: string) => `${operation}: ${speed}.`,
  speeds: (operation: string, first: string, last: string, best: string) =>
    `${operation}: from ${first} to ${last}; best ${best}.`,
};
