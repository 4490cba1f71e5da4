import * as v from 'valibot';
import type { Language } from '../../text/language.ts';
import { choice } from './choice/index.ts';
import type { Entry, Input, Kind, Marking, Reading } from './kind.ts';
import { distanceOf, number } from './number/index.ts';
import { several } from './several/index.ts';
import { typed } from './typed/index.ts';

const KINDS = { choice, typed, number, several };

export type KindName = keyof typeof KINDS;
export const KIND_NAMES = Object.keys(KINDS) as KindName[];

/** The part of a question that depends on its kind. */
export type Asked = v.InferOutput<(typeof KINDS)[KindName]['asked']>;
export const Asked = v.union(KIND_NAMES.map((name) => KINDS[name].asked));

/** What a player gave. Only its question can say what it means. */
export type Response = v.InferOutput<(typeof KINDS)[KindName]['response']>;
export const Response = v.union(KIND_NAMES.map((name) => KINDS[name].response));

/** A question with no `kind` is a choice. */
export function kindOf({ kind }: { readonly kind?: KindName }): Kind<unknown, Asked, Response> {
  return KINDS[kind ?? 'choice'];
}

export function inputOf(question: Asked, language: Language): Input {
  return kindOf(question).input(question, language);
}

/** Whether it is answered in a form, rather than by a letter's button. */
export function hasForm(question: Asked): boolean {
  return inputOf(question, 'en').by !== 'letter';
}

export function readEntry(
  question: Asked,
  entry: Entry,
  language: Language,
): Reading<Response> | undefined {
  return kindOf(question).read(question, entry, language);
}

/** No response is wrong. So is one that was given when the question was of another kind. */
export function isRight(
  question: Asked,
  response: Response | null | undefined,
  marking: Marking = { forgivesSlips: true },
): boolean {
  const kind = kindOf(question);
  const given = v.safeParse(kind.response, response);
  return given.success && kind.isRight(question, given.output, marking);
}

/** Marks everyone's responses to one question, which is what closest-wins needs. */
export function markTogether(
  question: Asked,
  responses: readonly (Response | null | undefined)[],
): boolean[] {
  if (question.kind !== 'number' || !question.isClosest)
    return responses.map((response) => isRight(question, response));
  const distances = responses.map((guess) =>
    typeof guess === 'number' ? distanceOf(question, guess) : Infinity,
  );
  const least = Math.min(...distances);
  return distances.map((distance) => distance === least && distance < Infinity);
}

/** Plain text, with any code between backticks. Show it through `packText`. */
export function describeResponse(question: Asked, response: Response, language: Language): string {
  return kindOf(question).describe(question, response, language);
}

export function describeKey(question: Asked, language: Language): string {
  return kindOf(question).describeKey(question, language);
}

/** Equal for the responses that are one answer, such as "the beatles" and "Beatles!". */
export function gistOf(question: Asked, response: Response): string {
  return kindOf(question).gist(question, response);
}
