import type { Random } from '../../base/random.ts';
import type { Category } from '../../packs/categories.ts';
import type { QuestionPicker } from '../../packs/question-picker.ts';
import type { Selection } from '../../packs/selection.ts';
import { packTitle } from '../../packs/title.ts';
import type { Language } from '../../text/language.ts';
import { literal } from '../../text/markdown.ts';
import { Refusal } from '../../text/refusal.ts';
import { LIMITS, type Options, type Round } from './state.ts';
import { TEXT } from './text/index.ts';

interface Booking extends Pick<Selection, 'packName' | 'allowHidden'> {
  readonly scope: string;
  readonly language: Language;
  readonly seconds?: number;
}

/** The whole pack as it was written, or a refusal if it cannot be played whole. */
export async function prepareNight(
  { scope, language, seconds, ...selection }: Booking,
  random: Random,
  picker: QuestionPicker,
): Promise<Options> {
  const playable = await picker.open(scope, { ...selection, use: 'asWritten' }, 1);
  const { pack, ids, bars, barred } = playable;
  const title = (to: Language): string => literal(packTitle(pack, to));
  const reason = barred.map(bars.withheldFor).find(Boolean);
  if (reason) throw new Refusal((to) => TEXT(to).partlyWithheld(title(to), reason(to)));
  if (ids.length > LIMITS.questions)
    throw new Refusal((to) => TEXT(to).manyQuestions(title(to), ids.length, LIMITS.questions));
  const written = await picker.inWrittenOrder(playable, language, random);
  return {
    pack: { id: pack.id, name: pack.name },
    seconds,
    questions: written.map(({ question }) => question),
    rounds: roundsOf(written.map(({ category }) => category)),
  };
}

/** A round begins wherever the category changes. A sheet may name it in its first row alone. */
export function roundsOf(categories: readonly (Category | undefined)[]): Round[] {
  const starts: Omit<Round, 'to'>[] = [];
  for (const [from, category] of categories.entries())
    if (from === 0 || (category && category.id !== starts.at(-1)?.category?.id))
      starts.push({ category, from });
  return starts.map((round, place) => ({
    ...round,
    to: starts[place + 1]?.from ?? categories.length,
  }));
}
