import type { Phrase } from '../../text/language.ts';
import { lines } from '../../text/markdown.ts';
import { type Scorecard, scoreOf } from './standings.ts';
import { teamTitle } from './teams.ts';
import { TEXT } from './text/index.ts';

/** One player's place and points. A whole party may ask at once, so it ranks nobody else. */
export function ownScore(card: Scorecard, playerId: string): Phrase | undefined {
  const { guests, questions } = card;
  const guest = guests[playerId];
  if (!guest || questions.length === 0) return undefined;
  const { points, right } = scoreOf(card, guest);
  const everyone = Object.values(guests);
  const place = everyone.filter((other) => scoreOf(card, other).points > points).length + 1;
  return (language) => {
    const words = TEXT(language);
    return lines(
      words.ownScore(place, everyone.length, points),
      words.ownRight(right, questions.length),
      guest.team && words.playsFor(teamTitle(guest.team.index, language)),
    );
  };
}
