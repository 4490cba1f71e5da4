import type { Context, Press } from '../../engine/game.ts';
import { defineGame } from '../define-game.ts';
import { IDLE_LIMIT } from '../parts.ts';
import { withoutWithheld } from '../withholding.ts';
import { quizSummaries } from './records.ts';
import { answer, end, start, type State } from './rules.ts';
import { screen } from './screen.ts';
import { stats } from './stats.ts';
import { TEXT } from './text/index.ts';
import { marksOf } from './walk.ts';

export const quiz = defineGame({
  name: 'quiz',
  title: TEXT.say('games'),
  command: '/quiz',
  help: [
    { section: 'learn', example: '/quiz', summary: TEXT.say('help') },
    { section: 'learn', example: '/quiz learn:true', summary: TEXT.say('learnHelp') },
  ],
  slot: 'player',
  idleLimit: IDLE_LIMIT,
  collections: [quizSummaries],
  stats,
  start,
  moves: {
    answer,
    quit: (state: State, _press: Press, context: Context) => end(state, 'quit', context),
  },
  anyTurn: ['quit'],
  interrupt: end,
  screen,
  async beforeStep(session, parts) {
    const { state } = session;
    const at = state.answers.length;
    const questions = await withoutWithheld(session, state.questions, at, parts);
    const missed = state.questions.filter((_, place) => state.answers[place]?.right === false);
    const withheld = await parts.availability.withheldAmong(session.scope, missed);
    const isReviewWithheld = withheld.size > 0 || undefined;
    if (questions === state.questions && isReviewWithheld === state.isReviewWithheld) return state;
    // A new turn keeps a press on the old question from answering the new one.
    return {
      ...state,
      questions,
      isReviewWithheld,
      turn: state.turn + Number(questions[at] !== state.questions[at]),
    };
  },
  about: (state) => marksOf(state),
});
