import { itemAt } from '../base/lists.ts';
import type { PackQuestion } from '../questions/trivia/pack-question.ts';
import { foldAccents } from '../text/fold.ts';
import type { OpenPack, PackLibrary, Placed } from './library.ts';

export const MOST_MATCHES = 25;

export interface Match extends Placed {
  readonly id: string;
}

export function allText({
  question,
  answer,
  also = [],
  wrong = [],
  explanation,
}: PackQuestion): string {
  return [question, answer, ...also, ...wrong, explanation].filter(Boolean).join(' · ');
}

/** The question of that id, or the first of those that hold the most of the typed words. */
export async function search(
  library: PackLibrary,
  source: OpenPack,
  typed: string,
): Promise<Match[]> {
  const { ids } = source.index;
  const named = (placed: Placed): Match => ({ ...placed, id: itemAt(ids, placed.position) });
  if (typed && ids.includes(typed))
    return (await library.questionsAt(source, [ids.indexOf(typed)], 'en')).map(named);
  const words = foldAccents(typed).split(/\s+/).filter(Boolean);
  let best = { held: Math.min(1, words.length), matches: [] as Match[] };
  for await (const placed of library.questions(source, 'en')) {
    const text = foldAccents(allText(placed.question));
    const held = words.filter((word) => text.includes(word)).length;
    if (held > best.held) best = { held, matches: [] };
    if (held === best.held && best.matches.length < MOST_MATCHES) best.matches.push(named(placed));
    if (best.held === words.length && best.matches.length === MOST_MATCHES) break;
  }
  return best.matches;
}
