import * as v from 'valibot';
import { type Calendar, calendarFor } from '../base/calendar.ts';
import type { Clock } from '../base/clock.ts';
import { Locks } from '../base/locks.ts';
import { collection } from '../store/collection.ts';
import type { RecordStore } from '../store/record-store.ts';
import { part } from '../store/shape.ts';
import { type Language, languageOf, LANGUAGES } from '../text/language.ts';
import { findTimeZone } from './time-zones.ts';

/** What a server's admins have chosen. What they have not is absent. */
export interface ServerSettings {
  readonly timeZone?: string;
  /** The id of the default pack. */
  readonly pack?: string;
  /** Where seasons are announced, and the language of the admin who chose it. */
  readonly channel?: { readonly id: string; readonly language: Language };
  /** The id of the role that a season's winner gets. */
  readonly champion?: string;
  /** The id of the role that may run packs and games as a manager does. */
  readonly staff?: string;
  readonly language?: Language;
  /** By pack, the ids of the categories that are switched off. A category that is added is thus on. */
  readonly topicsOff?: Readonly<Record<string, readonly string[]>>;
}

interface StoredSettings extends ServerSettings {
  /** A month that had begun `at` a change of time zone. The one before is over, and stays over. */
  readonly begun?: { readonly firstDay: string; readonly at: number };
}

const TIME_ZONE = v.pipe(
  v.string(),
  v.check((name) => findTimeZone(name) !== undefined),
);
const FIELDS = v.object({
  timeZone: part(TIME_ZONE),
  pack: part(v.string()),
  channel: part(v.object({ id: v.string(), language: v.picklist(LANGUAGES) })),
  champion: part(v.string()),
  staff: part(v.string()),
  topicsOff: part(v.record(v.string(), v.array(v.string()))),
  language: part(v.picklist(LANGUAGES)),
  begun: part(v.object({ firstDay: v.string(), at: v.number() })),
});

export const serverSettings = collection<StoredSettings>({
  name: 'settings',
  shape: v.pipe(
    v.custom<StoredSettings>((stored) => !Array.isArray(stored)),
    v.partial(FIELDS),
  ),
});

/** Every server's settings, kept in memory because each interaction needs them at once. */
export class Settings {
  readonly #records: RecordStore;
  readonly #clock: Clock;
  readonly hostTimeZone: string;
  readonly #byScope = new Map<string, StoredSettings>();
  readonly #calendars = new Map<string, Calendar>();
  readonly #locks = new Locks();

  constructor(records: RecordStore, clock: Clock, hostTimeZone: string) {
    this.#records = records;
    records.onRemove((scope) => this.#byScope.delete(scope));
    this.#clock = clock;
    this.hostTimeZone = hostTimeZone;
  }

  async load(): Promise<void> {
    for await (const { scope, record } of this.#records.scan(serverSettings))
      this.#byScope.set(scope, record);
  }

  of(scope: string): ServerSettings {
    return this.#byScope.get(scope) ?? {};
  }

  /** The ids of the categories that a game leaves out, where it draws on this pack as the default. */
  topicsOff(scope: string, packId: string): readonly string[] {
    return this.of(scope).topicsOff?.[packId] ?? [];
  }

  timeZoneOf(scope: string): string {
    return this.of(scope).timeZone ?? this.hostTimeZone;
  }

  calendarOf(scope: string): Calendar {
    const dayOf = this.#calendarIn(this.timeZoneOf(scope));
    const { begun } = this.#byScope.get(scope) ?? {};
    if (!begun) return dayOf;
    return (moment) =>
      moment >= begun.at && dayOf(moment) < begun.firstDay ? begun.firstDay : dayOf(moment);
  }

  /** The server's language if it has set one, and otherwise that of the user's `locale`. */
  languageFor(scope: string, locale: string): Language {
    return this.of(scope).language ?? languageOf(locale);
  }

  /** A setting that is given as `undefined` is reset. */
  change(scope: string, changes: ServerSettings): Promise<void> {
    return this.#locks.hold(scope, async () => {
      const at = this.#clock.now();
      const chosen = { ...this.of(scope), ...changes };
      const firstDay = this.calendarOf(scope)(at).replace(/\d\d$/, '01');
      const isBackAMonth = this.#calendarIn(chosen.timeZone ?? this.hostTimeZone)(at) < firstDay;
      const settings = { ...chosen, begun: isBackAMonth ? { firstDay, at } : undefined };
      await this.#records.update(serverSettings, scope, '', () => settings);
      this.#byScope.set(scope, settings);
    });
  }

  #calendarIn(timeZone: string): Calendar {
    const calendar = this.#calendars.get(timeZone) ?? calendarFor(timeZone);
    this.#calendars.set(timeZone, calendar);
    return calendar;
  }
}
