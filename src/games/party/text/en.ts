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

  scheduled: 'Scheduled party',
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
  imIn: "I'm in",
  ready: 'Ready',
  waiting: (host: string) => `Waiting for ${host} to press Start.`,
  startsSoon: 'The party starts in less than a minute.',
  hostLeft: '👋 The host has left. A moderator can carry on with the buttons below.',
  hostLeftGroup: '👋 The host has left. Anyone can carry on with the buttons below.',
  standIn: 'A moderator is carrying on for the host.',
  waitingForNext: 'The host presses Next. If they have gone, a moderator can.',

  teams: 'Teams',
  teamNames: { circles: 'Circles', squares: 'Squares', diamonds: 'Diamonds', hearts: 'Hearts' },
  join: (team: string) => `Join ${team}`,
  lobbyClosed:
    'The party has started: just answer to play. Any teams are set, and if you have none, your first answer puts you in the smallest.',
  playsFor: (team: string) => `You play for the ${team}.`,

  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  answered: (players: number) => `${players} answered`,
  reveal: 'Reveal',
  lockedIn: (round: number, answer: string) =>
    `🔒 Round ${round}: your answer ${answer} is locked in.`,
  firstStands: (answer: string) => `Your first answer stands: ${answer}.`,
  hadIt: (right: number, answered: number) => `${number(right)} of ${number(answered)} had it`,
  voided:
    '⏸️ The bot could not take answers when this round ran out, so it does not count for anyone. It will be played again.',
  askEnd: 'End the party for everyone? It goes to the podium with the points so far.',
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

  over: 'The party is over',
  winner: (name: string) => `${name} wins!`,
  teamWinner: (team: string) => `**The ${team} win!**`,
  sharedWin: (players: number) => `**${players} players share the win!**`,
  nobodyAnswered: 'Nobody answered this time.',
  alone: 'Bring a friend next time: wins and season points take two players or more.',
  noWin: 'Not on the board: a win counts when two or more have played five rounds.',
  noSeasonPoints: {
    short: 'No win on the board and no season points: two or more must play five rounds.',
    group: 'No season points: only servers have seasons.',
    hidden: 'No season points: the pack is hidden.',
    revealed: 'No season points: someone who played also cut a round short.',
  },
  ownPlaces: "Season points go by each player's own place, not their team's.",
  podiumNeedsPoints: "The podium's season points take at least one right answer.",
  capped: (mostADay: number, players: readonly string[], others: number) =>
    `Parties give at most ${mostADay} season points a day, so this one gave less: ${players.join(', ')}${others > 0 ? `, and ${number(others)} more` : ''}.`,
  endedSilent: 'Ended after three rounds without an answer.',

  pictureByline: (players: number, rounds: number) =>
    `Quizeh · ${count(players, 'player')} · ${count(rounds, 'round')}`,
  bestPlayer: (name: string) => `Best player: ${name}`,

  hostDownloads: "Only the party's host or a moderator can download its answers.",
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
