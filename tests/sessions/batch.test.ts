import { expect, test } from 'vitest';
import type { Game, GameState } from '../../src/engine/game.ts';
import { loadDecks } from '../../src/questions/capitals/deck-files.ts';
import { fold, type Rules } from '../../src/sessions/batch.ts';
import type { Input } from '../../src/sessions/input.ts';
import type { Request } from '../../src/sessions/request.ts';
import type { Session } from '../../src/sessions/session.ts';

interface State extends GameState {
  readonly log: string;
}

const DEADLINE = 100;
const IDLE_AT = 1000;
const say = () => 'words';
const result = { board: { game: 'log', variant: '' }, scores: [] };
const note = (state: State, word: string, more: Partial<State> = {}) => ({
  ...state,
  turn: state.turn + 1,
  log: `${state.log} ${word}`.trim(),
  ...more,
});

/** Writes down what happens to it. Its first turn alone is timed. */
const logger: Game<State> = {
  name: 'log',
  command: '/log',
  slot: 'player',
  idleLimit: IDLE_AT,
  help: [],
  start: () => ({ turn: 0, over: false, log: '' }),
  moves: {
    go: (state) => ({ state: note(state, 'go') }),
    vote: (state) => ({ state: note(state, 'vote', { turn: state.turn }), reply: say }),
    peek: (state) => ({ state, reply: say }),
    cheat: () => ({ refusal: say }),
    quit: (state) => ({ state: note(state, 'quit', { over: true }), result }),
  },
  anyTurn: ['quit'],
  tooLate: { vote: say },
  interrupt: (state, why) => ({ state: note(state, why, { over: true }), otherResults: [result] }),
  screen: () => ({}),
  timer: {
    deadline: ({ turn }) => (turn === 0 ? DEADLINE : undefined),
    timeout: (state) => ({ state: note(state, 'timeout') }),
    outage: (state, _context, outage) => ({ state: note(state, outage) }),
  },
  about: () => undefined,
};

const session: Session = {
  id: '1',
  game: 'log',
  scope: '1',
  slot: '',
  owner: { id: 'ann', name: 'Ann' },
  isPrivate: false,
  language: 'en',
  startedAt: 0,
  state: { turn: 0, over: false, log: '' } as State,
  seed: 1,
  paused: 0,
  idleAt: IDLE_AT,
  revision: 1,
  savedAt: 0,
  tokens: [],
  pending: [],
  serial: 0,
};
const rules: Rules = { game: logger, decks: loadDecks(), clock: 'running' };
const shared = { game: { ...logger, slot: 'channel' } } as const;

const at = (time: number, input: Input) => ({ input, at: time });
const press = (move: string, turn = 0, time = 0, id = 'ann') =>
  at(time, { kind: 'press', request: { player: { id } } as Request, turn, move, index: 0 });
const wake = (time: number) => at(time, { kind: 'wake' });
const forget = at(0, { kind: 'forget', playerId: 'ann' });

// prettier-ignore
test.each([
  ['presses in order', {}, [press('go'), press('go', 1)], ['go go', 'update update', 'screen', 2]],
  ['a press from an old turn', {}, [press('go'), press('go')], ['go', 'update stale', 'screen', 2]],
  ['a late move with words for it', {}, [press('go'), press('vote')], ['go', 'update refuse', 'screen', 2]],
  ['a move for any turn', {}, [press('quit', 7)], ['quit', 'update', 'screen', 1]],
  ["a stranger's press", {}, [press('go', 0, 0, 'bob')], ['', 'refuse', 'nothing', 1]],
  ["anyone's press in a channel", shared, [press('go', 0, 0, 'bob')], ['go', 'update', 'screen', 1]],
  ['an unknown move', {}, [press('constructor')], ['', 'refuse', 'nothing', 1]],
  ['a refusal', {}, [press('cheat')], ['', 'refuse', 'nothing', 1]],
  ['a private reply', {}, [press('vote')], ['vote', 'confirm', 'line', 1]],
  ['a private reply that changes nothing', {}, [press('peek')], ['', 'confirm', 'nothing', 1]],
  ['a press just in time', {}, [press('go', 0, DEADLINE - 1)], ['go', 'update', 'screen', 1]],
  ['a press at the deadline', {}, [press('go', 0, DEADLINE)], ['timeout', 'stale', 'screen', 1]],
  ['a deadline on a held clock', { clock: 'held' }, [wake(DEADLINE)], ['', '', 'nothing', 1]],
  ['a deadline on an unfair clock', { clock: 'unfair' }, [wake(DEADLINE)], ['cut-off', '', 'screen', 1]],
  ['a deadline after an outage', {}, [at(0, { kind: 'cut-off' }), wake(DEADLINE)], ['cut-off', '', 'screen', 2]],
  ['a deadline while the bot was down', {}, [at(0, { kind: 'void' })], ['down', '', 'screen', 1]],
  ['a result, which is saved first', {}, [press('quit'), press('go')], ['quit', 'update', 'screen', 1]],
  ['idling, which is saved first', {}, [press('go'), press('go', 1, IDLE_AT)], ['go idle', 'update', 'screen', 1]],
  ["its player's erasure", {}, [forget, press('go')], ['', '', 'screen', 1]],
  ["its owner's erasure in a channel", shared, [forget, press('go', 0, 0, 'bob')], ['go', 'update', 'screen', 2]],
] as const)('folds %s', (_case, changes, queue, expected) => {
  const batch = fold({ ...rules, ...changes }, session, queue);
  const replies = batch.replies.map(({ how }) => how).join(' ');
  expect([(batch.session.state as State).log, replies, batch.change, batch.taken]).toEqual(expected);
});

test('what changes nothing gives back the same session, so nothing is saved', () => {
  expect(fold(rules, session, [press('peek'), press('cheat'), wake(1)]).session).toBe(session);
});
