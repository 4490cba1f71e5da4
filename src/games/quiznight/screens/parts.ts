import { itemAt } from '../../../base/lists.ts';
import type { Button } from '../../../engine/screen.ts';
import { categoryTitle } from '../../../packs/categories.ts';
import type { Language } from '../../../text/language.ts';
import { clip } from '../../../text/markdown.ts';
import { endButton } from '../../parts.ts';
import type { Scorecard } from '../state.ts';
import { TEXT } from '../text/index.ts';

const ROUND_NAME_LENGTH = 60;
/** What a sheet may put before a round's name, or in its place: "Round 2:", "2." or "2". */
const NUMBERING = /^(?:(?:round|manche|ronde)\s*\d+\b|\d\d?(?=\s*(?:$|[:.)–—-]\s)))[\s:.)–—-]*/i;

/** Such as "Round 2 · Music", in plain text. */
export function roundTitle(
  { rounds }: Pick<Scorecard, 'rounds'>,
  round: number,
  language: Language,
): string {
  const { category } = itemAt(rounds, round);
  const name = category && categoryTitle(category, language).replace(NUMBERING, '');
  const numbered = TEXT(language).round(round + 1);
  return name ? `${numbered} · ${clip(name, ROUND_NAME_LENGTH)}` : numbered;
}

/** The last row of every screen but the lobby, so that `End Game` never takes another's place. */
export function lastRow(language: Language): Button<'myTeam' | 'manage' | 'end'>[] {
  const { myTeam, manage } = TEXT(language);
  return [
    { label: myTeam, move: 'myTeam' },
    { label: manage, move: 'manage' },
    endButton(language),
  ];
}

/** The text with the most of something, up to `most`, that has at most `room` characters. */
export function fitting(room: number, most: number, textWith: (shown: number) => string): string {
  const text = textWith(most);
  return text.length <= room || most === 0 ? text : fitting(room, most - 1, textWith);
}
