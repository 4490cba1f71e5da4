import { defineGame } from '../define-game.ts';
import { countdownLine, IDLE_LIMIT } from '../parts.ts';
import { board } from './board.ts';
import { finish, moves, outage, runningTurn, start, timeout, TURN_TIME } from './rules.ts';
import { screen } from './screen.ts';
import { stats } from './stats.ts';
import { TEXT } from './text/index.ts';

export const capitals = defineGame({
  name: 'capitals',
  title: TEXT.say('games'),
  command: '/capitals',
  help: [
    { section: 'alone', example: '/capitals', summary: TEXT.say('help') },
    { section: 'variety', example: '/capitals deck:europe', summary: TEXT.say('deckHelp') },
    { section: 'learn', example: '/capitals learn:true', summary: TEXT.say('learnHelp') },
  ],
  slot: 'player',
  idleLimit: IDLE_LIMIT,
  board,
  stats,
  start,
  moves,
  anyTurn: ['end'],
  tooLate: { typed: TEXT.say('tooLate') },
  interrupt: (state, interruption, context) => finish({ ...state, interruption }, context),
  screen,
  timer: {
    deadline(state) {
      const asked = runningTurn(state);
      return asked && asked.at + TURN_TIME;
    },
    timeout,
    outage,
    line: (_state, secondsLeft, language) => countdownLine(secondsLeft, language),
  },
  about: (state) => (runningTurn(state) ? { ...state, asked: undefined } : state),
});
