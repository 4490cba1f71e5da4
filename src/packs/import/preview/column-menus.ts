import type { Menu, MenuOption } from '../../../engine/screen.ts';
import type { Language } from '../../../text/language.ts';
import { clip } from '../../../text/markdown.ts';
import type { TableReading } from '../read-table.ts';
import { CHOOSABLE, KEY_STYLES } from '../table.ts';
import { type ColumnPart, NO_COLUMN } from './changes.ts';
import { SET_COLUMN } from './controls.ts';
import { TEXT } from './text/index.ts';

const MOST_OPTIONS = 25;

/** Once a menu has a pick its placeholder is gone, so each option says what it would be. */
export function columnMenus(
  place: { previewId: string; table: number },
  reading: TableReading,
  areExtras: boolean,
  language: Language,
): Menu[] {
  const words = TEXT(language);
  const { columns, question, choices, answer, key } = reading;
  const main = [question, answer, ...choices];
  const used = areExtras ? CHOOSABLE.map((part) => reading[part]) : main;
  const filled = [...columns.keys()].filter((index) => columns[index]?.example);
  const offered = [...new Set([...used, ...filled, 0])]
    .filter((index) => typeof index === 'number' && !(areExtras && main.includes(index)))
    .slice(0, MOST_OPTIONS - Number(areExtras));

  const menu = (part: ColumnPart, options: MenuOption[]): Menu => ({
    route: SET_COLUMN.route({ ...place, part }),
    placeholder: words.parts[part],
    takesSeveral: part === 'choices',
    options,
  });
  const optionsFor = (part: Exclude<ColumnPart, 'key'>): MenuOption[] =>
    [...columns.entries()]
      .filter(([index]) => offered.includes(index))
      .map(([index, { label, heading, example }]) => ({
        label: clip(
          words.option(
            words.parts[part],
            heading && heading !== label ? `${label} · ${heading}` : label,
          ),
          60,
        ),
        value: String(index),
        description: clip(example, 80) || undefined,
        default: [reading[part]].flat().includes(index),
      }));

  if (areExtras)
    return CHOOSABLE.map((part) => {
      const label = words.option(words.parts[part], words.noColumn);
      const none = { label, value: NO_COLUMN, default: reading[part] === undefined };
      return menu(part, [...optionsFor(part), none]);
    });
  const styles = KEY_STYLES.map((value) => ({
    ...words.keys[value],
    value,
    default: value === key,
  }));
  const parts = ['question', 'choices', 'answer'] as const;
  return [...parts.map((part) => menu(part, optionsFor(part))), menu('key', styles)];
}
