import type { Parts } from '../../challenges/parts.ts';
import type { PostName, PostView } from '../../challenges/posts.ts';
import type { Screen } from '../../engine/screen.ts';
import type { Request } from '../../sessions/request.ts';
import { lines, timestamp } from '../../text/markdown.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { type Assignment, ASSIGNMENTS, isOpen, lastDue } from './assignment.ts';
import { START } from './controls.ts';
import { deadlineText, startButton, titleOf } from './screen.ts';
import { TEXT } from './text/index.ts';

// An assignment's public messages: the first, and one for each reminder.

export function postName(scope: string, id: string, reminder = 0): PostName {
  return { scope, game: ASSIGNMENTS.name, id: reminder > 0 ? `${id}-${reminder}` : id };
}

export async function postOf(
  scope: string,
  postId: string,
  { records, clock }: Parts,
): Promise<PostView | undefined> {
  const [id, reminder] = postId.split('-');
  const assignment = await records.get(ASSIGNMENTS.terms, scope, id);
  if (!assignment) return undefined;
  const [now, { dueAt, keptUntil, roleId, language }] = [clock.now(), assignment];
  const call = reminder !== undefined && {
    line: TEXT(language).reminder(roleId && `<@&${roleId}>`),
    pings: roleId && now < dueAt ? { roles: [roleId] } : undefined,
  };
  return {
    screen: { ...postScreen(assignment, now), ...call },
    changesAt: [dueAt, lastDue(assignment)].find((time) => now < time),
    keptUntil,
  };
}

export function refreshPosts(scope: string, assignment: Assignment, parts: Parts): void {
  for (const name of postNames(scope, assignment)) parts.tasks.track(parts.posts.refresh(name));
}

/** In a channel that the bot can't see, only a press brings a way to put a post right. */
export async function mendPressedPost(
  request: Request,
  assignment: Assignment,
  { posts }: Parts,
): Promise<void> {
  for (const name of postNames(request.scope, assignment)) {
    if (!(await posts.isStale(name, request.messageId ?? ''))) continue;
    await request.acknowledge();
    return posts.pressed(request, name);
  }
}

function postNames(scope: string, { id, reminders }: Assignment): PostName[] {
  return Array.from({ length: 1 + (reminders?.count ?? 0) }, (_, each) =>
    postName(scope, id, each),
  );
}

function postScreen(assignment: Assignment, now: number): Screen {
  const { id, length, tries, roleId, dueAt, language } = assignment;
  const words = TEXT(language);
  const isDue = now >= dueAt;
  const isExtended = isDue && isOpen(assignment, now);
  const late = { label: words.startLate, route: START.route({ id, isLate: true }) };
  return {
    title: titleOf(assignment, language),
    tone: isDue ? 'quiet' : 'plain',
    text: lines(
      words.size(length, tries),
      roleId && words.onlyFor(`<@&${roleId}>`),
      deadlineText(dueAt, now, language),
      isExtended && words.someHaveLonger(timestamp(lastDue(assignment), 'R')),
    ),
    footer: isDue ? words.howToSeeAnswers : words.howItWorks,
    rows: [
      [
        startButton(assignment, isDue ? words.seeAnswers : GAMES(language).start),
        ...(isExtended ? [late] : []),
      ],
    ],
  };
}
