import { defineGame } from '../define-game.ts';
import { IDLE_LIMIT } from '../parts.ts';
import { board } from './board.ts';
import { interrupt, moves, ranked, start, timeout } from './rules.ts';
import { screen } from './screen.ts';
import { stats } from './stats.ts';
import { TEXT } from './text/index.ts';

export const mathdrill = defineGame({
  name: 'mathdrill',
  title: TEXT.say('games'),
  command: '/mathdrill add 10 20',
  help: [
    { section: 'alone', example: '/mathdrill add 10 20', summary: TEXT.say('help') },
    {
      section: 'learn',
      example: '/mathdrill multiply 2 12 learn:true',
      summary: TEXT.say('learnHelp'),
    },
  ],
  slot: 'player',
  idleLimit: IDLE_LIMIT,
  board,
  stats,
  start,
  moves,
  anyTurn: ['quit', 'named'],
  interrupt,
  ranked,
  screen,
  timer: { deadline: ({ over, closesAt }) => (over ? undefined : closesAt), timeout },
  about: (state) => state,
});
