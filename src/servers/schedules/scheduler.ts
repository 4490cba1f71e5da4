import pLimit from 'p-limit';
import { type Shards, shareOf } from '../../base/scope.ts';
import type { Game } from '../../engine/game.ts';
import { Alarm } from '../../sessions/alarm.ts';
import type { Guilds } from '../guilds.ts';
import { isSafeToSend, RETRY_PAUSE } from '../../sessions/once.ts';
import type { Runtime } from '../../sessions/runtime.ts';
import type { Session } from '../../sessions/session.ts';
import type { Sessions } from '../../sessions/sessions.ts';
import type { Settings } from '../settings.ts';
import { type DueRun, postInvitation, type Schedulable, startGame } from './posts.ts';
import { afterRun, type Fate, type Schedule, TOO_LATE } from './schedule.ts';
import type { Schedules } from './schedules.ts';

// Until someone presses, a live game is drawn through the bot's token twice in each 25-second round.
// So these take 12 of its 50 calls a second. Countdowns get what posts and roles leave.
const LIVE_AT_ONCE = 150;
// Enough to use those 50 on a slow network. More would only queue ahead of those games' edits.
const POSTED_AT_ONCE = 20;

type Games<Parts> = readonly (Game & { readonly schedule?: Schedulable<Parts> })[];

export interface SchedulerParts extends Runtime {
  readonly sessions: Sessions;
  readonly settings: Settings;
  readonly schedules: Schedules;
  readonly guilds: Guilds;
  readonly shards: Shards;
}

/** Carries out each schedule's runs, once each. */
export class Scheduler<Parts extends SchedulerParts> {
  readonly #parts: Parts;
  readonly #games: Games<Parts>;
  readonly #alarm: Alarm;
  readonly #limit = pLimit(POSTED_AT_ONCE);
  readonly #underWay = new Set<string>();
  /** The runs that have found no room for their game. */
  readonly #waiting = new WeakSet<Schedule['next']>();
  /** By the run's name, until they are saved. */
  readonly #fates = new Map<string, Fate>();
  /** By name, the runs whose game was saved, but whose lobby Discord has yet to confirm. */
  readonly #unconfirmed = new Set<string>();
  /** The channels whose game is being started. */
  readonly #starting = new Set<string>();

  constructor(parts: Parts, games: Games<Parts>) {
    this.#parts = parts;
    this.#games = games;
    this.#alarm = new Alarm(parts.clock, () => this.look());
  }

  /** Begins what is due, and looks again on every half minute from then on. */
  look(): void {
    const { clock, schedules, tasks } = this.#parts;
    const now = clock.now();
    this.#alarm.ringBy((Math.floor(now / RETRY_PAUSE) + 1) * RETRY_PAUSE);
    tasks.track(this.#endLeftOver(({ state }) => state.turn === 0));
    const due = [...schedules.scopes()].flatMap((scope) =>
      schedules
        .of(scope)
        .filter(
          ({ next, isPaused }) => (!isPaused && next.at <= now) || !schedules.isInTimeZone(scope),
        )
        .map(({ id, next }) => ({ scope, id, next })),
    );
    // A try that may be repeated only for a little while comes first, and then the longest wait.
    const urgency = ({ next }: (typeof due)[number]): number => (next.begunAt ? 0 : next.at);
    for (const { scope, id } of due.sort((a, b) => urgency(a) - urgency(b)))
      tasks.track(this.#queue(scope, id));
  }

  stop(): void {
    this.#alarm.stop();
  }

  isWaitingForRoom({ next }: Schedule): boolean {
    return this.#waiting.has(next);
  }

  /** A game stands still while the bot is down. One that has stood too long has lost its audience. */
  async #endLeftOver(isMeant: (session: Session) => boolean): Promise<void> {
    const { sessions } = this.#parts;
    for (const session of sessions.posted())
      if (session.paused >= TOO_LATE && isMeant(session)) await sessions.end(session.id, 'idle');
  }

  async #queue(scope: string, id: number): Promise<void> {
    const name = `${scope}:${id}`;
    if (this.#underWay.has(name)) return;
    this.#underWay.add(name);
    await this.#limit(() => this.#run(scope, id))
      .catch((err: unknown) =>
        this.#parts.log.warn({ err, scope, id }, 'A scheduled run was cut short.'),
      )
      .finally(() => this.#underWay.delete(name));
  }

  async #run(scope: string, id: number): Promise<void> {
    const { clock, schedules, tasks, log } = this.#parts;
    if (tasks.isStopping) return;
    await schedules.followTimeZone(scope);
    const schedule = schedules.find(scope, id);
    if (!schedule || schedule.isPaused || schedule.next.at > clock.now()) return;
    const run = this.#dueRun(scope, schedule);
    const fate = this.#fates.get(run.name) ?? (await this.#carryOut(run));
    if (!fate) return;
    this.#fates.set(run.name, fate);
    await schedules.revise(scope, id, (current) => afterRun(current, fate, clock.now()));
    this.#fates.delete(run.name);
    this.#unconfirmed.delete(run.name);
    log.debug({ scope, id, fate }, 'A scheduled run is over.');
    // After a long downtime, the run that follows a missed one may be due too.
    if (fate !== 'posted') await this.#run(scope, id);
  }

  #dueRun(scope: string, schedule: Schedule): DueRun {
    const { clock, schedules, settings } = this.#parts;
    return {
      ...schedule,
      scope,
      language: settings.of(scope).language ?? schedule.language,
      name: `schedule ${scope} ${schedule.id} ${schedule.next.day}`,
      markBegun: () =>
        schedules.revise(scope, schedule.id, (current) => ({
          ...current,
          next: { begunAt: clock.now(), ...current.next },
        })),
    };
  }

  /** Resolves to nothing if the run is to be looked at again. */
  async #carryOut(run: DueRun): Promise<Fate | undefined> {
    const { clock, guilds, isOnline, sessions, shards } = this.#parts;
    const { scope, kind, next, channelId } = run;
    const game = this.#games.find(({ name }) => name === kind);
    if (!game?.schedule) return 'missed';
    const { schedule } = game;
    await this.#endLeftOver(
      ({ post, startedAt }) => post?.channelId === channelId && startedAt < next.at,
    );
    const live = 'prepare' in schedule ? sessions.posted() : [];
    const begin = async (): Promise<Fate | undefined> => {
      const parts = this.#parts;
      if ('invitation' in schedule)
        return postInvitation(run, await schedule.invitation(run, parts), parts);
      const fate = await startGame(
        run,
        game,
        (random) => schedule.prepare(run, random, parts),
        sessions,
      );
      if (!fate) this.#unconfirmed.add(run.name);
      return fate;
    };
    // A live game's own record tells whether it has begun, even after a crash.
    if (live.some(({ post, startedAt }) => post?.channelId === channelId && startedAt >= next.at))
      return begin();
    if (next.begunAt === undefined) {
      if (clock.now() - next.at >= TOO_LATE) return this.#waiting.has(next) ? 'no-room' : 'missed';
    } else if (this.#unconfirmed.has(run.name) || !isSafeToSend(next.begunAt, clock.now()))
      return 'unsure';
    if (!isOnline() || guilds.presenceIn(scope) !== 'present') return undefined;
    if ('invitation' in schedule) return begin();

    const taken = new Set([...live.map(({ post }) => post?.channelId), ...this.#starting]);
    if (!taken.has(channelId) && taken.size >= shareOf(LIVE_AT_ONCE, shards)) {
      this.#waiting.add(next);
      return undefined;
    }
    this.#starting.add(channelId);
    return begin().finally(() => this.#starting.delete(channelId));
  }
}
