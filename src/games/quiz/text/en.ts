import { FORMATS } from '../../../text/formats.ts';

const { count, duration, number } = FORMATS('en');

export const en = {
  command: 'Quiz yourself on any pack, with no clock',
  packOption: 'The pack to ask from',
  countOption: (usual: number) => `How many questions (${usual} unless you say)`,
  learnOption: 'A lesson on the questions that you know least',
  help: 'Any pack, with no clock',
  learnHelp: 'What you know least',
  games: 'Quizzes',
  title: (topic: string) => `Quiz · ${topic}`,
  lessonTitle: (topic: string) => `Lesson · ${topic}`,

  play: 'Play',
  heading: (place: number, length: number) => `Question ${place} of ${length}`,
  score: (right: number, length: number) => `You got **${right} of ${length}** right.`,
  timedScore: (right: number, length: number, ms: number) =>
    `**${right} of ${length}** right in ${duration(ms)}`,
  missed: (misses: number): string =>
    misses === 0 ? '🎉 Not one miss!' : `You have ${count(misses, 'miss', 'misses')} to go over.`,
  nothingToAsk: 'Every question of that pack has been switched off. Try another with `/quiz`.',
  reviewWithheld: 'Their answers are kept for homework or a quiz night just now.',
  nothingAnswered: 'This quiz ended before its first answer.',

  unanswered: '➖ Not answered',
  page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  previous: 'Previous',
  next: 'Next',

  takeLesson: 'Lesson',
  takeQuiz: 'Quiz',
  retryMisses: 'Retry misses',
  missesGone: (days: number) =>
    `The misses of a quiz are kept for ${days} days, and these are gone. Start a new one with \`/quiz\`.`,
  nothingToRetry:
    'The questions that you missed have been switched off or removed since. Start a new quiz with `/quiz`.',

  packs: 'Packs',
  packProgress: (pack: string, met: number, length: number) =>
    `**${pack}** · ${number(met)}/${number(length)} met`,
  levels: {
    known: (questions: number) => `🟦 ${number(questions)} known`,
    learning: (questions: number) => `🟨 ${number(questions)} learning`,
    weak: (questions: number) => `🟥 ${number(questions)} weak`,
  },
  olderPacks: (packs: number) => `-# And ${number(packs)} that you played longer ago.`,
  packsElsewhere: (packs: number) =>
    `-# You have met ${count(packs, 'pack')} elsewhere. A server’s own packs show in that server.`,
  studyMore: '-# `/quiz learn:true` asks what you know least.',
};
