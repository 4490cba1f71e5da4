import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { count, number } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Animer une soirée quiz en équipes, avec un questionnaire tel que vous l’avez écrit',
  packOption: 'Les questions, dans l’ordre écrit. Chaque catégorie forme une manche.',
  secondsOption: 'Le temps par question (par défaut : jusqu’à ce que vous appuyiez sur Suivant)',
  name: 'Soirées quiz',
  help: 'Animer une soirée quiz en équipes (pour les modérateurs)',
  needsModerator:
    'Une soirée quiz est animée par l’équipe du serveur ou un modérateur. Demandez-leur, ou lancez un tournoi avec `/party`.',
  needsServer:
    'Une soirée quiz se tient dans un serveur. Ici, vous pouvez lancer un tournoi avec `/party`.',
  manyQuestions: (pack, length, most) =>
    `Une soirée joue tout son questionnaire, jusqu’à ${most} questions, et **${pack}** en a ${number(length)}. Choisissez-en un plus court, ou apportez le vôtre avec \`/pack import\`.`,
  partlyWithheld: (pack, reason) =>
    `Une soirée joue tout son questionnaire, et une partie de **${pack}** ne peut pas être posée pour l’instant. ${reason}`,
  withheld: 'Ce questionnaire sert à une soirée quiz, et reviendra à la fin de celle-ci.',
  channelTaken:
    'Il y a déjà une soirée quiz dans ce salon. Participez-y, demandez à son animateur d’appuyer sur **Terminer**, ou changez de salon. Si son message a été supprimé, `/quiznight` le réaffiche.',

  lobby: '🍻 Soirée quiz',
  length: (rounds, questions) => `${count(rounds, 'manche')} · ${count(questions, 'question')}`,
  each: (seconds) => `${seconds} secondes chacune`,
  noTeamsYet: 'Appuyez sur **Nouvelle équipe** pour créer la première.',
  howToPlay: [
    'Chaque équipe donne une seule réponse. Tout membre peut la changer tant que la question est ouverte.',
    'La vitesse ne rapporte rien.',
    'Les réponses et le classement viennent à la fin de chaque manche.',
    'Les retardataires passent par **Mon équipe**. Personne ne change d’équipe pendant une manche.',
  ],
  newTeam: 'Nouvelle équipe',
  joinTeam: 'Rejoindre une équipe',
  myTeam: 'Mon équipe',
  nameLabel: 'Nom de l’équipe',
  needsName: 'Il faut un nom visible à une équipe. Réessayez avec quelques lettres.',
  nameTaken: (team) => `Une équipe s’appelle déjà ${team}. Choisissez un autre nom.`,
  manyTeams: (most) => `Une soirée compte au plus ${most} équipes. Rejoignez l’une d’elles.`,
  teamFull: (team, most) =>
    `L’équipe ${team} est complète, à ${count(most, 'joueur')}. Rejoignez-en une autre, ou créez la vôtre.`,
  teamGone: 'Cette équipe ne fait plus partie du jeu. Choisissez-en une autre.',
  barred: (team) =>
    `L’animateur vous a fait quitter l’équipe ${team}. Rejoignez-en une autre, ou créez la vôtre.`,
  teamsAreSet: (team) =>
    `Vous jouez pour ${team} jusqu’aux réponses de cette manche. Vous pourrez alors changer.`,
  needsTeam: 'Vous n’avez pas encore d’équipe. Rejoignez-en une ou créez la vôtre, puis répondez.',
  playsFor: (team) => `Vous jouez pour ${team}.`,

  hostOnly: 'Ce bouton est réservé à l’animateur ou à un modérateur.',
  hostSitsOut: 'L’animateur ne joue pas. **Gérer** vous montre les équipes.',
  hostLeft: 'L’animateur est parti, et un modérateur peut prendre le relais',
  takeOver: 'Prendre le relais',
  askTakeOver: 'Ce bouton est celui de l’animateur. Prendre le relais? Vous ne pourrez plus jouer.',
  askLeave: (team) =>
    `Ce bouton est celui de l’animateur. Prendre le relais? Vous quitterez ${team} pour de bon, et ne pourrez plus jouer.`,
  tookOver: 'Vous animez maintenant la soirée. Appuyez de nouveau sur le bouton voulu.',
  askEnd: 'Terminer la soirée pour tout le monde? Le podium comptera les questions déjà closes.',

  manage: 'Gérer',
  manageHow: 'Choisissez une équipe pour la renommer, la retirer ou en retirer un joueur.',
  noTeams: 'Il n’y a pas encore d’équipe à gérer.',
  pickTeam: 'Choisir une équipe',
  allTeams: 'Équipes',
  rename: 'Renommer',
  removeTeam: 'Retirer',
  removePlayer: 'Retirer un joueur',
  readmit: 'Réadmettre les joueurs retirés',
  readmitted: 'Les joueurs que vous aviez retirés peuvent revenir dans cette équipe.',
  askRemove: (team) => `Retirer ${team}, avec ses réponses et ses points?`,
  teamRemoved: (team) => `Vous avez retiré ${team}.`,
  playerRemoved: (player) => `Vous avez retiré ${player}, qui ne peut plus rejoindre cette équipe.`,
  playerGone: 'Ce joueur avait déjà quitté l’équipe.',

  round: (round) => `Manche ${round}`,
  question: (place, length) => `Question ${place} sur ${length}`,
  points: (points) => count(points, 'point'),
  forNearest: (points) => `${count(points, 'point')} à l’équipe la plus proche`,
  tieBreak: 'départage',
  back: 'Retour',
  timeIsUp: '🔒 Temps écoulé',
  answered: (answered, teams) => `Réponses : ${count(answered, 'équipe')} sur ${teams}`,
  teamAnswer: (round, question, answer, giver) =>
    `✍️ Manche ${round}, question ${question} : la réponse de votre équipe est ${answer}, donnée par ${giver}.`,
  replaces: (answer, giver) => `Elle remplace ${answer}, donnée par ${giver}.`,
  noAnswerYet: (question) => `Votre équipe n’a pas répondu à la question ${question}.`,
  tooLate: '⌛ Cette question était close : votre réponse n’a pas compté.',

  pencilsDown: 'Posez vos crayons!',
  beingMarked: 'L’animateur corrige la manche, puis en dévoile les réponses.',
  mark: 'Corriger',
  marking: 'correction',
  markHow:
    'Choisissez une réponse dans son menu pour l’accepter, pour toutes les équipes qui l’ont donnée.',
  nothingToMark: 'Aucune réponse n’a été tapée dans cette manche : il n’y a rien à corriger.',
  numbered: (question) => `Question ${question}`,
  key: (answer) => `Réponse attendue : ${answer}`,
  moreInMenu: (answers) => `et ${answers} de plus dans le menu`,
  answersTo: (question) => `Réponses à la question ${question}`,
  teams: (teams) => count(teams, 'équipe'),
  botSaysRight: 'robot : juste',
  botSaysWrong: 'robot : fausse',
  pickToAccept: 'choisir pour accepter',
  pickToRefuse: 'choisir pour refuser',
  answerGone: 'Cette réponse a changé, et rien n’a été tranché. Les voici à jour.',
  nextPage: 'Page suivante',
  previousPage: 'Page précédente',
  giveOrTake: 'Donner ou retirer des points',
  pointsLabel: 'Combien de points',
  pointsHint: '2 donne deux points, et -0,5 en retire un demi.',
  badPoints: (most) =>
    `Aucun point n’a changé. Tapez un nombre de -${most} à ${most} autre que 0, comme 2 ou -0,5.`,
  gave: (team, points) => `Vous avez donné ${count(points, 'point')} à ${team}.`,
  took: (team, points) => `Vous avez retiré ${count(points, 'point')} à ${team}.`,

  showAnswers: 'Dévoiler',
  answers: 'réponses',
  hadIt: (right, teams) => `${count(right, 'équipe')} sur ${teams}`,
  nearest: (team) => `${team} s’en approche le plus`,
  equallyNear: (teams) => `${teams} équipes s’en approchent autant`,
  moreAnswers: 'La suite',
  tableAfter: (round, rounds) => `Le classement après la manche ${round} sur ${rounds}`,
  bonusNote: '★ Points donnés ou retirés par l’animateur.',
  tieBroken: 'La question de départage classe les équipes à égalité.',
  nextRound: 'Manche suivante',
  toPodium: 'Voir le podium',

  over: 'La soirée quiz est terminée',
  unplayed: 'Elle a pris fin avant qu’une équipe ait joué une question.',
  winner: (team) => `${team} remporte la soirée!`,
  endedIdle: 'Terminée après trois heures sans son animateur.',
  pictureByline: (teams, questions) =>
    `Quizeh · ${count(teams, 'équipe')} · ${count(questions, 'question')}`,

  hostDownloads: 'Seuls l’animateur de la soirée et les modérateurs téléchargent ses réponses.',
  sheetReady: 'Les réponses et les points de chaque équipe, prêts pour un tableur.',
  sheetFile: 'soiree-quiz.csv',
  teamColumns: ['Rang', 'Équipe', 'Joueurs', 'Points', 'De l’animateur'],
  questionLabel: (round, question) => `M${round} Q${question}`,
  questionColumns: (label, prompt, answer) => [
    `${label} : ${prompt} (réponse : ${answer})`,
    `${label} points`,
  ],
};
