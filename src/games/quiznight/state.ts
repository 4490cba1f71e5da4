import { itemAt } from '../../base/lists.ts';
import type { GameState, Interruption, Player } from '../../engine/game.ts';
import type { Category } from '../../packs/categories.ts';
import type { Response } from '../../questions/kinds/index.ts';
import type { Question } from '../../questions/question.ts';

export const LIMITS = { questions: 200, teams: 25, members: 20 } as const;

/** The questions from `from` up to, and not including, `to`. */
export interface Round {
  readonly category?: Category;
  readonly from: number;
  readonly to: number;
}

export interface TeamAnswer {
  readonly response: Response;
  /** The bot's verdict. It is kept, since a table would otherwise mark 5,000 answers. */
  readonly isRight: boolean;
  /** Rises with each change, so that a ruling cannot land on an answer that the host never saw. */
  readonly version: number;
  /** Missing once they have been erased. */
  readonly by?: Player;
}

export interface Team {
  /** Never used again, since the host's private screens may outlast the team. */
  readonly id: number;
  readonly name: string;
  readonly members: readonly Player[];
  /** The ids of those whom the host has removed from it. */
  readonly barred: readonly string[];
  /** By the question's place in the night. */
  readonly answers: Readonly<Partial<Record<number, TeamAnswer>>>;
  /** What the host has given, less what they have taken. */
  readonly bonus: number;
}

/** The host's verdict on one answer to the question `at`, in whichever team. */
export interface Ruling {
  readonly at: number;
  readonly gist: string;
  readonly isRight: boolean;
}

/** All that the points are worked out from. */
export interface Scorecard {
  readonly questions: readonly Question[];
  readonly rounds: readonly Round[];
  readonly teams: readonly Team[];
  readonly rulings: readonly Ruling[];
}

export interface Options extends Pick<Scorecard, 'questions' | 'rounds'> {
  readonly pack: { readonly id: string; readonly name: string };
  readonly seconds?: number;
}

export interface State extends GameState, Options, Scorecard {
  /** A question is `closed` once its time is up. `marking` and `answers` end a round. */
  readonly phase: 'lobby' | 'asking' | 'closed' | 'marking' | 'answers';
  /** The question on screen or, at a round's end, its last. */
  readonly at: number;
  /** Of the round's answers. */
  readonly page: number;
  /** How many questions have closed at least once. */
  readonly played: number;
  /** When the open question's time began. */
  readonly since: number;
  readonly teamsMade: number;
  /** Whoever began the night, and those who have taken over. None of them may play. */
  readonly hosts: readonly Player[];
  readonly ending?: 'played' | 'stopped' | Interruption;
}

/** From 0. */
export function roundOf({ rounds }: Pick<Scorecard, 'rounds'>, at: number): number {
  return rounds.findIndex(({ to }) => at < to);
}

export function currentRound(state: State): Round {
  return itemAt(state.rounds, roundOf(state, state.at));
}

export function placesIn({ from, to }: Round): number[] {
  return Array.from({ length: to - from }, (_, offset) => from + offset);
}

/** The night as far as it has been played. */
export function scorecardOf({ questions, rounds, teams, rulings, played }: State): Scorecard {
  const begun = rounds.filter(({ from }) => from < played);
  return {
    questions: questions.slice(0, played),
    rounds: begun.map((round) => ({ ...round, to: Math.min(round.to, played) })),
    teams,
    rulings,
  };
}

export function hasResults({ teams, played }: State): boolean {
  return teams.length > 0 && played > 0;
}

export function isHost({ hosts }: State, playerId: string): boolean {
  return hosts.some(({ id }) => id === playerId);
}
