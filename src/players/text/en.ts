import { FORMATS } from '../../text/formats.ts';

const { count, percent } = FORMATS('en');

export const en = {
  command: 'Your games, bests and progress, with pictures',
  deckOption: 'Which map to colour (default: the one you play most)',
  help: 'Your progress',
  title: 'Your stats',
  overall: (games: number, right: number, asked: number) =>
    `**${count(games, 'game')}** · accuracy **${percent(right, asked)}**`,
  played: (game: string, games: number, right: number, asked: number) =>
    `${game}: ${count(games, 'game')}, ${percent(right, asked)} right`,
  bests: 'Your bests here',
  best: (board: string, figure: string) => `${board}: **${figure}**`,
  noGames: 'A game counts here once it has ended, if you answered in it.',
  tryOne: 'Try one, and come back to see your map and your speed.',
};
