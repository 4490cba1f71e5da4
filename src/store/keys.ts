// Every key in the database. A scope is a server, or a conversation outside one. All of a scope's
// events reach one process, so only `player`, `memory` and `erasure` records have several writers.
// A new key that holds anything about a player belongs in `privacy/` too.
export const keys = {
  expiring: (scope: string, name: string): string => `kept:${scope}:${name}`,
  packs: (scope: string): string => `packs:${scope}`,
  /** A chunk of questions by its number, a picture by its name, or the `index`. */
  packPart: (scope: string, edition: string, part: number | string): string =>
    `pack:${scope}:${edition}:${part}`,
  drawnIn: (scope: string): string => `pack:${scope}:drawn`,
  reports: (scope: string): string => `reports:${scope}`,
} as const;

export const prefixes = {
  /** Those that a removed server's deletion has to clear itself. A longer scope may match too. */
  within: (scope: string): string[] =>
    ['packs', 'pack', 'reports'].map((kind) => `${kind}:${scope}`),
} as const;

/** The scope that a key names, if it is not a player's own. */
export function scopeOfKey(key: string): string {
  const [kind = '', first = '', second = ''] = key.split(':');
  return kind === 'mention' ? second : first;
}
