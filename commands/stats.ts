import type { Command } from '../src/app/services.ts';
import { oneOf, slashCommand } from '../src/discord/definitions.ts';
import { deckOption } from '../src/discord/options.ts';
import { startButtons } from '../src/games/front-door.ts';
import { studiedPacks } from '../src/packs/studied.ts';
import { bestLines, statsScreen } from '../src/players/stats.ts';
import { TEXT } from '../src/players/text/index.ts';
import { DECK_NAMES } from '../src/questions/capitals/deck.ts';
import { everyBest } from '../src/scores/bests.ts';

export const statsCommand: Command = {
  definition: slashCommand('stats', TEXT.say('command')).addStringOption(
    deckOption(TEXT.say('deckOption')),
  ),
  help: [{ section: 'learn', example: '/stats', summary: TEXT.say('help') }],

  async run(request, options, services) {
    const { games, players, boards, decks, settings, records } = services;
    const { player, scope, language, receivedAt: now } = request;
    const record = await players.read(player.id);
    const parts = games.map(async (game) => ({
      ...game,
      ...(await game.stats?.({
        playerId: player.id,
        record,
        language,
        decks: decks[language],
        deck: oneOf(DECK_NAMES, options.getString('deck')),
        now,
        today: settings.calendarOf(scope)(now),
        timeZone: settings.timeZoneOf(scope),
        hostTimeZone: settings.hostTimeZone,
        studiedPacks: () => studiedPacks(services, player.id, scope, request.isStaff),
        read: (collection, id) => records.get(collection, scope, id),
      })),
    }));
    const drawn = await Promise.all(parts);
    const bests = bestLines(
      await everyBest(boards, { playerId: player.id, scope }),
      boards,
      language,
    );
    const starts = startButtons(player.id, language);
    return request.reply(statsScreen(record, drawn, bests, starts, language), true);
  },
};
