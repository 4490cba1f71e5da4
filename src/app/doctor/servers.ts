import { Client, DiscordAPIError, type GuildMember, type PermissionsString } from 'discord.js';
import * as v from 'valibot';
import type { BackOff } from '../../discord/back-off.ts';
import type { DiscordConfig } from '../../discord/installation.ts';
import { restOptions } from '../../discord/rest-options.ts';
import { parseJson } from '../../store/damage.ts';
import type { Row } from '../../store/database.ts';
import type { Check } from './check.ts';

export const SERVER_PREFIXES = ['schedules:', 'settings:'];

// Only what every format of the two records has, since the database may not be upgraded yet.
const DUTIES = v.object({
  schedules: v.optional(v.array(v.object({ channelId: v.string() })), []),
  channel: v.optional(v.object({ id: v.string() })),
  champion: v.optional(v.string()),
});

interface Duties {
  readonly channels: Set<string>;
  role?: string;
}

/** Whether the bot can post where it is meant to by itself, and give each champion's role. */
export async function* serverChecks(
  rows: readonly Row[],
  config: DiscordConfig,
  backOff: BackOff,
  botId: string,
): AsyncIterable<Check> {
  // It never logs in. It is here to work out permissions as Discord does.
  const client = new Client({ intents: [], rest: restOptions(config.apiUrl, backOff) });
  client.rest.setToken(config.token);
  try {
    for (const [guildId, { channels, role }] of dutiesIn(rows)) {
      const guild = await client.guilds.fetch(guildId).catch(absent);
      const bot = await guild?.members.fetch(botId).catch(absent);
      if (!bot) {
        yield { says: `The bot is no longer in server ${guildId}, so nothing is posted there.` };
        continue;
      }
      const where = `In ${bot.guild.name} (${guildId}),`;
      for (const id of channels) yield await postingCheck(where, bot, id);
      if (role) yield roleCheck(where, bot, role);
    }
  } finally {
    await client.destroy();
  }
}

function dutiesIn(rows: readonly Row[]): Map<string, Duties> {
  const byServer = new Map<string, Duties>();
  for (const { key, value } of rows) {
    const record = v.safeParse(DUTIES, parseJson(value));
    if (!record.success) continue;
    const { schedules, channel, champion } = record.output;
    const guildId = key.slice(key.indexOf(':') + 1);
    const duties = byServer.get(guildId) ?? { channels: new Set() };
    for (const { channelId } of schedules) duties.channels.add(channelId);
    if (channel) duties.channels.add(channel.id);
    duties.role ??= champion;
    if (duties.channels.size > 0 || duties.role) byServer.set(guildId, duties);
  }
  return byServer;
}

async function postingCheck(where: string, bot: GuildMember, id: string): Promise<Check> {
  const { channels } = bot.guild;
  const channel = await channels.fetch(id, { force: true }).catch(absent);
  if (!channel) {
    return {
      says: `${where} the bot can't see channel ${id} to post there.`,
      remedy:
        'Give it View Channel there, or add it to the thread. If the channel is gone, choose another in /schedule or /settings.',
    };
  }
  const says = (can: string): string => `${where} the bot ${can} post in #${channel.name}.`;
  // A thread takes its permissions from its parent.
  if (channel.isThread() && channel.parentId) await channels.fetch(channel.parentId);
  if (channel.isThread() && channel.locked)
    return { says: says("can't"), remedy: 'Unlock that thread, or choose another channel.' };
  const send = channel.isThread() ? 'SendMessagesInThreads' : 'SendMessages';
  const needed: PermissionsString[] = ['ViewChannel', send, 'EmbedLinks', 'AttachFiles'];
  const missing = channel.permissionsFor(bot)?.missing(needed) ?? needed;
  if (missing.length === 0) return { says: says('can') };
  const names = missing.map((name) => name.replace(/\B[A-Z]/g, ' $&').replace(' In ', ' in '));
  return { says: says("can't"), remedy: `Give it ${names.join(' and ')} there.` };
}

function roleCheck(where: string, bot: GuildMember, id: string): Check {
  const role = bot.guild.roles.cache.get(id);
  if (!role)
    return {
      says: `${where} the champion's role is gone.`,
      remedy: 'Choose another in /settings.',
    };
  const says = (can: string): string =>
    `${where} the bot ${can} give the champion's role, @${role.name}.`;
  if (!bot.permissions.has('ManageRoles'))
    return { says: says("can't"), remedy: "Give the bot's own role Manage Roles." };
  return bot.roles.highest.comparePositionTo(role) > 0
    ? { says: says('can') }
    : { says: says("can't"), remedy: "In the server's Roles, drag the bot's own role above it." };
}

function absent(error: unknown): undefined {
  if (error instanceof DiscordAPIError && [403, 404].includes(error.status)) return undefined;
  throw error;
}
