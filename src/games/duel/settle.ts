import { itemAt } from '../../base/lists.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { PostView } from '../../challenges/posts.ts';
import { inLanguage } from '../../challenges/translations.ts';
import { type Marks, marksIn, type Try } from '../../challenges/try.ts';
import type { Screen } from '../../engine/screen.ts';
import type { Question } from '../../questions/question.ts';
import { frameOf, type Session } from '../../sessions/session.ts';
import type { Write } from '../../store/store.ts';
import type { Language } from '../../text/language.ts';
import { timeFor } from '../answering.ts';
import {
  type Duel,
  type DuelEnding,
  DUELS,
  endingDue,
  GRACE,
  type DuelSoFar,
  TIME_TO_ANSWER,
  winnerOf,
} from './duel.ts';
import { openWrites } from './open-duels.ts';
import { historyAfter, pairId, RIVALRIES, TALLIES } from './rivalry.ts';
import type { State } from './rules.ts';
import { closingScreen, goneScreen, postScreen } from './screen.ts';
import { duelSeasonResult } from './season.ts';

/** Hands `task` the duel, ended first if that is due. Nothing else changes the duel meanwhile. */
export function withDuel<T>(
  scope: string,
  id: string,
  parts: Parts,
  task: (soFar: DuelSoFar | undefined) => T | Promise<T>,
): Promise<T> {
  const { challenges, clock } = parts;
  return challenges.hold(DUELS, scope, id, async (duel) => {
    if (!duel) return task(undefined);
    const entries = duel.sides.map((side) => challenges.entry(DUELS, scope, id, side.id));
    const open = { duel, tries: (await Promise.all(entries)).map((entry) => entry?.tries[0]) };
    const ending = !duel.ending && endingDue(open, clock.now());
    return task(ending ? { ...open, duel: await end(scope, open, ending, parts) } : open);
  });
}

export function postOf(
  scope: string,
  id: string,
  language: Language,
  parts: Parts,
): Promise<PostView> {
  return withDuel(scope, id, parts, (soFar) => {
    if (!soFar) return { screen: goneScreen(language) };
    const { dueAt, ending } = soFar.duel;
    const changesAt = parts.clock.now() < dueAt ? dueAt : dueAt + GRACE;
    return { screen: postScreen(soFar), changesAt: ending ? undefined : changesAt };
  });
}

/** Puts the post right, and gives whoever has finished second the result to close with. */
export async function afterTry(session: Session<State>, parts: Parts): Promise<Screen | undefined> {
  const { scope, state } = session;
  const id = state.challengeId;
  const soFar = await withDuel(scope, id, parts, (found) => found);
  parts.tasks.track(parts.posts.refresh({ scope, game: DUELS.name, id }));
  if (soFar?.duel.ending !== 'decided') return undefined;
  return closingScreen(soFar, state, frameOf(session, parts.decks));
}

/** For a task of `withDuel`. */
export async function end(
  scope: string,
  soFar: DuelSoFar,
  ending: DuelEnding,
  parts: Parts,
): Promise<Duel> {
  if (ending === 'decided')
    return parts.locks.hold(`duels in ${scope}`, () => decide(scope, soFar, parts));
  const duel = { ...soFar.duel, ending };
  await parts.store.save(writesOf(scope, duel, parts));
  return duel;
}

/** Saves the end with all that follows from it, so that a win counts once or not at all. */
async function decide(
  scope: string,
  { duel: open, tries }: DuelSoFar,
  parts: Parts,
): Promise<Duel> {
  const { records, boards, store, clock } = parts;
  const questions = (await records.get(DUELS.draws, scope, open.id))?.questions ?? { en: [] };
  const scored = open.sides.map((side, index) => {
    const own = tries[index];
    return { ...side, score: own && scoreOf(own, inLanguage(questions, own.language)) };
  });
  const before = {
    rivalry: await records.get(RIVALRIES, scope, pairId(scored)),
    tallies: await Promise.all(scored.map(({ id }) => records.get(TALLIES, scope, id))),
  };
  const { rivalry, tallies, isPaid } = historyAfter(
    scored,
    before,
    boards.today(scope),
    clock.now(),
  );
  const sides = scored.map((side) => ({ ...side, wins: rivalry.rivals[side.id]?.wins }));
  const winner = winnerOf(sides);
  let duel: Duel = {
    ...open,
    ending: 'decided',
    sides: [itemAt(sides, 0), itemAt(sides, 1)],
    unpaid: winner && !isPaid ? 'again' : undefined,
  };
  const results = winner && isPaid ? [duelSeasonResult({ id: winner.id, name: winner.name })] : [];
  await boards.record(scope, open.id, results, (writes, standing) => {
    if (standing?.cut) duel = { ...duel, unpaid: 'limit' };
    return store.save([
      ...writesOf(scope, duel, parts),
      ...RIVALRIES.put(scope, pairId(sides), rivalry),
      ...tallies.flatMap((tally) => TALLIES.put(scope, tally.playerId, tally)),
      ...writes,
    ]);
  });
  return duel;
}

/** A question that was not reached costs its whole time, so that leaving early saves none. */
function scoreOf(own: Try, questions: readonly Question[]): Marks {
  const { marks, ms } = marksIn(own, questions);
  const unreached = questions.slice(marks.length).map((each) => timeFor(each, TIME_TO_ANSWER));
  return { marks, ms: unreached.reduce((sum, each) => sum + each, ms) };
}

function writesOf(scope: string, duel: Duel, { clock }: Parts): Write[] {
  return [...DUELS.terms.put(scope, duel.id, duel), ...openWrites(scope, duel, clock.now())];
}
