import { SlashCommandAttachmentOption, type SlashCommandStringOption } from 'discord.js';
import type { Services } from '../../src/app/services.ts';
import { type CommandOptions, onStaff } from '../../src/discord/command.ts';
import { described, subcommand, textOption } from '../../src/discord/definitions.ts';
import type { Screen } from '../../src/engine/screen.ts';
import { PLACE_DRAFT } from '../../src/packs/controls.ts';
import { drafts, keepDraft, nearestPack } from '../../src/packs/drafts.ts';
import { questionScreen, whichPackScreen } from '../../src/packs/edit-screens.ts';
import { idOf } from '../../src/packs/edition.ts';
import { requirePlayable } from '../../src/packs/pack-editor.ts';
import { pictureType } from '../../src/packs/picture-type.ts';
import { oneLine } from '../../src/packs/wording.ts';
import { MEGABYTE } from '../../src/packs/import/limits.ts';
import { TEXT } from '../../src/packs/text/index.ts';
import { QUESTION_LIMITS } from '../../src/questions/limits.ts';
import { type PackQuestion, withoutChoices } from '../../src/questions/trivia/pack-question.ts';
import type { Request } from '../../src/sessions/request.ts';
import type { Phrase } from '../../src/text/language.ts';
import { Refusal } from '../../src/text/refusal.ts';
import {
  announced,
  logAction,
  nameOption,
  type Subcommand,
  suggestOwnPacks,
} from './subcommand.ts';

const choice = (name: string, description: Phrase): SlashCommandStringOption =>
  textOption(name, description).setMaxLength(QUESTION_LIMITS.choiceLength);

export const adding: Subcommand = {
  definition: subcommand('add', TEXT.say('addCommand'))
    .addStringOption(nameOption)
    .addStringOption(
      textOption('question', TEXT.say('questionOption'))
        .setMaxLength(QUESTION_LIMITS.questionLength)
        .setRequired(true),
    )
    .addStringOption(choice('answer', TEXT.say('answerOption')).setRequired(true))
    .addStringOption(choice('wrong1', TEXT.say('wrongOption')))
    .addStringOption(choice('wrong2', TEXT.say('otherWrongOption')))
    .addStringOption(choice('wrong3', TEXT.say('otherWrongOption')))
    .addAttachmentOption(
      described(new SlashCommandAttachmentOption(), 'image', TEXT.say('imageOption')),
    ),

  async run(request, options, services) {
    const { scope, language } = request;
    const name = await services.library.admit(scope, options.getString('name', true));
    const typed = (option: string): string => oneLine(options.getString(option) ?? '');
    const wrong = ['wrong1', 'wrong2', 'wrong3'].map(typed).filter(Boolean);
    const answer = typed('answer');
    const question = {
      question: typed('question'),
      ...(wrong.length > 0 ? { answer, wrong } : withoutChoices(answer, [], language)),
      image: await attachedPicture(options, services),
    };
    requirePlayable(question);
    const near = nearestPack(await services.storedPacks.packs(scope), name);
    if (!near) return request.reply(await add(request, name, question, services), true);
    const draft = { typedName: name, question, madeAt: services.clock.now() };
    await keepDraft(services.records, scope, request.id, draft);
    return request.reply(whichPackScreen(request.id, name, near, language), true);
  },

  suggest: suggestOwnPacks,

  controls: [
    onStaff(PLACE_DRAFT, async (request, { draftId, pack }, services) => {
      const { scope } = request;
      const { library, records } = services;
      let screen: Screen = {};
      // Under the draft's lock, so that pressing both buttons adds it only once.
      await records.update(drafts, scope, draftId, async (draft) => {
        if (!draft) throw new Refusal(TEXT.say('draftGone'));
        const name = pack
          ? (await library.require(scope, pack, true)).name
          : await library.admit(scope, draft.typedName);
        screen = await add(request, name, draft.question, services);
        return undefined;
      });
      return request.update(screen);
    }),
  ],
};

async function add(
  request: Request,
  name: string,
  question: PackQuestion,
  services: Services,
): Promise<Screen> {
  const { scope, language } = request;
  const found = await services.packEditor.add(scope, name, question, request.id);
  logAction(request, 'add', { packId: found.pack.id, questionId: idOf(found.question) }, services);
  const line = found.position === 0 ? TEXT(language).addedToNew : TEXT(language).added;
  // As in an import, it may be a deleted question that has come back under another id.
  const changes = { pack: found.pack.id, by: 'import', questions: [] } as const;
  return announced(questionScreen(found, language, line), request, changes, services);
}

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
