import { defineGame } from '../define-game.ts';
import { IDLE_LIMIT } from '../parts.ts';
import { tryOf } from '../tries.ts';
import { ASSIGNMENTS } from './assignment.ts';
import { answer, end, start } from './rules.ts';
import { postScreen, screen } from './screen.ts';
import { TEXT } from './text/index.ts';

export const homework = defineGame({
  name: 'homework',
  title: TEXT.say('games'),
  command: '/quiz',
  help: [{ section: 'admin', example: TEXT.say('example'), summary: TEXT.say('help') }],
  slot: 'challenge',
  idleLimit: IDLE_LIMIT,
  series: ASSIGNMENTS,
  start,
  moves: { answer },
  whenGone: TEXT.say('outdated'),
  interrupt: end,
  screen,
  async post(scope, id, _language, { records, clock }) {
    const assignment = await records.get(ASSIGNMENTS.terms, scope, id);
    if (!assignment) return undefined;
    const [now, { dueAt, keptUntil }] = [clock.now(), assignment];
    return {
      screen: postScreen(assignment, now),
      changesAt: now < dueAt ? dueAt : undefined,
      keptUntil,
    };
  },
  about: (state) => tryOf(state),
});
