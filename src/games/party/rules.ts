import { SECOND } from '../../base/clock.ts';
import { itemAt } from '../../base/lists.ts';
import type { Change, Context, Press, Step } from '../../engine/game.ts';
import { isRight } from '../../questions/kinds/index.ts';
import { lines } from '../../text/markdown.ts';
import { answering } from '../answering.ts';
import { askFirst, cancel, concluding } from '../hosted/asking-first.ts';
import { givenText } from '../hosted/given.ts';
import { TEXT as HOSTED } from '../hosted/text/index.ts';
import { TEXT as GAMES } from '../text/index.ts';
import { finish } from './finish.ts';
import { ownScore } from './own-score.ts';
import { earlyEnd, fullLength, roundLength, SILENT_ROUNDS, withRollCall } from './pace.ts';
import { isRushed } from './season.ts';
import { type Guest, type Membership, picksIn } from './standings.ts';
import { type Options, scorecardOf, type State } from './state.ts';
import { smallestTeam, teamTitle } from './teams.ts';
import { TEXT } from './text/index.ts';

/** `Reveal` takes the place of `Next`, so a press this soon was meant for that. */
const EARLIEST_REVEAL = SECOND;
const MOST_GUESTS = 1000;

export function start(options: Options, { now }: Context): State {
  const opening = { turn: 0, over: false, round: 0, since: now, silent: 0, guests: {} };
  return { ...options, ...opening, phase: 'lobby' };
}

export const moves = {
  join,
  answer,
  rules: (state: State): Step<State> => ({
    state,
    reply(language) {
      const { rules, teamRules } = TEXT(language);
      return lines(
        ...[...rules, ...(state.settings.teams ? teamRules : [])].map((it) => `- ${it}`),
      );
    },
  }),
  score: (state: State, { player }: Press): Step<State> => ({
    state,
    reply: ownScore(scorecardOf(state), player.id) ?? TEXT.say('noScoreYet'),
  }),
  start: (state: State, press: Press, context: Context): Step<State> =>
    state.phase === 'lobby' ? advance(state, press, context) : { state },
  reveal,
  next: (state: State, press: Press, context: Context): Step<State> =>
    ['revealed', 'void'].includes(state.phase) ? advance(state, press, context) : { state },
  end,
  stop,
  cancel: cancel<State>,
};

export function moveOn(state: State, context: Context): Change<State> {
  if (state.phase === 'lobby' || state.phase === 'void')
    return { state: enter(state, 'asking', context) };
  if (state.phase === 'asking') {
    const silent = picksIn(state, state.round).length === 0 ? state.silent + 1 : 0;
    return { state: enter({ ...state, silent }, 'revealed', context) };
  }
  if (state.round + 1 === state.questions.length) return finish(state, 'played', context);
  if (state.silent >= SILENT_ROUNDS) return finish(state, 'silence', context);
  return { state: enter({ ...state, round: state.round + 1 }, 'asking', context) };
}

/** The round counts for nobody, unless it was already ending because everyone had answered. */
export function outage(state: State, context: Context): Change<State> {
  if (state.phase !== 'asking') return { state };
  if (roundLength(state) < fullLength(state)) return moveOn(state, context);
  return { state: enter(withoutOpenRound(state), 'void', context) };
}

/** The open round, begun again without its answers. */
export function askedAfresh(state: State, now: number): State {
  return enter(withoutOpenRound(state), 'asking', { now });
}

/** Points are left out, since the open round's would give its answer away. */
export function about({ guests, revealers }: State, playerId: string): unknown {
  const guest = guests[playerId];
  const picks = Object.entries(guest?.picks ?? {}).map(([round, it]) => [round, it?.slice(0, 2)]);
  const own = guest && { ...guest, picks: Object.fromEntries(picks) as unknown };
  return revealers?.includes(playerId) ? { ...own, revealedEarly: true } : own;
}

export function without(state: State, playerId: string): State {
  const guests = Object.entries(state.guests).filter(([id]) => id !== playerId);
  return withRollCall({
    ...state,
    guests: Object.fromEntries(guests),
    revealers: state.revealers?.filter((id) => id !== playerId),
    wasRushed: isRushed(state),
  });
}

/**
 * Discord never says that a host has left, so a moderator may always take their place. A group has
 * no moderators: there anyone may, once the host has been erased.
 */
function mayRun({ player, isModerator }: Press, { owner, inServer }: Context): boolean {
  return player.id === owner.id || isModerator || (!inServer && !owner.id);
}

function advance(state: State, press: Press, context: Context): Step<State> {
  if (!mayRun(press, context)) return { refusal: TEXT.say('hostOnly') };
  const hasStandIn = press.isModerator && press.player.id !== context.owner.id && !state.scheduled;
  return moveOn({ ...state, hasStandIn }, context);
}

function reveal(state: State, press: Press, context: Context): Step<State> {
  const isTooSoon = mayRun(press, context) && context.now - state.since < EARLIEST_REVEAL;
  if (state.phase !== 'asking' || isTooSoon) return { state };
  return advance(cutShort(state, press, context), press, context);
}

function end(state: State, press: Press, context: Context): Step<State> {
  if (!mayRun(press, context)) return { refusal: TEXT.say('hostEnds') };
  const yes = { meaning: GAMES.say('endGame'), move: 'stop', index: state.turn };
  return askFirst(state, TEXT.say('askEnd'), yes);
}

/**
 * In a round that has answers, it shuts the others out just as `Reveal` does. A round that opened
 * while the host was being asked is not one that they meant to cut short, and is dropped.
 */
function stop(state: State, press: Press, context: Context): Step<State> {
  if (!mayRun(press, context)) return { refusal: TEXT.say('hostEnds') };
  let last = state;
  if (state.phase === 'asking' && picksIn(state, state.round).length > 0)
    last = press.index === state.turn ? cutShort(state, press, context) : withoutOpenRound(state);
  return concluding(finish(last, 'stopped', context), HOSTED.say('ended'));
}

function cutShort(state: State, { player }: Press, { now }: Context): State {
  if (now - state.since >= earlyEnd(state)) return state;
  return { ...state, revealers: [...new Set(state.revealers).add(player.id)] };
}

function withoutOpenRound(state: State): State {
  const guests = Object.entries(state.guests).map(([id, guest]): [string, Guest] => {
    const { [state.round]: _dropped, ...picks } = guest.picks;
    return [id, { ...guest, picks }];
  });
  return { ...state, guests: Object.fromEntries(guests) };
}

/** Joins the team at `index` or, in a party with no teams, only says that the player is there. */
function join(state: State, { index, player }: Press): Step<State> {
  const { teams } = state.settings;
  if (state.phase !== 'lobby' || index >= (teams ?? 1)) return { state };
  if (!hasRoomFor(state, player.id)) return { refusal: TEXT.say('full', MOST_GUESTS) };
  const guest = { name: player.name, picks: {}, ...(teams && { team: { index, from: 0 } }) };
  return { state: withGuest(state, player.id, guest) };
}

function answer(state: State, press: Press, { now, language }: Context): Step<State> {
  const { phase, round, questions, guests } = state;
  const { id, name } = press.player;
  if (phase !== 'asking') return { state };
  const question = itemAt(questions, round);
  const guest = guests[id];
  const earlier = guest?.picks[round];
  if (earlier)
    return { refusal: (to) => TEXT(to).firstStands(givenText(question, earlier[0], to)) };
  if (!hasRoomFor(state, id)) return { refusal: TEXT.say('full', MOST_GUESTS) };
  return answering(state, question, press, language, (response) => {
    const ms = Math.max(0, now - state.since);
    const speed = Math.max(0, 1 - ms / fullLength(state));
    const points = isRight(question, response) ? 500 + Math.round(500 * speed) : 0;
    const picks = { ...guest?.picks, [round]: [response, ms, points] as const };
    const team = guest?.team ?? newMembership(state);
    return {
      state: withRollCall(withGuest(state, id, { name, picks, ...(team && { team }) })),
      reply: (to) =>
        lines(
          TEXT(to).lockedIn(round + 1, givenText(question, response, to)),
          team && TEXT(to).playsFor(teamTitle(team.index, to)),
        ),
    };
  });
}

function newMembership(state: State): Membership | undefined {
  const { teams } = state.settings;
  return teams ? { index: smallestTeam(state, teams), from: state.round } : undefined;
}

function hasRoomFor({ guests }: State, playerId: string): boolean {
  return playerId in guests || Object.keys(guests).length < MOST_GUESTS;
}

function withGuest(state: State, playerId: string, guest: Guest): State {
  return { ...state, guests: { ...state.guests, [playerId]: guest } };
}

function enter(state: State, phase: State['phase'], { now }: Pick<Context, 'now'>): State {
  const fresh = { allInAfter: undefined, isRedrawn: undefined };
  return { ...state, ...fresh, turn: state.turn + 1, phase, since: now };
}
