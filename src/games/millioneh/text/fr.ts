import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { dollars, duration } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Culture générale : sept questions et un joker, de 100 $ à 100 000 $',
  packOption: 'Quel questionnaire (par défaut : Classique)',
  help: 'Culture générale, jusqu’à 100 000 $',
  packHelp: 'Un autre questionnaire',
  invitation: 'Gagnez un prix à `/millioneh`.',
  packInvitation: 'Gagnez un prix à `/millioneh` avec ce questionnaire.',

  yearLabel: 'Votre année de naissance (aaaa)',
  yearHint: 'Elle ne sert qu’à votre numéro chanceux, et n’est jamais conservée ni affichée.',
  badYear: (thisYear) => `Une année de naissance a quatre chiffres, de 1000 à ${thisYear}.`,
  tryAgain: 'Réessayer',
  nothingToBorrow:
    'millionEh a besoin de choix, et ce questionnaire a trop peu de réponses différentes pour en former. Jouez-y avec `/quiz`.',

  pack: (name) => `questionnaire ${name}`,
  welcome: 'Bienvenue! Jouons à millionEh!',
  lucky: (lucky) => `Votre numéro chanceux est le ${lucky}`,
  heading: (place, award) => `Question ${place} : voici la question à ${dollars(award)}`,
  praises: ['Bravo', 'Félicitations', 'Bien joué', 'Très bien', 'Chapeau'],
  justWon: (praise, award) => `${praise}! Vous venez de gagner ${dollars(award)}`,
  explained: (answer, explanation) => `💡 ${answer} · ${explanation}`,
  won: (award) => `${dollars(award)} gagnés`,
  topPrize: (award) => `max. ${dollars(award)}`,
  lifelineOffer: 'Voulez-vous utiliser un joker (50-50)?',
  lifelineUsed: 'Il reste deux réponses. N’oubliez pas : c’était votre seul joker.',
  yes: 'O · 50-50',
  no: 'N · Plus tard',
  spent: '50-50 utilisé',
  withheld:
    'Cette question a depuis été réservée à un devoir ou à une soirée quiz, et on ne peut plus y répondre. Appuyez sur **Quitter** pour garder vos gains.',
  takenAway: 'Le 50-50 a retiré cette réponse. Choisissez l’une des deux qui restent.',

  champion: (ms) =>
    `**Vous remportez millionEh!** Sept bonnes réponses en ${duration(ms)}. Pas pire, hein? 🍁`,
  unaidedChampion: (ms) =>
    `**Vous remportez millionEh!** Sept bonnes réponses en ${duration(ms)}, sans joker. Pas pire, hein? 🍁`,
  incorrect: '❌ Oups! Ce n’est pas la bonne réponse.',
  wonNothing: 'Vous repartez les mains vides, mais ce fut un plaisir de jouer avec vous.',
  stillWon: (award) =>
    `Vous avez tout de même gagné ${dollars(award)}. Bien joué. Ce fut un plaisir de jouer avec vous.`,
  walkAway: (award) =>
    `Vous repartez avec **${dollars(award)}**. Ce fut un plaisir de jouer avec vous.`,
  rightAnswer: (answer) => `La bonne réponse était ${answer}`,
  newQuestions: 'Autres questions',
};
