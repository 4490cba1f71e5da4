import { FORMATS } from '../../../text/formats.ts';

const { count, number } = FORMATS('en');

export const en = {
  yes: (meaning: string) => `Y · ${meaning}`,
  no: 'N · Cancel',
  cancelled: 'Cancelled. The game goes on.',
  ended: 'You have ended the game.',
  rules: 'Rules',
  next: 'Next',
  hostedBy: (host: string) => `Hosted by ${host}`,
  formerPlayer: 'a former player',
  players: (players: number) => count(players, 'player'),
  others: (players: number) => `and ${count(players, 'more player')}`,

  podium: '🏆 The podium',
  nobodyScored: 'Nobody scored, so nobody wins.',
  sharedTeamWin: (teams: number) => `**${teams} teams share the win!**`,
  pictureTitle: 'The podium',
  /** For a name that the picture cannot draw, by place. */
  placeTitles: ['Champion', 'Runner-up', 'Third place'],
  moreTied: (players: number) => `and ${number(players)} more tied`,
  podiumAlt: (steps: readonly string[]) => `The podium. ${steps.join(' ')}`,
  stepAlt: (place: number, name: string, points: number) =>
    `Number ${place}: ${name}, with ${count(points, 'point')}.`,

  download: 'Download answers',
  sheetGone: (days: number) =>
    `Those answers are no longer stored. They are kept for ${days} days.`,
};
