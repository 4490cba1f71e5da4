import { defineGame } from '../define-game.ts';
import { countdownLine, IDLE_LIMIT } from '../parts.ts';
import { board } from './board.ts';
import { finish, moves, start } from './rules.ts';
import { screen } from './screen.ts';
import { TEXT } from './text/index.ts';

export const sprint = defineGame({
  name: 'sprint',
  title: TEXT.say('games'),
  command: '/mathdrill sprint',
  help: [{ section: 'together', example: '/mathdrill sprint', summary: TEXT.say('help') }],
  slot: 'player',
  idleLimit: IDLE_LIMIT,
  board,
  start,
  moves,
  anyTurn: ['quit'],
  interrupt: finish,
  screen,
  timer: {
    deadline: ({ over, endsAt }) => (over ? undefined : endsAt),
    timeout: (state, context) => finish(state, 'time', context),
    // After a restart it carries on with the time that it had.
    outage: (state, context, outage) =>
      outage === 'down' ? { state } : finish(state, 'void', context),
    line: (_state, secondsLeft, language) => countdownLine(secondsLeft, language),
  },
  about: (state) => state,
});
