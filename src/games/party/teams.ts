import { itemAt } from '../../base/lists.ts';
import type { Language } from '../../text/language.ts';
import { type Placed, placed } from '../hosted/places.ts';
import { type Guest, pointsIn, type Scorecard } from './standings.ts';
import { TEXT } from './text/index.ts';

/** Each has its own shape as well as its own colour. */
export const TEAMS = [
  { id: 'circles', symbol: '🔴' },
  { id: 'squares', symbol: '🟦' },
  { id: 'diamonds', symbol: '🔶' },
  { id: 'hearts', symbol: '💚' },
] as const;

export const FEWEST_TEAMS = 2;

export interface TeamPlacing extends Placed {
  readonly index: number;
  readonly members: number;
  /** By round. */
  readonly earned: readonly number[];
}

export function teamName(index: number, language: Language): string {
  return TEXT(language).teamNames[itemAt(TEAMS, index).id];
}

/** Its name and its symbol. */
export function teamTitle(index: number, language: Language): string {
  return `${teamName(index, language)} ${itemAt(TEAMS, index).symbol}`;
}

/** The members of each team. */
export function rosters({ guests }: Scorecard, teams: number = TEAMS.length): Guest[][] {
  const members = Array.from({ length: teams }, (): Guest[] => []);
  for (const guest of Object.values(guests)) if (guest.team) members[guest.team.index]?.push(guest);
  return members;
}

export function smallestTeam(card: Scorecard, teams: number): number {
  const sizes = rosters(card, teams).map(({ length }) => length);
  return sizes.indexOf(Math.min(...sizes));
}

/** The teams that have members. A round earns a team the mean over those who were in it by then. */
export function teamStandings(card: Scorecard): TeamPlacing[] {
  const totals = rosters(card).map((members, index) => {
    const earned = card.questions.map((_, round) => {
      const present = members.filter(({ team }) => team && team.from <= round);
      const sum = present.reduce((all, guest) => all + pointsIn(guest, round), 0);
      return Math.round(sum / Math.max(present.length, 1));
    });
    const points = earned.reduce((sum, each) => sum + each, 0);
    return { index, members: members.length, earned, points };
  });
  return placed(totals.filter(({ members }) => members > 0));
}
