import { SlashCommandRoleOption } from 'discord.js';
import type { Command, Services } from '../src/app/services.ts';
import { logAdmin } from '../src/discord/admin-log.ts';
import { type CommandOptions, on, requireAudience, requireStaff } from '../src/discord/command.ts';
import {
  described,
  numberOption,
  serverCommand,
  subcommand,
  suggestedOption,
  textOption,
} from '../src/discord/definitions.ts';
import { categoryOption, selectionOf, suggestPacks } from '../src/discord/pack-options.ts';
import { type Assignment, HOMEWORK_LIMITS } from '../src/games/homework/assignment.ts';
import {
  assignmentsIn,
  closeHomework,
  markedAnswers,
  reportOn,
  setHomework,
  startHomework,
} from '../src/games/homework/assignments.ts';
import { ANSWERS, START } from '../src/games/homework/controls.ts';
import { FURTHEST_DAYS, readDue } from '../src/games/homework/due.ts';
import { listScreen } from '../src/games/homework/report.ts';
import { TEXT } from '../src/games/homework/text/index.ts';
import { MOST_QUESTIONS, USUAL_COUNT } from '../src/games/quiz/rules.ts';
import { TEXT as QUIZ } from '../src/games/quiz/text/index.ts';
import { topicText } from '../src/games/quiz/topic.ts';
import { builtInTitled } from '../src/packs/title.ts';
import type { Request } from '../src/sessions/request.ts';
import { FORMATS } from '../src/text/formats.ts';
import { literal } from '../src/text/markdown.ts';
import { Refusal } from '../src/text/refusal.ts';

const whichOption = suggestedOption('which', TEXT.say('whichOption'));

export const homeworkCommand: Command = {
  definition: serverCommand('homework', TEXT.say('command'))
    .addSubcommand(
      subcommand('set', TEXT.say('setCommand'))
        .addStringOption(suggestedOption('pack', TEXT.say('packOption')).setRequired(true))
        .addStringOption(
          textOption('due', TEXT.say('dueOption')).setMaxLength(100).setRequired(true),
        )
        .addIntegerOption(
          numberOption('count', QUIZ.say('countOption', USUAL_COUNT), 1, MOST_QUESTIONS),
        )
        .addStringOption(categoryOption)
        .addIntegerOption(numberOption('tries', TEXT.say('triesOption'), 1, HOMEWORK_LIMITS.tries))
        .addRoleOption(described(new SlashCommandRoleOption(), 'role', TEXT.say('roleOption'))),
    )
    .addSubcommand(subcommand('list', TEXT.say('listCommand')))
    .addSubcommand(subcommand('close', TEXT.say('closeCommand')).addStringOption(whichOption))
    .addSubcommand(subcommand('report', TEXT.say('reportCommand')).addStringOption(whichOption)),

  async run(request, options, services) {
    requireStaff(request);
    const { scope, language, receivedAt: now } = request;
    const { log } = services;
    const action = options.getSubcommand();
    if (action === 'set') return set(request, options, services);
    const all = await assignmentsIn(scope, services);
    if (action === 'list') return request.reply(listScreen(all, now, language), true);

    const named = namedIn(all, options.getString('which'));
    if (action === 'report') {
      const assignment = named ?? all[0];
      if (!assignment) throw new Refusal(TEXT.say('noneSet'));
      const report = await reportOn(request, assignment, services);
      logAdmin(log, request, 'homework report', { assignmentId: assignment.id });
      return request.reply(report, true);
    }
    const assignment = named ?? all.find(({ dueAt }) => now < dueAt);
    if (!assignment) throw new Refusal(TEXT.say('noneOpen'));
    if (assignment.dueAt <= now) throw new Refusal(TEXT.say('closedAlready', assignment.number));
    await closeHomework(scope, assignment.id, services);
    logAdmin(log, request, 'homework close', { assignmentId: assignment.id });
    return request.tell(TEXT(language).closedNow(assignment.number));
  },

  async suggest(query, services) {
    const { scope, language, options } = query;
    if (!query.isStaff) return [];
    if (query.option !== 'which') return suggestPacks(query, services);
    const { settings, clock } = services;
    const now = clock.now();
    return (await assignmentsIn(scope, services))
      .filter(({ dueAt }) => now < dueAt || options.getSubcommand() !== 'close')
      .map(({ number, topic, dueAt }) => {
        const day = FORMATS(language).shortDay(settings.calendarOf(scope)(dueAt), false);
        const when = TEXT(language)[now < dueAt ? 'openChoice' : 'closedChoice'](day);
        return { name: `${number} · ${topicText(topic, language)} · ${when}`, value: `${number}` };
      });
  },

  controls: [
    on(START, (request, { id }, services) => startHomework(request, id, services)),
    on(ANSWERS, async (request, { id, page }, services) =>
      request.update(await markedAnswers(request, id, page, services)),
    ),
  ],
};

async function set(request: Request, options: CommandOptions, services: Services): Promise<void> {
  requireAudience(request);
  request.willReply(false);
  const { scope, receivedAt } = request;
  const { picker, settings, log } = services;
  const timeZone = settings.timeZoneOf(scope);
  const dueAt = await readDue(options.getString('due', true), receivedAt, timeZone);
  if (dueAt === 'far') throw new Refusal(TEXT.say('far', FURTHEST_DAYS));
  if (typeof dueAt === 'string') throw new Refusal(TEXT.say(dueAt, literal(timeZone)));
  const count = options.getInteger('count');
  const playable = await picker.open(
    scope,
    { ...selectionOf(request, options), use: 'study' },
    count ?? 1,
  );
  const roleId = options.getRole('role')?.id;
  const { id } = await setHomework(
    request,
    {
      playable,
      dueAt,
      count: count ?? USUAL_COUNT,
      tries: options.getInteger('tries') ?? 1,
      // @everyone has its server's id, and is not listed among a member's roles.
      roleId: roleId === scope ? undefined : roleId,
    },
    services,
  );
  logAdmin(log, request, 'homework set', { assignmentId: id, packId: playable.pack.id });
}

/** By its number, or else the latest from a pack of that name. */
function namedIn(all: readonly Assignment[], typed: string | null): Assignment | undefined {
  if (typed === null) return undefined;
  const wanted = typed.trim().replace(/^#/, '').toLowerCase();
  const found =
    all.find(({ number }) => `${number}` === wanted) ??
    all.find(
      ({ topic }) =>
        topic.pack.name.toLowerCase() === wanted || topic.pack.id === builtInTitled(wanted),
    );
  if (!found) throw new Refusal(TEXT.say('noSuch'));
  return found;
}
