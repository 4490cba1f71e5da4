import { FORMATS } from '../../../text/formats.ts';
import type { Language } from '../../../text/language.ts';
import { boldName, lines } from '../../../text/markdown.ts';
import { markOf } from '../../hosted/places.ts';
import type { Placing } from '../marks.ts';
import { TEXT } from '../text/index.ts';
import { fitting } from './parts.ts';

const ROUNDS_SHOWN = 20;
export const TABLE_LENGTH = 4000;

/** Every team with its total and each round's points. Short of room, the earliest rounds go. */
export function tableText(placings: readonly Placing[], room: number, language: Language): string {
  const words = TEXT(language);
  const hasBonus = placings.some(({ team }) => team.bonus !== 0);
  const isParted = placings.some(({ points, place }, at) => {
    const above = placings[at - 1];
    return above?.points === points && above.place !== place;
  });
  return fitting(room, ROUNDS_SHOWN, (shown) =>
    lines(
      ...placings.map((placing) => row(placing, shown, language)),
      hasBonus && `-# ${words.bonusNote}`,
      isParted && `-# ${words.tieBroken}`,
    ),
  );
}

function row(placing: Placing, shown: number, language: Language): string {
  const { number } = FORMATS(language);
  const { team, points, byRound } = placing;
  const total = `${markOf(placing)} ${boldName(team.name)} · **${number(points)}**`;
  const rounds = byRound.slice(Math.max(0, byRound.length - shown)).map(number);
  const earned = [...(rounds.length < byRound.length ? ['…'] : []), ...rounds].join(' + ');
  if (team.bonus === 0) return byRound.length > 1 ? `${total} (${earned})` : total;
  return `${total} (${earned} ${team.bonus > 0 ? '+' : '−'} ${number(Math.abs(team.bonus))}★)`;
}
