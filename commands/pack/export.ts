import type { Services } from '../../src/app/services.ts';
import { onStaff } from '../../src/discord/command.ts';
import { choiceOption, oneOf, subcommand } from '../../src/discord/definitions.ts';
import { suggestPacks } from '../../src/discord/pack-options.ts';
import type { Screen } from '../../src/engine/screen.ts';
import { EXPORT } from '../../src/packs/controls.ts';
import type { PackInfo } from '../../src/packs/edition.ts';
import { type Exported, exportPack, type ExportPart } from '../../src/packs/export.ts';
import { MEGABYTE } from '../../src/packs/import/limits.ts';
import { EXPORT_FORMATS, PACK_LIMITS } from '../../src/packs/pack.ts';
import { creditLine } from '../../src/packs/question-text.ts';
import { TEXT } from '../../src/packs/text/index.ts';
import { packTitle } from '../../src/packs/title.ts';
import type { Request } from '../../src/sessions/request.ts';
import type { Language } from '../../src/text/language.ts';
import { lines, literal } from '../../src/text/markdown.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { logAction, nameOption, type Subcommand } from './subcommand.ts';

export const exporting: Subcommand = {
  definition: subcommand('export', TEXT.say('exportCommand'))
    .addStringOption(nameOption)
    .addStringOption(
      choiceOption(
        'format',
        TEXT.say('formatOption'),
        EXPORT_FORMATS,
        (language) => TEXT(language).formats,
      ),
    ),

  async run(request, options, services) {
    const name = options.getString('name', true);
    const pack = await services.library.require(request.scope, name, true);
    const format = oneOf(EXPORT_FORMATS, options.getString('format')) ?? 'json';
    return send(request, pack, { format, part: 1, from: 0 }, services);
  },

  suggest: suggestPacks,

  controls: [
    onStaff(EXPORT, async (request, { id, edition, ...part }, services) => {
      request.willReply(true);
      const pack = await services.library.byId(request.scope, id);
      if (pack?.edition !== edition) throw new Refusal(TEXT.say('removedAlready'));
      return send(request, pack, part, services);
    }),
  ],
};

async function send(
  request: Request,
  pack: PackInfo,
  part: ExportPart,
  services: Services,
): Promise<unknown> {
  const { scope, language } = request;
  const { library, heavyWork } = services;
  if (pack.length === 0)
    throw new Refusal(TEXT.say('nothingToExport', literal(packTitle(pack, language))));
  return heavyWork.run(
    scope,
    async () => exportPack(library, await library.open(scope, pack), part, language),
    (exported) => {
      logAction(request, 'export', { packId: pack.id }, services);
      return request.reply(exportScreen(pack, part, exported, language), true);
    },
  );
}

function exportScreen(
  pack: PackInfo,
  { part }: ExportPart,
  { download, next, picturesLeftOut }: Exported,
  language: Language,
): Screen {
  const words = TEXT(language);
  const title = literal(packTitle(pack, language));
  const line = lines(
    next || part > 1
      ? words.exportedPart(title, part, PACK_LIMITS.bytes / MEGABYTE)
      : words.exported(title),
    picturesLeftOut > 0 && words.picturesLeftOut(picturesLeftOut),
    creditLine(pack.credit),
  );
  const rows = next && [
    [{ label: words.getPart(next.part), route: EXPORT.route({ ...pack, ...next }) }],
  ];
  return { line, download, rows };
}
