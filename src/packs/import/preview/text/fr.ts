import { FORMATS } from '../../../../text/formats.ts';
import type { en } from './en.ts';

const { count, number } = FORMATS('fr');

export const fr: typeof en = {
  importCommand: 'Créer un questionnaire à partir d’un fichier (pour l’équipe)',
  fileOption:
    'Tableur, questionnaire tapé, exportation d’une autre appli ou zip avec images; jusqu’à 5 Mo',
  newNameOption: 'Le nom à donner au questionnaire',
  hiddenOption: 'Le masquer aux joueurs, sauf dans vos devoirs et vos tournois',

  questions: (questions) => count(questions, 'question'),
  previewTitle: 'Aperçu du questionnaire',
  format: (format) => `Format : ${format}`,
  willReplace: (questions) =>
    `⚠️ L’enregistrement va **remplacer** le questionnaire du même nom, qui compte ${count(questions, 'question')}.`,
  compared: (added, changed, gone) =>
    `${count(added, 'nouvelle')} · ${count(changed, 'modifiée')} · ${count(gone, 'retirée')}`,
  editsLost:
    '**Les modifications faites dans Discord seront perdues**, sauf si ce fichier les contient.',
  shortOfMillioneh: (missing) =>
    `Il manque ${count(missing, 'question')} pour une partie de millionEh.`,
  samples: {
    choice: 'Choix multiple',
    borrowed: 'Choix empruntés',
    typed: 'Réponse à taper',
    number: 'Nombre',
    closest: 'Le plus proche gagne',
    several: 'Plusieurs réponses',
  },
  notStoredYet: 'Rien n’est conservé tant que vous n’appuyez pas sur Enregistrer.',
  heedWarning: '⚠️ Lisez l’avertissement, en haut, avant d’enregistrer.',
  save: 'Enregistrer',
  cancel: 'Annuler',
  cannotImport: 'Ce fichier ne peut pas être importé',
  skipped: (rows) => count(rows, 'ligne ignorée', 'lignes ignorées'),
  skippedFile: 'lignes-ignorees.txt',
  skippedAttached: 'Le fichier joint en donne la liste.',
  previewGone:
    'Cet aperçu a déjà servi ou a expiré. Consultez `/pack list`, ou importez de nouveau le fichier.',
  saved: (questions, command) =>
    `${count(questions, 'question enregistrée', 'questions enregistrées')}. Pour y jouer : \`${command}\`.`,
  savedHidden: (questions) =>
    `${count(questions, 'question enregistrée', 'questions enregistrées')}. Le questionnaire est **masqué** : seule l’équipe le voit. Donnez-le en devoir avec \`/homework set\`, ou animez-le avec \`/quiznight\`.`,
  credit: (credit) => `Source : ${credit}`,
  withPicture: (sample) => `${sample}, avec une image`,
  serverBusy: (files) =>
    `Ce serveur a ${count(files, 'fichier')} en cours de lecture, ce qui est la limite. Réessayez dans un instant.`,
  botBusy: 'Le robot a beaucoup d’importations en cours. Réessayez dans quelques minutes.',
  tooHard: 'Ce fichier demande trop de temps ou de mémoire. Divisez-le, ou enregistrez-le en CSV.',

  changeColumns: 'Changer les colonnes',
  countFrom: (first) => `Compter à partir de ${first}`,
  done: 'Terminé',
  nextTable: 'Tableau suivant',
  firstRowIsHeader: 'La 1re ligne est l’en-tête',
  firstRowIsQuestion: 'La 1re ligne est une question',
  pickColumns:
    'Indiquez le rôle des colonnes et vérifiez les exemples. Rien n’est encore enregistré.',
  moreColumns: 'Autres colonnes',
  mainColumns: 'Colonnes principales',
  answerings: { typed: 'Taper les réponses', borrowed: 'Emprunter des choix' },
  parts: {
    question: 'Question',
    choices: 'Choix',
    answer: 'Bonne réponse',
    key: 'Forme de la bonne réponse',
    explanation: 'Explication',
    category: 'Catégorie ou manche',
    image: 'Image',
    also: 'Aussi accepté',
  },
  option: (part, column) => `${part} : ${column}`,
  noColumn: 'aucune',
  keys: {
    text: { label: 'Donnée en toutes lettres', description: 'Elle répète un des choix' },
    letter: { label: 'Donnée par sa lettre', description: 'A est le premier choix' },
    from1: { label: 'Comptée à partir de 1', description: '1 est le premier choix' },
    from0: { label: 'Comptée à partir de 0', description: '0 est le premier choix' },
    apart: { label: 'Donnée à part', description: 'Les choix, s’il y en a, sont tous mauvais' },
  },

  fetchCommand: 'Créer un questionnaire à partir d’Open Trivia DB (pour l’équipe)',
  categoryOption: 'Quelle catégorie (par défaut : toutes); les questions sont en anglais',
  countOption: (usual) => `Combien de questions (par défaut : ${usual})`,
  fetchIsOff:
    'Le téléchargement est désactivé. L’hébergeur du robot peut l’activer en réglant `OPENTDB_URL`. En attendant, vous pouvez importer un fichier tiré d’Open Trivia DB.',
  fetchingAlready: 'Ce serveur a déjà un téléchargement en cours. Attendez sa fin, ou arrêtez-le.',
  fetchIsOver:
    'Ce téléchargement est terminé. Si aucun aperçu ne s’affiche, le robot a redémarré : recommencez.',
  noSuchCategory:
    'Cela ne désigne pas une catégorie précise d’Open Trivia DB. Choisissez-en une dans la liste.',
  fetchTitle: 'Téléchargement depuis Open Trivia DB',
  progress: (arrived, wanted) => `Questions reçues : **${number(arrived)}** sur ${number(wanted)}`,
  fetchPace: 'Le site envoie jusqu’à 50 questions toutes les 5 secondes.',
  stop: 'Arrêter',
  endings: {
    exhausted: 'Open Trivia DB n’a pas d’autres questions de ce genre.',
    unreachable: 'Open Trivia DB est injoignable.',
    refused: 'Open Trivia DB a refusé la demande.',
    tooFast: 'Open Trivia DB reçoit trop de demandes de cette adresse.',
    stopped: 'Le téléchargement a été arrêté.',
  },
  nothingArrived:
    'Aucune question n’a été reçue. Réessayez plus tard, ou avec une autre catégorie.',
  someArrived: (arrived, wanted) =>
    `Vous pouvez enregistrer ce qui a été reçu : ${count(arrived, 'question')} sur ${number(wanted)}.`,
  categories: {
    9: 'Culture générale',
    10: 'Livres',
    11: 'Cinéma',
    12: 'Musique',
    13: 'Comédies musicales et théâtre',
    14: 'Télévision',
    15: 'Jeux vidéo',
    16: 'Jeux de société',
    17: 'Sciences et nature',
    18: 'Informatique',
    19: 'Mathématiques',
    20: 'Mythologie',
    21: 'Sports',
    22: 'Géographie',
    23: 'Histoire',
    24: 'Politique',
    25: 'Art',
    26: 'Célébrités',
    27: 'Animaux',
    28: 'Véhicules',
    29: 'Bandes dessinées',
    30: 'Gadgets',
    31: 'Animés et mangas',
    32: 'Dessins animés',
  },
};
