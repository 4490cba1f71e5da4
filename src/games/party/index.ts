import { defineGame } from '../define-game.ts';
import { IDLE_LIMIT } from '../parts.ts';
import { board } from './board.ts';
import { finish } from './finish.ts';
import { prepareScheduledParty, withoutSwitchedOff } from './prepare.ts';
import { about, deadline, moveOn, moves, outage, start, without } from './rules.ts';
import { line, screen } from './screens/index.ts';
import { season } from './season.ts';
import { USUAL_SETTINGS } from './settings.ts';
import { TEXT } from './text/index.ts';

export const party = defineGame({
  name: 'party',
  title: TEXT.say('games'),
  command: '/party',
  help: [{ section: 'together', example: '/party', summary: TEXT.say('help') }],
  slot: 'channel',
  idleLimit: IDLE_LIMIT,
  board,
  season,
  start,
  schedule: {
    title: TEXT.say('name'),
    usualRounds: USUAL_SETTINGS.rounds,
    prepare: (run, random, parts) => prepareScheduledParty(run, run, random, parts),
  },
  beforeStep: (session, { picker }) => withoutSwitchedOff(session, picker),
  moves,
  anyTurn: ['end', 'score'],
  tooLate: { answer: TEXT.say('tooLate'), join: TEXT.say('teamsClosed') },
  interrupt: finish,
  screen,
  timer: { deadline, timeout: moveOn, outage, line },
  about,
  without,
});
