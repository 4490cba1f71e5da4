import * as v from 'valibot';
import type { Calendar } from '../base/calendar.ts';
import { MINUTE } from '../base/clock.ts';
import type { DeckName } from '../questions/capitals/deck.ts';
import { type Operation, OPERATIONS } from '../questions/arithmetic/operation.ts';
import { type FactMemory, NO_FACTS, rememberFacts } from './learning/fact-memory.ts';
import type { Answer, Progress } from '../engine/progress.ts';
import { part, partsById } from '../store/shape.ts';
import { type Memories, Memory, remember } from './learning/memory.ts';
import { markSeen, type SeenPacks } from './seen.ts';

export interface Totals {
  readonly games: number;
  readonly asked: number;
  readonly right: number;
}

export interface DrillDay {
  readonly day: string;
  readonly solved: number;
  readonly ms: number;
}

/** A player's own record. It follows them across servers, and every part of it is bounded. */
export interface PlayerRecord {
  /** When the earliest game in it began, which tells an erasure whether it is meant. */
  readonly since: number;
  /** The last progress taken from each recent session, so that none is taken twice. */
  readonly folded: readonly (readonly [sessionId: string, serial: number])[];
  readonly totals: Readonly<Partial<Record<string, Totals>>>;
  readonly regions: Readonly<Partial<Record<DeckName, Readonly<Record<string, Memory>>>>>;
  readonly facts: FactMemory;
  readonly pace: Readonly<Partial<Record<Operation, readonly DrillDay[]>>>;
  readonly seen: SeenPacks;
}

const number = v.number();
const Fact = v.tuple([v.picklist(OPERATIONS), number, number, number, number]);

/** A field that is damaged is absent, and starts again from `NEW_RECORD`. */
export const StoredRecord: v.GenericSchema<Partial<PlayerRecord> & Pick<PlayerRecord, 'since'>> =
  v.object({
    since: number,
    folded: v.optional(part(v.array(part(v.tuple([v.string(), number]))))),
    totals: v.optional(part(partsById(v.object({ games: number, asked: number, right: number })))),
    regions: v.optional(part(partsById(partsById(Memory)))),
    facts: v.optional(part(v.object({ facts: v.array(part(Fact)), paces: partsById(number) }))),
    pace: v.optional(
      part(partsById(v.array(part(v.object({ day: v.string(), solved: number, ms: number }))))),
    ),
    seen: v.optional(part(v.array(part(v.tuple([v.string(), v.string()]))))),
  });

export const NEW_RECORD: PlayerRecord = {
  since: Number.MAX_SAFE_INTEGER,
  folded: [],
  totals: {},
  regions: {},
  facts: NO_FACTS,
  pace: {},
  seen: [],
};

/** Progress as it waits in a session, numbered in the order it was made. */
export interface PendingProgress extends Progress {
  readonly serial: number;
}

export interface Origin {
  readonly id: string;
  readonly scope: string;
  readonly game: string;
  readonly startedAt: number;
}

const SESSIONS_REMEMBERED = 50;
const DRILL_DAYS = 60;
// Past this the player was away, not slow.
const LONGEST_THOUGHT = MINUTE;

export function deckMemories({ regions }: PlayerRecord, deck: DeckName): Memories {
  return new Map(Object.entries(regions[deck] ?? {}));
}

/** Adds a game's progress to a record, unless it is there already. */
export function fold(
  record: PlayerRecord,
  origin: Origin,
  { serial, answers = [], isDrill, seen = [], finished }: PendingProgress,
  calendar: Calendar,
): PlayerRecord {
  if (record.folded.some(([id, last]) => id === origin.id && last >= serial)) return record;
  const others = record.folded.filter(([id]) => id !== origin.id);
  const totals = record.totals[origin.game] ?? { games: 0, asked: 0, right: 0 };
  const facts = answers.flatMap(({ subject, right, ms, input }) =>
    subject.kind === 'fact' && input !== 'list'
      ? [{ problem: subject.problem, right, ms, input }]
      : [],
  );
  return {
    since: Math.min(record.since, origin.startedAt),
    folded: [[origin.id, serial] as const, ...others].slice(0, SESSIONS_REMEMBERED),
    totals: finished?.asked
      ? {
          ...record.totals,
          [origin.game]: {
            games: totals.games + 1,
            asked: totals.asked + finished.asked,
            right: totals.right + finished.right,
          },
        }
      : record.totals,
    regions: answers.reduce(withRegion, record.regions),
    facts: facts.length > 0 ? rememberFacts(record.facts, facts) : record.facts,
    pace: isDrill
      ? answers.reduce((pace, answer) => withPace(pace, answer, calendar), record.pace)
      : record.pace,
    seen: markSeen(record.seen, seen),
  };
}

function withRegion(regions: PlayerRecord['regions'], answer: Answer): PlayerRecord['regions'] {
  if (answer.subject.kind !== 'region') return regions;
  const { deck, region } = answer.subject;
  const memories = regions[deck] ?? {};
  const memory = Object.hasOwn(memories, region) ? memories[region] : undefined;
  return { ...regions, [deck]: { ...memories, [region]: remember(memory, answer) } };
}

function withPace(
  pace: PlayerRecord['pace'],
  answer: Answer,
  calendar: Calendar,
): PlayerRecord['pace'] {
  if (answer.subject.kind !== 'fact') return pace;
  const { operation } = answer.subject.problem;
  const days = pace[operation] ?? [];
  const day = calendar(answer.at);
  const last = days.at(-1);
  const current = last && last.day >= day ? last : { day, solved: 0, ms: 0 };
  const earlier = current === last ? days.slice(0, -1) : days.slice(1 - DRILL_DAYS);
  const solved = current.solved + Number(answer.right);
  const ms = current.ms + Math.min(answer.ms, LONGEST_THOUGHT);
  return { ...pace, [operation]: [...earlier, { day: current.day, solved, ms }] };
}
