import { defineGame } from '../define-game.ts';
import { IDLE_LIMIT } from '../parts.ts';
import { tryOf } from '../tries.ts';
import { ASSIGNMENTS } from './assignment.ts';
import { OPEN_QUESTIONS, withheldIn } from './assignments.ts';
import { DOUBTS, onPackChanged } from './corrections.ts';
import { postOf } from './post.ts';
import { answer, end, start } from './rules.ts';
import { screen } from './screen.ts';
import { amended } from './sitting.ts';
import { TEXT } from './text/index.ts';

export const homework = defineGame({
  name: 'homework',
  title: TEXT.say('games'),
  command: '/quiz',
  help: [
    { section: 'learn', example: '/homework list', summary: TEXT.say('listHelp') },
    { section: 'admin', example: TEXT.say('example'), summary: TEXT.say('help') },
  ],
  slot: 'challenge',
  idleLimit: IDLE_LIMIT,
  series: ASSIGNMENTS,
  collections: [OPEN_QUESTIONS, DOUBTS],
  start,
  moves: { answer },
  whenGone: TEXT.say('outdated'),
  interrupt: end,
  screen,
  beforeStep: amended,
  post: (scope, id, _language, parts) => postOf(scope, id, parts),
  withholds: withheldIn,
  onPackChanged,
  about: (state) => tryOf(state),
});
