import { setTimeout as sleep } from 'node:timers/promises';
import { disableValidators } from 'discord.js';
import { scheduleBackups } from './backups.ts';
import { type Bot, startBot } from './bot.ts';
import { SECOND, systemClock } from '../base/clock.ts';
import { type Config, loadEnvironment, readConfig } from './config.ts';
import { SetupError, Unreachable } from '../base/errors.ts';
import { keepTrying } from '../base/retry.ts';
import { serveHealth } from './health.ts';
import { createLog } from './log.ts';
import type { Log } from '../base/log.ts';
import { openDatabase } from './database.ts';
import { isAway } from '../store/postgres/server.ts';
import { type Store, StoreError } from '../store/store.ts';

const PLAYGROUND = { DATABASE_URL: 'sqlite://data/playground.sqlite', BACKUP_KEEP: '0' };
/** The channels, which on Discord would be Discord's to keep, and the playground's clock. */
const PLAYGROUND_MESSAGES = {
  databaseUrl: 'sqlite://data/playground-messages.sqlite',
  backupName: 'playground-messages',
};
// Together they stay under the five seconds that a stop may take.
const TIME_TO_FINISH = 3 * SECOND;
const TIME_TO_CLOSE = 1.5 * SECOND;

interface Running {
  readonly bot: Bot;
  readonly store: Store;
  readonly close: () => Promise<unknown>;
}

/** Runs the bot until it is stopped or cannot go on, and resolves to the exit code. */
export async function serve(mode: 'bot' | 'playground' | undefined): Promise<number> {
  // The tests check every screen. Here that would only slow each click.
  disableValidators();
  const environment = loadEnvironment();
  const isPlayground =
    mode === 'playground' || (mode === undefined && !environment['DISCORD_TOKEN']?.trim());
  const { PORT, TIME_ZONE, PRIVACY_URL, LOG_LEVEL, OPENTDB_URL, PACK_STORAGE_MB } = environment;
  // The playground must never reach a live bot's token, database or shards.
  const harmless = { PORT, TIME_ZONE, PRIVACY_URL, LOG_LEVEL, OPENTDB_URL, PACK_STORAGE_MB };
  const config = readConfig(isPlayground ? { ...harmless, ...PLAYGROUND } : environment);
  const log = createLog(config.logLevel);
  // Node's own report would print the whole error, and an API error holds a token.
  process.on('unhandledRejection', (err) => log.error({ err }, 'A promise failed unnoticed.'));
  process.on('uncaughtException', (err) => {
    log.fatal({ err }, 'Quizeh crashed. Its games are saved.');
    process.exit(1);
  });

  const signalled = new Promise<undefined>((resolve) => {
    for (const signal of ['SIGTERM', 'SIGINT']) process.on(signal, () => resolve(undefined));
  });
  const running = await Promise.race([
    signalled,
    isPlayground ? startInPlayground(config, log) : startLive(config, log),
  ]);
  if (!running) return 0;
  scheduleBackups(config, running.store, systemClock, log);

  const failure = await Promise.race([signalled, running.bot.lost]);
  if (failure) console.error(failure);
  log.info('Stopping. Games in progress are saved.');
  await Promise.race([running.bot.stop(), sleep(TIME_TO_FINISH)]);
  await Promise.race([running.close(), sleep(TIME_TO_CLOSE)]);
  return failure ? 1 : 0;
}

async function startLive(config: Config, log: Log): Promise<Running> {
  const { token, healthPort } = config;
  if (!token)
    throw new SetupError(
      'DISCORD_TOKEN is not set. Put it in .env, or try the bot without one: quizeh playground',
    );
  let bot: Bot | undefined;
  // Before logging in, so that a taken port costs none of the day's logins.
  if (healthPort !== undefined) {
    await serveHealth(
      healthPort,
      async () => (await bot?.health()) ?? { gateway: false, api: false, database: false },
    );
  }
  const attempt = (): Promise<Running> => connect({ ...config, token }, log).catch(markOutage);
  const running = await keepTrying(attempt, systemClock, log);
  bot = running.bot;
  const servers = `${bot.servers} ${bot.servers === 1 ? 'server' : 'servers'}`;
  log.info(`Ready as ${bot.name}, in ${servers}. Invite the bot with ${bot.inviteLink}`);
  return running;
}

async function connect(config: Config & { readonly token: string }, log: Log): Promise<Running> {
  const store = await openDatabase(config, systemClock, log);
  log.info(databaseNote(store));
  try {
    const bot = await startBot(config, { store, clock: systemClock, log });
    return { bot, store, close: () => store.close() };
  } catch (error) {
    await store.close();
    throw error;
  }
}

/** PostgreSQL may go away after it was opened, as during a long wait for Discord. */
function markOutage(error: unknown): never {
  throw error instanceof StoreError && isAway(error.cause)
    ? new Unreachable(`${error.message}.`)
    : error;
}

async function startInPlayground(config: Config, log: Log): Promise<Running> {
  const { startStandIn } = await import('../dev/stand-in/stand-in.ts');
  const { startPlayground } = await import('../dev/playground/server.ts');
  const { skippingClock } = await import('../dev/playground/skipping-clock.ts');
  const { Skips } = await import('../dev/playground/skips.ts');
  const store = await openDatabase(config, systemClock, log);
  const messages = await openDatabase({ ...config, ...PLAYGROUND_MESSAGES }, systemClock, log);
  const clock = await skippingClock(messages);
  const standIn = await startStandIn({ clock, store: messages });
  let skips: InstanceType<typeof Skips> | undefined;
  const bot = await startBot(
    { ...config, token: standIn.token, apiUrl: standIn.apiUrl },
    { store, clock, log, onWired: (services) => (skips = new Skips(clock, services)) },
  );
  const { url } = await startPlayground({
    standIn,
    port: config.port,
    inviteLink: bot.inviteLink,
    skips,
  });
  console.log(
    [
      '',
      `  Quizeh's playground is ready: ${url}`,
      '',
      `  ${databaseNote(store)}`,
      '  To go live on Discord, put DISCORD_TOKEN in .env and start again. See docs/hosting.md.',
      '',
    ].join('\n'),
  );
  return {
    bot,
    store,
    close: () => Promise.all([standIn.close(), messages.close(), store.close()]),
  };
}

function databaseNote({ location, isNew }: Store): string {
  return isNew ? `Made a new database at ${location}` : `Using the database at ${location}`;
}
