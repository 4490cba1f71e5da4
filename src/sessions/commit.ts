import type { Standing } from '../engine/board.ts';
import type { Write } from '../store/store.ts';
import { type Batch, ranked, type Rules } from './batch.ts';
import type { Reach } from './reach.ts';
import { keyOf } from './records.ts';
import type { Runtime } from './runtime.ts';
import { type Session, withToken } from './session.ts';

/**
 * Saves a batch in one write, with its scores and other records, so that they count once or not
 * at all. Resolves to the batch as it was saved.
 */
export async function commit(
  rules: Rules,
  folded: Batch,
  { tokens, post, home }: Reach,
  { store, boards, clock }: Runtime,
  ownStanding: (session: Session) => Promise<Standing> | undefined,
): Promise<Batch> {
  const { scope, id, revision } = folded.session;
  let batch = folded;

  function save(alongside: readonly Write[]): Promise<void> {
    const drawing = batch.replies.findLast(
      ({ how, isAside }) => (how === 'update' || how === 'open') && !isAside,
    );
    const session = {
      ...batch.session,
      revision: revision + 1,
      savedAt: clock.now(),
      tokens: drawing ? withToken(tokens, drawing.request) : tokens,
      post,
      home,
    };
    batch = { ...batch, session };
    const kept = batch.keep.flatMap((each) => each.collection.put(scope, each.id, each.record));
    return store.save([[keyOf(session), session], ...kept, ...alongside]);
  }

  const { result, otherResults, isErased } = folded;
  const results = result ? [result, ...otherResults] : otherResults;
  if (isErased) await store.save([[keyOf(folded.session), undefined]]);
  else if (results.length === 0) await save([]);
  else
    await boards.record(scope, id, results, async (writes, standing) => {
      if (result && standing) {
        const own = await ownStanding(batch.session);
        batch = ranked(rules, batch, own ?? standing, clock.now());
      }
      return save(writes);
    });
  return batch;
}
