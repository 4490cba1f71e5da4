// Every key in the database. A scope is a server, or a conversation outside one. All of a scope's
// events reach one process, so only `player`, `memory` and `erasure` records have several writers.
// A new key that holds anything about a player belongs in `privacy/` too.
export const keys = {
  board: (scope: string, period: string, board: string): string =>
    `board:${scope}:${period}:${board}`,
  best: (playerId: string, scope: string, board: string): string =>
    `best:${playerId}:${scope}:${board}`,
  /** Points from a board to a `best`. */
  entrant: (scope: string, board: string, playerId: string): string =>
    `entrant:${scope}:${board}:${playerId}`,
  expiring: (scope: string, name: string): string => `kept:${scope}:${name}`,
  settings: (scope: string): string => `settings:${scope}`,
  schedules: (scope: string): string => `schedules:${scope}`,
  /** Points to a season's board. The month comes first, so those that are over sort first. */
  openSeason: (month: string, scope: string): string => `open-season:${month}:${scope}`,
  closing: (scope: string): string => `closing:${scope}`,
  packs: (scope: string): string => `packs:${scope}`,
  /** A chunk of questions by its number, a picture by its name, or the `index`. */
  packPart: (scope: string, edition: string, part: number | string): string =>
    `pack:${scope}:${edition}:${part}`,
  drawnIn: (scope: string): string => `pack:${scope}:drawn`,
  reports: (scope: string): string => `reports:${scope}`,
} as const;

export const prefixes = {
  bests: 'best:',
  settings: 'settings:',
  schedules: 'schedules:',
  openSeasons: 'open-season:',
  closings: 'closing:',
  /** Those that a removed server's deletion has to clear itself. A longer scope may match too. */
  within: (scope: string): string[] =>
    ['board', 'closing', 'packs', 'pack', 'reports'].map((kind) => `${kind}:${scope}`),
  entrants: (scope: string, board?: string): string =>
    `entrant:${scope}:${board ? `${board}:` : ''}`,
  bestsOf: (playerId: string): string => `best:${playerId}:`,
} as const;

/** The scope that a key names, if it is not a player's own. */
export function scopeOfKey(key: string): string {
  const [kind = '', first = '', second = ''] = key.split(':');
  return ['best', 'mention', 'open-season'].includes(kind) ? second : first;
}
