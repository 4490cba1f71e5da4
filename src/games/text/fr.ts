import { FORMATS } from '../../text/formats.ts';
import { rang } from '../../text/french.ts';
import type { en } from './en.ts';

const { count, number, plural } = FORMATS('fr');

export const fr: typeof en = {
  privateOption: 'Personne d’autre ne voit la partie',
  minOption: 'Le plus petit nombre à utiliser',
  maxOption: 'Le plus grand nombre à utiliser',
  badRange: (largest) =>
    `\`min\` et \`max\` doivent être des nombres entiers de 1 à ${number(largest)}.`,
  nothingToSubtract:
    'Une soustraction donne toujours plus de zéro : il faut donc deux nombres différents. Choisissez un `max` plus grand que `min`.',
  inputs: { list: 'liste', buttons: 'boutons', typed: 'au clavier' },

  start: 'Commencer',
  quit: 'Quitter',
  endGame: 'Terminer',
  playAgain: 'Rejouer',
  report: 'Signaler',
  answer: 'Répondre',
  question: 'Question',
  yourAnswer: 'Votre réponse',
  right: (answer) => `✅ Exact : ${answer}`,
  wrong: (answer) => `❌ Erreur. C’était ${answer}`,
  late: (answer) => `⏰ Temps écoulé. C’était ${answer}`,
  youSaid: (response) => `Votre réponse : ${response}`,
  learning: 'apprentissage',
  previousPicture: 'L’image de la question précédente',
  mapOf: (region) => `Carte : ${region}`,
  secondsLeft: (seconds) => `Il reste **${seconds}** ${plural(seconds, 'seconde')}`,
  lostTurn:
    '⏸️ Ce tour ne compte pas : le robot ne pouvait pas recevoir de réponses quand il a pris fin.',
  endedIdle: 'Partie terminée après dix minutes d’inactivité.',
  endedReplaced: 'Partie terminée parce qu’une autre a commencé.',
  placed: (place) => `Vous voilà au ${rang(place)} du classement!`,
  missedMost: 'Vos erreurs fréquentes',
  misses: (misses) => count(misses, 'erreur'),
  standIn:
    'Cette question en remplace une qui est désactivée, ou réservée à un devoir ou à une soirée quiz.',
  fallback:
    'Le questionnaire du serveur avait trop peu de questions libres. Certaines sont peut-être désactivées, ou réservées à un devoir ou à une soirée quiz.',
  answersWithheld: (reason) =>
    `Cela montrerait des réponses réservées à l’équipe pour l’instant. ${reason}`,
  hardest: 'Les questions les plus difficiles',
  hardQuestion: (place, right, answered) =>
    `Question ${place} · ${count(right, 'bonne réponse', 'bonnes réponses')} sur ${number(answered)}`,
  commonestWrong: (choice, picked) => `Erreur la plus fréquente : ${choice} (${number(picked)})`,

  helpCommand: 'Ce que Quizeh sait faire',
  helpTitles: {
    first: 'Comment jouer à Quizeh',
    more: 'D’autres façons de jouer',
    admin: 'Gérer Quizeh ici',
  },
  starts: {
    millioneh: 'millionEh',
    mathdrill: 'Calcul',
    capitals: 'Capitales',
    daily: 'Défi du jour',
    quiz: 'Questionnaire',
    party: 'Tournoi',
  },
  helpSections: {
    alone: 'Jouer en solo',
    variety: 'Questionnaires et cartes',
    together: 'Se mesurer aux autres',
    learn: 'S’améliorer',
    admin: 'Pour les administrateurs',
    data: 'Vos données',
  },
  helpOthers: 'Et aussi',
  helpPages: { first: 'Retour', more: 'Autres commandes', admin: 'Administration' },
  policy: (url) => `Politique de confidentialité : <${url}>`,
  version: (version) => `Version ${version}`,
};
