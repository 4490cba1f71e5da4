import { itemAt } from '../base/lists.ts';
import { Random } from '../base/random.ts';
import type { Lexicon } from '../questions/kinds/typed/lexicon.ts';
import type { Question, Sighting } from '../questions/question.ts';
import { triviaQuestion } from '../questions/trivia/questions.ts';
import { CLASSIC } from './built-in.ts';
import { digest, historyOf } from './edition.ts';
import { imageOf, type OpenPack, type Placed } from './library.ts';

export interface Chosen {
  readonly position: number;
  readonly restarts?: Sighting['restarts'];
}

/** A pack's question as a game holds it. */
export function ask(
  source: OpenPack,
  placed: Placed & Chosen,
  random: Random,
  lexicons: readonly Lexicon[],
): Question {
  const { pack, index } = source;
  const { position, question } = placed;
  const seen = sightingOf(source, placed);
  const subject = { kind: 'trivia', pack: pack.id, id: itemAt(index.ids, position), seen } as const;
  return {
    ...triviaQuestion(question, subject, pack.id === CLASSIC ? undefined : random, lexicons),
    image: imageOf(source, question),
    credit: pack.credit,
  };
}

export function sightingOf({ pack, index }: OpenPack, chosen: Chosen): Sighting {
  const { position, restarts = false } = chosen;
  return { edition: historyOf(pack), position: itemAt(index.numbers, position), restarts };
}

export function randomFor(seed: number, id: string): Random {
  return new Random(Buffer.from(digest(`${seed} ${id}`), 'base64url').readUInt32BE());
}
