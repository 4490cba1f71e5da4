import { MOST_WRONG, QUESTION_LIMITS } from '../../../questions/limits.ts';
import { FORMATS } from '../../../text/formats.ts';
import { clip } from '../../../text/markdown.ts';
import { PACK_LIMITS } from '../../pack.ts';
import { MEGABYTE, READING_LIMITS } from '../limits.ts';
import type { en } from './en.ts';

const { number, count, plural, allOf } = FORMATS('fr');
const LISTED = 5;
const RETYPE = 'Copiez ses questions dans un tableur, ou enregistrez-les en texte brut.';
const SAVE_AS = 'Enregistrez-le en .xlsx ou en .csv.';
const SPLIT = 'Divisez-le en questionnaires plus petits.';
const QUOTE_IT = 'Mettez entre guillemets droits tout texte qui contient : # , * & ! [ ou {.';

const quoted = (text: string): string => `« ${clip(text.slice(0, 200), 40)} »`;
const listed = (items: readonly (string | number)[]): string => {
  const more = items.length > LISTED ? [count(items.length - LISTED, 'autre')] : [];
  return allOf([...items.slice(0, LISTED).map(String), ...more]);
};
const mark = (separator: string): string =>
  ({ '\t': 'tabulation', '\n': 'saut de ligne' })[separator] ?? `« ${separator} »`;
const where: (typeof en)['where'] = ({ line, sheet, number: ordinal, opening }) => {
  if (ordinal !== undefined) return `Question ${ordinal}${opening ? ` (${quoted(opening)})` : ''}`;
  return sheet === undefined ? `Ligne ${line}` : `Ligne ${line} de ${quoted(sheet)}`;
};
const earlier: typeof where = (place) =>
  place.number === undefined
    ? `la question de la l${where(place).slice(1)}`
    : `la question ${place.number}`;

export const fr: typeof en = {
  formats: {
    csv: 'tableau CSV',
    tsv: 'tableau TSV',
    xlsx: 'tableau Excel',
    kahoot: 'tableau Kahoot',
    kahootWorkbook: 'classeur Kahoot',
    quizlet: 'exportation Quizlet',
    anki: 'exportation Anki',
    openTrivia: 'JSON d’Open Trivia DB',
    red: 'YAML de Red-DiscordBot',
    typed: 'questionnaire tapé',
    gift: 'GIFT (Moodle)',
    moodleXml: 'XML de Moodle',
    json: 'liste JSON',
    yaml: 'liste YAML',
    quizeh: 'JSON de Quizeh',
  },
  askedOfPicture: 'Que montre l’image?',
  quoted,
  where,
  skipped: ({ where: place, cause }) => `${place} : ${cause}`,
  citingLines: (sentence, lines) =>
    `${sentence.slice(0, -1)} (${plural(lines.length, 'ligne')} ${listed(lines)}).`,
  citingQuestions: (sentence, numbers) =>
    `${sentence.slice(0, -1)} (${plural(numbers.length, 'question')} ${listed(numbers)}).`,

  markedByFormat: 'Le format indique lui-même chaque question, ses choix et sa bonne réponse.',
  inSheet: (sheet, sentence) => `Feuille ${quoted(sheet)}. ${sentence}`,
  column: (letter) => `colonne ${letter}`,
  columnRange: (first, last) => `${first} à ${last}`,
  columnList: listed,
  notFound: 'introuvable',
  asCards: (question, answer) => `Question : ${question}. Bonne réponse : ${answer}.`,
  withWrong: (question, answer, wrong) =>
    `Question : ${question}. Bonne réponse : ${answer}. Mauvaises réponses : ${wrong}.`,
  withKey: (question, choices, answer, style) =>
    `Question : ${question}. Choix : ${choices}. Bonne réponse : ${answer}, ${style}.`,
  withExtra: (part, column) => `${part} : ${column}.`,
  extras: {
    explanation: 'Explication',
    category: 'Catégorie',
    image: 'Image',
    also: 'Aussi accepté',
  },
  keyStyles: {
    text: 'en toutes lettres',
    letter: 'par sa lettre',
    from1: 'comptée à partir de 1',
    from0: 'comptée à partir de 0',
  },
  noHeader: 'Aucune ligne ne sert d’en-tête.',
  doubts: {
    question: 'Le fichier n’indique pas clairement quelle colonne contient la question.',
    answer: 'Le fichier n’indique pas clairement quelle colonne contient la bonne réponse.',
    choices: 'Le fichier n’indique pas clairement quelles colonnes contiennent les choix.',
  },
  countingDoubt: (first) =>
    'Rien dans le fichier ne prouve si ses bonnes réponses sont comptées à partir de 0 ou de 1. ' +
    `Elles sont lues ici à partir de ${first}.`,

  tooLarge: `Le fichier dépasse la limite de ${PACK_LIMITS.bytes / MEGABYTE} Mo. ${SPLIT}`,
  exportTooLarge:
    'Écrites en JSON de Quizeh avec leurs mauvaises réponses, ces questions dépassent la limite de ' +
    `${PACK_LIMITS.bytes / MEGABYTE} Mo : leur exportation ne pourrait pas être réimportée. ` +
    'Divisez le fichier en questionnaires plus petits.',
  overLimit: {
    rows: `Le fichier compte plus de ${count(PACK_LIMITS.questions, 'question')}, la limite d’un questionnaire. ${SPLIT}`,
    unzippedBytes:
      `Décompressé, le fichier dépasse la limite de ${READING_LIMITS.unzippedBytes / MEGABYTE} Mo. ` +
      'Copiez seulement les questions dans un nouveau fichier, ou divisez-le.',
    nesting: `Le fichier dépasse la limite de ${READING_LIMITS.nesting} niveaux d’imbrication. Ne gardez que les questions et leurs réponses.`,
    values: `Le fichier dépasse la limite de ${count(READING_LIMITS.values, 'valeur')}. ${SPLIT}`,
    columns: `Le tableau dépasse la limite de ${READING_LIMITS.columns} colonnes. Supprimez celles dont les questions n’ont pas besoin.`,
    zippedFiles: `Le zip dépasse la limite de ${count(READING_LIMITS.zippedFiles, 'fichier')}. N’y mettez que le questionnaire et ses images.`,
    albumBytes: `Les images des questions dépassent la limite de ${READING_LIMITS.albumBytes / MEGABYTE} Mo en tout. Réduisez-les, ou divisez le questionnaire.`,
    sheets: `Le classeur dépasse la limite de ${READING_LIMITS.sheets} feuilles. Copiez les questions dans un nouveau classeur.`,
    aliases: `Le YAML dépasse la limite de ${number(READING_LIMITS.aliases)} *références (alias). Écrivez les réponses au long.`,
  },
  isOldOffice:
    'Il s’agit d’un ancien fichier Office (.xls ou .doc) ou d’un classeur protégé. Enregistrez-le en .xlsx ou en .csv, sans mot de passe.',
  isPdf: `Il s’agit d’un PDF. ${RETYPE}`,
  isRichText: `Il s’agit d’un document en texte enrichi (.rtf). ${RETYPE}`,
  isWord: `Il s’agit d’un document Word (.docx). ${RETYPE}`,
  isPowerPoint: `Il s’agit d’un fichier PowerPoint (.pptx). ${RETYPE}`,
  isPicture:
    'Il s’agit d’une image, dont le texte ne peut pas être lu. Tapez les questions dans un tableur.',
  isArchive:
    'Il s’agit d’une archive autre qu’un simple .zip. Décompressez-la, puis importez son contenu ou faites-en un zip.',
  noQuizInZip:
    'Le zip ne contient aucun fichier de questions : .csv, .tsv, .xlsx, .txt, .md, .json, .yaml, .gift ou .xml. Ajoutez-en un.',
  quizzesInZip: (names) =>
    `Le zip contient plusieurs fichiers de questions : ${listed(names.map(quoted))}. Gardez-en un seul, avec ses images.`,
  isOpenDocument: `Il s’agit d’un fichier OpenDocument (.ods ou .odt). ${SAVE_AS}`,
  isBinaryWorkbook: `Il s’agit d’un classeur binaire (.xlsb). ${SAVE_AS}`,
  isNumbers: 'Il s’agit d’un fichier Numbers ou Pages. Exportez-le en .xlsx ou en .csv.',
  isAnkiPackage:
    'Il s’agit d’un paquet Anki (.apkg). Dans Anki, exportez plutôt les notes en texte brut.',
  isNotText:
    'Ce n’est ni un fichier texte ni un classeur. Enregistrez-le en .xlsx, ou en .csv UTF-8.',
  isWebPage:
    'Il s’agit d’une page Web, ou de XML qui ne vient pas de Moodle. Téléchargez le fichier de questions lui-même.',
  emptyFile: 'Le fichier est vide. Enregistrez-y d’abord vos questions.',
  emptyWorkbook:
    'Le classeur est vide ou n’a qu’une colonne. Ajoutez des questions et leurs réponses.',
  damagedWorkbook:
    'Le fichier est endommagé ou incomplet. Enregistrez de nouveau le classeur en .xlsx, ou refaites le zip sans mot de passe.',
  unknownFormat:
    'Ce n’est pas un format que Quizeh sait lire : tableau (CSV, TSV, xlsx), Kahoot, Quizlet, Anki, ' +
    'JSON, YAML, GIFT, XML de Moodle ou questionnaire tapé avec ses réponses. Le plus simple est un tableau qui ' +
    'a pour en-tête « Question, Réponse, Mauvaise réponse 1, Mauvaise réponse 2 ».',
  ankiSeparator: (value) =>
    `Le séparateur Anki ${quoted(value)} est inconnu. Exportez de nouveau les notes en texte brut.`,
  brokenXml: 'Le XML est incorrect ou incomplet. Exportez-le de nouveau depuis Moodle.',
  brokenYaml: (line) =>
    `Le YAML est incorrect à la ligne ${line} ou juste avant. Utilisez des espaces ordinaires, pas ` +
    `des tabulations, et fermez chaque guillemet et chaque crochet. ${QUOTE_IT}`,
  shortJson: (line) =>
    `Le JSON s’interrompt à la ligne ${line}. Fermez ses crochets, ou enregistrez-le de nouveau en entier.`,
  brokenJson: (line, rest) =>
    `Le JSON est incorrect à la ligne ${line}, à ${quoted(rest)}. Cherchez-y, ou juste avant, ` +
    'une virgule, un crochet ou un guillemet droit qui manque.',
  noRecords:
    'Le fichier ne contient aucune liste de questions. Suivez ce modèle : [{"question":"…","answer":"…","wrong":["…"]}].',
  newer: (version) =>
    `Le questionnaire est en version ${version} du JSON de Quizeh, et ce robot lit la version 1. Demandez à son hébergeur de mettre Quizeh à jour.`,
  responseCode: (code) =>
    `Open Trivia DB n’a envoyé aucune question (code ${code}) : ${
      [
        'il n’en a pas assez pour cette demande. Demandez-en moins',
        'un paramètre de la demande est incorrect. Corrigez-le',
        'le jeton de session est introuvable. Retirez-le',
        'le jeton de session a reçu toutes les questions. Réinitialisez-le',
        'les demandes étaient trop rapprochées. Attendez cinq secondes',
      ][code - 1] ?? 'la demande a échoué. Vérifiez-la'
    }, puis téléchargez de nouveau le fichier.`,
  noQuestions: (format) =>
    `Le fichier a été lu (${format}), mais aucune question avec sa bonne réponse n’y a été trouvée.`,
  nothingPlayable: (format, first) =>
    `Le fichier a été lu (${format}), mais aucune de ses questions n’est jouable. ${first.where} : ${first.cause}`,
  unexpected: (error) =>
    `La lecture s’est arrêtée de façon imprévue (${error}). Enregistrez de nouveau le fichier, ou enregistrez-le en .csv.`,

  aboveHeader: 'Elle précède l’en-tête, et passe donc pour un titre.',
  misaligned: (separator) =>
    `Ses cellules sont décalées. Mettez entre guillemets droits le texte qui contient le séparateur (${mark(separator)}).`,
  unclosedQuote:
    'Un guillemet ouvre une cellule sans jamais être fermé. Fermez-le, ou doublez-le dans une cellule entre guillemets.',
  errorCell: (error) =>
    `Une cellule contient une image ou l’erreur ${quoted(error)}. Tapez son texte.`,
  unsavedFormula:
    'Une formule n’a pas de résultat enregistré. Ouvrez le classeur et enregistrez-le de nouveau.',
  emptyQuestion: 'La question est vide.',
  noAnswer: 'Elle n’a pas de bonne réponse.',
  noKey: 'Aucun choix n’est indiqué comme bonne réponse.',
  keyIsNoChoice: (key) =>
    `La bonne réponse ${quoted(key)} n’est ni la lettre, ni le numéro, ni le texte d’un choix.`,
  ambiguousKey: (key) =>
    `La bonne réponse ${quoted(key)} peut être le texte d’un choix ou son rang. Précisez-le en changeant les colonnes.`,
  commaInList:
    'Une virgule peut séparer ses choix ou faire partie d’un nombre. Donnez à chaque choix sa colonne.',
  noWrong: 'Il lui faut au moins une mauvaise réponse différente de la bonne.',
  nothingToBorrow:
    'Elle n’a pas de mauvaises réponses, et le fichier n’a aucune autre réponse à lui prêter. Ajoutez des questions.',
  lostPlaces:
    'Un choix en désigne d’autres par leur lettre ou leur numéro, et leur ordre ne peut pas être gardé. Écrivez ce choix au long.',
  repeats: (place) => `Elle répète ${earlier(place)}.`,
  contradicts: (place) => `Elle répète ${earlier(place)}, avec une autre bonne réponse.`,
  needsMedia:
    'Elle dépend d’une image ou d’un son impossible à présenter. Une question peut avoir du texte et une image, et ses réponses du texte seulement.',
  unreachablePicture: (cell) =>
    `Son image ${quoted(cell)} n’est ni une adresse https unique, ni un fichier zippé avec le questionnaire. Faites-en l’un ou l’autre.`,
  badPicture: `Son image n’est pas un PNG, un JPEG, un GIF ou un WebP d’au plus ${READING_LIMITS.pictureBytes / MEGABYTE} Mo.`,
  oneField: 'Elle n’a qu’un champ. Vérifiez que #separator nomme ce qui les sépare.',
  clozeNote: 'C’est un texte à trous. Faites-en une note avec un recto et un verso.',
  unletteredChoices: 'Ses choix doivent porter les lettres A, B, C… dans l’ordre, un par ligne.',
  keysDisagree: 'Elle donne deux choix différents comme bonne réponse. Corrigez-en un.',
  brokenGift:
    'Ce n’est pas du GIFT valide. Fermez ses accolades, et mettez \\ devant ~ = # { ou } dans son texte.',
  unplayableKind: (kind) =>
    `Elle est du type ${quoted(kind)}. Seules les questions à choix multiple, de type vrai ou faux, à réponse courte ou numériques sont jouables.`,
  notARecord: 'Une question doit être un objet, avec un champ pour chacune de ses parties.',
  repeatedField: (name) => `Le champ ${quoted(name)} figure deux fois. Gardez-en un seul.`,
  badField: (name) =>
    ({
      question: 'Il lui faut « question », un seul texte.',
      answer: 'Il lui faut « answer », un seul texte.',
      wrong: 'Il lui faut « wrong », une liste de mauvaises réponses sous forme de textes.',
      difficulty: 'Son champ « difficulty » doit être un entier de 1 à 7.',
      place: 'Son champ « place » doit être le rang d’un de ses choix, compté à partir de 0.',
      pinned:
        'Son champ « pinned » doit lister des paires [choix, rang] de ses propres choix, sans répétition.',
      id: 'Son champ « id » doit compter au plus 64 lettres, chiffres, - ou _.',
    })[name],
  damagedEncoding: 'Son texte encodé est endommagé. Téléchargez-le de nouveau.',
  questionNotText: `La question n’est pas du texte. ${QUOTE_IT}`,
  answersNotText: `Ses réponses doivent former une liste de textes. ${QUOTE_IT}`,
  likeASetting: 'On dirait un paramètre. Si c’est une question, mettez sa réponse entre [ et ].',
  hashInAnswer:
    'YAML prend le # d’une réponse pour un commentaire. Mettez la réponse entre guillemets droits.',
  commaInNumber:
    'Une virgule coupe un nombre en deux réponses. Mettez-le entre guillemets droits, ou ajoutez une espace.',

  answerGuessed:
    'Aucune réponse n’est indiquée : le texte qui suit chaque question en tient lieu. Vérifiez-le.',
  listGuessed:
    'Une liste de réponses est associée à ses questions d’après sa position : vérifiez-les.',
  keysCounted: (first) =>
    `Une bonne réponse donnée par un nombre est lue comme le rang d’un choix, à partir de ${first} : vérifiez-la.`,
  firstIsRight:
    'Aucune des réponses listées n’est indiquée : la première passe pour la bonne, et les autres pour mauvaises. Vérifiez-le.',
  allAreRight:
    'Toutes les réponses de la liste sont acceptées, car aucune n’est marquée : vérifiez que ce ne sont pas des choix.',
  questionSwallowed:
    'Ce qui ressemble à une question est pris pour l’explication de la précédente : vérifiez-le.',
  addressesUnused: (column) =>
    `Les adresses sous ${quoted(column)} ne servent pas. Si ce sont des images, indiquez-le en changeant les colonnes.`,
  lastCellJoined: (separator) =>
    `Un séparateur de trop (${mark(separator)}) est attribué à la dernière cellule : vérifiez les réponses.`,
  bareNumbers: 'Les questions ne sont que des nombres : vérifiez que la bonne colonne est posée.',
  sameAnswers: (answer) =>
    `Presque toutes les bonnes réponses sont ${quoted(answer)} : vérifiez leur colonne.`,
  lostChoices:
    'Des questions demandent « lequel de ceux-ci », ou ont une lettre pour réponse, sans avoir de choix : ajoutez A, B, C.',
  answerCut: 'La ligne sous une réponse est prise pour son explication : vérifiez la réponse.',
  feedbackLeft: 'Ce qui ressemble à un commentaire est omis : vérifiez que rien ne manque.',
  mostSkipped: 'Au moins la moitié du fichier est ignorée : vérifiez que le reste est bien lu.',
  pictureInExplanation:
    'Une image après une réponse n’est pas montrée : mettez-la dans la question.',
  picturesMissing:
    'Des images sont introuvables : mettez chacune dans un zip avec le questionnaire, ou donnez son adresse https.',
  albumUnused:
    'Aucune question n’utilise d’image du zip : mettez le nom de chacune dans une colonne Image.',

  borrowed: (questions) =>
    `${count(questions, 'question a', 'questions ont')} des choix de réponse empruntés à d’autres questions.`,
  typed: (questions) =>
    `${count(questions, 'question n’a', 'questions n’ont')} pas de mauvais choix : les joueurs tapent la réponse.`,
  strayText: 'Le texte qui n’appartient à aucune question est laissé de côté.',
  contextKept: 'Le texte au-dessus d’une question est gardé avec elle.',
  boldIsRight: 'Le choix en gras est pris pour le bon.',
  choicesCut: `Au-delà de ${MOST_WRONG + 1} choix, les autres sont retirés.`,
  alsoUnused: 'Les autres réponses acceptées sont ignorées dans une question qui a des choix.',
  unknownPoints: `Les points autres qu’un nombre de 0 à ${QUESTION_LIMITS.points} sont ignorés.`,
  unusedColumns: (names) => `Colonnes inutilisées : ${listed(names.map(quoted))}.`,
  listsSplit: (separator) => `Les choix sont séparés à chaque ${mark(separator)}.`,
  lettersDropped: 'Les lettres devant les choix sont retirées.',
  keyLikeOthers:
    'Quand la bonne réponse peut désigner deux choix, elle est lue comme aux autres lignes.',
  cellHoldsRows:
    'Une cellule entre guillemets semble contenir d’autres lignes : vérifiez ses guillemets.',
  htmlKept:
    'Le texte qui ressemble à du HTML est gardé tel quel; s’il vient d’Anki, commencez le fichier par #html:true.',
  repeatedChoice: 'Un choix répété n’est affiché qu’une fois.',
  partTooLong: (part, limit) =>
    `${part === 'category' ? 'Une catégorie' : 'Une explication'} de plus de ${limit} caractères est laissée de côté.`,
  mentionsMedia: 'Des questions parlent d’une image ou d’un son que les joueurs n’auront pas.',
  garbled:
    'Des lettres semblent déformées : vérifiez-les, et enregistrez le fichier en « CSV UTF-8 ».',
  unknownDifficulty: 'Une difficulté autre qu’un nombre, facile, moyen ou difficile est ignorée.',
  noDifficulties: 'Le fichier ne donne aucune difficulté : les paliers sont tirés au hasard.',
  someWithoutDifficulty: 'Le palier des questions sans difficulté est tiré au hasard.',
  spreadDifficulties: (lowest, highest) =>
    `Les difficultés de ${number(lowest)} à ${number(highest)} sont réparties sur les paliers 1 à 7, la plus basse étant la plus facile.`,
  dateCells:
    'Des cellules sont des dates ou des heures : vérifiez que le tableur n’en a pas fait une de 1/2 ou de 3-4.',
  hiddenSheets: 'Les feuilles masquées ne sont pas lues.',
  sheetsRead: (names) => `Les questions viennent des feuilles ${listed(names.map(quoted))}.`,
  sheetsUnread: (names) =>
    `Les feuilles sans en-tête ne sont pas lues : ${listed(names.map(quoted))}.`,
  workbookPictures:
    'Les images du classeur sont laissées de côté : zippez-les avec lui, et mettez leurs noms dans une colonne Image.',
};
