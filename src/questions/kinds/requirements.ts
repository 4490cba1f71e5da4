import * as v from 'valibot';
import { isVisible } from '../../text/markdown.ts';
import { QUESTION_LIMITS } from '../limits.ts';
import type { en } from '../text/en.ts';
import { choiceKey } from '../trivia/order.ts';

export type Fault = keyof (typeof en)['faults'];

/** A valibot message that the compiler holds to the catalogue. */
export const fault = (name: Fault): Fault => name;

/** A list that a kind has no use for. */
export const none = (name: Fault): v.GenericSchema<unknown, undefined> =>
  v.pipe(
    v.optional(v.pipe(v.array(v.string()), v.empty(name))),
    v.transform(() => undefined),
  );

/** Every choice that a question offers, right or wrong. */
const CHOICES = v.pipe(
  v.array(
    v.pipe(
      v.string(),
      v.check(isVisible, fault('emptyChoice')),
      v.maxLength(QUESTION_LIMITS.choiceLength, fault('longChoice')),
    ),
  ),
  v.check((all) => all.join('').length <= QUESTION_LIMITS.choicesLength, fault('longChoices')),
  v.check((all) => new Set(all.map(choiceKey)).size === all.length, fault('sameChoices')),
);

/** Holds a written question's choices to what a screen can show, and a player can tell apart. */
export function soundChoices<Written>(
  choicesOf: (written: Written) => readonly string[],
): v.RawCheckAction<Written> {
  return v.rawCheck(({ dataset, addIssue }) => {
    const [issue] = (dataset.typed && v.safeParse(CHOICES, choicesOf(dataset.value)).issues) || [];
    if (issue) addIssue({ message: issue.message });
  });
}
