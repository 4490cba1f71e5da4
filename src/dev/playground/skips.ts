import { monthEnd } from '../../base/calendar.ts';
import { SECOND } from '../../base/clock.ts';
import type { Schedules } from '../../servers/schedules/schedules.ts';
import { LAST_SCORES } from '../../servers/seasons/seasons.ts';
import type { Settings } from '../../servers/settings.ts';
import type { Visit } from './cast.ts';
import type { Milestone, Reply } from './protocol.ts';
import type { SkippingClock } from './skipping-clock.ts';
import { TEXT } from './text/index.ts';

/** A second skip this soon is a double tap, which must not cost a second month. */
const SKIP_SPACING = SECOND;

interface Diary {
  readonly schedules: Schedules;
  readonly settings: Settings;
}

/** Moves the clock that the bot and the stand-in share. The bot then acts as it would by itself. */
export class Skips {
  readonly clock: SkippingClock;
  readonly #diary: Diary;
  #skippedAt = -Infinity;

  constructor(clock: SkippingClock, diary: Diary) {
    this.clock = clock;
    this.#diary = diary;
  }

  async to(milestone: Milestone, { place, language }: Visit): Promise<Reply> {
    const realNow = this.clock.now() - this.clock.ahead;
    if (!place.guildId || realNow - this.#skippedAt < SKIP_SPACING) return {};
    const moment = this.#momentOf(milestone, place.guildId);
    if (moment === Infinity) return { problem: TEXT(language).noSchedule };
    this.#skippedAt = realNow;
    await this.clock.skipTo(moment);
    return {};
  }

  #momentOf(milestone: Milestone, scope: string): number {
    const { schedules, settings } = this.#diary;
    if (milestone === 'season')
      return monthEnd(this.clock.now(), settings.calendarOf(scope)) + LAST_SCORES;
    const running = schedules.of(scope).filter(({ isPaused }) => !isPaused);
    return Math.min(...running.map(({ next }) => next.at));
  }
}
