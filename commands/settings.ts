import { PermissionFlagsBits, PermissionsBitField } from 'discord.js';
import type { Command, Services } from '../src/app/services.ts';
import { logAdmin } from '../src/discord/admin-log.ts';
import { type CommandOptions, onManager, requireManager } from '../src/discord/command.ts';
import { choiceOption, oneOf, slashCommand, suggestedOption } from '../src/discord/definitions.ts';
import { packSuggestions } from '../src/discord/pack-options.ts';
import { channelOption, requireBot, requirePostable, roleOption } from '../src/discord/posting.ts';
import type { Screen } from '../src/engine/screen.ts';
import { objectionTo, obstacleTo } from '../src/servers/seasons/role-obstacle.ts';
import { RESET, settingOf, settingsScreen } from '../src/servers/settings-screen.ts';
import type { ServerSettings } from '../src/servers/settings.ts';
import { TEXT } from '../src/servers/text/index.ts';
import { findTimeZone, TIME_ZONES } from '../src/servers/time-zones.ts';
import type { Request } from '../src/sessions/request.ts';
import { LANGUAGES } from '../src/text/language.ts';
import { Refusal } from '../src/text/refusal.ts';

const ZONE_SUGGESTIONS = TIME_ZONES.map(({ id, cities }) => ({
  name: `${cities.join(', ')} · ${id}`,
  value: id,
}));

export const settingsCommand: Command = {
  definition: slashCommand('settings', TEXT.say('command'))
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addStringOption(suggestedOption('timezone', TEXT.say('timezoneOption')))
    .addStringOption(suggestedOption('pack', TEXT.say('packOption')))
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

  suggest: async ({ option, scope, language }, { library }) =>
    option === 'timezone' ? ZONE_SUGGESTIONS : packSuggestions(await library.list(scope), language),

  controls: [
    onManager(RESET, async (request, { option }, services) => {
      await apply(request, { [settingOf(option)]: undefined }, services);
      return request.update(await screenFor(request, true, services));
    }),
  ],
};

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
  const { guilds, library, seasons } = services;
  const settings = services.settings.of(scope);
  const pack = settings.pack ? await library.byId(scope, settings.pack) : undefined;
  const found = settings.champion ? await guilds.rolesIn(scope) : undefined;
  const role = found?.roles.find(({ id }) => id === settings.champion);
  const overview = {
    settings,
    timeZone: services.settings.timeZoneOf(scope),
    pack: pack?.isHidden ? undefined : pack,
    obstacle: found && obstacleTo(role, found.giver),
    closing: await seasons.closingOf(scope),
    inviteLink: guilds.inviteLink,
  };
  // The language may be the very setting that has just changed.
  const language = settings.language ?? request.ownLanguage;
  return settingsScreen(overview, language, isSaved ? TEXT(language).saved : undefined);
}
