import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import * as v from 'valibot';
import { MINUTE, SECOND } from '../../base/clock.ts';
import { Locks } from '../../base/locks.ts';
import { isOurs, type Shards } from '../../base/scope.ts';
import type { BoardEntry, BoardName } from '../../engine/board.ts';
import { leaders } from '../../scores/bests.ts';
import { tops } from '../../scores/board-records.ts';
import { boardId } from '../../scores/board.ts';
import { CHAMPIONS_BOARD, SEASON_BOARD } from '../../scores/season.ts';
import { Alarm } from '../../sessions/alarm.ts';
import { DENIALS, type Outcome } from '../../sessions/channels.ts';
import type { Runtime } from '../../sessions/runtime.ts';
import { collection } from '../../store/collection.ts';
import { damagedKey } from '../../store/damage.ts';
import { part } from '../../store/shape.ts';
import type { Guilds } from '../guilds.ts';
import { isSafeToSend, RETRY_PAUSE } from '../../sessions/once.ts';
import type { Settings } from '../settings.ts';
import { holders, moveRole, takeRolesFrom } from './champion-role.ts';
import { podiumScreen } from './podium.ts';

/** How far the closing of a scope's latest season has got. It names no player. */
export interface Closing {
  /** YYYY-MM. Its champions are on record. */
  readonly month: string;
  /** The announcement, which has no outcome while it is being tried. */
  readonly post?: {
    readonly channelId: string;
    readonly begunAt: number;
    readonly outcome?: Outcome;
  };
  /** The last move of the role, which counts as `failed` until Discord has answered it all. */
  readonly role?: { readonly id?: string; readonly month: string; readonly outcome: Outcome };
}

const OUTCOME = v.picklist(['done', 'failed', ...DENIALS]);

export const closings = collection<Closing>({
  name: 'closing',
  shape: v.object({
    month: v.string(),
    post: v.optional(
      v.object({ channelId: v.string(), begunAt: v.number(), outcome: v.optional(OUTCOME) }),
    ),
    role: v.optional(
      part(v.object({ id: v.optional(v.string()), month: v.string(), outcome: OUTCOME })),
    ),
  }),
});

// Every zone's month turns on a quarter of an hour. The wait lets its last scores be saved.
const QUARTER = 15 * MINUTE;
export const LAST_SCORES = 5 * SECOND;
const CLOSED_AT_ONCE = 8;
const CHAMPIONS_PER_SAVE = 100;

interface SeasonParts extends Runtime {
  readonly settings: Settings;
  readonly guilds: Guilds;
  readonly shards: Shards;
}

/** Ends each month's season. Every step is saved or can be repeated, so a crash only delays it. */
export class Seasons {
  readonly #parts: SeasonParts;
  readonly #alarm: Alarm;
  readonly #locks = new Locks();
  readonly #limit = pLimit(CLOSED_AT_ONCE);
  /** The servers whose role may be in the wrong hands. */
  readonly #unsettled = new Set<string>();
  /** By scope, the months that have a board. The stored ones are added at the first look. */
  readonly #open = new Map<string, Set<string>>();
  #hasLooked = false;

  constructor(parts: SeasonParts) {
    this.#parts = parts;
    this.#alarm = new Alarm(parts.clock, () => parts.tasks.track(this.#look()));
    parts.boards.onScore((scope, name) => this.#note(scope, name));
    parts.records.onErase(holders, ({ scope }, playerId) => this.#dethrone(scope, playerId));
  }

  async start(): Promise<void> {
    for await (const { scope, record: closing } of this.#parts.records.scan(closings)) {
      if (isOurs(scope, this.#parts.shards) && !this.#isRoleSettled(scope, closing))
        this.#unsettled.add(scope);
    }
    this.#parts.tasks.track(this.#look());
  }

  stop(): void {
    this.#alarm.stop();
  }

  closingOf(scope: string): Promise<Closing | undefined> {
    return this.#parts.records.get(closings, scope);
  }

  /** Moves the role at once, after an admin has chosen it or has removed a champion. */
  crown(scope: string): Promise<void> {
    return this.#attempt(scope, () => this.#crown(scope));
  }

  /** Takes back the role of a player who is being erased. */
  async #dethrone(scope: string, playerId: string): Promise<void> {
    if (this.#parts.guilds.presenceIn(scope) === 'present')
      await this.#locks.hold(scope, () => takeRolesFrom(scope, playerId, this.#parts));
  }

  async #look(): Promise<void> {
    const { clock, log } = this.#parts;
    this.#alarm.ringBy(
      (Math.floor((clock.now() - LAST_SCORES) / QUARTER) + 1) * QUARTER + LAST_SCORES,
    );
    const ended = await this.#ended().catch((err: unknown) => {
      log.warn({ err }, 'The seasons could not be read.');
      this.#retry();
      return new Map<string, string[]>();
    });
    await this.#limit.map(new Set([...ended.keys(), ...this.#unsettled]), (scope) =>
      this.#attempt(scope, async () => {
        for (const month of ended.get(scope) ?? [])
          if (!(await this.#close(scope, month))) return this.#retry();
        const closing = await this.closingOf(scope);
        if (closing && !this.#isRoleSettled(scope, closing)) await this.#crown(scope);
        else this.#unsettled.delete(scope);
      }),
    );
  }

  #note(scope: string, { game, variant }: BoardName): void {
    if (game === SEASON_BOARD.game && isOurs(scope, this.#parts.shards))
      this.#open.set(scope, (this.#open.get(scope) ?? new Set<string>()).add(variant));
  }

  /** Each scope's months that are over, oldest first. */
  async #ended(): Promise<Map<string, string[]>> {
    const { store, clock, settings } = this.#parts;
    const stored = `${tops.name}:`;
    for (const prefix of this.#hasLooked ? [] : [stored, damagedKey(stored)]) {
      for await (const [key] of store.scan(prefix, SEASON_BOARD.game)) {
        const [scope = '', , game = '', variant = ''] = key.slice(prefix.length).split(':');
        this.#note(scope, { game, variant });
      }
    }
    this.#hasLooked = true;
    const ended = new Map<string, string[]>();
    for (const [scope, months] of this.#open) {
      const current = settings
        .calendarOf(scope)(clock.now() - LAST_SCORES)
        .slice(0, 7);
      const over = [...months].filter((month) => month < current);
      if (over.length > 0) ended.set(scope, over.sort());
    }
    return ended;
  }

  async #attempt(scope: string, step: () => Promise<void>): Promise<void> {
    const { tasks, log } = this.#parts;
    if (tasks.isStopping) return;
    await this.#locks.hold(scope, step).catch((err: unknown) => {
      log.warn({ err, scope }, 'The end of a season was cut short, and will be tried again.');
      this.#unsettled.add(scope);
      this.#retry();
    });
  }

  #retry(): void {
    this.#alarm.ringBy(this.#parts.clock.now() + RETRY_PAUSE);
  }

  /** Resolves to whether it is done. The board goes last, since the podium is read from it. */
  async #close(scope: string, month: string): Promise<boolean> {
    const { boards } = this.#parts;
    const season = { ...SEASON_BOARD, variant: month };
    const entries = await boards.entries(scope, season, 'all');
    if (entries.length > 0) {
      const last = await this.closingOf(scope);
      const closing = last && last.month >= month ? last : await this.#record(scope, season, last);
      if (closing.month === month && !(await this.#announce(scope, season, entries, closing)))
        return false;
    }
    await boards.delete(scope, boardId(season));
    const open = this.#open.get(scope);
    if (open?.delete(month) && open.size === 0) this.#open.delete(scope);
    return true;
  }

  async #record(scope: string, season: BoardName, last: Closing | undefined): Promise<Closing> {
    const { boards, store } = this.#parts;
    const closing = { month: season.variant, role: last?.role };
    const scores = (await leaders(boards, scope, season)).map(({ player, figures }) => ({
      player,
      figures: { month: figureOf(closing.month), points: figures['points'] },
    }));
    // Recording a champion again changes nothing, so the closing can follow the last of them.
    while (scores.length > 0) {
      const result = { board: CHAMPIONS_BOARD, scores: scores.splice(0, CHAMPIONS_PER_SAVE) };
      await boards.record(scope, closing.month, [result], (writes) => store.save(writes));
      await nextTurn();
    }
    await store.save(closings.put(scope, '', closing));
    return closing;
  }

  /** Resolves to false if it is to be tried again. */
  async #announce(
    scope: string,
    season: BoardName,
    entries: readonly BoardEntry[],
    closing: Closing,
  ): Promise<boolean> {
    const { boards, channels, clock, guilds, settings, store } = this.#parts;
    const { channel, language } = settings.of(scope);
    if (!channel || closing.post?.outcome || guilds.presenceIn(scope) === 'absent') return true;
    if (!this.#isReachable(scope)) return false;
    const post = closing.post ?? { channelId: channel.id, begunAt: clock.now() };
    const save = (outcome?: Outcome): Promise<void> =>
      store.save(closings.put(scope, '', { ...closing, post: { ...post, outcome } }));
    if (!isSafeToSend(post.begunAt, clock.now())) {
      await save('failed');
      return true;
    }
    await save();
    const rules = boards.rulesOf(season);
    const champions = await leaders(boards, scope, season);
    const screen = podiumScreen(rules, season, entries, champions, language ?? channel.language);
    const nonce = `season ${scope} ${closing.month}`;
    const { outcome } = await channels.post(post.channelId, screen, { nonce });
    if (outcome !== 'failed') await save(outcome);
    return outcome !== 'failed';
  }

  async #crown(scope: string): Promise<void> {
    const { boards, guilds, settings, store } = this.#parts;
    const closing = await this.closingOf(scope);
    if (!closing) return;
    this.#unsettled.add(scope);
    // Should the bot return, the next quarter of an hour sees to it.
    if (guilds.presenceIn(scope) === 'absent') return;
    if (!this.#isReachable(scope)) return this.#retry();

    const { month } = closing;
    const id = settings.of(scope).champion;
    const champions = (await leaders(boards, scope, CHAMPIONS_BOARD))
      .filter(({ figures }) => figures['month'] === figureOf(month))
      .map(({ player }) => player.id);
    const save = (outcome: Outcome): Promise<void> =>
      store.save(closings.put(scope, '', { ...closing, role: { id, month, outcome } }));
    await save('failed');
    const outcome = await moveRole(scope, id, champions, this.#parts);
    if (outcome === 'failed') return this.#retry();
    await save(outcome);
    this.#unsettled.delete(scope);
  }

  #isRoleSettled(scope: string, { month, role }: Closing): boolean {
    const id = this.#parts.settings.of(scope).champion;
    if (!role) return id === undefined;
    return role.id === id && role.month === month && role.outcome !== 'failed';
  }

  #isReachable(scope: string): boolean {
    return this.#parts.isOnline() && this.#parts.guilds.presenceIn(scope) === 'present';
  }
}

function figureOf(month: string): number {
  return Number(month.replace('-', ''));
}
