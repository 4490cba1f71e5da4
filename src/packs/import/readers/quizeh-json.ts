import type { PackQuestion } from '../../../questions/trivia/pack-question.ts';
import { rungOf } from '../questions/difficulty.ts';
import type { Marked } from '../table.ts';
import { TEXT } from '../text/index.ts';
import { isAbsent, textsOf, type Tree } from './tree.ts';

const PLACE = /^\d$/;
export const ID = /^[\w.:/-]{1,64}$/;

export function quizehQuestion({ fields }: Tree): Partial<Marked> {
  const text = (name: string): string | undefined => fields?.get(name)?.text;
  const [question, answer, place, id] = ['question', 'answer', 'place', 'id'].map(text);
  const difficulty = text('difficulty')?.trim();
  const choices = textsOf(fields?.get('wrong'));
  const pinned = pinsOf(fields?.get('pinned'));
  const isSound = {
    question: question !== undefined,
    answer: answer !== undefined,
    // Beside "options", the answer may be only a letter that points into them.
    wrong: choices ?? (isAbsent(fields?.get('wrong')) && !fields?.has('options')),
    difficulty: !difficulty || rungOf(difficulty),
    place: PLACE.test(place ?? '0'),
    pinned: pinned ?? isAbsent(fields?.get('pinned')),
    id: id === undefined || ID.test(id),
  };
  const faulty = (Object.keys(isSound) as (keyof typeof isSound)[]).find((name) => !isSound[name]);
  if (faulty !== undefined) return { question, fault: TEXT.say('badField', faulty) };

  const [also, clashes] = ['also', 'clashes'].map((name) => textsOf(fields?.get(name)));
  const kept = { id, place: place === undefined ? undefined : Number(place), pinned, clashes };
  const kind = text('borrowed') === 'true' ? 'borrowed' : text('kind');
  const [explanation, category, image, points] = ['explanation', 'category', 'image', 'points'].map(
    text,
  );
  const extras = { difficulty, explanation, category, image, points };
  return { question, answer, also, choices, kind, ...extras, kept };
}

function pinsOf(value: Tree | undefined): PackQuestion['pinned'] {
  if (value?.items === undefined) return undefined;
  const pins: [string, number][] = [];
  for (const item of value.items) {
    const [choice = '', place = '', ...rest] = textsOf(item) ?? [];
    if (!PLACE.test(place) || rest.length > 0) return undefined;
    if (pins.some((pin) => pin[0] === choice || pin[1] === Number(place))) return undefined;
    pins.push([choice, Number(place)]);
  }
  return pins;
}
