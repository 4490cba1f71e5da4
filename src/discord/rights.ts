import { type Interaction, PermissionFlagsBits } from 'discord.js';
import type { Request } from '../sessions/request.ts';

const { ManageGuild, ManageMessages, ModerateMembers } = PermissionFlagsBits;

export type Rights = Pick<Request, 'canManageServer' | 'isStaff' | 'isModerator' | 'roleIds'>;

/** What the sender of an interaction may do, in a server whose staff have `staffRoleId`. */
export function rightsOf(
  { member, memberPermissions }: Pick<Interaction, 'member' | 'memberPermissions'>,
  staffRoleId: string | undefined,
): Rights {
  const roles = member?.roles ?? [];
  const roleIds = Array.isArray(roles) ? roles : [...roles.cache.keys()];
  const canManageServer = memberPermissions?.has(ManageGuild) ?? false;
  const isStaff = canManageServer || roleIds.some((id) => id === staffRoleId);
  const isModerator =
    isStaff || (memberPermissions?.any(ManageMessages | ModerateMembers) ?? false);
  return { canManageServer, isStaff, isModerator, roleIds };
}
