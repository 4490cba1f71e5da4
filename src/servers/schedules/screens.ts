import { arg, control } from '../../engine/control.ts';
import type { Field, Screen } from '../../engine/screen.ts';
import type { Language } from '../../text/language.ts';
import { lines, literal, timestamp } from '../../text/markdown.ts';
import { TEXT as SERVERS } from '../text/index.ts';
import { isDenial, type Schedule } from './schedule.ts';
import { TEXT } from './text/index.ts';

export const RESUME = control('schedule:resume', { id: arg.number });

const BUTTONS_A_ROW = 5;

/** A schedule, with what only the running bot knows of it. */
export interface Listing extends Schedule {
  /** Its game's title. */
  readonly game: string;
  /** Its pack and category, by name. */
  readonly topic: readonly string[];
  readonly isWaitingForRoom: boolean;
}

export function titleOf({ id, days, time }: Schedule, game: string, language: Language): string {
  const words = TEXT(language);
  return `${id} · ${game} · ${words.when(words.days[days], time)}`;
}

export function listScreen(
  listings: readonly Listing[],
  timeZone: string,
  language: Language,
  note?: string,
): Screen {
  const words = TEXT(language);
  const buttons = listings
    .filter(({ isPaused }) => isPaused)
    .map(({ id }) => ({ label: words.resume(id), route: RESUME.route({ id }) }));
  return {
    line: note,
    title: words.title,
    text: listings.length > 0 ? words.timeZone(literal(timeZone)) : words.none,
    fields: listings.map((listing) => fieldOf(listing, language)),
    rows: [buttons.slice(0, BUTTONS_A_ROW), buttons.slice(BUTTONS_A_ROW)].filter(
      (row) => row.length > 0,
    ),
  };
}

function fieldOf(listing: Listing, language: Language): Field {
  const { channelId, pingRoleId, topic, rounds, next, last, isPaused } = listing;
  const words = TEXT(language);
  const details = [
    `<#${channelId}>`,
    pingRoleId && `<@&${pingRoleId}>`,
    ...topic.map(literal),
    rounds && words.rounds(rounds),
  ];
  const fate =
    last &&
    (isDenial(last.fate) ? SERVERS(language).postDenials[last.fate] : words.fates[last.fate]);
  const upcoming = listing.isWaitingForRoom ? words.waiting : words.next(timestamp(next.at, 'f'));
  return {
    name: titleOf(listing, listing.game, language),
    value: lines(
      details.filter(Boolean).join(' · '),
      isPaused ? words.paused : upcoming,
      last && fate && words.last(timestamp(last.at, 'f'), fate),
    ),
  };
}
