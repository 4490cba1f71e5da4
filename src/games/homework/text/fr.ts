import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { count, decimal, number, plural } = FORMATS('fr');

const EXAMPLES =
  '`due:vendredi`, `due:demain 18h` ou `due:3 jours`, ou écrivez la date sous la forme AAAA-MM-JJ';

export const fr: typeof en = {
  command: 'Donner un devoir et en consulter les résultats',
  setCommand: 'Publier des questions à faire avant une échéance',
  listCommand: 'Les devoirs donnés ici',
  closeCommand: 'Fermer un devoir avant son échéance',
  reportCommand: 'Les notes, les questions les plus difficiles et une feuille de calcul',
  packOption:
    'Quel questionnaire. S’il n’est pas masqué, les élèves peuvent s’y exercer avec /quiz',
  dueOption: 'L’échéance, par exemple vendredi, demain 18h, 3 jours ou 2027-01-15',
  triesOption: 'Le nombre d’essais par élève (par défaut : 1); seul le meilleur compte',
  roleOption: 'Seuls les membres de ce rôle peuvent commencer',
  whichOption: 'Le devoir (par défaut : le plus récent)',
  help: 'Donner un devoir',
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
  closedAlready: (which) =>
    `Le devoir ${which} est déjà fermé. Consultez les résultats avec \`/homework report which:${which}\`.`,
  closedNow: (which) =>
    `Le devoir ${which} est fermé, et son bouton montre maintenant le corrigé aux élèves. Consultez les résultats avec \`/homework report which:${which}\`.`,

  title: (which, topic) => `Devoir ${which} · ${topic}`,
  size: (questions, tries) => `${count(questions, 'question')}, ${count(tries, 'essai')}`,
  onlyFor: (role) => `Pour ${role}`,
  due: (full, relative) => `**Échéance : ${full}** (${relative})`,
  closedOn: (full) => `**Fermé : ${full}**`,
  howItWorks:
    'Personne d’autre ne voit votre partie. Après l’échéance, le même bouton montre le corrigé.',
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
  answersLater: (relative) => `Le corrigé sera visible après l’échéance, ${relative}.`,
  needsRole: (role) =>
    `Ce devoir est réservé à ${role}. S’il vous manque ce rôle, demandez-le à un administrateur.`,
  full: (most) =>
    `${number(most)} élèves ont commencé ce devoir, ce qui est la limite. Demandez-en un autre à la personne qui l’a donné.`,
  triesErased:
    'Vous avez déjà utilisé vos essais pour ce devoir, et vos réponses ont été effacées avec vos données. Parlez-en à la personne qui l’a donné.',
  missedIt: 'Ce devoir est fermé. Seuls les élèves qui l’ont commencé peuvent voir le corrigé.',
  gone: (days) => `Ce devoir n’existe plus : il a été conservé ${days} jours après son échéance.`,

  open: 'En cours',
  closed: 'Fermés récemment',
  openChoice: (day) => `pour le ${day}`,
  closedChoice: (day) => `fermé le ${day}`,
  turnout: (began, finished) =>
    `**${number(began)}** ${plural(began, 'élève a', 'élèves ont')} commencé, et **${number(finished)}** ${plural(finished, 'a', 'ont')} terminé.`,
  erasures: (times) =>
    `⚠️ Des élèves ont effacé leurs réponses ${number(times)} fois. Un effacement ne redonne aucun essai.`,
  scores: (mean, length) => `**Notes** · moyenne de ${decimal(mean, 1)} sur ${length}`,
  noAbsentees:
    'Les absents n’apparaissent pas : le robot ne peut pas dresser la liste des membres d’un rôle.',
  sheetFile: (which) => `devoir-${which}.csv`,
  pupilColumns: ['Élève', 'Mention Discord', 'Bonnes réponses', 'Réponses données', 'Essais'],
  questionColumn: (place, prompt, answer) => `Q${place} : ${prompt} (${answer})`,
};
