import { SlashCommandUserOption } from 'discord.js';
import type { Command } from '../../src/app/services.ts';
import { on, requireStaff } from '../../src/discord/command.ts';
import {
  described,
  numberOption,
  serverCommand,
  subcommand,
  suggestedOption,
  textOption,
} from '../../src/discord/definitions.ts';
import { categoryOption, suggestPacks } from '../../src/discord/pack-options.ts';
import { roleOption } from '../../src/discord/posting.ts';
import { HOMEWORK_LIMITS } from '../../src/games/homework/assignment.ts';
import { ANSWERS, PICK_ANSWERS, START } from '../../src/games/homework/controls.ts';
import { markedAnswers, startHomework } from '../../src/games/homework/pupil.ts';
import { TEXT } from '../../src/games/homework/text/index.ts';
import { MOST_QUESTIONS, USUAL_COUNT } from '../../src/games/quiz/rules.ts';
import { TEXT as QUIZ } from '../../src/games/quiz/text/index.ts';
import { close, deadlineControls, extend, set } from './deadlines.ts';
import { fixControls } from './fixes.ts';
import { grades, list, report, resultControls } from './results.ts';
import { suggestAssignments, whichOption } from './which.ts';

const DUE_LENGTH = 100;
const FOR_STAFF = { set, extend, close, report, grades };

export const homeworkCommand: Command = {
  definition: serverCommand('homework', TEXT.say('command'))
    .addSubcommand(subcommand('list', TEXT.say('listCommand')))
    .addSubcommand(
      subcommand('set', TEXT.say('setCommand'))
        .addStringOption(suggestedOption('pack', TEXT.say('packOption')).setRequired(true))
        .addStringOption(
          textOption('due', TEXT.say('dueOption')).setMaxLength(DUE_LENGTH).setRequired(true),
        )
        .addStringOption(
          textOption('title', TEXT.say('titleOption')).setMaxLength(HOMEWORK_LIMITS.titleLength),
        )
        .addIntegerOption(
          numberOption('count', QUIZ.say('countOption', USUAL_COUNT), 1, MOST_QUESTIONS),
        )
        .addStringOption(categoryOption)
        .addIntegerOption(numberOption('tries', TEXT.say('triesOption'), 1, HOMEWORK_LIMITS.tries))
        .addRoleOption(roleOption('role', TEXT.say('roleOption'))),
    )
    .addSubcommand(
      subcommand('extend', TEXT.say('extendCommand'))
        .addStringOption(
          textOption('due', TEXT.say('newDueOption')).setMaxLength(DUE_LENGTH).setRequired(true),
        )
        .addStringOption(whichOption)
        .addUserOption(described(new SlashCommandUserOption(), 'pupil', TEXT.say('pupilOption'))),
    )
    .addSubcommand(subcommand('close', TEXT.say('closeCommand')).addStringOption(whichOption))
    .addSubcommand(subcommand('report', TEXT.say('reportCommand')).addStringOption(whichOption))
    .addSubcommand(
      subcommand('grades', TEXT.say('gradesCommand')).addRoleOption(
        roleOption('role', TEXT.say('classOption')),
      ),
    ),

  async run(request, options, services) {
    const action = options.getSubcommand() as 'list' | keyof typeof FOR_STAFF;
    if (action === 'list') return request.reply(await list(request, 0, services), true);
    requireStaff(request);
    return FOR_STAFF[action](request, options, services);
  },

  async suggest(query, services) {
    if (!query.isStaff) return [];
    return (query.option === 'which' ? suggestAssignments : suggestPacks)(query, services);
  },

  controls: [
    on(START, (request, { id }, services) => startHomework(request, id, services)),
    on(ANSWERS, async (request, { id, page }, services) =>
      request.update(await markedAnswers(request, id, page, services)),
    ),
    on(PICK_ANSWERS, async (request, _args, services) => {
      request.willReply(true);
      return request.reply(await markedAnswers(request, request.value, 0, services), true);
    }),
    ...deadlineControls,
    ...resultControls,
    ...fixControls,
  ],
};
