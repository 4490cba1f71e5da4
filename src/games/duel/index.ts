import { defineGame } from '../define-game.ts';
import { countdownLine, IDLE_LIMIT } from '../parts.ts';
import { marksOf } from '../quiz/walk.ts';
import { withoutBarred } from '../tries.ts';
import { DUELS } from './duel.ts';
import { OPEN_DUELS } from './open-duels.ts';
import { RIVALRIES, TALLIES } from './rivalry.ts';
import { answer, deadline, end, outage, start, timeout } from './rules.ts';
import { screen } from './screen.ts';
import { season } from './season.ts';
import { afterTry, postOf } from './settle.ts';
import { TEXT } from './text/index.ts';

export const duel = defineGame({
  name: 'duel',
  title: TEXT.say('games'),
  command: '/duel',
  help: [{ section: 'together', example: '/duel', summary: TEXT.say('help') }],
  slot: 'challenge',
  idleLimit: IDLE_LIMIT,
  series: DUELS,
  collections: [OPEN_DUELS, RIVALRIES, TALLIES],
  season,
  start,
  moves: { answer },
  whenGone: TEXT.say('outdated'),
  interrupt: end,
  screen,
  timer: {
    deadline,
    timeout,
    outage,
    line: (_state, secondsLeft, language) => countdownLine(secondsLeft, language),
  },
  beforeStep: withoutBarred,
  onFinished: afterTry,
  post: postOf,
  async stats(view) {
    const tally = await view.read(TALLIES, view.playerId);
    return { line: tally && TEXT(view.language).tally(tally.wins, tally.losses, tally.draws) };
  },
  about: (state) => marksOf(state),
});
