import { itemAt } from '../base/lists.ts';
import { LETTERS } from '../questions/question.ts';

/** A press on a live game, as its id holds it: `play:game:session:turn:move`. */
export interface MoveId {
  /** It was made on a private screen beside the game's message, whose ids begin with `aside`. */
  readonly isAside?: boolean;
  readonly game: string;
  readonly sessionId: string;
  readonly turn: number;
  readonly move: string;
  readonly index: number;
}

/** The index of an `answer` that comes in a form, and not by a letter. */
export const IN_FORM = -1;
const FORM_SUFFIX = 'form';

export function movePrefix(game: string, sessionId: string, turn: number, isAside = false): string {
  return `${isAside ? 'aside' : 'play'}:${game}:${sessionId}:${turn}:`;
}

/** An `answer` is written as its letter, and any other move as its name and then its index. */
export function moveSuffix(move: string, index?: number): string {
  if (move !== 'answer') return `${move}${index ?? ''}`;
  return index === IN_FORM ? FORM_SUFFIX : itemAt(LETTERS, index ?? 0);
}

export function readMoveId(componentId: string): MoveId | undefined {
  const [kind, game = '', sessionId = '', turn, suffix = ''] = componentId.split(':');
  const isAside = kind === 'aside';
  if (kind !== 'play' && !isAside) return undefined;
  const isAnswer = LETTERS.includes(suffix) || suffix === FORM_SUFFIX;
  const move = isAnswer ? 'answer' : suffix.replace(/\d+$/, '');
  const letter = suffix === FORM_SUFFIX ? IN_FORM : LETTERS.indexOf(suffix);
  const index = isAnswer ? letter : Number(suffix.slice(move.length));
  return { game, sessionId, turn: Number(turn), move, index, isAside };
}
