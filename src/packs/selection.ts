import { RUNGS } from '../questions/trivia/questions.ts';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const RUNGS_OF: Readonly<Record<Difficulty, readonly number[]>> = {
  easy: [1, 2],
  medium: [3, 4, 5],
  hard: [6, 7],
};

/** Which questions are wanted. With no pack, a category means `world`, and none the server's default. */
export interface Selection {
  /** A pack's id, as a button carries it. */
  readonly pack?: string;
  /** What was typed for the pack, in place of its id. */
  readonly packName?: string;
  /** A category's id or title. */
  readonly category?: string;
  readonly difficulty?: Difficulty;
  readonly allowHidden?: boolean;
  /**
   * Left out, a game that takes every kind of question but closest wins.
   * - `fourChoices`: a game that has the buttons A to D and no others.
   * - `study`: set by staff, or only counted. Neither Topics nor withholding applies.
   * - `asWritten`: the whole pack, closest wins included. Topics doesn't apply.
   */
  readonly use?: 'fourChoices' | 'study' | 'asWritten';
}

export function isOfDifficulty(rung: number, difficulty: Difficulty | undefined): boolean {
  return difficulty === undefined || RUNGS_OF[difficulty].includes(rung);
}

/** Spreads one difficulty's rungs over the whole ladder, so that a game draws on them evenly. */
export function stretched(rung: number, difficulty: Difficulty | undefined): number {
  if (difficulty === undefined) return rung;
  const rungs = RUNGS_OF[difficulty];
  return Math.ceil(((rungs.indexOf(rung) + 0.5) * RUNGS) / rungs.length);
}
