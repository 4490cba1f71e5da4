import { MINUTE, SECOND } from '../../base/clock.ts';
import { itemAt } from '../../base/lists.ts';
import { timeFor } from '../answering.ts';
import type { State } from './state.ts';

/** How long the lobby of a party with no host stays open. */
const LOBBY_TIME = MINUTE;
const REVEAL_TIME = 5 * SECOND;
const SHORTEST_ROUND = 5 * SECOND;
const LAST_CALL = 2 * SECOND;
export const SILENT_ROUNDS = 3;

export function deadline(state: State): number | undefined {
  const { over, phase, since, settings, silent, scheduled } = state;
  if (over) return undefined;
  if (phase === 'lobby') return scheduled && since + LOBBY_TIME;
  if (phase === 'asking') return since + roundLength(state);
  return settings.pace === 'auto' || silent >= SILENT_ROUNDS ? since + REVEAL_TIME : undefined;
}

/** The most that the open round can last, which is what speed is measured against. */
export function fullLength({ questions, round, settings }: State): number {
  return timeFor(itemAt(questions, round), settings.seconds * SECOND);
}

export function roundLength(state: State): number {
  return Math.min(fullLength(state), state.settings.pace === 'auto' ? earlyEnd(state) : Infinity);
}

/** How far into the open round it can end with nobody shut out. */
export function earlyEnd({ allInAfter = Infinity }: State): number {
  return Math.max(SHORTEST_ROUND, allInAfter + LAST_CALL);
}

/** Notes when the last came in of those who answered in either of the two rounds before. */
export function withRollCall(state: State): State {
  const { guests, round } = state;
  const times = Object.values(guests)
    .filter(({ picks }) => picks[round - 1] ?? picks[round - 2])
    .map(({ picks }) => picks[round]?.[1] ?? Infinity);
  const last = times.length > 0 ? Math.max(...times) : Infinity;
  return { ...state, allInAfter: last < Infinity ? last : undefined };
}
