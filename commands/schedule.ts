import { PermissionFlagsBits } from 'discord.js';
import type { Command, Services } from '../src/app/services.ts';
import { itemAt } from '../src/base/lists.ts';
import { logAdmin } from '../src/discord/admin-log.ts';
import { type CommandOptions, onManager, requireManager } from '../src/discord/command.ts';
import {
  choiceOption,
  numberOption,
  oneOf,
  serverCommand,
  subcommand,
  suggestedOption,
  textOption,
} from '../src/discord/definitions.ts';
import { categoryOption, selectionOf, suggestPacks } from '../src/discord/pack-options.ts';
import { channelOption, requirePostable, roleOption } from '../src/discord/posting.ts';
import type { Screen } from '../src/engine/screen.ts';
import { gameNamed, GAMES } from '../src/games/index.ts';
import { categoryTitle } from '../src/packs/categories.ts';
import { packTitle } from '../src/packs/title.ts';
import { DAYS, type Plan, type Schedule } from '../src/servers/schedules/schedule.ts';
import { listScreen, RESUME, titleOf } from '../src/servers/schedules/screens.ts';
import { TEXT } from '../src/servers/schedules/text/index.ts';
import { readTimeOfDay } from '../src/text/time-of-day.ts';
import type { Request } from '../src/sessions/request.ts';
import type { Language } from '../src/text/language.ts';
import { clip, lines, NAME_LENGTH } from '../src/text/markdown.ts';
import { Refusal } from '../src/text/refusal.ts';

const KINDS = GAMES.filter(({ schedule }) => schedule).map(({ name }) => name);
const LIVE_KINDS = KINDS.filter((kind) => usualRoundsOf(kind));

const addSubcommand = subcommand('add', TEXT.say('addCommand'))
  .addStringOption(
    choiceOption('kind', TEXT.say('kindOption'), KINDS, (language) =>
      Object.fromEntries(KINDS.map((kind) => [kind, gameTitle(kind, language)])),
    ).setRequired(true),
  )
  .addStringOption(textOption('time', TEXT.say('timeOption')).setRequired(true).setMaxLength(40))
  .addStringOption(
    choiceOption('day', TEXT.say('dayOption'), DAYS, (language) => TEXT(language).days),
  )
  .addChannelOption(channelOption(TEXT.say('channelOption')))
  .addStringOption(suggestedOption('pack', TEXT.say('packOption')))
  .addStringOption(categoryOption)
  .addIntegerOption(numberOption('rounds', TEXT.say('roundsOption'), 1, 25))
  .addRoleOption(roleOption('ping', TEXT.say('pingOption')));

export const scheduleCommand: Command = {
  definition: serverCommand('schedule', TEXT.say('command'))
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addSubcommand(addSubcommand)
    .addSubcommand(subcommand('list', TEXT.say('listCommand')))
    .addSubcommand(
      subcommand('remove', TEXT.say('removeCommand')).addStringOption(
        suggestedOption('schedule', TEXT.say('scheduleOption')).setRequired(true),
      ),
    ),
  help: [{ section: 'admin', example: '/schedule list', summary: TEXT.say('help') }],

  async run(request, options, services) {
    requireManager(request);
    const act = { add, remove }[options.getSubcommand()];
    const note = await act?.(request, options, services);
    return request.reply(await screenFor(request, services, note), true);
  },

  async suggest(query, services) {
    if (query.option !== 'schedule') return suggestPacks(query, services);
    return (query.canManageServer ? services.schedules.of(query.scope) : []).map((schedule) => ({
      name: titleOf(schedule, gameTitle(schedule.kind, query.language), query.language),
      value: String(schedule.id),
    }));
  },

  controls: [
    onManager(RESUME, async (request, { id }, services) => {
      await services.schedules.resume(request.scope, id);
      logAdmin(services.log, request, 'schedule resume', { scheduleId: String(id) });
      return request.update(await screenFor(request, services));
    }),
  ],
};

async function add(request: Request, options: CommandOptions, services: Services): Promise<string> {
  const kind = oneOf(KINDS, options.getString('kind')) ?? itemAt(KINDS, 0);
  const usualRounds = usualRoundsOf(kind);
  const time = readTimeOfDay(options.getString('time', true));
  if (!time) throw new Refusal(TEXT.say('badTime'));
  const misplaced = ['pack', 'category', 'rounds'].find((name) => options.get(name));
  if (!usualRounds && misplaced) throw new Refusal(TEXT.say('liveOnly', misplaced, LIVE_KINDS));
  const ping = options.getRole('ping');
  if (ping?.id === request.scope) throw new Refusal(TEXT.say('pingEveryone'));
  const channel = await requirePostable(request, options, services.guilds);

  const id = await services.schedules.add(request.scope, {
    kind,
    time,
    days: oneOf(DAYS, options.getString('day')) ?? 'everyday',
    channelId: channel.id,
    pingRoleId: ping?.id,
    language: request.ownLanguage,
    rounds: options.getInteger('rounds') ?? undefined,
    ...(await topicOf(request, options, usualRounds, services)),
  });
  logAdmin(services.log, request, 'schedule add', {
    scheduleId: String(id),
    channelId: channel.id,
  });
  const words = TEXT(request.language);
  const isSilent = ping !== null && !ping.mentionable && !channel.canPingAnyRole;
  return lines(words.added(id), isSilent && words.silentPing(`<@&${ping.id}>`));
}

/** With neither option, each party plays whatever is the server's default by then. */
async function topicOf(
  request: Request,
  options: CommandOptions,
  usualRounds: number | undefined,
  { picker }: Services,
): Promise<Pick<Plan, 'pack' | 'category' | 'allowHidden'>> {
  if (!options.get('pack') && !options.get('category')) return {};
  const needed = options.get('category') ? (options.getInteger('rounds') ?? usualRounds ?? 1) : 1;
  const { pack, category } = await picker.open(
    request.scope,
    selectionOf(request, options),
    needed,
  );
  return { pack: pack.id, category: category?.id, allowHidden: pack.isHidden };
}

async function remove(
  request: Request,
  options: CommandOptions,
  services: Services,
): Promise<string> {
  const id = Number(options.getString('schedule', true));
  if (!services.schedules.find(request.scope, id)) throw new Refusal(TEXT.say('noSuchSchedule'));
  await services.schedules.revise(request.scope, id, () => undefined);
  logAdmin(services.log, request, 'schedule remove', { scheduleId: String(id) });
  return TEXT(request.language).removed(id);
}

async function screenFor(request: Request, services: Services, note?: string): Promise<Screen> {
  const { scope, language } = request;
  const { guilds, schedules, scheduler, settings } = services;
  const listings = await Promise.all(
    schedules.of(scope).map(async (schedule) => ({
      ...schedule,
      game: gameTitle(schedule.kind, language),
      topic: await topicNames(request, schedule, services),
      isWaitingForRoom: scheduler.isWaitingForRoom(schedule),
    })),
  );
  const isAway = guilds.presenceIn(scope) === 'absent';
  const line = lines(note, isAway && TEXT(language).botAway(guilds.inviteLink));
  return listScreen(listings, settings.timeZoneOf(scope), language, line);
}

function usualRoundsOf(kind: string): number | undefined {
  const how = gameNamed(kind)?.schedule;
  return how && 'prepare' in how ? how.usualRounds : undefined;
}

function gameTitle(kind: string, language: Language): string {
  return gameNamed(kind)?.schedule?.title(language) ?? kind;
}

/** None for a pack that is gone, which the next run's fate will tell. */
async function topicNames(
  { scope, language }: Request,
  { pack, category }: Schedule,
  { picker }: Services,
): Promise<string[]> {
  if (!pack) return [];
  try {
    const found = await picker.open(scope, { pack, category, allowHidden: true }, 1);
    const title = found.category && clip(categoryTitle(found.category, language), NAME_LENGTH);
    return [packTitle(found.pack, language), ...(title ? [title] : [])];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}
