import { defineGame } from '../define-game.ts';
import { IDLE_LIMIT } from '../parts.ts';
import { withoutWithheld } from '../withholding.ts';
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
  async beforeStep(session, parts) {
    const { scope, state } = session;
    const withheld = await parts.availability.withheldAmong(scope, state.questions);
    if (withheld.size === 0 && !state.isWithheld) return state;
    const others = await withoutWithheld(
      session,
      state.questions,
      state.turn + 1,
      parts,
      'fourChoices',
    );
    const questions = state.questions.map((old, place) => {
      const other = others[place];
      return other && other.kind === undefined ? other : old;
    });
    return { ...state, questions, isWithheld: withheld.has(state.turn) || undefined };
  },
  about: ({ questions: _unrevealed, left: _halved, ...rest }) => rest,
});
