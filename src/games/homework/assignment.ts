import * as v from 'valibot';
import { CHALLENGE, type Entry, series } from '../../challenges/series.ts';
import { type Marking, PLACES, TEXTS } from '../../questions/kinds/kind.ts';
import { partsById } from '../../store/shape.ts';
import { LANGUAGES } from '../../text/language.ts';
import { Topic } from '../quiz/topic.ts';

export const HOMEWORK_LIMITS = {
  open: 25,
  pupils: 1000,
  tries: 10,
  titleLength: 60,
  /** After the deadline that was first set. */
  daysKept: 400,
  /** The least that an extension leaves of those. */
  daysToMark: 30,
} as const;
export const MARKING: Marking = { forgivesSlips: false };

/** The places of the right choices, or the answers as a teacher wrote them in `language`. */
const Key = v.union([
  v.object({ places: PLACES }),
  v.object({ answer: v.string(), also: TEXTS, language: v.picklist(LANGUAGES) }),
]);
export type Key = v.InferOutput<typeof Key>;

/** What a teacher has decided about one question. It lies over the pack's, so an import spares it. */
const Ruling = v.object({
  key: v.optional(Key),
  /** Pupils' own answers that count as right too. */
  accepted: v.optional(v.array(v.union([v.string(), v.number()]))),
  isDropped: v.optional(v.boolean()),
});
export type Ruling = v.InferOutput<typeof Ruling>;

const Assignment = v.object({
  ...CHALLENGE,
  /** Counts up in its server, for people to name it by. */
  number: v.number(),
  title: v.optional(v.string()),
  topic: Topic,
  length: v.number(),
  tries: v.number(),
  roleId: v.optional(v.string()),
  /** Closing it early brings this forward. */
  dueAt: v.number(),
  /** The later deadlines of single pupils, by their ids. */
  extensions: v.optional(partsById(v.number())),
  /** By the question's index. */
  rulings: v.optional(partsById(Ruling)),
  /** The ids of the pack's questions that may be its own, rewritten. They are withheld too. */
  lookalikes: v.optional(TEXTS),
  /** Rises with each amendment, so that a try under way can tell. */
  revision: v.optional(v.number()),
  /** Whether a pupil has opened their marked answers. Format 3 did not note it. */
  wereAnswersShown: v.optional(v.boolean()),
  /** Those of its post. */
  language: v.picklist(LANGUAGES),
  channelId: v.optional(v.string()),
  reminders: v.optional(v.object({ count: v.number(), lastAt: v.number() })),
  /** How often a pupil has erased their answers. The teacher is never told who. */
  erasures: v.optional(v.number()),
});
export type Assignment = v.InferOutput<typeof Assignment>;

/** Enough to name an assignment by. */
export type Heading = Pick<Assignment, 'id' | 'number' | 'title' | 'topic'>;

const Notes = v.object({ username: v.string() });
export type Notes = v.InferOutput<typeof Notes>;
export type PupilEntry = Entry<Notes>;

export const ASSIGNMENTS = series<Assignment, Notes>({
  name: 'homework',
  shape: Assignment,
  notes: Notes,
  closesAt: lastDue,
  players: ({ extensions = {} }) => Object.keys(extensions),
  about: (assignment, playerId) => ({
    homework: assignment.number,
    extendedTo: new Date(dueFor(assignment, playerId)).toISOString(),
  }),
  without({ extensions = {}, ...assignment }, playerId) {
    const { [playerId]: _erased, ...others } = extensions;
    return { ...assignment, extensions: others };
  },
  afterErasure: (assignment) => ({ ...assignment, erasures: (assignment.erasures ?? 0) + 1 }),
});

export function dueFor({ dueAt, extensions }: Assignment, playerId: string): number {
  return Math.max(dueAt, extensions?.[playerId] ?? 0);
}

/** From then on nobody can hand in. */
export function lastDue({ dueAt, extensions = {} }: Assignment): number {
  return Math.max(dueAt, ...Object.values(extensions));
}

export function isOpen(assignment: Assignment, now: number): boolean {
  return now < lastDue(assignment);
}

export function isFor({ roleId }: Assignment, roleIds: readonly string[]): boolean {
  return !roleId || roleIds.includes(roleId);
}

/** The indexes of the questions that count for nobody. */
export function droppedFrom({ rulings = {} }: Assignment): number[] {
  return Object.entries(rulings).flatMap(([index, { isDropped }]) =>
    isDropped ? Number(index) : [],
  );
}

/** What a mark is out of. */
export function totalOf(assignment: Assignment): number {
  return assignment.length - droppedFrom(assignment).length;
}

export function withRuling(assignment: Assignment, index: number, change: Ruling): Assignment {
  const { rulings } = assignment;
  return { ...assignment, rulings: { ...rulings, [index]: { ...rulings?.[index], ...change } } };
}

export function hasHandedIn({ tries }: PupilEntry): boolean {
  return tries.some(({ isOver }) => isOver);
}
