import { PermissionFlagsBits } from 'discord.js';
import type { Command, Services } from '../src/app/services.ts';
import { logAdmin } from '../src/discord/admin-log.ts';
import { on, onManager, type Query, requireManager } from '../src/discord/command.ts';
import { serverCommand, subcommand, suggestedOption } from '../src/discord/definitions.ts';
import { askFirst, cancel, conclude } from '../src/discord/prompts.ts';
import type { BoardEntry, BoardName } from '../src/engine/board.ts';
import { arg, control } from '../src/engine/control.ts';
import { gameNamed } from '../src/games/index.ts';
import { entryNamed } from '../src/scores/bests.ts';
import { type Board, boardId, everyEntry, keyOf } from '../src/scores/board.ts';
import { CHAMPIONS_BOARD, revokeSeasonPoints } from '../src/scores/season.ts';
import { figuresText } from '../src/scores/table.ts';
import { TEXT } from '../src/scores/text/index.ts';
import type { Language } from '../src/text/language.ts';
import { isolated, lines, literal } from '../src/text/markdown.ts';
import { Refusal } from '../src/text/refusal.ts';

const BOARD = { game: arg.text, variant: arg.text };
const REMOVE = control('scores:remove', {
  ...BOARD,
  entryId: arg.text,
  playerId: arg.optional(arg.text),
});
const RESET = control('scores:reset', { ...BOARD, epoch: arg.number });
const CANCEL = control('scores:cancel', {});

const boardOption = suggestedOption('game', TEXT.say('boardOption')).setRequired(true);

export const scoresCommand: Command = {
  definition: serverCommand('scores', TEXT.say('tidyCommand'))
    .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
    .addSubcommand(
      subcommand('remove', TEXT.say('removeCommand'))
        .addStringOption(boardOption)
        .addStringOption(suggestedOption('entry', TEXT.say('entryOption')).setRequired(true)),
    )
    .addSubcommand(subcommand('reset', TEXT.say('resetCommand')).addStringOption(boardOption)),
  help: [{ section: 'admin', example: '/scores reset game:sprint', summary: TEXT.say('tidyHelp') }],

  async run(request, options, services) {
    requireManager(request);
    const { language } = request;
    const words = TEXT(language);
    const board = await playedBoard(request, options.getString('game', true), services);
    const title = literal(services.boards.titleOf(board.name, language));
    if (options.getSubcommand() === 'reset') {
      const reset = RESET.route({ ...board.name, epoch: board.epoch });
      return askFirst(request, words.askReset(title), reset, CANCEL.route({}), words.clear);
    }
    const typed = options.getString('entry', true).trim();
    const entry = await entryNamed(services.boards, request.scope, board, typed);
    if (!entry) throw new Refusal(TEXT.say('noSuchEntry'));
    const question = lines(
      words.askRemove(literal(describe(board, entry, language, services)), title),
      gameNamed(board.name.game)?.season && words.withPoints,
      board.name.game === CHAMPIONS_BOARD.game && words.withRole,
    );
    return askFirst(
      request,
      question,
      REMOVE.route({ ...board.name, entryId: entry.id, playerId: entry.player.id }),
      CANCEL.route({}),
      words.remove,
    );
  },

  async suggest(query, services) {
    const { scope, language, options } = query;
    if (query.option === 'game')
      return services.directory.suggest(scope, language, query.canManageServer);
    if (!query.canManageServer) return [];
    const board = await playedBoard(query, options.getString('game') ?? '', services);
    return everyEntry(board).map((entry, index) => ({
      name: `${index + 1}. ${describe(board, entry, language, services)}`,
      value: keyOf(entry),
    }));
  },

  controls: [
    on(CANCEL, cancel),
    onManager(REMOVE, async (request, { entryId, playerId, ...name }, services) => {
      const { boards, log } = services;
      const removed = await boards.amend(
        request.scope,
        boardId(name),
        entryId,
        () => undefined,
        playerId,
      );
      if (removed) await takeBackRewards(request.scope, name, removed, services);
      if (removed) logAdmin(log, request, 'scores remove', { board: boardId(name), entryId });
      return conclude(request, TEXT(request.language)[removed ? 'removed' : 'removedAlready']);
    }),
    onManager(RESET, async (request, { epoch, ...name }, services) => {
      const { boards, log } = services;
      const isCleared = await boards.reset(request.scope, boardId(name), epoch);
      if (isCleared) await takeBackRewards(request.scope, name, undefined, services);
      if (isCleared) logAdmin(log, request, 'scores reset', { board: boardId(name) });
      return conclude(request, TEXT(request.language)[isCleared ? 'cleared' : 'clearedAlready']);
    }),
  ],
};

/** With no `entry`, the whole board was cleared, which leaves the season as it stands. */
async function takeBackRewards(
  scope: string,
  name: BoardName,
  entry: BoardEntry | undefined,
  services: Services,
): Promise<void> {
  const game = gameNamed(name.game);
  if (game && entry) await revokeSeasonPoints(services.boards, scope, game, entry);
  await game?.onUnlisted?.(scope, entry, services);
  if (name.game === CHAMPIONS_BOARD.game) await services.seasons.crown(scope);
}

async function playedBoard(
  { scope, language, canManageServer }: Pick<Query, 'scope' | 'language' | 'canManageServer'>,
  typed: string,
  { boards, directory }: Services,
): Promise<Board> {
  const name = await directory.find(scope, typed, language, canManageServer);
  const board = await boards.whole(scope, boardId(name));
  if (!board) throw new Refusal(TEXT.say('noEntries', literal(boards.titleOf(name, language))));
  return board;
}

function describe(
  { name }: Board,
  { player, figures }: BoardEntry,
  language: Language,
  { boards }: Services,
): string {
  return `${isolated(player.name)} · ${figuresText(boards.rulesOf(name), figures, language)}`;
}
