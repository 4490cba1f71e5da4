import { defineGame } from '../define-game.ts';
import { IDLE_LIMIT } from '../parts.ts';
import { board } from './board.ts';
import { finish, moves, start } from './rules.ts';
import { screen } from './screen.ts';
import { TEXT } from './text/index.ts';

export const millioneh = defineGame({
  name: 'millioneh',
  title: () => 'millionEh',
  command: '/millioneh',
  help: [
    { section: 'alone', example: '/millioneh', summary: TEXT.say('help') },
    { section: 'variety', example: '/millioneh pack:canada', summary: TEXT.say('packHelp') },
  ],
  slot: 'player',
  idleLimit: IDLE_LIMIT,
  board,
  start,
  moves,
  anyTurn: ['quit'],
  interrupt: finish,
  screen,
  about: ({ questions: _unrevealed, left: _halved, ...rest }) => rest,
});
