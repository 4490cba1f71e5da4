import type { en } from './en.ts';

export const fr: typeof en = {
  command: 'Ce que le robot conserve à votre sujet',
  exportCommand: 'Recevoir dans un fichier tout ce qui est conservé à votre sujet',
  deleteCommand: 'Effacer tout ce qui est conservé à votre sujet, dans tous les serveurs',
  exportHelp: 'Voir ce qui est conservé',
  deleteHelp: 'Tout effacer',
  exportFile: 'donnees-quizeh.json',
  exported: 'Voici tout ce qui est conservé à votre sujet. `/privacy delete` l’efface.',
  policy: (url) => `Politique de confidentialité : <${url}>`,
  askErase:
    'Effacer vos scores, vos progrès et vos parties en cours, dans **tous** les serveurs? Cette action est irréversible.',
  erase: 'Effacer',
  keep: 'Garder',
  kept: 'Rien n’a été effacé.',
  erased: 'Tout ce qui était conservé à votre sujet est effacé.',
  erasing:
    'Vos données sont en cours d’effacement dans tous les serveurs. Cela prend habituellement quelques secondes.',
  backups: (days) =>
    `Les sauvegardes du robot peuvent en garder une copie encore ${days} jours au plus.`,
};
