import type { Services } from '../../src/app/services.ts';
import { itemAt } from '../../src/base/lists.ts';
import { onStaff, onOwner } from '../../src/discord/command.ts';
import { subcommand } from '../../src/discord/definitions.ts';
import type { Screen } from '../../src/engine/screen.ts';
import { REPORT, REPORT_PAGE, SETTLE } from '../../src/packs/controls.ts';
import type { QuestionId } from '../../src/packs/edition.ts';
import { noReportsScreen, reportScreen, thanksScreen } from '../../src/packs/report-screens.ts';
import { isAbout } from '../../src/packs/reports.ts';
import { TEXT } from '../../src/packs/text/index.ts';
import type { Request } from '../../src/sessions/request.ts';
import { Refusal } from '../../src/text/refusal.ts';
import { logAction, type Subcommand } from './subcommand.ts';

export const reporting: Subcommand = {
  definition: subcommand('reports', TEXT.say('reportsCommand')),

  run: async (request, _options, services) =>
    request.reply(await reportPage(request, 0, services), true),

  controls: [
    onOwner(REPORT, '/millioneh', async (request, question, services) => {
      const { library, reports, availability } = services;
      request.willReply(true);
      const found = await library.question(request.scope, question, request.language);
      if (!found) throw new Refusal(TEXT.say('questionGone'));
      await reports.flag(request.scope, question);
      // An import may have put a question that the player has never seen under this id.
      const isSecret =
        (found.pack.isHidden && !request.isStaff) ||
        (await availability.withheldFor(request.scope, question));
      return request.reply(thanksScreen(isSecret ? undefined : found, request.language), true);
    }),
    onStaff(REPORT_PAGE, async (request, { page }, services) =>
      request.update(await reportPage(request, page, services)),
    ),
    onStaff(SETTLE, async (request, { page, decision, ...question }, services) => {
      await services.reports.settle(request.scope, question, decision);
      const ids = { packId: question.pack, questionId: question.id };
      logAction(request, `report ${decision}`, ids, services);
      return request.update(await reportPage(request, page, services, question));
    }),
  ],
};

/** Stays with the report on `question` while it is listed, wherever it has moved. */
async function reportPage(
  { scope, language }: Request,
  wanted: number,
  { reports, library }: Services,
  question?: QuestionId,
): Promise<Screen> {
  const all = await reports.list(scope);
  const pages = all.length;
  if (pages === 0) return noReportsScreen(language);
  const followed = all.findIndex((report) => question && isAbout(report, question));
  const page = followed >= 0 ? followed : Math.abs(wanted + pages) % pages;
  const report = itemAt(all, page);
  const found = await library.question(scope, report, language);
  return reportScreen({ report, page, pages, found }, language);
}
