import type { Random } from '../../base/random.ts';
import type { Parts } from '../../challenges/parts.ts';
import type { Screen } from '../../engine/screen.ts';
import type { Request } from '../../sessions/request.ts';
import { timestamp } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import { givenIn } from '../tries.ts';
import {
  type Assignment,
  ASSIGNMENTS,
  dueFor,
  HOMEWORK_LIMITS,
  isFor,
  isOpen,
  lastDue,
  MARKING,
} from './assignment.ts';
import { amend, assignmentOf, GONE, paperOf } from './assignments.ts';
import { homework } from './index.ts';
import { mendPressedPost } from './post.ts';
import type { Options } from './rules.ts';
import { answersScreen, handedInScreen } from './screen.ts';
import { sittingOf } from './sitting.ts';
import { TEXT } from './text/index.ts';

// What a pupil's buttons do.

/** Starts the requester's try, picks it up again, or shows how it went. */
export async function startHomework(request: Request, id: string, parts: Parts): Promise<void> {
  const { scope, player, roleIds, receivedAt } = request;
  const { sessions } = parts;
  request.willReply(true);
  const assignment = await assignmentOf(scope, id, parts);
  await mendPressedPost(request, assignment, parts);
  if (receivedAt >= dueFor(assignment, player.id)) {
    await sessions.endTry(request, homework, id);
    await request.reply(await markedAnswers(request, id, 0, parts), true);
    return;
  }
  if (!isFor(assignment, roleIds))
    throw new Refusal(TEXT.say('needsRole', `<@&${assignment.roleId}>`));
  await sessions.start(request, homework, {
    isPrivate: true,
    challenge: id,
    prepare: (random) => prepare(request, id, random, parts),
  });
}

/** One page of the requester's marked answers, once nobody can hand in. */
export async function markedAnswers(
  { scope, player, language, receivedAt }: Request,
  id: string,
  page: number,
  parts: Parts,
): Promise<Screen> {
  const paper = await paperOf(scope, id, parts);
  const { assignment } = paper;
  const requireClosed = (terms: Assignment): void => {
    if (isOpen(terms, receivedAt))
      throw new Refusal(TEXT.say('answersLater', timestamp(lastDue(terms), 'R')));
  };
  const entry = await parts.challenges.entry(ASSIGNMENTS, scope, id, player.id);
  if (!entry) throw new Refusal(TEXT.say('missedIt'));
  requireClosed(assignment);
  if (!assignment.wereAnswersShown)
    await amend(scope, id, parts, ({ assignment: latest }) => {
      requireClosed(latest);
      return { assignment: { ...latest, wereAnswersShown: true } };
    });
  const best = paper.best(entry);
  const questions = paper.questions(best.language);
  const withheld = await parts.availability.withheldAmong(scope, questions);
  if (page === 0) {
    const learnt = givenIn(best, questions, MARKING).filter((_, place) => {
      const index = best.order[place] ?? -1;
      return paper.counts(index) && !withheld.has(index);
    });
    await parts.players.packMemories.learn(player.id, scope, learnt);
  }
  return answersScreen(paper, best, withheld, page, language);
}

async function prepare(
  request: Request,
  id: string,
  random: Random,
  parts: Parts,
): Promise<Options | undefined> {
  const { scope, player, username, language } = request;
  const { challenges } = parts;
  const paper = await paperOf(scope, id, parts);
  const { assignment: terms } = paper;
  const begun = await challenges.begin(ASSIGNMENTS, request, terms, {
    tries: terms.tries,
    order: (indexes) => random.shuffle(indexes),
    notes: { username },
    limit: { players: HOMEWORK_LIMITS.pupils, refusal: TEXT.say('full', HOMEWORK_LIMITS.pupils) },
    whenGone: GONE,
  });
  const erased = await challenges.erasedTries(ASSIGNMENTS, scope, id, player.id);
  const assignment = sittingOf(terms, player.id, terms.tries - erased);
  if (begun) return { ...begun, questions: paper.questions(begun.current.language), assignment };
  const entry = await challenges.entry(ASSIGNMENTS, scope, id, player.id);
  if (!entry) throw new Refusal(TEXT.say('triesErased'));
  const { right } = paper.best(entry);
  await request.reply(handedInScreen(assignment, right, entry.tries.length, language), true);
  return undefined;
}
