// Every key in the database. A scope is a server, or a conversation outside one. All of a scope's
// events reach one process, so only `player`, `memory` and `erasure` records have several writers.
// A new key that holds anything about a player belongs in `privacy/` too.
export const keys = {
  expiring: (scope: string, name: string): string => `kept:${scope}:${name}`,
} as const;
