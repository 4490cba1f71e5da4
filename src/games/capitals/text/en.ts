import { FORMATS } from '../../../text/formats.ts';

const { anyOf, count, duration, percent } = FORMATS('en');

const howTo = (action: string) => (region: string, seconds: number) =>
  `See ${region}, and ${action} its capital within ${seconds} seconds. A timeout counts as an attempt.`;

export const en = {
  command: 'Name the capital from its map, in 20 seconds',
  deckOption: 'Which map (default: us)',
  inputOption: 'How you answer (default: list)',
  learnOption: 'A lesson on the capitals that you know least',
  help: 'Maps, 20 seconds each',
  deckHelp: 'Other decks',
  learnHelp: 'A lesson on capitals',
  games: 'Capitals',
  deckTitle: (deck: string) => `Capitals · ${deck}`,
  invitation: (command: string) => `Get one right in \`${command}\`.`,
  figures: (correct: number, attempts: number, ms: number) => [
    `${correct} of ${attempts}`,
    duration(ms),
  ],

  welcome: 'Welcome to Capitals!',
  icon: 'The Quizeh icon',
  aRegion: { us: 'a state', canada: 'a province or territory', country: 'a country' },
  howTo: { list: howTo('pick'), buttons: howTo('press'), typed: howTo('type') },
  lessonPlan: (regions: number) => `This lesson asks ${count(regions, 'capital')}, once each.`,
  firstPass: (turns: number) => `Your first ${turns} turns count for the board.`,
  answerLabel: (ofRegion: string) => `Capital ${ofRegion}`,
  tooLate: '⌛ That answer came too late: the time was up, so it did not count.',
  emptyAnswer: 'That was empty, so it cost you nothing. Press **Answer** and type the capital.',
  right: '✅ Correct!',
  timeUp: "⌛ Time's up!",
  wrong: (given: string) => `❌ Not ${given}.`,
  capitalIs: (capitals: readonly string[]) => `The capital is ${anyOf(capitals)}.`,
  score: (attempts: number, correct: number) => `Attempts: ${attempts} · Correct: ${correct}`,
  left: (regions: number) => `Left: ${regions}`,
  next: 'Next Question',
  lessonDone: "🎓 That's the lesson! Press **End Game** to see how it went.",
  passDone: (turns: number) =>
    `🏁 That's all ${turns}! Play on for practice, or end the game to post your score.`,

  goodbye: 'Goodbye, and thanks for playing!',
  noAttempts: 'You made no attempts, so that is **0%** correct.',
  share: (correct: number, attempts: number) =>
    `You got **${percent(correct, attempts)}** correct.`,
  misses: '🧩 To work on:',
  missed: (region: string, capitals: readonly string[]) => `${region}: ${anyOf(capitals)}`,
  nextLesson: '📅 A lesson a day works well. **Play again** starts the next one now.',
  takeLesson: 'Take a lesson',
  playRanked: 'Play for the board',
  retryMisses: 'Retry misses',
  nothingToRetry: 'Those regions are no longer in the deck. Press **Play again** for a new lesson.',

  startMap: (deck: string) =>
    `Play \`/capitals deck:${deck} learn:true\` to start colouring in your map.`,
  levels: { known: 'Known', learning: 'Learning', weak: 'Weak', unmet: 'Not met yet' },
  level: (level: string, regions: number) => `${level}: ${regions}`,
  mapAlt: (deck: string, levels: readonly string[]) =>
    `${deck}: a map coloured by how well each capital is known. ${levels.join('. ')}.`,
  weakest: (regions: readonly string[], more: number) =>
    `To work on: ${regions.join(', ')}${more > 0 ? ` and ${more} more` : ''}.`,
};
