import type { Command } from '../src/app/services.ts';
import { on, onOwner } from '../src/discord/command.ts';
import { slashCommand } from '../src/discord/definitions.ts';
import { PLAY, SHARE } from '../src/games/daily/controls.ts';
import { daily } from '../src/games/daily/index.ts';
import { playDaily, share } from '../src/games/daily/play.ts';
import { TEXT } from '../src/games/daily/text/index.ts';

export const dailyCommand: Command = {
  definition: slashCommand('daily', TEXT.say('command')),

  run: (request, _options, services) => playDaily(request, services),

  controls: [
    on(PLAY, (request, _args, services) => playDaily(request, services)),
    onOwner(SHARE, daily.command, (request, outcome, services) =>
      share(request, outcome, services),
    ),
  ],
};
