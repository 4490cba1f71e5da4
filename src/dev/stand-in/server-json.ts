// A server's parts, as the API and the gateway spell them.
import { OverwriteType, type APIRole, type RoleFlags } from 'discord.js';
import { BOT_USER } from './application.ts';
import { isThread } from './permissions.ts';
import type { Channel, Role, Server } from './server.ts';

const JOINED_AT = '2020-01-01T00:00:00.000Z';
/** Nobody who signs in owns a server. */
const OWNER_ID = '100000000000000002';

export function roleJson({ permissions, ...role }: Role): APIRole {
  return {
    ...role,
    permissions: String(permissions),
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    hoist: false,
    flags: 0 as RoleFlags,
  };
}

export function channelJson(server: Server, { id, name, type, denied }: Channel): object {
  const overwrite = { id: BOT_USER.id, type: OverwriteType.Member, allow: '0', deny: `${denied}` };
  const place = isThread(type)
    ? {
        parent_id: server.channel('general').id,
        thread_metadata: { archived: false, locked: false },
      }
    : { permission_overwrites: denied ? [overwrite] : [] };
  return { id, name, type, guild_id: server.id, ...place };
}

export function memberJson(server: Server, userId: string, nickname?: string): object {
  const roles = server.members.get(userId) ?? [];
  return { nick: nickname ?? null, roles, joined_at: JOINED_AT, flags: 0 };
}

export function serverJson(server: Server): object {
  return {
    id: server.id,
    name: 'Server',
    unavailable: false,
    owner_id: OWNER_ID,
    preferred_locale: 'en-US',
    joined_at: JOINED_AT,
    channels: [...server.channels.values()].map((channel) => channelJson(server, channel)),
    roles: [...server.roles.values()].map(roleJson),
    members: [{ ...memberJson(server, BOT_USER.id), user: BOT_USER }],
  };
}
