import { DAY } from '../../base/clock.ts';
import { defineGame } from '../define-game.ts';
import { withoutBarred } from '../tries.ts';
import { board } from './board.ts';
import { DAILIES } from './day.ts';
import { TOURS } from './questions.ts';
import { answer, end, outcomeOf, start } from './rules.ts';
import { screen } from './screen.ts';
import { season } from './season.ts';
import { dailyInvitation, ranked, unlist } from './standings.ts';
import { stats } from './stats.ts';
import { TEXT } from './text/index.ts';

export const daily = defineGame({
  name: 'daily',
  title: TEXT.say('games'),
  command: '/daily',
  help: [{ section: 'together', example: '/daily', summary: TEXT.say('help') }],
  slot: 'challenge',
  // There is only one try, so being called away must not cost it.
  idleLimit: DAY,
  series: DAILIES,
  collections: [TOURS],
  board,
  season,
  stats,
  start,
  moves: { answer },
  whenGone: TEXT.say('outdated'),
  interrupt: end,
  screen,
  schedule: {
    title: TEXT.say('name'),
    invitation: ({ scope, language }, parts) => dailyInvitation(scope, language, parts),
  },
  beforeStep: withoutBarred,
  standing: ranked,
  onUnlisted: unlist,
  about: outcomeOf,
});
