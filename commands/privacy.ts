import type { Command } from '../src/app/services.ts';
import { on } from '../src/discord/command.ts';
import { slashCommand, subcommand } from '../src/discord/definitions.ts';
import { askFirst, conclude } from '../src/discord/prompts.ts';
import { control } from '../src/engine/control.ts';
import { exportPlayer } from '../src/privacy/export.ts';
import { TEXT } from '../src/privacy/text/index.ts';
import { lines } from '../src/text/markdown.ts';

const DELETE = control('privacy:delete', {});
const CANCEL = control('privacy:cancel', {});

export const privacyCommand: Command = {
  definition: slashCommand('privacy', TEXT.say('command'))
    .addSubcommand(subcommand('export', TEXT.say('exportCommand')))
    .addSubcommand(subcommand('delete', TEXT.say('deleteCommand'))),
  help: [
    { section: 'data', example: '/privacy export', summary: TEXT.say('exportHelp') },
    { section: 'data', example: '/privacy delete', summary: TEXT.say('deleteHelp') },
  ],

  async run(request, options, services) {
    const words = TEXT(request.language);
    if (options.getSubcommand() === 'delete')
      return askFirst(
        request,
        words.askErase,
        DELETE.route({}),
        CANCEL.route({}),
        words.erase,
        words.keep,
      );
    const { privacyUrl } = services;
    const json = JSON.stringify(
      await exportPlayer(services, request.player.id, request.language),
      undefined,
      2,
    );
    const line = lines(words.exported, privacyUrl && words.policy(privacyUrl));
    return request.reply(
      { line, download: { name: words.exportFile, bytes: Buffer.from(json) } },
      true,
    );
  },

  controls: [
    on(CANCEL, (request) => conclude(request, TEXT(request.language).kept)),
    on(DELETE, async (request, _args, { erasures, backupDays }) => {
      const words = TEXT(request.language);
      const isDone = await erasures.erase(request.player.id);
      return conclude(
        request,
        lines(isDone ? words.erased : words.erasing, words.backups(backupDays)),
      );
    }),
  ],
};
