import * as v from 'valibot';
import { itemAt } from '../../../base/lists.ts';
import { MOST_WRONG } from '../../limits.ts';
import { arrange, asWritten, type WrittenChoices } from '../../trivia/order.ts';
import { type Kind, PLACE, TEXTS } from '../kind.ts';
import { fault, none, soundChoices } from '../requirements.ts';

export const PINS = v.pipe(
  v.array(v.pipe(v.tuple([v.string(), PLACE]), v.readonly())),
  v.readonly(),
);

const written = v.pipe(
  v.object({
    answer: v.string(),
    wrong: v.pipe(
      v.optional(TEXTS, []),
      v.check(({ length }) => length > 0 && length <= MOST_WRONG, fault('needsWrong')),
    ),
    also: none('oneRightChoice'),
    place: v.optional(PLACE),
    pinned: v.optional(PINS),
  }),
  soundChoices(({ answer, wrong }) => [answer, ...wrong]),
  v.check(hasSoundPlaces, fault('badPlaces')),
);

const asked = v.object({
  kind: v.optional(v.undefined()),
  choices: TEXTS,
  right: PLACE,
});

export type AskedChoice = Readonly<v.InferOutput<typeof asked>>;

/** One right choice among two to ten. A response is the place of the one that was picked. */
export const choice: Kind<WrittenChoices, AskedChoice, number> = {
  written,
  asked: v.pipe(
    asked,
    v.check(({ choices, right }) => right < choices.length),
  ),
  response: PLACE,
  ask(source, { random }) {
    const choices = random ? arrange(source, random) : asWritten(source);
    return { choices, right: choices.indexOf(source.answer) };
  },
  input: ({ choices }) => ({ by: 'letter', choices }),
  read: ({ choices }, { index }) => (index in choices ? { response: index } : undefined),
  isRight: ({ right }, picked) => picked === right,
  describe: ({ choices }, picked) => choices[picked] ?? '',
  describeKey: ({ choices, right }) => itemAt(choices, right),
  gist: (_asked, picked) => String(picked),
};

function hasSoundPlaces<Written extends WrittenChoices>(source: Written): boolean {
  const { place = 0, pinned = [] } = source;
  const choices = asWritten(source);
  const isOnce = (part: 0 | 1): boolean =>
    new Set(pinned.map((pin) => pin[part])).size === pinned.length;
  return (
    place in choices &&
    pinned.every(([text, at]) => at in choices && choices.includes(text)) &&
    isOnce(0) &&
    isOnce(1)
  );
}
