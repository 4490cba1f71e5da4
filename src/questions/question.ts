import * as v from 'valibot';
import { OPERATIONS } from './arithmetic/operation.ts';
import { DECK_NAMES } from './capitals/deck.ts';
import type { AskedChoice } from './kinds/choice/index.ts';
import { Asked } from './kinds/index.ts';

/** A pack's question as a player's history knows it. */
export const Sighting = v.object({
  /** Changes with the pack's content, since positions do. */
  edition: v.string(),
  position: v.number(),
  /** The choice had run out, so the history starts again here: of the pack, or of a mask's part. */
  restarts: v.optional(v.union([v.boolean(), v.string()])),
});
export type Sighting = Readonly<v.InferOutput<typeof Sighting>>;

/** What a question is about: what is remembered of it, or reported. */
export const Subject = v.variant('kind', [
  v.object({ kind: v.literal('trivia'), pack: v.string(), id: v.string(), seen: Sighting }),
  v.object({ kind: v.literal('region'), deck: v.picklist(DECK_NAMES), region: v.string() }),
  v.object({
    kind: v.literal('fact'),
    problem: v.object({ operation: v.picklist(OPERATIONS), left: v.number(), right: v.number() }),
  }),
]);
export type Subject = Readonly<v.InferOutput<typeof Subject>>;

export const Image = v.object({
  name: v.string(),
  /** A path under `assets/`, an https address that is never fetched, or a stored picture's key. */
  source: v.union([
    v.string(),
    v.object({ address: v.string() }),
    v.object({ storeKey: v.string() }),
  ]),
});
export type Image = Readonly<v.InferOutput<typeof Image>>;

const EveryKind = v.object({
  prompt: v.string(),
  explanation: v.optional(v.string()),
  /** A path under `assets/`. */
  map: v.optional(v.string()),
  /** The name of the region on the map, in the question's language. */
  mapped: v.optional(v.string()),
  image: v.optional(Image),
  /** Its pack's, to be shown with it. */
  credit: v.optional(v.string()),
  points: v.optional(v.number()),
  subject: Subject,
});
type EveryKind = Readonly<v.InferOutput<typeof EveryKind>>;

/** A question as a game holds it, from any of the three makers. Its text is a pack's: plain. */
export const Question = v.intersect([EveryKind, Asked]) as unknown as v.GenericSchema<
  unknown,
  Question
>;
export type Question = EveryKind & Asked;
export type ChoiceQuestion = EveryKind & AskedChoice;

export const LETTERS: readonly string[] = 'ABCDEFGHIJ'.split('');

export function sightings(questions: readonly Question[]): Sighting[] {
  return questions.flatMap(({ subject }) => (subject.kind === 'trivia' ? [subject.seen] : []));
}
