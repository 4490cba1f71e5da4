import { SlashCommandAttachmentOption } from 'discord.js';
import type { Services } from '../../src/app/services.ts';
import { type CommandOptions, on, onStaff } from '../../src/discord/command.ts';
import { described, flagOption, subcommand, textOption } from '../../src/discord/definitions.ts';
import { cancel } from '../../src/discord/prompts.ts';
import type { Screen } from '../../src/engine/screen.ts';
import { CANCEL } from '../../src/packs/controls.ts';
import { packId } from '../../src/packs/edition.ts';
import type { Destination } from '../../src/packs/import/imports.ts';
import { changeFor, withChange } from '../../src/packs/import/preview/changes.ts';
import {
  SAVE,
  SET_ANSWERING,
  SET_COLUMN,
  SET_COUNTING,
  SET_HEADER,
  SHOW_COLUMNS,
  SHOW_EXTRAS,
  SHOW_PREVIEW,
} from '../../src/packs/import/preview/controls.ts';
import {
  columnsScreen,
  firstScreen,
  isWorthHolding,
  previewScreen,
} from '../../src/packs/import/preview/screens.ts';
import { TEXT } from '../../src/packs/import/preview/text/index.ts';
import { CHOOSABLE } from '../../src/packs/import/table.ts';
import type { Upload } from '../../src/packs/import/unsaved-pack.ts';
import { RUNGS } from '../../src/questions/trivia/questions.ts';
import type { Request } from '../../src/sessions/request.ts';
import { announced, logAction, type Subcommand } from './subcommand.ts';

export const importing: Subcommand = {
  definition: subcommand('import', TEXT.say('importCommand'))
    .addAttachmentOption(
      described(new SlashCommandAttachmentOption(), 'file', TEXT.say('fileOption')).setRequired(
        true,
      ),
    )
    .addStringOption(textOption('name', TEXT.say('newNameOption')).setRequired(true))
    .addBooleanOption(flagOption('hidden', TEXT.say('hiddenOption'))),

  async run(request, options, services) {
    const destination = await destinationOf(request, options, services);
    const screen = await services.imports.withinShare(request.scope, async () => {
      const bytes = await services.fetchAttachment(options.getAttachment('file', true));
      return openPreview(request, destination, { bytes }, services);
    });
    return request.reply(screen, true);
  },

  controls: [
    on(CANCEL, (request, { previewId = '' }, { imports }) => {
      imports.drop(previewId);
      return cancel(request);
    }),
    onStaff(SAVE, async (request, { previewId, edition }, services) => {
      const { imports, library } = services;
      const preview = imports.require(previewId, request.scope);
      const { name, isHidden, old, outcome } = preview;
      // Only what was on screen is saved.
      if ('problem' in outcome || outcome.unsaved.edition !== edition)
        return request.update(previewScreen(preview));
      const { unsaved } = outcome;
      const questions = await library.save(request.scope, {
        name,
        unsaved,
        isHidden,
        replaces: old?.edition,
      });
      imports.drop(previewId);
      logAction(request, 'import', { packId: packId(name) }, services);
      const words = TEXT(request.language);
      const usual = unsaved.ladderLength < RUNGS ? '/party' : '/millioneh';
      const command = `${unsaved.hasPoints ? '/quiznight' : usual} pack:${name}`;
      const text =
        (isHidden ?? old?.isHidden)
          ? words.savedHidden(unsaved.length)
          : words.saved(unsaved.length, command);
      const changes = { pack: packId(name), by: 'import', questions } as const;
      return request.update(await announced({ text, tone: 'quiet' }, request, changes, services));
    }),
    onStaff(SHOW_PREVIEW, (request, { previewId }, { imports }) =>
      request.update(previewScreen(imports.require(previewId, request.scope))),
    ),
    onStaff(SHOW_COLUMNS, (request, { previewId, table }, { imports }) =>
      request.update(columnsScreen(imports.require(previewId, request.scope), table)),
    ),
    onStaff(SHOW_EXTRAS, (request, { previewId, table }, { imports }) =>
      request.update(columnsScreen(imports.require(previewId, request.scope), table, true)),
    ),
    onStaff(SET_ANSWERING, async (request, { previewId, answering }, { imports }) => {
      const preview = await imports.change(previewId, request.scope, ({ upload }) => ({
        ...upload,
        answering,
      }));
      return request.update(previewScreen(preview));
    }),
    onStaff(SET_COLUMN, async (request, { previewId, table, part }, { imports }) => {
      const preview = await imports.change(previewId, request.scope, (old) =>
        withChange(old, table, changeFor(old.outcome.tables[table] ?? {}, part, request.value)),
      );
      return request.update(
        columnsScreen(
          preview,
          table,
          CHOOSABLE.some((each) => each === part),
        ),
      );
    }),
    onStaff(SET_HEADER, async (request, { previewId, table, hasHeader }, { imports }) => {
      const preview = await imports.change(previewId, request.scope, (old) =>
        withChange(old, table, { hasHeader }),
      );
      return request.update(columnsScreen(preview, table));
    }),
    onStaff(SET_COUNTING, async (request, { previewId, table, key }, { imports }) => {
      const preview = await imports.change(previewId, request.scope, (old) =>
        withChange(old, table, { key }),
      );
      return request.update(previewScreen(preview));
    }),
  ],
};

export async function destinationOf(
  { scope }: Request,
  options: CommandOptions,
  { library }: Services,
): Promise<Destination> {
  const name = await library.admit(scope, options.getString('name', true));
  return { scope, name, isHidden: options.getBoolean('hidden') ?? undefined };
}

/** Reads a file, holds it for `Save`, and gives its first screen. */
export async function openPreview(
  { id, scope, language }: Request,
  destination: Destination & { readonly warning?: string },
  file: Pick<Upload, 'bytes' | 'credit'>,
  { library, imports }: Services,
): Promise<Screen> {
  const upload = { ...file, packId: packId(destination.name), language };
  const read = await imports.readAndCompare(scope, upload);
  const old = await library.find(scope, upload.packId);
  const preview = { ...destination, id, old, upload, ...read };
  if (isWorthHolding(preview)) imports.hold(preview);
  return firstScreen(preview);
}
