import { FORMATS } from '../../../text/formats.ts';

const { allOf, anyOf, number } = FORMATS('en');

/** Why Discord's client would not send something. */
export const en = {
  noSlash: 'Commands start with a slash. Type / to see them.',
  unknownCommand: (name: string) => `There is no ${name} command here. Type / to see them all.`,
  noSubcommand: (command: string, names: readonly string[]) =>
    `After ${command}, choose one of: ${names.join(', ')}.`,
  givenTwice: (option: string) => `${option} is given twice.`,
  unknownOption: (command: string, name: string, options: readonly string[]) =>
    `${command} has no option called “${name}”. It takes ${options.join(', ') || 'no options'}.`,
  spareWord: (command: string, word: string, options: readonly string[]) =>
    `${command} has no place for “${word}”. It takes ${options.join(', ') || 'no options'}.`,
  missing: (command: string, options: readonly string[], files: readonly string[]) =>
    `${command} needs ${allOf([...files.map((name) => `an attached ${name}`), ...options])}.`,
  notAChoice: (option: string, values: readonly string[]) =>
    `${option} must be one of: ${values.join(', ')}.`,
  notBoolean: (option: string, text: string) =>
    `${option} must be ${anyOf(['true', 'false'])}, not “${text}”.`,
  notWhole: (option: string, text: string) => `${option} must be a whole number, not “${text}”.`,
  notNumber: (option: string, text: string) => `${option} must be a number, not “${text}”.`,
  tooSmall: (option: string, min: number) => `${option} must be at least ${min}.`,
  tooLarge: (option: string, max: number) => `${option} must be at most ${max}.`,
  wrongLength: (option: string, min: number, max: number) =>
    `${option} must be ${min} to ${max} characters long.`,
  notTypeable: (option: string) => `${option} cannot be typed here.`,
  notInServer: (option: string) => `${option} can be given only in a server.`,
  unknownUser: (option: string, name: string) => `${option} must be someone here, not “${name}”.`,
  unknownRole: (name: string) => `There is no role called “${name}” here.`,
  unknownChannel: (name: string) => `There is no channel called “${name}” here.`,
  wrongChannel: (option: string, name: string) =>
    `${option} cannot be a channel of the kind that #${name} is.`,
  fileTooLarge: (name: string, megabytes: number) =>
    `${name} is over the upload limit of ${number(megabytes)} MB.`,
  noAutocomplete: 'The line must end in an option that has autocomplete.',
  noSuggestion: 'The bot suggested nothing.',
  noForm: 'The bot has not answered that with a form.',
  notInView: 'That message is not in view here.',
  emptyBox: (label: string) => `“${label}” needs an answer.`,
  severalLines: (label: string) => `“${label}” takes one line.`,
  wrongTicks: (label: string, min: number, max: number) =>
    `“${label}” takes ${min} to ${max} of its own options.`,
  wrongBoxLength: (label: string, min: number, max: number) =>
    `“${label}” takes ${min} to ${max} characters.`,
};
