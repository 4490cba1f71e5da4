import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { anyOf, count } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Publier un jeu à heure fixe, chaque jour ou chaque semaine',
  help: 'Des jeux à heure fixe',
  addCommand: 'Ajouter un horaire',
  listCommand: 'Afficher chaque horaire, sa prochaine publication et l’état de la dernière',
  removeCommand: 'Supprimer un horaire',
  kindOption: 'Un jeu qui se déroule tout seul, ou auquel tout le monde est invité',
  timeOption: 'Dans le fuseau horaire du serveur, par exemple 20 h, 20h30, 20:00 ou midi',
  dayOption: 'Quels jours (par défaut : tous les jours)',
  channelOption: 'Où publier (par défaut : dans ce salon)',
  packOption: 'Pour une partie en direct : son questionnaire',
  roundsOption: 'Pour une partie en direct : le nombre de manches',
  pingOption: 'Le seul rôle à mentionner',
  scheduleOption: 'Quel horaire',

  days: {
    everyday: 'tous les jours',
    weekdays: 'en semaine',
    monday: 'le lundi',
    tuesday: 'le mardi',
    wednesday: 'le mercredi',
    thursday: 'le jeudi',
    friday: 'le vendredi',
    saturday: 'le samedi',
    sunday: 'le dimanche',
  },
  when: (days, time) =>
    `${days} à ${time.replace(/^0/, '').replace(':', ' h ').replace(' 00', '')}`,
  rounds: (rounds) => count(rounds, 'manche'),

  title: 'Horaires',
  none: 'Ce serveur n’a aucun horaire. Ajoutez-en un avec `/schedule add`.',
  timeZone: (zone) =>
    `Les horaires suivent le fuseau **${zone}**. \`/settings\` permet d’en changer.`,
  next: (moment) => `Prochaine fois : ${moment}`,
  waiting: '⏳ En attente : le robot anime déjà autant de parties programmées qu’il le peut.',
  paused: '⏸️ **En pause.** Corrigez ce qui suit, puis relancez-le.',
  last: (moment, fate) => `Dernière fois : ${moment} · ${fate}`,
  fates: {
    posted: 'Publié.',
    missed: 'Annulé : le robot ou Discord est resté injoignable pendant 15 minutes.',
    'channel-taken': 'Annulé : une partie était déjà en cours dans le salon.',
    'no-room':
      'Annulé : pendant 15 minutes, le robot animait autant de parties programmées qu’il le pouvait. Essayez une heure plus calme.',
    'no-questions':
      'Annulé : son questionnaire ou sa catégorie a disparu, a été masqué, ou manque de questions.',
    unsure: 'Discord n’a pas confirmé le message. Il n’a pas été renvoyé, pour éviter un doublon.',
  },
  resume: (id) => `Relancer ${id}`,

  added: (id) => `L’horaire ${id} est ajouté.`,
  silentPing: (role) =>
    `⚠️ ${role} ne recevra aucune notification tant que **Permettre à tout le monde de @mentionner ce rôle** sera désactivé dans ses paramètres.`,
  removed: (id) => `L’horaire ${id} est supprimé.`,
  botAway: (link) =>
    `⚠️ Rien n’est publié tant que le robot est absent de ce serveur. [Invitez-le](<${link}>).`,

  badTime: 'Ce n’est pas une heure. Écrivez par exemple `20 h`, `20h30`, `20:00` ou `midi`.',
  liveOnly: (option, kinds) =>
    `\`${option}:\` ne sert qu’avec ${anyOf(kinds.map((kind) => `\`kind:${kind}\``))}. Ce jeu utilise le questionnaire choisi dans \`/settings\`.`,
  pingEveryone:
    'Un horaire ne mentionne pas tout le monde. Choisissez un rôle auquel les membres peuvent s’inscrire.',
  twin: (id) =>
    `L’horaire ${id} publie déjà la même chose, dans ce salon, à cette heure. Consultez \`/schedule list\`.`,
  full: (most) =>
    `Un serveur peut avoir jusqu’à ${most} horaires. Faites d’abord de la place avec \`/schedule remove\`.`,
  noSuchSchedule: 'Cet horaire n’existe pas. `/schedule list` donne le numéro de chacun.',
};
