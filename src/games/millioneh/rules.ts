import { itemAt } from '../../base/lists.ts';
import type { Change, Context, GameState, Interruption, Press, Step } from '../../engine/game.ts';
import type { Answer } from '../../engine/progress.ts';
import type { Category } from '../../packs/categories.ts';
import { isRight } from '../../questions/kinds/index.ts';
import { type ChoiceQuestion, sightings } from '../../questions/question.ts';
import { millionehBoard } from './board.ts';
import { TEXT } from './text/index.ts';

export const AWARDS: readonly number[] = [100, 500, 1000, 5000, 10_000, 50_000, 100_000];
/** How many ways each language has of saying well done. */
const PRAISES = 5;

export interface Options {
  readonly lucky: number;
  readonly pack: { readonly id: string; readonly name: string };
  readonly category?: Category;
  readonly questions: readonly ChoiceQuestion[];
}

export interface State extends GameState, Options {
  /** How many were answered rightly, which is also the place of the question being asked. */
  readonly turn: number;
  readonly lifeline: 'offered' | 'put-away' | 'used';
  /** The two choices that the lifeline left on this question. */
  readonly left?: readonly number[];
  /** The question on screen has been withheld since, so no move may tell its answer. */
  readonly isWithheld?: boolean;
  /** Which of the praises the last right answer earned. */
  readonly praise: number;
  readonly startedAt: number;
  /** From the first question to the last right answer. */
  readonly ms: number;
  readonly ending?: 'won' | 'wrong' | 'quit' | Interruption;
}

export function start(options: Options, { now }: Context): State {
  return {
    ...options,
    turn: 0,
    over: false,
    lifeline: 'offered',
    praise: 0,
    startedAt: now,
    ms: 0,
  };
}

export function winnings({ turn }: State): number {
  return AWARDS[turn - 1] ?? 0;
}

export function currentQuestion({ questions, turn }: State): ChoiceQuestion {
  return itemAt(questions, turn);
}

/** With two choices, a 50-50 would take nothing away. */
export function canUseLifeline(state: State): boolean {
  return state.lifeline !== 'used' && currentQuestion(state).choices.length > 2;
}

export const moves = {
  answer,
  yes: useLifeline,
  no: (state: State) => ({ state: withLifeline(state, 'put-away') }),
  offer: (state: State) => ({ state: withLifeline(state, 'offered') }),
  quit: (state: State, _press: Press, context: Context) => finish(state, 'quit', context),
};

function withLifeline(state: State, lifeline: State['lifeline']): State {
  return canUseLifeline(state) ? { ...state, lifeline } : state;
}

function useLifeline(state: State, _press: Press, { random }: Context): Step<State> {
  if (state.isWithheld) return { refusal: TEXT.say('withheld') };
  if (!canUseLifeline(state)) return { state };
  const { choices, right } = currentQuestion(state);
  const wrong = random.pick([...choices.keys()].filter((index) => index !== right));
  return {
    state: { ...state, lifeline: 'used', left: [Math.min(right, wrong), Math.max(right, wrong)] },
  };
}

function answer(state: State, { index: choice }: Press, context: Context): Step<State> {
  if (state.isWithheld) return { refusal: TEXT.say('withheld') };
  if (state.left && !state.left.includes(choice)) return { refusal: TEXT.say('takenAway') };
  if (!isRight(currentQuestion(state), choice)) return finish(state, 'wrong', context);
  const next: State = {
    ...state,
    turn: state.turn + 1,
    lifeline: state.lifeline === 'used' ? 'used' : 'offered',
    left: undefined,
    praise: context.random.between(0, PRAISES - 1),
    ms: context.now - state.startedAt,
  };
  return next.turn === AWARDS.length ? finish(next, 'won', context) : { state: next };
}

export function finish(
  state: State,
  ending: State['ending'],
  { owner, date }: Context,
): Change<State> {
  const award = winnings(state);
  const figures = { award, lifelines: Number(state.lifeline === 'used'), ms: state.ms };
  return {
    state: { ...state, over: true, ending },
    result:
      award > 0
        ? { board: millionehBoard(state.pack), scores: [{ player: owner, figures }] }
        : undefined,
    progress: [
      {
        playerId: owner.id,
        answers: answersOf({ ...state, ending }, date),
        seen: sightings(state.questions.slice(0, state.turn + 1)),
        finished: { asked: state.turn + Number(ending === 'wrong'), right: state.turn },
      },
    ],
  };
}

/** What a finished game says of its questions. They are not timed singly, so each gets the mean. */
function answersOf({ questions, turn, ending, ms }: State, at: number): Answer[] {
  return questions.slice(0, turn + Number(ending === 'wrong')).map(({ subject }, place) => ({
    subject,
    right: place < turn,
    ms: ms / Math.max(1, turn),
    at,
    input: 'buttons',
  }));
}
