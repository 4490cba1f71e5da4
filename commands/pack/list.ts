import type { Services } from '../../src/app/services.ts';
import { on } from '../../src/discord/command.ts';
import { subcommand } from '../../src/discord/definitions.ts';
import type { Screen } from '../../src/engine/screen.ts';
import { LIST_PAGE } from '../../src/packs/controls.ts';
import { listScreen } from '../../src/packs/list-screen.ts';
import { TEXT } from '../../src/packs/text/index.ts';
import type { Request } from '../../src/sessions/request.ts';
import type { Subcommand } from './subcommand.ts';

export const listing: Subcommand = {
  definition: subcommand('list', TEXT.say('listCommand')),
  isForEveryone: true,

  run: async (request, _options, services) =>
    request.reply(await listPage(request, 0, services), true),

  controls: [
    on(LIST_PAGE, async (request, { page }, services) =>
      request.update(await listPage(request, page, services)),
    ),
  ],
};

async function listPage(
  { scope, language, isStaff }: Request,
  page: number,
  { library }: Services,
): Promise<Screen> {
  return listScreen(await library.list(scope, isStaff), page, language);
}
