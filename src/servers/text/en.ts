import { FORMATS } from '../../text/formats.ts';

const { allOf, count, number } = FORMATS('en');

export const en = {
  command: "Show or change this server's settings",
  help: 'Time zone, pack, topics, staff, language and seasons',
  timezoneOption: "Where the server's days start. Type a city",
  packOption: (commands: readonly string[]) => `The default pack for ${allOf(commands)}`,
  channelOption: 'Where seasons are announced',
  championOption: "The role that a season's winner gets",
  staffOption: 'The role that may manage packs and run games, such as teachers',
  languageOption: "One language for everyone, or each player's own",

  title: 'Settings',
  saved: 'Saved.',
  names: {
    timezone: 'Time zone',
    pack: 'Default pack',
    channel: 'Season announcements',
    champion: "Champion's role",
    staff: 'Staff',
    language: 'Language',
  },
  resets: {
    timezone: 'Reset time zone',
    pack: 'Reset pack',
    channel: 'Reset channel',
    champion: 'Reset role',
    staff: 'Reset staff',
    language: 'Reset language',
  },
  languages: { auto: "each player's own", en: 'English', fr: 'French' },
  setting: (name: string, value: string) => `**${name}:** ${value}`,
  byDefault: (value: string) => `${value} (default)`,
  unset: 'None',
  packGone: (fallback: string) => `⚠️ That pack is gone or hidden, so games use **${fallback}**.`,
  howToChange:
    'To change one, give its option: `/settings timezone:Toronto`. `/schedule` posts games at set times.',
  integrations:
    "To keep commands to some channels or roles, open Discord's **Server Settings › Integrations** on a computer, and choose this bot.",

  topics: 'Topics',
  topicsDecide: 'Every game that is given no `category` draws on the topics that are picked.',
  topicsOn: (on: number, all: number) => `${number(on)} of ${count(all, 'topic')} on`,
  topicsOff: (titles: readonly string[]) => `Off: ${titles.join(', ')}`,
  pickTopics: 'Pick topics',
  everyTopic: 'Turn all on',
  earlierTopics: 'Previous',
  moreTopics: 'More topics',
  page: (page: number, pages: number) => `Page ${page} of ${pages}`,
  done: 'Done',
  topicsChanged: '⚠️ The topics have changed since that menu was made. Pick again.',
  noTopicLeft: '⚠️ Nothing was changed: at least one topic must stay on.',

  lastAnnouncement: (reason: string) => `⚠️ The last season may not have been announced. ${reason}`,
  postDenials: {
    'no-access':
      'The bot cannot see the channel. Grant it **View Channel** there or, in a private thread, mention it.',
    'no-permission':
      'The bot may not post there. Grant it **Send Messages** (in a thread, **Send Messages in Threads**), **Embed Links** and **Attach Files**.',
    'two-factor': "This server asks the bot's host to turn on two-factor authentication.",
    'channel-gone': 'The channel was deleted. Choose another.',
    'channel-closed': 'The channel is locked, archived or takes no messages. Choose another.',
    'message-gone': 'The post was deleted at once.',
    'role-gone': 'The role was deleted.',
    'member-gone': 'The member has left.',
    refused: "Discord refused the post, perhaps because of this server's AutoMod rules.",
  },
  noAnswer: 'Discord did not answer.',

  objections: {
    everyone: 'Everyone has that role already. Make a role for the champion, and choose it.',
    managed:
      'That role belongs to a bot or an integration, so nobody can give it. Make a role for the champion, and choose it.',
    'above-admin':
      'You could not give that role yourself: that takes **Manage Roles**, and a role above it. Choose a lower one, or ask the owner.',
  },
  obstacles: {
    'role-gone': () => '⚠️ That role was deleted. Choose another.',
    'no-manage-roles': (link: string) =>
      `⚠️ The bot cannot give it without **Manage Roles**. Grant that, or [invite the bot again](<${link}>).`,
    'above-bot': () =>
      "⚠️ The bot cannot give it: in **Server Settings › Roles**, drag the bot's role above it.",
  },
  roleRefused:
    '⚠️ Discord refused to move the role last time. The result stands. To try again, choose the role again with `/settings`.',
  roleNeedsTwoFactor:
    "⚠️ Discord refused to move the role: this server asks the bot's host to turn on two-factor authentication. The result stands.",
  oldRoleStays:
    '⚠️ Discord would not let the bot take the old role back. Take it from its holder yourself.',

  noSuchTimeZone:
    'That is not a time zone. Type a large city near you, such as `Toronto` or `Paris`, and pick from the list.',
  everyoneAsStaff:
    'Everyone could then read hidden packs and marks, and delete them. Make a role for staff, and choose it.',
  hiddenPack: 'A hidden pack cannot be the default, since everyone would see its questions.',
  rolesUnread: "Discord did not give this server's roles just now. Nothing was changed: try again.",
  botAbsent: (link: string) =>
    `The bot is not in this server, so it cannot post or give roles here. [Invite it](<${link}>), then try again.`,
  threadHidden: (channel: string) =>
    `The bot cannot see ${channel}. Mention it in that thread to let it in, then try again.`,
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    EmbedLinks: 'Embed Links',
    AttachFiles: 'Attach Files',
  },
  cannotPost: (channel: string, permissions: readonly string[], link: string) =>
    `The bot may not post in ${channel}. Grant it ${allOf(permissions)} in that channel's settings, or [invite it again](<${link}>). Then try again.`,

  seasonOver: (month: string) => `The season of ${month} is over`,
  champions: (names: string, many: number): string =>
    many > 1 ? `🏆 ${names} share the title!` : `🏆 ${names} is the champion!`,
  newSeason: 'A new season has begun. `/season` shows how it stands.',
};
