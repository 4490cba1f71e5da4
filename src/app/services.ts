import { calendarFor } from '../base/calendar.ts';
import { DAY } from '../base/clock.ts';
import { Locks } from '../base/locks.ts';
import { Recent } from '../base/recent.ts';
import type { Shards } from '../base/scope.ts';
import { Challenges } from '../challenges/challenges.ts';
import type { Parts } from '../challenges/parts.ts';
import { Posts } from '../challenges/posts.ts';
import { attachmentFetcher, type Fetcher } from '../discord/attachments.ts';
import type { SlashCommand } from '../discord/command.ts';
import type { GuildDirectory } from '../discord/guild-directory.ts';
import type { HelpEntry } from '../engine/game.ts';
import type { GameDefinition } from '../games/define-game.ts';
import { gameNamed, GAMES } from '../games/index.ts';
import { BUILT_IN_PACKS } from '../packs/built-in.ts';
import { Availability } from '../packs/availability.ts';
import { HeavyWork } from '../packs/heavy-work.ts';
import { OpenTriviaApi } from '../packs/import/fetch/open-trivia-api.ts';
import { Imports } from '../packs/import/imports.ts';
import { PackLibrary } from '../packs/library.ts';
import { PackEditor } from '../packs/pack-editor.ts';
import { QuestionPicker } from '../packs/question-picker.ts';
import { Reports } from '../packs/reports.ts';
import { StoredPacks } from '../packs/stored-packs.ts';
import { Players } from '../players/players.ts';
import { Erasures } from '../privacy/erasures.ts';
import { Boards } from '../scores/boards.ts';
import { BoardDirectory } from '../scores/directory.ts';
import { seasonBoards } from '../scores/season.ts';
import { Removals } from '../servers/removals.ts';
import { Scheduler, type SchedulerParts } from '../servers/schedules/scheduler.ts';
import { Schedules } from '../servers/schedules/schedules.ts';
import { Seasons } from '../servers/seasons/seasons.ts';
import { Settings } from '../servers/settings.ts';
import type { Runtime } from '../sessions/runtime.ts';
import { Sessions } from '../sessions/sessions.ts';
import { longestBackupDays } from './backups.ts';
import { COLLECTIONS } from './collections.ts';
import type { Config } from './config.ts';

/** All that a command can reach. */
export interface Services extends Parts {
  readonly games: readonly GameDefinition[];
  readonly help: readonly HelpEntry[];
  readonly guilds: GuildDirectory;
  readonly schedules: Schedules;
  readonly scheduler: Scheduler<Parts & SchedulerParts>;
  readonly seasons: Seasons;
  readonly removals: Removals;
  readonly directory: BoardDirectory;
  readonly storedPacks: StoredPacks;
  readonly packEditor: PackEditor;
  readonly reports: Reports;
  readonly imports: Imports;
  /** One cap for every export, report and sheet. */
  readonly heavyWork: HeavyWork;
  readonly openTrivia: OpenTriviaApi;
  readonly erasures: Erasures;
  readonly fetchAttachment: Fetcher;
  readonly privacyUrl: string | undefined;
  readonly backupDays: number;
}

export type Command = SlashCommand<Services>;

export function createServices(
  basics: Omit<Runtime, 'boards' | 'players'>,
  commands: readonly Command[],
  config: Config,
  shards: Shards,
  guilds: GuildDirectory,
): Services {
  const { clock } = basics;
  const settings = new Settings(basics.records, clock, config.timeZone);
  const runtime = {
    ...basics,
    boards: new Boards(basics, [...GAMES, ...seasonBoards(GAMES)], (scope) =>
      settings.calendarOf(scope),
    ),
    players: new Players(basics.records, calendarFor(config.timeZone), BUILT_IN_PACKS),
  };
  const sessions = new Sessions(runtime, GAMES, shards);
  const storedPacks = new StoredPacks(basics, COLLECTIONS, config.packStorageMb);
  const library = new PackLibrary(storedPacks);
  const reports = new Reports(basics.records);
  const availability = new Availability(reports, async (scope) => {
    const lists = GAMES.map(async (game) => (await game.withholds?.(scope, parts)) ?? []);
    return (await Promise.all(lists)).flat();
  });
  const picker = new QuestionPicker({ ...runtime, library, availability, settings });
  const posts = new Posts(runtime, async ({ scope, game, id }, language) =>
    gameNamed(game)?.post?.(scope, id, language, parts),
  );
  const everySeries = GAMES.flatMap(({ series }) => series ?? []);
  const challenges = new Challenges(runtime, everySeries, posts);
  const parts: Parts = {
    ...runtime,
    sessions,
    library,
    picker,
    availability,
    settings,
    challenges,
    posts,
    locks: new Locks(),
    recent: new Recent(clock, DAY),
  };
  for (const game of GAMES) {
    const revise = game.beforeStep?.bind(game);
    const standing = game.standing?.bind(game);
    const finished = game.onFinished?.bind(game);
    if (revise) sessions.beforeStep(game, (session) => revise(session, parts));
    if (standing) sessions.standing(game, (session) => standing(session, parts));
    if (finished) sessions.onFinished(game, (session) => finished(session, parts));
  }
  const schedules = new Schedules(basics.records, clock, settings);
  const serverParts = { ...parts, schedules, guilds, shards };
  const seasons = new Seasons(serverParts);
  return {
    ...parts,
    guilds,
    schedules,
    scheduler: new Scheduler<Parts & SchedulerParts>(serverParts, GAMES),
    seasons,
    removals: new Removals(serverParts),
    games: GAMES,
    help: [...GAMES, ...commands].flatMap(({ help = [] }) => help),
    // A built-in pack's name is its id, so naming its board need not read its questions.
    directory: new BoardDirectory(runtime.boards, async (scope) => [
      ...BUILT_IN_PACKS.map((id) => ({ id, name: id })),
      ...(await storedPacks.packs(scope)),
    ]),
    storedPacks,
    packEditor: new PackEditor(storedPacks, library),
    reports,
    imports: new Imports(clock, storedPacks),
    heavyWork: new HeavyWork(),
    openTrivia: new OpenTriviaApi(config.opentdbUrl, clock, basics.tasks),
    erasures: new Erasures(runtime, sessions, shards),
    fetchAttachment: attachmentFetcher(config.apiUrl, clock),
    privacyUrl: config.privacyUrl,
    backupDays: longestBackupDays(config),
  };
}
