import type { Command, Services } from '../src/app/services.ts';
import { type CommandOptions, on, requireAudience } from '../src/discord/command.ts';
import {
  choiceOption,
  numberOption,
  oneOf,
  slashCommand,
  suggestedOption,
} from '../src/discord/definitions.ts';
import { boundOption, deckOption, rangeFor } from '../src/discord/options.ts';
import {
  categoryOption,
  difficultyOption,
  selectionOf,
  suggestPacks,
} from '../src/discord/pack-options.ts';
import { SHEET_DAYS } from '../src/games/hosted/sheet-days.ts';
import { TEXT as HOSTED } from '../src/games/hosted/text/index.ts';
import { AGAIN, SCORE, SHEET } from '../src/games/party/controls.ts';
import { party } from '../src/games/party/index.ts';
import { ownScore } from '../src/games/party/own-score.ts';
import { prepareParty } from '../src/games/party/prepare.ts';
import {
  PACES,
  PARTY_GAMES,
  type Settings,
  USUAL_SETTINGS,
  usualRange,
} from '../src/games/party/settings.ts';
import { sheets, sheetScreen } from '../src/games/party/sheet.ts';
import type { Scorecard } from '../src/games/party/standings.ts';
import { FEWEST_TEAMS, TEAMS } from '../src/games/party/teams.ts';
import { TEXT } from '../src/games/party/text/index.ts';
import { requireShowable } from '../src/games/withholding.ts';
import { OPERATIONS } from '../src/questions/arithmetic/operation.ts';
import { TEXT as QUESTIONS } from '../src/questions/text/index.ts';
import type { Request } from '../src/sessions/request.ts';
import { Refusal } from '../src/text/refusal.ts';

const GAME_OF_OPTION = {
  pack: 'trivia',
  category: 'trivia',
  difficulty: 'trivia',
  deck: 'capitals',
  operation: 'math',
  min: 'math',
  max: 'math',
};

export const partyCommand: Command = {
  definition: slashCommand('party', TEXT.say('command'))
    .addStringOption(
      choiceOption('game', TEXT.say('gameOption'), PARTY_GAMES, (language) => TEXT(language).kinds),
    )
    .addIntegerOption(numberOption('rounds', TEXT.say('roundsOption'), 1, 25))
    .addIntegerOption(numberOption('seconds', TEXT.say('secondsOption'), 5, 120))
    .addStringOption(
      choiceOption('pace', TEXT.say('paceOption'), PACES, (language) => TEXT(language).paces),
    )
    .addStringOption(suggestedOption('pack', TEXT.say('packOption')))
    .addStringOption(
      choiceOption(
        'operation',
        TEXT.say('operationOption'),
        OPERATIONS,
        (language) => QUESTIONS(language).operations,
      ),
    )
    .addIntegerOption(boundOption('min'))
    .addIntegerOption(boundOption('max'))
    .addStringOption(deckOption(TEXT.say('deckOption')))
    .addStringOption(categoryOption)
    .addStringOption(difficultyOption)
    .addIntegerOption(numberOption('teams', TEXT.say('teamsOption'), FEWEST_TEAMS, TEAMS.length)),

  run: (request, options, services) => {
    const { packName, category, difficulty } = selectionOf(request, options);
    return play(request, { ...settingsOf(options), category, difficulty }, services, packName);
  },

  suggest: suggestPacks,

  controls: [
    on(AGAIN, (request, { source = '', min, max, ...settings }, services) =>
      play(
        request,
        { ...settings, source, range: min && max ? { min, max } : undefined },
        services,
      ),
    ),
    on(SCORE, async (request, { sessionId }, services) => {
      const card = await keptScorecard(request, sessionId, services);
      const score = ownScore(card, request.player.id) ?? TEXT.say('didNotPlay');
      return request.tell(score(request.language));
    }),
    on(SHEET, async (request, { hostId, sessionId }, services) => {
      if (request.player.id !== hostId && !request.isModerator)
        throw new Refusal(TEXT.say('hostDownloads'));
      return services.heavyWork.run(
        request.scope,
        async () => {
          const card = await keptScorecard(request, sessionId, services);
          await requireShowable(request, card.questions, services);
          return sheetScreen(card, request.language);
        },
        (screen) => request.reply(screen, true),
      );
    }),
  ],
};

function settingsOf(options: CommandOptions): Settings {
  const game = oneOf(PARTY_GAMES, options.getString('game')) ?? USUAL_SETTINGS.game;
  for (const [name, owner] of Object.entries(GAME_OF_OPTION)) {
    if (owner !== game && options.get(name)) throw new Refusal(TEXT.say('wrongGame', name, owner));
  }
  const operation = oneOf(OPERATIONS, options.getString('operation'));
  const [min, max] = [options.getInteger('min'), options.getInteger('max')];
  if (min !== null && max === null) throw new Refusal(TEXT.say('minAlone'));
  const usual = usualRange(operation);
  return {
    game,
    rounds: options.getInteger('rounds') ?? USUAL_SETTINGS.rounds,
    seconds: options.getInteger('seconds') ?? USUAL_SETTINGS.seconds,
    pace: oneOf(PACES, options.getString('pace')) ?? USUAL_SETTINGS.pace,
    source: options.getString('deck') ?? operation ?? '',
    range: max === null ? operation && usual : rangeFor(operation, min ?? 1, max),
    teams: options.getInteger('teams') ?? undefined,
  };
}

function play(
  request: Request,
  settings: Settings,
  services: Services,
  packName?: string,
): Promise<void> {
  requireAudience(request);
  const { scope, language, isStaff: allowHidden } = request;
  const venue = { scope, language, allowHidden };
  return services.sessions.start(request, party, {
    isPrivate: false,
    prepare: (random) => prepareParty(venue, { ...settings, packName }, random, services),
  });
}

async function keptScorecard(
  { scope }: Request,
  sessionId: string,
  { records }: Services,
): Promise<Scorecard> {
  const sheet = await records.get(sheets, scope, sessionId);
  if (!sheet) throw new Refusal(HOSTED.say('sheetGone', SHEET_DAYS));
  return sheet;
}
