import type { en } from './en.ts';

export const fr: typeof en = {
  unknown:
    'Cette version du robot ne connaît pas cette commande. `/help` montre ce qu’il sait faire.',
  tooFast: (limit) =>
    `Vous avez dépassé la limite de ${limit} commandes par minute. Veuillez patienter un peu. Les boutons de vos parties fonctionnent toujours.`,
  databaseDown:
    'Rien n’a été enregistré : la base de données ne répond pas. Le reste est intact. Veuillez réessayer dans un instant.',
  fault:
    'Le robot a rencontré un problème. Veuillez réessayer. Si cela se reproduit, avertissez son hébergeur.',
  messageDeleted: 'Ce message a été supprimé, mais rien n’est perdu. Relancez la commande.',
  messageRefused:
    'Discord a refusé le message du robot, peut-être à cause des règles AutoMod de ce serveur. Réessayez, ou avertissez un administrateur.',
  noPicture: 'L’image est omise, car Discord a suspendu les envois de fichiers dans ce serveur.',
  noFile:
    'Le fichier ne peut pas être envoyé, car Discord a suspendu les envois dans ce serveur. Rien n’est perdu : redemandez-le quand ils auront repris.',
  formTooLate: 'Le formulaire a mis trop de temps à s’ouvrir. Veuillez réessayer.',
  needsManager:
    'Cela se fait dans un serveur, avec la permission **Gérer le serveur**. Adressez-vous à un administrateur.',
  needsStaff:
    'C’est réservé à l’équipe d’un serveur : il faut la permission **Gérer le serveur**, ou le rôle qu’un administrateur a choisi comme `staff` dans `/settings`.',
  forcedPrivate:
    'Personne d’autre ne le verrait ici : vos applications ne répondent qu’à vous, sauf si vous avez les permissions **Utiliser des applications externes** et **Envoyer des messages**. Demandez à un administrateur de vous les accorder, ou d’ajouter le robot à ce serveur.',
  namelessPlayer: 'Joueur',
  yes: 'O',
  no: 'N',
  cancel: 'Annuler',
  cancelled: 'Annulé. Rien n’a été modifié.',

  fileTooBig: 'Ce fichier dépasse la limite de 5 Mo. Divisez-le, ou retirez ses images.',
  fileElsewhere: 'Ce fichier n’est pas sur Discord. Joignez le fichier lui-même.',
  downloadTimedOut: (seconds) =>
    `Le fichier n’a pas pu être téléchargé en ${seconds} secondes. Veuillez le joindre de nouveau.`,
  downloadFailed:
    'Le fichier n’a pas pu être téléchargé depuis Discord. Veuillez le joindre de nouveau.',
};
