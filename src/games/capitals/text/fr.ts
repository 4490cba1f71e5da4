import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { anyOf, count, duration, percent } = FORMATS('fr');

const howTo = (action: string) => (region: string, seconds: number) =>
  `Vous voyez ${region} : ${action} sa capitale en moins de ${seconds} secondes. Passé ce délai, l’essai est manqué.`;

export const fr: typeof en = {
  command: 'Trouvez la capitale d’après la carte, en 20 secondes',
  deckOption: 'Quelle carte (par défaut : États américains)',
  inputOption: 'Votre façon de répondre (par défaut : liste)',
  learnOption: 'Une leçon sur les capitales que vous connaissez le moins',
  help: 'Des cartes, 20 secondes par capitale',
  deckHelp: 'D’autres cartes',
  learnHelp: 'Une leçon',
  games: 'Capitales',
  deckTitle: (deck) => `Capitales · ${deck}`,
  invitation: (command) => `Trouvez une capitale dans \`${command}\`.`,
  figures: (correct, attempts, ms) => [`${correct} sur ${attempts}`, duration(ms)],

  welcome: 'Bienvenue au jeu des capitales!',
  icon: 'L’icône de Quizeh',
  aRegion: { us: 'un État', canada: 'une province ou un territoire', country: 'un pays' },
  howTo: { list: howTo('choisissez'), buttons: howTo('appuyez sur'), typed: howTo('tapez') },
  lessonPlan: (regions) => `Cette leçon porte sur ${count(regions, 'capitale')}, sans répétition.`,
  firstPass: (turns) => `Vos ${turns} premiers tours comptent pour le classement.`,
  answerLabel: (ofRegion) => `Capitale ${ofRegion}`,
  tooLate: '⌛ Le temps était écoulé : cette réponse est arrivée trop tard pour compter.',
  emptyAnswer:
    'La réponse était vide : elle ne compte pas. Appuyez sur **Répondre** et tapez la capitale.',
  right: '✅ Exact!',
  timeUp: '⌛ Temps écoulé!',
  wrong: (given) => `❌ Ce n’est pas ${given}.`,
  capitalIs: (capitals) => `La capitale est ${anyOf(capitals)}.`,
  score: (attempts, correct) => `Essais : ${attempts} · Réussis : ${correct}`,
  left: (regions) => `À venir : ${regions}`,
  next: 'Question suivante',
  lessonDone: '🎓 La leçon est finie! Appuyez sur **Terminer** pour voir votre bilan.',
  passDone: (turns) =>
    `🏁 Vous avez fait le tour des ${turns} capitales! Continuez pour vous exercer, ou terminez la partie pour inscrire votre score.`,

  goodbye: 'Au revoir, et merci d’avoir joué!',
  noAttempts: 'Vous n’avez fait aucun essai, ce qui donne **0 %** de bonnes réponses.',
  share: (correct, attempts) => `Vous avez **${percent(correct, attempts)}** de bonnes réponses.`,
  misses: '🧩 À travailler :',
  missed: (region, capitals) => `${region} : ${anyOf(capitals)}`,
  nextLesson:
    '📅 Une leçon par jour, c’est un bon rythme. **Rejouer** lance la prochaine dès maintenant.',
  takeLesson: 'Suivre une leçon',
  playRanked: 'Jouer pour le classement',
  retryMisses: 'Reprendre les erreurs',
  nothingToRetry:
    'Ces régions ne sont plus sur la carte. Appuyez sur **Rejouer** pour une nouvelle leçon.',

  startMap: (deck) =>
    `Jouez à \`/capitals deck:${deck} learn:true\` pour commencer à colorier votre carte.`,
  levels: { known: 'Acquises', learning: 'En cours', weak: 'Fragiles', unmet: 'À découvrir' },
  level: (level, regions) => `${level} : ${regions}`,
  mapAlt: (deck, levels) =>
    `${deck} : une carte colorée selon votre maîtrise de chaque capitale. ${levels.join('. ')}.`,
  weakest: (regions, more) =>
    `À travailler : ${regions.join(', ')}${more > 0 ? ` et ${count(more, 'autre')}` : ''}.`,
};
