import { SECOND } from '../../base/clock.ts';
import { itemAt } from '../../base/lists.ts';
import type { Change, Context, Press, Step } from '../../engine/game.ts';
import { timeFor } from '../answering.ts';
import { askFirst, cancel, concluding } from '../hosted/asking-first.ts';
import { TEXT as HOSTED } from '../hosted/text/index.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { managing } from './moves/managing.ts';
import { marking } from './moves/marking.ts';
import { playing } from './moves/playing.ts';
import { forHost, takeOver } from './moves/hosting.ts';
import { answerPages } from './screens/answer-pages.ts';
import { keptSheet } from './sheet.ts';
import {
  currentRound,
  hasResults,
  isHost,
  type Options,
  scorecardOf,
  type State,
} from './state.ts';
import { erasing, partPlayed } from './teams.ts';
import { TEXT } from './text/index.ts';

export function start(options: Options, { now, owner }: Context): State {
  const opening = { turn: 0, over: false, at: 0, page: 0, played: 0, since: now, teamsMade: 0 };
  return { ...options, ...opening, phase: 'lobby', teams: [], rulings: [], hosts: [owner] };
}

export const moves = {
  ...playing,
  ...managing,
  ...marking,
  takeOver,
  next: forHost(next),
  back: forHost(back),
  end,
  stop,
  cancel: cancel<State>,
};

export function deadline({
  over,
  phase,
  seconds,
  since,
  questions,
  at,
}: State): number | undefined {
  if (over || phase !== 'asking' || !seconds) return undefined;
  return since + timeFor(itemAt(questions, at), seconds * SECOND);
}

export function timeout(state: State, context: Context): Change<State> {
  return { state: enter(closing(state), 'closed', context) };
}

/** The question has its time again. Its turn stays, so that a form that is open still counts. */
export function outage(state: State, { now }: Context): Change<State> {
  return { state: { ...state, since: now } };
}

export function finish(night: State, ending: State['ending'], context: Context): Change<State> {
  const state = { ...night, over: true, ending };
  return { state, keep: hasResults(state) ? [keptSheet(scorecardOf(state), context)] : undefined };
}

export function about(state: State, playerId: string): unknown {
  const part = partPlayed(state, playerId);
  const host = state.hosts.find(({ id }) => id === playerId);
  return host ? { ...part, name: host.name, hosted: true } : part;
}

export function without(state: State, playerId: string): State {
  return { ...erasing(state, playerId), hosts: state.hosts.filter(({ id }) => id !== playerId) };
}

/** The way on from any screen: `Start`, `Next`, `Show answers`, `Next round` and the podium. */
function next(state: State, _press: Press, context: Context): Step<State> {
  const { phase, at, page, questions } = state;
  if (phase === 'lobby') return { state: enter(state, 'asking', context) };
  if (phase === 'marking') return { state: enter({ ...state, page: 0 }, 'answers', context) };
  if (phase === 'answers') {
    if (page + 1 < answerPages(state, context.language).length)
      return { state: enter({ ...state, page: page + 1 }, 'answers', context) };
    if (at + 1 === questions.length) return finish(state, 'played', context);
  } else if (at + 1 === currentRound(state).to)
    return { state: enter(closing(state), 'marking', context) };
  return { state: enter({ ...closing(state), at: at + 1 }, 'asking', context) };
}

function back(state: State, _press: Press, context: Context): Step<State> {
  const { phase, at, page } = state;
  if (phase === 'marking') return { state: enter(state, 'asking', context) };
  if (phase === 'answers')
    return { state: page > 0 ? enter({ ...state, page: page - 1 }, 'answers', context) : state };
  if (at === currentRound(state).from) return { state };
  return { state: enter({ ...state, at: at - 1 }, 'asking', context) };
}

/** It shows no answer, so a moderator need not take over to do it. */
function end(state: State, { player, isModerator }: Press): Step<State> {
  if (!isModerator && !isHost(state, player.id)) return { refusal: TEXT.say('hostOnly') };
  return askFirst(state, TEXT.say('askEnd'), { meaning: GAMES.say('endGame'), move: 'stop' });
}

function stop(state: State, { player, isModerator }: Press, context: Context): Step<State> {
  if (!isModerator && !isHost(state, player.id)) return { refusal: TEXT.say('hostOnly') };
  return concluding(finish(state, 'stopped', context), HOSTED.say('ended'));
}

function closing(state: State): State {
  return { ...state, played: Math.max(state.played, state.at + 1) };
}

function enter(state: State, phase: State['phase'], { now }: Context): State {
  return { ...state, turn: state.turn + 1, phase, since: now };
}
