import { FORMATS } from '../../text/formats.ts';

const { count, month, anyOf } = FORMATS('en');

export const en = {
  command: "This server's boards",
  gameOption: 'One board in full, with your own best',
  periodOption: 'Which scores count (default: all time)',
  periods: { today: 'today', week: 'this week', month: 'this month', all: 'all time' },
  help: 'The boards',
  title: (period: string) => `🏆 High scores · ${period}`,
  more: 'The game option shows any board in full.',
  moreBoards: (boards: number) =>
    `And ${count(boards, 'more board')}. The game option shows any board in full.`,
  nobodyYet: 'Nobody yet.',
  bestOf: (name: string) => `${name}'s best`,
  totalOf: (name: string) => `${name}'s total`,
  others: (players: number) => count(players, 'other'),
  uncountedOthers: 'others',
  noneYet: 'None yet.',
  place: (place: number) => `number ${place}`,
  noSuchBoard:
    'There is no board of that name. Start typing in `game`, and pick one from the list.',

  seasonCommand: "This month's race: the top ten, your place and past champions",
  seasonHelp: "This month's race",
  seasonTitle: (season: string) => `Season · ${month(season)}`,
  seasonInvitation: (commands: readonly string[]) => `Earn points in ${anyOf(commands)}.`,
  championsInvitation: 'Finish a month first in `/season`.',
  seasonEnds: (when: string) => `The season ends ${when}.`,
  points: (points: number) => count(points, 'point'),
  champions: 'Past champions',
  earning: 'How to earn points',

  tidyCommand: "Look after this server's boards",
  removeCommand: 'Take one entry off a board',
  resetCommand: 'Clear a board',
  boardOption: 'Which board',
  entryOption: 'Which entry: pick one, or give its place or @name',
  tidyHelp: 'Tidy the boards',
  noEntries: (board: string) => `**${board}** has no entries yet.`,
  noSuchEntry: 'That board has no such entry. Start typing in `entry`, and pick one from the list.',
  clear: 'Clear',
  remove: 'Remove',
  askReset: (board: string) =>
    `Clear **${board}** for every player and period? This can't be undone.`,
  askRemove: (entry: string, board: string) => `Take **${entry}** off **${board}**?`,
  withPoints: 'The season points that it earned go too.',
  withRole: "The champion's role that it earned goes too.",
  removed: 'The entry is off the board.',
  removedAlready: 'That entry was off the board already.',
  cleared: 'The board is clear.',
  clearedAlready: 'That board had been cleared already.',
};
