import { SlashCommandUserOption } from 'discord.js';
import type { Command, Services } from '../src/app/services.ts';
import { type CommandOptions, on, requireAudience } from '../src/discord/command.ts';
import {
  choiceOption,
  described,
  oneOf,
  slashCommand,
  suggestedOption,
} from '../src/discord/definitions.ts';
import { deckOption } from '../src/discord/options.ts';
import { categoryOption, selectionOf, suggestPacks } from '../src/discord/pack-options.ts';
import { playerOf } from '../src/discord/player-of.ts';
import { DECLINE, PLAY, REMATCH, RESULT } from '../src/games/duel/controls.ts';
import { DUEL_GAMES, DUEL_LENGTH, type DuelTopic } from '../src/games/duel/duel.ts';
import { TEXT } from '../src/games/duel/text/index.ts';
import { topicOf } from '../src/games/quiz/topic.ts';
import { DECK_NAMES } from '../src/questions/capitals/deck.ts';
import { Refusal } from '../src/text/refusal.ts';

const GAME_OF_OPTION = { pack: 'trivia', category: 'trivia', deck: 'capitals' };
/** A duel would show a hidden pack to the opponent, so not even staff may choose one. */
const AS_ANYONE = { isStaff: false };

export const duelCommand: Command = {
  definition: slashCommand('duel', TEXT.say('command'))
    .addUserOption(
      described(new SlashCommandUserOption(), 'opponent', TEXT.say('opponentOption')).setRequired(
        true,
      ),
    )
    .addStringOption(
      choiceOption('game', TEXT.say('gameOption'), DUEL_GAMES, (language) => TEXT(language).kinds),
    )
    .addStringOption(suggestedOption('pack', TEXT.say('packOption')))
    .addStringOption(categoryOption)
    .addStringOption(deckOption(TEXT.say('deckOption'))),

  async run(request, options, services) {
    requireAudience(request);
    const user = options.getUser('opponent', true);
    if (user.id === request.player.id) throw new Refusal(TEXT.say('notYourself'));
    if (user.bot) throw new Refusal(TEXT.say('notABot'));
    request.willReply(false);
    const opponent = playerOf(user, options.getMember('opponent'), request.language);
    return services.duels.challenge(
      request,
      opponent,
      await topicIn(request.scope, options, services),
    );
  },

  suggest: (query, services) => suggestPacks({ ...query, ...AS_ANYONE }, services),

  controls: [
    on(PLAY, (request, { id }, { duels }) => duels.play(request, id)),
    on(DECLINE, (request, { id }, { duels }) => duels.decline(request, id)),
    on(RESULT, (request, { id }, { duels }) => duels.showResult(request, id)),
    on(REMATCH, (request, { id }, { duels }) => {
      requireAudience(request);
      request.willReply(false);
      return duels.rematch(request, id);
    }),
  ],
};

async function topicIn(
  scope: string,
  options: CommandOptions,
  { picker }: Services,
): Promise<DuelTopic> {
  const deck = oneOf(DECK_NAMES, options.getString('deck'));
  const game = oneOf(DUEL_GAMES, options.getString('game')) ?? (deck ? 'capitals' : 'trivia');
  for (const [name, owner] of Object.entries(GAME_OF_OPTION)) {
    if (owner !== game && options.get(name)) throw new Refusal(TEXT.say('wrongGame', name, owner));
  }
  if (game === 'math') return { game };
  if (game === 'capitals') return { game, deck: deck ?? 'us' };
  return {
    game,
    ...topicOf(await picker.open(scope, selectionOf(AS_ANYONE, options), DUEL_LENGTH)),
  };
}
