import { FORMATS } from '../../../text/formats.ts';

const { count } = FORMATS('en');

export const en = {
  command: 'The ranked drill: 60 seconds of mixed problems',
  help: '60 seconds of sums',
  title: 'Math sprint',
  games: 'Sprints',
  invitation: 'Finish `/mathdrill sprint` above zero.',
  figures: (points: number, missed: number) => [count(points, 'point'), `${missed} missed`],
  timeUp: "Time's up!",
  over: 'Sprint over.',
  tally: (solved: number, missed: number) => `${solved} right, ${missed} wrong.`,
  unranked: 'To rank, a sprint needs points above zero.',
  void: '⏸️ The bot could not take answers when the time ran out, so this sprint is void and does not count.',
  practise: 'Practise times tables',
  highScores: 'High scores',
};
