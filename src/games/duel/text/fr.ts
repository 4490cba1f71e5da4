import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { count, number } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Un duel en sept questions, où chacun joue quand cela lui convient',
  opponentOption: 'La personne à défier',
  gameOption: 'Le type de questions (par défaut : culture générale)',
  packOption: 'Le questionnaire à utiliser, en culture générale',
  deckOption: 'La carte à utiliser, pour les capitales',
  earning: (win, mostADay) => `Duel : ${win} par victoire, jusqu’à ${mostADay} par jour.`,
  help: 'Défier quelqu’un',
  games: 'Duels disputés',
  kinds: { trivia: 'Culture générale', capitals: 'Capitales', math: 'Calcul' },

  notYourself:
    'Vous ne pouvez pas vous défier vous-même. Choisissez quelqu’un d’autre, ou jouez en solo avec `/quiz`.',
  notABot: 'Les robots ne jouent pas. Choisissez une personne, ou jouez en solo avec `/quiz`.',
  wrongGame: (option, game) =>
    `\`${option}\` va avec \`game:${game}\`. Retirez l’une des deux options.`,
  openAlready: (name, relative) =>
    `Vous avez déjà un duel en cours avec ${name}. Jouez-le ou refusez-le d’abord, ou attendez qu’il expire ${relative}.`,
  tooManyOwn: (most) =>
    `Vous avez ${most} duels en cours, ce qui est la limite. Terminez ou refusez d’abord l’un d’eux.`,
  tooManyTheirs: (name, most) =>
    `${name} a ${most} duels en cours, ce qui est la limite. Réessayez quand l’un d’eux sera terminé.`,
  notYours: 'Ce duel oppose deux autres personnes. Lancez le vôtre avec `/duel`.',
  playedAlready:
    'Vous avez joué ce duel. Le résultat s’affichera quand votre adversaire aura joué aussi.',
  cannotDecline: 'Vous ne pouvez plus refuser ce duel, car vous l’avez commencé.',
  over: 'Ce duel est terminé. Lancez-en un autre avec `/duel`.',
  gone: 'Ce duel est terminé et n’est plus conservé. Lancez-en un autre avec `/duel`.',

  title: (topic) => `Duel · ${topic}`,
  challenge: (opponent, challenger) => `⚔️ ${opponent}, ${challenger} vous provoque en duel!`,
  terms: (questions, seconds) =>
    `Vous répondez en privé aux ${questions} mêmes questions, avec ${seconds} secondes pour chacune. Le meilleur score l’emporte, puis le meilleur temps.`,
  played: (name) => `✅ ${name} a joué`,
  toPlay: (name) => `⏳ ${name} doit encore jouer`,
  closes: (relative) => `Échéance : ${relative}`,
  decline: 'Refuser',
  rematch: 'Revanche',
  result: 'Voir le résultat',
  getReady: 'Voici votre première question…',
  askedAgain: 'Le robot n’a pas pu recevoir de réponses pendant un moment. Le chrono repart donc.',

  wins: (name) => `🏆 ${name} l’emporte!`,
  winsOnTime: (name) => `🏆 ${name} l’emporte au chrono!`,
  draw: '🤝 Match nul!',
  record: (first, firstWins, second, secondWins) =>
    `Face-à-face : ${first} ${number(firstWins)} – ${number(secondWins)} ${second}`,
  lapsed: (first, second) => `Le duel entre ${first} et ${second} a expiré, sans gagnant.`,
  declined: (name) => `${name} a refusé le duel.`,
  withdrawn: (name) => `${name} a annulé le duel.`,
  tally: (wins, losses, draws) =>
    `⚔️ Vos duels ici : **${count(wins, 'victoire')}**, ${count(losses, 'défaite')}, ${count(draws, 'match nul', 'matchs nuls')}`,
};
