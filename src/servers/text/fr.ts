import { FORMATS } from '../../text/formats.ts';
import type { en } from './en.ts';

const { allOf, count, number } = FORMATS('fr');

export const fr: typeof en = {
  command: 'Afficher ou modifier les paramètres de ce serveur',
  help: 'Fuseau horaire, questionnaire, thèmes, équipe, langue et saisons',
  timezoneOption: 'Le fuseau horaire du serveur. Tapez le nom d’une ville',
  packOption: (commands) => `Le questionnaire par défaut de ${allOf(commands)}`,
  channelOption: 'Le salon où les saisons sont annoncées',
  championOption: 'Le rôle remis à la personne qui gagne la saison',
  staffOption: 'Le rôle qui gère les questionnaires et les parties, comme les profs',
  languageOption: 'Une langue pour tout le monde, ou celle de chaque joueur',

  title: 'Paramètres',
  saved: 'C’est enregistré.',
  names: {
    timezone: 'Fuseau horaire',
    pack: 'Questionnaire par défaut',
    channel: 'Annonces des saisons',
    champion: 'Rôle de champion',
    staff: 'Équipe',
    language: 'Langue',
  },
  resets: {
    timezone: 'Réinitialiser le fuseau',
    pack: 'Réinitialiser le questionnaire',
    channel: 'Réinitialiser le salon',
    champion: 'Réinitialiser le rôle',
    staff: 'Réinitialiser l’équipe',
    language: 'Réinitialiser la langue',
  },
  languages: { auto: 'celle de chaque joueur', en: 'anglais', fr: 'français' },
  setting: (name, value) => `**${name} :** ${value}`,
  byDefault: (value) => `${value} (par défaut)`,
  unset: 'Non défini',
  packGone: (fallback) =>
    `⚠️ Ce questionnaire est supprimé ou masqué : les parties utilisent **${fallback}**.`,
  howToChange:
    'Pour modifier un paramètre, donnez son option : `/settings timezone:Montréal`. `/schedule` publie des parties à heure fixe.',
  integrations:
    'Pour réserver les commandes à certains salons ou rôles, ouvrez **Paramètres du serveur › Intégrations** dans Discord, sur un ordinateur, et choisissez ce robot.',

  topics: 'Thèmes',
  topicsDecide: 'Toute partie lancée sans `category` puise dans les thèmes cochés.',
  topicsOn: (on, all) => `${count(on, 'thème actif', 'thèmes actifs')} sur ${number(all)}`,
  topicsOff: (titles) => `Sans : ${titles.join(', ')}`,
  pickTopics: 'Choisissez des thèmes',
  everyTopic: 'Tout activer',
  earlierTopics: 'Précédents',
  moreTopics: 'Autres thèmes',
  page: (page, pages) => `Page ${page} sur ${pages}`,
  done: 'Terminé',
  topicsChanged: '⚠️ Les thèmes ont changé depuis l’affichage de ce menu. Choisissez de nouveau.',
  noTopicLeft: '⚠️ Rien n’a été modifié : il faut garder au moins un thème.',

  lastAnnouncement: (reason) => `⚠️ La dernière saison n’a peut-être pas été annoncée. ${reason}`,
  postDenials: {
    'no-access':
      'Le robot ne voit pas le salon. Accordez-lui **Voir le salon** ou, dans un fil privé, mentionnez-le.',
    'no-permission':
      'Le robot ne peut pas y publier. Accordez-lui **Envoyer des messages** (dans un fil, **Envoyer des messages dans les fils**), **Intégrer des liens** et **Joindre des fichiers**.',
    'two-factor':
      'Ce serveur exige que l’hébergeur du robot active l’authentification à deux facteurs.',
    'channel-gone': 'Le salon a été supprimé. Choisissez-en un autre.',
    'channel-closed':
      'Le salon est verrouillé ou archivé, ou n’accepte pas de messages. Choisissez-en un autre.',
    'message-gone': 'Le message a été supprimé aussitôt.',
    'role-gone': 'Le rôle a été supprimé.',
    'member-gone': 'Ce membre a quitté le serveur.',
    refused: 'Discord a refusé le message, peut-être à cause des règles AutoMod de ce serveur.',
  },
  noAnswer: 'Discord n’a pas répondu.',

  objections: {
    everyone: 'Tout le monde a déjà ce rôle. Créez un rôle de champion, puis choisissez-le.',
    managed:
      'Ce rôle appartient à un robot ou à une intégration : personne ne peut le donner. Créez un rôle de champion, puis choisissez-le.',
    'above-admin':
      'Vous ne pourriez pas donner ce rôle vous-même : il faut **Gérer les rôles** et un rôle plus élevé. Choisissez-en un plus bas, ou demandez au propriétaire.',
  },
  obstacles: {
    'role-gone': () => '⚠️ Ce rôle a été supprimé. Choisissez-en un autre.',
    'no-manage-roles': (link) =>
      `⚠️ Le robot ne peut pas le donner sans **Gérer les rôles**. Accordez-lui cette permission, ou [invitez-le de nouveau](<${link}>).`,
    'above-bot': () =>
      '⚠️ Le robot ne peut pas le donner : dans **Paramètres du serveur › Rôles**, placez le rôle du robot au-dessus.',
  },
  roleRefused:
    '⚠️ La dernière fois, Discord a refusé de transférer le rôle. Le résultat reste acquis. Pour réessayer, choisissez de nouveau le rôle avec `/settings`.',
  roleNeedsTwoFactor:
    '⚠️ Discord a refusé de transférer le rôle : ce serveur exige que l’hébergeur du robot active l’authentification à deux facteurs. Le résultat reste acquis.',
  oldRoleStays:
    '⚠️ Discord n’a pas laissé le robot reprendre l’ancien rôle. Retirez-le vous-même à la personne qui le détient.',

  noSuchTimeZone:
    'Ce n’est pas un fuseau horaire. Tapez une grande ville proche, comme `Montréal` ou `Paris`, puis choisissez dans la liste.',
  everyoneAsStaff:
    'Tout le monde pourrait alors lire les questionnaires masqués et les notes, et les supprimer. Créez un rôle pour l’équipe, puis choisissez-le.',
  hiddenPack:
    'Un questionnaire masqué ne peut pas servir par défaut, car tout le monde en verrait les questions.',
  rolesUnread: 'Discord n’a pas fourni les rôles de ce serveur. Rien n’a été modifié : réessayez.',
  botAbsent: (link) =>
    `Le robot n’est pas dans ce serveur : il ne peut ni y publier ni y donner de rôle. [Invitez-le](<${link}>), puis réessayez.`,
  threadHidden: (channel) =>
    `Le robot ne voit pas ${channel}. Mentionnez-le dans ce fil pour l’y faire entrer, puis réessayez.`,
  permissions: {
    ViewChannel: 'Voir le salon',
    SendMessages: 'Envoyer des messages',
    SendMessagesInThreads: 'Envoyer des messages dans les fils',
    EmbedLinks: 'Intégrer des liens',
    AttachFiles: 'Joindre des fichiers',
  },
  cannotPost: (channel, permissions, link) =>
    `Le robot ne peut pas publier dans ${channel}. Accordez-lui ${allOf(permissions)} dans les paramètres de ce salon, ou [invitez-le de nouveau](<${link}>). Réessayez ensuite.`,

  seasonOver: (month) => `La saison ${/^[ao]/.test(month) ? 'd’' : 'de '}${month} est terminée`,
  champions: (names, many) =>
    many > 1 ? `🏆 ${names} se partagent le titre!` : `🏆 ${names} remporte le titre!`,
  newSeason: 'Une nouvelle saison commence. `/season` en montre le classement.',
};
