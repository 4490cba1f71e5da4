import * as v from 'valibot';
import type { Outcome } from '../../sessions/channels.ts';
import type { Runtime } from '../../sessions/runtime.ts';
import { collection } from '../../store/collection.ts';
import type { Guilds } from '../guilds.ts';

interface Holder {
  readonly playerId: string;
  readonly roleIds: readonly string[];
}

/** By player, the roles that the bot may have given them. It cannot list a role's members. */
export const holders = collection<Holder>({
  name: 'champion-role',
  shape: v.object({ playerId: v.string(), roleIds: v.array(v.string()) }),
  players: ({ playerId }) => [playerId],
  about: ({ roleIds }) => roleIds,
});

interface RoleParts extends Pick<Runtime, 'channels' | 'records'> {
  readonly guilds: Guilds;
}

/**
 * Leaves `roleId` with `champions`, and takes back every other role that the bot has given. A role
 * is noted before it is given and struck off after it is taken, so this can be repeated at any point.
 */
export async function moveRole(
  guildId: string,
  roleId: string | undefined,
  champions: readonly string[],
  parts: RoleParts,
): Promise<Outcome> {
  const outcomes: Outcome[] = [];
  for (const { record } of await parts.records.list(holders, guildId)) {
    const { playerId, roleIds } = record;
    const stale = roleIds.filter((id) => id !== roleId || !champions.includes(playerId));
    outcomes.push(...(await takeBack(guildId, playerId, stale, parts)));
  }
  for (const userId of champions) {
    const outcome = roleId ? await give(guildId, userId, roleId, parts) : 'done';
    if (outcome === 'done' || outcome === 'member-gone') continue;
    // The other champions would be refused in the same way.
    outcomes.unshift(outcome);
    break;
  }
  return outcomes.includes('failed') ? 'failed' : (outcomes[0] ?? 'done');
}

/** Before a player is erased, since afterwards nothing says that they hold a role. */
export async function takeRolesFrom(
  guildId: string,
  userId: string,
  parts: RoleParts,
): Promise<void> {
  const holder = await parts.records.get(holders, guildId, userId);
  await takeBack(guildId, userId, holder?.roleIds ?? [], parts);
}

/** A role that the player has from anyone else is not noted, and so is never taken away. */
async function give(
  guildId: string,
  userId: string,
  roleId: string,
  parts: RoleParts,
): Promise<Outcome> {
  const held = await parts.guilds.roleIdsOf(guildId, userId);
  if (!held) return 'failed';
  if (held.includes(roleId)) return 'done';
  await note(guildId, userId, roleId, true, parts);
  const outcome = await parts.channels.giveRole({ guildId, userId, roleId });
  if (outcome !== 'done' && outcome !== 'failed') await note(guildId, userId, roleId, false, parts);
  return outcome;
}

/** Resolves to what went wrong. */
async function takeBack(
  guildId: string,
  userId: string,
  roleIds: readonly string[],
  parts: RoleParts,
): Promise<Outcome[]> {
  const setbacks: Outcome[] = [];
  for (const roleId of roleIds) {
    const outcome = await parts.channels.takeRole({ guildId, userId, roleId });
    if (outcome === 'done' || outcome === 'member-gone' || outcome === 'role-gone')
      await note(guildId, userId, roleId, false, parts);
    else setbacks.push(outcome);
  }
  return setbacks;
}

async function note(
  guildId: string,
  playerId: string,
  roleId: string,
  isGiven: boolean,
  { records }: RoleParts,
): Promise<void> {
  await records.update(holders, guildId, playerId, (holder) => {
    const others = holder?.roleIds.filter((id) => id !== roleId) ?? [];
    const roleIds = isGiven ? [...others, roleId] : others;
    return roleIds.length > 0 ? { playerId, roleIds } : undefined;
  });
}
