import { itemAt } from '../base/lists.ts';
import type { Random } from '../base/random.ts';
import { maskOf, seenIn, type SeenPacks } from '../players/seen.ts';
import type { Sighting } from '../questions/question.ts';
import { literal } from '../text/markdown.ts';
import { Refusal } from '../text/refusal.ts';
import type { Chosen } from './asking.ts';
import { draw } from './draw.ts';
import { clashingWith, historyOf, isTypedAt } from './edition.ts';
import type { Playable } from './playable.ts';
import { stretched } from './selection.ts';
import { TEXT } from './text/index.ts';
import { packTitle } from './title.ts';

export interface Drawing {
  readonly random: Random;
  /** For a game played alone: avoids what this player has seen. */
  readonly playerId?: string;
  /**
   * For a game that several play, which mixes in a few typed questions. It avoids what the server
   * has had, and adds to that; or what any of these players has seen.
   */
  readonly sharedBy?: 'server' | readonly string[];
  /** The ids of questions to take only if there are no others. */
  readonly avoid?: readonly string[];
  /** One very easy question, and no other. */
  readonly hasWarmUp?: boolean;
}

/** Which questions a game gets, given the histories that it avoids. */
export function choose(
  playable: Playable,
  length: number,
  { random, sharedBy, avoid = [], hasWarmUp }: Drawing,
  histories: readonly SeenPacks[],
): Chosen[] {
  const { pack, index, positions, difficulty, isWhole, needed } = playable;
  const seenBy = histories.map((each) => seenIn(each, historyOf(pack)));
  const avoided = new Set([...avoid, ...clashingWith(index, avoid)]);
  const candidates = positions.map((position) => ({
    position,
    difficulty: stretched(Number(index.difficulties[position]), difficulty),
    isSeen: seenBy.some((isSeen) => isSeen(itemAt(index.numbers, position))),
    isAvoided: avoided.has(itemAt(index.ids, position)),
    isTyped: isTypedAt(index, position),
  }));
  const drawn = draw(candidates, length, random, {
    hasWarmUp: hasWarmUp && !difficulty,
    usesEveryRung: sharedBy !== undefined && !difficulty,
    mixesTyped: sharedBy !== undefined,
    clashesWith: (position) =>
      clashingWith(index, [itemAt(index.ids, position)]).map((id) => index.ids.indexOf(id)),
  });
  if (drawn.length < Math.min(length, needed))
    throw new Refusal((language) =>
      TEXT(language).tooManyClashes(literal(packTitle(pack, language)), needed),
    );
  const restart = (): Sighting['restarts'] =>
    isWhole || maskOf(positions.map((position) => itemAt(index.numbers, position)));
  return drawn.map(({ position, restarts }) => ({ position, restarts: restarts && restart() }));
}
