import type { en } from './en.ts';

export const fr: typeof en = {
  notYours: (command) =>
    `Cette partie est celle de quelqu’un d’autre. Lancez la vôtre avec \`${command}\`.`,
  alreadyOver: (command) => `Cette partie est terminée. Lancez-en une autre avec \`${command}\`.`,
  unknownMove:
    'Cette partie n’a pas ce bouton : rien n’a changé. Utilisez les boutons de son message.',
  formTooLate:
    'Cette question était fermée à l’arrivée de votre réponse, qui n’a donc pas été corrigée.',
  channelTaken:
    'Il y a déjà un tournoi dans ce salon. Participez-y, demandez à son animateur ou à un modérateur d’appuyer sur **Terminer**, ou changez de salon.',
  erased: 'Cette partie a été effacée à la demande de la personne qui jouait.',
};
