export interface Role {
  readonly id: string;
  readonly isEveryone: boolean;
  /** It belongs to a bot or an integration. */
  readonly isManaged: boolean;
  readonly position: number;
}

/** What lets a member give roles: the permission, and a role above the one to give. */
export interface Giver {
  readonly canManageRoles: boolean;
  readonly isOwner: boolean;
  readonly roles: readonly Role[];
}

/** Why a role may not be chosen at all. An admin must not get through the bot what they could not give. */
export function objectionTo(
  role: Role,
  admin: Giver,
): 'everyone' | 'managed' | 'above-admin' | undefined {
  if (role.isEveryone) return 'everyone';
  if (role.isManaged) return 'managed';
  return admin.canManageRoles && outranks(admin, role) ? undefined : 'above-admin';
}

export type Obstacle = 'role-gone' | 'no-manage-roles' | 'above-bot';

/** What the server has to put right before the bot can give its chosen role. */
export function obstacleTo(role: Role | undefined, bot: Giver): Obstacle | undefined {
  if (!role) return 'role-gone';
  if (!bot.canManageRoles) return 'no-manage-roles';
  return outranks(bot, role) ? undefined : 'above-bot';
}

/** Every new role has position 1. Of two with one position, the older is the higher. */
function outranks({ isOwner, roles }: Giver, { id, position }: Role): boolean {
  const isAbove = (held: Role): boolean =>
    held.position === position ? BigInt(held.id) < BigInt(id) : held.position > position;
  return isOwner || roles.some(isAbove);
}
