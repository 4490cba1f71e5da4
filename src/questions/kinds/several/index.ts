import * as v from 'valibot';
import { MOST_WRONG } from '../../limits.ts';
import { TEXT } from '../../text/index.ts';
import { type Kind, PLACES, TEXTS, type Wording } from '../kind.ts';
import { fault, soundChoices } from '../requirements.ts';

const written = v.pipe(
  v.object({
    answer: v.string(),
    also: v.pipe(
      v.optional(TEXTS, []),
      v.check(({ length }) => length > 0, fault('needsTwoRight')),
    ),
    wrong: v.optional(TEXTS, []),
  }),
  v.check(({ also, wrong }) => also.length + wrong.length <= MOST_WRONG, fault('manyChoices')),
  soundChoices(({ answer, also, wrong }) => [answer, ...also, ...wrong]),
);

const asked = v.object({ kind: v.literal('several'), choices: TEXTS, rights: PLACES });

export type AskedSeveral = Readonly<v.InferOutput<typeof asked>>;

/** Choices of which two or more are right. A response is the places that were ticked, rising. */
export const several: Kind<Wording, AskedSeveral, readonly number[]> = {
  written,
  asked,
  response: PLACES,
  ask({ answer, also = [], wrong = [] }, { random }) {
    const right = [answer, ...also];
    // As written, the right ones would all come first.
    const choices = random ? random.shuffle([...right, ...wrong]) : [...right, ...wrong].sort();
    const rights = choices.flatMap((text, place) => (right.includes(text) ? [place] : []));
    return { kind: 'several', choices, rights };
  },
  input: ({ choices }, language) => ({ by: 'ticks', choices, hint: TEXT(language).tickHint }),
  read({ choices }, { value }) {
    const ticked = value.split(',');
    const response = [...choices.keys()].filter((place) => ticked.includes(String(place)));
    return response.length > 0 ? { response } : { refusal: TEXT.say('nothingTicked') };
  },
  isRight: ({ rights }, ticked) => ticked.join() === rights.join(),
  describe: listed,
  describeKey: (question) => listed(question, question.rights),
  gist: (_asked, ticked) => ticked.join(),
};

function listed({ choices }: AskedSeveral, places: readonly number[]): string {
  return choices.filter((_, place) => places.includes(place)).join(' · ');
}
