import type { Migration } from './migration.ts';

interface Kept {
  readonly until: number;
  readonly players: Readonly<Record<string, unknown>>;
}

/** Formats 2 and 3 kept a quiz's misses among all else that expires. */
export const quizSummaries: Migration<Kept> = {
  name: 'quiz summaries',
  format: 4,
  prefix: 'kept:',
  rewrite(key, old) {
    const [, scope, kind, id] = key.split(':');
    if (kind !== 'quiz') return [];
    const [playerId, summary] = Object.entries(old.players)[0] ?? [];
    return [
      [key, undefined],
      [`quiz:${scope}:${id}`, { playerId, until: old.until, summary }],
    ];
  },
};
