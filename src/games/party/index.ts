import { defineGame } from '../define-game.ts';
import { IDLE_LIMIT } from '../parts.ts';
import { board } from './board.ts';
import { finish } from './finish.ts';
import { deadline } from './pace.ts';
import { prepareScheduledParty, revised } from './prepare.ts';
import { about, moveOn, moves, outage, start, without } from './rules.ts';
import { line, screen } from './screens/index.ts';
import { season } from './season.ts';
import { USUAL_SETTINGS } from './settings.ts';
import { sheets } from './sheet.ts';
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
  collections: [sheets],
  start,
  schedule: {
    title: TEXT.say('name'),
    usualRounds: USUAL_SETTINGS.rounds,
    prepare: (run, random, parts) => prepareScheduledParty(run, run, random, parts),
  },
  beforeStep: revised,
  moves,
  anyTurn: ['end', 'score', 'rules'],
  tooLate: { answer: TEXT.say('tooLate'), join: TEXT.say('lobbyClosed') },
  interrupt: finish,
  screen,
  timer: { deadline, timeout: moveOn, outage, line },
  about,
  without,
});
