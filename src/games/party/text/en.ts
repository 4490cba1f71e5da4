import { FORMATS } from '../../../text/formats.ts';

const { count, number } = FORMATS('en');

export const en = {
  command: 'Timed rounds for everyone in the channel',
  gameOption: 'What to play (default: trivia)',
  roundsOption: 'How many (default: 10)',
  secondsOption: 'For each round (default: 20)',
  paceOption: 'With manual, the host presses Next (default: auto)',
  packOption: "For trivia: which questions (default: the server's, or world)",
  operationOption: 'For math (default: all four)',
  deckOption: 'For capitals: which map (default: us)',
  teamsOption: 'Play in 2 to 4 teams (default: everyone for themselves)',
  kinds: { trivia: 'trivia', capitals: 'capitals', math: 'math' },
  paces: { auto: 'automatic', manual: 'manual' },
  wrongGame: (option: string, game: string) =>
    `\`${option}\` goes with \`game:${game}\`. Leave it out, or change the game.`,
  minAlone: '`min` needs a `max` to go with it.',
  name: 'Party',
  earning: (playing: number, podium: readonly number[], mostADay: number) =>
    `Party: ${playing} for playing, plus ${podium[0]} for first, ${podium[1]} for second or ${podium[2]} for third. Up to ${mostADay} a day.`,
  help: 'The whole channel plays',
  games: 'Parties',
  boardTitle: 'Party wins',
  invitation: 'Win a `/party` of at least five rounds and two players.',
  wins: (wins: number) => count(wins, 'win'),

  hostedBy: (host: string) => `Hosted by ${host}`,
  scheduled: 'Scheduled party',
  formerPlayer: 'a former player',
  triviaTopic: (pack: string) => `Trivia · ${pack} pack`,
  capitalsTopic: (deck: string) => `Capitals · ${deck}`,
  mixedTopic: 'Mixed arithmetic',
  span: (min: number, max: number) => `${number(min)} to ${number(max)}`,
  widenedSpan: (min: number, max: number) => `divisor and answer ${number(min)} to ${number(max)}`,
  lobby: '🎉 Party time!',
  rounds: (rounds: number, seconds: number) => `${count(rounds, 'round')} of ${seconds} seconds.`,
  fewerRounds: (rounds: number, seconds: number) =>
    `${count(rounds, 'round')} of ${seconds} seconds, as there are no more questions.`,
  rules: [
    'Anyone joins by answering, at any time.',
    'Your first answer stands.',
    'A right answer earns 500 to 1,000 points, by speed.',
  ],
  teamRules: [
    'Pick a team, or your first answer puts you in the smallest.',
    'A team scores the average of its members, so a small one can win.',
  ],
  waiting: (host: string) => `Waiting for ${host} to press Start.`,
  startsSoon: 'The party starts in less than a minute.',
  hostLeft: '👋 The host has left. A moderator can carry on with the buttons below.',
  hostLeftGroup: '👋 The host has left. Anyone can carry on with the buttons below.',
  standIn: 'A moderator is carrying on for the host.',
  waitingForNext: 'The host presses Next. If they have gone, a moderator can.',

  teams: 'Teams',
  teamNames: { circles: 'Circles', squares: 'Squares', diamonds: 'Diamonds', hearts: 'Hearts' },
  join: (team: string) => `Join ${team}`,
  members: (members: number) => count(members, 'player'),
  noMembers: 'Nobody yet',
  teamsClosed:
    'The party has started, so the teams are set. If you have none, your first answer puts you in the smallest.',
  playsFor: (team: string) => `You play for the ${team}.`,

  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  answered: (players: number) => `${players} answered`,
  reveal: 'Reveal',
  next: 'Next',
  lockedIn: (round: number, letter: string) =>
    `🔒 Round ${round}: your answer **${letter}** is locked in.`,
  firstStands: (letter: string) => `Your first answer stands: **${letter}**.`,
  tooLate: '⌛ That round had closed, so this answer did not count.',
  full: (players: number) =>
    `This party is full, at ${count(players, 'player')}. Start another in a different channel.`,
  hostOnly:
    'That button is for the host or a moderator. To play, just answer when a question is up.',
  hostEnds: 'Only the host or a moderator can end the party.',
  standings: 'Standings',
  bestPlayers: 'Best players',
  myScore: 'My score',
  ownScore: (place: number, players: number, points: number) =>
    `You are number **${number(place)}** of ${number(players)}, with **${count(points, 'point')}**.`,
  ownRight: (right: number, rounds: number) => `You got ${right} of ${rounds} right.`,
  noScoreYet: 'You have no score yet. Answer a question, and it counts once the round is revealed.',
  didNotPlay: 'You did not play in that party. Press Play again for one of your own.',
  nobodyYet: 'Nobody has answered yet.',
  others: (players: number) => `and ${count(players, 'more player')}`,

  podium: '🏆 The podium',
  over: 'The party is over',
  winner: (name: string) => `${name} wins!`,
  teamWinner: (team: string) => `**The ${team} win!**`,
  sharedTeamWin: (teams: number) => `**${teams} teams share the win!**`,
  sharedWin: (players: number) => `**${players} players share the win!**`,
  nobodyAnswered: 'Nobody answered this time.',
  alone: 'Bring a friend next time: a win goes on the board with two players or more.',
  nobodyScored: 'Nobody scored, so nobody wins.',
  noWin: 'Not on the board: a win counts when two or more have played five rounds.',
  noSeasonPoints: {
    short: 'No win on the board and no season points: two or more must play five rounds.',
    hidden: 'No season points: the pack is hidden.',
    revealed: 'No season points: someone who played also cut a round short.',
  },
  endedSilent: 'Ended after three rounds without an answer.',

  pictureTitle: 'The podium',
  pictureByline: (players: number, rounds: number) =>
    `Quizeh · ${count(players, 'player')} · ${count(rounds, 'round')}`,
  /** For a name that the picture cannot draw, by place. */
  placeTitles: ['Champion', 'Runner-up', 'Third place'],
  moreTied: (players: number) => `and ${number(players)} more tied`,
  bestPlayer: (name: string) => `Best player: ${name}`,
  podiumAlt: (steps: readonly string[]) => `The podium. ${steps.join(' ')}`,
  stepAlt: (place: number, name: string, points: number) =>
    `Number ${place}: ${name}, with ${count(points, 'point')}.`,

  download: 'Download answers',
  hostDownloads: "Only the party's host or a moderator can download its answers.",
  sheetGone: (days: number) =>
    `Those answers are no longer stored. They are kept for ${days} days.`,
  sheetReady: "Every player's answers, ready for a spreadsheet.",
  sheetFile: 'party-answers.csv',
  playerColumns: ['Place', 'Player', 'Points', 'Right answers'],
  teamColumn: 'Team',
  roundColumns: (round: number, prompt: string, answer: string) => [
    `Q${round}: ${prompt} (answer: ${answer})`,
    `Q${round} points`,
    `Q${round} seconds`,
  ],
};
