import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { count, decimal, number, plural } = FORMATS('fr');

const EXAMPLES =
  '`due:vendredi`, `due:demain 18h` ou `due:3 jours`, ou écrivez la date sous la forme AAAA-MM-JJ';

export const fr: typeof en = {
  command: 'Faire ou donner un devoir, et en consulter les résultats',
  listCommand: 'Vos devoirs à faire et vos notes. L’équipe voit toutes les classes',
  extendCommand: 'Déplacer une échéance, pour tout le monde ou pour un élève',
  gradesCommand: 'Une feuille de calcul des notes de tous les élèves',
  packOption: 'Le questionnaire d’où viennent les questions',
  titleOption: 'Son nom, par exemple Les fractions',
  newDueOption: 'La nouvelle échéance, par exemple lundi, demain 18h ou 3 jours',
  pupilOption: 'Seulement pour cet élève (par défaut : tout le monde)',
  classOption: 'Seulement les devoirs de ce rôle (par défaut : tous)',
  help: 'Donner un devoir',
  listHelp: 'Vos devoirs et vos notes',
  setCommand: 'Publier des questions à faire avant une échéance',
  closeCommand: 'Fermer un devoir avant son échéance',
  reportCommand: 'Les notes, les questions les plus difficiles et une feuille de calcul',
  dueOption: 'L’échéance, par exemple vendredi, demain 18h, 3 jours ou 2027-01-15',
  triesOption: 'Le nombre d’essais par élève (par défaut : 1); seul le meilleur compte',
  roleOption: 'Seuls les membres de ce rôle peuvent commencer',
  whichOption: 'Le devoir (par défaut : le plus récent)',
  example: '/homework set pack:world due:vendredi',
  games: 'Devoirs',

  unclear: (timeZone) =>
    `Cette échéance n’est pas claire. Essayez ${EXAMPLES}. Les heures sont celles du fuseau ${timeZone}.`,
  past: (timeZone) =>
    `Cette échéance est déjà passée dans le fuseau ${timeZone}. Essayez ${EXAMPLES}.`,
  far: (days) => `L’échéance doit tomber d’ici ${days} jours. Essayez ${EXAMPLES}.`,
  tooManyOpen: (most) =>
    `Ce serveur a ${most} devoirs en cours, ce qui est la limite. Fermez-en d’abord un avec \`/homework close\`.`,
  noSuch: 'Ce devoir n’existe pas ici. `/homework list` donne le numéro de chacun.',
  noneSet: 'Aucun devoir n’a été donné ici. Essayez `/homework set pack:world due:vendredi`.',
  noneOpen:
    'Aucun devoir n’est en cours. Donnez-en un avec `/homework set pack:world due:vendredi`.',

  title: (which, topic) => `Devoir ${which} · ${topic}`,
  size: (questions, tries) => `${count(questions, 'question')}, ${count(tries, 'essai')}`,
  onlyFor: (role) => `Pour ${role}`,
  due: (full, relative) => `**Échéance : ${full}** (${relative})`,
  howToSeeAnswers: 'Si vous avez participé, le bouton montre vos réponses et le corrigé.',

  opening:
    'Il n’y a pas de chrono, et chaque réponse est enregistrée. Vous aurez votre note à la fin.',
  paused: 'Vos réponses sont enregistrées. Vous pouvez continuer jusqu’à l’échéance.',
  outdated:
    'Ce message n’est plus à jour, mais vos réponses précédentes sont enregistrées. Appuyez sur **Commencer** dans l’annonce du devoir pour continuer ou voir votre résultat.',
  closedMidway: 'Ce devoir est fermé. Les réponses que vous aviez déjà données comptent.',
  carryOn: 'Continuer',
  tryAgain: 'Réessayer',
  seeAnswers: 'Voir le corrigé',
  triesLeft: (tries) => `Il vous reste ${count(tries, 'essai')}, et c’est le meilleur qui compte.`,
  bestCounts: 'C’est votre meilleur essai qui compte.',
  needsRole: (role) =>
    `Ce devoir est réservé à ${role}. S’il vous manque ce rôle, demandez-le à un administrateur.`,
  full: (most) =>
    `${number(most)} élèves ont commencé ce devoir, ce qui est la limite. Demandez-en un autre à la personne qui l’a donné.`,
  triesErased:
    'Vous avez déjà utilisé vos essais pour ce devoir, et vos réponses ont été effacées avec vos données. Parlez-en à la personne qui l’a donné.',
  missedIt: 'Ce devoir est fermé. Seuls les élèves qui l’ont commencé peuvent voir le corrigé.',
  gone: (days) => `Ce devoir n’existe plus : il a été conservé ${days} jours après son échéance.`,

  open: 'En cours',
  openChoice: (day) => `pour le ${day}`,
  closedChoice: (day) => `fermé le ${day}`,
  turnout: (began, finished) =>
    `**${number(began)}** ${plural(began, 'élève a', 'élèves ont')} commencé, et **${number(finished)}** ${plural(finished, 'a', 'ont')} terminé.`,
  erasures: (times) =>
    `⚠️ Des élèves ont effacé leurs réponses ${number(times)} fois. Cela ne redonne aucun essai tant que le devoir est en cours.`,
  scores: (mean, length) => `**Notes** · moyenne de ${decimal(mean, 1)} sur ${length}`,
  sheetFile: (which) => `devoir-${which}.csv`,
  questionColumn: (place, prompt, answer) => `Q${place} : ${prompt} (${answer})`,
  pupilColumns: ['Élève', 'Nom d’utilisateur', 'Mention Discord'],
  markColumns: ['Bonnes réponses', 'Réponses données', 'Essais'],
  droppedKey: 'retirée',
  notBegun: (pupils, names) => `**Pas commencé (${number(pupils)}) :** ${names}`,
  moreInSheet: (pupils) => `et ${count(pupils, 'autre')} dans la feuille`,
  haveLonger: (pupils, until) =>
    `${count(pupils, 'élève a', 'élèves ont')} un délai, au plus tard jusqu’au ${until}.`,
  dropped: (questions) =>
    `${count(questions, 'question est retirée', 'questions sont retirées')} du total.`,

  closedOn: (full) => `**Fermé : ${full}**`,
  howItWorks:
    'Personne d’autre ne voit votre partie. Après l’échéance, ce bouton montre le corrigé.',
  someHaveLonger: (relative) =>
    `Des élèves ont obtenu un délai, et le corrigé sera donc visible ${relative}.`,
  startLate: 'J’ai un délai',
  answersLater: (relative) =>
    `Le corrigé sera visible après l’échéance, quand plus personne ne pourra remettre le devoir : ${relative}.`,
  keptBack: (questions) =>
    `${count(questions, 'question n’est pas encore affichée', 'questions ne sont pas encore affichées')}.`,
  withheld: (until) => `Des questions de ce questionnaire servent à un devoir jusqu’au ${until}.`,
  droppedNote: 'Retirée : elle ne compte pour personne',
  builtInIsPublic: (pack) =>
    `**${pack}** est un questionnaire intégré, donc public : les élèves peuvent en chercher les réponses. Pour un examen, apportez vos propres questions avec \`/pack import\`.`,
  packInUse: (reason) =>
    `Ce questionnaire ne peut pas servir à un devoir pour l’instant. ${reason}`,

  askClose: (title, due) =>
    `Fermer **${title}** maintenant? Son échéance est le ${due}. Plus personne ne pourra le remettre, et son corrigé sera visible.`,
  close: 'Fermer',
  keep: 'Garder',
  closedAlready: (which) =>
    `Le devoir ${which} est déjà fermé. Consultez les résultats avec \`/homework report which:${which}\`, ou rouvrez-le avec \`/homework extend\`.`,
  closedNow: (which) =>
    `Le devoir ${which} est fermé, et son bouton montre maintenant le corrigé aux élèves. Consultez les résultats avec \`/homework report which:${which}\`.`,
  answersAreOut: 'Son corrigé a déjà été montré, et un élève peut donc le connaître.',
  erasedStartAfresh: 'Un élève qui a effacé ses réponses aurait de nouveaux essais.',
  askExtend: (title, due, pupil) =>
    `Reporter quand même **${title}** au ${due}${pupil ? ` pour ${pupil}` : ''}?`,
  extend: 'Reporter',
  extended: (title, due, pupil) =>
    `**${title}** est maintenant à remettre le ${due}${pupil ? ` pour ${pupil}, qui le trouvera dans \`/homework list\`` : ''}. Son corrigé sera visible quand plus personne ne pourra le remettre.`,
  extensionPassed: 'Cette échéance est passée depuis. Envoyez de nouveau `/homework extend`.',
  tooLate: (which, latest) =>
    `Le devoir ${which} peut être reporté au ${latest} au plus tard, car ses résultats sont supprimés peu après. Donnez-en plutôt un nouveau.`,
  beforeTheClass: (due) =>
    `Tout le monde a jusqu’au ${due}, et un élève ne peut pas avoir moins de temps. Choisissez une échéance plus tardive, ou omettez \`pupil\` pour la déplacer pour tous.`,
  notInClass: (pupil, which, role) =>
    `Le devoir ${which} est réservé à ${role}, et ${pupil} n’a pas ce rôle. Donnez-le-lui, ou désignez un autre devoir avec \`which\`.`,

  remind: 'Rappeler',
  reminder: (role) => `🔔 Rappel${role ? ` pour ${role}` : ''}`,
  reminded: (channel) => `Le rappel est publié dans ${channel}.`,
  unpinged: (role) =>
    `Discord n’a pas notifié ${role}. Dans les paramètres du rôle, permettez à tout le monde de le mentionner.`,
  remindedLately: (relative) =>
    `Un devoir a droit à un rappel par heure. Vous pourrez envoyer le prochain ${relative}.`,
  nothingToRecall: (which) =>
    `L’échéance du devoir ${which} est passée. Rouvrez-le d’abord avec \`/homework extend\`.`,
  cannotRemind: (channel) =>
    `Le robot ne peut pas publier dans ${channel}, où ce devoir a été donné. Envoyez-y \`/homework report\`, puis appuyez sur **Rappeler**.`,
  channelGone: (channel) =>
    `Ce devoir a été donné dans ${channel}, qui n’existe plus. Appuyez de nouveau sur **Rappeler** pour le publier dans ce salon.`,
  reminderUnsure: (channel) =>
    `Discord n’a pas confirmé le rappel. Cherchez-le dans ${channel} et, s’il n’y est pas, réessayez dans une heure.`,

  closed: 'Fermés',
  handedIn: (pupils, outOf) =>
    `${number(pupils)} remis${outOf === undefined ? '' : ` sur ${number(outOf)}`}`,
  extendedForSome: 'délai pour certains',
  pickReport: 'Voir un rapport',
  noneForYou: 'Vous n’avez aucun devoir ici. En attendant, exercez-vous avec `/quiz`.',
  toDo: 'À faire',
  yourMarks: 'Vos notes',
  mark: (right, total) => `**${right} sur ${total}**`,
  missed: 'non fait',
  dueIn: (relative) => `à remettre ${relative}`,
  moreTries: (tries) => `encore ${count(tries, 'essai')}`,
  startNumber: (which) => `Faire le ${which}`,

  grades: 'Relevé de notes',
  gradesFile: 'notes.csv',
  noneForRole: (role) =>
    `Aucun devoir n’a été donné à ${role}. Omettez \`role\` pour les avoir tous.`,
  gradesSize: (pupils, assignments) =>
    `${count(pupils, 'élève')}, sur ${count(assignments, 'devoir')}.`,
  gradesMethod:
    'La moyenne porte sur les devoirs fermés que l’élève a commencés. Les manqués sont les devoirs fermés de ses classes qui n’ont jamais été commencés.',
  gradeColumn: (which, name, total, isOpen) =>
    `${which} · ${name} (sur ${total}${isOpen ? ', en cours' : ''})`,
  termColumns: ['Moyenne en %', 'Manqués'],

  fix: 'Corriger une question',
  whichToFix: 'Quelle question faut-il corriger? Toutes les notes sont aussitôt recalculées.',
  questionsFrom: (first, last) =>
    first === last ? `Question ${first}` : `Questions ${first} à ${last}`,
  fixTitle: (which, place) => `Devoir ${which} · Question ${place}`,
  keyIs: (key) => `Bonne réponse : ${key}`,
  onlyThisHomework: 'La correction ne vaut que pour ce devoir. Le questionnaire ne change pas.',
  changeKey: 'Changer la réponse',
  tickToChange: 'Pour changer la réponse, cochez les bons choix dans le menu.',
  keyBox: 'La bonne réponse',
  alsoBox: 'Aussi accepté, une réponse par ligne',
  acceptAnswer: 'Accepter une réponse',
  givenTimes: (times) => `Donnée ${number(times)} fois`,
  moreAnswers: 'Autres réponses',
  otherQuestions: 'Autres questions',
  undoFixes: 'Rétablir la réponse',
  drop: 'Retirer la question',
  countAgain: 'La compter de nouveau',
  fixed: (marks) => `C’est enregistré. ${count(marks, 'note a changé', 'notes ont changé')}.`,
  needsKey: 'Une question doit avoir une bonne réponse. Cochez au moins un choix.',
  answerGone: 'Plus personne n’a cette réponse. Rouvrez la question depuis le rapport.',
  lastQuestion:
    'C’est la seule question qui compte encore, et elle ne peut donc pas être retirée. Changez plutôt sa réponse.',

  markedAgain: (numbers, marks) =>
    `Devoir ${numbers} recorrigé : ${count(marks, 'note a changé', 'notes ont changé')}.`,
  rulingsStand: (numbers) =>
    `Devoir ${numbers} : la réponse fixée avec **Corriger une question** est maintenue.`,
  doubtTitle: 'Faut-il changer les notes?',
  doubtReworded:
    'L’énoncé et la réponse ont tous deux changé, et il s’agit peut-être d’une autre question. Recorriger les élèves selon la nouvelle réponse?',
  doubtNotOffered:
    'Les élèves ne pouvaient pas donner la nouvelle réponse. Retirer la question du total de chacun?',
  askedIn: (numbers) => `Dans le devoir ${numbers}`,
  packNow: 'Maintenant dans le questionnaire',
  moreDoubts: (questions) => `Encore ${count(questions, 'question')} après celle-ci`,
  keepMarks: 'N · Garder les notes',
  markAgain: 'O · Recorriger',
  dropIt: 'O · La retirer',
  keepAll: 'Tout garder',
  marksKept: 'Les notes restent telles quelles.',
  doubtGone:
    'C’est déjà réglé, ou la question a encore changé. Pour changer des notes, appuyez sur **Corriger une question** dans `/homework report`.',
};
