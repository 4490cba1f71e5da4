import { randomInt } from 'node:crypto';
import { Events } from 'discord.js';
import { COMMANDS } from '../../commands/index.ts';
import { BackgroundTasks } from '../base/background-tasks.ts';
import { type Clock, HOUR, MINUTE } from '../base/clock.ts';
import type { Log } from '../base/log.ts';
import { BackOff } from '../discord/back-off.ts';
import { Bodies } from '../discord/bodies.ts';
import { BotCalls } from '../discord/bot-calls.ts';
import { Connection } from '../discord/connection.ts';
import { GuildDirectory } from '../discord/guild-directory.ts';
import { awaitDiscord } from '../discord/installation.ts';
import { commandBodies, Registration } from '../discord/registration.ts';
import { Router } from '../discord/router.ts';
import { Wire } from '../discord/wire.ts';
import { loadDecks } from '../questions/capitals/deck-files.ts';
import { RecordStore } from '../store/record-store.ts';
import type { Store } from '../store/store.ts';
import { sweep } from '../store/upkeep.ts';
import { COLLECTIONS } from './collections.ts';
import type { Config } from './config.ts';
import { applicationChecks } from './doctor/application.ts';
import { type Health, healthProbes } from './health.ts';
import { createServices, type Services } from './services.ts';

export interface Surroundings {
  readonly store: Store;
  readonly clock: Clock;
  readonly log: Log;
  readonly newSeed?: () => number;
  /** Is shown the services before any game resumes. */
  readonly onWired?: (services: Services) => void;
}

export interface Bot {
  readonly name: string;
  /** How many this process serves. */
  readonly servers: number;
  readonly inviteLink: string;
  /** Resolves to the reason if the bot cannot go on. */
  readonly lost: Promise<string>;
  /** How many games are in memory. */
  readonly liveGames: number;
  health(): Promise<Health>;
  /** Resolves when nothing is under way. */
  idle(): Promise<void>;
  /** Finishes what is under way. The store stays open. */
  stop(): Promise<void>;
}

/** Logs in, registers the commands and resumes the stored games. */
export async function startBot(
  config: Config & { readonly token: string },
  { store, clock, log, newSeed = (): number => randomInt(2 ** 32), onWired }: Surroundings,
): Promise<Bot> {
  const decks = loadDecks();
  const backOff = new BackOff(clock, log);
  const installation = await awaitDiscord(config, backOff, clock, log);
  const { shards, application } = installation;
  for (const { says, remedy } of applicationChecks(installation))
    if (remedy) log.warn(`${says} ${remedy}`);
  let loseClaim: (reason: string) => void;
  const claimLost = new Promise<string>((resolve) => (loseClaim = resolve));
  await store.claim(shards.ids, shards.count, (reason) => loseClaim(reason));

  const tasks = new BackgroundTasks(log, clock);
  const connection = new Connection(config.apiUrl, shards, backOff, clock, log);
  const bodies = new Bodies(store, clock);
  const editor = new Wire({
    apiUrl: config.apiUrl,
    applicationId: () => connection.applicationId,
    backOff,
    clock,
    log,
    bodies,
  });
  const channels = new BotCalls(connection.client.rest, bodies, log);
  // During a pause a press would arrive, but its answer could not leave.
  const isOnline = (): boolean => connection.isUp && !backOff.isPaused;
  const storage = { store, records: new RecordStore(store, clock), collections: COLLECTIONS };
  const services = createServices(
    { ...storage, clock, log, tasks, editor, channels, decks, newSeed, isOnline },
    COMMANDS,
    config,
    shards,
    new GuildDirectory(connection, shards, log),
  );
  const { scheduler, seasons, sessions, erasures, imports } = services;
  onWired?.(services);
  const registration = new Registration(connection, config.guildId, storage.records, log);
  const listed = commandBodies(COMMANDS, application, config.guildId);
  const router = new Router(COMMANDS, services, editor);
  connection.client.on(Events.InteractionCreate, (interaction) => {
    tasks.track(editor.admit(interaction.id, () => router.route(interaction)));
    if (interaction.isChatInputCommand() && interaction.commandGuildId)
      tasks.track(registration.noteUse(interaction.commandGuildId));
  });

  async function stop(): Promise<void> {
    tasks.stop();
    scheduler.stop();
    seasons.stop();
    await Promise.all([connection.close(), sessions.stop()]);
    await tasks.idle();
  }

  try {
    await services.settings.load();
    await services.schedules.load(shards);
    log.info('Connecting to the gateway.');
    await connection.logIn(config.token);
    // Games first: their buttons need no registration, which can be slow.
    await sessions.resume(() => erasures.catchUp());
    await services.posts.watch(shards);
    router.open();
    await registration.register(listed);
    await services.removals.start();
    await seasons.start();
  } catch (error) {
    tasks.stop();
    await Promise.all([connection.close(), sessions.stop()]);
    throw error;
  }
  scheduler.look();
  erasures.watch();
  tasks.repeat(MINUTE, () => registration.register(listed));
  tasks.repeat(MINUTE, () => Promise.resolve(imports.sweep()));
  tasks.repeat(HOUR, () => sweep(store, COLLECTIONS, shards, clock.now()), MINUTE);
  tasks.repeat(HOUR, () => services.storedPacks.sweep(shards), MINUTE);

  return {
    name: connection.client.user?.tag ?? application.name,
    servers: [...services.guilds.ids()].length,
    inviteLink: connection.inviteLink,
    lost: Promise.race([connection.lost, claimLost]),
    get liveGames(): number {
      return sessions.size;
    },
    async health() {
      // A write, since a database that is locked or full still answers reads.
      const probe = store.save(healthProbes.put(String(shards.ids[0] ?? 0), '', clock.now()));
      return {
        gateway: connection.isUp,
        api: !backOff.isPaused,
        database: await probe.then(
          () => true,
          () => false,
        ),
      };
    },
    idle: () => tasks.idle(),
    stop,
  };
}
