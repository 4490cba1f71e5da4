import type { Command } from '../src/app/services.ts';
import { monthEnd } from '../src/base/calendar.ts';
import { slashCommand } from '../src/discord/definitions.ts';
import { openButtons } from '../src/games/front-door.ts';
import { listField } from '../src/players/stats.ts';
import { boardScreen, championLines } from '../src/scores/screens.ts';
import { SEASON_BOARD } from '../src/scores/season.ts';
import { TEXT } from '../src/scores/text/index.ts';
import { paragraphs, timestamp } from '../src/text/markdown.ts';

export const seasonCommand: Command = {
  definition: slashCommand('season', TEXT.say('seasonCommand')),
  help: [{ section: 'together', example: '/season', summary: TEXT.say('seasonHelp') }],

  async run(request, _options, { boards, games, settings }) {
    request.willReply(false);
    const { scope, language, receivedAt } = request;
    const words = TEXT(language);
    const season = boards.current(scope, SEASON_BOARD);
    const { text, fields } = await boardScreen(request, season, 'all', boards);
    const champions = await championLines(request, boards);
    const end = monthEnd(receivedAt, settings.calendarOf(scope));
    return request.reply(
      {
        title: `🏆 ${boards.titleOf(season, language)}`,
        tone: 'prize',
        text: paragraphs(text, `-# ${words.seasonEnds(timestamp(end, 'R'))}`),
        fields: [
          ...fields,
          ...listField(words.champions, champions),
          ...listField(
            words.earning,
            games.flatMap((game) => game.season?.howToEarn(language) ?? []),
          ),
        ],
        rows: [openButtons(language)],
      },
      false,
    );
  },
};
