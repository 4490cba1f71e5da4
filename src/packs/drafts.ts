import * as v from 'valibot';
import { HOUR } from '../base/clock.ts';
import { isWithinSlips } from '../questions/slips.ts';
import { PackQuestion } from '../questions/trivia/pack-question.ts';
import { collection } from '../store/collection.ts';
import type { RecordStore } from '../store/record-store.ts';
import { foldAccents } from '../text/fold.ts';
import { packId, type PackInfo } from './edition.ts';

const DRAFT_LIFE = HOUR;
const MOST_DRAFTS = 10;
const SHORT_NAME = 4;

/** A question that waits to be told which pack it is for. */
export interface Draft {
  readonly typedName: string;
  readonly question: PackQuestion;
  readonly madeAt: number;
}

export const drafts = collection<Draft>({
  name: 'pack-draft',
  shape: v.object({ typedName: v.string(), question: PackQuestion, madeAt: v.number() }),
  until: ({ madeAt }) => madeAt + DRAFT_LIFE,
});

/** Each may hold a picture, so a server's oldest make way. */
export async function keepDraft(
  records: RecordStore,
  scope: string,
  id: string,
  draft: Draft,
): Promise<void> {
  await records.update(drafts, scope, id, () => draft);
  const all = (await records.list(drafts, scope)).sort((a, b) => a.record.madeAt - b.record.madeAt);
  for (const old of all.slice(0, -MOST_DRAFTS))
    await records.update(drafts, scope, old.id, () => undefined);
}

/** The pack that a name which no pack has may have been meant for. */
export function nearestPack(packs: readonly PackInfo[], name: string): PackInfo | undefined {
  if (packs.some(({ id }) => id === packId(name))) return undefined;
  const wordsOf = (text: string): string[] => foldAccents(text).match(/\p{L}+|\p{N}+/gu) ?? [];
  const typed = wordsOf(name);
  const within = (slips: number) => (words: string[]) =>
    isWithinSlips(typed.join(''), words.join(''), slips);
  const tests = [
    within(0),
    within(1),
    (words: string[]) => typed.join('').length > SHORT_NAME && within(2)(words),
    // Cut short, or with words left out, added or moved.
    (words: string[]) => typed.every((word) => words.some((each) => each.startsWith(word))),
    (words: string[]) => words.every((word) => typed.includes(word)),
  ];
  return tests.map((isNear) => packs.find((pack) => isNear(wordsOf(pack.name)))).find(Boolean);
}
