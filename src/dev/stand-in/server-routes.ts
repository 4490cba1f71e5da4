// What the bot does without an interaction: posts, edits and roles.
import { ChannelType } from 'discord.js';
import { MINUTE, type Clock } from '../../base/clock.ts';
import { ApiError } from './api-error.ts';
import { BOT_USER } from './application.ts';
import { isAbsent, record, text, type Fields } from './fields.ts';
import type { Identity } from './identity.ts';
import type { Messages } from './messages.ts';
import { allows, maySend } from './permissions.ts';
import { api, type Call, type Route } from './route.ts';
import { channelJson, memberJson, roleJson, serverJson } from './server-json.ts';
import type { Server } from './server.ts';
import type { Access, Servers } from './servers.ts';
import { MessageFlag, type Message } from './wire.ts';

export interface ServerParts {
  readonly clock: Clock;
  readonly servers: Servers;
  readonly messages: Messages;
  readonly people: ReadonlyMap<string, Identity>;
}

/** Discord says only "a few minutes". */
const NONCE_LIFE = 2 * MINUTE;

const CHANNEL = '/channels/(?<channel>\\d+)';
const MESSAGE = api(`${CHANNEL}/messages/(?<message>\\d+)`);
const SERVER = '/guilds/(?<guild>\\d+)';
const MEMBER = `${SERVER}/members/(?<user>\\d+)`;
const MEMBER_ROLE = api(`${MEMBER}/roles/(?<role>\\d+)`);

export function serverRoutes({ clock, servers, messages, people }: ServerParts): Route[] {
  /** In order of age. */
  const byNonce = new Map<string, { readonly at: number; readonly message: Message }>();

  const accessOf = ({ params }: Call): Access => servers.reachChannel(params['channel'] ?? '');
  const serverOf = ({ params }: Call): Server => servers.reach(params['guild'] ?? '');

  /** Without Embed Links, embeds vanish and nothing says so. */
  function permitted({ body }: Call, { permissions }: Access): Fields {
    if (body.uploads.length > 0 && !allows(permissions, 'AttachFiles')) throw new ApiError(50013);
    const fields = record(body.json, 'body');
    return allows(permissions, 'EmbedLinks') ? fields : { ...fields, embeds: [] };
  }

  function post(call: Call): Message {
    const access = accessOf(call);
    const { id, type } = access.channel;
    if (type === ChannelType.GuildForum) throw new ApiError(40058);
    if (!maySend(access.permissions, type)) throw new ApiError(50013);
    const fields = permitted(call, access);
    const { nonce: given } = fields;
    const nonce = text(typeof given === 'number' ? String(given) : given, 'nonce', 0, 25);
    for (const [old, { at }] of byNonce) {
      if (clock.now() - at <= NONCE_LIFE) break;
      byNonce.delete(old);
    }
    const earlier = fields['enforce_nonce'] === true ? byNonce.get(nonce)?.message : undefined;
    if (earlier) return messages.get(earlier.id) ?? earlier;
    const flags = Number(fields['flags'] ?? 0) & ~MessageFlag.ephemeral;
    const message = messages.create({ channelId: id }, { ...fields, flags }, call.body.uploads);
    if (!isAbsent(given) && !byNonce.has(nonce)) byNonce.set(nonce, { at: clock.now(), message });
    return message;
  }

  /** A channel's routes know nothing of its ephemeral messages. */
  function target(call: Call): Message {
    const { channel } = accessOf(call);
    const message = messages.get(call.params['message'] ?? '');
    if (message?.channel_id !== channel.id || message.flags & MessageFlag.ephemeral) {
      throw new ApiError(10008);
    }
    return message;
  }

  function edit(call: Call): Message {
    return messages.edit(target(call).id, permitted(call, accessOf(call)), call.body.uploads);
  }

  function describeChannel(call: Call): object {
    const { server, channel } = accessOf(call);
    return server ? channelJson(server, channel) : { id: channel.id, type: channel.type };
  }

  function memberOf(call: Call): string {
    const { user = '' } = call.params;
    if (!serverOf(call).members.has(user)) throw new ApiError(10007);
    return user;
  }

  function describeMember(call: Call): object {
    const id = memberOf(call);
    return { ...memberJson(serverOf(call), id), user: people.get(id)?.user ?? BOT_USER };
  }

  /** The role that a request names, if the bot may give and take it. */
  function manageableRole(call: Call): string {
    const server = serverOf(call);
    const role = server.roles.get(call.params['role'] ?? '');
    if (!role || role.id === server.id) throw new ApiError(10011);
    const isBelowBot = server
      .rolesOf(BOT_USER.id)
      .some(({ id, position }) =>
        position === role.position ? BigInt(id) < BigInt(role.id) : position > role.position,
      );
    if (!allows(server.botPermissions(), 'ManageRoles') || role.managed || !isBelowBot) {
      throw new ApiError(50013);
    }
    return role.id;
  }

  const remove = (call: Call): void => messages.delete(target(call).id);
  const give = (call: Call): void => serverOf(call).giveRole(memberOf(call), manageableRole(call));
  const take = (call: Call): void => serverOf(call).takeRole(memberOf(call), manageableRole(call));
  const listRoles = (call: Call): object => [...serverOf(call).roles.values()].map(roleJson);

  /** Discord leaves @everyone out. */
  function countMembers(call: Call): object {
    const { id: everyone, roles, members } = serverOf(call);
    const held = [...members.values()].flat();
    const ids = [...roles.keys()].filter((id) => id !== everyone);
    return Object.fromEntries(ids.map((id) => [id, held.filter((each) => each === id).length]));
  }

  return [
    { kind: 'post', method: 'POST', path: api(`${CHANNEL}/messages`), apply: post },
    { kind: 'channel-edit', method: 'PATCH', path: MESSAGE, apply: edit },
    { kind: 'channel-delete', method: 'DELETE', path: MESSAGE, apply: remove },
    { kind: 'role', method: 'PUT', path: MEMBER_ROLE, apply: give },
    { kind: 'role', method: 'DELETE', path: MEMBER_ROLE, apply: take },
    { kind: 'read', method: 'GET', path: MESSAGE, apply: target },
    { kind: 'read', method: 'GET', path: api(CHANNEL), apply: describeChannel },
    { kind: 'read', method: 'GET', path: api(MEMBER), apply: describeMember },
    { kind: 'read', method: 'GET', path: api(`${SERVER}/roles`), apply: listRoles },
    {
      kind: 'read',
      method: 'GET',
      path: api(`${SERVER}/roles/member-counts`),
      apply: countMembers,
    },
    { kind: 'read', method: 'GET', path: api(SERVER), apply: (call) => serverJson(serverOf(call)) },
  ];
}
