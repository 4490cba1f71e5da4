import { FORMATS } from '../../text/formats.ts';

const { count, decimal, number, allOf, anyOf } = FORMATS('en');

export const en = {
  command: "This server's question packs",
  listCommand: 'The packs that can be played here',
  exportCommand: 'Get a pack as a file (for staff)',
  removeCommand: 'Delete a pack (for staff)',
  reportsCommand: 'Read flagged questions (for staff)',
  hideCommand: 'Hide a pack from players, or show it again (for staff)',
  hiddenOption: 'True to hide it (the default), False to show it',
  formatOption: 'The kind of file (default: json)',
  formats: { json: 'with pictures', csv: 'for spreadsheets' },
  categoryOption: 'Which category (of world, if no pack is given)',
  difficultyOption: 'How hard the questions are (default: from easy to hard)',
  nameOption: 'Which pack',
  help: 'Every pack',
  importHelp: 'Your own questions, from a file',

  questions: (questions: number) => count(questions, 'question'),
  listTitle: 'Question packs',
  builtIn: 'built in',
  hidden: 'hidden',
  megabytes: (size: number) => `${decimal(size, 1)} MB`,
  more: (more: number) => `${number(more)} more`,
  listFooter: (limit: number) =>
    `Play one with the pack option of /millioneh or /party. Staff can import up to ${limit}.`,
  noSuchPack: 'There is no pack of that name here. `/pack list` shows those there are.',
  changedJustNow:
    'That pack was changed just now. Please try again. If this goes on, ask an admin to import it anew.',
  tooFew: (pack: string, found: number, needed: number) =>
    `**${pack}** has ${count(found, 'question')}, and needs ${count(needed - found, 'more question')} for this game. Choose another pack.`,
  tooNarrow: (choice: string, found: number, needed: number) =>
    `**${choice}** has ${count(found, 'question')}, and needs ${count(needed - found, 'more question')} for this game. Make a wider choice, or play another pack.`,
  tooManyOff: (choice: string, found: number, needed: number) =>
    `**${choice}** has ${count(found, 'question')} switched on, and needs ${count(needed - found, 'more question')} for this game. Choose another pack, or ask an admin to switch some back on with \`/pack reports\`.`,
  tooManyWithheld: (choice: string, found: number, needed: number, reason: string) =>
    `**${choice}** has ${count(found, 'question')} free just now, and needs ${count(needed - found, 'more question')} for this game. ${reason} Choose another pack, or come back later.`,
  tooFewOfItsKind: (pack: string, found: number, needed: number) =>
    `**${pack}** has ${count(found, 'question')} of a kind that this game asks, and needs ${count(needed - found, 'more question')}. Choose another pack, or another game.`,
  tooManyClashes: (pack: string, needed: number) =>
    `Too many questions of **${pack}** give each other away to make a game of ${number(needed)}. Play a shorter one, or choose another pack.`,
  noCategories: (pack: string) => `**${pack}** has no categories. Leave out \`category\`.`,
  noSuchCategory: (pack: string, some: readonly string[]) =>
    `**${pack}** has no such category. Pick one of the suggestions, such as ${anyOf(some)}.`,
  noDifficulties: (pack: string) =>
    `**${pack}** has 0 questions with a difficulty. Leave out \`difficulty\`.`,
  pictureAlt: 'The picture that this question asks about',
  noRoom: (limit: number, excess: number, largest: readonly (readonly [string, number])[]) =>
    `A server's packs and pictures may take ${number(limit)} MB, and this would take ${decimal(Math.max(excess, 0.1), 1)} MB more. Make room by removing a pack, or some questions with pictures. The largest: ${allOf(largest.map(([pack, size]) => `**${pack}** (${decimal(size, 1)} MB)`))}.`,
  picturesHeld: (size: number) =>
    `Old pictures that games and homework still show take ${decimal(Math.max(size, 0.1), 1)} MB of it, until those end.`,
  packTooBig: (limit: number) =>
    `A server's packs and pictures may take ${number(limit)} MB, and this pack alone would take more. Remove some of its pictures or questions.`,
  nowHidden: (pack: string) =>
    `**${pack}** is hidden. Everyone but staff meets it only in your homework and parties.`,
  nowShown: (pack: string) => `Everyone can now see and play **${pack}**.`,
  tooManyPacks: (limit: number) =>
    `This server has ${limit} packs, which is the limit. Make room by removing one.`,
  serverBusy: (files: number) =>
    `This server has ${count(files, 'export or report', 'exports or reports')} being made, which is the limit. Try again in a moment.`,
  botBusy: 'The bot has many exports and reports under way just now. Try again in a minute.',
  nothingToExport: (pack: string) =>
    `**${pack}** has no questions to export. Add one with \`/pack add\`.`,
  exported: (pack: string) => `**${pack}**, ready to import in any server.`,
  exportedPart: (pack: string, part: number, limit: number) =>
    `**${pack}**, part ${part}. An import takes ${limit} MB at most, so this pack comes in parts, and each imports as a pack of its own.`,
  getPart: (part: number) => `Get part ${part}`,
  picturesLeftOut: (pictures: number) =>
    `⚠️ A CSV file can't hold stored pictures, so it lacks ${count(pictures, 'picture')}. The JSON export has them all.`,
  builtInStays:
    "A built-in pack can't be changed, hidden or removed. Its questions can be reported and switched off.",
  askRemove: (pack: string, questions: number) =>
    `Remove **${pack}** and its ${count(questions, 'question')}? Its board stays.`,
  removed: 'The pack is removed.',
  removedAlready: 'That pack had been removed or replaced already.',

  badName: (length: number) =>
    `A name is up to ${length} letters, digits, spaces and simple marks such as \`. , ' & - _\`. Choose another.`,
  builtInName: 'A built-in pack has that name. Choose another.',
  savedMeanwhile:
    'Someone saved a pack of that name since this preview. Import the file again to replace it.',

  reportNumber: (place: number) => `Report Q${place}`,
  reported: "Thanks! This question is flagged for this server's admins:",
  reportedUnquoted: "Thanks! The question is flagged for this server's admins.",
  tooManyReports: (limit: number) =>
    `This server has ${limit} reports, which is the limit. Ask an admin to clear some with \`/pack reports\`.`,
  reportsTitle: 'Reported questions',
  noReports: 'None. Players can flag a question with **Report** once its answer has shown.',
  reportTitle: (page: number, pages: number) => `Reported question ${page} of ${pages}`,
  questionGone: 'This question is no longer in its pack.',
  inThisServer: 'In this server',
  isOff: '🚫 Switched off',
  isClearedAndOff: '🚫 Switched off. The report is cleared, and the question stays off.',
  isOn: 'Still being asked',
  packFooter: (pack: string) => `${pack} pack`,
  switchOn: 'Switch on',
  switchOff: 'Switch off',
  clearReport: 'Clear report',
  previous: 'Previous',
  next: 'Next',

  addCommand: 'Add a question to a pack, or start a new pack (for staff)',
  questionOption: 'What to ask',
  answerOption: 'The right answer. A number may have a tolerance, as in 3.14±0.01.',
  wrongOption: 'A wrong choice. With none, players type the answer.',
  otherWrongOption: 'Another wrong choice',
  imageOption: 'A PNG, JPEG, GIF or WebP picture, up to 1 MB',
  pictureTooBig: 'A picture may be up to 1 MB. Make it smaller, and add the question again.',
  notAPicture: 'That file is not a PNG, JPEG, GIF or WebP picture. Save it as one of those.',
  hasItAlready: 'The pack has that question already.',
  packFull: (limit: number) =>
    `That pack has ${number(limit)} questions, which is the limit. Add this one to another pack.`,
  askWhichPack: (typed: string, near: string) =>
    `There is no pack named **${typed}**. Add the question to **${near}**?\n-# Everyone could see and play a new pack.`,
  addToIt: 'Y · Add to it',
  newPack: 'N · New pack',
  draftGone:
    'That question is no longer waiting: it was added, or left too long. `/pack edit` finds it if it was added.',
  answeredBy: {
    typed: 'Players type the answer.',
    number: 'Players type a number.',
    closest: 'The closest number wins. Only a quiz night asks it.',
    several: 'Players tick all that are right.',
  },
  added: 'The question is added.',
  addedToNew: 'The pack is made, with this as its first question.',
  editCommand: 'Correct or delete a question (for staff)',
  findOption: 'Any of its words',
  noMatch: (pack: string) => `No question in **${pack}** has those words. Try others.`,
  matches: (found: number) => `${number(found)} questions have those words.`,
  manyMatches: (shown: number) =>
    `These are the first ${shown} questions with those words. More words find fewer.`,
  whichQuestion: 'Which question?',
  edit: 'Edit',
  delete: 'Delete',
  remove: 'Remove',
  keep: 'Keep',
  editTitle: 'Edit the question',
  parts: {
    question: 'Question',
    answer: 'Right answer',
    also: 'Other right answers',
    wrong: 'Wrong choices',
    explanation: 'Explanation',
  },
  emptyToDelete: 'To delete the question, empty this box.',
  alsoHint: 'One to a line. Accepted if typed or, beside wrong choices, to be ticked too.',
  wrongHint: (most: number) => `Up to ${most}, one to a line. With none, players type the answer.`,
  editedMeanwhile:
    'Someone changed the same part of this question while your form was open. Press **Edit** to start from their version.',
  notSaved: 'Not saved. This is what you typed',
  edited: 'The question is saved.',
  editedWithLoans: (borrowers: number) =>
    `The question is saved, and its answer is corrected in the ${count(borrowers, 'question')} that borrowed it.`,
  marksNotUpdated:
    '⚠️ The pack is saved, but homework that asked these questions may not have been marked again. Check its report.',
  askDelete: (pack: string) => `Delete this question from **${pack}**?`,
  deleted: 'The question is deleted.',

  headings: {
    question: 'Question',
    answer: 'Answer',
    also: (place: number) => `Also accept ${place}`,
    wrong: (place: number) => `Wrong ${place}`,
    kind: 'Kind',
    points: 'Points',
    place: 'Answer place',
    pinned: 'Pinned choices',
    clashes: 'Clashes',
    id: 'ID',
    difficulty: 'Difficulty',
    category: 'Category',
    explanation: 'Explanation',
    image: 'Image',
    credit: 'Source',
  },
  builtInTitles: {
    classic: 'classic',
    world: 'world',
    flags: 'flags',
    elements: 'elements',
    canada: 'canada',
  },
  difficulties: { easy: 'easy', medium: 'medium', hard: 'hard' },
  categories: {
    geography: 'Geography',
    history: 'History',
    science: 'Science',
    nature: 'Nature',
    space: 'Space',
    technology: 'Technology',
    sport: 'Sport',
    film: 'Film',
    music: 'Music',
    games: 'Games',
    literature: 'Literature',
    food: 'Food',
    videogames: 'Video games',
    tv: 'Television',
    anime: 'Anime and manga',
    internet: 'Internet culture',
    arts: 'Arts',
    language: 'Language',
    indigenous: 'Indigenous peoples',
    europe: 'Europe',
    africa: 'Africa',
    asia: 'Asia',
    americas: 'Americas',
    oceania: 'Oceania',
  },
};
