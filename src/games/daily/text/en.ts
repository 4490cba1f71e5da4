import { FORMATS } from '../../../text/formats.ts';

const { count, day: dayText, duration, number } = FORMATS('en');

export const en = {
  command: "Today's nine questions: one try, the same for everyone here",
  name: 'Daily',
  earning: (playing: number, eachRight: number) =>
    `Daily: ${playing} for playing, +${eachRight} for each right answer.`,
  help: 'Nine questions a day',
  games: 'Daily',
  boardTitle: 'Daily challenge',
  invitation: 'Get one right in `/daily`.',
  figures: (right: number, asked: number, ms: number) => [`${right} of ${asked}`, duration(ms)],
  title: (day: string) => `Daily challenge · ${dayText(day)}`,
  goodLuck: 'One try, and the clock is running. Good luck!',
  fromWorld: {
    classic: 'The daily’s trivia is general knowledge, since the classic seven never change.',
    short:
      'Today’s trivia is general knowledge, since the server’s pack has too few questions free. Some may be switched off, or kept for homework or a quiz night.',
  },
  streak: (days: number) => `🔥 Streak: ${count(days, 'day')}`,
  streakHere: (days: number) => `🔥 Daily streak here: **${count(days, 'day')}**`,
  standings: "Today's standings",
  standingsOf: (day: string) => `Standings of ${dayText(day)}`,
  ownPlace: (place: number, players: number) =>
    `You are number **${number(place)}** of ${number(players)}.`,
  pastTry: (day: string) =>
    `That was your try for ${dayText(day)}. A new day has begun: /daily has its questions.`,
  comePlay: 'Nine questions and one try, the same for everyone here. Only you see your game.',
  yesterday: 'Yesterday’s top three',
  tryUsed: 'That was your try for today. New questions come tomorrow.',
  share: 'Share',
  sharedAlready: 'You have shared this one already. To share it again, run `/daily`.',
  quiz: 'Play a quiz',
  duel: 'Start a duel',
  outdated:
    'This copy of the daily is out of date. `/daily` shows your result, or the new questions on a new day.',
  tryErased:
    'You have had your try for today, and its result was erased with your data. New questions come tomorrow. Until then, there is `/quiz`.',
  damaged:
    'Today’s questions could not be read. New ones come tomorrow. Until then, there is `/quiz`.',
};
