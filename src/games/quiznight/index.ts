import { HOUR } from '../../base/clock.ts';
import { defineGame } from '../define-game.ts';
import { about, deadline, finish, moves, outage, start, timeout, without } from './rules.ts';
import { screen } from './screens/index.ts';
import { timedLine } from './screens/question.ts';
import { sheets } from './sheet.ts';
import type { State } from './state.ts';
import { TEXT } from './text/index.ts';

const NAME = 'quiznight';

export const quiznight = defineGame({
  name: NAME,
  title: TEXT.say('name'),
  command: '/quiznight',
  help: [{ section: 'together', example: '/quiznight', summary: TEXT.say('help') }],
  slot: 'channel',
  idleLimit: 3 * HOUR,
  outlivesMessage: true,
  whenTaken: TEXT.say('channelTaken'),
  collections: [sheets],
  start,
  moves,
  anyTurn: ['newTeam', 'found', 'join', 'myTeam', 'rules', 'manage', 'mark', 'end'],
  tooLate: { answer: TEXT.say('tooLate') },
  interrupt: finish,
  screen,
  timer: { deadline, timeout, outage, line: timedLine },
  withholds: async (scope, { sessions }) =>
    sessions
      .inChannels<State>(scope, NAME)
      .map(({ pack }) => ({ pack: pack.id, reason: TEXT.say('withheld') })),
  about,
  without,
});
