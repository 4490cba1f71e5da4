import * as v from 'valibot';
import { Response } from '../../questions/kinds/index.ts';
import type { Question } from '../../questions/question.ts';
import { partsById } from '../../store/shape.ts';
import { type Placed, placed } from '../hosted/places.ts';

/** One player's answer to one round. It is marked once, since a whole party may ask for a table. */
export type Pick = readonly [response: Response, ms: number, points: number];

export interface Guest {
  readonly name: string;
  /** By round. */
  readonly picks: Readonly<Partial<Record<number, Pick>>>;
  readonly team?: Membership;
}

export interface Membership {
  /** In `TEAMS`. */
  readonly index: number;
  /** The first round that counts towards the team's mean. */
  readonly from: number;
}

export const Guest: v.GenericSchema<Guest> = v.object({
  name: v.string(),
  picks: partsById(v.tuple([Response, v.number(), v.number()])),
  team: v.optional(v.object({ index: v.picklist([0, 1, 2, 3]), from: v.number() })),
}) as v.GenericSchema<Guest>;

export interface Scorecard {
  /** The rounds that count. A pick in any later one earns nothing. */
  readonly questions: readonly Question[];
  readonly guests: Readonly<Record<string, Guest>>;
}

export interface Placing extends Guest, Placed {
  readonly id: string;
  readonly right: number;
}

export function pointsIn({ picks }: Guest, round: number): number {
  return picks[round]?.[2] ?? 0;
}

export function scoreOf({ questions }: Scorecard, guest: Guest): { points: number; right: number } {
  const earned = questions.map((_, round) => pointsIn(guest, round));
  const points = earned.reduce((sum, each) => sum + each, 0);
  return { points, right: earned.filter((each) => each > 0).length };
}

export function standings(card: Scorecard): Placing[] {
  return placed(
    Object.entries(card.guests).map(([id, guest]) => ({ id, ...guest, ...scoreOf(card, guest) })),
  );
}

export function picksIn({ guests }: Scorecard, round: number): Pick[] {
  return Object.values(guests).flatMap(({ picks }) => {
    const pick = picks[round];
    return pick ? [pick] : [];
  });
}

/** Someone may join in the lobby and never answer. */
export function hasAnswered({ picks }: Guest): boolean {
  return Object.keys(picks).length > 0;
}
