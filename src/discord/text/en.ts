export const en = {
  unknown: 'This version of the bot does not know that one. `/help` lists what it can do.',
  tooFast: (limit: number) =>
    `That is more than ${limit} commands in a minute. Please wait a little. Your games' buttons still work.`,
  databaseDown:
    "That wasn't saved: the database isn't answering. Nothing from before is lost, so please try again in a moment.",
  fault:
    "Something went wrong on the bot's side. Please try again, and tell the bot's host if it keeps happening.",
  messageDeleted: 'That message was deleted, but nothing is lost. Use the command again.',
  messageRefused:
    "Discord refused the bot's message, perhaps because of this server's AutoMod rules. Try again, or tell an admin.",
  noPicture: 'The picture is left out, since Discord has paused uploads in this server.',
  noFile:
    "The file can't be sent, since Discord has paused uploads in this server. Nothing is lost: ask for it again once they are back.",
  formTooLate: 'That took too long to open the form. Please try again.',
  needsManager: 'That needs the **Manage Server** permission, in a server. Ask one of its admins.',
  needsStaff:
    'That is for staff, in a server: those with **Manage Server**, or with the role that an admin has chosen as `staff` in `/settings`.',
  forcedPrivate:
    'Nobody else could see that here: your apps answer only you, unless you have the **Use External Apps** and **Send Messages** permissions. Ask an admin for them, or to add the bot to this server.',
  namelessPlayer: 'Player',
  yes: 'Y',
  no: 'N',
  cancel: 'Cancel',
  cancelled: 'Cancelled. Nothing was changed.',

  fileTooBig: 'That file is over the 5 MB limit. Split it, or take out its pictures.',
  fileElsewhere: "That file isn't on Discord. Attach the file itself.",
  downloadTimedOut: (seconds: number) =>
    `The file could not be downloaded within ${seconds} seconds. Please attach it again.`,
  downloadFailed: 'The file could not be downloaded from Discord. Please attach it again.',
};
