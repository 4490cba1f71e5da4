import { FORMATS } from '../../../text/formats.ts';
import { rang } from '../../../text/french.ts';
import type { en } from './en.ts';

const { count, number } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Un tournoi en manches chronométrées, pour tout le salon',
  gameOption: 'À quoi jouer (par défaut : culture générale)',
  roundsOption: 'Combien de manches (par défaut : 10)',
  secondsOption: 'La durée de chaque manche, en secondes (par défaut : 20)',
  paceOption: 'En mode manuel, l’animateur appuie sur Suivant (par défaut : automatique)',
  packOption: 'Culture générale : quel questionnaire (par défaut : celui du serveur, ou Monde)',
  operationOption: 'Pour le calcul (par défaut : les quatre opérations)',
  deckOption: 'Pour les capitales : quelle carte (par défaut : États américains)',
  teamsOption: 'Jouer en 2 à 4 équipes (par défaut : chacun pour soi)',
  kinds: { trivia: 'culture générale', capitals: 'capitales', math: 'calcul' },
  paces: { auto: 'automatique', manual: 'manuel' },
  wrongGame: (option, game) =>
    `\`${option}\` va avec \`game:${game}\`. Retirez cette option, ou changez de jeu.`,
  minAlone: '`min` doit être accompagné d’un `max`.',
  name: 'Tournoi',
  earning: (playing, podium, mostADay) =>
    `Tournoi : ${playing} pour la participation, plus ${podium[0]} pour l’or, ${podium[1]} pour l’argent ou ${podium[2]} pour le bronze. Jusqu’à ${mostADay} par jour.`,
  help: 'Tout le salon joue',
  games: 'Tournois',
  boardTitle: 'Victoires en tournoi',
  invitation: 'Gagnez un tournoi d’au moins cinq manches, à deux ou plus, avec `/party`.',
  wins: (wins) => count(wins, 'victoire'),

  scheduled: 'Tournoi programmé',
  triviaTopic: (pack) => `Culture générale · questionnaire ${pack}`,
  capitalsTopic: (deck) => `Capitales · ${deck}`,
  mixedTopic: 'Calculs variés',
  span: (min, max) => `de ${number(min)} à ${number(max)}`,
  widenedSpan: (min, max) => `diviseur et réponse de ${number(min)} à ${number(max)}`,
  lobby: '🎉 Place au tournoi!',
  rounds: (rounds, seconds) => `${count(rounds, 'manche')} de ${seconds} secondes.`,
  fewerRounds: (rounds, seconds) =>
    `${count(rounds, 'manche')} de ${seconds} secondes, faute d’autres questions.`,
  rules: [
    'Il suffit de répondre pour participer, à tout moment.',
    'Votre première réponse est définitive.',
    'Une bonne réponse vaut de 500 à 1 000 points, selon la vitesse.',
  ],
  teamRules: [
    'Choisissez une équipe, sinon votre première réponse vous place dans la plus petite.',
    'Une équipe obtient la moyenne de ses membres : une petite équipe peut donc gagner.',
  ],
  imIn: 'J’en suis',
  ready: 'Au rendez-vous',
  waiting: (host) => `${host} doit appuyer sur Commencer.`,
  startsSoon: 'Le tournoi commence dans moins d’une minute.',
  hostLeft: '👋 L’animateur est parti. Un modérateur peut continuer avec les boutons ci-dessous.',
  hostLeftGroup:
    '👋 L’animateur est parti. Tout le monde peut continuer avec les boutons ci-dessous.',
  standIn: 'Un modérateur a pris le relais de l’animateur.',
  waitingForNext: 'L’animateur appuie sur Suivant. En son absence, un modérateur peut le faire.',

  teams: 'Équipes',
  teamNames: { circles: 'Cercles', squares: 'Carrés', diamonds: 'Losanges', hearts: 'Cœurs' },
  join: (team) => `Équipe ${team}`,
  lobbyClosed:
    'Le tournoi a commencé : répondez pour participer. S’il y a des équipes, elles sont formées, et votre première réponse vous place dans la plus petite.',
  playsFor: (team) => `Vous jouez pour les ${team}.`,

  round: (round, rounds) => `Manche ${round} sur ${rounds}`,
  answered: (players) => count(players, 'réponse'),
  reveal: 'Dévoiler',
  lockedIn: (round, answer) => `🔒 Manche ${round} : votre réponse ${answer} est enregistrée.`,
  firstStands: (answer) => `Votre première réponse est définitive : ${answer}.`,
  hadIt: (right, answered) =>
    `${count(right, 'bonne réponse', 'bonnes réponses')} sur ${number(answered)}`,
  voided:
    '⏸️ Le robot ne pouvait pas recevoir de réponses quand cette manche a pris fin : elle ne compte pour personne, et sera rejouée.',
  askEnd: 'Terminer le tournoi pour tout le monde? Le podium suivra les points déjà marqués.',
  tooLate: '⌛ Cette manche était terminée : votre réponse n’a pas compté.',
  full: (players) =>
    `Ce tournoi est complet, avec ${count(players, 'joueur')}. Lancez-en un autre dans un autre salon.`,
  hostOnly:
    'Ce bouton est réservé à l’animateur et aux modérateurs. Pour jouer, répondez dès qu’une question s’affiche.',
  hostEnds: 'Seul l’animateur ou un modérateur peut terminer le tournoi.',
  standings: 'Classement',
  bestPlayers: 'Meilleurs joueurs',
  myScore: 'Mon score',
  ownScore: (place, players, points) =>
    `Vous êtes au **${rang(place)}** sur ${number(players)}, avec **${count(points, 'point')}**.`,
  ownRight: (right, rounds) =>
    `Vous avez ${count(right, 'bonne réponse', 'bonnes réponses')} sur ${rounds}.`,
  noScoreYet:
    'Vous n’avez pas encore de score. Répondez à une question : elle comptera une fois la manche dévoilée.',
  didNotPlay: 'Vous n’avez pas participé à ce tournoi. Appuyez sur Rejouer pour en lancer un.',
  nobodyYet: 'Personne n’a encore répondu.',

  over: 'Le tournoi est terminé',
  winner: (name) => `${name} l’emporte!`,
  teamWinner: (team) => `**Les ${team} l’emportent!**`,
  sharedWin: (players) => `**${players} joueurs se partagent la victoire!**`,
  nobodyAnswered: 'Personne n’a répondu cette fois-ci.',
  alone:
    'Invitez quelqu’un la prochaine fois : victoires et points de saison se gagnent à deux ou plus.',
  noWin: 'Hors classement : une victoire compte après cinq manches jouées à deux ou plus.',
  noSeasonPoints: {
    short:
      'Ni victoire au classement ni points de saison : il faut cinq manches jouées à deux ou plus.',
    group: 'Aucun point de saison : seuls les serveurs ont des saisons.',
    hidden: 'Aucun point de saison : le questionnaire est masqué.',
    revealed: 'Aucun point de saison : une personne qui jouait a écourté une manche.',
  },
  ownPlaces: 'Les points de saison suivent le rang de chaque joueur, et non celui de son équipe.',
  podiumNeedsPoints: 'Les points de saison du podium exigent au moins une bonne réponse.',
  capped: (mostADay, players, others) =>
    `Les tournois donnent au plus ${mostADay} points de saison par jour, alors celui-ci en a donné moins : ${players.join(', ')}${others > 0 ? `, et ${count(others, 'autre')}` : ''}.`,
  endedSilent: 'Tournoi terminé après trois manches sans réponse.',

  pictureByline: (players, rounds) =>
    `Quizeh · ${count(players, 'joueur')} · ${count(rounds, 'manche')}`,
  bestPlayer: (name) => `Meilleur score : ${name}`,

  hostDownloads: 'Seul l’animateur du tournoi ou un modérateur peut en télécharger les réponses.',
  sheetReady: 'Les réponses de chaque joueur, prêtes pour un tableur.',
  sheetFile: 'reponses-du-tournoi.csv',
  playerColumns: ['Rang', 'Joueur', 'Points', 'Bonnes réponses'],
  teamColumn: 'Équipe',
  roundColumns: (round, prompt, answer) => [
    `Q${round} : ${prompt} (réponse : ${answer})`,
    `Q${round} points`,
    `Q${round} secondes`,
  ],
};
