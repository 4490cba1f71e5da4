export const en = {
  command: 'What the bot stores about you',
  exportCommand: 'Get everything stored about you, as a file',
  deleteCommand: 'Erase everything stored about you, in every server',
  exportHelp: 'See all that is kept',
  deleteHelp: 'Erase it all',
  exportFile: 'quizeh-data.json',
  exported: 'This is everything stored about you. `/privacy delete` erases it.',
  policy: (url: string) => `Privacy policy: <${url}>`,
  askErase:
    "Erase your scores, progress and games under way, in **every** server? This can't be undone.",
  erase: 'Erase',
  keep: 'Keep',
  kept: 'Nothing was erased.',
  erased: 'Everything stored about you is erased.',
  erasing: 'Your data is being erased in every server. That usually takes a few seconds.',
  backups: (days: number) => `The bot's backups can hold a copy for up to ${days} more days.`,
};
