import { arg, control } from '../engine/control.ts';
import type { Button, Screen } from '../engine/screen.ts';
import { packTitle } from '../packs/title.ts';
import type { Language } from '../text/language.ts';
import { lines, literal, paragraphs } from '../text/markdown.ts';
import type { Obstacle } from './seasons/role-obstacle.ts';
import type { Closing } from './seasons/seasons.ts';
import type { ServerSettings } from './settings.ts';
import { TEXT } from './text/index.ts';
import { localTime } from './time-zones.ts';
import { SHOW_TOPICS, type Topics, topicsOn } from './topics-screen.ts';

const OPTIONS = ['timezone', 'pack', 'channel', 'champion', 'staff', 'language'] as const;
/** More would wrap on a phone. */
const BUTTONS_A_ROW = 2;
type Option = (typeof OPTIONS)[number];

export const RESET = control('settings:reset', { option: arg.oneOf(OPTIONS) });

export function settingOf(option: Option): keyof ServerSettings {
  return option === 'timezone' ? 'timeZone' : option;
}

export interface Overview {
  readonly settings: ServerSettings;
  readonly timeZone: string;
  readonly now: number;
  /** Those of `world`, if the chosen pack can no longer be the default. */
  readonly topics: Topics;
  readonly obstacle: Obstacle | undefined;
  readonly closing: Closing | undefined;
  readonly inviteLink: string;
}

/** How to change a setting is said only to someone who has not just done so. */
export function settingsScreen(overview: Overview, language: Language, isSaved: boolean): Screen {
  const { settings, timeZone, now, topics } = overview;
  const words = TEXT(language);
  const pack = literal(packTitle(topics.pack, language));
  const on = topicsOn(topics).length;
  const values: Record<Option, string> = {
    timezone: `${settings.timeZone ? literal(timeZone) : words.byDefault(literal(timeZone))} · ${localTime(now, timeZone, language)}`,
    pack: lines(
      settings.pack === topics.pack.id
        ? pack
        : (settings.pack ? words.packGone : words.byDefault)(pack),
      on < topics.all.length && words.topicsOn(on, topics.all.length),
    ),
    channel: lines(
      settings.channel ? `<#${settings.channel.id}>` : words.unset,
      channelWarning(overview, language),
    ),
    champion: lines(
      settings.champion ? `<@&${settings.champion}>` : words.unset,
      roleWarning(overview, language),
    ),
    staff: settings.staff ? `<@&${settings.staff}>` : words.unset,
    language: words.languages[settings.language ?? 'auto'],
  };
  const buttons: Button[] = OPTIONS.filter((option) => settings[settingOf(option)]).map(
    (option) => ({ label: words.resets[option], route: RESET.route({ option }) }),
  );
  if (topics.all.length > 1)
    buttons.unshift({ label: words.topics, style: 'main', route: SHOW_TOPICS.route({ page: 0 }) });
  return {
    line: isSaved ? words.saved : undefined,
    title: words.title,
    text: paragraphs(
      lines(...OPTIONS.map((option) => words.setting(words.names[option], values[option]))),
      !isSaved && lines(`-# ${words.howToChange}`, `-# ${words.integrations}`),
    ),
    rows: Array.from({ length: Math.ceil(buttons.length / BUTTONS_A_ROW) }, (_, row) =>
      buttons.slice(row * BUTTONS_A_ROW, (row + 1) * BUTTONS_A_ROW),
    ),
  };
}

function channelWarning({ settings, closing }: Overview, language: Language): string | undefined {
  const { channelId, outcome = 'done' } = closing?.post ?? {};
  if (outcome === 'done' || channelId !== settings.channel?.id) return undefined;
  const words = TEXT(language);
  return words.lastAnnouncement(outcome === 'failed' ? words.noAnswer : words.postDenials[outcome]);
}

function roleWarning(overview: Overview, language: Language): string | undefined {
  const { settings, obstacle, closing, inviteLink } = overview;
  const words = TEXT(language);
  if (obstacle) return words.obstacles[obstacle](inviteLink);
  const outcome = closing?.role?.outcome ?? 'done';
  if (outcome === 'done' || outcome === 'failed') return undefined;
  if (!settings.champion) return words.oldRoleStays;
  return outcome === 'two-factor' ? words.roleNeedsTwoFactor : words.roleRefused;
}
