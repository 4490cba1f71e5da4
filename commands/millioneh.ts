import type { Command, Services } from '../src/app/services.ts';
import { on, onOwner } from '../src/discord/command.ts';
import { slashCommand, suggestedOption } from '../src/discord/definitions.ts';
import { privateOption } from '../src/discord/options.ts';
import { categoryOption, selectionOf, suggestPacks } from '../src/discord/pack-options.ts';
import type { ArgsOf } from '../src/engine/control.ts';
import { AGAIN, ASK_YEAR, PLAY, YEAR } from '../src/games/millioneh/controls.ts';
import { millioneh } from '../src/games/millioneh/index.ts';
import { luckyNumber } from '../src/games/millioneh/lucky-number.ts';
import { TEXT } from '../src/games/millioneh/text/index.ts';
import { badYearScreen, yearForm } from '../src/games/millioneh/year-screens.ts';
import { CLASSIC } from '../src/packs/built-in.ts';
import { RUNGS } from '../src/questions/trivia/questions.ts';
import type { Request } from '../src/sessions/request.ts';
import { Refusal } from '../src/text/refusal.ts';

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
      { ...(!selection.category && { pack: CLASSIC }), ...selection, use: 'fourChoices' },
      RUNGS,
    );
    const game = { isPrivate, pack: pack.id, category: category?.id };
    return request.openForm(yearForm(game, request.language));
  },

  suggest: suggestPacks,

  controls: [
    on(PLAY, (request) =>
      request.openForm(yearForm({ isPrivate: false, pack: CLASSIC }, request.language)),
    ),
    on(ASK_YEAR, (request, game) =>
      request.openForm(yearForm({ ...game, isRetry: true }, request.language)),
    ),
    on(YEAR, async (request, { isRetry, ...game }, services) => {
      const today = services.settings.calendarOf(request.scope)(request.receivedAt);
      const thisYear = Number(today.slice(0, 4));
      const lucky = luckyNumber(request.value, thisYear);
      // A form that was opened from an error takes that error's place, and so its button.
      if (lucky === undefined) {
        const error = badYearScreen(thisYear, game, request.language);
        return isRetry ? request.update(error) : request.reply(error, true);
      }
      if (isRetry) {
        await request.acknowledge();
        await request.update({ line: TEXT(request.language).lucky(lucky) });
      }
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
  const playable = await picker.open(
    scope,
    { pack, category, allowHidden, use: 'fourChoices' },
    RUNGS,
  );
  const { id, name, isHidden = false } = playable.pack;
  await sessions.start(request, millioneh, {
    isPrivate: isPrivate || isHidden,
    async prepare(random) {
      const drawn = await picker.pick(playable, RUNGS, { random, language, playerId: player.id });
      const questions = drawn.filter((question) => question.kind === undefined);
      if (questions.length < drawn.length) throw new Refusal(TEXT.say('nothingToBorrow'));
      return { lucky, pack: { id, name }, category: playable.category, questions };
    },
  });
}
