import { fsrs, type Grade, Rating } from 'ts-fsrs';
import type { Migration } from './migration.ts';

type Settled = readonly [
  id: string,
  stability: number,
  difficulty: number,
  at: number,
  right: boolean,
  attempts: number,
  misses: number,
];
type Recent = readonly [id: string, at: number, right: boolean, ms: number, input: Input];
type Input = keyof typeof SPEEDS;

interface Tier<Row> {
  readonly since: number;
  readonly rows: readonly Row[];
}

const HOUR = 3_600_000;
/** In milliseconds: easy under the first, and hard over the second. */
const SPEEDS = { list: [5000, 12_000], buttons: [-Infinity, 7000], typed: [7000, 15_000] } as const;
const scheduler = fsrs();

/** Formats 2 and 3 kept a pack's latest answers apart from the memories that they change. */
export const memories: Migration<Tier<Recent> | Tier<Settled>> = {
  name: 'memories',
  format: 4,
  prefix: 'memory:',
  async rewrite(key, old, rows) {
    const [, playerId, tier, ...pack] = key.split(':');
    const keyOf = (...parts: string[]): string => ['memory', playerId, ...parts, ...pack].join(':');
    if (tier !== 'recent' && tier !== 'settled') return [];
    // The recent tier comes first, and takes the settled one with it.
    const recent = tier === 'recent' ? (old as Tier<Recent>).rows : [];
    const settled = await rows.get<Tier<Settled>>(keyOf('settled'));
    const byId = new Map(settled?.rows.map((row) => [row[0], row]));
    for (const attempt of recent) {
      const [id, at] = attempt;
      const before = byId.get(id);
      if (before && at <= before[3]) continue;
      byId.delete(id);
      byId.set(id, after(before, attempt));
    }
    const since = Math.min(old.since, settled?.since ?? Infinity);
    return [
      [keyOf('recent'), undefined],
      [keyOf('settled'), undefined],
      [keyOf(), { ...old, since, rows: [...byId.values()].slice(-5000) }],
    ];
  },
};

function after(before: Settled | undefined, attempt: Recent): Settled {
  const [id, at, right] = attempt;
  const [, stability = 0, difficulty = 0, last = at, , attempts = 0, misses = 0] = before ?? [];
  const isSameSitting = before !== undefined && at - last < HOUR;
  const next = scheduler.next_state(
    before ? { stability, difficulty } : null,
    isSameSitting ? 0 : (at - last) / (24 * HOUR),
    gradeOf(attempt, isSameSitting),
  );
  const rounded = (value: number): number => Math.round(value * 1000) / 1000;
  const counts = [attempts + 1, misses + Number(!right)] as const;
  return [id, rounded(next.stability), rounded(next.difficulty), at, right, ...counts];
}

function gradeOf([, , right, ms, input]: Recent, isSameSitting: boolean): Grade {
  const [easyUnder, hardOver] = SPEEDS[input];
  if (!right) return Rating.Again;
  if (ms > hardOver) return Rating.Hard;
  return ms < easyUnder && !isSameSitting ? Rating.Easy : Rating.Good;
}
