import { rang } from '../../text/french.ts';
import type { en } from './en.ts';
import { FORMATS } from '../../text/formats.ts';

const { count, month, anyOf } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Les classements de ce serveur',
  gameOption: 'Un classement au complet, avec votre record',
  periodOption: 'Quels scores comptent (par défaut : depuis toujours)',
  periods: {
    today: 'aujourd’hui',
    week: 'cette semaine',
    month: 'ce mois-ci',
    all: 'depuis toujours',
  },
  help: 'Les classements',
  title: (period) => `🏆 Meilleurs scores · ${period}`,
  more: 'L’option game affiche n’importe quel classement au complet.',
  moreBoards: (boards: number) =>
    `Et ${count(boards, 'autre classement', 'autres classements')}. L’option game affiche n’importe quel classement au complet.`,
  nobodyYet: 'Personne pour l’instant.',
  bestOf: (name) => `Record · ${name}`,
  totalOf: (name) => `Total · ${name}`,
  others: (players) => count(players, 'autre'),
  uncountedOthers: 'd’autres',
  noneYet: 'Aucun pour l’instant.',
  place: rang,
  noSuchBoard:
    'Aucun classement ne porte ce nom. Commencez à taper dans `game`, et choisissez dans la liste.',

  seasonCommand: 'La course du mois : les dix premiers, votre rang et les anciens champions',
  seasonHelp: 'La course du mois',
  seasonTitle: (season) => `Saison · ${month(season)}`,
  seasonInvitation: (commands) => `Gagnez des points avec ${anyOf(commands)}.`,
  championsInvitation: 'Terminez un mois en tête de `/season`.',
  seasonEnds: (when) => `La saison se termine ${when}.`,
  points: (points) => count(points, 'point'),
  champions: 'Anciens champions',
  earning: 'Comment gagner des points',

  tidyCommand: 'Gérer les classements de ce serveur',
  removeCommand: 'Retirer un score d’un classement',
  resetCommand: 'Vider un classement',
  boardOption: 'Quel classement',
  entryOption: 'Quel score : choisissez-le, ou donnez son rang ou son @nom',
  tidyHelp: 'Gérer les classements',
  noEntries: (board) => `**${board}** n’a encore aucun score.`,
  noSuchEntry:
    'Ce score n’est pas dans ce classement. Commencez à taper dans `entry`, et choisissez dans la liste.',
  clear: 'Vider',
  remove: 'Retirer',
  askReset: (board) =>
    `Vider **${board}** pour tous les joueurs et toutes les périodes? Cette action est irréversible.`,
  askRemove: (entry, board) => `Retirer **${entry}** de **${board}**?`,
  withPoints: 'Les points de saison qu’il a rapportés seront retirés aussi.',
  withRole: 'Le rôle de champion qu’il a valu sera retiré aussi.',
  removed: 'Le score est retiré du classement.',
  removedAlready: 'Ce score était déjà retiré du classement.',
  cleared: 'Le classement est vidé.',
  clearedAlready: 'Ce classement avait déjà été vidé.',
};
