import { FORMATS } from '../../../text/formats.ts';

const { anyOf, count } = FORMATS('en');

export const en = {
  command: 'Post a game at set times, each day or each week',
  help: 'Games at set times',
  addCommand: 'Add a schedule',
  listCommand: 'Show each schedule, its next run and how the last one went',
  removeCommand: 'Remove a schedule',
  kindOption: 'A game that runs by itself, or one that everyone is invited to play',
  timeOption: "In the server's time zone, such as 20:00, 8pm or 20h30",
  dayOption: 'Every day unless you choose',
  channelOption: 'Where to post. This channel unless you choose',
  packOption: 'For a live game: its pack',
  roundsOption: 'For a live game: how many questions',
  pingOption: 'The one role to mention',
  scheduleOption: 'Which one',

  days: {
    everyday: 'every day',
    weekdays: 'weekdays',
    monday: 'Mondays',
    tuesday: 'Tuesdays',
    wednesday: 'Wednesdays',
    thursday: 'Thursdays',
    friday: 'Fridays',
    saturday: 'Saturdays',
    sunday: 'Sundays',
  },
  when: (days: string, time: string) => `${days} at ${time}`,
  rounds: (rounds: number) => count(rounds, 'round'),

  title: 'Schedules',
  none: 'This server has no schedule. Add one with `/schedule add`.',
  timeZone: (zone: string) =>
    `Schedules follow the time in **${zone}**. \`/settings\` changes that.`,
  next: (moment: string) => `Next: ${moment}`,
  waiting: '⏳ Due now, and waiting: the bot is running all the scheduled games that it can.',
  paused: '⏸️ **Paused.** Put right what follows, then resume it.',
  last: (moment: string, fate: string) => `Last: ${moment} · ${fate}`,
  fates: {
    posted: 'Posted.',
    missed: 'Skipped: the bot or Discord was out of reach for 15 minutes.',
    'channel-taken': 'Skipped: the channel already had a game.',
    'no-room':
      'Skipped: for 15 minutes the bot was running all the scheduled games that it can. Try a quieter time.',
    'no-questions':
      'Skipped: its pack or category is gone, has been hidden, or has too few questions.',
    unsure: 'Discord never confirmed the post. It was not sent again, in case it had arrived.',
  },
  resume: (id: number) => `Resume ${id}`,

  added: (id: number) => `Added schedule ${id}.`,
  silentPing: (role: string) =>
    `⚠️ ${role} will not be notified until you turn on **Allow anyone to @mention this role** in its settings.`,
  removed: (id: number) => `Removed schedule ${id}.`,
  botAway: (link: string) =>
    `⚠️ Nothing runs while the bot is out of this server. [Invite it](<${link}>).`,

  badTime: 'That is not a time of day. Write it like `20:00`, `8pm`, `20h30` or `noon`.',
  liveOnly: (option: string, kinds: readonly string[]) =>
    `\`${option}:\` is only for ${anyOf(kinds.map((kind) => `\`kind:${kind}\``))}. This game plays the pack in \`/settings\`.`,
  pingEveryone: 'A schedule does not mention everyone. Choose a role that people can opt into.',
  twin: (id: number) =>
    `Schedule ${id} already posts that, in that channel, at that time. See \`/schedule list\`.`,
  full: (most: number) =>
    `A server can have ${most} schedules. Make room with \`/schedule remove\` first.`,
  noSuchSchedule: 'There is no such schedule. `/schedule list` shows their numbers.',
};
