/** How harsh this Discord is. Each may be changed while it runs. */
export interface Settings {
  /** Whether the application has User Install switched on, as a new one has. */
  userInstall: boolean;
  /** The scopes of Guild Install's default settings. A new application's lack `bot`. */
  installScopes: readonly string[];
  interactionsEndpoint: string | null;
  requiresCodeGrant: boolean;
  loginsLeft: number;
  /** A press is refused, and never delivered, if the message no longer has its button. */
  refusesStalePresses: boolean;
  /** An update (type 7) that leaves out `attachments` loses the message's files. */
  updatesDropFiles: boolean;
  /** The round trip to the bot, in milliseconds of the clock. */
  latency: number;
  /** The bot's upload speed in bits a second. A callback counts as arriving with its last byte. */
  uplink: number;
}

export const LENIENT: Readonly<Settings> = {
  userInstall: true,
  installScopes: ['applications.commands', 'bot'],
  interactionsEndpoint: null,
  requiresCodeGrant: false,
  loginsLeft: 1000,
  refusesStalePresses: false,
  updatesDropFiles: false,
  latency: 0,
  uplink: Infinity,
};
