import { FORMATS } from '../../../text/formats.ts';
import { rang } from '../../../text/french.ts';
import type { en } from './en.ts';

const { count, day: dayText, duration, number } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Les neuf questions du jour : un seul essai, les mêmes pour tout le monde ici',
  name: 'Défi du jour',
  earning: (playing, eachRight) =>
    `Défi du jour : ${playing} pour la participation, +${eachRight} par bonne réponse.`,
  help: 'Neuf questions par jour',
  games: 'Défis du jour',
  boardTitle: 'Défi du jour',
  invitation: 'Donnez une bonne réponse dans `/daily`.',
  figures: (right, asked, ms) => [`${right} sur ${asked}`, duration(ms)],
  title: (day) => `Défi du jour · ${dayText(day)}`,
  goodLuck: 'Un seul essai, et le chrono tourne. Bonne chance!',
  fromWorld: {
    classic:
      'Le défi du jour puise dans la culture générale, car les sept questions classiques ne changent jamais.',
    short:
      'Le défi d’aujourd’hui puise dans la culture générale, car le questionnaire du serveur a trop peu de questions libres. Certaines sont peut-être désactivées, ou réservées à un devoir ou à une soirée quiz.',
  },
  streak: (days) => `🔥 Série : ${count(days, 'jour')}`,
  streakHere: (days) => `🔥 Série de défis du jour ici : **${count(days, 'jour')}**`,
  standings: 'Classement du jour',
  standingsOf: (day) => `Classement du ${dayText(day)}`,
  ownPlace: (place, players) => `Vous êtes au **${rang(place)}** sur ${number(players)}.`,
  pastTry: (day) =>
    `C’était votre essai du ${dayText(day)}. Un nouveau jour a commencé : ses questions vous attendent dans /daily.`,
  comePlay:
    'Neuf questions et un seul essai, les mêmes pour tout le monde ici. Personne d’autre ne voit votre partie.',
  yesterday: 'Le podium d’hier',
  tryUsed: 'C’était votre essai du jour. De nouvelles questions arrivent demain.',
  share: 'Partager',
  sharedAlready: 'Vous avez déjà partagé ce résultat. Pour le partager de nouveau, tapez `/daily`.',
  quiz: 'Jouer à un quiz',
  duel: 'Lancer un duel',
  outdated:
    'Cette copie du défi du jour n’est plus à jour. `/daily` affiche votre résultat, ou les nouvelles questions le lendemain.',
  tryErased:
    'Vous avez déjà fait votre essai du jour, et son résultat a été effacé avec vos données. De nouvelles questions arrivent demain. D’ici là, il y a `/quiz`.',
  damaged:
    'Les questions du jour sont illisibles. De nouvelles arrivent demain. D’ici là, il y a `/quiz`.',
};
