import { itemAt } from '../base/lists.ts';
import type { Random } from '../base/random.ts';
import { RUNGS } from '../questions/trivia/questions.ts';

const EASIEST_AFTER_WARM_UP = 3;
/** At least one question in so many is typed, in a game that mixes them in. */
const TYPED_EVERY = 8;

/** One question that may be drawn. A difficulty of 0 means that the pack gave it none. */
export interface Candidate {
  readonly position: number;
  readonly difficulty: number;
  readonly isSeen: boolean;
  /** It is taken only when nothing else is left. */
  readonly isAvoided?: boolean;
  /** Its answer is words or a number. */
  readonly isTyped?: boolean;
}

export interface Style {
  /** One very easy question, and no other. */
  readonly hasWarmUp?: boolean;
  /** Where there are more rungs than questions, each rung gets its turn. */
  readonly usesEveryRung?: boolean;
  readonly mixesTyped?: boolean;
  /** The positions of the questions that may not share a game with one. */
  readonly clashesWith?: (position: number) => readonly number[];
}

export interface Drawn {
  readonly position: number;
  readonly restarts: boolean;
}

/** Candidates by their difficulty. */
type Piles = Candidate[][];

/**
 * Draws `count` questions that climb the rungs, or as many as there are. Nothing seen comes back
 * while anything is unseen, even if that takes a question from a neighbouring rung.
 */
export function draw(
  candidates: readonly Candidate[],
  count: number,
  random: Random,
  style: Style = {},
): Drawn[] {
  const { mixesTyped, clashesWith } = style;
  const typedShare = candidates.filter(({ isTyped }) => isTyped).length / candidates.length;
  const isMixed = mixesTyped === true && typedShare > 0 && typedShare < 1 / TYPED_EVERY;
  const firstTyped = isMixed ? random.between(0, TYPED_EVERY - 1) : -1;
  // For each staleness, a shelf of choices and one of typed questions.
  const shelves = Array.from({ length: 6 }, (): Piles =>
    Array.from({ length: RUNGS + 1 }, () => []),
  );
  for (const each of candidates) {
    const shelf = itemAt(shelves, 2 * staleness(each) + (isMixed && each.isTyped ? 1 : 0));
    itemAt(shelf, each.difficulty).push(each);
  }
  const picks: { candidate: Candidate; height: number }[] = [];
  for (const [place, rung] of rungsOf(count, style, random).entries()) {
    const order = place % TYPED_EVERY === firstTyped ? [1, 0, 3, 2, 5, 4] : [0, 1, 2, 3, 4, 5];
    const shelf = order
      .map((at) => itemAt(shelves, at))
      .find((piles) => piles.some(({ length }) => length > 0));
    if (!shelf) break;
    const pile = nearestPile(shelf, rung, random);
    const candidate = itemAt(pile.splice(random.between(0, pile.length - 1), 1), 0);
    picks.push({ candidate, height: candidate.difficulty || rung });
    for (const position of clashesWith?.(candidate.position) ?? []) takeOut(shelves, position);
  }
  picks.sort((a, b) => staleness(a.candidate) - staleness(b.candidate) || a.height - b.height);
  const firstRepeat = picks.find(({ candidate }) => candidate.isSeen);
  return picks.map((pick) => ({
    position: pick.candidate.position,
    restarts: pick === firstRepeat,
  }));
}

function takeOut(shelves: readonly Piles[], position: number): void {
  for (const pile of shelves.flat()) {
    const at = pile.findIndex((each) => each.position === position);
    if (at >= 0) pile.splice(at, 1);
  }
}

function staleness({ isSeen, isAvoided }: Candidate): number {
  return isAvoided ? 2 : Number(isSeen);
}

function rungsOf(count: number, { hasWarmUp, usesEveryRung }: Style, random: Random): number[] {
  const spread = (length: number, lowest: number): number[] => {
    const span = RUNGS - lowest + 1;
    return Array.from({ length }, (_, place) => {
      const offset = usesEveryRung && length < span ? random.fraction() : 0.5;
      return lowest + Math.floor(((place + offset) * span) / length);
    });
  };
  if (!hasWarmUp || count < 2) return spread(count, 1);
  const warmUp = random.between(1, EASIEST_AFTER_WARM_UP - 1);
  return [warmUp, ...spread(count - 1, EASIEST_AFTER_WARM_UP)];
}

function nearestPile(piles: Piles, rung: number, random: Random): Candidate[] {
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
