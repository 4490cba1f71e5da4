import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { count } = FORMATS('fr');

export const fr: typeof en = {
  command: 'L’exercice classé : 60 secondes de calculs variés',
  help: '60 secondes de calcul',
  title: 'Sprint de calcul',
  games: 'Sprints de calcul',
  invitation: 'Terminez `/mathdrill sprint` au-dessus de zéro.',
  figures: (points, missed) => [count(points, 'point'), count(missed, 'erreur')],
  timeUp: 'Temps écoulé!',
  over: 'Sprint terminé.',
  tally: (solved, missed) =>
    `${count(solved, 'bonne réponse', 'bonnes réponses')}, ${count(missed, 'erreur')}.`,
  unranked: 'Pour être classé, un sprint doit finir au-dessus de zéro.',
  void: '⏸️ Ce sprint est annulé : le robot ne pouvait pas recevoir de réponses quand il a pris fin.',
  practise: 'Revoir les tables',
  highScores: 'Meilleurs scores',
};
