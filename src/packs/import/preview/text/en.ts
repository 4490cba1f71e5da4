import { FORMATS } from '../../../../text/formats.ts';

const { count, number } = FORMATS('en');

export const en = {
  importCommand: 'Make a pack from a quiz file (for staff)',
  fileOption:
    'A spreadsheet, a typed quiz, an export from another app, or a zip with pictures; up to 5 MB',
  newNameOption: 'What to call the pack',
  hiddenOption: 'Keep it from everyone but staff, except as homework or a party',

  questions: (questions: number) => count(questions, 'question'),
  previewTitle: 'Pack preview',
  format: (format: string) => `Format: ${format}`,
  willReplace: (questions: number) =>
    `⚠️ Saving will **replace** the pack of that name, which has ${count(questions, 'question')}.`,
  compared: (added: number, changed: number, gone: number) =>
    `${number(added)} new · ${number(changed)} changed · ${number(gone)} gone`,
  editsLost: '**Edits made in Discord will be lost**, unless this file has them too.',
  shortOfMillioneh: (missing: number) =>
    `A millionEh game needs ${count(missing, 'more question')}.`,
  samples: {
    choice: 'Multiple choice',
    borrowed: 'Borrowed choices',
    typed: 'Typed answer',
    number: 'Number',
    closest: 'Closest wins',
    several: 'Several answers',
  },
  notStoredYet: 'Nothing is stored until you press Save.',
  heedWarning: '⚠️ Read the warning at the top before you press Save.',
  save: 'Save',
  cancel: 'Cancel',
  cannotImport: "That file can't be imported",
  skipped: (rows: number) => `${count(rows, 'row')} skipped`,
  skippedFile: 'skipped.txt',
  skippedAttached: 'The attached file lists them.',
  previewGone:
    'This preview has been used or has expired. See `/pack list`, or import the file again.',
  saved: (questions: number, command: string) =>
    `Saved ${count(questions, 'question')}. To play: \`${command}\`.`,
  savedHidden: (questions: number) =>
    `Saved ${count(questions, 'question')}. The pack is **hidden** from all but staff. Set it with \`/homework set\`, or host it with \`/quiznight\`.`,
  credit: (credit: string) => `Credit: ${credit}`,
  withPicture: (sample: string) => `${sample}, with a picture`,
  serverBusy: (files: number) =>
    `This server has ${count(files, 'file')} being read, which is the limit. Try again in a moment.`,
  botBusy: 'The bot has many imports under way just now. Try again in a few minutes.',
  tooHard: 'That file takes too much time or memory to read. Split it, or save it as CSV.',

  changeColumns: 'Change columns',
  countFrom: (first: number) => `Count from ${first}`,
  done: 'Done',
  nextTable: 'Next table',
  firstRowIsHeader: 'First row is headings',
  firstRowIsQuestion: 'First row is a question',
  pickColumns: 'Say which column is which, and check the samples. Nothing is stored until Save.',
  moreColumns: 'More columns',
  mainColumns: 'Main columns',
  answerings: { typed: 'Type the answers', borrowed: 'Borrow choices' },
  parts: {
    question: 'Question',
    choices: 'Choice',
    answer: 'Right answer',
    key: 'How the right answer is given',
    explanation: 'Explanation',
    category: 'Category or round',
    image: 'Picture',
    also: 'Also accept',
  },
  option: (part: string, column: string) => `${part}: ${column}`,
  noColumn: 'none',
  keys: {
    text: { label: 'Given as text', description: 'It repeats one of the choices' },
    letter: { label: 'Given as a letter', description: 'A is the first choice' },
    from1: { label: 'Counted from 1', description: '1 is the first choice' },
    from0: { label: 'Counted from 0', description: '0 is the first choice' },
    apart: { label: 'Given on its own', description: 'The choices, if any, are all wrong' },
  },

  fetchCommand: 'Make a pack from Open Trivia DB (for staff)',
  categoryOption: 'Which of its categories (any, if left out)',
  countOption: (usual: number) => `How many questions (${usual}, if left out)`,
  fetchIsOff:
    "Fetching is off. This bot's host can turn it on by setting `OPENTDB_URL`. Meanwhile, a file saved from Open Trivia DB can be imported.",
  fetchingAlready: 'This server is fetching already. Wait for that to end, or stop it.',
  fetchIsOver: 'That fetch is over. If no preview comes, the bot has restarted: fetch again.',
  noSuchCategory:
    "That names no single one of Open Trivia DB's categories. Pick one from the list.",
  fetchTitle: 'Fetching from Open Trivia DB',
  progress: (arrived: number, wanted: number) =>
    `Questions so far: **${number(arrived)}** of ${number(wanted)}`,
  fetchPace: 'It sends up to 50 questions every 5 seconds.',
  stop: 'Stop',
  endings: {
    exhausted: 'Open Trivia DB has no more questions of that kind.',
    unreachable: 'Open Trivia DB could not be reached.',
    refused: 'Open Trivia DB refused the request.',
    tooFast: 'Open Trivia DB is getting too many requests from this address.',
    stopped: 'The fetch was stopped.',
  },
  nothingArrived: 'No question arrived. Try again later, or with another category.',
  someArrived: (arrived: number, wanted: number) =>
    `Of the ${number(wanted)} asked for, ${number(arrived)} arrived, and can be saved.`,
  /** By their numbers in its API. */
  categories: {
    9: 'General knowledge',
    10: 'Books',
    11: 'Film',
    12: 'Music',
    13: 'Musicals and theatre',
    14: 'Television',
    15: 'Video games',
    16: 'Board games',
    17: 'Science and nature',
    18: 'Computers',
    19: 'Mathematics',
    20: 'Mythology',
    21: 'Sports',
    22: 'Geography',
    23: 'History',
    24: 'Politics',
    25: 'Art',
    26: 'Celebrities',
    27: 'Animals',
    28: 'Vehicles',
    29: 'Comics',
    30: 'Gadgets',
    31: 'Anime and manga',
    32: 'Cartoons',
  },
};
