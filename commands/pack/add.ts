import { SlashCommandAttachmentOption, type SlashCommandStringOption } from 'discord.js';
import type { Services } from '../../src/app/services.ts';
import type { CommandOptions } from '../../src/discord/command.ts';
import { described, subcommand, textOption } from '../../src/discord/definitions.ts';
import { questionScreen } from '../../src/packs/edit-screens.ts';
import { idOf } from '../../src/packs/edition.ts';
import { PACK_LIMITS } from '../../src/packs/pack.ts';
import { pictureType } from '../../src/packs/picture-type.ts';
import { oneLine } from '../../src/packs/wording.ts';
import { MEGABYTE } from '../../src/packs/import/limits.ts';
import { TEXT } from '../../src/packs/text/index.ts';
import type { Phrase } from '../../src/text/language.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { logAction, nameOption, type Subcommand, suggestOwnPacks } from './subcommand.ts';

const choice = (name: string, description: Phrase): SlashCommandStringOption =>
  textOption(name, description).setMaxLength(PACK_LIMITS.choiceLength);

export const adding: Subcommand = {
  definition: subcommand('add', TEXT.say('addCommand'))
    .addStringOption(nameOption)
    .addStringOption(
      textOption('question', TEXT.say('questionOption'))
        .setMaxLength(PACK_LIMITS.questionLength)
        .setRequired(true),
    )
    .addStringOption(choice('answer', TEXT.say('answerOption')).setRequired(true))
    .addStringOption(choice('wrong1', TEXT.say('wrongOption')).setRequired(true))
    .addStringOption(choice('wrong2', TEXT.say('otherWrongOption')))
    .addStringOption(choice('wrong3', TEXT.say('otherWrongOption')))
    .addAttachmentOption(
      described(new SlashCommandAttachmentOption(), 'image', TEXT.say('imageOption')),
    ),

  async run(request, options, services) {
    const { scope, language } = request;
    const name = await services.library.admit(scope, options.getString('name', true));
    const typed = (option: string): string => oneLine(options.getString(option) ?? '');
    const question = {
      question: typed('question'),
      answer: typed('answer'),
      wrong: ['wrong1', 'wrong2', 'wrong3'].map(typed).filter(Boolean),
      image: await attachedPicture(options, services),
    };
    const found = await services.packEditor.add(scope, name, question, request.id);
    logAction(
      request,
      'add',
      { packId: found.pack.id, questionId: idOf(found.question) },
      services,
    );
    const line = found.position === 0 ? TEXT(language).addedToNew : TEXT(language).added;
    return request.reply(questionScreen(found, language, line), true);
  },

  suggest: suggestOwnPacks,
};

/** As a `data:` address, since Discord's own links expire. */
async function attachedPicture(
  options: CommandOptions,
  { fetchAttachment }: Services,
): Promise<string | undefined> {
  const attachment = options.getAttachment('image');
  if (!attachment) return undefined;
  const tooBig = new Refusal(TEXT.say('pictureTooBig'));
  if (attachment.size > MEGABYTE) throw tooBig;
  const bytes = await fetchAttachment(attachment);
  if (bytes.length > MEGABYTE) throw tooBig;
  const type = pictureType(bytes);
  if (!type) throw new Refusal(TEXT.say('notAPicture'));
  return `data:image/${type};base64,${bytes.toString('base64')}`;
}
