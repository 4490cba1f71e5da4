import { FORMATS } from '../../../text/formats.ts';
import type { en } from './en.ts';

const { allOf, anyOf, number } = FORMATS('fr');

export const fr: typeof en = {
  noSlash: 'Les commandes commencent par une barre oblique. Tapez / pour les voir.',
  unknownCommand: (name) => `La commande ${name} n’existe pas ici. Tapez / pour les voir toutes.`,
  noSubcommand: (command, names) => `Après ${command}, choisissez parmi : ${names.join(', ')}.`,
  givenTwice: (option) => `L’option ${option} est donnée deux fois.`,
  unknownOption: (command, name, options) =>
    `${command} n’a pas d’option « ${name} ». Ses options : ${options.join(', ') || 'aucune'}.`,
  spareWord: (command, word, options) =>
    `« ${word} » est de trop dans ${command}. Ses options : ${options.join(', ') || 'aucune'}.`,
  missing: (command, options, files) =>
    `Il manque ${allOf([...files.map((name) => `une pièce jointe (${name})`), ...options])} à la commande ${command}.`,
  notAChoice: (option, values) => `Pour ${option}, choisissez parmi : ${values.join(', ')}.`,
  notBoolean: (option, text) =>
    `L’option ${option} doit valoir ${anyOf(['true', 'false'])}, et non « ${text} ».`,
  notWhole: (option, text) => `L’option ${option} doit être un nombre entier, et non « ${text} ».`,
  notNumber: (option, text) => `L’option ${option} doit être un nombre, et non « ${text} ».`,
  tooSmall: (option, min) => `L’option ${option} doit valoir au moins ${min}.`,
  tooLarge: (option, max) => `L’option ${option} doit valoir au plus ${max}.`,
  wrongLength: (option, min, max) =>
    `L’option ${option} doit compter de ${min} à ${max} caractères.`,
  notTypeable: (option) => `L’option ${option} ne peut pas être tapée ici.`,
  notInServer: (option) => `L’option ${option} ne s’utilise que dans un serveur.`,
  unknownUser: (option, name) =>
    `L’option ${option} doit désigner quelqu’un d’ici, et non « ${name} ».`,
  unknownRole: (name) => `Il n’y a pas de rôle « ${name} » ici.`,
  unknownChannel: (name) => `Il n’y a pas de salon « ${name} » ici.`,
  wrongChannel: (option, name) => `L’option ${option} n’accepte pas un salon comme #${name}.`,
  fileTooLarge: (name, megabytes) => `${name} dépasse la limite de ${number(megabytes)} Mo.`,
  noAutocomplete: 'La ligne doit se terminer par une option qui offre des suggestions.',
  noSuggestion: 'Le robot n’a rien suggéré.',
  noForm: 'Le robot n’a pas répondu par un formulaire.',
  notInView: 'Ce message n’est pas visible ici.',
  emptyBox: (label) => `Le champ « ${label} » est obligatoire.`,
  severalLines: (label) => `Le champ « ${label} » tient sur une seule ligne.`,
  wrongTicks: (label, min, max) =>
    `Le champ « ${label} » accepte de ${min} à ${max} de ses propres options.`,
  wrongBoxLength: (label, min, max) =>
    `Le champ « ${label} » doit compter de ${min} à ${max} caractères.`,
};
