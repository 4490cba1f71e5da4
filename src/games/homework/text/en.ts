import { FORMATS } from '../../../text/formats.ts';

const { count, decimal, number, plural } = FORMATS('en');

const EXAMPLES =
  '`due:friday`, `due:tomorrow 18:00` or `due:3 days`, or write the date as YYYY-MM-DD';

export const en = {
  command: 'Set homework, and see how it went',
  setCommand: 'Post questions for everyone to answer by a deadline',
  listCommand: 'The homework that has been set here',
  closeCommand: 'End an assignment before its deadline',
  reportCommand: 'Scores, the hardest questions and a spreadsheet',
  packOption: 'The pack to ask from. Unless it is hidden, pupils can also practise it with /quiz',
  dueOption: 'The deadline, such as friday, tomorrow 18:00, 3 days or 2027-01-15',
  triesOption: 'How many tries each pupil has (1 unless you say). The best counts',
  roleOption: 'Only members of this role may start',
  whichOption: 'The assignment (the latest unless you say)',
  help: 'Set homework',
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
  closedAlready: (which: number) =>
    `Homework ${which} is closed already. See how it went with \`/homework report which:${which}\`.`,
  closedNow: (which: number) =>
    `Homework ${which} is closed, and its button now shows pupils their answers. See how it went with \`/homework report which:${which}\`.`,

  title: (which: number, topic: string) => `Homework ${which} · ${topic}`,
  size: (questions: number, tries: number) =>
    `${count(questions, 'question')}, ${count(tries, 'try', 'tries')}`,
  onlyFor: (role: string) => `For ${role}`,
  due: (full: string, relative: string) => `**Due ${full}** (${relative})`,
  closedOn: (full: string) => `**Closed ${full}**`,
  howItWorks: 'Only you see your game. After the deadline, the same button shows the answers.',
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
  answersLater: (relative: string) => `The right answers show after the deadline, ${relative}.`,
  needsRole: (role: string) =>
    `This homework is for ${role}. Ask an admin if you should have that role.`,
  full: (most: number) =>
    `${number(most)} pupils have begun this homework, which is the limit. Ask whoever set it for another.`,
  triesErased:
    'You have had your tries at this homework, and your answers were erased with your data. Talk to whoever set it.',
  missedIt: 'This homework has closed. Its answers are shown only to those who began it.',
  gone: (days: number) => `This homework is gone: it was kept for ${days} days after its deadline.`,

  open: 'Open',
  closed: 'Closed lately',
  openChoice: (day: string) => `due ${day}`,
  closedChoice: (day: string) => `closed ${day}`,
  turnout: (began: number, finished: number) =>
    `**${number(began)}** ${plural(began, 'pupil')} began, and **${number(finished)}** finished.`,
  erasures: (times: number) =>
    `⚠️ Pupils erased their answers ${count(times, 'time')}. An erasure gives no tries back.`,
  scores: (mean: number, length: number) =>
    `**Scores** · on average ${decimal(mean, 1)} of ${length}`,
  noAbsentees: 'Absentees are not shown: the bot cannot list a role’s members.',
  sheetFile: (which: number) => `homework-${which}.csv`,
  pupilColumns: ['Pupil', 'Discord mention', 'Right', 'Answered', 'Tries'],
  questionColumn: (place: number, prompt: string, answer: string) =>
    `Q${place}: ${prompt} (${answer})`,
};
