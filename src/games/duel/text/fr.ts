import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { count, duration, number } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Un duel en sept questions, où chacun joue quand cela lui convient',
  opponentOption: 'La personne à défier. Sans cette option, n’importe qui peut relever le défi',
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
  finishFirst: (name, relative) =>
    `Vous avez commencé un duel avec ${name}. Appuyez sur **Jouer** sous son message pour le terminer, avant qu’il expire ${relative}.`,
  theirTurn: (name, relative) =>
    `Vous avez joué votre part d’un duel avec ${name}, qui doit encore jouer. Vous pourrez en lancer un autre ensuite, ou quand il expirera ${relative}.`,
  challengingAlready: (relative) =>
    `Vous avez déjà un défi ouvert, qui expire ${relative}. Pour affronter quelqu’un tout de suite, nommez cette personne avec \`/duel opponent:\`.`,
  tooSoon: (name, relative) =>
    `Votre dernier duel avec ${name} a été annulé. Vous pourrez en proposer un autre ${relative}, et cette personne peut vous défier en tout temps.`,
  nobodyHere:
    'Il n’y a personne d’autre ici pour relever un défi. Utilisez `/duel` dans un serveur ou un groupe.',
  notYoursToWithdraw: (name) =>
    `Ce défi ne peut être annulé que par ${name}. Appuyez sur **Jouer** pour le relever.`,
  outdated:
    'Votre part de ce duel est terminée. Le message du duel affiche le résultat une fois que vous avez joué tous les deux.',
  tooManyOwn: (most) =>
    `Vous avez ${most} duels en cours, ce qui est la limite. Réessayez quand l’un d’eux aura été joué des deux côtés, sera refusé ou aura expiré.`,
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
  openChallenge: (challenger) => `⚔️ ${challenger} lance un duel à qui le veut!`,
  firstComer: '⏳ La première personne qui appuie sur **Jouer** relève le défi',
  terms: (questions, seconds) =>
    `${questions} questions en privé, ${seconds} secondes chacune. Le meilleur score l’emporte, puis le meilleur temps.`,
  played: (name) => `✅ ${name} a joué`,
  toPlay: (name) => `⏳ ${name} doit encore jouer`,
  closes: (relative) => `Échéance : ${relative}`,
  decline: 'Refuser',
  withdraw: 'Annuler',
  rematch: 'Revanche',
  result: 'Voir le résultat',
  resultLater:
    'Le résultat s’affichera dans le message du duel quand vous aurez joué tous les deux.',
  noResultYet: (relative) =>
    `Pas encore de résultat : votre adversaire doit encore jouer. Le duel se termine ${relative}.`,
  getReady: 'Voici votre première question…',
  askedAgain: 'Le robot n’a pas pu recevoir de réponses pendant un moment. Le chrono repart donc.',

  wins: (name) => `🏆 ${name} l’emporte!`,
  winsOnTime: (name) => `🏆 ${name} l’emporte au chrono!`,
  draw: '🤝 Match nul!',
  versus: (first, firstScore, second, secondScore) =>
    `${first} ${number(firstScore)} – ${number(secondScore)} ${second}`,
  times: (firstMs, secondMs) => `⏱️ ${duration(firstMs)} – ${duration(secondMs)}`,
  record: (versus) => `Face-à-face : ${versus}`,
  paidAlready:
    'Aucun point de saison : seule la première victoire du jour contre chaque adversaire en donne.',
  paidEnough: (most) => `Aucun point de saison : les duels en donnent au plus ${most} par jour.`,
  untaken: (name) => `Personne n’a relevé à temps le défi lancé par ${name}.`,
  lapsed: (first, second) => `Le duel entre ${first} et ${second} a expiré, sans gagnant.`,
  declined: (name) => `${name} a refusé le duel.`,
  withdrawn: (name) => `${name} a annulé le duel.`,
  tally: (wins, losses, draws) =>
    `⚔️ Vos duels ici : **${count(wins, 'victoire')}**, ${count(losses, 'défaite')}, ${count(draws, 'match nul', 'matchs nuls')}`,
};
