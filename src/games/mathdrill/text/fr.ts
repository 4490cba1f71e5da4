import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { allOf, count, decimal, duration, number } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Du calcul mental, le plus vite possible',
  operationCommand: (operation) => `${operation} avec des nombres de min à max`,
  inputOption: 'Votre façon de répondre (par défaut : boutons)',
  learnOption: 'Travailler les calculs que vous connaissez le moins',
  help: 'Calcul mental',
  learnHelp: 'Les calculs que vous manquez',
  games: 'Exercices',

  span: (min, max) => `de ${number(min)} à ${number(max)}`,
  widened: (min, max) =>
    `Comme il y a peu de divisions exactes, le diviseur et la réponse vont de ${number(min)} à ${number(max)}.`,
  go: '+1 si c’est juste, -1 sinon. À vous!',
  right: '✅ Exact! +1',
  wrong: (solved) => `❌ Erreur! -1 · **${solved}**`,
  points: (points) => `Points : ${points}`,
  notANumber:
    'Ce n’est pas un nombre : cette réponse ne compte pas. Appuyez sur **Répondre** et tapez des chiffres, comme 1 250.',
  noAnswers: 'Vous n’avez fait aucun calcul. Revenez quand vous voulez!',
  summary: (solved, asked, ms, rate) =>
    `Vous avez réussi ${count(solved, 'calcul')} sur ${asked} en ${duration(ms)} : **${decimal(rate, 2)} par seconde**.`,
  learningIsUnranked:
    'Les exercices d’apprentissage ne sont pas classés. `/stats` montre vos progrès.',
  needs: {
    answers: 'trois bonnes réponses',
    points: 'un score au-dessus de zéro',
    range: 'un intervalle d’au moins cinq nombres',
  },
  needed: (needs) => `Pour entrer au classement, il fallait ${allOf(needs)}.`,
  missedBoard: 'Ce score n’atteint pas le podium.',
  practise: 'Revoir mes erreurs',
  playRanked: 'Jouer pour le classement',
  sprint: 'Sprint',

  boardTitle: (operation) => `Exercice · ${operation}`,
  invitation: (command) => `Réussissez trois calculs dans \`${command}\`.`,
  figures: (rate, min, max, solved) => [
    `${decimal(rate, 2)}/s`,
    `${number(min)}–${number(max)}`,
    count(solved, 'réussi'),
  ],
  highScores: (operation) => `Meilleurs scores · ${operation}`,
  topThree: 'Vous êtes sur le podium!',
  nameLabel: 'Nom à afficher au classement',
  nameHint: 'Votre score est déjà enregistré. Laissez la case vide pour garder votre nom.',
  done: 'Terminé',
  changeName: 'Changer de nom',
  renamed: (name) => `C’est fait. Votre score porte maintenant le nom **${name}**.`,
  nothingToRename: 'Ce score n’est plus au classement : il n’y a rien à renommer.',

  speed: 'Vitesse de calcul',
  latestSpeed: (operation, speed) => `${operation} : **${number(speed)}** par minute`,
  chartLater: 'Refaites le même exercice un autre jour pour voir votre courbe.',
  chartTitle: 'Bonnes réponses par minute',
  chartEmpty: 'Aucun exercice pour l’instant',
  chartAlt: (lines) => `Un graphique des bonnes réponses par minute au fil du temps. ${lines}`,
  speedOn: (speed, day) => `${number(speed)} le ${day}`,
  oneSpeed: (operation, speed) => `${operation} : ${speed}.`,
  speeds: (operation, first, last, best) =>
    `${operation} : de ${first} à ${last}; record de ${best}.`,
};
