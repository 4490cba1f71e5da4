import { setImmediate as nextTurn } from 'node:timers/promises';
import { choiceKey } from '../questions/trivia/order.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import { digest, idOf } from './edition.ts';
import { PACK_LIMITS } from './pack.ts';
import { packLine } from './write-pack.ts';

/** A history has a bit for each number, so past this those of questions that have gone are reused. */
const MOST_NUMBERS = 2 * PACK_LIMITS.questions;
const KEYS_A_TURN = 1000;

export interface QuestionChange {
  readonly id: string;
  readonly old: PackQuestion;
  readonly next: PackQuestion;
}

/** What an import makes of a pack. */
export interface Matched {
  /** As imported, each with the id and number that it is to have. */
  readonly questions: readonly PackQuestion[];
  readonly changes: readonly QuestionChange[];
  readonly added: number;
  readonly gone: number;
}

const unspaced = (text: string): string => text.normalize('NFC').replace(/[\s\p{Cf}]/gu, '');

/**
 * From the surest. Each pairs two questions only if no other in either version has their key. An
 * unchanged wording comes before an id, since inserting a row may have renumbered a sheet.
 */
const KEYS: readonly ((question: PackQuestion) => string)[] = [
  ({ question, answer, image }) => [unspaced(question), unspaced(answer), image].join('\n'),
  ({ question, image }) => [unspaced(question), image].join('\n'),
  idOf,
  ({ question, answer }) => [unspaced(question), unspaced(answer)].join('\n'),
  ({ question }) => unspaced(question).toLowerCase(),
  ({ answer, also = [], wrong = [], borrowed }) =>
    [answer, ...also, ...(borrowed ? [] : wrong)].map(choiceKey).sort().join('\n'),
];

/** Each of `old` has its number. `nextNumber` is the lowest that the pack has never used. */
export async function matched(
  old: readonly PackQuestion[],
  imported: readonly PackQuestion[],
  nextNumber: number,
): Promise<Matched> {
  const formerOf = await pairs(old, imported);
  const numbers = freeNumbers([...formerOf.values()], nextNumber, imported.length - formerOf.size);
  const ids = await idsFor(imported, formerOf);
  const renamed = new Map(imported.map((each) => [each.id, ids.get(each)]));
  const questions: PackQuestion[] = [];
  const changes: QuestionChange[] = [];
  for (const each of imported) {
    const former = formerOf.get(each);
    const next = {
      ...each,
      id: ids.get(each) === idOf(each) ? each.id : ids.get(each),
      number: former?.number ?? numbers.next().value,
      clashes: each.clashes?.map((other) => renamed.get(other) ?? other),
    };
    if (former && !isSame(former, next)) changes.push({ id: idOf(next), old: former, next });
    if (questions.push(next) % KEYS_A_TURN === 0) await nextTurn();
  }
  const kept = formerOf.size;
  return { questions, changes, added: imported.length - kept, gone: old.length - kept };
}

async function pairs(
  old: readonly PackQuestion[],
  imported: readonly PackQuestion[],
): Promise<Map<PackQuestion, PackQuestion>> {
  const formerOf = new Map<PackQuestion, PackQuestion>();
  const unmatched = new Set(old);
  for (const keyOf of KEYS) {
    if (unmatched.size === 0 || formerOf.size === imported.length) break;
    const before = await byKey(old, keyOf);
    for (const [key, next] of await byKey(imported, keyOf)) {
      const former = before.get(key);
      if (next && former && !formerOf.has(next) && unmatched.delete(former))
        formerOf.set(next, former);
    }
  }
  return formerOf;
}

/** A key that several have leads to none. */
async function byKey(
  questions: readonly PackQuestion[],
  keyOf: (question: PackQuestion) => string,
): Promise<Map<string, PackQuestion | undefined>> {
  const found = new Map<string, PackQuestion | undefined>();
  for (const [place, question] of questions.entries()) {
    const key = keyOf(question);
    found.set(key, found.has(key) ? undefined : question);
    if (place % KEYS_A_TURN === 0) await nextTurn();
  }
  return found;
}

/** A matched question takes its former id. A new one keeps its own, unless that is now taken. */
async function idsFor(
  imported: readonly PackQuestion[],
  formerOf: ReadonlyMap<PackQuestion, PackQuestion>,
): Promise<Map<PackQuestion, string>> {
  const ids = new Map<PackQuestion, string>();
  const taken = new Set<string>();
  for (const each of [...formerOf.keys(), ...imported.filter((one) => !formerOf.has(one))]) {
    const source = formerOf.get(each) ?? each;
    let id = source.id ?? idOf(source);
    while (taken.has(id)) id = digest([id, each.question, each.image].join('\n'));
    if (ids.set(each, id).size % KEYS_A_TURN === 0) await nextTurn();
    taken.add(id);
  }
  return ids;
}

function* freeNumbers(
  kept: readonly PackQuestion[],
  nextNumber: number,
  wanted: number,
): Generator<number, never> {
  const taken = new Set(kept.map(({ number }) => number));
  for (let number = nextNumber + wanted > MOST_NUMBERS ? 0 : nextNumber; ; number++)
    if (!taken.has(number)) yield number;
}

export function isSame(one: PackQuestion, other: PackQuestion): boolean {
  return contentOf(one) === contentOf(other);
}

/** Borrowed choices are dealt afresh by each import, so they are no change of the author's. */
function contentOf(question: PackQuestion): string {
  const wrong = question.borrowed ? undefined : question.wrong;
  return packLine({ ...question, id: undefined, wrong });
}
