import { describeKey, inputOf, kindOf } from '../../questions/kinds/index.ts';
import { targetOf } from '../../questions/kinds/number/notation.ts';
import type { Question } from '../../questions/question.ts';
import { choiceKey } from '../../questions/trivia/order.ts';
import { clip } from '../../text/markdown.ts';
import type { Language } from '../../text/language.ts';
import type { Key, Ruling } from './assignment.ts';

// Gives a question that has been asked another key. Its choices never move, since responses point at them.

/** The places of the right choices, if it has choices. */
export function rightPlaces(question: Question): readonly number[] | undefined {
  if (question.kind === 'several') return question.rights;
  return question.kind ? undefined : [question.right];
}

/** `versions` are the question in each language, of which `language`'s is wanted. */
export function ruled(
  versions: (language: Language) => Question,
  { key, accepted = [] }: Ruling,
  language: Language,
): Question {
  const question = key ? withKey(versions, key, language) : versions(language);
  return accepted.reduce<Question>(
    (so, response) => ({ ...so, ...kindOf(so).accept?.(so, response) }) as Question,
    question,
  );
}

function withKey(versions: (language: Language) => Question, key: Key, to: Language): Question {
  const asked = versions(to);
  // The pack's explanation is that of its own key.
  const question = { ...asked, explanation: undefined };
  if ('places' in key) return withPlaces(question, key.places) ?? asked;
  const cleared = { ...question, range: undefined, allowed: undefined };
  const rekeyed = { ...cleared, ...kindOf(question).ask(key, {}) } as Question;
  if (rekeyed.kind !== 'typed' || asked.kind !== 'typed') return rekeyed;
  // A teacher's words can't replace an answer in another language.
  const isTranslated = describeKey(versions(key.language), to) !== describeKey(asked, to);
  const accepted = [...(isTranslated ? asked.accepted : []), ...rekeyed.accepted];
  return { ...rekeyed, accepted, exact: asked.exact?.length ? accepted : [] };
}

/** With the key that its pack now gives. Nothing, if no pupil could have given that answer. */
export function corrected(asked: Question, fresh: Question): Question | undefined {
  const question = { ...asked, explanation: fresh.explanation };
  const answers = answersOf(fresh);
  const offered = inputOf(asked, 'en').choices?.map(choiceKey);
  if (offered) {
    const places = answers.map((answer) => offered.indexOf(choiceKey(answer)));
    return places.includes(-1) ? undefined : withPlaces(question, places);
  }
  if (fresh.kind === asked.kind)
    return { ...fresh, prompt: asked.prompt, image: asked.image, subject: asked.subject };
  // It keeps its kind, which is that of its responses.
  if (answers.length > 1) return undefined;
  if (question.kind === 'typed') {
    const number = fresh.kind === 'number' ? fresh : undefined;
    const range = number && { value: number.value, tolerance: number.tolerance };
    return { ...question, accepted: answers, exact: [], range };
  }
  const [target, ...others] = (fresh.kind === 'typed' ? fresh.accepted : answers).flatMap(
    (answer) => targetOf(answer) ?? [],
  );
  if (!target || question.kind !== 'number') return undefined;
  return { ...question, ...target, fraction: undefined, allowed: others.map(({ value }) => value) };
}

export function hasSameWording(one: Question, other: Question): boolean {
  return wordingKey(one.prompt, one.image?.name) === wordingKey(other.prompt, other.image?.name);
}

export function wordingKey(prompt: string, picture = ''): string {
  return `${clip(prompt.normalize('NFC'), Infinity)}\n${picture}`;
}

export function hasSameKey(one: Question, other: Question): boolean {
  const keyOf = (question: Question): string =>
    (question.kind === 'typed' ? question.accepted : answersOf(question)).toSorted().join('\n');
  return keyOf(one) === keyOf(other);
}

function answersOf(question: Question): string[] {
  if (question.kind !== 'several') return [describeKey(question, 'en')];
  return question.choices.filter((_, place) => question.rights.includes(place));
}

function withPlaces(question: Question, places: readonly number[]): Question | undefined {
  if (question.kind === 'several') return { ...question, rights: places.toSorted((a, b) => a - b) };
  const [right, another] = places;
  return question.kind || right === undefined || another !== undefined
    ? undefined
    : { ...question, right };
}
