import { flagOption, subcommand } from '../../src/discord/definitions.ts';
import { TEXT } from '../../src/packs/text/index.ts';
import { literal } from '../../src/text/markdown.ts';
import { logAction, nameOption, ownPack, type Subcommand, suggestOwnPacks } from './subcommand.ts';

export const hiding: Subcommand = {
  definition: subcommand('hide', TEXT.say('hideCommand'))
    .addStringOption(nameOption)
    .addBooleanOption(flagOption('hidden', TEXT.say('hiddenOption'))),

  async run(request, options, services) {
    const { id, name } = await ownPack(request.scope, options, services);
    const isHidden = options.getBoolean('hidden') ?? true;
    await services.storedPacks.revise(request.scope, id, (pack) =>
      Promise.resolve({ pack: { ...pack, isHidden } }),
    );
    logAction(request, isHidden ? 'hide' : 'show', { packId: id }, services);
    return request.tell(TEXT(request.language)[isHidden ? 'nowHidden' : 'nowShown'](literal(name)));
  },

  suggest: suggestOwnPacks,
};
