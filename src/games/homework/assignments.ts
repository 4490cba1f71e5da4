import { setImmediate as nextTurn } from 'node:timers/promises';
import * as v from 'valibot';
import type { Parts } from '../../challenges/parts.ts';
import { entryId } from '../../challenges/series.ts';
import type { Translations } from '../../challenges/translations.ts';
import type { Withheld } from '../../packs/availability.ts';
import type { Question } from '../../questions/question.ts';
import { collection } from '../../store/collection.ts';
import type { Write } from '../../store/store.ts';
import { timestamp } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import {
  type Assignment,
  ASSIGNMENTS,
  HOMEWORK_LIMITS,
  isOpen,
  lastDue,
  type PupilEntry,
} from './assignment.ts';
import { Paper } from './paper.ts';
import { TEXT } from './text/index.ts';

// Reads and changes a server's assignments.

export const GONE = TEXT.say('gone', HOMEWORK_LIMITS.daysKept);

/** What an open assignment asks, by its id. Every draw from a server's pack reads these few. */
export const OPEN_QUESTIONS = collection<{ ids: string[]; until: number }>({
  name: 'homework-open',
  shape: v.object({ ids: v.array(v.string()), until: v.number() }),
  until: ({ until }) => until,
});

export type Amendment = Partial<Pick<Paper, 'assignment' | 'drawn'>>;

/** The latest first. */
export async function assignmentsIn(scope: string, { records }: Parts): Promise<Assignment[]> {
  const found = await records.list(ASSIGNMENTS.terms, scope);
  return found.map(({ record }) => record).sort((a, b) => b.number - a.number);
}

export async function assignmentOf(scope: string, id: string, parts: Parts): Promise<Assignment> {
  return (await parts.records.get(ASSIGNMENTS.terms, scope, id)) ?? gone();
}

export async function paperOf(scope: string, id: string, parts: Parts): Promise<Paper> {
  const [paper] = await papersOf(scope, [await assignmentOf(scope, id, parts)], parts);
  return paper ?? gone();
}

/** Without any whose questions were lost to damage, so that those cost the others nothing. */
export async function papersOf(
  scope: string,
  assignments: readonly Assignment[],
  { records }: Parts,
): Promise<Paper[]> {
  const papers: Paper[] = [];
  for (const assignment of assignments) {
    const draw = await records.get(ASSIGNMENTS.draws, scope, assignment.id);
    if (draw) papers.push(new Paper(assignment, draw.questions));
    if (assignments.length > 1) await nextTurn();
  }
  return papers;
}

/** A few at a time, so that other players' moves get in between. */
export async function* entriesOf(
  scope: string,
  id: string,
  { records }: Parts,
): AsyncIterable<PupilEntry> {
  await nextTurn();
  for await (const { record } of records.scan(ASSIGNMENTS.entries, scope, entryId(id)))
    yield record;
}

/** Runs `task` in turn with every other change to a server's homework. */
export function inTurn<T>(scope: string, { locks }: Parts, task: () => Promise<T>): Promise<T> {
  return locks.hold(`homework in ${scope}`, task);
}

/** Saves what `change` makes of an assignment and its questions. It may throw a refusal. */
export function amend(
  scope: string,
  id: string,
  parts: Parts,
  change: (paper: Paper) => Amendment | Promise<Amendment>,
): Promise<{ before: Paper; after: Paper }> {
  const { challenges, records } = parts;
  return inTurn(scope, parts, async () => {
    const before = await paperOf(scope, id, parts);
    const { assignment = before.assignment, drawn } = await change(before);
    const draw = drawn && (await records.get(ASSIGNMENTS.draws, scope, id));
    const saved = await challenges.change(
      ASSIGNMENTS,
      scope,
      id,
      // Only what was changed, since an erasure may have come in between.
      (now) => ({
        ...now,
        ...changedIn(before.assignment, assignment),
        revision: (now.revision ?? 0) + 1,
      }),
      (terms) => [
        ...openWrites(scope, terms, drawn ?? before.drawn),
        ...(draw ? ASSIGNMENTS.draws.put(scope, id, { ...draw, questions: drawn }) : []),
      ],
    );
    return { before, after: new Paper(saved ?? gone(), drawn ?? before.drawn) };
  });
}

/** As `amend`, and gives how many pupils' marks that changed. */
export async function markAgain(
  scope: string,
  id: string,
  parts: Parts,
  change: (paper: Paper) => Amendment,
): Promise<number> {
  const { before, after } = await amend(scope, id, parts, change);
  let changed = 0;
  for await (const entry of entriesOf(scope, id, parts))
    if (before.total !== after.total || before.best(entry).right !== after.best(entry).right)
      changed++;
  return changed;
}

export function openWrites(scope: string, assignment: Assignment, drawn: Translations): Write[] {
  const ids = [...drawn.en.map(idOf), ...(assignment.lookalikes ?? [])];
  const open = { ids, until: lastDue(assignment) };
  return OPEN_QUESTIONS.put(scope, assignment.id, open);
}

/** The questions of every assignment that somebody can still hand in. */
export async function withheldIn(scope: string, { records, clock }: Parts): Promise<Withheld[]> {
  const found: (Withheld & { until: number })[] = [];
  for await (const { id, record } of records.scan(OPEN_QUESTIONS, scope)) {
    const assignment = await records.get(ASSIGNMENTS.terms, scope, id);
    if (!assignment || !isOpen(assignment, clock.now())) continue;
    const until = lastDue(assignment);
    const reason = TEXT.say('withheld', timestamp(until, 'f'));
    found.push({ pack: assignment.topic.pack.id, ids: record.ids, reason, until });
  }
  // A question that several ask takes the reason of the last.
  return found.sort((a, b) => a.until - b.until);
}

/** Its id in its pack. */
export function idOf({ subject }: Question): string {
  return subject.kind === 'trivia' ? subject.id : '';
}

function changedIn(old: Assignment, next: Assignment): Partial<Assignment> {
  return Object.fromEntries(
    Object.entries(next).filter(([name, value]) => value !== old[name as keyof Assignment]),
  );
}

function gone(): never {
  throw new Refusal(GONE);
}
