import { DAY, HOUR } from '../../base/clock.ts';
import { Random } from '../../base/random.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { Bars } from '../../packs/availability.ts';
import type { Playable } from '../../packs/playable.ts';
import type { Request } from '../../sessions/request.ts';
import { timestamp } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import { topicOf } from '../quiz/topic.ts';
import { type Assignment, ASSIGNMENTS, HOMEWORK_LIMITS, isOpen } from './assignment.ts';
import {
  amend,
  assignmentsIn,
  idOf,
  inTurn,
  openWrites,
  paperOf,
  papersOf,
} from './assignments.ts';
import { homework } from './index.ts';
import { postName, refreshPosts } from './post.ts';
import { TEXT } from './text/index.ts';

// How a teacher sets, closes, extends and recalls an assignment.

export interface Wanted extends Pick<Assignment, 'title' | 'dueAt' | 'tries' | 'roleId'> {
  readonly playable: Playable;
  readonly count: number;
}

/** A new deadline, for everyone or for one pupil. */
export interface Extension {
  readonly id: string;
  readonly dueAt: number;
  readonly pupilId?: string;
}

/** Saves an assignment, and posts it in answer to the request. */
export async function setHomework(
  request: Request,
  { playable, count, ...terms }: Wanted,
  parts: Parts,
): Promise<Assignment> {
  const { picker, challenges, store, posts, newSeed } = parts;
  const { scope, language, channelId, receivedAt } = request;
  const assignment = await inTurn(scope, parts, async () => {
    const others = await assignmentsIn(scope, parts);
    requireRoom(others, receivedAt);
    requireUnused(playable.bars);
    const seed = newSeed();
    const random = new Random(seed);
    const questions = await picker.pickInEveryLanguage(playable, count, { random });
    const added = {
      ...terms,
      id: BigInt(request.id).toString(36),
      number: (others[0]?.number ?? 0) + 1,
      topic: topicOf(playable),
      length: questions.en.length,
      keptUntil: terms.dueAt + HOMEWORK_LIMITS.daysKept * DAY,
      wereAnswersShown: false,
      language,
      channelId,
    };
    await store.save([
      ...challenges.writesOf(ASSIGNMENTS, scope, added, { questions, seed }),
      ...openWrites(scope, added, questions),
    ]);
    return added;
  });
  await posts.publish(request, postName(scope, assignment.id));
  return assignment;
}

/** For everyone, those who were given longer too. */
export async function closeHomework(scope: string, id: string, parts: Parts): Promise<Assignment> {
  const { after } = await amend(scope, id, parts, ({ assignment }) => {
    const now = parts.clock.now();
    requireOpen(assignment, now);
    const extensions = Object.entries(assignment.extensions ?? {}).map(
      ([pupilId, dueAt]) => [pupilId, Math.min(dueAt, now)] as const,
    );
    const dueAt = Math.min(assignment.dueAt, now);
    return { assignment: { ...assignment, dueAt, extensions: Object.fromEntries(extensions) } };
  });
  await parts.sessions.endChallenge(scope, homework, id);
  refreshPosts(scope, after.assignment, parts);
  return after.assignment;
}

export function requireOpen(assignment: Assignment, now: number): void {
  if (!isOpen(assignment, now)) throw new Refusal(TEXT.say('closedAlready', assignment.number));
}

/** Whether pupils have been shown its answers: its own, or by another that asked the same. */
export async function areAnswersOut(scope: string, id: string, parts: Parts): Promise<boolean> {
  const now = parts.clock.now();
  const wereShown = (each: Assignment): boolean => each.wereAnswersShown ?? !isOpen(each, now);
  const { assignment, drawn } = await paperOf(scope, id, parts);
  if (wereShown(assignment) || isOpen(assignment, now)) return wereShown(assignment);
  const others = (await assignmentsIn(scope, parts)).filter(
    (each) => each.topic.pack.id === assignment.topic.pack.id && wereShown(each),
  );
  const ids = new Set(drawn.en.map(idOf));
  return (await papersOf(scope, others, parts)).some((other) =>
    other.drawn.en.some((question) => ids.has(idOf(question))),
  );
}

/** Refuses a deadline that the assignment can't be given. */
export function requireExtensible(
  old: Assignment,
  { dueAt, pupilId }: Extension,
  now: number,
): void {
  const latest = old.keptUntil - HOMEWORK_LIMITS.daysToMark * DAY;
  if (dueAt <= now) throw new Refusal(TEXT.say('extensionPassed'));
  if (dueAt > latest) throw new Refusal(TEXT.say('tooLate', old.number, timestamp(latest, 'f')));
  if (pupilId && dueAt < old.dueAt)
    throw new Refusal(TEXT.say('beforeTheClass', timestamp(old.dueAt, 'F')));
}

export async function extendHomework(
  scope: string,
  extension: Extension,
  parts: Parts,
): Promise<Assignment> {
  const { id, dueAt, pupilId } = extension;
  const { after } = await amend(scope, id, parts, async ({ assignment }) => {
    const now = parts.clock.now();
    requireExtensible(assignment, extension, now);
    if (!isOpen(assignment, now)) {
      requireRoom(await assignmentsIn(scope, parts), now);
      requireUnused(await parts.availability.of(scope, assignment.topic.pack.id));
    }
    const moved = pupilId
      ? { extensions: { ...assignment.extensions, [pupilId]: dueAt } }
      : { dueAt };
    return { assignment: { ...assignment, ...moved } };
  });
  refreshPosts(scope, after.assignment, parts);
  return after.assignment;
}

/** Posts an assignment again where it was set. It answers the request only if that is here. */
export async function remind(request: Request, id: string, parts: Parts): Promise<Assignment> {
  const { scope, receivedAt: now } = request;
  const { before, after } = await amend(scope, id, parts, ({ assignment }) => {
    const { number, dueAt, reminders: { count = 0, lastAt = -Infinity } = {} } = assignment;
    if (now >= dueAt) throw new Refusal(TEXT.say('nothingToRecall', number));
    if (now < lastAt + HOUR)
      throw new Refusal(TEXT.say('remindedLately', timestamp(lastAt + HOUR, 'R')));
    return { assignment: { ...assignment, reminders: { count: count + 1, lastAt: now } } };
  });
  const { channelId = request.channelId, reminders, language } = after.assignment;
  const name = postName(scope, id, reminders?.count);
  if (channelId === request.channelId) await parts.posts.publish(request, name);
  else {
    const outcome = await parts.posts.publishIn(channelId, name, language);
    // After a failure that may pass, it may have been posted all the same.
    if (outcome === 'failed') throw new Refusal(TEXT.say('reminderUnsure', `<#${channelId}>`));
    if (outcome !== 'done') {
      await amend(scope, id, parts, ({ assignment }) => ({
        assignment: {
          ...assignment,
          reminders: before.assignment.reminders,
          channelId: outcome === 'channel-gone' ? undefined : channelId,
        },
      }));
      const why = outcome === 'channel-gone' ? 'channelGone' : 'cannotRemind';
      throw new Refusal(TEXT.say(why, `<#${channelId}>`));
    }
  }
  return after.assignment;
}

/** A game that has the whole pack would tell its answers. */
function requireUnused({ inUse }: Bars): void {
  if (inUse) throw new Refusal((language) => TEXT(language).packInUse(inUse(language)));
}

function requireRoom(all: readonly Assignment[], now: number): void {
  if (all.filter((each) => isOpen(each, now)).length >= HOMEWORK_LIMITS.open)
    throw new Refusal(TEXT.say('tooManyOpen', HOMEWORK_LIMITS.open));
}
