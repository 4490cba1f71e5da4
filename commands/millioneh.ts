import type { Command, Services } from '../src/app/services.ts';
import { on, onOwner } from '../src/discord/command.ts';
import { slashCommand, suggestedOption } from '../src/discord/definitions.ts';
import { privateOption } from '../src/discord/options.ts';
import { categoryOption, selectionOf, suggestPacks } from '../src/discord/pack-options.ts';
import type { ArgsOf } from '../src/engine/control.ts';
import { AGAIN, ASK_YEAR, YEAR } from '../src/games/millioneh/controls.ts';
import { millioneh } from '../src/games/millioneh/index.ts';
import { luckyNumber } from '../src/games/millioneh/lucky-number.ts';
import { TEXT } from '../src/games/millioneh/text/index.ts';
import { badYearScreen, yearForm } from '../src/games/millioneh/year-screens.ts';
import { CLASSIC } from '../src/packs/built-in.ts';
import { RUNGS } from '../src/questions/trivia/questions.ts';
import type { Request } from '../src/sessions/request.ts';

export const millionehCommand: Command = {
  definition: slashCommand('millioneh', TEXT.say('command'))
    .addStringOption(suggestedOption('pack', TEXT.say('packOption')))
    .addBooleanOption(privateOption)
    .addStringOption(categoryOption),

  async run(request, options, { picker }) {
    const isPrivate = options.getBoolean('private') ?? false;
    const selection = selectionOf(request, options);
    const { pack, category } = await picker.open(
      request.scope,
      selection.category ? selection : { pack: CLASSIC, ...selection },
      RUNGS,
    );
    const game = { isPrivate, pack: pack.id, category: category?.id };
    return request.openForm(yearForm(game, request.language));
  },

  suggest: suggestPacks,

  controls: [
    on(ASK_YEAR, (request, game) => request.openForm(yearForm(game, request.language))),
    on(YEAR, (request, game, services) => {
      const today = services.settings.calendarOf(request.scope)(request.receivedAt);
      const thisYear = Number(today.slice(0, 4));
      const lucky = luckyNumber(request.value, thisYear);
      if (lucky === undefined)
        return request.reply(badYearScreen(thisYear, game, request.language), true);
      return play(request, { ...game, lucky }, services);
    }),
    onOwner(AGAIN, millioneh.command, play),
  ],
};

async function play(
  request: Request,
  { isPrivate, lucky, pack, category }: Omit<ArgsOf<typeof AGAIN>, 'ownerId'>,
  { picker, sessions }: Services,
): Promise<void> {
  request.willReply(isPrivate);
  const { scope, language, player, isStaff: allowHidden } = request;
  const playable = await picker.open(scope, { pack, category, allowHidden }, RUNGS);
  const { id, name, isHidden = false } = playable.pack;
  await sessions.start(request, millioneh, {
    isPrivate: isPrivate || isHidden,
    prepare: async (random) => ({
      lucky,
      pack: { id, name },
      category: playable.category,
      questions: await picker.pick(playable, RUNGS, { random, language, playerId: player.id }),
    }),
  });
}
