import { FORMATS } from '../../../text/formats.ts';

const { count, duration, number } = FORMATS('en');

export const en = {
  command: 'Challenge someone to seven questions, played when it suits each of you',
  opponentOption: 'Whom to challenge. Leave it out, and anyone here may take you on',
  gameOption: 'What to ask (trivia unless you say)',
  packOption: 'The pack to ask from, for trivia',
  deckOption: 'The deck to ask from, for capitals',
  earning: (win: number, mostADay: number) => `Duel: ${win} for a win, up to ${mostADay} a day.`,
  help: 'Challenge a friend',
  games: 'Duels',
  kinds: { trivia: 'Trivia', capitals: 'Capitals', math: 'Arithmetic' },

  notYourself: 'You can’t duel yourself. Choose someone else, or play alone with `/quiz`.',
  notABot: 'Bots don’t play. Choose a person, or play alone with `/quiz`.',
  wrongGame: (option: string, game: string) =>
    `\`${option}\` goes with \`game:${game}\`. Leave one of them out.`,
  openAlready: (name: string, relative: string) =>
    `You have a duel open with ${name} already. Play or decline it first, or wait until it lapses ${relative}.`,
  finishFirst: (name: string, relative: string) =>
    `You have begun a duel with ${name}. Press **Play** on its post to finish it, before it lapses ${relative}.`,
  theirTurn: (name: string, relative: string) =>
    `You have played your half of a duel with ${name}, who is still to play. You can challenge them again once they have, or when it lapses ${relative}.`,
  challengingAlready: (relative: string) =>
    `You have an open challenge already, which lapses ${relative}. To duel someone now, name them with \`/duel opponent:\`.`,
  tooSoon: (name: string, relative: string) =>
    `Your last challenge to ${name} was called off. You can challenge them again ${relative}, and they can challenge you at any time.`,
  nobodyHere:
    'There is nobody else here to take a challenge. Use `/duel` in a server or a group chat.',
  notYoursToWithdraw: (name: string) =>
    `Only ${name} can withdraw this challenge. Press **Play** to take it.`,
  outdated:
    'Your half of this duel has ended. The duel’s post shows the result once you have both played.',
  tooManyOwn: (most: number) =>
    `You have ${most} duels open, which is the limit. Try again once one has been played by both sides, or is declined, or lapses.`,
  tooManyTheirs: (name: string, most: number) =>
    `${name} has ${most} duels open, which is the limit. Try again once one has ended.`,
  notYours: 'This duel is between two other people. Start your own with `/duel`.',
  playedAlready: 'You have played this duel. The result shows once your opponent has too.',
  cannotDecline: 'You have begun this duel, so you can no longer decline it.',
  over: 'This duel is over. Start another with `/duel`.',
  gone: 'This duel is over, and no longer kept. Start another with `/duel`.',

  title: (topic: string) => `Duel · ${topic}`,
  challenge: (opponent: string, challenger: string) =>
    `⚔️ ${opponent}, ${challenger} challenges you to a duel!`,
  openChallenge: (challenger: string) => `⚔️ ${challenger} challenges anyone to a duel!`,
  firstComer: '⏳ The first to press **Play** takes them on',
  terms: (questions: number, seconds: number) =>
    `${questions} questions in private, ${seconds} seconds each. Most right wins, then least time.`,
  played: (name: string) => `✅ ${name} has played`,
  toPlay: (name: string) => `⏳ ${name} is still to play`,
  closes: (relative: string) => `Deadline: ${relative}`,
  decline: 'Decline',
  withdraw: 'Withdraw',
  rematch: 'Rematch',
  result: 'See result',
  resultLater: 'The result shows on the duel’s post once you have both played.',
  noResultYet: (relative: string) =>
    `There is no result yet: your opponent is still to play. The duel closes ${relative}.`,
  getReady: 'Here comes your first question…',
  askedAgain: 'The bot could not take answers for a moment, so the clock has started again.',

  wins: (name: string) => `🏆 ${name} wins!`,
  winsOnTime: (name: string) => `🏆 ${name} wins on time!`,
  draw: '🤝 It’s a draw!',
  versus: (first: string, firstScore: number, second: string, secondScore: number) =>
    `${first} ${number(firstScore)} – ${number(secondScore)} ${second}`,
  times: (firstMs: number, secondMs: number) => `⏱️ ${duration(firstMs)} – ${duration(secondMs)}`,
  record: (versus: string) => `Head to head: ${versus}`,
  paidAlready: 'No season points: only the first win of the day over each opponent gives them.',
  paidEnough: (most: number) => `No season points: duels give at most ${most} a day.`,
  untaken: (name: string) => `Nobody took the challenge from ${name} in time.`,
  lapsed: (first: string, second: string) =>
    `The duel between ${first} and ${second} lapsed, with no winner.`,
  declined: (name: string) => `${name} declined the duel.`,
  withdrawn: (name: string) => `${name} withdrew the challenge.`,
  tally: (wins: number, losses: number, draws: number) =>
    `⚔️ Duels here: **${count(wins, 'win')}**, ${count(losses, 'loss', 'losses')}, ${count(draws, 'draw')}`,
};
