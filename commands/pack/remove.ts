import { onStaff } from '../../src/discord/command.ts';
import { subcommand } from '../../src/discord/definitions.ts';
import { askFirst, conclude } from '../../src/discord/prompts.ts';
import { CANCEL, REMOVE } from '../../src/packs/controls.ts';
import { TEXT } from '../../src/packs/text/index.ts';
import { literal } from '../../src/text/markdown.ts';
import { logAction, nameOption, ownPack, type Subcommand, suggestOwnPacks } from './subcommand.ts';

export const removing: Subcommand = {
  definition: subcommand('remove', TEXT.say('removeCommand')).addStringOption(nameOption),

  async run(request, options, services) {
    const pack = await ownPack(request.scope, options, services);
    const words = TEXT(request.language);
    const question = words.askRemove(literal(pack.name), pack.length);
    return askFirst(
      request,
      question,
      REMOVE.route(pack),
      CANCEL.route({}),
      words.remove,
      words.keep,
    );
  },

  suggest: suggestOwnPacks,

  controls: [
    onStaff(REMOVE, async (request, { id, edition }, services) => {
      const words = TEXT(request.language);
      if (!(await services.storedPacks.remove(request.scope, edition)))
        return conclude(request, words.removedAlready);
      logAction(request, 'remove', { packId: id }, services);
      await services.reports.drop(request.scope, id);
      return conclude(request, words.removed);
    }),
  ],
};
