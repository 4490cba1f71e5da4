import { PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import type { Command, Services } from '../src/app/services.ts';
import { logAdmin } from '../src/discord/admin-log.ts';
import {
  type CommandOptions,
  onManager,
  type Query,
  requireManager,
  type Suggestion,
} from '../src/discord/command.ts';
import { choiceOption, oneOf, serverCommand, suggestedOption } from '../src/discord/definitions.ts';
import { packSuggestions } from '../src/discord/pack-options.ts';
import { channelOption, requireBot, requirePostable, roleOption } from '../src/discord/posting.ts';
import { MOST_SUGGESTIONS } from '../src/discord/suggestions.ts';
import type { Screen } from '../src/engine/screen.ts';
import { categoriesOf } from '../src/packs/categories.ts';
import { objectionTo, obstacleTo } from '../src/servers/seasons/role-obstacle.ts';
import { RESET, settingOf, settingsScreen } from '../src/servers/settings-screen.ts';
import type { ServerSettings } from '../src/servers/settings.ts';
import { TEXT } from '../src/servers/text/index.ts';
import { findTimeZone, localTime, zonesLike } from '../src/servers/time-zones.ts';
import {
  EVERY_TOPIC,
  idsOnPage,
  listedOn,
  PICK_TOPICS,
  SHOW_SETTINGS,
  SHOW_TOPICS,
  type Topics,
  topicsOn,
  topicsScreen,
} from '../src/servers/topics-screen.ts';
import type { Request } from '../src/sessions/request.ts';
import { LANGUAGES } from '../src/text/language.ts';
import { Refusal } from '../src/text/refusal.ts';

export const settingsCommand: Command = {
  definition: serverCommand('settings', TEXT.say('command'))
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addStringOption(suggestedOption('timezone', TEXT.say('timezoneOption')))
    .addStringOption(
      suggestedOption('pack', TEXT.say('packOption', ['/party', '/quiz', '/daily', '/duel'])),
    )
    .addChannelOption(channelOption(TEXT.say('channelOption')))
    .addRoleOption(roleOption('champion', TEXT.say('championOption')))
    .addStringOption(
      choiceOption(
        'language',
        TEXT.say('languageOption'),
        ['auto', ...LANGUAGES],
        (language) => TEXT(language).languages,
      ),
    )
    .addRoleOption(roleOption('staff', TEXT.say('staffOption'))),
  help: [{ section: 'admin', example: '/settings', summary: TEXT.say('help') }],

  async run(request, options, services) {
    requireManager(request);
    const changes = await changesOf(request, options, services);
    const isChanging = Object.keys(changes).length > 0;
    if (isChanging) await apply(request, changes, services);
    return request.reply(await screenFor(request, isChanging, services), true);
  },

  suggest: async (query, { library, clock }) =>
    query.option === 'timezone'
      ? zoneSuggestions(query, clock.now())
      : packSuggestions(await library.list(query.scope), query.language),

  controls: [
    onManager(RESET, async (request, { option }, services) => {
      await apply(request, { [settingOf(option)]: undefined }, services);
      return request.update(await screenFor(request, true, services));
    }),
    onManager(SHOW_SETTINGS, async (request, _args, services) =>
      request.update(await screenFor(request, false, services)),
    ),
    onManager(SHOW_TOPICS, (request, { page }, services) => showTopics(request, page, services)),
    onManager(EVERY_TOPIC, async (request, { page }, services) =>
      saveTopics(request, { ...(await topicsOf(request, services)), off: [] }, page, services),
    ),
    onManager(PICK_TOPICS, async (request, { page, listed }, services) => {
      const words = TEXT(request.language);
      const topics = await topicsOf(request, services);
      if (listedOn(topics, page) !== listed)
        return showTopics(request, page, services, words.topicsChanged);
      const [offered, picked] = [idsOnPage(topics, page), request.value.split(',')];
      const off = [
        ...topics.off.filter((id) => !offered.includes(id)),
        ...offered.filter((id) => !picked.includes(id)),
      ];
      return topicsOn({ ...topics, off }).length === 0
        ? showTopics(request, page, services, words.noTopicLeft)
        : saveTopics(request, { ...topics, off }, page, services);
    }),
  ],
};

function zoneSuggestions({ typed, language }: Query, now: number): Suggestion[] {
  // A label that comes back as a value has the id after its names.
  return zonesLike(typed.split(' · ')[1] ?? typed)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ id, names }) => ({
      name: `${names.join(', ')} · ${id} · ${localTime(now, id, language)}`,
      value: id,
    }));
}

async function topicsOf({ scope }: Request, { picker, settings }: Services): Promise<Topics> {
  const { pack, index } = await picker.source(scope, {});
  return { pack, all: categoriesOf(pack, index), off: settings.topicsOff(scope, pack.id) };
}

async function showTopics(
  request: Request,
  page: number,
  services: Services,
  line?: string,
): Promise<unknown> {
  const topics = await topicsOf(request, services);
  return request.update(
    topics.all.length > 1
      ? topicsScreen(topics, page, request.language, line)
      : await screenFor(request, false, services),
  );
}

async function saveTopics(
  request: Request,
  { pack, off }: Topics,
  page: number,
  services: Services,
): Promise<unknown> {
  const { settings, log } = services;
  const topicsOff = { ...settings.of(request.scope).topicsOff, [pack.id]: off };
  await settings.change(request.scope, { topicsOff });
  logAdmin(log, request, 'settings topics', { pack: pack.id, off: off.join() });
  return showTopics(request, page, services, TEXT(request.language).saved);
}

/** Every option is checked before any is saved. */
async function changesOf(
  request: Request,
  options: CommandOptions,
  services: Services,
): Promise<ServerSettings> {
  const [zone, pack, language] = ['timezone', 'pack', 'language'].map((name) =>
    options.getString(name),
  );
  const champion = options.getRole('champion');
  const staff = options.getRole('staff');
  if (staff?.id === request.scope) throw new Refusal(TEXT.say('everyoneAsStaff'));
  const channel =
    options.getChannel('channel') && (await requirePostable(request, options, services.guilds));
  return {
    ...(zone && { timeZone: requireTimeZone(zone) }),
    ...(pack && { pack: await requirePack(request, pack, services) }),
    ...(channel && { channel: { id: channel.id, language: request.ownLanguage } }),
    ...(champion && { champion: await requireGivable(request, champion.id, services) }),
    ...(staff && { staff: staff.id }),
    ...(language && { language: oneOf(LANGUAGES, language) }),
  };
}

function requireTimeZone(typed: string): string {
  const timeZone = findTimeZone(typed);
  if (!timeZone) throw new Refusal(TEXT.say('noSuchTimeZone'));
  return timeZone;
}

async function requirePack(
  { scope }: Request,
  typed: string,
  { library }: Services,
): Promise<string> {
  const pack = await library.require(scope, typed, true);
  if (pack.isHidden) throw new Refusal(TEXT.say('hiddenPack'));
  return pack.id;
}

async function requireGivable(
  request: Request,
  roleId: string,
  { guilds }: Services,
): Promise<string> {
  requireBot(request, guilds);
  const found = await guilds.rolesIn(request.scope, request.player.id);
  const role = found?.roles.find(({ id }) => id === roleId);
  if (!found || !role) throw new Refusal(TEXT.say('rolesUnread'));
  const canManageRoles = new PermissionsBitField(request.permissions.member).has('ManageRoles');
  const objection = objectionTo(role, { ...found.giver, canManageRoles });
  if (objection) throw new Refusal((language) => TEXT(language).objections[objection]);
  return roleId;
}

async function apply(request: Request, changes: ServerSettings, services: Services): Promise<void> {
  const { settings, schedules, seasons, log } = services;
  await settings.change(request.scope, changes);
  const ids = Object.entries({
    ...changes,
    ...(changes.channel && { channel: changes.channel.id }),
  });
  logAdmin(
    log,
    request,
    'settings',
    Object.fromEntries(ids.map(([name, id]) => [name, typeof id === 'string' ? id : 'default'])),
  );
  await schedules.followTimeZone(request.scope);
  if ('champion' in changes) await seasons.crown(request.scope);
}

async function screenFor(request: Request, isSaved: boolean, services: Services): Promise<Screen> {
  const { scope } = request;
  const { guilds, seasons } = services;
  const settings = services.settings.of(scope);
  const found = settings.champion ? await guilds.rolesIn(scope) : undefined;
  const role = found?.roles.find(({ id }) => id === settings.champion);
  const overview = {
    settings,
    timeZone: services.settings.timeZoneOf(scope),
    now: request.receivedAt,
    topics: await topicsOf(request, services),
    obstacle: found && obstacleTo(role, found.giver),
    closing: await seasons.closingOf(scope),
    inviteLink: guilds.inviteLink,
  };
  // The language may be the very setting that has just changed.
  const language = settings.language ?? request.ownLanguage;
  return settingsScreen(overview, language, isSaved);
}
