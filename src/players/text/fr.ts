import { FORMATS } from '../../text/formats.ts';
import type { en } from './en.ts';

const { count, percent } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Vos parties, vos records et vos progrès, en images',
  deckOption: 'Quelle carte colorier (par défaut : celle que vous utilisez le plus)',
  help: 'Vos progrès',
  title: 'Vos statistiques',
  overall: (games, right, asked) =>
    `**${count(games, 'partie')}** · **${percent(right, asked)}** de réussite`,
  played: (game, games, right, asked) =>
    `${game} : ${count(games, 'partie')}, ${percent(right, asked)} de réussite`,
  bests: 'Vos records ici',
  best: (board, figure) => `${board} : **${figure}**`,
  noGames: 'Une partie compte ici une fois terminée, si vous y avez répondu.',
  tryOne: 'Essayez un jeu, puis revenez voir votre carte et votre vitesse.',
};
