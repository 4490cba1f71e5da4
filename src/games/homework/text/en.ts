import { FORMATS } from '../../../text/formats.ts';

const { count, decimal, number, plural } = FORMATS('en');

const EXAMPLES =
  '`due:friday`, `due:tomorrow 18:00` or `due:3 days`, or write the date as YYYY-MM-DD';

export const en = {
  command: 'Homework: do it, set it, and see how it went',
  listCommand: 'What you have to do, and your marks. Staff see every class',
  extendCommand: 'Move a deadline, for everyone or for one pupil',
  gradesCommand: 'One spreadsheet of every pupil’s marks',
  packOption: 'The pack to ask from',
  titleOption: 'A name for it, such as Week 3: fractions',
  newDueOption: 'The new deadline, such as monday, tomorrow 18:00 or 3 days',
  pupilOption: 'Only for this pupil (everyone unless you say)',
  classOption: 'Only this role’s homework (all of it unless you say)',
  help: 'Set homework',
  listHelp: 'Your homework and marks',
  setCommand: 'Post questions for everyone to answer by a deadline',
  closeCommand: 'End an assignment before its deadline',
  reportCommand: 'Scores, the hardest questions and a spreadsheet',
  dueOption: 'The deadline, such as friday, tomorrow 18:00, 3 days or 2027-01-15',
  triesOption: 'How many tries each pupil has (1 unless you say). The best counts',
  roleOption: 'Only members of this role may start',
  whichOption: 'The assignment (the latest unless you say)',
  example: '/homework set pack:world due:friday',
  games: 'Homework',

  unclear: (timeZone: string) =>
    `That deadline is not clear. Try ${EXAMPLES}. Times are in ${timeZone}.`,
  past: (timeZone: string) => `That deadline has passed already, in ${timeZone}. Try ${EXAMPLES}.`,
  far: (days: number) => `A deadline can be at most ${days} days away. Try ${EXAMPLES}.`,
  tooManyOpen: (most: number) =>
    `This server has ${most} open assignments, which is the limit. End one with \`/homework close\` first.`,
  noSuch: 'There is no such assignment here. `/homework list` shows their numbers.',
  noneSet: 'No homework has been set here. Try `/homework set pack:world due:friday`.',
  noneOpen: 'No assignment is open. Set one with `/homework set pack:world due:friday`.',

  title: (which: number, topic: string) => `Homework ${which} · ${topic}`,
  size: (questions: number, tries: number) =>
    `${count(questions, 'question')}, ${count(tries, 'try', 'tries')}`,
  onlyFor: (role: string) => `For ${role}`,
  due: (full: string, relative: string) => `**Due ${full}** (${relative})`,
  howToSeeAnswers: 'If you took part, the button shows your answers and the right ones.',

  opening: 'There is no clock, and each answer is saved. You get your score at the end.',
  paused: 'Your answers are saved. You can carry on until the deadline.',
  outdated:
    'This message is out of date, but your earlier answers are saved. Press **Start** on the homework’s post to carry on, or to see how it went.',
  closedMidway: 'This homework has closed. What you had answered by then counts.',
  carryOn: 'Continue',
  tryAgain: 'Try again',
  seeAnswers: 'See answers',
  triesLeft: (tries: number) =>
    `You have ${count(tries, 'try', 'tries')} left, and your best counts.`,
  bestCounts: 'Your best try counts.',
  needsRole: (role: string) =>
    `This homework is for ${role}. Ask an admin if you should have that role.`,
  full: (most: number) =>
    `${number(most)} pupils have begun this homework, which is the limit. Ask whoever set it for another.`,
  triesErased:
    'You have had your tries at this homework, and your answers were erased with your data. Talk to whoever set it.',
  missedIt: 'This homework has closed. Its answers are shown only to those who began it.',
  gone: (days: number) => `This homework is gone: it was kept for ${days} days after its deadline.`,

  open: 'Open',
  openChoice: (day: string) => `due ${day}`,
  closedChoice: (day: string) => `closed ${day}`,
  turnout: (began: number, finished: number) =>
    `**${number(began)}** ${plural(began, 'pupil')} began, and **${number(finished)}** finished.`,
  erasures: (times: number) =>
    `⚠️ Pupils erased their answers ${count(times, 'time')}. That gives no tries back while the homework is open.`,
  scores: (mean: number, length: number) =>
    `**Scores** · on average ${decimal(mean, 1)} of ${length}`,
  sheetFile: (which: number) => `homework-${which}.csv`,
  questionColumn: (place: number, prompt: string, answer: string) =>
    `Q${place}: ${prompt} (${answer})`,
  pupilColumns: ['Pupil', 'Username', 'Discord mention'],
  markColumns: ['Right', 'Answered', 'Tries'],
  droppedKey: 'dropped',
  notBegun: (pupils: number, names: string) => `**Not begun (${number(pupils)}):** ${names}`,
  moreInSheet: (pupils: number) => `and ${number(pupils)} more in the sheet`,
  haveLonger: (pupils: number, until: string) =>
    `${count(pupils, 'pupil has', 'pupils have')} longer, until ${until} at the latest.`,
  dropped: (questions: number) =>
    `${count(questions, 'question is', 'questions are')} dropped from the total.`,

  closedOn: (full: string) => `**Closed ${full}**`,
  howItWorks: 'Only you see your game. After the deadline, this button shows the answers.',
  someHaveLonger: (relative: string) =>
    `Some pupils were given longer, so the answers show ${relative}.`,
  startLate: 'I was given longer',
  answersLater: (relative: string) =>
    `The right answers show after the deadline, once nobody can hand in: ${relative}.`,
  keptBack: (questions: number) =>
    `${count(questions, 'question is', 'questions are')} not shown yet.`,
  withheld: (until: string) => `Some of the pack’s questions are set as homework until ${until}.`,
  droppedNote: 'Dropped: it counts for nobody',
  builtInIsPublic: (pack: string) =>
    `**${pack}** is a built-in pack, which is public, so pupils can look up its answers. For a test, bring your own questions with \`/pack import\`.`,
  packInUse: (reason: string) => `That pack can’t be used for homework just now. ${reason}`,

  askClose: (title: string, due: string) =>
    `Close **${title}** now? It is due ${due}. Nobody can hand in after that, and its answers show.`,
  close: 'Close',
  keep: 'Keep',
  closedAlready: (which: number) =>
    `Homework ${which} is closed already. See how it went with \`/homework report which:${which}\`, or reopen it with \`/homework extend\`.`,
  closedNow: (which: number) =>
    `Homework ${which} is closed, and its button now shows pupils their answers. See how it went with \`/homework report which:${which}\`.`,
  answersAreOut: 'Its answers have been shown already, so a pupil may know them.',
  erasedStartAfresh: 'A pupil who has erased their answers would get new tries.',
  askExtend: (title: string, due: string, pupil?: string) =>
    `Move the deadline of **${title}** to ${due}${pupil ? ` for ${pupil}` : ''} all the same?`,
  extend: 'Extend',
  extended: (title: string, due: string, pupil?: string) =>
    `**${title}** is now due ${due}${pupil ? ` for ${pupil}, who will find it in \`/homework list\`` : ''}. Its answers show once nobody can hand in.`,
  extensionPassed: 'That deadline has passed since. Send `/homework extend` again.',
  tooLate: (which: number, latest: string) =>
    `Homework ${which} can be extended to ${latest} at the latest, since its results are deleted soon after. Set a new one instead.`,
  beforeTheClass: (due: string) =>
    `Everyone has until ${due}, and a pupil can’t be given less. Choose a later deadline, or leave out \`pupil\` to move it for all.`,
  notInClass: (pupil: string, which: number, role: string) =>
    `Homework ${which} is for ${role}, which ${pupil} does not have. Give them the role, or name another homework with \`which\`.`,

  remind: 'Remind',
  reminder: (role?: string) => `🔔 Reminder${role ? ` for ${role}` : ''}`,
  reminded: (channel: string) => `The reminder is posted in ${channel}.`,
  unpinged: (role: string) =>
    `Discord did not ping ${role}. In the role’s settings, allow anyone to mention it.`,
  remindedLately: (relative: string) =>
    `A homework gets one reminder an hour. You can send the next ${relative}.`,
  nothingToRecall: (which: number) =>
    `Homework ${which} is past its deadline. Reopen it with \`/homework extend\` first.`,
  cannotRemind: (channel: string) =>
    `The bot can’t post in ${channel}, where this was set. Send \`/homework report\` there, and press **Remind** on it.`,
  channelGone: (channel: string) =>
    `This was set in ${channel}, which is gone. Press **Remind** again to post it in this channel.`,
  reminderUnsure: (channel: string) =>
    `Discord did not confirm the reminder. Look for it in ${channel}, and if it is not there, try again in an hour.`,

  closed: 'Closed',
  handedIn: (pupils: number, outOf?: number) =>
    `${number(pupils)}${outOf === undefined ? '' : ` of ${number(outOf)}`} handed in`,
  extendedForSome: 'extended for some',
  pickReport: 'See a report',
  noneForYou: 'You have no homework here. Practise with `/quiz` meanwhile.',
  toDo: 'To do',
  yourMarks: 'Your marks',
  mark: (right: number, total: number) => `**${right} of ${total}**`,
  missed: 'not done',
  dueIn: (relative: string) => `due ${relative}`,
  moreTries: (tries: number) => `${count(tries, 'try', 'tries')} left`,
  startNumber: (which: number) => `Start ${which}`,

  grades: 'Grades',
  gradesFile: 'grades.csv',
  noneForRole: (role: string) =>
    `No homework has been set for ${role}. Leave out \`role\` for all of it.`,
  gradesSize: (pupils: number, assignments: number) =>
    `${count(pupils, 'pupil')}, over ${count(assignments, 'assignment')}.`,
  gradesMethod:
    'The mean covers the closed homework that a pupil began. Missed is the closed homework of their own classes that they never began.',
  gradeColumn: (which: number, name: string, total: number, isOpen: boolean) =>
    `${which} · ${name} (out of ${total}${isOpen ? ', still open' : ''})`,
  termColumns: ['Mean %', 'Missed'],

  fix: 'Fix a question',
  whichToFix: 'Which question needs fixing? Everyone is marked again at once.',
  questionsFrom: (first: number, last: number) =>
    first === last ? `Question ${first}` : `Questions ${first} to ${last}`,
  fixTitle: (which: number, place: number) => `Homework ${which} · Question ${place}`,
  keyIs: (key: string) => `Key: ${key}`,
  onlyThisHomework: 'A fix holds for this homework only. The pack stays as it is.',
  changeKey: 'Change the key',
  tickToChange: 'To change the key, tick the right choices in the menu.',
  keyBox: 'The right answer',
  alsoBox: 'Also accept, one to a line',
  acceptAnswer: 'Accept an answer',
  givenTimes: (times: number) => `Given ${count(times, 'time')}`,
  moreAnswers: 'More answers',
  otherQuestions: 'Other questions',
  undoFixes: 'Restore the pack’s key',
  drop: 'Drop the question',
  countAgain: 'Count it again',
  fixed: (marks: number) => `Saved. ${count(marks, 'mark')} changed.`,
  needsKey: 'A question needs a right answer. Tick at least one choice.',
  answerGone: 'Nobody has that answer any more. Open the question again from the report.',
  lastQuestion:
    'That is the only question that still counts, so it can’t be dropped. Change its key instead.',

  markedAgain: (numbers: string, marks: number) =>
    `Homework ${numbers} was marked again: ${count(marks, 'mark')} changed.`,
  rulingsStand: (numbers: string) =>
    `In homework ${numbers}, the key that was set with **Fix a question** stands.`,
  doubtTitle: 'Should old marks change?',
  doubtReworded:
    'Both this question and its answer have changed, so it may be another question. Mark what pupils answered by the new key?',
  doubtNotOffered:
    'Pupils could not have given the new answer. Drop the question from everyone’s total?',
  askedIn: (numbers: string) => `Homework ${numbers} asked`,
  packNow: 'The pack now has',
  moreDoubts: (questions: number) => `${count(questions, 'more question')} after this one`,
  keepMarks: 'N · Keep marks',
  markAgain: 'Y · Mark again',
  dropIt: 'Y · Drop it',
  keepAll: 'Keep all',
  marksKept: 'The marks stay as they are.',
  doubtGone:
    'That has been settled, or the question has changed again. To change marks, press **Fix a question** on `/homework report`.',
};
