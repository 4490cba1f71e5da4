import { FORMATS } from '../../../text/formats.ts';
import { rang } from '../../../text/french.ts';
import type { en } from './en.ts';

const { count } = FORMATS('fr');

export const fr: typeof en = {
  yes: (meaning) => `O · ${meaning}`,
  no: 'N · Annuler',
  cancelled: 'Annulé. La partie continue.',
  ended: 'Vous avez mis fin à la partie.',
  rules: 'Règles',
  next: 'Suivant',
  hostedBy: (host) => `Animé par ${host}`,
  formerPlayer: 'un ancien joueur',
  players: (players) => count(players, 'joueur'),
  others: (players) => `et ${count(players, 'autre joueur', 'autres joueurs')}`,

  podium: '🏆 Le podium',
  nobodyScored: 'Personne n’a marqué de points : il n’y a pas de gagnant.',
  sharedTeamWin: (teams) => `**${teams} équipes se partagent la victoire!**`,
  pictureTitle: 'Le podium',
  placeTitles: ['Première place', 'Deuxième place', 'Troisième place'],
  moreTied: (players) => `et ${count(players, 'autre')} à égalité`,
  podiumAlt: (steps) => `Le podium. ${steps.join(' ')}`,
  stepAlt: (place, name, points) => `${rang(place)} : ${name}, avec ${count(points, 'point')}.`,

  download: 'Télécharger les réponses',
  sheetGone: (days) => `Les réponses sont conservées ${days} jours, et celles-ci ne le sont plus.`,
};
