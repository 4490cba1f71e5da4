import * as v from 'valibot';
import type { Player } from '../engine/game.ts';
import { type Collection, collection, type Declaration } from '../store/collection.ts';
import { partsById } from '../store/shape.ts';
import type { Placing } from './ranking.ts';
import { inLanguage, Translations } from './translations.ts';
import { type Marks, marksIn, Try } from './try.ts';

/** What every challenge's terms have, whatever its game adds. */
export const CHALLENGE = { id: v.string(), keptUntil: v.number() };
export interface Challenge {
  readonly id: string;
  readonly keptUntil: number;
}

/** A challenge's questions. They lie apart from its terms, which are read far more often. */
export interface Draw {
  readonly questions: Translations;
  /** Gives everyone the same stand-in for a question that is switched off. */
  readonly seed: number;
}

/** One player's tries at one challenge, so that an answer costs the same however many play. */
export interface Entry<Notes = unknown> {
  readonly player: Player;
  readonly tries: readonly Try[];
  readonly keptUntil: number;
  /** Whatever else the game keeps of them. */
  readonly notes?: Notes;
}

/** The tries of players who have been erased, by a hash of each one's id under this `key`. */
export interface Spent {
  readonly key: string;
  readonly tries: Readonly<Record<string, number>>;
  readonly until: number;
}

interface Rules<Terms, Notes> extends Pick<
  Declaration<Terms>,
  'shape' | 'players' | 'about' | 'without'
> {
  /** The game's. */
  readonly name: string;
  readonly notes?: v.GenericSchema<Notes>;
  /** From then on nobody can begin a try. */
  closesAt(terms: Terms): number;
  /** Whether a finished entry has a place in the ranking. Without this, none has. */
  isRanked?(entry: Entry<Notes>, terms: Terms): boolean;
  /** The terms, once a player's entry has been erased. */
  afterErasure?(terms: Terms): Terms;
}

/** One game's challenges, and where they are kept. All but `entries` go by the challenge's id. */
export interface Series<Terms extends Challenge = Challenge, Notes = unknown> extends Pick<
  Rules<Terms, Notes>,
  'name' | 'closesAt' | 'isRanked' | 'afterErasure'
> {
  readonly terms: Collection<Terms>;
  readonly draws: Collection<Draw & Pick<Challenge, 'keptUntil'>>;
  readonly entries: Collection<Entry<Notes>>;
  readonly spent: Collection<Spent>;
}

export function series<Terms extends Challenge, Notes = undefined>(
  rules: Rules<Terms, Notes>,
): Series<Terms, Notes> {
  const { name, notes = v.never() } = rules;
  const until = ({ keptUntil }: Pick<Challenge, 'keptUntil'>): number => keptUntil;
  return {
    ...rules,
    terms: collection<Terms>({ ...rules, name: `${name}-terms`, until }),
    draws: collection<Draw & Pick<Challenge, 'keptUntil'>>({
      name: `${name}-questions`,
      shape: v.object({ questions: Translations, seed: v.number(), keptUntil: v.number() }),
      until,
    }),
    entries: collection<Entry<Notes>>({
      name: `${name}-answers`,
      shape: v.object({
        player: v.object({ id: v.string(), name: v.string() }),
        tries: v.pipe(v.array(Try), v.nonEmpty()),
        keptUntil: v.number(),
        notes: v.optional(notes),
      }),
      players: ({ player }) => [player.id],
      until,
      about: ({ player, tries, notes: rest }) => ({ name: player.name, tries, ...rest }),
    }),
    spent: collection<Spent>({
      name: `${name}-spent`,
      shape: v.object({ key: v.string(), tries: partsById(v.number()), until: v.number() }),
      until: (spent) => spent.until,
    }),
  };
}

/** The terms come first, so that a challenge is not settled with a player who is half erased. */
export function collectionsOf({ terms, draws, entries, spent }: Series): Collection[] {
  return [terms, draws, entries, spent];
}

/** With no player, the start of the id of every entry for that challenge. */
export function entryId(challengeId: string, playerId = ''): string {
  return `${challengeId}:${playerId}`;
}

/** How an entry's first try has gone. */
export function scoreOf({ tries: [own] }: Entry, draw: Draw | undefined): Marks {
  if (!own) return { marks: [], ms: 0 };
  return marksIn(own, draw ? inLanguage(draw.questions, own.language) : []);
}

export function placingOf(
  player: Player,
  { marks, ms }: Marks,
  answers: readonly { at: number }[],
): Placing {
  return { player, right: marks.filter(Boolean).length, ms, at: answers.at(-1)?.at ?? 0 };
}
