import type { Command } from '../src/app/services.ts';
import { isServer } from '../src/base/scope.ts';
import { on, requireAudience } from '../src/discord/command.ts';
import { numberOption, serverCommand, suggestedOption } from '../src/discord/definitions.ts';
import { suggestPacks } from '../src/discord/pack-options.ts';
import type { Screen } from '../src/engine/screen.ts';
import { SHEET_DAYS } from '../src/games/hosted/sheet-days.ts';
import { TEXT as HOSTED } from '../src/games/hosted/text/index.ts';
import { SHEET } from '../src/games/quiznight/controls.ts';
import { quiznight } from '../src/games/quiznight/index.ts';
import { prepareNight } from '../src/games/quiznight/prepare.ts';
import { sheets, sheetScreen } from '../src/games/quiznight/sheet.ts';
import { TEXT } from '../src/games/quiznight/text/index.ts';
import { requireShowable } from '../src/games/withholding.ts';
import { Refusal } from '../src/text/refusal.ts';

export const quiznightCommand: Command = {
  definition: serverCommand('quiznight', TEXT.say('command'))
    .addStringOption(suggestedOption('pack', TEXT.say('packOption')).setRequired(true))
    .addIntegerOption(numberOption('seconds', TEXT.say('secondsOption'), 5, 600)),

  run(request, options, { sessions, picker }) {
    const { scope, language, isStaff: allowHidden, isModerator } = request;
    if (!isServer(scope)) throw new Refusal(TEXT.say('needsServer'));
    if (!isModerator) throw new Refusal(TEXT.say('needsModerator'));
    requireAudience(request);
    const packName = options.getString('pack', true);
    const seconds = options.getInteger('seconds') ?? undefined;
    return sessions.start(request, quiznight, {
      isPrivate: false,
      prepare: (random) =>
        prepareNight({ scope, language, packName, allowHidden, seconds }, random, picker),
    });
  },

  suggest: suggestPacks,

  controls: [
    on(SHEET, async (request, { sessionId, hostId }, services) => {
      const { records, heavyWork } = services;
      if (request.player.id !== hostId && !request.isModerator)
        throw new Refusal(TEXT.say('hostDownloads'));
      const { scope, language } = request;
      const make = async (): Promise<Screen> => {
        const sheet = await records.get(sheets, scope, sessionId);
        if (!sheet) throw new Refusal(HOSTED.say('sheetGone', SHEET_DAYS));
        await requireShowable(request, sheet.questions, services);
        return sheetScreen(sheet, language);
      };
      return heavyWork.run(scope, make, (screen) => request.reply(screen, true));
    }),
  ],
};
