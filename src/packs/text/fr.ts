import { FORMATS } from '../../text/formats.ts';
import type { en } from './en.ts';

const { count, decimal, number, allOf, anyOf } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Les questionnaires de ce serveur',
  listCommand: 'Les questionnaires offerts ici',
  exportCommand: 'Recevoir un questionnaire dans un fichier (pour l’équipe)',
  removeCommand: 'Supprimer un questionnaire (pour l’équipe)',
  reportsCommand: 'Lire les questions signalées (pour l’équipe)',
  hideCommand: 'Masquer un questionnaire aux joueurs, ou l’afficher (pour l’équipe)',
  hiddenOption: 'True pour le masquer (par défaut), False pour l’afficher',
  formatOption: 'Le type de fichier (par défaut : json)',
  formats: { json: 'avec les images', csv: 'pour les tableurs' },
  categoryOption: 'Quelle catégorie (de Monde, si aucun questionnaire n’est indiqué)',
  difficultyOption: 'La difficulté des questions (par défaut : de facile à difficile)',
  nameOption: 'Quel questionnaire',
  help: 'Tous les questionnaires',
  importHelp: 'Vos propres questions, à partir d’un fichier',

  questions: (questions) => count(questions, 'question'),
  listTitle: 'Questionnaires',
  builtIn: 'intégré',
  hidden: 'masqué',
  megabytes: (size) => `${decimal(size, 1)} Mo`,
  more: (more) => count(more, 'autre'),
  listFooter: (limit) =>
    `Choisissez-en un avec l’option pack de /millioneh ou de /party. L’équipe peut en importer jusqu’à ${limit}.`,
  noSuchPack: 'Aucun questionnaire ne porte ce nom ici. `/pack list` montre ceux qui existent.',
  changedJustNow:
    'Ce questionnaire vient d’être modifié. Veuillez réessayer. Si cela persiste, demandez à un administrateur de l’importer de nouveau.',
  tooFew: (pack, found, needed) =>
    `**${pack}** compte ${count(found, 'question')}, et ce jeu en demande ${number(needed)}. Choisissez un autre questionnaire.`,
  tooNarrow: (choice, found, needed) =>
    `**${choice}** compte ${count(found, 'question')}, et ce jeu en demande ${number(needed)}. Élargissez votre choix, ou prenez un autre questionnaire.`,
  tooManyOff: (choice, found, needed) =>
    `**${choice}** compte ${count(found, 'question active', 'questions actives')}, et ce jeu en demande ${number(needed)}. Choisissez un autre questionnaire, ou demandez à un administrateur d’en réactiver avec \`/pack reports\`.`,
  tooManyWithheld: (choice, found, needed, reason) =>
    `**${choice}** compte ${count(found, 'question libre', 'questions libres')} pour l’instant, et ce jeu en demande ${number(needed)}. ${reason} Choisissez un autre questionnaire, ou revenez plus tard.`,
  tooFewOfItsKind: (pack, found, needed) =>
    `**${pack}** compte ${count(found, 'question')} d’un type que ce jeu pose, et il en faut ${number(needed)}. Choisissez un autre questionnaire, ou un autre jeu.`,
  tooManyClashes: (pack, needed) =>
    `Trop de questions de **${pack}** dévoilent la réponse d’une autre pour une partie de ${number(needed)}. Jouez une partie plus courte, ou choisissez un autre questionnaire.`,
  noCategories: (pack) => `**${pack}** n’a pas de catégories. Omettez \`category\`.`,
  noSuchCategory: (pack, some) =>
    `**${pack}** n’a pas cette catégorie. Choisissez une des suggestions, comme ${anyOf(some)}.`,
  noDifficulties: (pack) =>
    `Aucune question de **${pack}** n’a de niveau de difficulté. Omettez \`difficulty\`.`,
  pictureAlt: 'L’image sur laquelle porte cette question',
  noRoom: (limit, excess, largest) =>
    `Les questionnaires et les images d’un serveur peuvent occuper ${number(limit)} Mo, et il faudrait ${decimal(Math.max(excess, 0.1), 1)} Mo de plus. Supprimez un questionnaire, ou des questions illustrées. Les plus volumineux : ${allOf(largest.map(([pack, size]) => `**${pack}** (${decimal(size, 1)} Mo)`))}.`,
  picturesHeld: (size) =>
    `D’anciennes images que des parties et des devoirs montrent encore en prennent ${decimal(Math.max(size, 0.1), 1)} Mo, jusqu’à leur fin.`,
  packTooBig: (limit) =>
    `Les questionnaires et les images d’un serveur peuvent occuper ${number(limit)} Mo, et ce questionnaire en prendrait davantage à lui seul. Retirez-en des images ou des questions.`,
  nowHidden: (pack) =>
    `**${pack}** est masqué. Hors de l’équipe, on ne le voit que dans vos devoirs et vos tournois.`,
  nowShown: (pack) => `Tout le monde peut maintenant voir **${pack}** et y jouer.`,
  tooManyPacks: (limit) =>
    `Ce serveur a ${limit} questionnaires, ce qui est la limite. Supprimez-en un pour faire de la place.`,
  serverBusy: (files) =>
    `Ce serveur a ${count(files, 'exportation ou rapport', 'exportations ou rapports')} en préparation, ce qui est la limite. Réessayez dans un instant.`,
  botBusy: 'Le robot a beaucoup d’exportations et de rapports en cours. Réessayez dans une minute.',
  nothingToExport: (pack) =>
    `**${pack}** n’a aucune question à exporter. Ajoutez-en une avec \`/pack add\`.`,
  exported: (pack) => `**${pack}**, prêt à être importé dans n’importe quel serveur.`,
  exportedPart: (pack, part, limit) =>
    `**${pack}**, fichier ${part}. Une importation est limitée à ${limit} Mo. Ce questionnaire est donc réparti en plusieurs fichiers, et chacun s’importe comme un questionnaire distinct.`,
  getPart: (part) => `Recevoir le fichier ${part}`,
  picturesLeftOut: (pictures) =>
    `⚠️ Un fichier CSV ne peut pas contenir les images conservées. Il y manque donc ${count(pictures, 'image')}. L’exportation JSON les contient toutes.`,
  builtInStays:
    'Un questionnaire intégré ne peut être ni modifié, ni masqué, ni supprimé. Ses questions peuvent être signalées et désactivées.',
  askRemove: (pack, questions) =>
    `Supprimer **${pack}** (${count(questions, 'question')})? Son classement sera conservé.`,
  removed: 'Le questionnaire est supprimé.',
  removedAlready: 'Ce questionnaire avait déjà été supprimé ou remplacé.',

  badName: (length) =>
    `Un nom compte jusqu’à ${length} lettres, chiffres, espaces et signes simples comme \`. , ' & - _\`. Choisissez-en un autre.`,
  builtInName: 'Un questionnaire intégré porte déjà ce nom. Choisissez-en un autre.',
  savedMeanwhile:
    'Quelqu’un a enregistré un questionnaire du même nom depuis cet aperçu. Importez de nouveau le fichier pour le remplacer.',

  reportNumber: (place) => `Signaler Q${place}`,
  reported: 'Merci! Cette question est signalée aux administrateurs de ce serveur :',
  reportedUnquoted: 'Merci! La question est signalée aux administrateurs de ce serveur.',
  tooManyReports: (limit) =>
    `Ce serveur a ${limit} signalements, ce qui est la limite. Demandez à un administrateur d’en classer avec \`/pack reports\`.`,
  reportsTitle: 'Questions signalées',
  noReports: 'Aucune. Les joueurs peuvent appuyer sur **Signaler** une fois la réponse affichée.',
  reportTitle: (page, pages) => `Question signalée ${page} sur ${pages}`,
  questionGone: 'Cette question n’est plus dans son questionnaire.',
  inThisServer: 'Dans ce serveur',
  isOff: '🚫 Désactivée',
  isClearedAndOff: '🚫 Désactivée. Le signalement est classé, et la question reste désactivée.',
  isOn: 'Toujours posée',
  packFooter: (pack) => `Questionnaire ${pack}`,
  switchOn: 'Réactiver',
  switchOff: 'Désactiver',
  clearReport: 'Classer',
  previous: 'Précédent',
  next: 'Suivant',

  addCommand: 'Ajouter une question à un questionnaire, ou en créer un (pour l’équipe)',
  questionOption: 'La question à poser',
  answerOption: 'La bonne réponse. Un nombre peut avoir une marge, comme 3,14±0,01.',
  wrongOption: 'Une mauvaise réponse. S’il n’y en a aucune, on tape la réponse.',
  otherWrongOption: 'Une autre mauvaise réponse',
  imageOption: 'Une image PNG, JPEG, GIF ou WebP, jusqu’à 1 Mo',
  pictureTooBig:
    'Une image ne peut pas dépasser 1 Mo. Réduisez-la, puis ajoutez de nouveau la question.',
  notAPicture:
    'Ce fichier n’est pas une image PNG, JPEG, GIF ou WebP. Enregistrez-le dans un de ces formats.',
  hasItAlready: 'Le questionnaire contient déjà cette question.',
  packFull: (limit) =>
    `Ce questionnaire compte ${number(limit)} questions, ce qui est la limite. Ajoutez celle-ci à un autre questionnaire.`,
  askWhichPack: (typed, near) =>
    `Aucun questionnaire ne s’appelle **${typed}**. Ajouter la question à **${near}**?\n-# Tout le monde pourrait voir un nouveau questionnaire et y jouer.`,
  addToIt: 'O · L’y ajouter',
  newPack: 'N · En créer un',
  draftGone:
    'Cette question n’est plus en attente. Elle a été ajoutée, ou a attendu trop longtemps. `/pack edit` la trouve si elle a été ajoutée.',
  answeredBy: {
    typed: 'On tape la réponse.',
    number: 'On tape un nombre.',
    closest: 'Le nombre le plus proche gagne. Seule une soirée quiz la pose.',
    several: 'On coche toutes les bonnes réponses.',
  },
  added: 'La question est ajoutée.',
  addedToNew: 'Le questionnaire est créé, et voici sa première question.',
  editCommand: 'Corriger ou supprimer une question (pour l’équipe)',
  findOption: 'Quelques mots de la question',
  noMatch: (pack) => `Aucune question de **${pack}** ne contient ces mots. Essayez d’autres mots.`,
  matches: (found) => `${number(found)} questions contiennent ces mots.`,
  manyMatches: (shown) =>
    `Voici les ${shown} premières questions qui contiennent ces mots. Ajoutez des mots pour préciser la recherche.`,
  whichQuestion: 'Quelle question?',
  edit: 'Modifier',
  delete: 'Supprimer',
  remove: 'Supprimer',
  keep: 'Garder',
  editTitle: 'Modifier la question',
  parts: {
    question: 'Question',
    answer: 'Bonne réponse',
    also: 'Autres bonnes réponses',
    wrong: 'Mauvaises réponses',
    explanation: 'Explication',
  },
  emptyToDelete: 'Pour supprimer la question, videz cette case.',
  alsoHint:
    'Une par ligne. Acceptées si on les tape ou, avec de mauvaises réponses, à cocher aussi.',
  wrongHint: (most) => `Jusqu’à ${most}, une par ligne. S’il n’y en a aucune, on tape la réponse.`,
  editedMeanwhile:
    'Quelqu’un a modifié la même partie de cette question pendant que votre formulaire était ouvert. Appuyez sur **Modifier** pour repartir de sa version.',
  notSaved: 'Rien n’est enregistré. Voici ce que vous avez saisi',
  edited: 'La question est enregistrée.',
  editedWithLoans: (borrowers) =>
    `La question est enregistrée, et sa réponse est corrigée dans ${count(borrowers, 'question qui l’empruntait', 'questions qui l’empruntaient')}.`,
  marksNotUpdated:
    '⚠️ Le questionnaire est enregistré, mais les devoirs qui posaient ces questions n’ont peut-être pas été recorrigés. Vérifiez leur rapport.',
  askDelete: (pack) => `Supprimer cette question de **${pack}**?`,
  deleted: 'La question est supprimée.',

  headings: {
    question: 'Question',
    answer: 'Réponse',
    also: (place) => `Aussi accepté ${place}`,
    wrong: (place) => `Mauvaise réponse ${place}`,
    kind: 'Type',
    points: 'Points',
    place: 'Place de la réponse',
    pinned: 'Choix épinglés',
    clashes: 'Conflits',
    id: 'Identifiant',
    difficulty: 'Difficulté',
    category: 'Catégorie',
    explanation: 'Explication',
    image: 'Image',
    credit: 'Source',
  },
  builtInTitles: {
    classic: 'Classique',
    world: 'Monde',
    flags: 'Drapeaux',
    elements: 'Éléments',
    canada: 'Canada',
  },
  difficulties: { easy: 'facile', medium: 'moyen', hard: 'difficile' },
  categories: {
    geography: 'Géographie',
    history: 'Histoire',
    science: 'Sciences',
    nature: 'Nature',
    space: 'Espace',
    technology: 'Technologie',
    sport: 'Sports',
    film: 'Cinéma',
    music: 'Musique',
    games: 'Jeux',
    literature: 'Littérature',
    food: 'Cuisine',
    videogames: 'Jeux vidéo',
    tv: 'Télévision',
    anime: 'Anime et manga',
    internet: 'Culture Internet',
    arts: 'Arts',
    language: 'Langue',
    indigenous: 'Peuples autochtones',
    europe: 'Europe',
    africa: 'Afrique',
    asia: 'Asie',
    americas: 'Amériques',
    oceania: 'Océanie',
  },
};
