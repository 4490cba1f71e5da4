import { MOST_WRONG, QUESTION_LIMITS } from '../../../questions/limits.ts';
import { FORMATS } from '../../../text/formats.ts';
import { clip } from '../../../text/markdown.ts';
import { PACK_LIMITS } from '../../pack.ts';
import { MEGABYTE, READING_LIMITS } from '../limits.ts';

const { number, count, plural, allOf } = FORMATS('en');
const LISTED = 5;
const RETYPE = 'Copy its questions into a spreadsheet, or save them as plain text.';
const SAVE_AS = 'Save it as .xlsx or .csv.';
const SPLIT = 'Split it into smaller packs.';
const QUOTE_IT = 'Put quotation marks around text that has : # , * & ! [ or { in it.';

interface Place {
  readonly line: number;
  readonly sheet?: string;
  readonly number?: number;
  readonly opening?: string;
}

const quoted = (text: string): string => `“${clip(text.slice(0, 200), 40)}”`;
const listed = (items: readonly (string | number)[]): string => {
  const more = items.length > LISTED ? [`${number(items.length - LISTED)} more`] : [];
  return allOf([...items.slice(0, LISTED).map(String), ...more]);
};
const mark = (separator: string): string =>
  ({ '\t': 'tab', '\n': 'line break' })[separator] ?? `"${separator}"`;
const where = ({ line, sheet, number: ordinal, opening }: Place): string => {
  if (ordinal !== undefined) return `Question ${ordinal}${opening ? ` (${quoted(opening)})` : ''}`;
  return sheet === undefined ? `Line ${line}` : `Line ${line} of ${quoted(sheet)}`;
};
const earlier = (place: Place): string =>
  place.number === undefined
    ? `the question on l${where(place).slice(1)}`
    : `question ${place.number}`;

export const en = {
  formats: {
    csv: 'CSV table',
    tsv: 'TSV table',
    xlsx: 'Excel table',
    kahoot: 'Kahoot table',
    kahootWorkbook: 'Kahoot workbook',
    quizlet: 'Quizlet export',
    anki: 'Anki text export',
    openTrivia: 'Open Trivia DB JSON',
    red: 'Red-DiscordBot YAML',
    typed: 'Typed quiz',
    gift: 'GIFT (Moodle)',
    moodleXml: 'Moodle XML',
    json: 'JSON list',
    yaml: 'YAML list',
    quizeh: 'Quizeh JSON',
  },
  askedOfPicture: 'What does the picture show?',
  quoted,
  where,
  skipped: ({ where: place, cause }: { where: string; cause: string }) => `${place}: ${cause}`,
  citingLines: (sentence: string, lines: readonly number[]) =>
    `${sentence.slice(0, -1)} (${plural(lines.length, 'line')} ${listed(lines)}).`,
  citingQuestions: (sentence: string, numbers: readonly number[]) =>
    `${sentence.slice(0, -1)} (${plural(numbers.length, 'question')} ${listed(numbers)}).`,

  // How the columns were read.
  markedByFormat: 'The format itself marks each question, its choices and its right answer.',
  inSheet: (sheet: string, sentence: string) => `Sheet ${quoted(sheet)}. ${sentence}`,
  column: (letter: string) => `column ${letter}`,
  columnRange: (first: string, last: string) => `${first} to ${last}`,
  columnList: listed,
  notFound: 'not found',
  asCards: (question: string, answer: string) => `Question: ${question}. Right answer: ${answer}.`,
  withWrong: (question: string, answer: string, wrong: string) =>
    `Question: ${question}. Right answer: ${answer}. Wrong answers: ${wrong}.`,
  withKey: (question: string, choices: string, answer: string, style: string) =>
    `Question: ${question}. Choices: ${choices}. Right answer: ${answer}, ${style}.`,
  withExtra: (part: string, column: string) => `${part}: ${column}.`,
  extras: {
    explanation: 'Explanation',
    category: 'Category',
    image: 'Picture',
    also: 'Also accepted',
  },
  keyStyles: {
    text: 'as text',
    letter: 'as a letter',
    from1: 'counted from 1',
    from0: 'counted from 0',
  },
  noHeader: 'No row is taken for headings.',
  doubts: {
    question: 'The file does not make plain which column is the question.',
    answer: 'The file does not make plain which column is the right answer.',
    choices: 'The file does not make plain which columns are the choices.',
  },
  countingDoubt: (first: number) =>
    'The file does not prove whether its right answers are counted from 0 or from 1. ' +
    `They are read here as counted from ${first}.`,

  // Why a whole file is refused.
  tooLarge: `The file is over the limit of ${PACK_LIMITS.bytes / MEGABYTE} MB. ${SPLIT}`,
  exportTooLarge:
    'Written out as Quizeh JSON with their wrong answers, these questions pass the limit of ' +
    `${PACK_LIMITS.bytes / MEGABYTE} MB, so their export could not be imported again. ` +
    'Split the file into smaller packs.',
  overLimit: {
    rows: `The file has more than ${count(PACK_LIMITS.questions, 'question')}, the limit for a pack. ${SPLIT}`,
    unzippedBytes:
      `Unpacked, the file is over the limit of ${READING_LIMITS.unzippedBytes / MEGABYTE} MB. ` +
      'Copy only the questions into a new file, or split it into smaller packs.',
    nesting: `The file is nested more than ${READING_LIMITS.nesting} levels deep, which is the limit. Keep only the questions and their answers.`,
    values: `The file holds more than ${count(READING_LIMITS.values, 'value')}, which is the limit. ${SPLIT}`,
    columns: `The table is wider than ${READING_LIMITS.columns} columns, which is the limit. Delete the columns that the questions do not need.`,
    zippedFiles: `The zip holds more than ${count(READING_LIMITS.zippedFiles, 'file')}, which is the limit. Zip only the quiz and its pictures.`,
    albumBytes: `The questions' pictures come to more than ${READING_LIMITS.albumBytes / MEGABYTE} MB, which is the limit. Shrink them, or split the quiz.`,
    sheets: `The workbook has more than ${READING_LIMITS.sheets} sheets, which is the limit. Copy the questions into a new one.`,
    aliases: `The YAML has more than ${number(READING_LIMITS.aliases)} *references (aliases), which is the limit. Write the answers out.`,
  },
  isOldOffice:
    'This is an old Office file (.xls or .doc), or a workbook with a password. Save it as .xlsx or .csv, without a password.',
  isPdf: `This is a PDF. ${RETYPE}`,
  isRichText: `This is a rich text document (.rtf). ${RETYPE}`,
  isWord: `This is a Word document (.docx). ${RETYPE}`,
  isPowerPoint: `This is a PowerPoint file (.pptx). ${RETYPE}`,
  isPicture:
    "This is a picture, and its text can't be read. Type the questions into a spreadsheet.",
  isArchive:
    'This is an archive other than one plain .zip. Unpack it, and import or zip what is inside.',
  noQuizInZip:
    'The zip holds no quiz file: .csv, .tsv, .xlsx, .txt, .md, .json, .yaml, .gift or .xml. Add one.',
  quizzesInZip: (names: readonly string[]) =>
    `The zip holds several quiz files: ${listed(names.map(quoted))}. Keep one, with its pictures.`,
  isOpenDocument: `This is an OpenDocument file (.ods or .odt). ${SAVE_AS}`,
  isBinaryWorkbook: `This is a binary workbook (.xlsb). ${SAVE_AS}`,
  isNumbers: 'This is a Numbers or Pages file. Export it as .xlsx or .csv.',
  isAnkiPackage:
    'This is an Anki package (.apkg). In Anki, export the deck as "Notes in Plain Text".',
  isNotText: 'This is not a text file or a workbook. Save it as .xlsx, or as .csv in UTF-8.',
  isWebPage: "This is a web page, or XML that is not Moodle's. Download the quiz file itself.",
  emptyFile: 'The file is empty. Save your questions in it first.',
  emptyWorkbook: 'The workbook is empty, or has one column only. Add questions and their answers.',
  damagedWorkbook:
    'The file is damaged or cut short. Save the workbook again as .xlsx, or make the zip again with no password.',
  unknownFormat:
    'The format is not one that Quizeh reads: a table (CSV, TSV, xlsx), Kahoot, Quizlet, Anki, ' +
    'JSON, YAML, GIFT, Moodle XML, or a quiz typed with its answers. The simplest is a spreadsheet headed ' +
    '"Question, Answer, Wrong 1, Wrong 2, Wrong 3".',
  ankiSeparator: (value: string) =>
    `The Anki separator ${quoted(value)} is unknown. Export the notes again as plain text.`,
  brokenXml: 'The XML is broken or cut short. Export it from Moodle again.',
  brokenYaml: (line: number) =>
    `The YAML is broken on line ${line} or just before it. Use ordinary spaces, not tabs, and ` +
    `close every quotation mark and bracket. ${QUOTE_IT}`,
  shortJson: (line: number, _rest: string) =>
    `The JSON stops short on line ${line}. Close its brackets, or save it again whole.`,
  brokenJson: (line: number, rest: string) =>
    `The JSON is broken on line ${line}, at ${quoted(rest)}. Look for a missing comma, bracket ` +
    'or straight double quote there or just before.',
  noRecords:
    'The file holds no list of questions. Write it as [{"question":"…","answer":"…","wrong":["…"]}].',
  newer: (version: number) =>
    `The pack is version ${version} of Quizeh JSON, and this bot reads version 1. Ask its host to update Quizeh.`,
  responseCode: (code: number) =>
    `Open Trivia DB sent no questions (response code ${code}): ${
      [
        'it has too few questions for that request. Ask for fewer',
        'the request had an invalid parameter. Correct it',
        'the session token was not found. Leave it out',
        'the session token has had every question. Reset it',
        'requests came too fast. Wait five seconds',
      ][code - 1] ?? 'the request failed. Check it'
    }, then download the file again.`,
  noQuestions: (format: string) =>
    `The file was read as ${format}, but no question with a right answer was found in it.`,
  nothingPlayable: (format: string, first: { where: string; cause: string }) =>
    `The file was read as ${format}, but none of its questions can be played. ${first.where}: ${first.cause}`,
  unexpected: (error: string) =>
    `Reading stopped unexpectedly (${error}). Save the file again, or as .csv.`,

  // Why one question is skipped.
  aboveHeader: 'It stands above the header, so it is taken for a title.',
  misaligned: (separator: string) =>
    `Its cells don't line up with the others. Put quotation marks around text with a ${mark(separator)} in it.`,
  unclosedQuote:
    'A quotation mark opens a cell and is never closed. Close it, or double it inside a quoted cell.',
  errorCell: (error: string) =>
    `A cell holds a picture or the error ${quoted(error)}. Type its text.`,
  unsavedFormula: 'A formula has no saved result. Open the workbook and save it again.',
  emptyQuestion: 'The question is empty.',
  noAnswer: 'It has no right answer.',
  noKey: 'No choice is marked as right.',
  keyIsNoChoice: (key: string) =>
    `The right answer ${quoted(key)} is not the letter, number or text of a choice.`,
  ambiguousKey: (key: string) =>
    `The right answer ${quoted(key)} could be a choice's text or its place. Say which when you ` +
    'change the columns, or head the column "Correct text", "Correct letter" or "Correct number".',
  commaInList: 'A comma may part its choices or belong to a number. Give each its own column.',
  noWrong: 'It needs at least one wrong answer that differs from the right one.',
  nothingToBorrow:
    'It has no wrong answers, and the file has no other answer to borrow. Add questions.',
  lostPlaces:
    "A choice refers to others by letter or number, and their places can't be kept. Spell that choice out.",
  repeats: (place: Place) => `It repeats ${earlier(place)}.`,
  contradicts: (place: Place) => `It repeats ${earlier(place)}, with another right answer.`,
  needsMedia:
    "It depends on a picture or sound that can't be shown. A question can have words and one picture, and its answers only words.",
  unreachablePicture: (cell: string) =>
    `Its picture ${quoted(cell)} is not one https address, or a file in a zip with the quiz. Make it one or the other.`,
  badPicture: `Its picture is not a PNG, JPEG, GIF or WebP of up to ${READING_LIMITS.pictureBytes / MEGABYTE} MB.`,
  oneField: 'It has one field only. Check that #separator names what parts them.',
  clozeNote: 'It is a cloze note. Make it a note with a front and a back.',
  unletteredChoices: 'Its choices must be lettered A, B, C… in order, one to a line.',
  keysDisagree: 'It gives two different choices as its right answer. Correct one.',
  brokenGift: 'It is not valid GIFT. Close its braces, and put \\ before ~ = # { or } in its text.',
  unplayableKind: (kind: string) =>
    `It is of the kind ${quoted(kind)}. Only multiple choice, true or false, short answer and numerical can be played.`,
  notARecord: 'A question must be an object, with a field for each of its parts.',
  repeatedField: (name: string) => `The field ${quoted(name)} is there twice. Keep one.`,
  badField: (
    name: 'question' | 'answer' | 'wrong' | 'difficulty' | 'place' | 'pinned' | 'id',
  ): string =>
    ({
      question: 'It needs "question", a single text.',
      answer: 'It needs "answer", a single text.',
      wrong: 'It needs "wrong", a list of wrong answers as text.',
      difficulty: 'Its "difficulty" must be a whole number from 1 to 7.',
      place: 'Its "place" must be that of one of its choices, counted from 0.',
      pinned: 'Its "pinned" must list [choice, place] pairs of its own choices, each once.',
      id: 'Its "id" must be up to 64 letters, digits, - or _.',
    })[name],
  damagedEncoding: 'Its encoded text is damaged. Download it again.',
  questionNotText: `The question is not text. ${QUOTE_IT}`,
  answersNotText: `Its answers must be a list of texts. ${QUOTE_IT}`,
  likeASetting: 'It looks like a setting. If it is a question, put its answer in [ and ].',
  hashInAnswer: 'YAML takes the # in an answer for a comment. Quote the answer.',
  commaInNumber: 'A comma splits a number into two answers. Quote it, or add a space.',

  // What may make the pack wrong.
  answerGuessed: 'No answer is marked, so the text after each question is taken for it: check it.',
  listGuessed: 'A list of answers is matched to its questions by its position: check them.',
  keysCounted: (first: number) =>
    `A right answer given as a number is taken for a choice's place, counted from ${first}: check it.`,
  firstIsRight:
    'None of the listed answers is marked, so the first is taken as right and the others as wrong: check it.',
  allAreRight:
    'Every listed answer is accepted, since none is marked: check that they are not choices.',
  questionSwallowed:
    'What looks like a question is taken for the explanation of the one above: check it.',
  addressesUnused: (column: string) =>
    `The addresses under ${quoted(column)} are not used. If they are pictures, say so when you change the columns.`,
  lastCellJoined: (separator: string) =>
    `A ${mark(separator)} too many is taken to belong to the last cell: check the answers.`,
  bareNumbers: 'The questions are bare numbers: check that the right column is asked.',
  sameAnswers: (answer: string) =>
    `Nearly every right answer is ${quoted(answer)}: check that the right column gives them.`,
  lostChoices:
    'Questions that ask “which of these”, or have a letter for an answer, have no choices: add them as A, B, C.',
  answerCut:
    'The line under an answer is taken for its explanation: check that the answer is whole.',
  feedbackLeft: 'What looks like feedback is left out: check that no question or choice needs it.',
  mostSkipped: 'Half the file or more is skipped, so the rest may be misread: check it.',
  pictureInExplanation: 'A picture after an answer is not shown: put it in its question.',
  picturesMissing:
    "Some pictures can't be reached: put each in a zip with the quiz, or give its https address.",
  albumUnused:
    "No question uses a picture from the zip: put each one's file name in an Image column.",

  // What was changed or guessed.
  borrowed: (questions: number) =>
    `${count(questions, 'question has', 'questions have')} wrong choices borrowed from the answers to other questions.`,
  typed: (questions: number) =>
    `${count(questions, 'question has', 'questions have')} no wrong choices, so players type the answer.`,
  strayText: 'Text that belongs to no question is left out.',
  contextKept: 'Text above a question is kept with it.',
  boldIsRight: 'The choice in bold is taken as the right one.',
  choicesCut: `More than ${MOST_WRONG + 1} choices are cut to that many.`,
  alsoUnused: 'Other accepted answers are left out of a question that has choices.',
  unknownPoints: `Points that are not a number from 0 to ${QUESTION_LIMITS.points} are ignored.`,
  unusedColumns: (names: readonly string[]) => `Columns not used: ${listed(names.map(quoted))}.`,
  listsSplit: (separator: string) => `The choices are split at each ${mark(separator)}.`,
  lettersDropped: 'The letters in front of choices are left out.',
  keyLikeOthers: 'Where the right answer could mean two choices, it is read as on the other rows.',
  cellHoldsRows: 'A quoted cell seems to hold other rows: check its quotation marks.',
  htmlKept:
    'Text that looks like HTML is kept as typed; from Anki, start the file with #html:true.',
  repeatedChoice: 'A repeated choice is shown once.',
  partTooLong: (part: 'explanation' | 'category', limit: number) =>
    `${part === 'category' ? 'A category' : 'An explanation'} of over ${limit} characters is left out.`,
  mentionsMedia: "Some questions speak of a picture or sound, which players won't get.",
  garbled: 'Some letters look garbled: check them, and save the file as "CSV UTF-8".',
  unknownDifficulty: 'A difficulty that is not a number, easy, medium or hard is ignored.',
  noDifficulties: 'The file gives no difficulties, so rungs are drawn at random.',
  someWithoutDifficulty: 'Questions with no difficulty have their rungs drawn at random.',
  spreadDifficulties: (lowest: number, highest: number) =>
    `Difficulties from ${number(lowest)} to ${number(highest)} are spread over rungs 1 to 7, the lowest being the easiest.`,
  dateCells:
    'Some cells are dates or times: check that the spreadsheet did not make one out of 1/2 or 3-4.',
  hiddenSheets: 'Hidden sheets are not read.',
  sheetsRead: (names: readonly string[]) =>
    `Questions come from the sheets ${listed(names.map(quoted))}.`,
  sheetsUnread: (names: readonly string[]) =>
    `Sheets with no header are not read: ${listed(names.map(quoted))}.`,
  workbookPictures:
    "The workbook's pictures are left out: zip them with it, and put their names in an Image column.",
};
