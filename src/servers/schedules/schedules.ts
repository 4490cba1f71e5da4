import * as v from 'valibot';
import type { Clock } from '../../base/clock.ts';
import { Locks } from '../../base/locks.ts';
import { isOurs, type Shards } from '../../base/scope.ts';
import { DENIALS } from '../../sessions/channels.ts';
import { collection } from '../../store/collection.ts';
import type { RecordStore } from '../../store/record-store.ts';
import { part } from '../../store/shape.ts';
import { LANGUAGES } from '../../text/language.ts';
import { Refusal } from '../../text/refusal.ts';
import type { Settings } from '../settings.ts';
import {
  coincide,
  DAYS,
  MOST_SCHEDULES,
  movedTo,
  OWN_FATES,
  type Plan,
  resumed,
  runAfter,
  type Schedule,
} from './schedule.ts';
import { TEXT } from './text/index.ts';

interface Timetable {
  readonly lastId: number;
  readonly schedules: readonly Schedule[];
}

// `isoDate` alone would take 30 February.
const REAL_DAY = v.pipe(
  v.string(),
  v.isoDate(),
  v.check((day) => new Date(day).getUTCDate() === Number(day.slice(-2))),
);
const SCHEDULE = v.object({
  id: v.number(),
  kind: v.string(),
  time: v.pipe(v.string(), v.isoTime()),
  days: v.picklist(DAYS),
  channelId: v.string(),
  pingRoleId: v.optional(v.string()),
  language: v.picklist(LANGUAGES),
  pack: v.optional(v.string()),
  category: v.optional(v.string()),
  rounds: v.optional(v.number()),
  allowHidden: v.optional(v.boolean()),
  next: v.object({
    day: REAL_DAY,
    at: v.number(),
    timeZone: v.string(),
    begunAt: v.optional(v.number()),
  }),
  last: v.optional(v.object({ at: v.number(), fate: v.picklist([...OWN_FATES, ...DENIALS]) })),
  isPaused: v.optional(v.boolean()),
});

export const timetables = collection<Timetable>({
  name: 'schedules',
  shape: v.object({ lastId: v.number(), schedules: v.array(part(SCHEDULE)) }),
});

/** The schedules of this process's servers. No other process writes them, so it keeps them in memory. */
export class Schedules {
  readonly #clock: Clock;
  readonly #settings: Settings;
  readonly #records: RecordStore;
  readonly #byScope = new Map<string, Timetable>();
  readonly #locks = new Locks();

  constructor(records: RecordStore, clock: Clock, settings: Settings) {
    this.#clock = clock;
    this.#settings = settings;
    this.#records = records;
    records.onRemove((scope) => this.#byScope.delete(scope));
  }

  async load(shards: Shards): Promise<void> {
    for await (const { scope, record } of this.#records.scan(timetables))
      if (isOurs(scope, shards)) this.#byScope.set(scope, record);
  }

  scopes(): Iterable<string> {
    return this.#byScope.keys();
  }

  of(scope: string): readonly Schedule[] {
    return this.#byScope.get(scope)?.schedules ?? [];
  }

  find(scope: string, id: number): Schedule | undefined {
    return this.of(scope).find((schedule) => schedule.id === id);
  }

  /** Resolves to the new schedule's id. */
  async add(scope: string, plan: Plan): Promise<number> {
    const { lastId } = await this.#change(scope, ({ lastId, schedules }) => {
      const twin = schedules.find((schedule) => coincide(schedule, plan));
      if (twin) throw new Refusal(TEXT.say('twin', twin.id));
      if (schedules.length >= MOST_SCHEDULES) throw new Refusal(TEXT.say('full', MOST_SCHEDULES));
      const next = runAfter(plan, this.#settings.timeZoneOf(scope), this.#clock.now());
      return { lastId: lastId + 1, schedules: [...schedules, { ...plan, id: lastId + 1, next }] };
    });
    return lastId;
  }

  /** `change` gives `undefined` to remove the schedule. It is not called for one that is gone. */
  async revise(
    scope: string,
    id: number,
    change: (schedule: Schedule) => Schedule | undefined,
  ): Promise<void> {
    await this.#change(scope, ({ lastId, schedules }) => ({
      lastId,
      schedules: schedules.flatMap((each) => (each.id === id ? (change(each) ?? []) : each)),
    }));
  }

  resume(scope: string, id: number): Promise<void> {
    return this.revise(scope, id, (schedule) =>
      schedule.isPaused
        ? resumed(schedule, this.#settings.timeZoneOf(scope), this.#clock.now())
        : schedule,
    );
  }

  isInTimeZone(scope: string): boolean {
    return this.of(scope).every(({ next }) => next.timeZone === this.#settings.timeZoneOf(scope));
  }

  /** Moves the next runs, if the server's time zone or the host's has changed. */
  async followTimeZone(scope: string): Promise<void> {
    if (this.isInTimeZone(scope)) return;
    await this.#change(scope, ({ lastId, schedules }) => ({
      lastId,
      schedules: schedules.map((each) =>
        movedTo(this.#settings.timeZoneOf(scope), each, this.#clock.now()),
      ),
    }));
  }

  #change(scope: string, change: (timetable: Timetable) => Timetable): Promise<Timetable> {
    return this.#locks.hold(scope, async () => {
      const timetable = change(this.#byScope.get(scope) ?? { lastId: 0, schedules: [] });
      await this.#records.update(timetables, scope, '', () => timetable);
      this.#byScope.set(scope, timetable);
      return timetable;
    });
  }
}
