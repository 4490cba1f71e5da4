import type { Services } from '../../src/app/services.ts';
import { logAdmin } from '../../src/discord/admin-log.ts';
import {
  type CommandOptions,
  type ControlHandler,
  on,
  onStaff,
  requireAudience,
} from '../../src/discord/command.ts';
import { selectionOf } from '../../src/discord/pack-options.ts';
import { askFirst, cancel, conclude } from '../../src/discord/prompts.ts';
import { HOMEWORK_LIMITS, isFor, isOpen, lastDue } from '../../src/games/homework/assignment.ts';
import { CANCEL, CLOSE, EXTEND, REMIND } from '../../src/games/homework/controls.ts';
import { FURTHEST_DAYS, readDue } from '../../src/games/homework/due.ts';
import { titleOf } from '../../src/games/homework/screen.ts';
import {
  areAnswersOut,
  closeHomework,
  extendHomework,
  type Extension,
  remind,
  requireExtensible,
  requireOpen,
  setHomework,
} from '../../src/games/homework/teacher.ts';
import { TEXT } from '../../src/games/homework/text/index.ts';
import { USUAL_COUNT } from '../../src/games/quiz/rules.ts';
import { packTitle } from '../../src/packs/title.ts';
import type { Request } from '../../src/sessions/request.ts';
import { clip, isVisible, lines, literal, timestamp } from '../../src/text/markdown.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { chosen, classIn } from './which.ts';

export async function set(
  request: Request,
  options: CommandOptions,
  services: Services,
): Promise<void> {
  requireAudience(request);
  request.willReply(false);
  const { scope, language } = request;
  const dueAt = await dueIn(request, options, services);
  const count = options.getInteger('count');
  const selection = { ...selectionOf(request, options), use: 'study' } as const;
  const playable = await services.picker.open(scope, selection, count ?? 1);
  const { pack } = playable;
  const title = clip(options.getString('title') ?? '', HOMEWORK_LIMITS.titleLength);
  const wanted = {
    playable,
    dueAt,
    title: isVisible(title) ? title : undefined,
    count: count ?? USUAL_COUNT,
    tries: options.getInteger('tries') ?? 1,
    roleId: classIn(scope, options),
  };
  const { id } = await setHomework(request, wanted, services);
  logAdmin(services.log, request, 'homework set', { assignmentId: id, packId: pack.id });
  if (pack.isBuiltIn)
    await request.addWord(TEXT(language).builtInIsPublic(literal(packTitle(pack, language))));
}

export async function close(
  request: Request,
  options: CommandOptions,
  services: Services,
): Promise<unknown> {
  const { scope, language, receivedAt: now } = request;
  const words = TEXT(language);
  const assignment = await chosen(scope, options, services, (each) => isOpen(each, now));
  if (!isOpen(assignment, now) && options.getString('which') === null)
    throw new Refusal(TEXT.say('noneOpen'));
  requireOpen(assignment, now);
  const { id, roleId } = assignment;
  const question = lines(
    words.askClose(titleOf(assignment, language), timestamp(lastDue(assignment), 'F')),
    roleId && words.onlyFor(`<@&${roleId}>`),
  );
  return askFirst(
    request,
    question,
    CLOSE.route({ id }),
    CANCEL.route({}),
    words.close,
    words.keep,
  );
}

export async function extend(
  request: Request,
  options: CommandOptions,
  services: Services,
): Promise<unknown> {
  const { scope, language, receivedAt: now } = request;
  const words = TEXT(language);
  const pupilId = options.getUser('pupil')?.id;
  const { roles = [] } = options.getMember('pupil') ?? {};
  const roleIds = Array.isArray(roles) ? roles : [...roles.cache.keys()];
  const assignment = await chosen(
    scope,
    options,
    services,
    (each) => !pupilId || isFor(each, roleIds),
  );
  const { id, number, roleId } = assignment;
  const pupil = pupilId && `<@${pupilId}>`;
  if (pupil && !isFor(assignment, roleIds))
    throw new Refusal(TEXT.say('notInClass', pupil, number, `<@&${roleId}>`));
  const extension = { id, pupilId, dueAt: await dueIn(request, options, services) };
  requireExtensible(assignment, extension, now);
  const risks = lines(
    (await areAnswersOut(scope, id, services)) && words.answersAreOut,
    // What held their tries back went at the close.
    !isOpen(assignment, now) && assignment.erasures !== undefined && words.erasedStartAfresh,
  );
  if (!risks) return request.tell(await extended(request, extension, services));
  const due = timestamp(extension.dueAt, 'F');
  const question = lines(risks, words.askExtend(titleOf(assignment, language), due, pupil));
  return askFirst(
    request,
    question,
    EXTEND.route(extension),
    CANCEL.route({}),
    words.extend,
    words.keep,
  );
}

export const deadlineControls: readonly ControlHandler<Services>[] = [
  on(CANCEL, cancel),
  onStaff(CLOSE, async (request, { id }, services) => {
    const { number } = await closeHomework(request.scope, id, services);
    logAdmin(services.log, request, 'homework close', { assignmentId: id });
    return conclude(request, TEXT(request.language).closedNow(number));
  }),
  onStaff(EXTEND, async (request, extension, services) =>
    conclude(request, await extended(request, extension, services)),
  ),
  onStaff(REMIND, async (request, { id }, services) => {
    requireAudience(request);
    const words = TEXT(request.language);
    const { channelId = request.channelId, roleId } = await remind(request, id, services);
    logAdmin(services.log, request, 'homework remind', { assignmentId: id });
    const isHere = channelId === request.channelId;
    if (!isHere) await request.tell(words.reminded(`<#${channelId}>`));
    if (roleId && !(await services.guilds.canPing(request, roleId)))
      await request.addWord(words.unpinged(`<@&${roleId}>`));
  }),
];

/** Moves the deadline, and gives the words that say so. */
async function extended(
  request: Request,
  extension: Extension,
  services: Services,
): Promise<string> {
  const { scope, language } = request;
  const { id, dueAt, pupilId } = extension;
  const title = titleOf(await extendHomework(scope, extension, services), language);
  logAdmin(services.log, request, 'homework extend', { assignmentId: id });
  return TEXT(language).extended(title, timestamp(dueAt, 'F'), pupilId && `<@${pupilId}>`);
}

async function dueIn(
  { scope, receivedAt }: Request,
  options: CommandOptions,
  { settings }: Services,
): Promise<number> {
  const timeZone = settings.timeZoneOf(scope);
  const dueAt = await readDue(options.getString('due', true), receivedAt, timeZone);
  if (dueAt === 'far') throw new Refusal(TEXT.say('far', FURTHEST_DAYS));
  if (typeof dueAt === 'string') throw new Refusal(TEXT.say(dueAt, literal(timeZone)));
  return dueAt;
}
