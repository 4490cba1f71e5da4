import type { Command } from '../src/app/services.ts';
import { playDaily } from '../src/games/daily/play.ts';
import { on, onOwner } from '../src/discord/command.ts';
import { slashCommand } from '../src/discord/definitions.ts';
import { PLAY, SHARE } from '../src/games/daily/controls.ts';
import { daily } from '../src/games/daily/index.ts';
import { sharedScreen } from '../src/games/daily/screen.ts';
import { TEXT } from '../src/games/daily/text/index.ts';
import { Refusal } from '../src/text/refusal.ts';

export const dailyCommand: Command = {
  definition: slashCommand('daily', TEXT.say('command')),

  run: (request, _options, services) => playDaily(request, services),

  controls: [
    on(PLAY, (request, _args, services) => playDaily(request, services)),
    onOwner(SHARE, daily.command, (request, outcome, { shares }) => {
      if (shares.isRepeat(request.messageId ?? '')) throw new Refusal(TEXT.say('sharedAlready'));
      return request.reply(sharedScreen(outcome, request.player.name, request.language), false);
    }),
  ],
};
