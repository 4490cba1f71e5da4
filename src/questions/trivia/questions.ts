import { itemAt } from '../../base/lists.ts';
import type { Random } from '../../base/random.ts';
import { kindOf } from '../kinds/index.ts';
import type { Asking } from '../kinds/kind.ts';
import type { Question, Subject } from '../question.ts';
import type { PackQuestion } from './pack-question.ts';

export const RUNGS = 7;

/** One question that may be drawn. A difficulty of 0 means that the pack gave it none. */
export interface Candidate {
  readonly position: number;
  readonly difficulty: number;
  readonly isSeen: boolean;
}

export interface Drawn {
  readonly position: number;
  readonly restarts: boolean;
}

/**
 * Draws `count` questions that climb the rungs, or as many as there are. Nothing seen comes back
 * while anything is unseen, even if that takes a question from a neighbouring rung.
 */
export function draw(candidates: readonly Candidate[], count: number, random: Random): Drawn[] {
  const unseen = candidates.filter(({ isSeen }) => !isSeen);
  const seen = candidates.filter(({ isSeen }) => isSeen);
  const rungs = Array.from({ length: Math.min(count, candidates.length) }, (_, index) =>
    Math.ceil(((index + 0.5) * RUNGS) / count),
  );
  const fresh = climb(unseen, rungs.slice(0, unseen.length), random);
  const again = climb(seen, rungs.slice(unseen.length), random);
  return [...fresh, ...again].map(({ position }, index) => ({
    position,
    restarts: index === fresh.length,
  }));
}

function climb(pool: readonly Candidate[], rungs: readonly number[], random: Random): Candidate[] {
  const piles = Array.from({ length: RUNGS + 1 }, (): Candidate[] => []);
  for (const candidate of pool) itemAt(piles, candidate.difficulty).push(candidate);
  const picks = rungs.map((rung) => {
    const pile = nearestPile(piles, rung, random);
    const candidate = itemAt(pile.splice(random.between(0, pile.length - 1), 1), 0);
    return { candidate, height: candidate.difficulty || rung };
  });
  return picks.sort((a, b) => a.height - b.height).map(({ candidate }) => candidate);
}

function nearestPile(piles: readonly Candidate[][], rung: number, random: Random): Candidate[] {
  // A question without a difficulty suits every rung, and shares them out with those that have one.
  const unrated = itemAt(piles, 0);
  const exact = itemAt(piles, rung);
  const share = unrated.length / RUNGS;
  if (share > 0) return random.fraction() * (share + exact.length) < share ? unrated : exact;
  for (let distance = 0; distance < RUNGS; distance++) {
    const near = [piles[rung - distance], piles[rung + distance]].filter(
      (pile): pile is Candidate[] => pile !== undefined && pile.length > 0,
    );
    if (near.length > 0) return random.pick(near);
  }
  throw new RangeError('More questions were asked for than there are.');
}

export function triviaQuestion(
  source: PackQuestion,
  subject: Subject,
  random?: Random,
  lexicons?: Asking['lexicons'],
): Question {
  const { question: prompt, explanation, points } = source;
  const asked = kindOf(source).ask(source, { random, lexicons });
  return { prompt, ...asked, explanation, points, subject } as Question;
}
