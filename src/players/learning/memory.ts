import { fsrs, Rating, type Grade } from 'ts-fsrs';
import * as v from 'valibot';
import { DAY, HOUR, SECOND } from '../../base/clock.ts';
import type { Answer } from '../../engine/progress.ts';

/** How well one player knows one question: a region's capital, or a question of a pack. */
export const Memory = v.object({
  /** FSRS: the days until the chance of recall falls to 90%. */
  stability: v.number(),
  /** FSRS: from 1 to 10. */
  difficulty: v.number(),
  /** When the latest answer was given, and whether it was right. */
  at: v.number(),
  right: v.boolean(),
  attempts: v.number(),
  misses: v.number(),
});
export type Memory = Readonly<v.InferOutput<typeof Memory>>;

/** Of one deck or pack, by the questions' ids. One that was never met is absent. */
export type Memories = ReadonlyMap<string, Memory>;

export type Attempt = Omit<Answer, 'subject'>;

export type Mastery = 'weak' | 'learning' | 'known';

/** Menus and forms take time to work. One of four buttons may be a guess, so it is never easy. */
const SPEEDS: Readonly<Record<Attempt['input'], { easyUnder: number; hardOver: number }>> = {
  list: { easyUnder: 5 * SECOND, hardOver: 12 * SECOND },
  buttons: { easyUnder: -Infinity, hardOver: 7 * SECOND },
  typed: { easyUnder: 7 * SECOND, hardOver: 15 * SECOND },
};

/** Answers closer together than this show short-term memory only. */
const ONE_SITTING = HOUR;

const WEAK_UNDER_CHANCE = 0.7;
const KNOWN_FROM_CHANCE = 0.85;
const KNOWN_FROM_STABILITY = 7;

const scheduler = fsrs();

export function remember(memory: Memory | undefined, answer: Attempt): Memory {
  const attempts = (memory?.attempts ?? 0) + 1;
  const misses = (memory?.misses ?? 0) + (answer.right ? 0 : 1);
  const elapsed = memory === undefined ? 0 : answer.at - memory.at;
  // Games in two servers can end in either order. The newer answer says more, so its estimate stays.
  if (memory !== undefined && elapsed < 0) return { ...memory, attempts, misses };

  const isSameSitting = memory !== undefined && elapsed < ONE_SITTING;
  const days = isSameSitting ? 0 : elapsed / DAY;
  const next = scheduler.next_state(memory ?? null, days, gradeOf(answer, isSameSitting));
  return {
    stability: toThousandths(next.stability),
    difficulty: toThousandths(next.difficulty),
    at: answer.at,
    right: answer.right,
    attempts,
    misses,
  };
}

/** FSRS's estimate, from 0 to 1. */
export function recallChance({ stability, at }: Memory, now: number): number {
  return scheduler.forgetting_curve(Math.max(0, now - at) / DAY, stability);
}

export function masteryOf(memory: Memory, now: number): Mastery {
  const chance = recallChance(memory, now);
  if (!memory.right || chance < WEAK_UNDER_CHANCE) return 'weak';
  const isKnown = chance >= KNOWN_FROM_CHANCE && memory.stability >= KNOWN_FROM_STABILITY;
  return isKnown ? 'known' : 'learning';
}

function gradeOf({ right, ms, input }: Attempt, isSameSitting: boolean): Grade {
  const { easyUnder, hardOver } = SPEEDS[input];
  if (!right) return Rating.Again;
  if (ms > hardOver) return Rating.Hard;
  return ms < easyUnder && !isSameSitting ? Rating.Easy : Rating.Good;
}

function toThousandths(value: number): number {
  return Math.round(value * 1000) / 1000;
}
