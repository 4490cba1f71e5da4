import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { count, duration, number, plural } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Testez-vous sur n’importe quel questionnaire, sans chrono',
  packOption: 'Le questionnaire à utiliser',
  countOption: (usual) => `Le nombre de questions (par défaut : ${usual})`,
  learnOption: 'Une leçon sur les questions que vous connaissez le moins',
  help: 'Un questionnaire au choix, sans chrono',
  learnHelp: 'Vos points faibles',
  games: 'Jeux-questionnaires',
  title: (topic) => `Jeu-questionnaire · ${topic}`,
  lessonTitle: (topic) => `Leçon · ${topic}`,

  play: 'Jouer',
  heading: (place, length) => `Question ${place} sur ${length}`,
  score: (right, length) => `Vous avez obtenu **${right} sur ${length}**.`,
  timedScore: (right, length, ms) => `**${right} sur ${length}** en ${duration(ms)}`,
  missed: (misses) =>
    misses === 0 ? '🎉 Aucune erreur!' : `Vous avez ${count(misses, 'erreur')} à revoir.`,
  nothingToAsk:
    'Toutes les questions de ce questionnaire ont été désactivées. Essayez-en un autre avec `/quiz`.',
  reviewWithheld: 'Leurs réponses sont réservées à un devoir ou à une soirée quiz pour le moment.',
  nothingAnswered: 'Cette partie s’est terminée avant la première réponse.',

  unanswered: '➖ Sans réponse',
  page: (page, pages) => `Page ${page} sur ${pages}`,
  previous: 'Précédent',
  next: 'Suivant',

  takeLesson: 'Leçon',
  takeQuiz: 'Jeu-questionnaire',
  retryMisses: 'Reprendre les erreurs',
  missesGone: (days) =>
    `Les erreurs d’une partie sont conservées ${days} jours, et celles-ci ne le sont plus. Commencez-en une autre avec \`/quiz\`.`,
  nothingToRetry:
    'Les questions que vous aviez manquées ont été désactivées ou supprimées depuis. Commencez une autre partie avec `/quiz`.',

  packs: 'Questionnaires',
  packProgress: (pack, met, length) =>
    `**${pack}** · ${number(met)}/${number(length)} ${plural(met, 'vue')}`,
  levels: {
    known: (questions) => `🟦 ${count(questions, 'acquise')}`,
    learning: (questions) => `🟨 ${number(questions)} en cours`,
    weak: (questions) => `🟥 ${count(questions, 'fragile')}`,
  },
  olderPacks: (packs) => `-# Et ${count(packs, 'autre')}, d’il y a plus longtemps.`,
  packsElsewhere: (packs) =>
    `-# Vous avez travaillé ${count(packs, 'questionnaire')} ailleurs. Ceux d’un serveur s’affichent dans ce serveur.`,
  studyMore: '-# `/quiz learn:true` pose les questions que vous connaissez le moins.',
};
