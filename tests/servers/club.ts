import { expect } from 'vitest';
import { dailySeasonResult } from '../../src/games/daily/season.ts';
import { type Player, textOf } from '../play/player.ts';
import { openTable, type Table } from '../play/table.ts';

export const OWN_PACK = { name: 'own.csv', data: 'question,answer,wrong\nTwo and two?,4,5\n' };

export type Club = Awaited<ReturnType<typeof openClub>>;

/** One server and an admin who may give roles. It is noon UTC on Wednesday 4 March 2026. */
export async function openClub(settings: Record<string, string> = {}) {
  const table = await openTable(settings);
  const server = table.standIn.server();
  const admin = table.admin({ permissions: ['ManageGuild', 'ManageRoles'], roles: ['Moderators'] });
  const posts = (channel = 'general', where = server) =>
    table.standIn.messages(where.channel(channel).id).filter((each) => !each.interaction_metadata);
  return {
    table,
    server,
    admin,
    posts,
    texts: (channel?: string) => posts(channel).map(textOf),
    say: async (line: string) => (await admin.run(line)).text,
    /** Skips to a moment in UTC, where every timer that was due on the way runs once. */
    reach: async (moment: string) => {
      table.clock.jump(Date.parse(`${moment}Z`) - table.clock.now());
      await table.advance(0);
    },
    /** Gives the season points of a daily: five, and one for each right answer. */
    score: (player: Player, name: string, right: number, scope = server.id) => {
      const result = dailySeasonResult({ id: player.id, name }, right);
      return table.services.boards.record(scope, name, [result], (writes) =>
        table.store.save(writes),
      );
    },
  };
}

export function stamp(moment: string) {
  return `<t:${Date.parse(`${moment}Z`) / 1000}:f>`;
}

/**
 * Lets `ms` pass and kills the bot at its nth step: just before a save, or just before or after one
 * of its own calls takes effect. Resolves to false if it had fewer steps, and so still runs.
 */
export async function killAtStep(table: Table, nth: number, ms: number) {
  const never = new Promise<never>(() => {});
  let steps = 0;
  let reach = () => {};
  const reached = new Promise<true>((resolve) => (reach = () => resolve(true)));
  table.onSave = ([first]) => {
    if (first?.[0].startsWith('pulse:') || ++steps !== nth) return undefined;
    reach();
    return never;
  };
  const stop = table.standIn.faults.intercept(({ kind }) => {
    if (kind !== 'post' && kind !== 'role') return undefined;
    steps += 2;
    if (steps !== nth && steps - 1 !== nth) return undefined;
    setImmediate(reach);
    return { hold: never, when: steps === nth ? 'after' : 'before' };
  });
  table.clock.jump(ms);
  await table.clock.advance(0);
  const isKilled = await Promise.race([reached, table.settle().then(() => false)]);
  if (isKilled) await table.kill();
  table.onSave = undefined;
  stop();
  expect(isKilled).toBe(steps >= nth);
  return isKilled;
}
