import { itemAt } from '../../../base/lists.ts';
import type { Field } from '../../../engine/screen.ts';
import { FORMATS } from '../../../text/formats.ts';
import type { Language } from '../../../text/language.ts';
import { boldName, lines } from '../../../text/markdown.ts';
import { markOf, type Placed } from '../../hosted/places.ts';
import { TEXT as HOSTED } from '../../hosted/text/index.ts';
import { pointsIn, type Scorecard, standings } from '../standings.ts';
import { TEAMS, teamStandings, teamTitle } from '../teams.ts';
import { TEXT } from '../text/index.ts';

interface Layout {
  readonly playersShown: number;
  /** The round whose points stand beside the totals. */
  readonly gainsOf?: number;
}

/** The teams first, if there are any, and then the best players. */
export function tables(card: Scorecard, layout: Layout, language: Language): Field[] {
  const { playersShown, gainsOf } = layout;
  const words = TEXT(language);
  const teams = teamStandings(card).map((team) => {
    const gain = gainsOf === undefined ? 0 : itemAt(team.earned, gainsOf);
    return row(`**${teamTitle(team.index, language)}**`, team, gain, language);
  });
  const placings = standings(card);
  const players = placings.slice(0, playersShown).map((placing) => {
    const { name, team } = placing;
    const gain = gainsOf === undefined ? 0 : pointsIn(placing, gainsOf);
    const who = team ? `${boldName(name)} ${itemAt(TEAMS, team.index).symbol}` : boldName(name);
    return row(who, placing, gain, language);
  });
  const others = placings.length - players.length;
  const value = lines(...players, others > 0 && HOSTED(language).others(others)) || words.nobodyYet;
  if (teams.length === 0) return [{ name: words.standings, value }];
  return [
    { name: words.teams, value: lines(...teams) },
    { name: words.bestPlayers, value },
  ];
}

function row(who: string, placing: Placed, gain: number, language: Language): string {
  const { number } = FORMATS(language);
  const total = `${markOf(placing)} ${who} · ${number(placing.points)}`;
  return gain > 0 ? `${total} (+${number(gain)})` : total;
}
