import type { Random } from '../../../base/random.ts';
import type { WrittenChoices } from '../../trivia/order.ts';
import { referenceIn } from '../../trivia/references.ts';
import type { AskedChoice } from './index.ts';

const KEPT_WRONG = 3;

/** Not where the answer, such as "A and D", names a choice that would have to go. */
export function fitsInFour({ answer, wrong = [] }: WrittenChoices): boolean {
  if (wrong.length <= KEPT_WRONG) return true;
  return referenceIn(answer)?.places.every((place) => place < KEPT_WRONG) ?? true;
}

/** The right choice and up to three wrong ones, in the order that they had. */
export function cutToFour({ choices, right }: AskedChoice, random: Random): AskedChoice {
  const wrong = [...choices.keys()].filter((place) => place !== right);
  if (wrong.length <= KEPT_WRONG) return { choices, right };
  const namesOthers = choices.map((choice) => Number(referenceIn(choice)?.isSummary === false));
  // Letters change as choices go. So an answer that names others keeps the first ones where they
  // are, and a wrong choice that does is the first to go.
  const preferred = namesOthers[right]
    ? wrong
    : random.shuffle(wrong).sort((a, b) => (namesOthers[a] ?? 0) - (namesOthers[b] ?? 0));
  const kept = [right, ...preferred.slice(0, KEPT_WRONG)].sort((a, b) => a - b);
  return {
    choices: choices.filter((_, place) => kept.includes(place)),
    right: kept.indexOf(right),
  };
}
