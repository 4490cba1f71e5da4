import { arg, control } from '../engine/control.ts';
import type { Screen } from '../engine/screen.ts';
import { WORLD } from '../packs/built-in.ts';
import type { PackInfo } from '../packs/edition.ts';
import { packTitle } from '../packs/title.ts';
import type { Language } from '../text/language.ts';
import { lines, literal } from '../text/markdown.ts';
import type { Obstacle } from './seasons/role-obstacle.ts';
import type { Closing } from './seasons/seasons.ts';
import type { ServerSettings } from './settings.ts';
import { TEXT } from './text/index.ts';

const OPTIONS = ['timezone', 'pack', 'channel', 'champion', 'staff', 'language'] as const;
type Option = (typeof OPTIONS)[number];

export const RESET = control('settings:reset', { option: arg.oneOf(OPTIONS) });

export function settingOf(option: Option): keyof ServerSettings {
  return option === 'timezone' ? 'timeZone' : option;
}

export interface Overview {
  readonly settings: ServerSettings;
  readonly timeZone: string;
  /** Absent if the chosen pack can no longer be the default. */
  readonly pack: PackInfo | undefined;
  readonly obstacle: Obstacle | undefined;
  readonly closing: Closing | undefined;
  readonly inviteLink: string;
}

export function settingsScreen(overview: Overview, language: Language, line?: string): Screen {
  const { settings, timeZone, pack } = overview;
  const words = TEXT(language);
  const values: Record<Option, string> = {
    timezone: settings.timeZone ? literal(timeZone) : words.byDefault(literal(timeZone)),
    pack: pack
      ? literal(packTitle(pack, language))
      : (settings.pack ? words.packGone : words.byDefault)(
          packTitle({ id: WORLD, name: WORLD }, language),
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
    language: `${settings.language ?? 'auto'} · ${words.languages[settings.language ?? 'auto']}`,
  };
  const resets = OPTIONS.filter((option) => settings[settingOf(option)]).map((option) => ({
    label: words.resets[option],
    route: RESET.route({ option }),
  }));
  return {
    line,
    title: words.title,
    text: words.howToChange,
    fields: [
      ...OPTIONS.map((option) => ({ name: words.names[option], value: values[option] })),
      { name: words.integrationsTitle, value: words.integrations },
    ],
    rows: [resets.slice(0, 3), resets.slice(3)].filter((row) => row.length > 0),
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
