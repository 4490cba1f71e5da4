import { DAY } from '../../base/clock.ts';
import { defineGame } from '../define-game.ts';
import { board } from './board.ts';
import { dailyInvitation, removeFromStandings, revisedDaily } from './day.ts';
import { answer, end, outcomeOf, start } from './rules.ts';
import { screen } from './screen.ts';
import { season } from './season.ts';
import { standingOfDay } from './standings.ts';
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
  board,
  stats,
  season,
  start,
  schedule: {
    title: TEXT.say('name'),
    invitation: ({ scope, language }, parts) => dailyInvitation(scope, language, parts),
  },
  beforeStep: (session, { picker }) => revisedDaily(session, picker),
  onUnlisted: removeFromStandings,
  moves: { answer },
  interrupt: end,
  standing: (state, view) => standingOfDay(outcomeOf(state), view),
  screen,
  about: outcomeOf,
});
