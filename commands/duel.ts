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
import { DECLINE, OPEN, PLAY, REMATCH, RESULT } from '../src/games/duel/controls.ts';
import { DUEL_GAMES, DUEL_LENGTH, type DuelTopic } from '../src/games/duel/duel.ts';
import { challenge, decline, play, rematch, showResult } from '../src/games/duel/duels.ts';
import { TEXT } from '../src/games/duel/text/index.ts';
import { topicOf } from '../src/games/quiz/topic.ts';
import type { Selection } from '../src/packs/selection.ts';
import { DECK_NAMES } from '../src/questions/capitals/deck.ts';
import { Refusal } from '../src/text/refusal.ts';

const GAME_OF_OPTION = { pack: 'trivia', category: 'trivia', deck: 'capitals' };
/** A duel would show a hidden pack to the opponent, so not even staff may choose one. */
const AS_ANYONE = { isStaff: false };

export const duelCommand: Command = {
  definition: slashCommand('duel', TEXT.say('command'))
    .addUserOption(described(new SlashCommandUserOption(), 'opponent', TEXT.say('opponentOption')))
    .addStringOption(
      choiceOption('game', TEXT.say('gameOption'), DUEL_GAMES, (language) => TEXT(language).kinds),
    )
    .addStringOption(suggestedOption('pack', TEXT.say('packOption')))
    .addStringOption(categoryOption)
    .addStringOption(deckOption(TEXT.say('deckOption'))),

  async run(request, options, services) {
    requireAudience(request);
    const user = options.getUser('opponent');
    if (user?.id === request.player.id) throw new Refusal(TEXT.say('notYourself'));
    if (user?.bot) throw new Refusal(TEXT.say('notABot'));
    request.willReply(false);
    const opponent = user
      ? playerOf(user, options.getMember('opponent'), request.language)
      : undefined;
    const topic = await topicIn(request.scope, options, services);
    return challenge(request, { topic, opponent }, services);
  },

  suggest: (query, services) => suggestPacks({ ...query, ...AS_ANYONE }, services),

  controls: [
    on(PLAY, (request, { id }, services) => play(request, id, services)),
    on(DECLINE, (request, { id }, services) => decline(request, id, services)),
    on(RESULT, (request, { id }, services) => showResult(request, id, services)),
    on(REMATCH, (request, { id }, services) => {
      requireAudience(request);
      request.willReply(false);
      return rematch(request, id, services);
    }),
    on(OPEN, async (request, _args, services) => {
      requireAudience(request);
      request.willReply(false);
      return challenge(request, { topic: await triviaIn(request.scope, {}, services) }, services);
    }),
  ],
};

async function topicIn(
  scope: string,
  options: CommandOptions,
  services: Services,
): Promise<DuelTopic> {
  const deck = oneOf(DECK_NAMES, options.getString('deck'));
  const game = oneOf(DUEL_GAMES, options.getString('game')) ?? (deck ? 'capitals' : 'trivia');
  for (const [name, owner] of Object.entries(GAME_OF_OPTION)) {
    if (owner !== game && options.get(name)) throw new Refusal(TEXT.say('wrongGame', name, owner));
  }
  if (game === 'math') return { game };
  if (game === 'capitals') return { game, deck: deck ?? 'us' };
  return triviaIn(scope, selectionOf(AS_ANYONE, options), services);
}

async function triviaIn(
  scope: string,
  selection: Selection,
  { picker }: Services,
): Promise<DuelTopic> {
  return { game: 'trivia', ...topicOf(await picker.open(scope, selection, DUEL_LENGTH)) };
}
