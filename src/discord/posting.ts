import {
  ChannelType,
  PermissionsBitField,
  type PermissionResolvable,
  SlashCommandChannelOption,
  SlashCommandRoleOption,
} from 'discord.js';
import { TEXT } from '../servers/text/index.ts';
import type { Request } from '../sessions/request.ts';
import type { Phrase } from '../text/language.ts';
import { Refusal } from '../text/refusal.ts';
import type { CommandOptions } from './command.ts';
import { described } from './definitions.ts';
import type { GuildDirectory } from './guild-directory.ts';

// The options that name where the bot is to post by itself, and whom that concerns.

const THREADS: readonly unknown[] = [
  ChannelType.PublicThread,
  ChannelType.PrivateThread,
  ChannelType.AnnouncementThread,
];

export function channelOption(description: Phrase): SlashCommandChannelOption {
  return described(new SlashCommandChannelOption(), 'channel', description).addChannelTypes(
    ChannelType.GuildText,
    ChannelType.GuildAnnouncement,
    ChannelType.PublicThread,
  );
}

export function roleOption(name: string, description: Phrase): SlashCommandRoleOption {
  return described(new SlashCommandRoleOption(), name, description);
}

export function requireBot({ scope }: Request, guilds: GuildDirectory): void {
  if (guilds.presenceIn(scope) === 'absent')
    throw new Refusal(TEXT.say('botAbsent', guilds.inviteLink));
}

/** The `channel` option or else the request's own channel, unless the bot may not post there. */
export async function requirePostable(
  request: Request,
  options: CommandOptions,
  guilds: GuildDirectory,
): Promise<{ id: string; canPingAnyRole: boolean }> {
  requireBot(request, guilds);
  const chosen = options.getChannel('channel');
  const id = chosen?.id ?? request.channelId;
  const bits = chosen && 'app_permissions' in chosen ? chosen.app_permissions : undefined;
  const granted = new PermissionsBitField(
    (bits ?? request.permissions.bot) as PermissionResolvable,
  );
  // A command's own channel comes without its type, and asking about a hidden one would be refused.
  const type = chosen?.type ?? (granted.has('ViewChannel') ? await guilds.typeOf(id) : undefined);
  if (type === 'hidden') throw new Refusal(TEXT.say('threadHidden', `<#${id}>`));
  const send = THREADS.includes(type) ? 'SendMessagesInThreads' : 'SendMessages';
  const needed = ['ViewChannel', send, 'EmbedLinks', 'AttachFiles'] as const;
  const missing = needed.filter((permission) => !granted.has(permission));
  if (missing.length === 0) return { id, canPingAnyRole: granted.has('MentionEveryone') };
  throw new Refusal((language) => {
    const words = TEXT(language);
    const names = missing.map((permission) => `**${words.permissions[permission]}**`);
    return words.cannotPost(`<#${id}>`, names, guilds.inviteLink);
  });
}
