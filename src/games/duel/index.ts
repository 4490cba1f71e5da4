import { defineGame } from '../define-game.ts';
import { countdownLine, IDLE_LIMIT } from '../parts.ts';
import { marksOf } from '../quiz/walk.ts';
import { TIME_TO_ANSWER } from './duel.ts';
import { rivalryNames, type TallyRecord } from './rivalry.ts';
import { answer, end, outage, start, timeout } from './rules.ts';
import { screen } from './screen.ts';
import { season } from './season.ts';
import { TEXT } from './text/index.ts';

export const duel = defineGame({
  name: 'duel',
  title: TEXT.say('games'),
  command: '/duel',
  help: [{ section: 'together', example: '/duel', summary: TEXT.say('help') }],
  slot: 'challenge',
  idleLimit: IDLE_LIMIT,
  season,
  start,
  moves: { answer },
  interrupt: end,
  screen,
  timer: {
    deadline: ({ over, askedAt }) => (over ? undefined : askedAt + TIME_TO_ANSWER),
    timeout,
    outage,
    line: (_state, secondsLeft, language) => countdownLine(secondsLeft, language),
  },
  async stats(view) {
    const { playerId, language } = view;
    const record = await view.readExpiring<TallyRecord>(rivalryNames.tally(playerId));
    const tally = record?.players[playerId];
    return { line: tally && TEXT(language).tally(tally.wins, tally.losses, tally.draws) };
  },
  about: (state) => marksOf(state),
});
