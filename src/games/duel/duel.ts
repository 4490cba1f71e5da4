import * as v from 'valibot';
import { DAY, MINUTE, SECOND } from '../../base/clock.ts';
import { CHALLENGE, series } from '../../challenges/series.ts';
import { Marks, type Try } from '../../challenges/try.ts';
import { DECK_NAMES } from '../../questions/capitals/deck.ts';
import { LANGUAGES } from '../../text/language.ts';
import { Topic } from '../quiz/topic.ts';
import { rightIn } from '../quiz/walk.ts';

export const DUEL_GAMES = ['trivia', 'capitals', 'math'] as const;
export const DUEL_LENGTH = 7;
export const TIME_TO_ANSWER = 20 * SECOND;
export const TIME_TO_PLAY = DAY;
/** How long a try that began in time may run on past the deadline. */
export const GRACE = 15 * MINUTE;
export const DAYS_KEPT = 30;

const DuelTopic = v.variant('game', [
  v.object({ game: v.literal('trivia'), ...Topic.entries }),
  v.object({ game: v.literal('capitals'), deck: v.picklist(DECK_NAMES) }),
  v.object({ game: v.literal('math') }),
]);
export type DuelTopic = v.InferOutput<typeof DuelTopic>;

const Side = v.object({
  id: v.string(),
  name: v.string(),
  /** Once the duel is decided: what it was decided on, and the wins against the other since ever. */
  score: v.optional(Marks),
  wins: v.optional(v.number()),
});
export type Side = v.InferOutput<typeof Side>;

const Duel = v.object({
  ...CHALLENGE,
  topic: DuelTopic,
  /** That of its post. */
  language: v.picklist(LANGUAGES),
  dueAt: v.number(),
  /** The challenger first, and alone in an open challenge until someone takes it. */
  sides: v.union([v.strictTuple([Side]), v.strictTuple([Side, Side])]),
  ending: v.optional(v.picklist(['decided', 'lapsed', 'declined', 'withdrawn'])),
  /** Why its winner got no season points. */
  unpaid: v.optional(v.picklist(['again', 'limit'])),
  /** What it and the duels that it is a rematch of have asked, the oldest first. */
  asked: v.optional(v.array(v.string())),
});
export type Duel = v.InferOutput<typeof Duel>;
export type DuelEnding = NonNullable<Duel['ending']>;

/** With either player erased, the whole duel goes. */
export const DUELS = series<Duel>({
  name: 'duel',
  shape: Duel,
  closesAt: ({ dueAt }) => dueAt,
  players: ({ sides }) => sides.map(({ id }) => id),
  about: ({ sides }, playerId) => ({
    ...sides.find(({ id }) => id === playerId),
    isChallenger: sides[0].id === playerId,
  }),
});

/** A duel with the try of each side that has begun. */
export interface DuelSoFar {
  readonly duel: Duel;
  readonly tries: readonly (Try | undefined)[];
}

/** How a duel that is still open has to end by `now`, if it does. */
export function endingDue({ duel, tries }: DuelSoFar, now: number): DuelEnding | undefined {
  const [first, second] = tries;
  if (first?.isOver && second?.isOver) return 'decided';
  if (now < duel.dueAt) return undefined;
  if (!first || !second) return 'lapsed';
  return now < duel.dueAt + GRACE ? undefined : 'decided';
}

/** Most right wins, then least time. A draw has no winner. */
export function winnerOf([first, second]: readonly Side[]): Side | undefined {
  if (!first?.score || !second?.score) return undefined;
  const lead = rightIn(first.score) - rightIn(second.score) || second.score.ms - first.score.ms;
  if (lead === 0) return undefined;
  return lead > 0 ? first : second;
}
