import { Random } from '../../base/random.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { PostName } from '../../challenges/posts.ts';
import { inLanguage, type Translations } from '../../challenges/translations.ts';
import type { Screen } from '../../engine/screen.ts';
import type { Playable } from '../../packs/playable.ts';
import type { Request } from '../../sessions/request.ts';
import { timestamp } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import { topicOf } from '../quiz/topic.ts';
import { givenIn } from '../tries.ts';
import {
  type Assignment,
  ASSIGNMENTS,
  bestTry,
  HOMEWORK_LIMITS,
  keptUntil,
  MARKING,
} from './assignment.ts';
import { homework } from './index.ts';
import { reportScreen } from './report.ts';
import type { Options } from './rules.ts';
import { answersScreen, handedInScreen } from './screen.ts';
import { TEXT } from './text/index.ts';

// What `/homework` and its buttons do.

export interface Wanted extends Pick<Assignment, 'dueAt' | 'tries' | 'roleId'> {
  readonly playable: Playable;
  readonly count: number;
}

const GONE = TEXT.say('gone', HOMEWORK_LIMITS.daysKept);

/** The latest first. */
export async function assignmentsIn(scope: string, { records }: Parts): Promise<Assignment[]> {
  const found = await records.list(ASSIGNMENTS.terms, scope);
  return found.map(({ record }) => record).sort((a, b) => b.number - a.number);
}

/** Saves an assignment, and posts it in answer to the request. */
export async function setHomework(
  request: Request,
  wanted: Wanted,
  parts: Parts,
): Promise<Assignment> {
  const { scope } = request;
  const assignment = await parts.locks.hold(`homework in ${scope}`, () =>
    add(request, wanted, parts),
  );
  await parts.posts.publish(request, postName(scope, assignment.id));
  return assignment;
}

export async function closeHomework(scope: string, id: string, parts: Parts): Promise<void> {
  const { clock, sessions, challenges, posts, tasks } = parts;
  await challenges.change(ASSIGNMENTS, scope, id, (old) => ({ ...old, dueAt: clock.now() }));
  await sessions.endChallenge(scope, homework, id);
  tasks.track(posts.refresh(postName(scope, id)));
}

export async function reportOn(
  request: Request,
  assignment: Assignment,
  parts: Parts,
): Promise<Screen> {
  const { scope, language, receivedAt } = request;
  const questions = await questionsOf(scope, assignment.id, parts);
  const pupils = await parts.challenges.entries(ASSIGNMENTS, scope, assignment.id);
  return reportScreen(assignment, questions, pupils, receivedAt, language);
}

/** Starts the requester's try, picks it up again, or shows how it went. */
export async function startHomework(request: Request, id: string, parts: Parts): Promise<void> {
  const { sessions } = parts;
  request.willReply(true);
  const assignment = await assignmentOf(request.scope, id, parts);
  if (request.receivedAt >= assignment.dueAt) {
    await sessions.endTry(request, homework, id);
    await request.reply(await markedAnswers(request, id, 0, parts), true);
    return;
  }
  const { roleId } = assignment;
  if (roleId && !request.roleIds.includes(roleId))
    throw new Refusal(TEXT.say('needsRole', `<@&${roleId}>`));
  await sessions.start(request, homework, {
    isPrivate: true,
    challenge: id,
    prepare: (random) => prepare(request, assignment, random, parts),
  });
}

/** One page of the requester's marked answers, once the deadline has passed. */
export async function markedAnswers(
  request: Request,
  id: string,
  page: number,
  parts: Parts,
): Promise<Screen> {
  const { scope, player, language, receivedAt } = request;
  const assignment = await assignmentOf(scope, id, parts);
  if (receivedAt < assignment.dueAt)
    throw new Refusal(TEXT.say('answersLater', timestamp(assignment.dueAt, 'R')));
  const entry = await parts.challenges.entry(ASSIGNMENTS, scope, id, player.id);
  if (!entry) throw new Refusal(TEXT.say('missedIt'));
  const translations = await questionsOf(scope, id, parts);
  const best = bestTry(entry, translations, assignment);
  const questions = inLanguage(translations, best.language);
  if (page === 0)
    await parts.players.packMemories.learn(player.id, scope, givenIn(best, questions, MARKING));
  return answersScreen(assignment, questions, best, page, language);
}

async function add(
  request: Request,
  { playable, count, ...terms }: Wanted,
  parts: Parts,
): Promise<Assignment> {
  const { picker, challenges, store, newSeed } = parts;
  const { scope, language, receivedAt } = request;
  const others = await assignmentsIn(scope, parts);
  if (others.filter(({ dueAt }) => receivedAt < dueAt).length >= HOMEWORK_LIMITS.open)
    throw new Refusal(TEXT.say('tooManyOpen', HOMEWORK_LIMITS.open));
  const seed = newSeed();
  const questions = await picker.pickInEveryLanguage(playable, count, { random: new Random(seed) });
  const assignment = {
    ...terms,
    id: BigInt(request.id).toString(36),
    number: (others[0]?.number ?? 0) + 1,
    topic: topicOf(playable),
    length: questions.en.length,
    keptUntil: keptUntil(terms.dueAt),
    language,
  };
  await store.save(challenges.writesOf(ASSIGNMENTS, scope, assignment, { questions, seed }));
  return assignment;
}

async function prepare(
  request: Request,
  terms: Assignment,
  random: Random,
  parts: Parts,
): Promise<Options | undefined> {
  const { scope, player, language } = request;
  const { challenges } = parts;
  const begun = await challenges.begin(ASSIGNMENTS, request, terms, {
    tries: terms.tries,
    order: (indexes) => random.shuffle(indexes),
    limit: { players: HOMEWORK_LIMITS.pupils, refusal: TEXT.say('full', HOMEWORK_LIMITS.pupils) },
    whenGone: GONE,
  });
  const erased = await challenges.erasedTries(ASSIGNMENTS, scope, terms.id, player.id);
  const assignment = { ...terms, tries: terms.tries - erased };
  if (begun) return { ...begun, assignment };
  const entry = await challenges.entry(ASSIGNMENTS, scope, terms.id, player.id);
  if (!entry) throw new Refusal(TEXT.say('triesErased'));
  const { right } = bestTry(entry, await questionsOf(scope, terms.id, parts), assignment);
  await request.reply(handedInScreen(assignment, right, entry.tries.length, language), true);
  return undefined;
}

async function assignmentOf(scope: string, id: string, { records }: Parts): Promise<Assignment> {
  return (await records.get(ASSIGNMENTS.terms, scope, id)) ?? gone();
}

async function questionsOf(scope: string, id: string, { records }: Parts): Promise<Translations> {
  return (await records.get(ASSIGNMENTS.draws, scope, id))?.questions ?? gone();
}

function postName(scope: string, id: string): PostName {
  return { scope, game: ASSIGNMENTS.name, id };
}

function gone(): never {
  throw new Refusal(GONE);
}
